//! What shows over every scene and takes no input: a refusal, a failed write, and mistakes in files just saved.

use crate::content::prose::{Prose, Tone};
use crate::scenes::Painter;
use crate::scenes::parts::top_bar;
use crate::scenes::profile::Profile;
use crate::ui::geometry::{Rect, point};
use crate::ui::wrap::wrap;

const REFUSAL_SECONDS: f32 = 3.0;
const MOST_FAULT_LINES: usize = 12;

/// The last refusal's reason, and the seconds that it has left on screen.
#[derive(Default)]
pub struct Toast(Option<(String, f32)>);

impl Toast {
    pub fn new(reason: String) -> Self {
        Self(Some((reason, REFUSAL_SECONDS)))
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
    if let Some((reason, left)) = &toast.0 {
        let style = p.large().coloured(p.theme.loss);
        let area = p.faded(left * 4.0, |p| p.pill(reason, top + point(0.0, 28.0), style));
        p.label("refusal", area, reason);
    }
}
