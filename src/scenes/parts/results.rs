//! The Results panel: one scrolling list of everything that a choice or a purchase changed. It only reports.

use super::entries;
use crate::rules::encounter::Change;
use crate::scenes::action::Action;
use crate::scenes::{Gesture, Painter};
use crate::ui::frame::Role;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, Sheet};

/// Opens once for each result. `K` tells one result from the next.
pub struct Results<K> {
    dismissed: Option<K>,
    showing: Option<K>,
}

impl<K> Default for Results<K> {
    fn default() -> Self {
        Self { dismissed: None, showing: None }
    }
}

impl<K: Copy + PartialEq> Results<K> {
    /// A panel that will not open for `old`.
    pub fn after(old: K) -> Self {
        Self { dismissed: Some(old), ..Self::default() }
    }

    /// Says whether the gesture closed the panel.
    pub fn react(&mut self, gesture: &Gesture) -> bool {
        let closes = self.showing.is_some() && matches!(gesture, Gesture::Back | Gesture::Click(Action::Dismiss));
        if closes {
            self.dismissed = self.showing.take();
        }
        closes
    }

    /// Centred in `room`, for a result that changed something and has not been dismissed. `onward` is what Continue does.
    pub fn describe(&mut self, p: &mut Painter, result: Option<(K, &[Change])>, room: Rect, onward: Action) {
        let result = result.filter(|_| self.opens_for(result));
        self.showing = result.map(|(key, _)| key);
        let Some((_, changes)) = result else { return };
        let entries: Vec<_> = changes.iter().map(|&change| entries::of_change(p.content, change)).collect();
        let text = entries.iter().map(|entry| entry.text()).collect::<Vec<_>>().join("\n");
        let sheet = Sheet::new(p.words("results-results"), 720.0)
            .labelled("results", &text)
            .centred_in(room)
            .button(Button::primary("results.continue", p.words("word-continue")), Role::Act(onward))
            .button(Button::secondary("results.close", p.words("word-close")).goes_back(), Role::Act(Action::Dismiss));
        p.sheet(sheet, |p, flow| {
            entries.iter().enumerate().for_each(|(index, entry)| p.entry_row(flow, format!("result.{index}"), entry));
        });
        p.suggest("results.continue");
    }

    /// Whether [`Results::describe`] would open the panel.
    pub fn opens_for(&self, result: Option<(K, &[Change])>) -> bool {
        result.is_some_and(|(key, changes)| !changes.is_empty() && self.dismissed != Some(key))
    }
}
