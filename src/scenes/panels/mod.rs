//! The pages that open from the menus.

pub mod compendium;
pub mod history;
pub mod mods;
pub mod pause;
pub mod settings;

use super::Painter;
use super::parts::dialog;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::stage::STAGE;

/// A modal panel with a heading and a Close button. Returns the room between them.
fn page(p: &mut Painter, title: &str, width: f32, height: f32) -> Rect {
    p.cover(0.7);
    let area = Rect::around(STAGE.centre(), width, height);
    p.titled_panel(area, title);
    p.label("panel", Rect { h: 60.0, ..area }, title);
    dialog::close_button(p, Rect::around(area.at(0.5, 1.0) - point(0.0, 42.0), 200.0, 48.0), None);
    rect(area.x + 24.0, area.y + 84.0, area.w - 48.0, area.h - 162.0)
}
