//! A board in words: its name, its objective and its twists, for the map and for the fight.

use crate::content::Content;
use crate::content::board::{Objective, SideGoal, Trove};
use crate::content::id::{BoardId, UnitId};
use crate::content::prose::{Prose, Tone, capitalised, counted};
use crate::rules::combat::Laid;
use crate::ui::widgets::Section;

pub fn name(content: &Content, board: BoardId) -> String {
    let from_id = || capitalised(&content.name(board).trim_start_matches('/').replace(['_', '-'], " "));
    content.boards[board].name.clone().unwrap_or_else(from_id)
}

pub fn leader(content: &Content, board: BoardId) -> Option<UnitId> {
    content.boards[board].foes.iter().find(|foe| foe.leader).map(|foe| foe.unit)
}

/// `leader` is the name of the foe who is marked as that.
pub fn objective(content: &Content, board: BoardId, leader: Option<&str>) -> String {
    let board = &content.boards[board];
    match (board.objective, leader) {
        (Objective::Survive, _) => format!("Survive {}", counted(board.turns, "turn")),
        (Objective::Reach, _) => "Bring the hero to the goal".to_owned(),
        (Objective::Kindle, _) => "Light every brazier".to_owned(),
        (Objective::Leader, Some(leader)) => format!("Defeat the {}", leader.trim_start_matches("The ")),
        (Objective::Leader | Objective::Rout, _) => "Defeat every foe".to_owned(),
    }
}

/// `captive` is who is held there, if that is known.
pub fn side_goal(content: &Content, goal: &SideGoal, captive: Option<UnitId>) -> Section {
    let mut text =
        Prose::from(format!("By turn {}, move one of your company onto it, or win with no foe left.", goal.turns));
    if goal.kind != Trove::Chest {
        let name = captive.map_or("The captive", |unit| &content.units[unit].name);
        text.say(&format!(" {name} fights beside you once freed, and offers to join."));
    }
    if !goal.prize.is_empty() {
        text.mark("\nPrize: ", Tone::Quiet).append(&content.gains_text(&goal.prize));
    }
    Section::new(if goal.kind == Trove::Chest { "Chest" } else { "Captive" }, text)
}

pub fn ground(content: &Content, laid: Laid) -> Section {
    let left = laid.turns.map_or("Lasts the fight".to_owned(), |turns| format!("{} remaining", counted(turns, "turn")));
    Section::ground(content, laid.ground).footer(left)
}

/// What the map says of a board before it is chosen.
pub fn sections(content: &Content, id: BoardId) -> Vec<Section> {
    let (board, leader) = (&content.boards[id], leader(content, id).map(|unit| &content.units[unit]));
    let mut about =
        Section::new(name(content, id), format!("{}.", objective(content, id, leader.map(|it| it.name.as_str()))));
    about.footer.push(counted(board.foes.len() as i64, "foe"));
    for (count, noun) in [(board.reinforcements.len(), "reinforcement"), (board.braziers.len(), "brazier")] {
        about.footer.extend((count > 0).then(|| counted(count as i64, noun)));
    }
    let named = |goal: &SideGoal| if let Trove::Captive(unit) = goal.kind { unit } else { None };
    [about].into_iter().chain(board.side_goals.iter().map(|goal| side_goal(content, goal, named(goal)))).collect()
}
