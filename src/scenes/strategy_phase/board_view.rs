//! The board itself: its tiles, its cells as widgets, and the units on it. A cell is one world unit, and rows run down.

use smol_str::{SmolStr, format_smolstr};

use super::grid::cell_rect;
use super::marks::Marks;
use crate::content::board::{Board, Cell, Objective};
use crate::content::theme::Colour;
use crate::rules::combat::{Body, Combat, Side, Who, opposite};
use crate::rules::forecast::{EnemyTurn, Outlook};
use crate::rules::skirmish::Skirmish;
use crate::scenes::action::Action;
use crate::scenes::parts::playback::Playback;
use crate::scenes::parts::poses::{self, Figure};
use crate::scenes::parts::{ambience, counts, preview, statuses};
use crate::scenes::{Pace, Painter};
use crate::ui::camera::Camera;
use crate::ui::frame::{Role, Shape};
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::widgets::{Growth, Overflow, RowAnchor, StatusRow, Tip};

/// How far down its cell a unit's feet are.
const FOOTING: f32 = 0.72;

pub fn cell_id(cell: Cell) -> SmolStr {
    format_smolstr!("cell.{}.{}", cell.x, cell.y)
}

/// The cell that the pointer or the focus is on.
pub fn pointed(p: &Painter) -> Option<Cell> {
    let (x, y) = p.attention.target.as_ref()?.strip_prefix("cell.")?.split_once('.')?;
    Some(Cell { x: x.parse().ok()?, y: y.parse().ok()? })
}

pub fn ground(p: &mut Painter, skirmish: &Skirmish, camera: Camera) {
    let board = skirmish.ground(p.content);
    p.fill(p.bounds.inset(-2.0), 0.0, p.theme.field);
    if board.scenery.pieces.is_empty() {
        for (cell, terrain) in board.cells().filter_map(|cell| Some((cell, board.terrain(cell)?))) {
            p.fill(cell_rect(camera, cell).inset(0.5), 0.0, p.content.terrains[terrain].colour);
        }
    }
    p.draw(Shape::Tiles {
        board: skirmish.board(),
        origin: camera.project(Point::default()),
        cell: camera.zoom,
        time: p.time,
    });
}

pub fn goals(p: &mut Painter, board: &Board, camera: Camera) {
    for &goal in board.goals.iter().filter(|_| board.objective == Objective::Reach) {
        let area = cell_rect(camera, goal);
        ambience::flicker(p, area.centre(), camera.zoom);
        p.edge(area.inset(3.0), 10.0, 3.0, p.theme.gold);
        p.icon("goal", area.centre(), camera.zoom * 0.66);
    }
}

/// With `explained`, a cell's tooltip tells of its terrain or its unit.
pub fn cells(
    p: &mut Painter,
    skirmish: &Skirmish,
    camera: Camera,
    pace: Pace,
    (explained, turn, marks): (bool, Option<&EnemyTurn>, &Marks),
    role: impl Fn(Cell) -> Role<Action>,
) {
    let (content, board, near) = (p.content, skirmish.ground(p.content), p.bounds.inset(-camera.zoom));
    let light = skirmish.combat.light(content);
    for cell in board.cells() {
        let area = cell_rect(camera, cell);
        if !p.thorough && !area.overlaps(near) {
            continue;
        }
        let terrain = board.terrain(cell).map_or("none", |terrain| content.name(terrain));
        let occupant = skirmish.occupant(cell);
        let text = occupant
            .map_or_else(|| terrain.into(), |who| format_smolstr!("{}\n{terrain}", skirmish.combat[who].name(content)));
        p.widget(cell_id(cell), area, if pace == Pace::Blocking { Role::Solid } else { role(cell) }).text(text).lit =
            Some(light.covers(cell));
        p.speak(|| super::spoken::cell(content, skirmish, cell, light.covers(cell), marks, turn));
        p.explain(|area| {
            let unit = occupant.map(|who| super::unit_panel::section(content, skirmish, who));
            let plan = turn.into_iter().flat_map(|turn| &turn.plans).find(|plan| Some(plan.who) == occupant);
            let plan = plan.map(|plan| super::plans::section(content, &skirmish.combat, plan));
            let things = super::fixtures::sections(content, &skirmish.combat, cell);
            let sections = unit
                .into_iter()
                .chain(plan)
                .chain(things)
                .chain([super::unit_panel::terrain_section(content, skirmish, cell)]);
            // With a unit or a card in hand, a tooltip would cover the cells being chosen between.
            Tip::beside(area, sections.filter(|_| pace == Pace::Still && explained).collect())
        });
    }
}

#[derive(Default)]
pub struct BoardView {
    rows: Vec<StatusRow>,
}

