//! What lies on the board besides its terrain: ground, braziers, side goals, arrivals and the cells of wound-up blows.

use super::dark;
use super::grid::cell_rect;
use crate::content::Content;
use crate::content::art::Shelf;
use crate::content::board::{Cell, Objective, Trove};
use crate::content::prose::Prose;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::{Claim, Combat, Side};
use crate::scenes::Painter;
use crate::scenes::parts::{ambience, boards};
use crate::ui::camera::Camera;
use crate::ui::geometry::Rect;
use crate::ui::widgets::Section;

fn thing(p: &mut Painter, name: &str, area: Rect) {
    p.picture(p.content.art.find(Shelf::Ground, name), area);
}

/// The turns that something has left, in the corner of its cell.
fn clock(p: &mut Painter, area: Rect, turns: u16) {
    let style = p.sized(p.small(), p.least());
    let side = style.size * 1.45;
    let badge = area.placed((side, side), 1.0, 1.0);
    p.fill(badge, 12.0, p.theme.ink.faded(0.9));
    p.edge(badge, 12.0, 1.5, p.theme.gold);
    p.text(&turns.to_string(), badge.centre(), style.bold().centred().coloured(Colour::WHITE));
}

/// `then` is the fight as the aimed play would leave it.
pub fn describe(p: &mut Painter, combat: &Combat, then: Option<&Combat>, camera: Camera) {
    let content = p.content;
    let coming = then.into_iter().flat_map(Combat::ground).filter(|laid| !combat.ground().contains(laid));
    for (laid, opacity) in combat.ground().iter().map(|laid| (laid, 1.0)).chain(coming.map(|laid| (laid, 0.65))) {
        let area = cell_rect(camera, laid.at);
        p.faded(opacity, |p| p.picture(content.picture_of(laid.ground), area));
        laid.turns.into_iter().for_each(|turns| clock(p, area, turns));
    }
    let is_the_aim = combat.board(content).is_some_and(|board| board.objective == Objective::Kindle);
    for brazier in combat.braziers(content) {
        let area = cell_rect(camera, brazier.at);
        if is_the_aim && !brazier.lit {
            p.edge(area.inset(4.0), 10.0, 3.0, p.theme.gold.faded(0.7 + 0.3 * (p.time * 3.0).sin()));
        }
        thing(p, if brazier.lit { "brazier_lit" } else { "brazier" }, area);
    }
    for (goal, _) in combat.side_goals(content).filter(|&(_, claim)| claim == Claim::Open) {
        let area = cell_rect(camera, goal.at);
        ambience::flicker(p, area.centre(), camera.zoom * 0.8);
        thing(p, if goal.kind == Trove::Chest { "chest" } else { "captive" }, area);
        clock(p, area, goal.turns + 1 - combat.turn());
    }
    for reinforcement in combat.arriving(content) {
        let area = cell_rect(camera, reinforcement.at);
        thing(p, "arrival", area);
        p.faded(0.5, |p| p.picture(content.picture_of(reinforcement.unit), area.inset(area.w * 0.22)));
    }
    let blows = then.unwrap_or(combat);
    for marked in blows.living(Side::Enemy).map(|foe| blows.marked_by(content, foe)) {
        let colour = p.theme.foe.mix(p.theme.gold, 0.25);
        for area in marked.iter().map(|&cell| cell_rect(camera, cell)) {
            p.fill(area, 0.0, colour.faded(0.34 + 0.06 * (p.time * 4.0).sin()));
            p.icon("wind_up", area.at(0.2, 0.2), area.w * 0.3);
        }
        dark::outline(p, camera, marked.iter().copied(), |cell| marked.contains(&cell), 4.0, colour);
    }
}

/// A section for each thing on a cell.
pub fn sections(content: &Content, combat: &Combat, cell: Cell) -> Vec<Section> {
    let mut sections = Vec::from_iter(combat.ground_at(cell).map(|laid| boards::ground(content, laid)));
    sections.extend(combat.braziers(content).filter(|brazier| brazier.at == cell).map(|brazier| match brazier.lit {
        true => Section::new(content.words("fixtures-lit-brazier"), content.words("fixtures-everything-within")),
        false => Section::new(content.words("fixtures-brazier"), content.words("fixtures-unit-beside")),
    }));
    let goals = combat.side_goals(content).filter(|&(goal, claim)| goal.at == cell && claim == Claim::Open);
    sections.extend(goals.map(|(goal, _)| boards::side_goal(content, goal, combat.captive(goal))));
    sections.extend(combat.arriving(content).filter(|it| it.at == cell).map(|it| {
        let (name, harm) = (&content.units[it.unit].name, Combat::barring_harm(content));
        let about = say!(content, "fixtures-arrives-here", name = name, harm = harm);
        Section::new(content.words("fixtures-reinforcement"), about)
    }));
    for foe in combat.living(Side::Enemy).filter(|&foe| combat.marked_by(content, foe).contains(&cell)) {
        let Some(step) = combat.planned(content, foe) else { continue };
        let mut text = Prose::from(say!(content, "fixtures-blow-falls", name = combat[foe].name(content)));
        text.say(" ").append(&content.foe_move_text(&step.effects, None));
        sections.push(Section::new(step.name.shown(), text));
    }
    sections
}
