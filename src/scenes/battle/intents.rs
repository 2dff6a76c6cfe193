//! The pictures and numbers over an enemy's head, and their tooltip.

use std::fmt::Display;

use crate::content::Content;
use crate::content::art::{ArtId, Shelf};
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::Combat;
use crate::rules::forecast::{Bounds, Intent, Sign};
use crate::rules::journal::Harm;
use crate::scenes::Painter;
use crate::scenes::parts::preview;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::space::Space;
use crate::ui::text::Style;
use crate::ui::widgets::{Section, Tip};

struct Glyph {
    art: Option<ArtId>,
    number: String,
    /// The picture and number in words, for those who cannot see them.
    words: String,
    pierces: bool,
}

fn glyph(content: &Content, sign: Option<Sign>) -> Glyph {
    let icon = |name| content.art.find(Shelf::Icons, name);
    let silent = |art, words: &str| Glyph { art, number: String::new(), words: words.to_owned(), pierces: false };
    let counted = |art, number: &dyn Display, words| Glyph { art, number: number.to_string(), words, pierces: false };
    let status =
        |status, fallback| silent(content.status_icon(status).or(icon(fallback)), &content.statuses[status].title);
    match sign {
        Some(Sign::Attack { damage, hits, pierces }) => {
            let number = if hits == Bounds::exactly(1) { damage.to_string() } else { format!("{damage} × {hits}") };
            Glyph {
                art: icon(if pierces { "intent_pierce" } else { "intent_attack" }),
                words: number.clone(),
                number,
                pierces,
            }
        }
        Some(Sign::Defend(amount) | Sign::Armour(amount)) => {
            let art = icon(if matches!(sign, Some(Sign::Armour(_))) { "armour" } else { "intent_defend" });
            counted(art, &amount, say!(content, "intents-defend", amount = amount))
        }
        Some(Sign::Buff(id)) => status(id, "intent_buff"),
        Some(Sign::Debuff(id)) => status(id, "intent_debuff"),
        Some(Sign::Heal) => silent(icon("intent_heal"), content.words("intents-heal")),
        Some(Sign::Hinder) => silent(icon("intent_debuff"), content.words("intents-hinder")),
        Some(Sign::Prepare) => silent(icon("intent_buff"), content.words("intents-prepare")),
        Some(Sign::Junk) => silent(icon("intent_junk"), content.words("intents-add-cards")),
        Some(Sign::Summon) => silent(icon("intent_summon"), content.words("intents-summon")),
        Some(Sign::Steal) => silent(icon("intent_steal"), content.words("intents-steal")),
        Some(Sign::Flee) => silent(icon("intent_flee"), content.words("intents-flee")),
        Some(Sign::Push(cells)) => counted(icon("push"), &cells, say!(content, "intents-push", cells = cells)),
        Some(Sign::Pull(cells)) => counted(icon("pull"), &cells, say!(content, "intents-pull", cells = cells)),
        Some(Sign::Step) => silent(icon("step"), content.words("intents-step")),
        Some(Sign::Ground(ground)) => silent(content.picture_of(ground), &content.grounds[ground].name),
        Some(Sign::Douse) => silent(icon("douse"), content.words("intents-douse")),
        Some(Sign::Flame) => silent(icon("spend"), content.words("word-flame")),
        None => silent(icon("intent_idle"), content.words("intents-nothing")),
    }
}

