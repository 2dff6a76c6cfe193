//! A modal panel of cards in rows, for looking through or picking from.

use std::collections::BTreeMap;

use crate::content::card::Card;
use crate::content::text::Quote;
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

pub type LiveNumbers = BTreeMap<Card, Vec<Quote>>;

pub struct Shown {
    pub card: Card,
    /// What it shows while it is pointed at.
    pub under_pointer: Card,
    pub role: Role<Action>,
}

pub struct CardGrid<'a> {
    pub title: &'a str,
    pub note: &'a str,
    /// Each card's id is this, a dot and its index.
    pub prefix: &'a str,
    pub cards: Vec<Shown>,
    /// Empty where cards show their printed numbers.
    pub live: &'a LiveNumbers,
}

impl CardGrid<'_> {
    /// Returns where the panel's button goes.
    pub fn describe(self, p: &mut Painter, scroll: &mut Scroll) -> Rect {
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
            for (index, Shown { card, under_pointer, role }) in self.cards.into_iter().enumerate() {
                let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
                let centre =
                    whole.at(0.5, 0.0) + point((column - (in_row - 1.0) / 2.0) * PITCH.0, (row + 0.5) * PITCH.1 + 6.0);
                let id = format!("{}.{index}", self.prefix);
                if p.thorough || view.inset(-PITCH.1 * 1.5).contains(centre) {
                    let mut face = CardFace::new(p.content, card, self.live.get(&card).map(Vec::as_slice));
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
