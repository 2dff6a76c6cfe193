//! A board in words: its name, its objective and its twists, for the map and for the fight.

use crate::content::Content;
use crate::content::board::{Objective, SideGoal, Trove};
use crate::content::id::{BoardId, UnitId};
use crate::content::prose::{Prose, Tone, capitalised};
use crate::content::text::message::say;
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
        (Objective::Survive, _) => say!(content, "boards-survive-turn", count = board.turns),
        (Objective::Reach, _) => content.words("boards-bring-hero-goal").to_owned(),
        (Objective::Kindle, _) => content.words("boards-light-every-brazier").to_owned(),
        (Objective::Leader, Some(leader)) => {
            say!(content, "boards-defeat", leader = leader.trim_start_matches("The "))
        }
        (Objective::Leader | Objective::Rout, _) => content.words("boards-defeat-every-foe").to_owned(),
    }
}

/// `captive` is who is held there, if that is known.
pub fn side_goal(content: &Content, goal: &SideGoal, captive: Option<UnitId>) -> Section {
    let mut text = Prose::from(say!(content, "boards-turn-move", turns = goal.turns));
    if goal.kind != Trove::Chest {
        let name = captive.map_or(content.words("boards-the-captive"), |unit| &content.units[unit].name);
        text.say(" ").say(&say!(content, "boards-fights-beside", name = name));
    }
    if !goal.prize.is_empty() {
        text.gap("\n")
            .mark(content.words("boards-prize"), Tone::Quiet)
            .say(" ")
            .append(&content.gains_text(&goal.prize));
    }
    Section::new(
        if goal.kind == Trove::Chest { content.words("boards-chest") } else { content.words("boards-captive") },
        text,
    )
}

pub fn ground(content: &Content, laid: Laid) -> Section {
    let left = laid.turns.map_or(content.words("boards-lasts-fight").to_owned(), |count| {
        say!(content, "boards-turn-remaining", count = count)
    });
    Section::ground(content, laid.ground).footer(left)
}

/// What the map says of a board before it is chosen.
pub fn sections(content: &Content, id: BoardId) -> Vec<Section> {
    let (board, leader) = (&content.boards[id], leader(content, id).map(|unit| &content.units[unit]));
    let mut about =
        Section::new(name(content, id), format!("{}.", objective(content, id, leader.map(|it| it.name.as_str()))));
    about.footer.push(say!(content, "count-foes", count = board.foes.len()));
    let (reinforcements, braziers) = (board.reinforcements.len(), board.braziers.len());
    about.footer.extend((reinforcements > 0).then(|| say!(content, "count-reinforcements", count = reinforcements)));
    about.footer.extend((braziers > 0).then(|| say!(content, "count-braziers", count = braziers)));
    let named = |goal: &SideGoal| if let Trove::Captive(unit) = goal.kind { unit } else { None };
    [about].into_iter().chain(board.side_goals.iter().map(|goal| side_goal(content, goal, named(goal)))).collect()
}