/// It stands on `head`, within `slot`. `changed` marks one that the aimed play would alter.
pub fn describe(p: &mut Painter, combat: &Combat, intent: &Intent, (head, slot): (Point, Rect), changed: bool) {
    let content = p.content;
    let signs = intent.signs.iter().copied().map(Some).chain(intent.signs.is_empty().then_some(None));
    let glyphs: Vec<Glyph> = signs.map(|sign| glyph(content, sign)).collect();
    // Neighbours are a place apart, so many pictures are drawn smaller, and at last on two lines.
    let sized = |share: f32| {
        let (side, size) =
            ((p.theme.icon.0 * p.sized(1.57, 1.36) * share).round(), (p.large().size * 1.2 * share).round());
        let style = Style { size: size.max(p.least().size), ..p.large() }.bold();
        let width =
            |glyph: &Glyph| side + if glyph.number.is_empty() { 0.0 } else { style.width(&glyph.number) + side / 8.0 };
        (side, style, glyphs.iter().map(width).collect::<Vec<f32>>())
    };
    let room = slot.w - p.theme.gap.0;
    let fitting = [1.0, 0.82].into_iter().map(sized).find(|(.., widths)| widths.iter().sum::<f32>() <= room);
    let (side, style, widths) = fitting.unwrap_or_else(|| sized(0.68));
    let mut flow = Space::flow(Rect::around(head, room.max(widths.iter().copied().fold(0.0, f32::max)), 0.0), 0.0);
    let places = flow.wrapped(&widths, side);
    let widest = places.iter().map(|place| place.right()).fold(0.0, f32::max) - head.x;
    let area = Rect::around(head - point(0.0, flow.used() / 2.0 + 2.0), 2.0 * widest, flow.used());
    let area = area.kept_inside(p.safe.between(slot.y, slot.bottom()));
    let (plate, bob) =
        (area.padded(-side / 7.0, side / 11.0), (p.time * 2.2 + f32::from(intent.who.0)).sin() * side / 22.0);
    p.faded(if intent.doomed { 0.45 } else { 1.0 }, |p| {
        p.fill(plate, side / 2.0, p.theme.ink.faded(0.55));
        for (glyph, place) in glyphs.iter().zip(places) {
            let at = place.at(0.0, 0.5) + (area.at(0.5, 0.0) - head) + point(0.0, bob);
            let colour = if changed {
                p.theme.gold
            } else if glyph.pierces {
                p.theme.loss
            } else {
                Colour::WHITE
            };
            p.picture(glyph.art, Rect::square(at + point(side / 2.0, 0.0), side));
            p.outlined(&glyph.number, at + point(side, 1.0), style.coloured(colour));
        }
    });
    if combat.planned(content, intent.who).is_some_and(|step| step.close) {
        p.icon("close", area.at(1.0, 0.05), side * 0.55);
    }
    if changed {
        p.edge(plate, side / 2.0, 2.0, p.theme.gold);
    }
    if intent.doomed {
        p.icon("skull", area.at(0.0, 0.2), side * 0.64);
    }
    let words: Vec<&str> = glyphs.iter().map(|glyph| glyph.words.as_str()).collect();
    p.label(format!("{}.intent", super::cast::id(combat, intent.who)), area, words.join("\n"));
    p.speak(|| {
        let step = sections(content, combat, intent).into_iter().next();
        step.map(|step| say!(content, "intents-intends", name = step.title, text = step.body)).unwrap_or_default()
    });
    p.explain(|area| Tip::beside(area, sections(content, combat, intent)));
}

fn sections(content: &Content, combat: &Combat, intent: &Intent) -> Vec<Section> {
    let Some(step) = combat.planned(content, intent.who) else { return Vec::new() };
    let mut text = content.move_text(&step.effects, Some(&intent.quotes));
    if step.effects.is_empty() {
        text.say(content.words("intents-will-do"));
    }
    if step.close {
        text.say(" ").append(&content.manner_text(step));
    }
    let (cards, keywords) = (Section::cards_named(content, &text), Section::keywords(content, &text));
    let mut section = Section::new(step.name.shown(), text);
    let modified = intent.harms.iter().filter(|harm| matches!(harm, Harm::Normal { sum, .. } if !sum.is_plain()));
    section.footer.extend(modified.map(|harm| preview::sum(content, harm)));
    section.footer.extend(intent.doomed.then(|| content.words("intents-will-die").to_owned()));
    [vec![section], cards, keywords].concat()
}
