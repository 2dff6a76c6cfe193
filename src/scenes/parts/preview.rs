//! Puts a forecast into words: what a fighter would lose or gain, and the sum behind it.

use super::chrome::Chrome;
use crate::content::Content;
use crate::content::prose::{Prose, Tone, ranged};
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::{Arena, Combat, Who};
use crate::rules::forecast::{Bounds, Outlook, Prospect};
use crate::rules::journal::{Harm, Hit};
use crate::scenes::Painter;
use crate::ui::frame::Voice;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::wrap::wrap;

/// Such as "(6 + 2 Strength) × 1.5 Vulnerable = 12".
pub fn sum(content: &Content, harm: &Harm) -> String {
    match harm {
        Harm::Normal { sum, .. } if sum.is_plain() => say!(content, "preview-damage", sum = sum.total()),
        Harm::Normal { sum, .. } => sum.working(content, ""),
        Harm::Piercing { amount, .. } => say!(content, "preview-damage-ignoring", amount = amount),
        Harm::Flat { amount, .. } => say!(content, "preview-flat-damage", amount = amount),
        Harm::Night(amount) => say!(content, "preview-from-deepening-night", amount = amount),
        Harm::Poison(amount) => say!(content, "preview-from-poison", amount = amount),
        Harm::Loss(amount) => say!(content, "preview-straight-from-health", amount = amount),
    }
}

/// Such as "5 Block and 2 Armour". None if there is neither.
pub fn guards(content: &Content, block: i32, armour: i32) -> Option<String> {
    let some =
        [(block, content.known.block), (armour, content.known.armour)].into_iter().filter(|(amount, _)| *amount > 0);
    both(
        content,
        some.map(|(amount, guard)| {
            say!(content, "preview-guard", amount = amount, guard = content.statuses[guard].title)
        }),
    )
}

/// Joined by "and".
pub fn both(content: &Content, parts: impl Iterator<Item = String>) -> Option<String> {
    parts.reduce(|before, next| say!(content, "preview-and", before = before, next = next))
}

/// The sum, and what absorbed it.
pub fn working(content: &Content, hit: &Hit) -> String {
    let mut text = sum(content, &hit.harm);
    if let Some(guards) = guards(content, hit.blocked, hit.armoured) {
        text = say!(content, "preview-less", sum = text, guards = guards);
    }
    if let Some(after) = &hit.after_block {
        text = say!(content, "preview-then", sum = text, after = after.working(content, ""));
    }
    match (&hit.harm, hit.source.map(|origin| origin.name(content))) {
        (Harm::Loss(amount), Some(name)) => say!(content, "preview-from", amount = amount, name = name),
        (_, Some(name)) => format!("{name}: {text}"),
        (_, None) => text,
    }
}

/// A line for each hit on `who`, with repeats counted, and for each heal. `named` puts each attacker's name first.
pub fn workings(content: &Content, combat: &Combat, outlook: &Outlook, who: Who, named: bool) -> Vec<String> {
    let hits: Vec<&Hit> = outlook.hits.iter().filter(|hit| hit.to == who).collect();
    let heals = || outlook.heals.iter().filter(|heal| heal.to == who);
    let line = |hit: &&Hit| {
        let attacker = hit.harm.attacker().filter(|&by| named && by != who).and_then(|by| combat.get(by));
        let name = attacker.map(|by| format!("{}: ", by.name(content))).unwrap_or_default();
        let line = name + &working(content, hit);
        if heals().next().is_some() { say!(content, "preview-harm", line = line) } else { line }
    };
    let mut counted: Vec<(String, usize)> = Vec::new();
    for line in hits.iter().map(line) {
        match counted.iter_mut().find(|(known, _)| *known == line) {
            Some((_, times)) => *times += 1,
            None => counted.push((line, 1)),
        }
    }
    let lines = counted
        .into_iter()
        .map(|(line, times)| if times > 1 { say!(content, "preview-hits", line = line, times = times) } else { line });
    let heals = heals().filter_map(|heal| {
        Some(say!(content, "preview-healing-from", amount = heal.amount, source = heal.source?.name(content)))
    });
    lines.chain(heals).collect()
}

/// What is left to say when `lines` do not come to the whole of a loss.
pub fn chance_note<'c>(content: &'c Content, prospect: Prospect, lines: &[String]) -> Option<&'c str> {
    (!prospect.accounted).then_some(match lines {
        _ if prospect.loss.least == prospect.loss.most => content.words("preview-however-rolls-fall"),
        [] => content.words("preview-depends-chance"),
        _ => content.words("preview-rest-depends-chance"),
    })
}

/// The least and most health that `who` would lose, for a bar to mark.
pub fn coming_loss(outlook: Option<&Outlook>, who: Who) -> (i32, i32) {
    outlook
        .filter(|outlook| outlook.counted)
        .and_then(|outlook| outlook.of_fighter(who))
        .map_or((0, 0), |prospect| (prospect.loss.least, prospect.loss.most))
}

