//! What keeps a change of screen from startling or misleading: the fade, and the guard against double clicks.

use crate::content::theme::Colour;
use crate::ui::frame::{Brush, Frame, Item, Shape};
use crate::ui::geometry::Point;

const OUT_SECONDS: f32 = 0.14;
const IN_SECONDS: f32 = 0.24;
const DOUBLE_CLICK_SECONDS: f32 = 0.4;
/// How many points apart the two halves of a double click may be, and those of a double tap.
const DOUBLE_CLICK_DISTANCE: f32 = 8.0;
const DOUBLE_TAP_DISTANCE: f32 = 36.0;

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

/// The first half of what may become a double click.
struct First {
    at: Point,
    /// The widget that it was on, if pressing that twice is harmless.
    again: Option<String>,
    seconds_left: f32,
}

/// Swallows the second half of a double click, which would land on whatever the first half brought up.
#[derive(Default)]
pub struct DoubleClickGuard(Option<First>);

impl DoubleClickGuard {
    /// Against any press near `at`, unless the widget `again` still lies there in the open.
    pub fn arm(&mut self, at: Option<Point>, again: Option<String>) {
        self.0 = at.map(|at| First { at, again, seconds_left: DOUBLE_CLICK_SECONDS });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.take_if(|first| {
            first.seconds_left -= seconds;
            first.seconds_left <= 0.0
        });
    }

    pub fn catches<A>(&mut self, press: Point, by_finger: bool, frame: &Frame<A>) -> bool {
        let Some(First { at, again, .. }) = self.0.take() else { return false };
        let reach = frame.stage.points(if by_finger { DOUBLE_TAP_DISTANCE } else { DOUBLE_CLICK_DISTANCE });
        // What the first half left as it was, such as the next cell or key, can be pressed at once.
        let is_old =
            again.is_some_and(|id| frame.find(&id).is_some_and(|widget| !widget.covered && widget.rect.contains(at)));
        (press - at).length() <= reach && !is_old
    }
}
