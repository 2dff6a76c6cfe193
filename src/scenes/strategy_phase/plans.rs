//! Each foe's plan, as a mark over it and a way across the board, and the note by End Turn that they add up to.

use smol_str::{SmolStr, format_smolstr};

use super::grid::cell_rect;
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::effect::{Effect, flatten};
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::chance::Odds;
use crate::rules::combat::{Body, Combat, Fighter, Who};
use crate::rules::forecast::{Deed, EnemyTurn, FoePlan};
use crate::scenes::Painter;
use crate::scenes::parts::{fight_controls, preview};
use crate::ui::camera::Camera;
use crate::ui::geometry::{Point, Rect};
use crate::ui::space::Space;
use crate::ui::text::Style;
use crate::ui::widgets::{Section, Tip};

fn id(combat: &Combat, who: Who) -> SmolStr {
    format_smolstr!("unit.{}.{}.plan", combat[who].at.x, combat[who].at.y)
}

/// Such as "7 × 2".
fn number(plan: &FoePlan) -> Option<String> {
    let (_, damage) = plan.victims.first()?;
    Some(if let Deed::Attack { strikes: strikes @ 2.., .. } = plan.deed {
        format!("{damage} × {strikes}")
    } else {
        damage.to_string()
    })
}

fn aimed_at(plan: &FoePlan) -> Option<Who> {
    if let Deed::WindUp(who) = plan.deed { Some(who) } else { plan.victims.first().map(|&(who, _)| who) }
}

/// Whether its next move deals damage that nothing absorbs.
fn pierces(content: &Content, combat: &Combat, who: Who) -> bool {
    let is_piercing = |effect: &Effect| matches!(effect, Effect::Damage { pierce: true, .. });
    combat.planned(content, who).is_some_and(|step| flatten(&step.effects).into_iter().any(is_piercing))
}

/// The plan in a sentence.
pub fn words(content: &Content, combat: &Combat, plan: &FoePlan) -> String {
    let name = |who: Who| combat.get(who).map_or(content.words("plans-newcomer"), |fighter| fighter.name(content));
    let step = combat.planned(content, plan.who).map_or("", |step| step.name.shown());
    let victims: Vec<String> = plan
        .victims
        .iter()
        .map(|&(who, damage)| say!(content, "plans-for", who = name(who), damage = damage))
        .collect();
    let deed = match plan.deed {
        _ if plan.doomed => content.words("plans-dies-before").to_owned(),
        Deed::Nothing if plan.path.is_empty() => content.words("plans-waits").to_owned(),
        Deed::Nothing => content.words("plans-moves").to_owned(),
        Deed::Attack { hit, .. } => {
            say!(
                content,
                "plans-attacks-hit",
                who = aimed_at(plan).map_or("", name),
                damage = number(plan).unwrap_or_default(),
                hit = hit
            )
        }
        Deed::Move if victims.is_empty() && combat[plan.who].mind.wound.is_some() => {
            say!(content, "plans-hits-no", step = step)
        }
        Deed::Move if victims.is_empty() => step.to_owned(),
        Deed::Move => say!(content, "plans-hits", step = step, victims = victims.join(", ")),
        Deed::WindUp(who) => say!(content, "plans-winds-up", step = step, who = name(who)),
        Deed::Douse => content.words("plans-puts-out-brazier").to_owned(),
        Deed::Loot => content.words("plans-empties-chest-flees").to_owned(),
    };
    if plan.hangs { say!(content, "plans-unless-roll-changes", deed = deed) } else { deed }
}

pub fn section(content: &Content, combat: &Combat, plan: &FoePlan) -> Section {
    let mut text = Prose::from(format!("{}.", words(content, combat, plan)));
    if let (Deed::Move | Deed::WindUp(_), Some(step)) = (plan.deed, combat.planned(content, plan.who)) {
        text.say("\n").append(&content.foe_move_text(&step.effects, None)).say(" ").append(&content.manner_text(step));
    }
    Section::new(content.words("plans-if-turn"), text)
}