impl BoardView {
    pub fn units(
        &mut self,
        p: &mut Painter,
        skirmish: &Skirmish,
        playback: &Playback,
        camera: Camera,
        selected: Option<Who>,
        outlook: Option<&Outlook>,
    ) {
        let combat = playback.shown();
        self.rows.resize_with(combat.fighters().len(), || StatusRow::new(Growth::Down, Overflow::Count));
        let mut units: Vec<(Who, Point)> = (combat.everyone().filter(|&who| playback.presence(who) > 0.0))
            .map(|who| {
                let at = playback.position(who);
                let lunge = playback
                    .lunge(who)
                    .filter(|_| !p.calm)
                    .map(|(target, share)| (playback.position(target) - at).unit() * (share * 0.4));
                let at = at + lunge.unwrap_or_default();
                (who, point(at.x + 0.5, -at.y - FOOTING))
            })
            .collect();
        units.retain(|(_, feet)| p.thorough || p.bounds.inset(-2.0 * camera.zoom).contains(camera.project(*feet)));
        // A large figure reaches over its neighbours' cells, so it stands behind them all.
        let is_large = |who: Who| combat[who].body.unit(p.content).is_some_and(|unit| unit.large);
        units.sort_by(|a, b| is_large(b.0).cmp(&is_large(a.0)).then(b.1.y.total_cmp(&a.1.y)));
        for &(who, feet) in &units {
            figure(p, skirmish, playback, who, camera.project(feet), camera.zoom, selected == Some(who));
        }
        for (who, feet) in units.into_iter().filter(|(who, _)| combat[*who].alive()) {
            let (fighter, at, known) = (&combat[who], camera.project(feet), p.content.known);
            let id = format_smolstr!("unit.{}.{}", fighter.at.x, fighter.at.y);
            let (style, guard) =
                (p.sized(p.small(), p.least()), (camera.zoom * 0.32).round().clamp(p.least().size + 4.0, 26.0));
            let bar = Rect::around(at + point(0.0, camera.zoom * 0.11), camera.zoom * 0.8, style.size - 1.0);
            let shade = match fighter.side {
                Side::Player => [0.2, 0.55].map(|shade| p.theme.friend.mix(p.theme.ink, shade)),
                Side::Enemy => [p.theme.health, p.theme.deep_health],
            };
            p.coloured_health_bar(
                format_smolstr!("{id}.hp"),
                bar,
                playback.health(who, preview::coming_loss(outlook, who)),
                shade,
            );
            p.outlined(&fighter.hp.to_string(), bar.centre(), style.bold().centred().coloured(Colour::WHITE));
            // A small cell has no room for three numbers in a line, so there these two stand on the bar's ends.
            let y = if camera.zoom < 3.0 * guard { bar.y - guard * 0.45 } else { bar.centre().y };
            let [left, right] = [-0.5, 0.5].map(|side| point(at.x + side * (camera.zoom - guard), y));
            statuses::guard(p, format_smolstr!("{id}.block"), known.block, fighter.block, left, guard);
            statuses::guard(p, format_smolstr!("{id}.armour"), known.armour, fighter.armour, right, guard);
            // Hanging down, the row would hide the face of whoever stands below, or the panels under the board.
            let below = Cell { y: fighter.at.y + 1, ..fighter.at };
            let crowded = below.y == skirmish.ground(p.content).height
                || combat.fighters().iter().any(|other| other.alive() && other.at == below);
            self.rows[who.index()].growth = if crowded { Growth::Up } else { Growth::Down };
            // On a small cell the bar is lower than the theme's offset allows for.
            let offset =
                if crowded { 0.05 } else { p.theme.unit_status_offset.min((at.y - bar.bottom()) / camera.zoom) };
            let anchor = RowAnchor { camera, feet, offset, width: camera.zoom, depth: camera.zoom * 0.34 };
            statuses::row(p, &mut self.rows[who.index()], &id, anchor, combat, who);
            counts::chips(p, &id, combat, who, at + point(-0.3, -0.42) * camera.zoom);
        }
    }
}

fn figure(p: &mut Painter, skirmish: &Skirmish, playback: &Playback, who: Who, feet: Point, cell: f32, selected: bool) {
    let (theme, combat) = (p.theme, playback.shown());
    let fighter = &combat[who];
    let Body::Unit(id) = fighter.body else { return };
    let art = p.content.picture_of(id);
    let natural = p.figure_rect(art, feet, 1.0);
    let bob = if selected { (p.time * 5.0).sin().abs() * 3.0 } else { poses::breath(p, who.0.into()) * 1.3 };
    // It keeps its head out of the cell above, if someone stands there.
    let has_headroom = combat.occupant(Cell { y: fighter.at.y - 1, ..fighter.at }).is_none();
    let size = cell
        * if p.content.units[id].large {
            1.75
        } else if has_headroom {
            1.0
        } else {
            0.78
        };
    let area = p.figure_rect(art, Point::default(), (size * 1.14 / natural.h).min(size * 1.16 / natural.w));
    let friendly = fighter.side == Side::Player;
    // Friends are drawn facing right and foes facing left; each turns to its nearest opponent.
    let opponents = combat.living(opposite(fighter.side)).map(|other| combat[other].at);
    let nearest =
        playback.lunge(who).map(|(target, _)| combat[target].at).or(opponents.min_by_key(|at| at.steps(fighter.at)));
    let mirrored = nearest.is_some_and(|at| if friendly { at.x < fighter.at.x } else { at.x > fighter.at.x });
    if !fighter.alive() && !fighter.gone {
        let (figure, behind) = (Figure::new(art, area, Colour::WHITE), if friendly == mirrored { 1.0 } else { -1.0 });
        return Figure { mirrored, ..figure }.fall(p, feet, behind, playback.presence(who));
    }
    let stance = Placement::at(feet - point(0.0, if fighter.obstacle { 0.0 } else { bob }));
    p.faded(playback.presence(who), |p| {
        if who == Who::HERO {
            ambience::flicker(p, feet + area.centre(), cell * 1.5);
        }
        let ring = if selected {
            theme.gold
        } else if friendly {
            theme.friend
        } else {
            theme.foe
        };
        p.ornament("ring", Rect::around(feet - point(0.0, cell * 0.04), cell * 0.86, cell * 0.32), ring);
        let tint = Colour::WHITE
            .mix(theme.raised_edge, if fighter.lit { 0.0 } else { 0.45 })
            .mix(theme.foe, playback.hurt(who));
        let spent =
            friendly && !fighter.obstacle && playback.is_current() && skirmish.ready().all(|ready| ready != who);
        p.dimmed(spent, |p| p.dimmed(spent, |p| Figure { art, area, tint, mirrored }.draw(p, stance)));
        let badges = [(fighter.leader, "leader"), (fighter.steps > 0, "step")].into_iter().filter(|(shown, _)| *shown);
        for (index, (_, icon)) in badges.enumerate() {
            p.icon(icon, feet + point(0.36, 0.3 * index as f32 - 0.5) * cell, (cell * 0.32).round());
        }
    });
}

