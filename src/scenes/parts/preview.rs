//! Puts a forecast into words: what a fighter would lose or gain, and the sum behind it.

use crate::content::Content;
use crate::content::prose::{Prose, Tone, counted, ranged};
use crate::content::theme::Colour;
use crate::rules::combat::{Arena, Combat, Who};
use crate::rules::forecast::{Bounds, Outlook, Prospect};
use crate::rules::journal::{Harm, Hit};
use crate::scenes::Painter;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::wrap::wrap;

/// Such as "(6 + 2 Strength) × 1.5 Vulnerable = 12".
pub fn sum(content: &Content, harm: &Harm) -> String {
    match harm {
        Harm::Normal { sum, .. } if sum.is_plain() => format!("{} damage", sum.total()),
        Harm::Normal { sum, .. } => sum.working(content, ""),
        Harm::Piercing { amount, .. } => format!("{amount} damage, ignoring Block and Armour"),
        Harm::Flat { amount, .. } => format!("{amount} flat damage"),
        Harm::Night(amount) => format!("{amount} from the deepening night"),
        Harm::Poison(amount) => format!("{amount} from Poison"),
        Harm::Loss(amount) => format!("{amount} straight from health"),
    }
}

/// The sum, and what absorbed it.
pub fn working(content: &Content, hit: &Hit) -> String {
    let absorbed = [(hit.blocked, "Block"), (hit.armoured, "Armour")].into_iter().filter(|(amount, _)| *amount > 0);
    let absorbed: Vec<String> = absorbed.map(|(amount, name)| format!("{amount} {name}")).collect();
    let less = if absorbed.is_empty() { String::new() } else { format!(", less {}", absorbed.join(" and ")) };
    let less =
        less + &hit.after_block.as_ref().map(|sum| format!("; then {}", sum.working(content, ""))).unwrap_or_default();
    match (&hit.harm, hit.source.map(|origin| origin.name(content))) {
        (Harm::Loss(amount), Some(name)) => format!("{amount} from {name}"),
        (harm, Some(name)) => format!("{name}: {}{less}", sum(content, harm)),
        (harm, None) => sum(content, harm) + &less,
    }
}

/// A line for each hit on `who`, with repeats counted, and for each heal. `named` puts each attacker's name first.
pub fn workings(content: &Content, combat: &Combat, outlook: &Outlook, who: Who, named: bool) -> Vec<String> {
    let hits: Vec<&Hit> = outlook.hits.iter().filter(|hit| hit.to == who).collect();
    let heals = || outlook.heals.iter().filter(|heal| heal.to == who);
    let harm = if heals().next().is_some() { "Harm: " } else { "" };
    let line = |hit: &&Hit| {
        let attacker = hit.harm.attacker().filter(|&by| named && by != who).and_then(|by| combat.get(by));
        let name = attacker.map(|by| format!("{}: ", by.name(content))).unwrap_or_default();
        format!("{harm}{name}{}", working(content, hit))
    };
    let mut counted: Vec<(String, usize)> = Vec::new();
    for line in hits.iter().map(line) {
        match counted.iter_mut().find(|(known, _)| *known == line) {
            Some((_, times)) => *times += 1,
            None => counted.push((line, 1)),
        }
    }
    let lines =
        counted.into_iter().map(|(line, times)| if times > 1 { format!("{line} ({times} hits)") } else { line });
    let heals =
        heals().filter_map(|heal| Some(format!("Healing: {} from {}", heal.amount, heal.source?.name(content))));
    lines.chain(heals).collect()
}

