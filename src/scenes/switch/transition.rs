//! What keeps a change of screen from startling or misleading: the fade, and the guard against double clicks.

use crate::content::theme::Colour;
use crate::ui::frame::{Brush, Frame, Item, Shape};
use crate::ui::geometry::Point;

const OUT_SECONDS: f32 = 0.14;
const IN_SECONDS: f32 = 0.24;
const DOUBLE_CLICK_SECONDS: f32 = 0.35;
const DOUBLE_CLICK_DISTANCE: f32 = 8.0;

/// Out through the old scene's last picture, and in through the new scene.
pub struct Fade {
    leaving: Vec<Item>,
    age: f32,
}

impl<A> From<&Frame<A>> for Fade {
    fn from(last: &Frame<A>) -> Self {
        Self { leaving: last.items.clone(), age: 0.0 }
    }
}

impl Fade {
    /// It stops for a frame at its darkest, and stays there until the new scene's pictures are `ready`.
    pub fn advance(self, seconds: f32, ready: bool) -> Option<Self> {
        let waits = seconds.is_finite() && (self.is_leaving() || (self.age == OUT_SECONDS && !ready));
        let age = if waits { (self.age + seconds).min(OUT_SECONDS) } else { self.age + seconds };
        Some(Self { age, ..self }).filter(|fade| fade.age < OUT_SECONDS + IN_SECONDS)
    }

    pub fn is_leaving(&self) -> bool {
        self.age < OUT_SECONDS
    }

    pub fn paint<A>(&self, frame: &mut Frame<A>, ink: Colour) {
        frame.veiled = self.age == OUT_SECONDS;
        if self.is_leaving() || frame.veiled {
            let shown = if frame.veiled { Vec::new() } else { self.leaving.clone() };
            frame.upcoming = std::mem::replace(&mut frame.items, shown);
        }
        let shade = ink.faded((self.age / OUT_SECONDS).min(1.0 - (self.age - OUT_SECONDS) / IN_SECONDS));
        let shape = Shape::Fill { rect: frame.stage.bounds().inset(-2.0), radius: 0.0, top: shade, bottom: shade };
        frame.items.push(Item { shape, brush: Brush::PLAIN });
    }
}

/// Swallows the second half of a double click, which would land on whatever the first half brought up.
#[derive(Default)]
pub struct DoubleClickGuard(Option<(Point, f32)>);

impl DoubleClickGuard {
    pub fn arm(&mut self, at: Option<Point>) {
        self.0 = at.map(|at| (at, DOUBLE_CLICK_SECONDS));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0 = self.0.map(|(at, left)| (at, left - seconds)).filter(|(_, left)| *left > 0.0);
    }

    pub fn catches(&mut self, press: Point) -> bool {
        self.0.take().is_some_and(|(at, _)| (press - at).length() <= DOUBLE_CLICK_DISTANCE)
    }
}