/// A small picture at the edge of the window for each unit that is beyond it, clear of the `buttons` there.
pub fn out_of_sight(p: &mut Painter, combat: &Combat, camera: Camera, window: Rect, buttons: Rect) {
    for fighter in combat.fighters().iter().filter(|fighter| fighter.alive() && !fighter.obstacle) {
        let (at, side) = (cell_rect(camera, fighter.at).centre(), p.theme.icon.0);
        if let (Body::Unit(unit), false) = (fighter.body, window.contains(at)) {
            let area = Rect::square(at, side).kept_inside(window.inset(2.0));
            let area = if area.overlaps(buttons) { Rect { x: buttons.x - side - 2.0, ..area } } else { area };
            p.disc(area.centre(), side / 2.0, p.theme.ink.faded(0.9));
            p.edge(area, side / 2.0, 2.0, if fighter.side == Side::Enemy { p.theme.foe } else { p.theme.friend });
            p.picture(p.content.picture_of(unit), area.inset(2.0));
        }
    }
}

/// What an aimed card would do, over each unit that it touches.
pub fn previews(p: &mut Painter, combat: &Combat, camera: Camera, outlook: &Outlook) {
    for who in combat.everyone().filter(|&who| combat[who].alive()) {
        let end = outlook.of_fighter(who).and_then(|it| it.at).filter(|&at| at != combat[who].at);
        if let (Some(end), Body::Unit(unit)) = (end.map(|at| cell_rect(camera, at)), combat[who].body) {
            p.tinted(p.theme.gold.faded(0.6), |p| p.picture(p.content.picture_of(unit), end));
            preview::arrow(p, &[cell_rect(camera, combat[who].at).centre(), end.centre()], p.theme.gold);
        }
    }
    let note = |who| Some((who, preview::of_play(p.content, combat, outlook, who)?));
    let mut notes: Vec<_> = combat.everyone().filter_map(note).collect();
    notes.sort_by_key(|&(who, _)| Some(combat[who].at) != pointed(p));
    // A note that lay over another unit would be read as that one's. It goes next to its own, or else is brief.
    let units: Vec<Rect> = notes.iter().map(|&(who, _)| cell_rect(camera, combat[who].at).inset(4.0)).collect();
    let (mut taken, mut brief): (Vec<Rect>, _) = (Vec::new(), Vec::new());
    for (who, text) in &notes {
        let (at @ Cell { x, y }, width) = (combat[*who].at, p.theme.tooltip_width.0 * p.sized(1.17, 0.8));
        let (id, cell, (w, h)) =
            (format!("unit.{x}.{y}.preview"), cell_rect(camera, at), preview::callout_size(p, text, width));
        let above = cell.at(0.5, p.sized(-0.55, -0.8));
        let is_clear = |foot: &Point| {
            !taken.iter().chain(&units).any(|other| other.overlaps(Rect::around(*foot - point(0.0, h / 2.0), w, h)))
        };
        let beside = |side: f32| cell.centre() + point(side * (cell.w * 0.55 + w / 2.0), h / 2.0);
        let places = [above, cell.at(0.5, 1.05) + point(0.0, h), beside(1.0), beside(-1.0)];
        let clear = if p.layout.is_phone() { None } else { places.into_iter().find(is_clear) };
        match clear.or(taken.is_empty().then_some(above)) {
            Some(foot) => taken.push(preview::callout(p, id, text, foot, width)),
            None => brief.push((id, text, *who, cell.at(0.5, 0.3))),
        }
    }
    for (id, text, who, at) in brief {
        preview::brief_callout(p, id, text, preview::coming_loss(Some(outlook), who), at);
    }
}
