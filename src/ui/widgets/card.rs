//! A card's face, wherever it is shown.

use super::tip::{Section, Tip};
use crate::content::Content;
use crate::content::card::{Card, CardKind, Cost, Rarity};
use crate::content::prose::{Prose, Tone};
use crate::content::text::Quote;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::ui::frame::Role;
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::painter::Painter;
use crate::ui::text::Style;
use crate::ui::wrap::height;

/// A card's outline around its own centre. The frames in `art/ui` are drawn to these measurements.
pub const CARD: Rect = rect(-80.0, -114.0, 160.0, 228.0);
const ART: Rect = rect(-70.0, -78.0, 140.0, 86.0);
const COST: Point = point(9.0, 11.0);
const COST_SIDE: f32 = 38.0;
const NAME: Rect = rect(-52.0, -108.0, NAME_WIDTH, 28.0);
pub const NAME_WIDTH: f32 = 126.0;
/// The height of the tab that holds an overlapped card's name.
const TAB: f32 = 66.0;
pub const RULES: Rect = rect(-68.0, 13.0, 136.0, 90.0);
/// The least of a card that has to show for its name to stay on one line, and for its rules to be rewrapped.
const NARROWEST_NAME: f32 = 125.0;
const NARROWEST_RULES: f32 = 110.0;

#[derive(Clone, Debug, PartialEq)]
pub struct CardFace {
    pub card: Card,
    pub name: String,
    pub rules: Prose,
    pub cost: Cost,
    /// What this copy has counted, for the badge on its picture.
    pub count: Option<i32>,
    /// What has become of this copy in a fight, a line each.
    pub notes: Vec<String>,
    /// Its numbers are those of both passes of a Flare.
    pub flared: bool,
}

impl CardFace {
    /// `live` holds the card's numbers in a fight.
    pub fn new(content: &Content, card: Card, live: Option<&[Quote]>) -> Self {
        let (name, rules) = (content.card_name(card), content.card_text(card, live));
        let count = (card.tally != 0).then_some(card.tally.into());
        Self { card, name, rules, cost: content.face(card).cost, count, notes: Vec::new(), flared: false }
    }

    /// With the words that differ from those of `before` marked as gains.
    pub fn changed_from(self, before: &Self) -> Self {
        let (old, mut rules) = (before.rules.to_string(), self.rules.unsaid());
        let is_gap = |letter: char| !letter.is_alphanumeric();
        let mut unmatched: Vec<&str> = old.split(is_gap).filter(|word| !word.is_empty()).collect();
        for (text, tone) in &self.rules.0 {
            for piece in text.split_inclusive(is_gap) {
                let (word, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
                // Looking only a little ahead keeps a changed number from matching a later one.
                let kept = unmatched.iter().take(2).position(|&known| known == word);
                unmatched.drain(..kept.map_or(0, |at| at + 1));
                rules.mark(word, if kept.is_some() { *tone } else { Tone::Gain }).mark(gap, *tone);
            }
        }
        Self { rules, ..self }
    }

    pub fn text(&self) -> String {
        format!("{}\n{}", self.name, self.rules)
    }

    /// With its cost and its kind, which the eye takes from the frame.
    pub fn spoken(&self, content: &Content) -> String {
        let kind = say!(content, "card-kind", kind = content.cards[self.card.id].kind.word());
        format!("{}, {}\n{}", self.name, cost_note(content, &kind, self.cost), self.rules)
    }

    /// The keyword panel, beside the card at `area`.
    pub fn tip(&self, content: &Content, area: Rect) -> Tip {
        let notes = Vec::from_iter(
            (!self.notes.is_empty()).then(|| Section::new(content.words("card-copy"), self.notes.join("\n"))),
        );
        let (keywords, cards) = (Section::keywords(content, &self.rules), Section::cards_named(content, &self.rules));
        Tip::beside(area, [notes, keywords, cards].concat())
    }
}

/// Such as "Attack, 1 energy".
pub(super) fn cost_note(content: &Content, kind: &str, cost: Cost) -> String {
    match cost {
        Cost::Energy(energy) => say!(content, "card-energy", kind = kind, energy = energy),
        Cost::X => say!(content, "card-all-energy", kind = kind),
        Cost::Unplayable => kind.to_owned(),
    }
}

impl<A> Painter<'_, A> {
    pub fn card_face(&mut self, face: &CardFace, placement: Placement, lit: bool) {
        self.card_side(face, placement, lit, CARD.w);
    }

