//! The marks on cells: where a unit can move and strike, where foes can, and the path that a move would take.
//!
//! They differ in greyscale: moves are pale tiles, strikes are brackets, and danger is hatched.

use std::collections::BTreeSet;

use super::board_view::cell_rect;
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::theme::Colour;
use crate::rules::combat::{Play, Side, Tool, Who};
use crate::rules::skirmish::Skirmish;
use crate::scenes::Painter;
use crate::ui::camera::Camera;
use crate::ui::frame::Shape;
use crate::ui::geometry::{Placement, Point, Rect, point};

/// What the player has picked out, which decides what is marked.
#[derive(Clone, Copy)]
pub struct Selection {
    pub selected: Option<Who>,
    pub inspected: Option<Who>,
    pub ability_user: Option<Who>,
    /// Every foe's reach is shown.
    pub danger: bool,
}

#[derive(Default)]
struct Zone {
    stops: BTreeSet<Cell>,
    strikes: BTreeSet<Cell>,
}

/// Worked out once for each state of the skirmish.
pub struct Marks {
    zones: Vec<Zone>,
    danger: BTreeSet<Cell>,
}

impl Marks {
    pub fn new(content: &Content, skirmish: &Skirmish) -> Self {
        let zone = |who: Who| match skirmish.combat[who].alive() {
            true => Zone {
                stops: skirmish.reach(content, who).stops().collect(),
                strikes: skirmish.threatened_by(content, who).into_iter().collect(),
            },
            false => Zone::default(),
        };
        let zones: Vec<Zone> = skirmish.combat.everyone().map(zone).collect();
        let danger =
            skirmish.combat.living(Side::Enemy).flat_map(|foe| zones[foe.index()].strikes.iter().copied()).collect();
        Self { zones, danger }
    }

    pub fn can_stand(&self, skirmish: &Skirmish, who: Who, cell: Cell) -> bool {
        skirmish.combat[who].at == cell || self.zones[who.index()].stops.contains(&cell)
    }

    pub fn can_strike(&self, who: Who, cell: Cell) -> bool {
        self.zones[who.index()].strikes.contains(&cell)
    }

    pub fn describe(
        &self,
        p: &mut Painter,
        skirmish: &Skirmish,
        camera: Camera,
        selection: Selection,
        held: Option<Tool>,
        pointed: Option<Cell>,
    ) {
        let (theme, bounds, combat) = (p.theme, p.bounds, &skirmish.combat);
        let is_foe = |who: &Who| combat[*who].side == Side::Enemy;
        let watched = pointed
            .and_then(|cell| skirmish.occupant(cell))
            .filter(|_| held.is_none())
            .filter(is_foe)
            .or(selection.inspected.filter(is_foe));
        let hatched = watched.map(|foe| &self.zones[foe.index()].strikes).or(selection.danger.then_some(&self.danger));
        let visible = |cell: &Cell| Some(cell_rect(camera, *cell)).filter(|area| area.overlaps(bounds));
        for (cell, area) in hatched.into_iter().flatten().filter_map(|cell| Some((cell, visible(cell)?))) {
            p.fill(area, 0.0, theme.foe.faded(0.1));
            p.ornament("hatch", area, theme.foe.faded(0.32));
            let sides = [
                ((1.0, 0.0), (1.0, 1.0)),
                ((0.0, 0.0), (0.0, 1.0)),
                ((0.0, 1.0), (1.0, 1.0)),
                ((0.0, 0.0), (1.0, 0.0)),
            ];
            for (neighbour, (from, to)) in cell.neighbours().iter().zip(sides) {
                if hatched.is_some_and(|zone| !zone.contains(neighbour)) {
                    p.line(area.at(from.0, from.1), area.at(to.0, to.1), 2.5, theme.foe);
                }
            }
        }

        if let Some(tool) = held {
            let (board, reach) = (skirmish.ground(p.content), combat.reach(p.content, tool).map_or(0, u32::from));
            for cell in
                board.cells().filter(|&cell| cell.steps(combat[Who::HERO].at) <= reach && board.cost(cell).is_some())
            {
                tile(p, cell_rect(camera, cell), theme.gold);
            }
            for target in
                combat.everyone().filter(|&target| combat.check_play(p.content, Play::on(tool, target)).is_ok())
            {
                brackets(p, cell_rect(camera, combat[target].at), theme.gold);
            }
        } else if let Some(who) = selection.ability_user {
            for target in skirmish.ability_targets(p.content, who).unwrap_or_default() {
                brackets(p, cell_rect(camera, combat[target].at), theme.gold);
            }
        } else if let Some(who) = selection.selected {
            for cell in &self.zones[who.index()].stops {
                let area = cell_rect(camera, *cell);
                tile(p, area, theme.friend);
                if self.danger.contains(cell) {
                    p.icon("danger", area.at(0.8, 0.2), camera.zoom * 0.26);
                }
            }
            for foe in combat.living(Side::Enemy).filter(|&foe| self.can_strike(who, combat[foe].at)) {
                brackets(p, cell_rect(camera, combat[foe].at), theme.foe);
            }
        }
        if let Some(cell) = pointed {
            p.edge(cell_rect(camera, cell).inset(1.0), 9.0, 2.5, theme.paper);
        }
    }

    /// The way that `who` would walk to `to`, or to strike the foe there.
    pub fn path(&self, p: &mut Painter, skirmish: &Skirmish, camera: Camera, who: Option<Who>, to: Option<Cell>) {
        let (Some(who), Some(to)) = (who, to) else { return };
        let foe = skirmish.occupant(to).filter(|&other| skirmish.combat[other].side == Side::Enemy);
        let to = foe.and_then(|foe| stand(p.content, skirmish, who, foe)).unwrap_or(to);
        if !self.can_stand(skirmish, who, to) {
            return;
        }
        let steps: Vec<Point> =
            skirmish.reach(p.content, who).path(to).into_iter().map(|cell| cell_rect(camera, cell).centre()).collect();
        let [.., before, last] = steps[..] else { return };
        for (width, colour) in [(11.0, p.theme.ink), (6.0, p.theme.gold)] {
            steps.windows(2).for_each(|step| p.line(step[0], step[1], width, colour));
        }
        let heading = last - before;
        let placement = Placement { angle: heading.y.atan2(heading.x), ..Placement::at(last) };
        p.placed(placement, |p| p.ornament("arrow_head", Rect::square(point(2.0, 0.0), 36.0), Colour::WHITE));
    }
}

fn tile(p: &mut Painter, area: Rect, colour: Colour) {
    p.draw(Shape::Edge { rect: area.inset(3.0), radius: 8.0, width: 1.5, colour: colour.faded(0.9), wash: 76 });
}

fn brackets(p: &mut Painter, area: Rect, colour: Colour) {
    let area = area.inset(3.0 + (p.time * 5.0).sin());
    p.fill(area, 6.0, colour.faded(0.3));
    for (width, colour) in [(8.0, p.theme.ink), (4.0, colour)] {
        for (x, y) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            p.line(area.at(x, y), area.at(0.25 + x * 0.5, y), width, colour);
            p.line(area.at(x, y), area.at(x, 0.25 + y * 0.5), width, colour);
        }
    }
}

/// Where a click on `defender` has `attacker` strike from: where it is if it can, and otherwise the best cell in reach.
pub fn stand(content: &Content, skirmish: &Skirmish, attacker: Who, defender: Who) -> Option<Cell> {
    let here = skirmish.combat[attacker].at;
    let in_range = skirmish.targets_from(content, attacker, here).any(|foe| foe == defender);
    if in_range { Some(here) } else { skirmish.best_stand(content, attacker, defender) }
}
