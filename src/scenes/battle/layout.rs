//! Where everything in a card battle lies, in each layout.

use crate::scenes::Painter;
use crate::scenes::parts::chrome::Chrome;
use crate::scenes::parts::fight_controls::Places;
use crate::scenes::parts::hand::{HandLayout, tray_height};
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::CARD;

/// The point of a backdrop that the enemies stand level with.
pub const HORIZON: Point = point(640.0, 440.0);

/// Where the fighters stand.
#[derive(Clone, Copy, Default)]
pub struct Ground {
    /// What the five places share, from the top of an intent down to the enemies' feet.
    pub places: Rect,
    /// The most that the hero's figure takes, down to its feet.
    pub hero: Rect,
    /// The hero's health and statuses hang from the middle of its top.
    pub hero_display: Rect,
    /// How far below the enemies' feet their displays may reach.
    pub depth: f32,
    /// How large fighters are beside those of the wide layout.
    pub size: f32,
}

pub struct BattleLayout {
    pub ground: Ground,
    pub hand: HandLayout,
    pub controls: Places,
    /// Where a held card can be let go.
    pub open: Rect,
}

impl BattleLayout {
    pub fn of(p: &Painter, cards: usize) -> Self {
        match p.layout {
            Layout::Wide => Self::wide(p),
            Layout::Upright => Self::upright(p, cards),
            Layout::Sideways => Self::sideways(p, cards),
        }
    }

    /// The hand in the middle of the foot, with energy and Flare on its left and End Turn on its right.
    fn wide(p: &Painter) -> Self {
        let (theme, open) = (p.theme, Chrome::of(p).open);
        let (gap, target) = (theme.gap.0, theme.target.0);
        let mut foot = p.space(Space::new(p.room.between(open.y, open.bottom()).inset(gap), 0.0).bottom(CARD.h));
        let (mut left, mut right) =
            (p.space(foot.left(theme.button_width.0)), p.space(foot.right(theme.button_width.0)));
        let pile_height = 2.2 * target;
        let draw = p.space(left.left(1.7 * target)).bottom(pile_height);
        let (undo, flare) = (left.bottom(target), left.bottom(target + gap / 2.0));
        right.top(gap * 2.0);
        let end_turn = right.top(theme.button_height.0 + 4.0);
        let [exhaust, discard] = p.space(right.bottom(pile_height).padded(gap * 2.0, 0.0)).split();
        let night = open.inset(gap).placed((target, target), 1.0, 0.0);
        let controls = Places { energy: left.rest, flare, undo, end_turn, note: right.rest, night };
        let field = p.room.between(p.room.y.max(open.y) + gap, HORIZON.y);
        // The hero stands over the energy and the first card, so that the enemies have two thirds of the stage.
        let hero = field.placed((field.w * 0.2, field.h * 0.9), 0.11, 1.0);
        let places = field.padded(gap, 0.0).placed((field.w * 0.64, field.h), 1.0, 1.0);
        // It ends above a raised card.
        let depth = foot.rest.y - HORIZON.y - gap;
        let hero_display = Rect { y: HORIZON.y, h: depth, ..hero.middle(hero.w * 1.4, 0.0) };
        Self {
            ground: Ground { places, hero, hero_display, depth, size: 1.0 },
            hand: HandLayout { area: foot.rest, piles: [draw, discard, exhaust], showcase: None, see_through: open },
            controls,
            open: p.bounds.between(p.bounds.y, foot.rest.y - 2.0 * gap),
        }
    }

    /// The enemies in a row, the hero below them, and then the controls and the hand under the thumb.
    fn upright(p: &Painter, cards: usize) -> Self {
        let (open, gap) = (Chrome::of(p).open, p.theme.gap.0);
        let mut space = p.space(open.inset(gap));
        let area = space.bottom((open.h * 0.19).max(tray_height(p, cards.max(ROOMY_HAND), space.width())));
        let (controls, piles) = Places::in_two_rows(p, &mut space, open);
        let (field, depth) = (space.rest, phone_depth(p));
        let mut band = p.space(space.bottom((field.h * 0.3).max(depth + 2.6 * gap)));
        let hero = band.left(band.width() * 0.44);
        let hero = hero.placed((hero.w * 0.7, hero.h + gap), 0.8, 1.0);
        let hero_display = band.rest.placed((band.width(), depth), 0.5, 1.0);
        space.bottom(depth - 2.0 * gap);
        // What the figures do not need of a tall phone is sky, for the selected card.
        space.top(gap);
        let places = space.bottom(space.rest.h.min(field.w * 0.55)).padded(-gap, 0.0);
        let showcase = Some(field.between(p.safe.y + gap, places.y));
        Self {
            ground: Ground { places, hero, hero_display, depth, size: 0.5 },
            hand: HandLayout { area, piles, showcase, see_through: open },
            controls,
            open: open.between(open.y, field.bottom()),
        }
    }

    /// The wide layout's row, over a low tray with a thumb's controls at each end.
    fn sideways(p: &Painter, cards: usize) -> Self {
        let (open, gap, target) = (Chrome::of(p).open, p.theme.gap.0, p.theme.target.0);
        let mut space = p.space(open.inset(gap * 0.7));
        let tray = tray_height(p, cards.max(ROOMY_HAND), open.w * 0.5).max(open.h * 0.27);
        let mut foot = p.space(space.bottom(tray.max(2.0 * target + gap)));
        let [upper, flare] = p.space(foot.left(2.0 * target + gap)).stack();
        let ([energy, undo], [note, end_turn]) = (p.space(upper).split(), p.space(foot.right(open.w * 0.21)).stack());
        let mut side = Space::new(space.right(target), gap / 2.0);
        let [exhaust, discard, draw] = [(); 3].map(|()| side.bottom(target));
        let controls = Places { energy, flare, undo, end_turn, note, night: side.top(target) };
        let depth = phone_depth(p);
        space.bottom(depth - 2.0 * gap);
        let corner = space.left(space.width() * 0.22);
        let hero = corner.placed((corner.w * 0.72, corner.h * 0.86), 0.8, 1.0);
        let showcase = Rect {
            x: p.safe.x + gap,
            w: corner.right() - p.safe.x,
            ..hero.between(p.safe.y + gap, hero.bottom() - 2.6 * gap)
        };
        Self {
            ground: Ground {
                places: space.rest,
                hero,
                hero_display: Rect { y: hero.bottom(), h: depth, ..corner },
                depth,
                size: 0.45,
            },
            hand: HandLayout {
                area: foot.rest,
                piles: [draw, discard, exhaust],
                showcase: Some(showcase),
                see_through: open,
            },
            controls,
            open: open.between(open.y, foot.rest.y),
        }
    }
}

/// A phone's tray always has room for this many, so that drawing cards moves nothing.
const ROOMY_HAND: usize = 10;

/// A health bar, and two lines of statuses or three of smaller ones.
fn phone_depth(p: &Painter) -> f32 {
    p.theme.status_icon.0 * 3.25
}