    /// A card of which only the left `exposed` pixels show. Its words move into them, as far as they can.
    pub fn overlapped_card(&mut self, face: &CardFace, placement: Placement, exposed: f32) {
        self.card_side(face, placement, false, if exposed < NARROWEST_RULES { CARD.w } else { exposed.min(CARD.w) });
        if exposed < NARROWEST_NAME {
            self.card_tab(face, placement, exposed);
        }
    }

    fn card_side(&mut self, face: &CardFace, placement: Placement, lit: bool, exposed: f32) {
        let hidden = CARD.w - exposed;
        let (content, theme) = (self.content, self.theme);
        let (def, (small, body)) = (&content.cards[face.card.id], self.card_styles());
        self.placed(placement, |p| {
            match lit {
                _ if face.flared => p.blazing_edge(),
                true => p.edge(CARD.inset(-5.0), 16.0, 7.0, theme.gold.faded(0.9)),
                false => p.edge(CARD.inset(-3.0).moved(point(1.0, 2.0)), 14.0, 7.0, theme.ink.faded(0.45)),
            }
            p.fill(ART.inset(-1.0), 0.0, theme.panel);
            p.picture(content.picture_of(face.card.id), ART);
            p.ornament(&format!("card_{}", def.kind.word()), CARD, Colour::WHITE);
            p.kind_tag(def.kind, ART.at(0.0, 1.0) + point(2.0, -4.0));
            let gem = match def.rarity {
                Rarity::Common => "gem_common",
                Rarity::Uncommon => "gem_uncommon",
                Rarity::Rare => "gem_rare",
                Rarity::Starter | Rarity::Special => "",
            };
            p.ornament(gem, Rect::square(ART.at(0.5, 1.0), 16.0), Colour::WHITE);
            if let Some(count) = face.count {
                let (count, style) = (count.to_string(), small.bold().centred().coloured(theme.gold));
                let width = (style.width(&count) + 12.0).max(24.0);
                let badge = rect(ART.right() - hidden - width - 3.0, ART.y + 3.0, width, 24.0);
                p.fill(badge, 12.0, theme.ink.faded(0.92));
                p.edge(badge, 12.0, 1.5, theme.gold);
                p.text(&count, badge.centre(), style);
            }
            if exposed >= NARROWEST_NAME {
                let name = body.bold().centred().coloured(p.name_colour(face));
                // A long name moves over, clear of the cost.
                let room = NAME_WIDTH - hidden;
                let width = name.width(&face.name).ceil().min(room);
                p.caption(&face.name, rect((-(hidden + width) / 2.0).max(NAME.x), NAME.y, width, NAME.h), name);
            }
            let mut rules = Rect { w: RULES.w.min(exposed - 14.0), ..RULES };
            // What is squeezed by the next card climbs over the picture before it shrinks any further.
            let needed = height(&face.rules, Style { size: small.size - 2.0, ..small }, rules.w);
            if rules.w < RULES.w && needed > rules.h {
                rules = rules.between((rules.bottom() - needed).max(ART.y + TAB - 36.0), rules.bottom());
                p.fill(Rect { w: ART.w, ..rules.padded(2.0, -2.0).moved(point(-4.0, 0.0)) }, 2.0, theme.panel);
            }
            p.prose_within(&face.rules, rules, small.centred());
            p.cost(face.card, face.cost, CARD.corner() + COST, COST_SIDE);
        });
    }

    /// A whole card is the same in every layout, so its small and body text are those of the wide one.
    fn card_styles(&self) -> (Style, Style) {
        let theme = self.sized(self.theme, &self.content.theme);
        (Style::new(theme.small_text, theme.paper), Style::new(theme.body_text, theme.paper))
    }

    pub(super) fn name_colour(&self, face: &CardFace) -> Colour {
        if face.card.is_upgraded() { self.theme.gain } else { self.theme.paper }
    }

    fn blazing_edge(&mut self) {
        for tongue in 0..7 {
            let height = 46.0 + 12.0 * (self.time * 9.0 + tongue as f32 * 2.4).sin();
            let foot = CARD.at(0.08 + 0.14 * tongue as f32, 0.0) + point(0.0, 14.0);
            self.flame(foot, height);
        }
        self.edge(CARD.inset(-5.0), 16.0, 7.0, self.theme.gold.mix(self.theme.foe, 0.45));
    }

