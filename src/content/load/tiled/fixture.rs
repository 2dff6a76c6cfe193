//! The objects that give a board its twist: braziers, reinforcements, chests and captives.

use super::classes::{USUAL_ARRIVAL, USUAL_CLOCK};
use super::raw::Properties;
use crate::content::board::{Board, Brazier, Cell, MOST_FIXTURES, Reinforcement, SideGoal, Trove};
use crate::content::event::{Gain, Lot};
use crate::content::id::Names;

const USUAL_GOLD: i16 = 40;

/// Adds an object if it is of one of those classes. A map may use the same words for things of its own, so one that
/// cannot be used is no reason to refuse the map.
pub(super) fn add(
    board: &mut Board,
    (class, name, at): (&str, &str, Cell),
    properties: &Properties,
    names: &Names,
) -> Result<(), String> {
    let count = match class {
        "brazier" => board.braziers.len(),
        "reinforcement" => board.reinforcements.len(),
        "chest" | "captive" => board.side_goals.len(),
        _ => return Ok(()),
    };
    let index = board.index(at).ok_or("it is outside the board")?;
    if count == MOST_FIXTURES {
        return Err(format!("a board has at most {MOST_FIXTURES} of them"));
    } else if class != "brazier" && board.cost(at).is_none() {
        return Err("its cell is impassable".into());
    }
    let units = board.starts.iter().copied().chain(board.foes.iter().map(|foe| foe.at));
    let mut fixed = (board.braziers.iter().map(|brazier| brazier.at))
        .chain(board.side_goals.iter().map(|goal| goal.at))
        .chain(units);
    let mut trodden = board.reinforcements.iter().map(|other| other.at).chain(board.goals.iter().copied());
    if (class != "reinforcement" && fixed.any(|cell| cell == at))
        || (class == "brazier" && trodden.any(|cell| cell == at))
    {
        return Err("it shares its cell with another object".into());
    }
    match class {
        "brazier" => {
            board.braziers.push(Brazier { at, lit: properties.flag("lit")? });
            board.costs[index] = 0;
        }
        "reinforcement" => {
            let turn = properties.number("turn", 2..=999)?.unwrap_or(USUAL_ARRIVAL);
            board.reinforcements.push(Reinforcement { unit: names.require(name)?, at, turn });
        }
        _ => {
            let (turns, mut prize) = (properties.number("turns", 1..=999)?, prize(properties, names)?);
            let kind = match class {
                "chest" => Trove::Chest,
                _ => Trove::Captive((!name.is_empty()).then(|| names.require(name)).transpose()?),
            };
            prize.extend((prize.is_empty() && kind == Trove::Chest).then_some(Gain::Gold(USUAL_GOLD)));
            board.side_goals.push(SideGoal { kind, at, turns: turns.unwrap_or(USUAL_CLOCK), prize });
        }
    }
    Ok(())
}

fn prize(properties: &Properties, names: &Names) -> Result<Vec<Gain>, String> {
    let amount = |name| properties.number(name, 1..=9999).map(|amount| amount.map(|amount| amount as i16));
    let item = properties.get("prize").map(|name| match name.trim() {
        "keepsake" => Ok(Gain::Random(Lot::Keepsake)),
        "draught" => Ok(Gain::Random(Lot::Draught)),
        item => names.require(item).map(Gain::Item),
    });
    let gains = [amount("gold")?.map(Gain::Gold), amount("flame")?.map(Gain::Flame), item.transpose()?];
    Ok(gains.into_iter().flatten().collect())
}
