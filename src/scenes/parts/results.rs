//! The Results panel: one scrolling list of everything that a choice or a purchase changed. It only reports.

use super::entries;
use crate::rules::encounter::Change;
use crate::scenes::action::Action;
use crate::scenes::{Gesture, Painter};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::widgets::{Button, Scroll};

const ROW: f32 = 84.0;
const WIDTH: f32 = 720.0;
/// The heading above the list, and the buttons below.
const MARGINS: (f32, f32) = (80.0, 84.0);

/// Opens once for each result. `K` tells one result from the next.
pub struct Results<K> {
    dismissed: Option<K>,
    showing: Option<K>,
    scroll: Scroll,
}

impl<K> Default for Results<K> {
    fn default() -> Self {
        Self { dismissed: None, showing: None, scroll: Scroll::default() }
    }
}

impl<K: Copy + PartialEq> Results<K> {
    /// A panel that will not open for `old`.
    pub fn after(old: K) -> Self {
        Self { dismissed: Some(old), ..Self::default() }
    }

    /// Says whether the gesture closed the panel.
    pub fn react(&mut self, gesture: &Gesture) -> bool {
        self.scroll.react(gesture);
        let closes = self.showing.is_some() && matches!(gesture, Gesture::Back | Gesture::Click(Action::Dismiss));
        if closes {
            self.dismissed = self.showing.take();
        }
        closes
    }

    /// Centred in `room`, for a result that changed something and has not been dismissed. `onward` is what Continue does.
    pub fn describe(&mut self, p: &mut Painter, result: Option<(K, &[Change])>, room: Rect, onward: Action) {
        let result = result.filter(|_| self.opens_for(result));
        if std::mem::replace(&mut self.showing, result.map(|(key, _)| key)) != self.showing {
            self.scroll = Scroll::default();
        }
        let Some((_, changes)) = result else { return };
        let entries: Vec<_> = changes.iter().map(|&change| entries::of_change(p.content, change)).collect();
        let height = entries.len() as f32 * ROW;
        let area = Rect::around(room.centre(), WIDTH, (height + MARGINS.0 + MARGINS.1).min(room.h));
        p.titled_panel(area, "Results");
        p.label(
            "results",
            area,
            ["Results".to_owned()]
                .into_iter()
                .chain(entries.iter().map(|entry| entry.text()))
                .collect::<Vec<_>>()
                .join("\n"),
        );
        let view = rect(area.x + 14.0, area.y + MARGINS.0, area.w - 28.0, area.h - MARGINS.0 - MARGINS.1);
        self.scroll.show(p, view, height, |p, whole| {
            for (index, entry) in entries.iter().enumerate() {
                let row = rect(whole.x + 12.0, whole.y + index as f32 * ROW + 3.0, whole.w - 24.0, ROW - 6.0);
                p.entry_row(format!("result.{index}"), entry, row);
            }
        });
        let button = Rect::around(area.at(0.5, 1.0) - point(0.0, 44.0), 200.0, 50.0);
        p.button(Button::primary("results.continue", "Continue"), button.moved(point(-110.0, 0.0)), Role::Act(onward));
        p.button(
            Button::secondary("results.close", "Close"),
            button.moved(point(110.0, 0.0)),
            Role::Act(Action::Dismiss),
        );
        p.suggest("results.continue");
    }

    /// Whether [`Results::describe`] would open the panel.
    pub fn opens_for(&self, result: Option<(K, &[Change])>) -> bool {
        result.is_some_and(|(key, changes)| !changes.is_empty() && self.dismissed != Some(key))
    }
}
