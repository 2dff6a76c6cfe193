//! What shows over every scene and takes no input: a refusal, a gift, a failed write, and mistakes in files just saved.

use crate::content::Content;
use crate::content::id::ItemId;
use crate::content::mistake::Mistake;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::encounter::Change;
use crate::rules::journal::Journal;
use crate::scenes::Painter;
use crate::scenes::parts::chrome::Chrome;
use crate::scenes::parts::entries;
use crate::scenes::profile::Profile;
use crate::ui::frame::Voice;
use crate::ui::wrap::wrap;

const REFUSAL_SECONDS: f32 = 3.0;
const GIFT_SECONDS: f32 = 5.0;
const UNUSED_SECONDS: f32 = 10.0;
const MOST_FAULT_LINES: usize = 12;

#[derive(Clone, Copy)]
enum Kind {
    Refusal,
    Gift,
    Copied,
    Unused,
}

/// The lines of the latest notice, and the seconds that it has left on screen.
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

    pub fn copied(content: &Content, text: &str) -> Self {
        Self(Some(((Kind::Copied, vec![say!(content, "share-copied", text = text)]), GIFT_SECONDS)))
    }

    /// Of what its mods hold and it passes over, unless that is among the `known`.
    pub fn of_unused(content: &Content, known: &[Mistake]) -> Option<Self> {
        let all = &content.passed_over;
        let first = all.iter().find(|it| !known.contains(it))?;
        let lines = vec![say!(content, "notices-unused", warning = first, others = all.len() - 1)];
        Some(Self(Some(((Kind::Unused, lines), UNUSED_SECONDS))))
    }

    /// At a reload, it names what is newly passed over, and stops naming what has been mended.
    pub fn follow_unused(&mut self, old: &Content, new: &Content) {
        let known = &old.passed_over;
        self.0.take_if(|((kind, _), _)| matches!(kind, Kind::Unused) && *known != new.passed_over);
        Self::of_unused(new, known).into_iter().for_each(|toast| *self = toast);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0 = self.0.take().map(|(reason, left)| (reason, left - seconds)).filter(|(_, left)| *left > 0.0);
    }
}

pub fn describe(p: &mut Painter, toast: &Toast, profile: &Profile) {
    let (content, gap) = (p.content, p.theme.gap.0);
    let mut flow = p.flow(p.safe.between(Chrome::of(p).open.y, p.safe.bottom()).inset(gap).narrowed(1100.0));
    if let Some(cause) = &profile.warning {
        let warning = say!(content, "notices-not-saved", cause = cause);
        p.pill_under(&mut flow, "warning", &warning, p.small().coloured(p.theme.loss)).voice(Voice::News);
    }
    if let Some(fault) = &profile.fault {
        let mut text = Prose::toned(content.words("notices-these-files"), Tone::Loss);
        let lines = wrap(text.gap("\n").say(fault), p.body(), flow.width() - 2.0 * p.theme.padding.0);
        let lines = &lines[..lines.len().min(MOST_FAULT_LINES)];
        let area = flow.top(lines.len() as f32 * p.body().line_height() + 2.0 * p.theme.padding.0);
        p.fill(area, 10.0, p.theme.ink.faded(0.96));
        p.edge(area, 10.0, 2.0, p.theme.foe);
        p.lines(lines, area.inset(p.theme.padding.0), p.body());
        p.label("asset_error", area, fault).voice(Voice::News);
    }
    let Some(((kind, lines), left)) = &toast.0 else { return };
    let (id, style) = match kind {
        Kind::Refusal => ("refusal", p.sized(p.large(), p.body()).coloured(p.theme.loss)),
        Kind::Gift => ("windfall", p.body().coloured(p.theme.gold)),
        Kind::Unused => ("asset_warning", p.small().coloured(p.theme.gold)),
        Kind::Copied => ("copied", p.body().coloured(p.theme.gain)),
    };
    // Beside its giver, it is clear of a scene's heading.
    if matches!(kind, Kind::Gift) && !p.layout.is_phone() {
        (flow.rest.x, flow.rest.w) = (Chrome::of(p).belt.right() + gap, p.theme.tooltip_width.0 * 1.2);
    }
    // A phone has the selected card at its top.
    if let Some(card) = p.area_of("selected_card") {
        flow.rest.y = flow.rest.y.max(card.bottom() + gap);
    }
    for (index, line) in lines.iter().enumerate() {
        let id = if index == 0 { id.to_owned() } else { format!("{id}.{index}") };
        p.faded(left * 4.0, |p| _ = p.pill_under(&mut flow, &id, line, style).voice(Voice::News));
    }
}
