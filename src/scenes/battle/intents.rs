//! The pictures and numbers over an enemy's head, and their tooltip.

use crate::content::Content;
use crate::content::art::{ArtId, Shelf};
use crate::content::theme::Colour;
use crate::rules::combat::Combat;
use crate::rules::forecast::{Bounds, Intent, Sign};
use crate::rules::journal::Harm;
use crate::scenes::Painter;
use crate::scenes::parts::{preview, top_bar};
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::text::Style;
use crate::ui::widgets::{Section, Tip};

const ICON: f32 = 44.0;

struct Glyph {
    art: Option<ArtId>,
    number: String,
    /// The picture and number in words, for those who cannot see them.
    words: String,
}

fn glyph(content: &Content, sign: Option<Sign>) -> Glyph {
    let icon = |name| content.art.find(Shelf::Icons, name);
    let silent = |art, words: &str| Glyph { art, number: String::new(), words: words.to_owned() };
    let status =
        |status, fallback| silent(content.status_icon(status).or(icon(fallback)), &content.statuses[status].title);
    match sign {
        Some(Sign::Attack { damage, hits }) => {
            let number = if hits == Bounds::exactly(1) { damage.to_string() } else { format!("{damage} × {hits}") };
            Glyph { art: icon("intent_attack"), words: number.clone(), number }
        }
        Some(Sign::Defend(amount) | Sign::Armour(amount)) => {
            let art = icon(if matches!(sign, Some(Sign::Armour(_))) { "armour" } else { "intent_defend" });
            Glyph { art, number: amount.to_string(), words: format!("Defend {amount}") }
        }
        Some(Sign::Buff(id)) => status(id, "intent_buff"),
        Some(Sign::Debuff(id)) => status(id, "intent_debuff"),
        Some(Sign::Heal) => silent(icon("intent_heal"), "Heal"),
        Some(Sign::Hinder) => silent(icon("intent_debuff"), "Hinder"),
        Some(Sign::Prepare) => silent(icon("intent_buff"), "Prepare"),
        Some(Sign::Junk) => silent(icon("intent_junk"), "Add cards"),
        Some(Sign::Summon) => silent(icon("intent_summon"), "Summon"),
        Some(Sign::Steal) => silent(icon("intent_steal"), "Steal"),
        Some(Sign::Flee) => silent(icon("intent_flee"), "Flee"),
        Some(Sign::Push(cells)) => {
            Glyph { art: icon("push"), number: cells.to_string(), words: format!("Push {cells}") }
        }
        Some(Sign::Pull(cells)) => {
            Glyph { art: icon("pull"), number: cells.to_string(), words: format!("Pull {cells}") }
        }
        Some(Sign::Step) => silent(icon("step"), "Step"),
        Some(Sign::Ground(ground)) => silent(content.picture_of(ground), &content.grounds[ground].name),
        Some(Sign::Douse) => silent(icon("douse"), "Douse"),
        Some(Sign::Flame) => silent(icon("spend"), "Flame"),
        None => silent(icon("intent_idle"), "Nothing"),
    }
}

/// `changed` marks one that the aimed play would alter.
pub fn describe(p: &mut Painter, combat: &Combat, intent: &Intent, head: Point, changed: bool) {
    let content = p.content;
    let signs = intent.signs.iter().copied().map(Some).chain(intent.signs.is_empty().then_some(None));
    let glyphs: Vec<Glyph> = signs.map(|sign| glyph(content, sign)).collect();
    // Neighbours are a place apart, so many pictures are drawn smaller.
    let (side, size) = [(ICON, 1.2), (36.0, 1.05), (30.0, 0.9)][glyphs.len().min(3) - 1];
    let style = Style { size: p.large().size * size, ..p.large() }.bold().coloured(if changed {
        p.theme.gold
    } else {
        Colour::WHITE
    });
    let width = |glyph: &Glyph| side + if glyph.number.is_empty() { 0.0 } else { style.width(&glyph.number) + 5.0 };
    let centre = point(head.x, (head.y.round() - ICON / 2.0 - 4.0).max(top_bar::HEIGHT + ICON / 2.0 + 8.0));
    let area = Rect::around(centre, glyphs.iter().map(width).sum(), ICON).kept_inside(p.bounds);

    let mut at = area.at(0.0, 0.5) + point(0.0, (p.time * 2.2 + f32::from(intent.who.0)).sin() * 2.0);
    p.faded(if intent.doomed { 0.45 } else { 1.0 }, |p| {
        p.fill(Rect::around(area.centre(), area.w + 14.0, ICON - 8.0), ICON / 2.0, p.theme.ink.faded(0.55));
        for glyph in &glyphs {
            p.picture(glyph.art, Rect::square(at + point(side / 2.0, 0.0), side));
            p.outlined(&glyph.number, at + point(side, 2.0), style);
            at.x += width(glyph);
        }
    });
    if combat.planned(content, intent.who).is_some_and(|step| step.close) {
        p.icon("close", area.at(1.0, 0.0) + point(4.0, 2.0), 24.0);
    }
    if changed {
        p.edge(Rect::around(area.centre(), area.w + 14.0, ICON - 8.0), ICON / 2.0, 2.0, p.theme.gold);
    }
    if intent.doomed {
        p.icon("skull", area.at(0.0, 0.2), 28.0);
    }
    let words: Vec<&str> = glyphs.iter().map(|glyph| glyph.words.as_str()).collect();
    p.label(format!("{}.intent", super::cast::id(combat, intent.who)), area, words.join("\n"));
    p.explain(|area| Tip::beside(area, sections(content, combat, intent)));
}

fn sections(content: &Content, combat: &Combat, intent: &Intent) -> Vec<Section> {
    let Some(step) = combat.planned(content, intent.who) else { return Vec::new() };
    let mut text = content.move_text(&step.effects, Some(&intent.quotes));
    if step.effects.is_empty() {
        text.say("It will do nothing this turn.");
    }
    if step.close {
        text.say(" ").append(&content.manner_text(step));
    }
    let (cards, keywords) = (Section::cards_named(content, &text), Section::keywords(content, &text));
    let mut section = Section::new(&step.name, text);
    let modified = intent.harms.iter().filter(|harm| matches!(harm, Harm::Normal { sum, .. } if !sum.is_plain()));
    section.footer.extend(modified.map(|harm| preview::sum(content, harm)));
    section.footer.extend(intent.doomed.then(|| "It will die before it can act.".to_owned()));
    [vec![section], cards, keywords].concat()
}
