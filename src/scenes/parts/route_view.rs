//! The act's map with its legend, as the map scene and the map panel both show it.

use super::{lantern, legend};
use crate::content::art::Shelf;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::route::{COLUMNS, NodeKind, Place};
use crate::rules::run::{Command, Run};
use crate::scenes::{Action, Painter, View};
use crate::ui::frame::{Axis, Region, Role};
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::motion::scatter;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::Scroll;

/// In node radii: from one floor to the next, the most from one column to the next, the boss's own radius, and the
/// room below the first floor and above the last camp.
const FLOOR_PITCH: f32 = 3.25;
const COLUMN_PITCH: f32 = 4.3;
const BOSS: f32 = 2.2;
const MARGINS: (f32, f32) = (2.4, 8.8);

pub fn backdrop(p: &mut Painter, run: &Run) {
    p.backdrop(p.content.acts[run.act].map_backdrop.as_deref().unwrap_or("map"));
}

/// With `travel`, the next nodes can be clicked. `aside` goes over the legend, where that has a column of its own.
pub fn describe(
    p: &mut Painter,
    view: View,
    run: &Run,
    travel: bool,
    room: Rect,
    aside: impl Fn(&mut Painter, &mut Space),
) {
    let (mut space, radius) = (Space::new(room, p.theme.padding.0), p.sized(26.0, p.theme.target.0 / 2.0));
    let side = (p.layout != Layout::Upright).then(|| space.right(p.sized(240.0, (room.w - 350.0).min(room.w * 0.38))));
    let window = space.rest;
    let height = ((f32::from(run.route.boss_floor() - 2) * FLOOR_PITCH + MARGINS.0 + MARGINS.1) * radius).max(window.h);
    // An upright phone has the legend beyond the boss.
    let beyond =
        if side.is_some() { 0.0 } else { p.measure(window.w - 16.0, |p, flow| legend::describe(p, flow, run)) + 16.0 };
    let climbed = f32::from(run.place().map_or(0, |place| place.floor).saturating_sub(2)) * FLOOR_PITCH * radius;
    // A new height is a new pane, which brings the party back into view.
    let id = format!("map.{}", window.h);
    p.pane(Scroll::main(&id).starting_at(beyond + height - window.h - climbed), window, |p, whole| {
        Chart { run, whole: Rect { y: whole.y + beyond, h: height, ..whole }, radius }.describe(p, view, travel);
        if side.is_none() {
            legend::describe(p, &mut p.flow(whole.inset(8.0)), run);
        }
        beyond + height
    });
    if let Some(side) = side {
        p.scrolling_flow(
            Scroll::lesser("legend", Axis::Down),
            side.inset(p.theme.gap.0).padded(-2.0, 0.0),
            |p, flow| {
                aside(p, flow);
                legend::describe(p, flow, run);
            },
        );
    }
}

struct Chart<'a> {
    run: &'a Run,
    whole: Rect,
    /// Of a node.
    radius: f32,
}

fn node_id(place: Place) -> String {
    format!("node.{}.{}", place.floor, place.column)
}

