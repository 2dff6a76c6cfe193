//! The event screen's boxes, which `check` measures text against too.

use super::geometry::{Rect, rect};
use super::stage::STAGE;

const WIDTH: f32 = 1080.0;
const MARGIN: f32 = 32.0;
const GAP: f32 = 12.0;
const OUTCOME_HEIGHT: f32 = 104.0;

pub struct EventLayout {
    pub panel: Rect,
    pub picture: Rect,
    pub description: Rect,
    pub choices: Vec<Rect>,
    pub outcome: Rect,
}

impl EventLayout {
    /// Two or three choices take one row, and four take two. The outcome has a strip at the foot.
    pub fn new(choices: usize) -> Self {
        let (columns, picture_height, choice_height) =
            if choices > 3 { (2, 240.0, 124.0) } else { (choices, 300.0, 164.0) };
        let rows = choices.div_ceil(columns) as f32;
        let asking = 84.0 + picture_height + 16.0 + rows * (choice_height + GAP) + 12.0;
        let (left, top) = (STAGE.centre().x - WIDTH / 2.0, (424.0 - (asking + OUTCOME_HEIGHT) / 2.0).round());
        let picture = rect(left + MARGIN, top + 84.0, picture_height * 440.0 / 300.0, picture_height);
        let width = (WIDTH - 2.0 * MARGIN + GAP) / columns as f32 - GAP;
        let place = |index: usize| {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            rect(
                picture.x + column * (width + GAP),
                picture.bottom() + 16.0 + row * (choice_height + GAP),
                width,
                choice_height,
            )
        };
        Self {
            panel: rect(left, top, WIDTH, asking + OUTCOME_HEIGHT),
            picture,
            description: rect(picture.right() + MARGIN, picture.y, WIDTH - 3.0 * MARGIN - picture.w - 8.0, picture.h),
            choices: (0..choices).map(place).collect(),
            outcome: rect(picture.x, top + asking - 12.0, WIDTH - 2.0 * MARGIN, OUTCOME_HEIGHT - 10.0),
        }
    }
}

/// The part of a choice's button that holds its terms, under its label.
pub fn terms(button: Rect) -> Rect {
    rect(button.x + 14.0, button.y + 40.0, button.w - 28.0, button.h - 46.0)
}