/// The way that each foe would take, and on to whom it would strike. That of a foe who is pointed at is bold.
pub fn ways(p: &mut Painter, combat: &Combat, turn: &EnemyTurn, camera: Camera, pointed: Option<Who>) {
    for plan in turn.plans.iter().filter(|plan| combat[plan.who].mind.wound.is_none()) {
        let spot = |cell| cell_rect(camera, cell).at(0.5, 0.62);
        let mut way: Vec<Point> = plan.path.iter().map(|&cell| spot(cell)).collect();
        let end = way.last().copied().unwrap_or(spot(combat[plan.who].at));
        let is_in_range = |target: &&Fighter| {
            plan.path.last().is_none_or(|&last| combat.stats(p.content, plan.who).range.holds(last.steps(target.at)))
        };
        // The way and the blow of a plan that hangs on a roll may be of different futures.
        let target = aimed_at(plan).and_then(|who| combat.get(who)).filter(|target| !plan.hangs || is_in_range(target));
        let target = target.map(|target| spot(target.at));
        way.extend(way.is_empty().then_some(end));
        way.extend(target.map(|target| target + (end - target).unit() * (camera.zoom * 0.46)));
        if pointed == Some(plan.who) || p.attention.is_on(&id(combat, plan.who)) {
            preview::arrow(p, &way, p.theme.foe);
        } else if target.is_some() {
            way.windows(2).for_each(|step| p.line(step[0], step[1], 3.0, p.theme.foe.faded(0.6)));
            way.last().into_iter().for_each(|&tip| p.disc(tip, 5.0, p.theme.foe));
        }
    }
}

