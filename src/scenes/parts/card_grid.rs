//! Cards in rows, for looking through or picking from.

use rustc_hash::FxHashMap;

use crate::content::card::Card;
use crate::rules::combat::{CardCopy, Combat, Serial};
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::ui::frame::Role;
use crate::ui::geometry::Rect;
use crate::ui::input::Device;
use crate::ui::space::Space;
use crate::ui::widgets::{CARD, CardFace, Sheet};

const MOST_COLUMNS: usize = 6;
/// Between cards, where the cost of one reaches out towards the next.
const APART: f32 = 20.0;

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
    /// Each card's id is this, a dot and its index.
    pub prefix: &'a str,
    pub cards: Vec<Shown>,
    /// None where cards show their printed numbers.
    pub fight: Option<(&'a Combat, &'a mut LiveFaces)>,
}

/// Cuts a place for each of `count` whole cards from a flow, in rows that hold a multiple of `group` where they can.
pub fn places(p: &Painter, flow: &mut Space, count: usize, group: usize) -> Vec<Rect> {
    let mut rows = Space::flow(flow.rest, 0.0);
    let fitting = rows.columns_of(CARD.w + p.sized(APART / 2.0, 0.0)).min(MOST_COLUMNS);
    let columns = (fitting - fitting % group).max(1);
    rows.rest = rows.rest.narrowed(columns as f32 * (CARD.w + APART));
    let places = rows.tiles(count, columns, |_, _| CARD.h + APART * p.sized(1.0, 0.7));
    flow.top(rows.used());
    places.into_iter().map(|place| place.placed((CARD.w, CARD.h), 0.7, 0.8)).collect()
}

impl CardGrid<'_> {
    pub fn sheet<'a>(&self, title: &'a str, note: &'a str) -> Sheet<'a, Action> {
        let width = self.cards.len().clamp(3, MOST_COLUMNS) as f32 * (CARD.w + APART) + 3.0 * APART;
        Sheet::new(title, width).note(note).full_if(self.cards.len() > 2 * MOST_COLUMNS)
    }

    pub fn describe(&mut self, p: &mut Painter, flow: &mut Space) {
        let places = places(p, flow, self.cards.len(), 1);
        for (index, (&Shown { card, under_pointer, serial, ref role }, place)) in
            self.cards.iter().zip(places).enumerate()
        {
            let id = format!("{}.{index}", self.prefix);
            if !p.wants(place) {
                continue;
            }
            let mut face = match self.fight.as_mut().zip(serial) {
                Some(((combat, faces), serial)) => {
                    let (content, copy) = (p.content, CardCopy { serial, card });
                    let write = || super::hand::face_in_fight(content, combat, copy, &combat.quote_card(content, copy));
                    faces.entry((serial, card)).or_insert_with(write).clone()
                }
                None => CardFace::new(p.content, card, None),
            };
            // A finger cannot point without choosing, so it is shown every card as it would become.
            if under_pointer != card && (p.is_hot(&id) || p.attention.device == Device::Touch) {
                face = CardFace::new(p.content, under_pointer, None).changed_from(&face);
            }
            p.card(&id, &face, place.centre(), 1.0, role.clone());
        }
    }
}
