//! The five places of the row: where they are, what is lit, and what lies on them.

use std::f32::consts::FRAC_PI_2;

use crate::content::Content;
use crate::content::board::Cell;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::prose::counted;
use crate::content::theme::Colour;
use crate::rules::combat::{Combat, Laid};
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::parts::{ambience, boards};
use crate::ui::frame::Role;
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::motion::approach;
use crate::ui::widgets::{Section, Tip};

/// Where the world's origin is on the stage: on the ground, in the middle.
pub const GROUND: Point = point(640.0, 450.0);
pub const PITCH: f32 = 164.0;
const HERO_X: f32 = 240.0;
const FIRST_X: f32 = 532.0;
const PLACES: usize = MOST_ENEMIES + 1;

/// Of a place, or of somewhere between two.
pub fn x_of(place: f32) -> f32 {
    if place < 1.0 { HERO_X + (FIRST_X - HERO_X) * place } else { FIRST_X + (place - 1.0) * PITCH }
}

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
}

impl Row {
    pub fn advance(&mut self, seconds: f32) {
        for (shadow, goal) in self.shadows.iter_mut().flatten().zip(self.goals) {
            *shadow += (goal - *shadow) * approach(seconds / 2.0);
        }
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
        night(p, shadows);
        for (cell, shadow) in cells().zip(shadows) {
            let (feet, role) = (point(x_of(cell.x.into()), GROUND.y - 4.0), role(cell));
            let (occupied, laid, is_open) =
                (combat.occupant(cell).is_some(), combat.ground_at(cell), matches!(role, Role::Act(_)));
            if cell.x > 0 {
                plate(p, cell, feet, shadow, occupied, is_open);
            }
            match then.and_then(|then| then.ground_at(cell)).filter(|&new| Some(new) != laid) {
                Some(new) => p.faded(0.6, |p| ground(p, new, feet, occupied)),
                None => laid.into_iter().for_each(|laid| ground(p, laid, feet, occupied)),
            }
            if !occupied || laid.is_some() {
                let lit = combat.light(content).covers(cell);
                let area = Rect::around(
                    feet - point(0.0, if is_open { 90.0 } else { 14.0 }),
                    PITCH - 6.0,
                    if is_open { 230.0 } else { 76.0 },
                );
                let text = laid.map_or("", |laid| &content.grounds[laid.ground].name);
                p.widget(id(cell.x), area, role).text(text).lit = Some(lit);
                p.explain(|area| {
                    Tip::above(area, sections(content, combat, cell).into_iter().filter(|_| !is_open).collect())
                });
            }
        }
    }
}

/// What there is to say of a place, and of the ground on it.
pub fn sections(content: &Content, combat: &Combat, cell: Cell) -> Vec<Section> {
    let about = match combat.light(content).covers(cell) {
        true => "It is lit.",
        false => "It is in the dark, so an enemy here is Emboldened.",
    };
    let place = Section::new(format!("Place {}", cell.x), content.mark_keywords(&about.into()));
    let place = Some(place).filter(|_| combat.occupant(cell).is_none());
    place.into_iter().chain(combat.ground_at(cell).map(|laid| boards::ground(content, laid))).collect()
}

/// The dark, as bands that deepen from one place to the next.
fn night(p: &mut Painter, shadows: [f32; PLACES]) {
    let (bounds, ink) = (p.bounds, p.theme.ink);
    let mut band = |left: f32, right: f32, from: f32, to: f32| {
        if from.max(to) > 0.01 {
            // A shade runs downwards, so it is turned on its side.
            p.placed(Placement { angle: -FRAC_PI_2, ..Placement::at(point(left, bounds.bottom())) }, |p| {
                p.shade(rect(0.0, 0.0, bounds.h, right - left), 0.0, ink.faded(0.66 * from), ink.faded(0.66 * to));
            });
        }
    };
    for place in 1..PLACES {
        let (x, shadow) = (x_of(place as f32), shadows[place]);
        band(x - PITCH + 22.0, x - 22.0, shadows[place - 1], shadow);
        band(x - 22.0, if place + 1 == PLACES { bounds.right() } else { x + 22.0 }, shadow, shadow);
    }
}

fn plate(p: &mut Painter, cell: Cell, feet: Point, shadow: f32, occupied: bool, is_open: bool) {
    let (theme, area) = (p.theme, Rect::around(feet, PITCH - 22.0, 30.0));
    p.glow(feet - point(0.0, 26.0), 128.0, theme.gold.faded(0.34 * (1.0 - shadow)));
    let pointed = is_open && p.attention.is_on(&id(cell.x));
    let colour = if pointed {
        theme.paper
    } else {
        theme.gold.mix(theme.raised_edge, shadow).faded(if is_open { 1.0 } else { 0.75 })
    };
    p.ornament("ring", area, colour);
    if !occupied {
        let style = p.small().bold().centred().coloured(theme.gold.mix(theme.grey, shadow));
        p.outlined(&cell.x.to_string(), feet + point(0.0, 28.0), style);
    }
    p.faded(shadow, |p| {
        p.icon("moon", feet + if occupied { point(PITCH / 2.0 - 20.0, -8.0) } else { point(0.0, -6.0) }, 22.0)
    });
}

fn ground(p: &mut Painter, laid: Laid, feet: Point, occupied: bool) {
    let def = &p.content.grounds[laid.ground];
    if def.light {
        ambience::flicker(p, feet - point(0.0, 30.0), 150.0);
    }
    let side = if occupied { 148.0 } else { 128.0 };
    p.picture(p.content.picture_of(laid.ground), Rect::square(feet - point(0.0, side * 0.27), side));
    if let Some(turns) = laid.turns {
        p.pill(
            &counted(turns, "turn"),
            feet + point(0.0, if occupied { 2.0 } else { 52.0 }),
            p.small().coloured(Colour::WHITE),
        );
    }
}
