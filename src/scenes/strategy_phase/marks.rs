//! The marks on cells: where a unit can move and strike, where foes can, and the path that a move would take.
//!
//! They differ in greyscale: moves are pale tiles, strikes are brackets, and danger is hatched.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::dark;
use super::grid::cell_rect;
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::theme::Colour;
use crate::rules::combat::{Play, Side, Tool, Who};
use crate::rules::skirmish::{Order, Skirmish};
use crate::scenes::Painter;
use crate::scenes::parts::preview;
use crate::ui::camera::Camera;
use crate::ui::frame::Shape;
use crate::ui::geometry::{Point, Rect};

/// What the player has picked out besides a unit, which decides what is marked.
#[derive(Clone, Copy)]
pub struct Selection {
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

/// For one state of the skirmish and one selection. A foe's reach is worked out when it is first asked for.
pub struct Marks {
    selected: Option<Who>,
    /// The selected unit's.
    zone: Zone,
    /// By fighter, as it would be once the selected unit had left its cell.
    threats: Vec<OnceCell<BTreeSet<Cell>>>,
    danger: OnceCell<BTreeSet<Cell>>,
}

impl Marks {
    pub fn new(content: &Content, skirmish: &Skirmish, selected: Option<Who>) -> Self {
        let zone = selected.map_or_else(Zone::default, |who| Zone {
            stops: skirmish.reach(content, who).stops().collect(),
            strikes: skirmish.threatened_by(content, who, None).into_iter().collect(),
        });
        let threats = vec![OnceCell::new(); skirmish.combat.fighters().len()];
        Self { selected, zone, threats, danger: OnceCell::new() }
    }

    /// Whom they are for.
    pub fn selected(&self) -> Option<Who> {
        self.selected
    }

    fn threat(&self, content: &Content, skirmish: &Skirmish, foe: Who) -> &BTreeSet<Cell> {
        self.threats[foe.index()]
            .get_or_init(|| skirmish.threatened_by(content, foe, self.selected).into_iter().collect())
    }

    /// Where a foe could strike next turn.
    pub fn danger(&self, content: &Content, skirmish: &Skirmish) -> &BTreeSet<Cell> {
        let foes = skirmish.combat.living(Side::Enemy);
        self.danger.get_or_init(|| foes.flat_map(|foe| self.threat(content, skirmish, foe)).copied().collect())
    }

    /// Whether the selected unit could end its move there.
    pub fn can_stand(&self, skirmish: &Skirmish, cell: Cell) -> bool {
        self.selected.is_some_and(|who| skirmish.combat[who].at == cell) || self.zone.stops.contains(&cell)
    }

    /// Whether the selected unit could strike there, moving first if it may.
    pub fn can_strike(&self, cell: Cell) -> bool {
        self.zone.strikes.contains(&cell)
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
        let hatched = (watched.map(|foe| self.threat(p.content, skirmish, foe)))
            .or_else(|| selection.danger.then(|| self.danger(p.content, skirmish)));
        let visible = |cell: &Cell| Some(cell_rect(camera, *cell)).filter(|area| area.overlaps(bounds));
        for area in hatched.into_iter().flatten().filter_map(visible) {
            p.fill(area, 0.0, theme.foe.faded(0.1));
            p.ornament("hatch", area, theme.foe.faded(0.32));
        }
        if let Some(zone) = hatched {
            dark::outline(p, camera, zone.iter().copied(), |cell| zone.contains(&cell), 2.5, theme.foe);
        }

        if let Some(tool) = held {
            for cell in combat.cells_in_reach(p.content, tool) {
                tile(p, cell_rect(camera, cell), theme.gold);
            }
            for target in combat.everyone().filter(|&target| {
                combat[target].alive()
                    && combat.check_play(p.content, Play::at(tool, combat.target_on(p.content, tool, target))).is_ok()
            }) {
                brackets(p, cell_rect(camera, combat[target].at), theme.gold);
            }
        } else if let Some(who) = selection.ability_user {
            for target in skirmish.ability_targets(p.content, who).unwrap_or_default() {
                brackets(p, cell_rect(camera, combat[target].at), theme.gold);
            }
        } else if let Some(who) = self.selected {
            for cell in &self.zone.stops {
                let area = cell_rect(camera, *cell);
                tile(p, area, theme.friend);
                if self.danger(p.content, skirmish).contains(cell) {
                    p.icon("danger", area.at(0.8, 0.2), camera.zoom * 0.26);
                }
            }
            for brazier in combat
                .braziers(p.content)
                .filter(|it| skirmish.check(p.content, skirmish.kindling(p.content, who, it.at)).is_ok())
                .collect::<Vec<_>>()
            {
                brackets(p, cell_rect(camera, brazier.at), theme.gold);
            }
            for foe in combat.living(Side::Enemy).filter(|&foe| self.can_strike(combat[foe].at)) {
                brackets(p, cell_rect(camera, combat[foe].at), theme.foe);
            }
        }
        if let Some(cell) = pointed {
            p.edge(cell_rect(camera, cell).inset(1.0), 9.0, 2.5, theme.paper);
        }
    }

    /// Where a click on `cell` would leave the selected unit: there, or where it would strike or kindle from.
    pub fn destination(&self, content: &Content, skirmish: &Skirmish, cell: Cell) -> Option<Cell> {
        let who = self.selected?;
        let order = skirmish.kindling(content, who, cell);
        let to = match (skirmish.occupant(cell).filter(|&other| skirmish.combat[other].side == Side::Enemy), order) {
            (Some(foe), _) => stand(content, skirmish, who, foe).filter(|_| self.can_strike(cell))?,
            (None, Order::Kindle { from, .. }) if skirmish.check(content, order).is_ok() => from,
            _ => cell,
        };
        self.can_stand(skirmish, to).then_some(to)
    }
}

/// The way that `who` would walk to `to`.
pub fn path(p: &mut Painter, skirmish: &Skirmish, camera: Camera, who: Who, to: Cell) {
    let way = skirmish.reach(p.content, who).path(to);
    let steps: Vec<Point> = way.into_iter().map(|cell| cell_rect(camera, cell).centre()).collect();
    preview::arrow(p, &steps, p.theme.gold);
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

/// Where a click on `defender` has `attacker` strike from: where it is if it can and no blow is to fall there,
/// and otherwise the best cell in reach.
pub fn stand(content: &Content, skirmish: &Skirmish, attacker: Who, defender: Who) -> Option<Cell> {
    let here = skirmish.combat[attacker].at;
    let in_range = skirmish.targets_from(content, attacker, here).any(|foe| foe == defender);
    let is_marked = skirmish.combat.marked(content).contains(&here);
    if in_range && !is_marked { Some(here) } else { skirmish.best_stand(content, attacker, defender) }
}
