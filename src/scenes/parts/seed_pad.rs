//! A seed that can be typed, or tapped in on a keypad.

use crate::scenes::action::Action;
use crate::scenes::{Gesture, Painter};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::stage::STAGE;
use crate::ui::widgets::{Button, Tip};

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

    fn text(&self) -> String {
        self.seed.or(self.usual).map_or("Seed: random".to_owned(), |seed| format!("Seed: {seed}"))
    }

    pub fn button(&self, p: &mut Painter, area: Rect) {
        p.button(Button::secondary("seed", &self.text()), area, Role::Act(Action::Confirm));
        p.explain(|area| {
            Tip::simple(
                area,
                "Seed",
                "The same seed and the same choices give the same run. Type digits, or click for a keypad.",
            )
        });
    }

    pub fn describe_modal(&self, p: &mut Painter) {
        if !self.open {
            return;
        }
        p.cover(0.6);
        let area = Rect::around(STAGE.centre(), 400.0, 470.0);
        p.titled_panel(area, "Seed");
        let field = rect(area.x + 32.0, area.y + 86.0, area.w - 64.0, 54.0);
        p.well(field);
        p.text(&self.text(), field.centre(), p.large().bold().centred().fitted(&self.text(), field.w - 16.0));
        let place = |index: usize| {
            rect(field.x, field.bottom() + 16.0, 106.0, 62.0)
                .moved(point((index % 3) as f32 * 115.0, (index / 3) as f32 * 72.0))
        };
        for (index, digit) in (0..9).chain([10]).zip("1234567890".chars()) {
            p.button(
                Button::secondary(&format!("seed.{digit}"), &digit.to_string()),
                place(index),
                Role::Act(Action::Type(Key::Char(digit))),
            );
        }
        p.button(Button::secondary("seed.erase", "Erase"), place(9), Role::Act(Action::Type(Key::Backspace)));
        p.button(Button::primary("seed.done", "Done"), place(11), Role::Act(Action::Dismiss));
        p.suggest("seed.done");
    }
}
