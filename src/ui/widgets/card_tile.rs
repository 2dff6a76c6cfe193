//! A card in a box of any shape, for where a whole card would be too large or its words too small.

use std::rc::Rc;

use super::CardFace;
use crate::content::card::CardKind;
use crate::content::theme::Colour;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::painter::Painter;
use crate::ui::space::Space;
use crate::ui::text::Style;
use crate::ui::wrap::{Fit, height, wrap};

/// A card's picture is this many times as wide as it is high.
pub const ART_SHAPE: f32 = 140.0 / 86.0;
/// Its border, and the least of its picture that is worth showing.
const BORDER: f32 = 3.0;
const LEAST_ART: f32 = 16.0;
/// The share of its width that the picture of a card that lies across has, and what long rules leave it.
const LYING_ART: [f32; 2] = [0.36, 0.15];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    /// Its cost, its name and as much else as fits. Selecting it shows the rest.
    Token,
    /// All of its rules, and its picture in whatever room they leave.
    Rules,
    /// The same in larger type, with its kind.
    Large,
}

impl<A> Painter<'_, A> {
    pub fn card_tile(&mut self, face: &CardFace, area: Rect, showing: Showing, lit: bool) {
        let (theme, kind) = (self.theme, self.content.cards[face.card.id].kind);
        let colour = match kind {
            CardKind::Attack => theme.attack_card,
            CardKind::Skill => theme.skill_card,
            CardKind::Power => theme.power_card,
            CardKind::Junk => theme.junk_card,
        };
        if face.flared {
            let tongues = (area.w / 20.0) as usize;
            for tongue in 0..tongues {
                let height = 26.0 + 6.0 * (self.time * 9.0 + tongue as f32 * 2.4).sin();
                self.flame(area.at((tongue as f32 + 0.5) / tongues as f32, 0.0) + point(0.0, 10.0), height);
            }
        }
        self.fill(area.inset(-1.5), 9.0, theme.ink);
        self.shade(area, 8.0, colour.mix(Colour::WHITE, 0.1), colour.mix(theme.ink, 0.4));
        let inner = Space::new(area.inset(BORDER), 2.0);
        let art = if showing == Showing::Token { self.token(face, inner) } else { self.spread(face, inner, showing) };
        if showing == Showing::Large && art.h >= 2.0 * LEAST_ART {
            self.kind_tag(kind, art.at(0.0, 1.0) + point(2.0, -8.0));
        }
        if let Some(count) = face.count {
            let at = if art.h >= LEAST_ART { art } else { area }.at(1.0, 0.0) + point(-3.0, 9.0);
            self.outlined(&count.to_string(), at, self.small().bold().right().coloured(theme.gold));
        }
        match lit || face.flared {
            true => {
                self.edge(area.inset(-2.0), 10.0, 3.5, theme.gold.mix(theme.foe, if face.flared { 0.45 } else { 0.0 }))
            }
            false => self.edge(area, 8.0, 1.2, theme.gold.mix(colour, 0.45)),
        }
        let side = self.cost_side(showing);
        self.cost(face.card, face.cost, area.corner() + point(side, side) * 0.34, side);
    }

    fn cost_side(&self, showing: Showing) -> f32 {
        self.theme.icon.0 * if showing == Showing::Large { 1.36 } else { self.sized(0.86, 1.0) }
    }

    /// The picture, the name across it, and then the rules if there is room. Returns where the picture lies.
    fn token(&mut self, face: &CardFace, mut space: Space) -> Rect {
        let (style, width) = (self.least().centred(), space.width());
        let named = style.bold().coloured(self.name_colour(face));
        let is_low = space.rest.h < 3.4 * style.line_height();
        let lines = if is_low {
            1
        } else {
            wrap(&face.name.as_str().into(), named, width).len().min(2).min(face.name.split(' ').count())
        };
        let name_height = lines as f32 * style.line_height();
        let spare = space.rest.h - name_height - 2.0 * space.gap;
        let rules = height(&face.rules, style, width - 2.0) + 4.0;
        let has_rules = spare >= LEAST_ART + 2.0 * style.line_height() + 4.0;
        let art = space.top(if has_rules {
            (spare - rules).clamp(LEAST_ART, width / ART_SHAPE * 1.2)
        } else {
            spare + space.gap
        });
        self.cropped_art(face, art);
        self.clipped_name(&face.name, space.top(name_height).padded(-1.0, 0.0), named);
        if has_rules {
            self.fill(space.rest, 5.0, self.theme.ink.faded(0.85));
            self.excerpt(&face.rules, space.rest.padded(1.0, 0.0), style);
        }
        art
    }

    /// A name on two lines or one, ending early where a word is too long for them.
    pub fn clipped_name(&mut self, name: &str, area: Rect, style: Style) {
        let fit = Fit::of(&name.into(), style, area, self.theme.least_text.0);
        let mut lines = if fit.is_whole { fit.lines } else { wrap(&name.into(), fit.style, f32::MAX) };
        Rc::make_mut(&mut lines)
            .iter_mut()
            .filter(|line| line.width > area.w)
            .for_each(|line| line.trail_off(fit.style, area.w));
        self.lines(&lines, area.middle(area.w, lines.len() as f32 * fit.style.line_height()), fit.style);
    }

    /// The name over the rules, with the picture beside both or between them. Returns where the picture lies.
    fn spread(&mut self, face: &CardFace, mut space: Space, showing: Showing) -> Rect {
        let (name, rules) = self.tile_styles(showing);
        // A card with few words has them in larger type.
        let is_brief =
            showing == Showing::Large && height(&face.rules, name, space.width() * 0.6) < space.rest.h * 0.45;
        let rules = if is_brief { Style { size: name.size - 1.0, ..rules } } else { rules };
        let is_lying = space.rest.w > 1.7 * space.rest.h;
        let [usual, least] = LYING_ART;
        let share = if self.beside_art(face, space.width() * (1.0 - usual)) <= space.rest.h { usual } else { least };
        let mut art =
            if is_lying { space.left((space.rest.h * ART_SHAPE).min(space.width() * share)) } else { Rect::default() };
        let mut head = Space::new(space.top(name.line_height() + 4.0), 0.0);
        head.left(if is_lying { 0.0 } else { self.cost_side(showing) * 0.8 - BORDER });
        let name = name.coloured(self.name_colour(face));
        // A name that is too long for its band takes a second line from the picture.
        if name.fitted(&face.name, head.width()).width(&face.name) > head.width() {
            let more = 2.0 * self.least().line_height() - head.rest.h;
            (head.rest.h, space.rest) =
                (head.rest.h + more, space.rest.between(space.rest.y + more, space.rest.bottom()));
        }
        self.caption(&face.name, head.rest, name);
        let spare = space.rest.h - height(&face.rules, rules, space.width() - 4.0) - 6.0 - space.gap;
        if !is_lying && spare >= LEAST_ART {
            art = space.top(spare.min(space.width() / ART_SHAPE));
        }
        self.cropped_art(face, art);
        self.fill(space.rest, 5.0, self.theme.ink.faded(0.88));
        self.prose_within(&face.rules, space.rest.padded(2.0, 0.0), rules);
        art
    }

    fn tile_styles(&self, showing: Showing) -> (Style, Style) {
        let (name, rules) =
            if showing == Showing::Large { (self.large(), self.body()) } else { (self.small(), self.small()) };
        (name.bold().centred(), rules.centred())
    }

    /// What a large tile that lies across this width needs for its name and its rules.
    pub fn lying_card_height(&self, face: &CardFace, width: f32) -> f32 {
        self.beside_art(face, (width - 2.0 * BORDER) * (1.0 - LYING_ART[1])) + 2.0 * BORDER
    }

    fn beside_art(&self, face: &CardFace, width: f32) -> f32 {
        let (name, rules) = self.tile_styles(Showing::Large);
        name.line_height() + height(&face.rules, rules, width - 6.0) + 12.0
    }

    /// Fills `area` with the middle of the card's picture.
    fn cropped_art(&mut self, face: &CardFace, area: Rect) {
        self.cropped(self.content.picture_of(face.card.id), area, ART_SHAPE);
    }

    /// A large tile that explains itself, as at a reward.
    pub fn large_card(&mut self, id: &str, face: &CardFace, area: Rect, role: Role<A>) {
        let (content, lit) = (self.content, matches!(role, Role::Act(_)) && self.is_hot(id));
        self.dimmed(matches!(role, Role::Refuse(_)), |p| p.card_tile(face, area, Showing::Large, lit));
        self.widget(id, area, role).text(face.text());
        self.speak(|| face.spoken(content));
        self.explain(|area| face.tip(content, area));
    }
}