/// What is left to say when `lines` do not come to the whole of a loss.
pub fn chance_note(prospect: Prospect, lines: &[String]) -> Option<&'static str> {
    (!prospect.accounted).then_some(match lines {
        _ if prospect.loss.least == prospect.loss.most => "However the rolls fall",
        [] => "Depends on chance",
        _ => "The rest depends on chance",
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
        return Some(Prose::toned("Too many rolls to tell", Tone::Quiet));
    }
    let is_hit = outlook.hits.iter().any(|hit| hit.to == who);
    let is_healed = outlook.heals.iter().any(|heal| heal.to == who);
    // A heal by itself needs no working.
    let lines = if is_hit { workings(content, combat, outlook, who, false) } else { Vec::new() };
    let fate = match (prospect.hp.least, prospect.hp.most) {
        (_, 0) => " and falls",
        (0, _) => " and may fall",
        _ => "",
    };
    let (mut text, in_all) = (Prose::default(), if is_hit && is_healed { " in all" } else { "" });
    match prospect.loss {
        Bounds { least: 0, most: 0 } if !is_hit => &mut text,
        Bounds { least: least @ 0.., most } => {
            text.mark(&format!("Loses {} health{in_all}{fate}", ranged(least, most)), Tone::Loss)
        }
        Bounds { least, most: most @ ..=0 } => {
            text.mark(&format!("Heals {}{in_all}", ranged(-most, -least)), Tone::Gain)
        }
        Bounds { least, most } => {
            text.mark(&format!("Heals up to {}, or loses up to {most} health{fate}", -least), Tone::Loss)
        }
    };
    for (name, after, before) in [("Block", prospect.block, now.block), ("Armour", prospect.armour, now.armour)] {
        if after != Bounds::exactly(before) && (after.most > before || lines.is_empty()) {
            text.gap("\n")
                .mark(&format!("{name} {before} → {after}"), if after.most > before { Tone::Gain } else { Tone::Loss });
        }
    }
    if prospect.at != Some(now.at) && prospect.hp.most > 0 {
        let words = prospect.at.map_or("May be moved".to_owned(), |at| match combat.arena() {
            Arena::Row => format!("Ends on place {}", at.x),
            Arena::Field { .. } => format!("Is moved {}", counted(now.at.steps(at), "cell")),
        });
        text.gap("\n").mark(&words, Tone::Keyword);
    }
    if let Some(then) = outlook.then.as_ref().map(|then| &then[who]).filter(|then| then.alive() && then.lit != now.lit)
    {
        text.gap("\n").mark(
            if then.lit { "Will be lit" } else { "Will be in the dark" },
            if then.lit { Tone::Gain } else { Tone::Loss },
        );
    }
    for line in &lines {
        text.gap("\n").say(line);
    }
    if let Some(note) = chance_note(prospect, &lines) {
        text.gap("\n").mark(note, Tone::Quiet);
    }
    (!text.0.is_empty()).then_some(text)
}

/// The note by End Turn, for a hero who has `hp` and would lose `loss`.
pub fn ending_note(hp: i32, loss: Bounds, counted: bool) -> (String, Tone) {
    let words = ranged(loss.least.max(0), loss.most);
    match () {
        () if !counted => ("Too many rolls to tell what you will lose".to_owned(), Tone::Loss),
        () if loss.least >= hp => ("Ending the turn is fatal".to_owned(), Tone::Loss),
        () if loss.most >= hp => (format!("You will lose {words} health, which may be fatal"), Tone::Loss),
        () if loss.most <= 0 => ("You will lose no health".to_owned(), Tone::Gain),
        () => (format!("You will lose {words} health"), Tone::Loss),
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

/// A small dark box of text, no wider than `width`, whose bottom edge is centred on `foot`.
pub fn callout(p: &mut Painter, id: String, text: &Prose, foot: Point, width: f32) {
    let style = p.small().centred();
    let lines = wrap(text, style, width - 20.0);
    let (w, h) = (
        lines.iter().map(|line| line.width).fold(0.0, f32::max) + 20.0,
        lines.len() as f32 * style.line_height() + 14.0,
    );
    let room = Rect { y: p.bounds.y + super::top_bar::HEIGHT, h: p.bounds.h - super::top_bar::HEIGHT, ..p.bounds };
    let area = Rect { x: foot.x - w / 2.0, y: foot.y - h, w, h }.kept_inside(room.inset(4.0));
    p.fill(area, 8.0, p.theme.ink.faded(0.92));
    p.edge(area, 8.0, 1.5, p.theme.panel_edge);
    p.lines(&lines, area.inset(7.0), style);
    p.label(id, area, text.to_string());
}
