//! The five places of the row: where they are, what is lit, and what lies on them.

use std::f32::consts::FRAC_PI_2;

use super::layout::Ground;
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::{Combat, Laid};
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::parts::{ambience, boards};
use crate::ui::frame::Role;
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::motion::approach;
use crate::ui::widgets::{Section, Tip};

const PLACES: usize = MOST_ENEMIES + 1;

pub fn id(place: i16) -> String {
    format!("place.{place}")
}

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..PLACES as i16).map(|x| Cell { x, y: 0 })
}

/// How dark each place is drawn, from 0 to 1. None until the first frame.
#[derive(Default)]
pub struct Row {
    shadows: Option<[f32; PLACES]>,
    goals: [f32; PLACES],
    pub ground: Ground,
    /// The share of the row that each enemy's place has, as it is drawn and as it will be.
    shares: Option<[f32; MOST_ENEMIES]>,
    goal_shares: [f32; MOST_ENEMIES],
}

impl Row {
    pub fn advance(&mut self, seconds: f32) {
        let shares = self.shares.iter_mut().flatten().zip(self.goal_shares);
        for (shown, goal) in self.shadows.iter_mut().flatten().zip(self.goals).chain(shares) {
            *shown += (goal - *shown) * approach(seconds / 2.0);
        }
    }

    /// The wide layout's places are equal. On a phone, the empty ones give up all that they can to the others.
    pub fn arrange(&mut self, p: &Painter, ground: Ground, combat: &Combat) {
        let is_taken = |index: usize| combat.occupant(Cell { x: index as i16 + 1, y: 0 }).is_some();
        let (taken, equal) =
            ((0..MOST_ENEMIES).filter(|&index| is_taken(index)).count() as f32, 1.0 / MOST_ENEMIES as f32);
        let least = ((p.theme.target.0 + 2.0) / ground.places.w).min(equal);
        let most = ((1.0 - least * (MOST_ENEMIES as f32 - taken)) / taken)
            .min((ground.places.h * 1.2 / ground.places.w).max(equal));
        let empty = (1.0 - most * taken) / (MOST_ENEMIES as f32 - taken).max(1.0);
        if taken > 0.0 || self.shares.is_none() {
            self.goal_shares = std::array::from_fn(|index| p.sized(equal, if is_taken(index) { most } else { empty }));
        }
        if std::mem::replace(&mut self.ground, ground).places != ground.places {
            self.shares = Some(self.goal_shares);
        }
    }

    fn slot_among(&self, shares: [f32; MOST_ENEMIES], place: i16) -> Rect {
        let (places, index) = (self.ground.places, (place.max(1) as usize - 1).min(MOST_ENEMIES - 1));
        let own = Rect {
            x: places.x + shares[..index].iter().sum::<f32>() * places.w,
            w: shares[index] * places.w,
            ..places
        };
        if place < 1 { self.ground.hero } else { own }
    }

    /// The room that a place has, down to the feet of whoever stands on it.
    pub fn slot(&self, place: i16) -> Rect {
        self.slot_among(self.shares.unwrap_or(self.goal_shares), place)
    }

    /// The same once the row has come to rest.
    pub fn settled(&self, place: i16) -> Rect {
        self.slot_among(self.goal_shares, place)
    }

    /// On a place, or somewhere between two.
    pub fn feet(&self, place: f32) -> Point {
        self.slot(place as i16).at(0.5, 1.0).towards(self.slot(place as i16 + 1).at(0.5, 1.0), place.fract())
    }

    pub fn shadow(&self, place: i16) -> f32 {
        self.shadows.and_then(|shadows| shadows.get(place as usize).copied()).unwrap_or(0.0)
    }

    /// `then` is the fight as the aimed play would leave it.
    pub fn describe(
        &mut self,
        p: &mut Painter,
        combat: &Combat,
        then: Option<&Combat>,
        role: impl Fn(Cell) -> Role<Action>,
    ) {
        let (content, light) = (p.content, then.unwrap_or(combat).light(p.content));
        self.goals = std::array::from_fn(|x| f32::from(!light.covers(Cell { x: x as i16, y: 0 })));
        let shadows = *self.shadows.get_or_insert(self.goals);
        self.night(p, shadows);
        for (cell, shadow) in cells().zip(shadows) {
            let (slot, size, role) = (self.slot(cell.x), self.ground.size, role(cell));
            let base = Rect::around(slot.at(0.5, 1.0) - point(0.0, 4.0 * size), slot.w, 30.0 * size.sqrt());
            let (occupied, laid, is_open) =
                (combat.occupant(cell).is_some(), combat.ground_at(cell), matches!(role, Role::Act(_)));
            if cell.x > 0 {
                plate(p, cell, base, shadow, occupied, is_open);
            }
            match then.and_then(|then| then.ground_at(cell)).filter(|&new| Some(new) != laid) {
                Some(new) => p.faded(0.6, |p| ground(p, new, base, occupied)),
                None => laid.into_iter().for_each(|laid| ground(p, laid, base, occupied)),
            }
            if !occupied || laid.is_some() {
                let lit = combat.light(content).covers(cell);
                let area = base
                    .between(base.y - if is_open { slot.h * 0.55 } else { base.h * 1.2 }, base.bottom() + base.h * 0.3);
                let text = laid.map_or("", |laid| &content.grounds[laid.ground].name);
                p.widget(id(cell.x), area, role).text(text).lit = Some(lit);
                p.speak(|| spoken_place(content, cell, lit) + if text.is_empty() { "" } else { ", " } + text);
                p.explain(|area| {
                    Tip::above(area, sections(content, combat, cell).into_iter().filter(|_| !is_open).collect())
                });
            }
        }
    }
}

