//! What shows over every scene and takes no input: a refusal, a gift, a failed write, and mistakes in files just saved.

use crate::content::Content;
use crate::content::id::ItemId;
use crate::content::prose::{Prose, Tone};
use crate::rules::encounter::Change;
use crate::rules::journal::Journal;
use crate::scenes::Painter;
use crate::scenes::parts::{entries, top_bar};
use crate::scenes::profile::Profile;
use crate::ui::geometry::{Rect, point};
use crate::ui::wrap::wrap;

const REFUSAL_SECONDS: f32 = 3.0;
const GIFT_SECONDS: f32 = 5.0;
const MOST_FAULT_LINES: usize = 12;

#[derive(Clone, Copy)]
enum Kind {
    Refusal,
    Gift,
}

/// The last refusal's reason or the last gifts, and the seconds that it has left on screen.
#[derive(Default)]
pub struct Toast(Option<((Kind, Vec<String>), f32)>);

impl Toast {
    pub fn new(reason: String) -> Self {
        Self(Some(((Kind::Refusal, vec![reason]), REFUSAL_SECONDS)))
    }

    /// A line for each giver. None when nothing came unasked.
    pub fn of_gifts(content: &Content, journal: &Journal) -> Option<Self> {
        let line = |(from, changes): &(Option<ItemId>, Vec<Change>)| {
            let giver = from.map(|item| format!("{}: ", content.items[item].name)).unwrap_or_default();
            format!("{giver}{}", entries::summary(content, changes))
        };
        let lines: Vec<String> = journal.gifts.iter().map(line).collect();
        (!lines.is_empty()).then_some(Self(Some(((Kind::Gift, lines), GIFT_SECONDS))))
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0 = self.0.take().map(|(reason, left)| (reason, left - seconds)).filter(|(_, left)| *left > 0.0);
    }
}

pub fn describe(p: &mut Painter, toast: &Toast, profile: &Profile) {
    let mut top = point(p.bounds.centre().x, p.bounds.y + top_bar::HEIGHT + 8.0);
    if let Some(cause) = &profile.warning {
        let warning = &format!("Not saved, but you can play on. {cause}");
        let area = p.pill(warning, top + point(0.0, 14.0), p.small().coloured(p.theme.loss));
        p.label("warning", area, warning);
        top.y = area.bottom() + 4.0;
    }
    if let Some(fault) = &profile.fault {
        let mut text =
            Prose::toned("These files were not loaded. The game goes on as it was until they are fixed.\n", Tone::Loss);
        let mut lines = wrap(text.say(fault), p.body(), 1060.0);
        lines.truncate(MOST_FAULT_LINES);
        let area =
            Rect { x: top.x - 550.0, y: top.y, w: 1100.0, h: lines.len() as f32 * p.body().line_height() + 32.0 };
        p.fill(area, 10.0, p.theme.ink.faded(0.96));
        p.edge(area, 10.0, 2.0, p.theme.foe);
        p.lines(&lines, area.inset(16.0), p.body());
        p.label("asset_error", area, fault);
        top.y = area.bottom() + 4.0;
    }
    let Some(((kind, lines), left)) = &toast.0 else { return };
    let (id, style) = match kind {
        Kind::Refusal => ("refusal", p.large().coloured(p.theme.loss)),
        Kind::Gift => ("windfall", p.body().coloured(p.theme.gold)),
    };
    for (index, line) in lines.iter().enumerate() {
        let style = style.fitted(line, p.bounds.w - 160.0);
        let area = p.faded(left * 4.0, |p| p.pill(line, top + point(0.0, 28.0 + 38.0 * index as f32), style));
        p.label(if index == 0 { id.to_owned() } else { format!("{id}.{index}") }, area, line);
    }
}
