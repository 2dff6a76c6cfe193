//! The act's map with its legend, as the map scene and the map panel both show it.

use super::{boards, entries, lantern, top_bar};
use crate::content::Content;
use crate::content::art::{ArtId, Shelf};
use crate::content::lantern::Brightness;
use crate::content::prose::capitalised;
use crate::content::theme::Colour;
use crate::rules::route::{COLUMNS, NodeKind, Place};
use crate::rules::run::{Arrival, Command, Run};
use crate::scenes::{Action, Gesture, Painter, View};
use crate::ui::frame::Role;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::motion::scatter;
use crate::ui::widgets::{Scroll, Section, Tip};

const FLOOR_PITCH: f32 = 84.0;
const COLUMN_PITCH: f32 = 112.0;
const CENTRE_X: f32 = 560.0;
const NODE_RADIUS: f32 = 26.0;
/// Below the first floor, and above the last camp for the boss.
const MARGINS: (f32, f32) = (70.0, 230.0);

#[derive(Default)]
pub struct RouteView {
    /// With the height of the window that it was begun for. A new height brings the party back into view.
    scroll: Option<(Scroll, f32)>,
}

fn about(p: &Painter, run: &Run, kind: NodeKind) -> String {
    match kind {
        NodeKind::Battle => "A card battle. Pays gold and a choice of cards.".into(),
        NodeKind::Elite => "A harder card battle. Pays more gold, rarer cards and a keepsake.".into(),
        NodeKind::Skirmish => "Your company fights on a grid. Pays gold, a card and a new companion.".into(),
        NodeKind::Event => "A chance encounter, with every cost and chance shown before you choose.".into(),
        NodeKind::Shop => "Cards, items, oil, card removal, and sometimes a companion.".into(),
        NodeKind::Camp => {
            let (flame, percent) = (p.content.tuning.camp_flame, p.content.camp_heal_percent(run.party.difficulty));
            format!("Gives {flame} Flame. Then heal {percent}%, upgrade a card, or tend the wounded.")
        }
        NodeKind::Treasure => "Gold and one of two keepsakes, with nothing guarding them.".into(),
        NodeKind::Boss => {
            "The master of this act, where every path ends. Pays a rare card, and a keepsake that bends a rule.".into()
        }
    }
}

/// `place` is None for the legend.
fn explain(p: &mut Painter, run: &Run, kind: NodeKind, place: Option<Place>) {
    let (content, mut section) = (p.content, Section::new(capitalised(kind.word()), about(p, run, kind)));
    p.explain(|area| {
        if let Some(Arrival { flame, toll }) = place.and_then(|place| run.arrival(content, place)) {
            let [least, most] = [flame.least, flame.most].map(|flame| lantern::level_name(Brightness::of(flame)));
            let level = if least == most { most } else { format!("{least} to {most}") };
            let is_next = run.route.exits(run.place()).any(|next| Some(next) == place);
            section.footer.push(format!(
                "On arriving: Flame {flame}, {level}{}",
                if is_next { "" } else { ", if none is spent or found" }
            ));
            section.footer.extend((toll > 0).then(|| format!("With no Flame left, the step costs {toll} health")));
            let is_a_fight = matches!(kind, NodeKind::Battle | NodeKind::Elite | NodeKind::Skirmish | NodeKind::Boss);
            let bonus = lantern::bonus(content, Brightness::of(flame.most)).filter(|_| is_a_fight && is_next);
            section.footer.extend(bonus.map(|bonus| format!("Reward: {bonus}")));
        }
        let board = place.and_then(|place| run.board_at(content, place));
        let mut sections = vec![section];
        sections.extend(master(content, run).filter(|_| kind == NodeKind::Boss).map(|(_, section)| section));
        sections.extend(board.into_iter().flat_map(|board| boards::sections(content, board)));
        Tip::beside(area, sections)
    });
}

/// The act's boss: the name of its picture, and a section on it.
fn master<'c>(content: &'c Content, run: &Run) -> Option<(&'c str, Section)> {
    if let Some(unit) = run.boss_board.and_then(|board| boards::leader(content, board)) {
        let section = Section::new(&content.units[unit].name, content.units[unit].about.as_str());
        return Some((
            content.name(unit),
            section.footer("Fought on a board, with full energy and draw, and the wounded too"),
        ));
    }
    let &boss = run.boss.first()?;
    Some((content.name(boss), Section::new(&content.enemies[boss].name, content.enemies[boss].about.as_str())))
}

impl RouteView {
    pub fn react(&mut self, gesture: &Gesture) {
        self.scroll.iter_mut().for_each(|(scroll, _)| scroll.react(gesture));
    }

    /// With `travel`, the next nodes can be clicked. So much room is left `below` the chart.
    pub fn describe(&mut self, p: &mut Painter, view: View, run: &Run, travel: bool, below: f32) {
        p.backdrop(p.content.acts[run.act].map_backdrop.as_deref().unwrap_or("map"));
        let top = p.bounds.y + if travel { top_bar::HEIGHT + 2.0 } else { 0.0 };
        let window = rect(100.0, top, 900.0, p.bounds.bottom() - top - below);
        let height = (f32::from(run.route.boss_floor() - 2) * FLOOR_PITCH + MARGINS.0 + MARGINS.1).max(window.h);
        let climbed = f32::from(run.place().map_or(0, |place| place.floor).saturating_sub(2)) * FLOOR_PITCH;
        self.scroll.take_if(|(_, known)| *known != window.h);
        let (scroll, _) = self.scroll.get_or_insert((Scroll::starting_at(height - window.h - climbed), window.h));
        scroll.show(p, window, height, |p, whole| Chart { run, whole }.describe(p, view, travel));
        legend(p, run, top);
    }
}

