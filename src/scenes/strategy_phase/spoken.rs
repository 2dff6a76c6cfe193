//! A cell in words, for a screen reader.

use super::marks::Marks;
use super::{fixtures, plans, unit_panel};
use crate::content::Content;
use crate::content::board::{Cell, Objective};
use crate::content::text::message::say;
use crate::rules::combat::Side;
use crate::rules::forecast::EnemyTurn;
use crate::rules::skirmish::Skirmish;

/// Its occupant, place, terrain, light and danger, and what the selected unit could do there.
pub fn cell(
    content: &Content,
    skirmish: &Skirmish,
    cell: Cell,
    lit: bool,
    marks: &Marks,
    turn: Option<&EnemyTurn>,
) -> String {
    let (combat, board, mut parts) = (&skirmish.combat, skirmish.ground(content), Vec::new());
    if let Some(who) = skirmish.occupant(cell) {
        let fighter = &combat[who];
        let standing = match fighter.side {
            Side::Enemy => "foe",
            Side::Player if marks.selected() == Some(who) => "selected",
            Side::Player if skirmish.ready().any(|ready| ready == who) => "ready",
            Side::Player => "spent",
        };
        parts.push(say!(
            content,
            "reader-unit",
            name = fighter.name(content),
            standing = standing,
            hp = fighter.hp,
            most = fighter.max_hp
        ));
        let guards = [(content.known.block, fighter.block), (content.known.armour, fighter.armour)];
        let guards = guards.into_iter().filter(|&(_, amount)| amount > 0).map(|(guard, amount)| (guard, Some(amount)));
        for (status, count) in guards.chain(fighter.statuses.marks().map(|mark| (mark.id(), mark.count(content)))) {
            let title = &content.statuses[status].title;
            parts.push(count.map_or(title.clone(), |count| format!("{title} {count}")));
        }
        let plan = turn.into_iter().flat_map(|turn| &turn.plans).find(|plan| plan.who == who);
        parts.extend(plan.map(|plan| plans::words(content, combat, plan)));
    }
    parts.push(say!(content, "reader-column-row", column = cell.x + 1, row = cell.y + 1));
    parts.push(unit_panel::terrain_section(content, skirmish, cell).title);
    parts.extend(fixtures::sections(content, combat, cell).into_iter().map(|section| section.title));
    let is_elsewhere = marks.selected().is_some_and(|who| combat[who].at != cell);
    let is_dangerous = marks.danger(content, skirmish).contains(&cell);
    let is_foe = skirmish.occupant(cell).is_some_and(|who| combat[who].side == Side::Enemy);
    let notes = [
        (board.objective == Objective::Reach && board.goals.contains(&cell), content.words("reader-goal")),
        (lit, content.words("reader-lit")),
        (!lit, content.words("reader-dark")),
        (is_dangerous, content.words("reader-danger")),
        (!is_dangerous, content.words("reader-out-danger")),
        (is_elsewhere && marks.can_stand(skirmish, cell), content.words("reader-can-move-here")),
        (is_foe && marks.can_strike(cell), content.words("reader-can-attack")),
    ];
    parts.extend(notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.to_owned()));
    parts.join(", ")
}
