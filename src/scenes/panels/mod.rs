//! The pages that open from the menus.

pub mod company;
pub mod compendium;
pub mod history;
pub mod import;
pub mod kept;
pub mod mods;
pub mod pause;
pub mod settings;

use super::Painter;
use super::parts::dialog;
use crate::content::prose::Prose;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::stage::STAGE;
use crate::ui::widgets::Scroll;

/// A modal panel with a heading and a Close button. Returns the room between them.
fn page(p: &mut Painter, title: &str, width: f32, height: f32) -> Rect {
    p.cover(0.7);
    let area = Rect::around(STAGE.centre(), width, height);
    p.titled_panel(area, title);
    p.label("panel", Rect { h: 60.0, ..area }, title);
    dialog::close_button(p, Rect::around(area.at(0.5, 1.0) - point(0.0, 42.0), 200.0, 48.0), None);
    rect(area.x + 24.0, area.y + 84.0, area.w - 48.0, area.h - 162.0)
}

/// A page with some help, above a row for each name. `button` draws the button at the end of a row.
fn list(
    p: &mut Painter,
    (id, title): (&str, &str),
    help: &Prose,
    scroll: &mut Scroll,
    names: &[String],
    button: impl Fn(&mut Painter, usize, Rect),
) {
    const ROW: f32 = 60.0;
    let height = names.len() as f32 * ROW;
    let room = page(p, title, 780.0, height.min(380.0) + 280.0);
    let words = Rect { h: 104.0, ..room };
    p.prose_within(help, words, p.body().centred());
    p.label(format!("{id}.help"), words, help.to_string());
    scroll.show(p, rect(room.x, words.bottom() + 8.0, room.w, room.h - words.h - 8.0), height, |p, whole| {
        for (index, name) in names.iter().enumerate() {
            let row = rect(whole.x, whole.y + ROW * index as f32, whole.w - 12.0, ROW - 6.0);
            p.well(row);
            p.text(name, row.at(0.0, 0.5) + point(18.0, 0.0), p.large().fitted(name, row.w - 180.0));
            p.label(format!("{id}.{index}.name"), Rect { w: row.w - 140.0, ..row }, name);
            button(p, index, rect(row.right() - 128.0, row.y + 7.0, 120.0, row.h - 14.0));
        }
    });
}