impl Chart<'_> {
    fn is_boss(&self, place: Place) -> bool {
        place.floor == self.run.route.boss_floor()
    }

    fn floor_y(&self, floor: u8) -> f32 {
        self.whole.bottom() - (MARGINS.0 + f32::from(floor - 1) * FLOOR_PITCH) * self.radius
    }

    /// All but the margin for the floors' numbers.
    fn columns(&self) -> Rect {
        let mut space = Space::new(self.whole.narrowed((f32::from(COLUMNS) * COLUMN_PITCH + 3.0) * self.radius), 0.0);
        space.left(self.radius);
        space.right(self.radius * 0.4);
        space.rest
    }

    fn centre(&self, place: Place) -> Point {
        let key = (self.run.seed as u32).wrapping_add(u32::from(place.floor) * 32 + u32::from(place.column) * 2);
        let (columns, pitch) = (self.columns(), self.columns().w / f32::from(COLUMNS));
        let play = (pitch - 2.0 * self.radius).clamp(0.0, 1.3 * self.radius);
        let nudge = match self.is_boss(place) {
            true => point(0.0, -BOSS * self.radius),
            false => point((scatter(key) - 0.5) * play, (scatter(key.wrapping_add(1)) - 0.5) * self.radius * 0.45),
        };
        let across = (f32::from(place.column) + 0.5) * pitch;
        point((columns.x + across + nudge.x).round(), (self.floor_y(place.floor) + nudge.y).round())
    }

    fn radius(&self, place: Place) -> f32 {
        if self.is_boss(place) { self.radius * BOSS } else { self.radius }
    }

    fn describe(&self, p: &mut Painter, view: View, travel: bool) {
        let (run, theme) = (self.run, p.theme);
        let ahead = run.route.ahead(run.place());
        let pointed = ahead.iter().copied().find(|&place| p.is_hot(&node_id(place)));
        let ways = pointed.map(|goal| run.route.ways(run.place(), goal)).unwrap_or_default();
        let beyond = pointed.map(|goal| run.route.ahead(Some(goal))).unwrap_or_default();
        // While a node is pointed at, all fades that is neither on the way to it nor beyond it.
        let is_open =
            |place: Place| pointed.map_or(ahead.contains(&place), |_| ways.contains(&place) || beyond.contains(&place));
        for from in run.route.places() {
            for to in run.route.exits(Some(from)) {
                let (a, b) = (self.centre(from), self.centre(to));
                let along = (b - a).unit();
                let (a, b) = (a + along * (self.radius(from) + 5.0), b - along * (self.radius(to) + 5.0));
                match (run.path.contains(&from), run.path.contains(&to)) {
                    (true, true) => p.line(a, b, 5.0, theme.gold),
                    _ if ways.contains(&to) && (ways.contains(&from) || run.place() == Some(from)) => {
                        p.line(a, b, 4.0, theme.paper)
                    }
                    _ if run.place() == Some(from) && pointed.is_none() => dashes(p, a, b, theme.gold),
                    _ => dashes(p, a, b, theme.paper.faded(if is_open(from) && is_open(to) { 0.6 } else { 0.16 })),
                }
            }
        }
        for floor in 1..run.route.boss_floor() {
            p.outlined(&floor.to_string(), point(self.columns().x - 2.0, self.floor_y(floor)), p.aside().right());
        }
        for place in run.route.places() {
            let role = if travel { view.role(Command::Travel(place)) } else { Role::Label };
            self.node(p, place, role, is_open(place));
        }
        if let Some(first) = run.route.exits(run.place()).next().filter(|_| travel) {
            p.suggest(&node_id(first));
        }
    }

    fn node(&self, p: &mut Painter, place: Place, role: Role<Action>, ahead: bool) {
        let Some(kind) = self.run.route.kind(place) else { return };
        let (theme, id, centre, radius) = (p.theme, node_id(place), self.centre(place), self.radius(place));
        let (next, visited) = (matches!(role, Role::Act(_)), self.run.path.contains(&place));
        let area = Rect::square(centre, radius * 2.0);
        if next {
            p.glow(
                centre,
                radius * (2.2 + 0.25 * (p.time * 3.0).sin()),
                theme.gold.faded(if p.is_hot(&id) { 1.0 } else { 0.7 }),
            );
        } else if kind == NodeKind::Boss {
            p.glow(centre, radius * 2.0, theme.foe.faded(0.45));
        }
        p.faded(if ahead || visited { 1.0 } else { 0.38 }, |p| {
            p.shade(area, radius, theme.raised.mix(theme.raised_edge, if next { 0.6 } else { 0.25 }), theme.panel);
            p.edge(
                area,
                radius,
                if next || visited { 3.0 } else { 1.5 },
                if next || visited { theme.gold } else { theme.raised_edge },
            );
            let boss = (kind == NodeKind::Boss).then(|| legend::master(p.content, self.run)).flatten();
            match boss.and_then(|(name, _)| p.content.art.find(Shelf::Figures, name)) {
                None => p.dimmed(visited, |p| p.icon(&legend::icon_name(kind), centre, radius * 1.5)),
                figure => p.picture(figure, area.inset(-10.0).moved(point(0.0, -6.0))),
            }
        });
        if self.run.place() == Some(place) {
            super::ambience::flicker(p, area.at(1.05, 0.15), 50.0);
            lantern::gauge(p, Rect::square(area.at(1.0, 0.15), self.radius * 1.6), self.run.party.flame);
        } else if visited {
            p.icon("tick", area.at(0.9, 0.85), self.radius * 0.85);
        }
        if self.run.lost_lantern_at(place).is_some() {
            let at = area.at(-0.02, 0.1);
            p.glow(at, self.radius * (1.7 + 0.2 * (p.time * 2.0).sin()), theme.block.faded(0.8));
            p.icon("lost_lantern", at, self.radius * 1.7);
            p.label("lost_lantern", area, p.words("lantern-title")).speech.region = Region::Unspoken;
        }
        let (content, run, word) = (p.content, self.run, legend::word(p.content, kind));
        p.widget(id, area, role).text(&word);
        p.speak(|| {
            let exits = run.route.exits(Some(place)).map(|exit| (exit.column + 1).to_string()).collect::<Vec<_>>();
            let state = match () {
                () if run.place() == Some(place) => "here",
                () if visited => "visited",
                () if ahead => "ahead",
                () => "closed",
            };
            let (floor, column) = (place.floor, place.column + 1);
            let word = if run.lost_lantern_at(place).is_some() {
                format!("{word}, {}", content.words("lantern-title"))
            } else {
                word
            };
            say!(
                content,
                "reader-node",
                kind = word,
                floor = floor,
                column = column,
                state = state,
                count = exits.len(),
                exits = exits.join(", ")
            )
        });
        legend::explain(p, self.run, kind, Some(place));
    }
}

fn dashes(p: &mut Painter, from: Point, to: Point, colour: Colour) {
    let count = ((to - from).length() / 13.0).round().max(2.0);
    for dash in 0..count as usize {
        let at = |share: f32| from.towards(to, (dash as f32 + share) / count);
        p.line(at(0.3), at(0.7), 3.0, colour);
    }
}
