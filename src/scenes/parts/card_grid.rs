//! A modal panel of cards in rows, for looking through or picking from.

use rustc_hash::FxHashMap;

use crate::content::card::Card;
use crate::rules::combat::{CardCopy, Combat, Serial};
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::stage::STAGE;
use crate::ui::widgets::{CARD, CardFace, Scroll};

const COLUMNS: usize = 6;
const PITCH: (f32, f32) = (CARD.w + 22.0, CARD.h + 22.0);
/// The heading and note above the cards, and the button below.
const MARGINS: (f32, f32) = (104.0, 78.0);

/// Each card as it stands in a fight, written when it first comes into view.
pub type LiveFaces = FxHashMap<(Serial, Card), CardFace>;

pub struct Shown {
    pub card: Card,
    /// What it shows while it is pointed at.
    pub under_pointer: Card,
    /// Of a card in a fight.
    pub serial: Option<Serial>,
    pub role: Role<Action>,
}

impl Shown {
    pub fn plain(card: Card, role: Role<Action>) -> Self {
        Self { card, under_pointer: card, serial: None, role }
    }

    pub fn in_fight(copy: CardCopy, role: Role<Action>) -> Self {
        Self { serial: Some(copy.serial), ..Self::plain(copy.card, role) }
    }
}

pub struct CardGrid<'a> {
    pub title: &'a str,
    pub note: &'a str,
    /// Each card's id is this, a dot and its index.
    pub prefix: &'a str,
    pub cards: Vec<Shown>,
    /// None where cards show their printed numbers.
    pub fight: Option<(&'a Combat, &'a mut LiveFaces)>,
}

impl CardGrid<'_> {
    /// Returns where the panel's button goes.
    pub fn describe(mut self, p: &mut Painter, scroll: &mut Scroll) -> Rect {
        p.cover(0.7);
        let columns = self.cards.len().clamp(3, COLUMNS);
        let height = self.cards.len().div_ceil(COLUMNS).max(1) as f32 * PITCH.1 + 8.0;
        let area =
            Rect::around(STAGE.centre(), columns as f32 * PITCH.0 + 60.0, height.min(570.0) + MARGINS.0 + MARGINS.1);
        p.titled_panel(area, self.title);
        let note = area.at(0.5, 0.0) + point(0.0, 86.0);
        p.text(self.note, note, p.body().centred().coloured(p.theme.grey));
        p.label("panel", Rect::around(note, area.w - 60.0, 24.0), format!("{}\n{}", self.title, self.note));

        let view = rect(area.x + 12.0, area.y + MARGINS.0, area.w - 24.0, area.h - MARGINS.0 - MARGINS.1);
        let in_row = self.cards.len().min(COLUMNS) as f32;
        scroll.show(p, view, height, |p, whole| {
            for (index, Shown { card, under_pointer, serial, role }) in self.cards.into_iter().enumerate() {
                let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
                let centre =
                    whole.at(0.5, 0.0) + point((column - (in_row - 1.0) / 2.0) * PITCH.0, (row + 0.5) * PITCH.1 + 6.0);
                let id = format!("{}.{index}", self.prefix);
                if p.thorough || view.inset(-PITCH.1 * 1.5).contains(centre) {
                    let mut face = match self.fight.as_mut().zip(serial) {
                        Some(((combat, faces), serial)) => {
                            let (content, copy) = (p.content, CardCopy { serial, card });
                            let write =
                                || super::hand::face_in_fight(content, combat, copy, &combat.quote_card(content, copy));
                            faces.entry((serial, card)).or_insert_with(write).clone()
                        }
                        None => CardFace::new(p.content, card, None),
                    };
                    if under_pointer != card && p.is_hot(&id) {
                        face = CardFace::new(p.content, under_pointer, None).changed_from(&face);
                    }
                    p.card(&id, &face, centre, 1.0, role);
                }
            }
        });
        Rect::around(area.at(0.5, 1.0) - point(0.0, 42.0), 200.0, 48.0)
    }
}
