//! The pages that open from the menus.

pub mod company;
pub mod compendium;
pub mod controls;
pub mod history;
pub mod import;
mod journey;
pub mod kept;
pub mod mods;
pub mod pause;
pub mod record;
pub mod second_look;
pub mod settings;
mod totals;
pub mod twists;
pub mod workshop;

use super::Painter;
use crate::content::prose::{Prose, Tone};
use crate::ui::frame::Voice;
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::wrap::height;

/// A row of a page with its name as a label, and the place at its end for what changes it, which is `width` wide.
fn named_row(p: &mut Painter, flow: &mut Space, id: String, name: &str, width: f32) -> Rect {
    let (style, gap) = (p.sized(p.large(), p.body()), p.theme.gap.0);
    let words = height(&name.into(), style, flow.width() - width - 3.1 * gap);
    let area = flow.top(words.max(p.theme.target.0) + gap * 1.2);
    let mut row = p.space(area.inset(gap * 0.6));
    let place = row.right(width).middle(width, p.theme.target.0);
    p.well(area);
    p.prose_within(&name.into(), row.rest.padded(gap * 0.4, 0.0), style);
    p.label(id, row.rest, name);
    place
}

/// What came of the last thing that was done with a file.
fn file_news(p: &mut Painter, flow: &mut Space, id: &str, news: &Option<Result<String, String>>) {
    let note = match news {
        Some(Ok(news)) => Prose::toned(news, Tone::Gain),
        Some(Err(refusal)) => Prose::toned(refusal, Tone::Loss),
        None => return,
    };
    p.paragraph(flow, id, &note, p.body().centred()).voice(Voice::News);
}

/// `text`, with the folder that it names picked out.
fn naming_folder(text: &str, folder: &str) -> Prose {
    let (before, after) = text.split_once(folder).unwrap_or((text, ""));
    let mut prose = Prose::from(before);
    prose.mark(&text[before.len()..text.len() - after.len()], Tone::Keyword).say(after);
    prose
}
