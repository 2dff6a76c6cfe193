//! Drags, taps and readings of the screen that tests of fights are written in.

use crate::player::{Player, Widget};

pub trait Gestures {
    /// Clicks a card, and then its target.
    fn play(&mut self, card: usize, target: &str) -> &mut Self;
    /// Presses on `from` and moves to `to`, without letting go.
    fn carry(&mut self, from: &str, to: &str) -> &mut Self;
    /// `phase` is `start`, `move` or `end`.
    fn touch(&mut self, phase: &str, id: &str) -> &mut Self;
    fn tap(&mut self, id: &str) -> &mut Self;
    fn tooltip(&self) -> Option<&str>;
    /// The text of the tooltip that hovering opens.
    fn explain(&mut self, id: &str) -> &str;
    /// The widgets whose id is `prefix` and one more part.
    fn under(&self, prefix: &str) -> Vec<&Widget>;
    /// The first line of each widget under `prefix`.
    fn names(&self, prefix: &str) -> Vec<&str>;
    /// Every id and text, less what only pointing or a refusal brings up.
    fn facts(&self) -> Vec<(String, String)>;
}

impl Gestures for Player {
    fn play(&mut self, card: usize, target: &str) -> &mut Self {
        self.send(&format!("click hand.{card}; click {target}"))
    }

    fn carry(&mut self, from: &str, to: &str) -> &mut Self {
        let (x, y) = self.widget(to).centre();
        self.send(&format!("hover {from}; down; move {x} {y}"))
    }

    fn touch(&mut self, phase: &str, id: &str) -> &mut Self {
        let (x, y) = self.widget(id).centre();
        self.send(&format!("touch {phase} {x} {y}"))
    }

    fn tap(&mut self, id: &str) -> &mut Self {
        let (x, y) = self.widget(id).centre();
        self.send(&format!("touch start {x} {y}; touch end {x} {y}"))
    }

    fn tooltip(&self) -> Option<&str> {
        self.find("tooltip").map(|tooltip| tooltip.text.as_str())
    }

    fn explain(&mut self, id: &str) -> &str {
        self.send(&format!("hover {id}")).tooltip().unwrap_or_else(|| panic!("`{id}` does not explain itself"))
    }

    fn under(&self, prefix: &str) -> Vec<&Widget> {
        let is_child = |widget: &&Widget| widget.id.rsplit_once('.').is_some_and(|(parent, _)| parent == prefix);
        self.screen.widgets.iter().filter(is_child).collect()
    }

    fn names(&self, prefix: &str) -> Vec<&str> {
        self.under(prefix).iter().map(|widget| widget.text.lines().next().unwrap_or_default()).collect()
    }

    fn facts(&self) -> Vec<(String, String)> {
        let passing = |id: &str| {
            matches!(id, "tooltip" | "refusal" | "risk")
                || id.ends_with(".why")
                || (id.ends_with(".preview") && id != "end_turn.preview")
        };
        let lasting = self.screen.widgets.iter().filter(|widget| !passing(&widget.id));
        let mut facts: Vec<_> = lasting.map(|widget| (widget.id.clone(), widget.text.clone())).collect();
        facts.sort();
        facts
    }
}

pub fn right(widget: &Widget) -> i32 {
    widget.rect[0] + widget.rect[2]
}

pub fn bottom(widget: &Widget) -> i32 {
    widget.rect[1] + widget.rect[3]
}

pub fn overlap(a: &Widget, b: &Widget) -> bool {
    a.rect[0] < right(b) && b.rect[0] < right(a) && a.rect[1] < bottom(b) && b.rect[1] < bottom(a)
}

pub fn is_inside(widget: &Widget, width: i32, height: i32) -> bool {
    widget.rect[0] >= 0 && widget.rect[1] >= 0 && right(widget) <= width && bottom(widget) <= height
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{text:?} does not say {words:?}");
}