pub fn spoken_place(content: &Content, cell: Cell, lit: bool) -> String {
    let place = cell.x;
    if lit { say!(content, "row-place-lit", place = place) } else { say!(content, "row-place-dark", place = place) }
}

/// What there is to say of a place, and of the ground on it.
pub fn sections(content: &Content, combat: &Combat, cell: Cell) -> Vec<Section> {
    let about = match combat.light(content).covers(cell) {
        true => content.words("row-lit"),
        false => content.words("row-dark-enemy"),
    };
    let place = Section::new(say!(content, "row-place", place = cell.x), content.mark_keywords(&about.into()));
    let place = Some(place).filter(|_| combat.occupant(cell).is_none());
    place.into_iter().chain(combat.ground_at(cell).map(|laid| boards::ground(content, laid))).collect()
}

impl Row {
    /// The dark, as bands that deepen from one place to the next.
    fn night(&self, p: &mut Painter, shadows: [f32; PLACES]) {
        let (bounds, ink) = (p.bounds, p.theme.ink);
        let mut band = |left: f32, right: f32, from: f32, to: f32| {
            if from.max(to) > 0.01 {
                // A shade runs downwards, so it is turned on its side.
                p.placed(Placement { angle: -FRAC_PI_2, ..Placement::at(point(left, bounds.bottom())) }, |p| {
                    p.shade(rect(0.0, 0.0, bounds.h, right - left), 0.0, ink.faded(0.66 * from), ink.faded(0.66 * to));
                });
            }
        };
        let mut from = self.slot(1).at(-0.36, 0.0).x;
        for place in 1..PLACES {
            let (slot, shadow) = (self.slot(place as i16), shadows[place]);
            let (full, to) =
                (slot.at(0.36, 0.0).x, if place + 1 == PLACES { bounds.right() } else { slot.at(0.64, 0.0).x });
            band(from, full, shadows[place - 1], shadow);
            band(full, to, shadow, shadow);
            from = to;
        }
    }
}

fn plate(p: &mut Painter, cell: Cell, base: Rect, shadow: f32, occupied: bool, is_open: bool) {
    let theme = p.theme;
    p.glow(base.at(0.5, -0.35), base.w * 0.78, theme.gold.faded(0.34 * (1.0 - shadow)));
    let pointed = is_open && p.attention.is_on(&id(cell.x));
    let colour = if pointed {
        theme.paper
    } else {
        theme.gold.mix(theme.raised_edge, shadow).faded(if is_open { 1.0 } else { 0.75 })
    };
    // The ring is rasterised for a few widths, and stretched between them while a phone's row shifts.
    let ring = Rect::around(Point::default(), (base.w / 32.0).round().max(1.0) * 28.0, base.h);
    let placement = Placement { scale: base.w * 0.875 / ring.w, ..Placement::at(base.centre()) };
    p.placed(placement, |p| p.ornament("ring", ring, colour));
    if !occupied {
        let style = p.small().bold().centred().coloured(theme.gold.mix(theme.grey, shadow));
        p.outlined(&cell.x.to_string(), base.at(0.5, 1.4), style);
    }
    p.faded(shadow, |p| p.icon("moon", if occupied { base.at(0.88, 0.25) } else { base.at(0.5, 0.3) }, base.h * 0.74));
}

fn ground(p: &mut Painter, laid: Laid, base: Rect, occupied: bool) {
    let (content, feet) = (p.content, base.centre());
    let side = (base.w * if occupied { 0.9 } else { 0.78 } / 16.0).round().clamp(2.0, 9.0) * 16.0;
    if content.grounds[laid.ground].light {
        ambience::flicker(p, feet - point(0.0, base.h), side);
    }
    p.picture(content.picture_of(laid.ground), Rect::square(feet - point(0.0, side * 0.27), side));
    if let Some(turns) = laid.turns {
        let text = p.sized(say!(content, "count-turns", count = turns), turns.to_string());
        p.pill(&text, base.at(0.5, if occupied { 0.3 } else { 2.3 }), p.small().coloured(Colour::WHITE));
    }
}