    /// A tongue of fire that stands on `foot`. All share one rasterised picture.
    pub fn flame(&mut self, foot: Point, height: f32) {
        let outer = self.placement();
        let placement =
            Placement { scale: height / 64.0 * outer.scale, angle: outer.angle, ..Placement::at(outer.apply(foot)) };
        self.placed(placement, |p| p.ornament("fire", rect(-32.0, -64.0, 64.0, 64.0), Colour::WHITE));
    }

    /// The name again, wrapped to fit.
    fn card_tab(&mut self, face: &CardFace, placement: Placement, exposed: f32) {
        let tab = rect(CARD.x + 4.0, CARD.y + 6.0, exposed - 3.0, TAB);
        let words = rect(tab.x + 2.0, tab.y + 24.0, tab.w - 7.0, 40.0);
        self.placed(placement, |p| {
            p.fill(Rect { w: CARD.w - 8.0, ..tab }, 8.0, p.theme.ink);
            let style = p.card_styles().0.bold().centred().coloured(p.name_colour(face));
            match exposed < NARROWEST_RULES {
                true => p.clipped_name(&face.name, words, style),
                false => p.prose_within(&face.name.as_str().into(), words, style),
            }
            p.cost(face.card, face.cost, CARD.corner() + COST, COST_SIDE);
        });
    }

    /// The card's kind in a word, on a tab that starts at `at`. Some effects count attacks or skills.
    pub fn kind_tag(&mut self, kind: CardKind, at: Point) {
        let (word, style) =
            (say!(self, "card-kind", kind = kind.word()), Style { size: self.least().size + 1.0, ..self.least() });
        let tab = rect(at.x, at.y - 10.0, style.width(&word) + 12.0, 16.0);
        self.fill(tab, 6.0, self.theme.ink.faded(0.9));
        self.text(&word, tab.centre(), style.centred());
    }

    /// `cost` is what the card costs now. It is tinted where that is not what its plain face says.
    pub fn cost(&mut self, card: Card, cost: Cost, centre: Point, side: f32) {
        let text = match cost {
            Cost::Energy(energy) => energy.to_string(),
            Cost::X => "X".to_owned(),
            Cost::Unplayable => return,
        };
        self.ornament("cost", Rect::square(centre, side), Colour::WHITE);
        match (self.content.face(card).cost, cost) {
            (Cost::Energy(printed), Cost::Energy(now)) if now > printed => {
                self.disc(centre, side * 0.37, self.theme.loss)
            }
            (printed, now) if now != printed || self.content.is_repriced(card) => {
                self.disc(centre, side * 0.37, self.theme.gain)
            }
            _ => {}
        }
        self.text(
            &text,
            centre,
            Style { size: (side * 0.58).round().max(self.least().size), ..self.large() }
                .bold()
                .centred()
                .coloured(self.theme.ink),
        );
    }

    /// A card at rest that explains itself, as in a pile, a picker or a reward.
    pub fn card(&mut self, id: &str, face: &CardFace, centre: Point, scale: f32, role: Role<A>) -> Rect {
        let content = self.content;
        let area = Rect::around(centre, CARD.w * scale, CARD.h * scale);
        let lit = matches!(role, Role::Act(_)) && self.is_hot(id);
        self.dimmed(matches!(role, Role::Refuse(_)), |p| p.card_face(face, Placement::scaled(centre, scale), lit));
        self.widget(id, area, role).text(face.text());
        self.speak(|| face.spoken(content));
        self.explain(|area| face.tip(content, area));
        area
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::id::{CardId, Id};
    use crate::content::testing::bench;

    #[test]
    fn an_upgrade_marks_only_the_words_that_it_changes() {
        let any = CardFace::new(&bench(""), Card::plain(CardId::at(0)), None);
        let face = |rules: &str| CardFace { rules: rules.into(), ..any.clone() };
        let before = face("Deal 3 damage. Apply 2 Poison for 3 turns.");
        for (after, marked) in [
            ("Deal 5 damage. Apply 3 Poison for 3 turns.", "5|3"),
            ("Retain. Deal 3 damage. Apply 2 Poison for 3 turns. Draw 1 card.", "Retain|Draw|1|card"),
        ] {
            let rules = face(after).changed_from(&before).rules;
            let gains: Vec<&str> =
                rules.0.iter().filter(|(_, tone)| *tone == Tone::Gain).map(|(text, _)| &**text).collect();
            assert_eq!((rules.to_string().as_str(), gains.join("|").as_str()), (after, marked));
        }
    }
}
