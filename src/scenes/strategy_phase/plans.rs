//! Each foe's plan, as a mark over it and a way across the board, and the note by End Turn that they add up to.

use super::grid::cell_rect;
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::prose::{Prose, Tone};
use crate::content::theme::Colour;
use crate::rules::chance::Odds;
use crate::rules::combat::{Body, Combat, Fighter, Who};
use crate::rules::forecast::{Deed, EnemyTurn, FoePlan};
use crate::scenes::Painter;
use crate::scenes::parts::{preview, top_bar};
use crate::ui::camera::Camera;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::widgets::{Section, Tip};

const MARK: f32 = 28.0;

fn id(combat: &Combat, who: Who) -> String {
    format!("unit.{}.{}.plan", combat[who].at.x, combat[who].at.y)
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

/// The plan in a sentence.
fn words(content: &Content, combat: &Combat, plan: &FoePlan) -> String {
    let name = |who: Who| combat.get(who).map_or("a newcomer", |fighter| fighter.name(content));
    let step = combat.planned(content, plan.who).map_or("", |step| &step.name);
    let victims: Vec<String> =
        plan.victims.iter().map(|&(who, damage)| format!("{} for {damage}", name(who))).collect();
    let deed = match plan.deed {
        _ if plan.doomed => "Dies before it can act".to_owned(),
        Deed::Nothing if plan.path.is_empty() => "Waits".to_owned(),
        Deed::Nothing => "Moves".to_owned(),
        Deed::Attack { hit, .. } => {
            format!(
                "Attacks {} for {}, {hit}% to hit",
                aimed_at(plan).map_or("", name),
                number(plan).unwrap_or_default()
            )
        }
        Deed::Move if victims.is_empty() && combat[plan.who].mind.wound.is_some() => format!("{step}: hits no one"),
        Deed::Move if victims.is_empty() => step.to_owned(),
        Deed::Move => format!("{step}: hits {}", victims.join(", ")),
        Deed::WindUp(who) => format!("Winds up {step} at {}", name(who)),
        Deed::Douse => "Puts out a brazier".to_owned(),
        Deed::Loot => "Empties the chest and flees".to_owned(),
    };
    if plan.hangs { format!("{deed}, unless a roll changes that") } else { deed }
}

pub fn section(content: &Content, combat: &Combat, plan: &FoePlan) -> Section {
    let mut text = Prose::from(format!("{}.", words(content, combat, plan)));
    if let (Deed::Move | Deed::WindUp(_), Some(step)) = (plan.deed, combat.planned(content, plan.who)) {
        text.say("\n").append(&content.foe_move_text(&step.effects, None)).say(" ").append(&content.manner_text(step));
    }
    Section::new("If the turn ends now", text)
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
pub fn marks(p: &mut Painter, now: &Combat, (combat, turn): (&Combat, &EnemyTurn), camera: Camera) {
    let content = p.content;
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
            Deed::Attack { .. } | Deed::Move => "intent_attack",
            Deed::Douse => "douse",
            Deed::Loot => "intent_steal",
        };
        let text = number(plan).unwrap_or_default() + if plan.hangs { "?" } else { "" };
        let target = aimed_at(plan).and_then(|who| combat.get(who));
        let style = p.body().bold().coloured(Colour::WHITE);
        let words_width = if text.is_empty() { 0.0 } else { style.width(&text) + 4.0 };
        let width = MARK + words_width + if target.is_some() { MARK + 2.0 } else { 0.0 };
        // Over its head, unless that would hide the health of whoever stands above.
        let above = Cell { y: foe.at.y - 1, ..foe.at };
        let lift = match now.occupant(above) {
            _ if foe.body.unit(content).is_some_and(|unit| unit.large) => -1.2,
            Some(_) => 0.12,
            None => -0.36,
        };
        let centre = cell.at(0.5, lift);
        let area = Rect::around(
            point(centre.x, centre.y.max(p.bounds.y + top_bar::HEIGHT + MARK / 2.0 + 4.0)),
            width + 6.0,
            MARK,
        );
        p.fill(area, MARK / 2.0, p.theme.ink.faded(0.88));
        p.edge(area, MARK / 2.0, 1.5, if target.is_some() { p.theme.foe } else { p.theme.raised_edge });
        p.icon(icon, area.at(0.0, 0.5) + point(MARK / 2.0 + 2.0, 0.0), MARK - 4.0);
        p.text(&text, area.at(0.0, 0.5) + point(MARK + 2.0, 1.0), style);
        if let Some(Body::Unit(unit)) = target.map(|target| target.body) {
            let face = Rect::square(area.at(1.0, 0.5) - point(MARK / 2.0 + 2.0, 1.0), MARK + 4.0);
            p.disc(face.centre(), MARK / 2.0, p.theme.friend.mix(p.theme.ink, 0.35));
            p.picture(content.picture_of(unit), face);
        }
        p.label(id(now, plan.who), area, words(content, combat, plan));
    }
}

pub fn ending_note(p: &mut Painter, combat: &Combat, turn: &EnemyTurn, area: Rect) {
    let (content, Some((hero, friends))) = (p.content, turn.perils.split_first()) else { return };
    let (note, tone) = preview::ending_note(combat[Who::HERO].hp, hero.loss, turn.counted);
    let mut text = Prose::toned(note, tone);
    for (verb, certain) in [("will", true), ("may", false)] {
        let falling = friends
            .iter()
            .filter(|it| it.falls != Odds::NEVER && (it.falls == Odds::CERTAIN && turn.counted) == certain);
        let names: Vec<&str> = falling.map(|it| combat[it.who].name(content)).collect();
        if !names.is_empty() {
            text.mark(&format!("\n{} {verb} fall", names.join(" and ")), Tone::Keyword);
        }
    }
    p.fill(area, 10.0, p.theme.ink.faded(0.9));
    p.prose_within(&text, area.inset(4.0), p.small().centred());
    p.label("end_turn.preview", area, text.to_string());
    p.explain(|area| {
        let acting = turn.plans.iter().filter(|plan| plan.deed != Deed::Nothing);
        let lines: Vec<String> = acting
            .map(|plan| format!("{}: {}", combat[plan.who].name(content), words(content, combat, plan)))
            .collect();
        let mut section = Section::new(
            "If you end the turn now",
            if lines.is_empty() { "No foe will strike.".to_owned() } else { lines.join("\n") },
        );
        let at_risk = turn.perils.iter().filter(|it| it.falls != Odds::NEVER && turn.counted);
        section.footer.extend(at_risk.map(|it| format!("{}: {} to fall", combat[it.who].name(content), it.falls)));
        Tip::above(area, vec![section])
    });
}
