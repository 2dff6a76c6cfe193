//! A view onto something taller than itself.

use crate::ui::controls::Gesture;
use crate::ui::geometry::{Rect, rect};
use crate::ui::input::Key;
use crate::ui::painter::Painter;

const WHEEL_STEP: f32 = 70.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    /// Stage pixels hidden above the view.
    offset: f32,
    view: Rect,
    most: f32,
}

impl Scroll {
    pub fn starting_at(offset: f32) -> Self {
        Self { offset, ..Self::default() }
    }

    /// Scrolls if that is what the gesture asks for.
    pub fn react<A>(&mut self, gesture: &Gesture<A>) {
        let by = match *gesture {
            Gesture::Wheel(steps) => -steps * WHEEL_STEP,
            Gesture::Pan(by) => -by.y,
            Gesture::Key(Key::PageUp) => -self.view.h * 0.8,
            Gesture::Key(Key::PageDown) => self.view.h * 0.8,
            Gesture::Reveal(area) => -area.inset(-16.0).shift_into(self.view).y,
            _ => return,
        };
        self.offset = (self.offset + by).clamp(0.0, self.most);
    }

    /// `draw` is given where the whole of its `height` now lies.
    pub fn show<A>(&mut self, p: &mut Painter<A>, view: Rect, height: f32, draw: impl FnOnce(&mut Painter<A>, Rect)) {
        (self.view, self.most) = (view, (height - view.h).max(0.0));
        self.offset = self.offset.clamp(0.0, self.most);
        p.clipped(view, |p| draw(p, rect(view.x, view.y - self.offset.round(), view.w, height)));
        if self.most > 0.0 {
            let track = rect(view.right() - 7.0, view.y + 4.0, 6.0, view.h - 8.0);
            let length = (track.h * view.h / height).max(24.0);
            p.fill(track, 3.0, p.theme.ink.faded(0.7));
            p.fill(
                rect(track.x, track.y + (track.h - length) * self.offset / self.most, 6.0, length),
                3.0,
                p.theme.deep_gold,
            );
        }
    }
}