/// What a play would do to `who`. None when it leaves their health, Block, Armour, place and light alone.
pub fn of_play(content: &Content, combat: &Combat, outlook: &Outlook, who: Who) -> Option<Prose> {
    let (prospect, now) = (outlook.of_fighter(who)?, combat.get(who).filter(|fighter| fighter.alive())?);
    if !outlook.counted {
        return Some(Prose::toned(content.words("preview-too-many-rolls"), Tone::Quiet));
    }
    let is_hit = outlook.hits.iter().any(|hit| hit.to == who);
    let is_healed = outlook.heals.iter().any(|heal| heal.to == who);
    // A heal by itself needs no working.
    let lines = if is_hit { workings(content, combat, outlook, who, false) } else { Vec::new() };
    let fate = match (prospect.hp.least, prospect.hp.most) {
        (_, 0) => "falls",
        (0, _) => "may_fall",
        _ => "stands",
    };
    let (mut text, in_all) = (Prose::default(), is_hit && is_healed);
    match prospect.loss {
        Bounds { least: 0, most: 0 } if !is_hit => &mut text,
        Bounds { least: least @ 0.., most } => text.mark(
            &say!(content, "preview-loses", amount = ranged(least, most), in_all = in_all, fate = fate),
            Tone::Loss,
        ),
        Bounds { least, most: most @ ..=0 } => {
            text.mark(&say!(content, "preview-heals", amount = ranged(-most, -least), in_all = in_all), Tone::Gain)
        }
        Bounds { least, most } => {
            text.mark(&say!(content, "preview-either", heals = -least, loses = most, fate = fate), Tone::Loss)
        }
    };
    let known = content.known;
    for (guard, after, before) in
        [(known.block, prospect.block, now.block), (known.armour, prospect.armour, now.armour)]
    {
        let name = &content.statuses[guard].title;
        if after != Bounds::exactly(before) && (after.most > before || lines.is_empty()) {
            text.gap("\n")
                .mark(&format!("{name} {before} → {after}"), if after.most > before { Tone::Gain } else { Tone::Loss });
        }
    }
    if prospect.at != Some(now.at) && prospect.hp.most > 0 {
        let words = prospect.at.map_or(content.words("preview-may-moved").to_owned(), |at| match combat.arena() {
            Arena::Row => say!(content, "preview-ends-place", place = at.x),
            Arena::Field { .. } => say!(content, "preview-moved-cell", count = now.at.steps(at)),
        });
        text.gap("\n").mark(&words, Tone::Keyword);
    }
    if let Some(then) = outlook.then.as_ref().map(|then| &then[who]).filter(|then| then.alive() && then.lit != now.lit)
    {
        text.gap("\n").mark(
            if then.lit { content.words("preview-will-lit") } else { content.words("preview-will-dark") },
            if then.lit { Tone::Gain } else { Tone::Loss },
        );
    }
    for line in &lines {
        text.gap("\n").say(line);
    }
    if let Some(note) = chance_note(content, prospect, &lines) {
        text.gap("\n").mark(note, Tone::Quiet);
    }
    (!text.0.is_empty()).then_some(text)
}

/// The note by End Turn, for a hero who has `hp` and would lose `loss`.
pub fn ending_note(content: &Content, hp: i32, loss: Bounds, counted: bool) -> (String, Tone) {
    let amount = ranged(loss.least.max(0), loss.most);
    match () {
        () if !counted => (content.words("preview-too-many").to_owned(), Tone::Loss),
        () if loss.least >= hp => (content.words("preview-ending-turn-fatal").to_owned(), Tone::Loss),
        () if loss.most >= hp => (say!(content, "preview-will-lose-health-which", amount = amount), Tone::Loss),
        () if loss.most <= 0 => (content.words("preview-will-lose").to_owned(), Tone::Gain),
        () => (say!(content, "preview-will-lose-health", amount = amount), Tone::Loss),
    }
}

/// A thick line through `points`, with a head on the last.
pub fn arrow(p: &mut Painter, points: &[Point], colour: Colour) {
    let [.., before, last] = *points else { return };
    for (width, colour) in [(11.0, p.theme.ink), (6.0, colour)] {
        points.windows(2).for_each(|step| p.line(step[0], step[1], width, colour));
    }
    let heading = last - before;
    let placement = Placement { angle: heading.y.atan2(heading.x), ..Placement::at(last) };
    let tint = if colour == p.theme.gold { Colour::WHITE } else { colour };
    p.placed(placement, |p| p.ornament("arrow_head", Rect::square(point(2.0, 0.0), 36.0), tint));
}

/// The size of a callout that is no wider than `width`.
pub fn callout_size(p: &Painter, text: &Prose, width: f32) -> (f32, f32) {
    let (gap, lines) = (p.theme.gap.0, wrap(text, p.small(), width.min(p.safe.w - 8.0) - 2.0 * p.theme.gap.0));
    (
        lines.iter().map(|line| line.width).fold(0.0, f32::max) + 2.0 * gap,
        lines.len() as f32 * p.small().line_height() + 1.4 * gap,
    )
}

/// A small dark box of text, no wider than `width`, whose bottom edge is centred on `foot`. Returns where it lies.
pub fn callout(p: &mut Painter, id: String, text: &Prose, foot: Point, width: f32) -> Rect {
    let ((w, h), room) = (callout_size(p, text, width), Chrome::of(p).open);
    let area = Rect { x: foot.x - w / 2.0, y: foot.y - h, w, h }.kept_inside(room.inset(4.0));
    p.fill(area, 8.0, p.theme.ink.faded(0.92));
    p.edge(area, 8.0, 1.5, p.theme.panel_edge);
    p.prose_within(text, area.padded(p.theme.gap.0 - 1.0, 0.0), p.small().centred());
    p.label(id, area, text.to_string()).voice(Voice::News);
    area
}

/// Only the health that `who` would lose or gain, for where a phone has no room for all of `text`.
pub fn brief_callout(p: &mut Painter, id: String, text: &Prose, loss: (i32, i32), centre: Point) {
    let brief = match loss {
        (0, 0) => "•".to_owned(),
        (least, most @ 1..) => format!("−{}", ranged(least.max(0), most)),
        (least, most) => format!("+{}", ranged(-most, -least)),
    };
    let area = p.pill(&brief, centre, p.body().bold().coloured(if loss.1 > 0 { p.theme.loss } else { p.theme.gain }));
    p.label(id, area, text.to_string()).voice(Voice::News);
}
