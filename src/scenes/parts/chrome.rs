//! Where the top bar and the belt lie in each layout, and what they leave for the scene.

use crate::scenes::Painter;
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::stage::Layout;

/// What a fight's controls take from the foot of the wide layout's belt.
const FIGHT_FOOT: f32 = 150.0;

pub struct Chrome {
    pub bar: Rect,
    pub belt: Rect,
    /// An upright phone's line for the hero and the place, which the other layouts have in the bar.
    pub byline: Option<Rect>,
    /// The rest of the window.
    pub open: Rect,
    /// The part of that in which a scene lays itself out.
    pub room: Rect,
}

impl Chrome {
    pub fn of(p: &Painter) -> Self {
        let (theme, mut space) = (p.theme, Space::new(p.safe, 0.0));
        let bar = space.top(theme.bar_height.0);
        let breadth = theme.target.0 + theme.gap.0 * p.sized(1.8, 0.8);
        let (belt, byline) = match p.layout {
            Layout::Wide => (Rect { w: breadth, h: space.rest.h - FIGHT_FOOT, ..space.rest }, None),
            Layout::Sideways => (space.left(breadth), None),
            Layout::Upright => (space.top(breadth), Some(space.top(p.small().line_height()))),
        };
        let open = space.rest;
        let room = p.sized(p.room.within(open.padded(breadth, 0.0)), open).inset(p.sized(0.0, theme.gap.0));
        Self { bar, belt, byline, open, room: room.padded(0.0, p.sized(theme.gap.0, -2.0)) }
    }
}