/// `now` is the fight as it is shown, and `combat` the one that the plans are for.
pub fn marks(p: &mut Painter, now: &Combat, (combat, turn): (&Combat, &EnemyTurn), camera: Camera, window: Rect) {
    let (content, side) = (p.content, (camera.zoom * 0.37).round().clamp(p.least().size + 5.0, p.theme.icon.0));
    for plan in turn.plans.iter().filter(|plan| now.get(plan.who).is_some_and(|foe| foe.alive())) {
        let (foe, cell) = (&now[plan.who], cell_rect(camera, now[plan.who].at));
        if !p.thorough && !cell.overlaps(p.bounds) {
            continue;
        }
        let icon = match plan.deed {
            _ if plan.doomed => "skull",
            Deed::Nothing if plan.path.is_empty() => "hold",
            Deed::Nothing => "step",
            Deed::WindUp(_) => "wind_up",
            Deed::Move if combat[plan.who].mind.wound.is_some() => "wind_up",
            Deed::Move if plan.victims.is_empty() => "intent_buff",
            Deed::Move if pierces(content, combat, plan.who) => "intent_pierce",
            Deed::Attack { .. } | Deed::Move => "intent_attack",
            Deed::Douse => "douse",
            Deed::Loot => "intent_steal",
        };
        let text = number(plan).unwrap_or_default() + if plan.hangs { "?" } else { "" };
        let target = aimed_at(plan).and_then(|who| combat.get(who));
        let style =
            Style { size: (side * 0.64).round().max(p.least().size), ..p.body() }.bold().coloured(Colour::WHITE);
        let words_width = if text.is_empty() { 0.0 } else { style.width(&text) + 4.0 };
        // Beside another unit it keeps to its own column, giving up its picture and then its target's.
        let is_hemmed = [-1, 1]
            .into_iter()
            .any(|by| (-1..=1).any(|up| now.occupant(Cell { x: foe.at.x + by, y: foe.at.y + up }).is_some()));
        // Under another unit it lies in its own cell, and in a small one it would hide the whole foe.
        let is_under = now.occupant(Cell { y: foe.at.y - 1, ..foe.at }).is_some();
        let is_cornered = is_under && cell.w < 3.0 * side;
        let room = match (is_cornered, is_hemmed) {
            (true, _) => side,
            (false, true) => cell.w,
            (false, false) => f32::MAX,
        };
        let face = target.filter(|_| words_width + side <= room && !is_cornered);
        let faces_width = if face.is_some() { side } else { 0.0 };
        let icon_width = if text.is_empty() || side + words_width + faces_width <= room { side } else { 0.0 };
        // Over its head, unless that would hide the health of whoever stands above.
        let size = (icon_width + words_width + faces_width + if is_hemmed || is_cornered { 0.0 } else { 6.0 }, side);
        let area = match is_under {
            true if is_cornered => cell.placed((size.0.max(side), side), 1.0, 0.0),
            true => cell.placed(size, 0.5, 0.0),
            false
                if foe.body.unit(content).is_some_and(|unit| unit.large)
                    && now.occupant(Cell { y: foe.at.y - 2, ..foe.at }).is_none() =>
            {
                Rect::around(cell.at(0.5, -1.2), size.0, side)
            }
            false => Rect::around(cell.at(0.5, -0.32), size.0, side),
        };
        let area = if cell.overlaps(window) { Rect { y: area.y.max(window.y + 2.0), ..area } } else { area };
        p.fill(area, side / 2.0, p.theme.ink.faded(0.88));
        p.edge(area, side / 2.0, 1.5, if target.is_some() { p.theme.foe } else { p.theme.raised_edge });
        let mut row = Space::new(area.narrowed(icon_width + words_width + faces_width), 0.0);
        if icon_width > 0.0 {
            p.icon(icon, row.left(side).centre(), side * 0.86);
        }
        let colour = if icon == "intent_pierce" { p.theme.loss } else { style.colour };
        p.text(&text, row.left(words_width).centre(), style.centred().coloured(colour));
        if let Some(Body::Unit(unit)) = face.map(|target| target.body) {
            p.disc(row.rest.centre(), side / 2.0, p.theme.friend.mix(p.theme.ink, 0.35));
            p.picture(content.picture_of(unit), row.rest.inset(-1.0));
        }
        p.label(id(now, plan.who), area, words(content, combat, plan));
    }
}

pub fn ending_note(p: &mut Painter, combat: &Combat, turn: &EnemyTurn, area: Rect) {
    let (content, Some((hero, friends))) = (p.content, turn.perils.split_first()) else { return };
    let (note, tone) = preview::ending_note(content, combat[Who::HERO].hp, hero.loss, turn.counted);
    let mut text = Prose::toned(note, tone);
    for certain in [true, false] {
        let falling = friends
            .iter()
            .filter(|it| it.falls != Odds::NEVER && (it.falls == Odds::CERTAIN && turn.counted) == certain);
        if let Some(names) = preview::both(content, falling.map(|it| combat[it.who].name(content).to_owned())) {
            text.gap("\n").mark(
                &if certain {
                    say!(content, "plans-will-fall", names = names)
                } else {
                    say!(content, "plans-may-fall", names = names)
                },
                Tone::Keyword,
            );
        }
    }
    fight_controls::ending_note(p, &text, area);
    p.explain(|area| {
        let acting = turn.plans.iter().filter(|plan| plan.deed != Deed::Nothing);
        let lines: Vec<String> = acting
            .map(|plan| format!("{}: {}", combat[plan.who].name(content), words(content, combat, plan)))
            .collect();
        let mut section = Section::new(
            content.words("battle-if-end"),
            if lines.is_empty() { content.words("plans-no-foe").to_owned() } else { lines.join("\n") },
        );
        let at_risk = turn.perils.iter().filter(|it| it.falls != Odds::NEVER && turn.counted);
        section.footer.extend(
            at_risk.map(|it| say!(content, "plans-fall", name = combat[it.who].name(content), odds = it.falls)),
        );
        Tip::above(area, vec![section])
    });
}