struct Chart<'a> {
    run: &'a Run,
    whole: Rect,
}

fn node_id(place: Place) -> String {
    format!("node.{}.{}", place.floor, place.column)
}

impl Chart<'_> {
    fn is_boss(&self, place: Place) -> bool {
        place.floor == self.run.route.boss_floor()
    }

    fn floor_y(&self, floor: u8) -> f32 {
        self.whole.bottom() - MARGINS.0 - f32::from(floor - 1) * FLOOR_PITCH
    }

    fn centre(&self, place: Place) -> Point {
        let key = (self.run.seed as u32).wrapping_add(u32::from(place.floor) * 32 + u32::from(place.column) * 2);
        let nudge = match self.is_boss(place) {
            true => point(0.0, -56.0),
            false => point((scatter(key) - 0.5) * 34.0, (scatter(key.wrapping_add(1)) - 0.5) * 12.0),
        };
        let across = (f32::from(place.column) - f32::from(COLUMNS / 2)) * COLUMN_PITCH;
        point((CENTRE_X + across + nudge.x).round(), (self.floor_y(place.floor) + nudge.y).round())
    }

    fn radius(&self, place: Place) -> f32 {
        if self.is_boss(place) { NODE_RADIUS * 2.2 } else { NODE_RADIUS }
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
            p.outlined(&floor.to_string(), point(150.0, self.floor_y(floor)), p.body().right().coloured(theme.grey));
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
            let boss = (kind == NodeKind::Boss).then(|| master(p.content, self.run)).flatten();
            match boss.and_then(|(name, _)| p.content.art.find(Shelf::Figures, name)) {
                None => p.dimmed(visited, |p| p.icon(&format!("node_{}", kind.word()), centre, radius * 1.5)),
                figure => p.picture(figure, area.inset(-10.0).moved(point(0.0, -6.0))),
            }
        });
        if self.run.place() == Some(place) {
            super::ambience::flicker(p, area.at(1.05, 0.15), 50.0);
            lantern::gauge(p, Rect::square(area.at(1.05, 0.15), 42.0), self.run.party.flame);
        } else if visited {
            p.icon("tick", area.at(0.9, 0.85), 22.0);
        }
        p.widget(id, area, role).text(kind.word());
        explain(p, self.run, kind, Some(place));
    }
}

fn dashes(p: &mut Painter, from: Point, to: Point, colour: Colour) {
    let count = ((to - from).length() / 13.0).round().max(2.0);
    for dash in 0..count as usize {
        let at = |share: f32| from.towards(to, (dash as f32 + share) / count);
        p.line(at(0.3), at(0.7), 3.0, colour);
    }
}

fn legend(p: &mut Painter, run: &Run, top: f32) {
    let (content, area) = (p.content, rect(1010.0, top.max(0.0) + 16.0, 240.0, 560.0));
    p.titled_panel(area, "Legend");
    for (index, kind) in NodeKind::ALL.into_iter().enumerate() {
        let row = rect(area.x + 24.0, area.y + 78.0 + 40.0 * index as f32, area.w - 48.0, 38.0);
        legend_row(p, row, content.art.find(Shelf::Icons, &format!("node_{}", kind.word())), &capitalised(kind.word()));
        p.label(format!("legend.{}", kind.word()), row, capitalised(kind.word()));
        explain(p, run, kind, None);
    }
    p.flourish(area.at(0.5, 1.0) - point(0.0, 148.0), area.w - 50.0);
    let mut rows =
        (0..).map(|index| rect(area.x + 24.0, area.bottom() - 134.0 + 40.0 * index as f32, area.w - 48.0, 38.0));
    let mut row = |p: &mut Painter, id: &str, art, name: &str, sections: Vec<Section>| {
        let row = rows.next().unwrap_or(area);
        legend_row(p, row, art, name);
        p.label(id, row, name);
        p.explain(|area| Tip::beside(area, sections));
    };
    if let Some((_, section)) = master(content, run) {
        let (name, skull) = (section.title.clone(), content.art.find(Shelf::Icons, "skull"));
        row(p, "legend.master", skull, &name, vec![section.footer("Waits at the end of this act")]);
    }
    if let Some(trick) = content.acts[run.act].trick {
        let title = &content.statuses[trick].title;
        let section = Section::new(title, content.status_text(trick, Some(1))).footer("In every fight of this act");

        row(p, "legend.trick", content.status_icon(trick), title, section.with_cards_of(content, trick));
    }
    if let Some(difficulty) = content.difficulty(run.party.difficulty) {
        let sections = vec![entries::difficulty_section(content, run.party.difficulty)];
        row(p, "legend.difficulty", content.art.find(Shelf::Icons, "moon"), &difficulty.name, sections);
    }
}

fn legend_row(p: &mut Painter, row: Rect, art: Option<ArtId>, name: &str) {
    p.picture(art, Rect::square(row.at(0.0, 0.5) + point(17.0, 0.0), 32.0));
    p.text(name, row.at(0.0, 0.5) + point(44.0, 0.0), p.body().fitted(name, row.w - 36.0));
}
