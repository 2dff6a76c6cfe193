//! A seed that can be typed, or tapped in on a keypad.

use crate::content::Content;
use crate::content::text::message::say;
use crate::scenes::action::Action;
use crate::scenes::{Gesture, Painter};
use crate::ui::frame::Role;
use crate::ui::frame::Voice;
use crate::ui::geometry::Rect;
use crate::ui::input::Key;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Sheet, Tip};

pub struct SeedPad {
    /// As typed.
    pub seed: Option<u64>,
    /// What the run takes when none is typed. None leaves that to chance.
    usual: Option<u64>,
    open: bool,
}

impl SeedPad {
    pub fn new(usual: Option<u64>) -> Self {
        Self { seed: None, usual, open: false }
    }

    /// Whether the seed is not left to chance.
    pub fn is_fixed(&self) -> bool {
        self.seed.or(self.usual).is_some()
    }

    /// Says whether the gesture was for the seed.
    pub fn react(&mut self, gesture: &Gesture) -> bool {
        match *gesture {
            Gesture::Key(Key::Backspace) | Gesture::Click(Action::Type(Key::Backspace)) => {
                self.seed = self.seed.filter(|&seed| seed >= 10).map(|seed| seed / 10);
            }
            Gesture::Key(Key::Char(digit @ '0'..='9')) | Gesture::Click(Action::Type(Key::Char(digit))) => {
                let longer = self
                    .seed
                    .unwrap_or(0)
                    .checked_mul(10)
                    .and_then(|seed| seed.checked_add(digit.to_digit(10)?.into()));
                self.seed = longer.or(self.seed);
            }
            Gesture::Click(Action::Confirm) => self.open = true,
            Gesture::Click(Action::Dismiss) | Gesture::Back if self.open => self.open = false,
            _ => return false,
        }
        true
    }

    fn text(&self, content: &Content) -> String {
        self.seed
            .or(self.usual)
            .map_or(content.words("seed-seed-random").to_owned(), |seed| say!(content, "seed-seed-seed", seed = seed))
    }

    pub fn button(&self, p: &mut Painter, area: Rect) {
        let (content, device) = (p.content, p.attention.device.word());
        let text = self.text(content);
        let is_long = p.least().bold().width(&text) > area.w - 8.0;
        p.button(
            Button::secondary("seed", &text).brief_if(is_long, content.words("seed-seed")),
            area,
            Role::Act(Action::Confirm),
        );
        p.explain(|area| Tip::simple(area, content.words("seed-seed"), say!(content, "how-to-seed", device = device)));
    }

    pub fn describe_modal(&self, p: &mut Painter) {
        if !self.open {
            return;
        }
        let (content, height) = (p.content, p.theme.button_height.0 * p.layout.pick(1.2, 1.2, 1.0));
        let sheet = Sheet::new(content.words("seed-seed"), 420.0)
            .button(
                Button::secondary("seed.erase", content.words("seed-erase")),
                Role::Act(Action::Type(Key::Backspace)),
            )
            .button(Button::primary("seed.done", content.words("word-done")).goes_back(), Role::Act(Action::Dismiss));
        p.sheet(sheet, |p, flow| {
            p.boxed(flow, |p, flow| {
                _ = p
                    .paragraph(flow, "seed.typed", &self.text(content).into(), p.large().bold().centred())
                    .voice(Voice::News)
            });
            let columns = if p.layout == Layout::Sideways { 5 } else { 3 };
            for (digit, place) in "1234567890".chars().zip(flow.tiles(10, columns, |_, _| height)) {
                let (id, label) = (format!("seed.{digit}"), digit.to_string());
                p.button(Button::secondary(&id, &label), place, Role::Act(Action::Type(Key::Char(digit))));
            }
        });
        p.suggest("seed.done");
    }
}
