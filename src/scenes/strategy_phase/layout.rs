//! Where everything round a board lies, in each layout.

use crate::scenes::Painter;
use crate::scenes::parts::chrome::Chrome;
use crate::scenes::parts::fight_controls::Places;
use crate::scenes::parts::hand::{HandLayout, tray_height};
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::Layout;

pub struct SkirmishLayout {
    /// Where the board is drawn and can be pointed at.
    pub window: Rect,
    /// The part of that over which nothing lies.
    pub clear: Rect,
    /// Units beyond this are shown at its edge.
    pub sight: Rect,
    pub hand: HandLayout,
    pub controls: Places,
    pub unit_panel: Rect,
    /// Next, Wait and Danger share it.
    pub orders: Rect,
    pub ability: Rect,
    /// In, and out.
    pub zoom: [Rect; 2],
}

/// Over the board's right edge: the moon, and the two buttons that zoom.
fn side_column(p: &Painter, board: &mut Space) -> (Rect, [Rect; 2], Space) {
    let mut column = p.space(board.right(p.theme.target.0));
    let [night, closer, further] = [(); 3].map(|()| column.top(p.theme.target.0));
    (night, [closer, further], column)
}

impl SkirmishLayout {
    pub fn of(p: &Painter, cards: usize) -> Self {
        match p.layout {
            Layout::Wide => Self::wide(p),
            Layout::Upright => Self::upright(p, cards),
            Layout::Sideways => Self::sideways(p, cards),
        }
    }

    /// One strip along the foot, which the board runs under.
    fn wide(p: &Painter) -> Self {
        let (Chrome { open, belt, .. }, gap, target) = (Chrome::of(p), p.theme.gap.0 * 0.7, p.theme.target.0);
        let mut space = Space::new(open.inset(gap), gap);
        let mut foot = Space::new(space.bottom(3.5 * target), gap);
        let unit_panel = Space::new(foot.left(6.7 * target), 0.0).bottom(3.0 * target);
        let (mut left, mut right) =
            (Space::new(foot.left(2.4 * target), gap), Space::new(foot.right(6.0 * target), gap));
        let (flare, orders) = (left.bottom(target), right.top(target));
        let end_turn = right.right(right.width() * 0.46);
        let (night, zoom, mut column) = side_column(p, &mut space);
        let mut above = Space::new(Rect { y: column.bottom(target).y, ..orders }, gap);
        let undo = above.right(2.4 * target);
        let [exhaust, discard, draw] = [(); 3].map(|()| column.bottom(1.25 * target));
        space.left(belt.w - 2.0 * gap);
        Self {
            window: p.bounds.between(open.y, p.bounds.bottom()),
            sight: space.rest.padded(0.0, -gap),
            clear: space.rest.between(open.y, unit_panel.bottom() - 3.5 * target),
            hand: HandLayout { area: foot.rest, piles: [draw, discard, exhaust], showcase: None, see_through: open },
            controls: Places { energy: left.rest, flare, undo, end_turn, note: right.rest, night },
            unit_panel,
            orders,
            ability: above.rest,
            zoom,
        }
    }

    /// The board on top, then the unit and its orders, and then a battle's controls and hand.
    fn upright(p: &Painter, cards: usize) -> Self {
        let (open, gap, target) = (Chrome::of(p).open, p.theme.gap.0, p.theme.target.0);
        let mut space = p.space(open.inset(gap));
        let area = space.bottom((open.h * 0.15).max(tray_height(p, cards, space.width())));
        let (controls, piles) = Places::in_two_rows(p, &mut space, open);
        let mut row = p.space(space.bottom(1.4 * target));
        let orders = row.right(controls.end_turn.w);
        let window = p.bounds.between(open.y, orders.y - gap);
        let ability = Rect { y: space.bottom(target).y - gap, h: target, ..orders };
        let (night, zoom, _) = side_column(p, &mut space);
        let showcase = Some(area.between(p.safe.y + gap, open.y));
        Self {
            window,
            clear: space.rest,
            sight: window.within(open),
            hand: HandLayout { area, piles, showcase, see_through: open },
            controls: Places { night, ..controls },
            unit_panel: row.rest,
            orders,
            ability,
            zoom,
        }
    }

    /// The board on the left over a low tray, and every control in a column under the right thumb.
    fn sideways(p: &Painter, cards: usize) -> Self {
        let (open, gap, target) = (Chrome::of(p).open, p.theme.gap.0 * 0.7, p.theme.target.0);
        let mut space = Space::new(open.inset(gap), gap);
        let side = space.right((open.w * 0.25).max(4.0 * target + 3.0 * gap));
        let mut column = Space::new(side, gap);
        let [draw, discard, exhaust, undo] = Space::new(column.top(target), gap).split();
        let orders = column.top(target);
        let (mut lamp, end_turn) =
            (p.space(column.top(target)), column.bottom(p.theme.button_height.0 * open.h / 280.0));
        let energy = lamp.left(target);
        let area = space.bottom((open.h * 0.19).max(tray_height(p, cards, space.width())));
        let window = Rect { x: open.x, w: side.x - gap - open.x, ..open.between(open.y, area.y - gap) };
        let mut foot = p.space(p.space(space.rest).bottom(1.4 * target).moved(point(0.0, -gap)));
        let ability = foot.right(3.6 * target).placed((3.6 * target, target), 1.0, 1.0);
        // It lies over the board only where the side has no room for it, with its statuses above.
        let unit_panel = if column.rest.h >= 3.2 * target {
            column.top(p.theme.status_icon.0);
            column.top(1.4 * target)
        } else {
            space.bottom(foot.rest.h);
            foot.left(4.2 * target)
        };
        let (night, zoom, _) = side_column(p, &mut space);
        let showcase = Some(side.between(p.safe.y + gap, orders.bottom()));
        Self {
            window,
            clear: space.rest,
            sight: window.within(open),
            hand: HandLayout { area, piles: [draw, discard, exhaust], showcase, see_through: window },
            controls: Places { energy, flare: lamp.rest, undo, end_turn, note: column.rest, night },
            unit_panel,
            orders,
            ability,
            zoom,
        }
    }
}
