//! Gamepads. Each system's source reports which buttons are down, and this makes presses of that.

#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "gilrs.rs")]
#[cfg_attr(not(any(target_os = "linux", windows, target_os = "macos")), path = "page.rs")]
mod source;

use source::Source;

use crate::ui::input::PadButton;

/// A direction that is held repeats after this long, and then at this interval.
const DELAY_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.11;
const DIRECTIONS: Held = 0xf000;

/// A bit for each button that is down, in the order of [`PadButton`].
type Held = u16;

#[cfg(not(target_arch = "wasm32"))]
fn hold(held: &mut Held, button: PadButton, down: bool) {
    *held = *held & !(1 << button as u16) | Held::from(down) << button as u16;
}

/// An axis, from -1 to 1, as two buttons. It lets go nearer the middle than it takes hold, so that it cannot chatter.
#[cfg(not(target_arch = "wasm32"))]
fn lean(held: &mut Held, [less, more]: [PadButton; 2], value: f32) {
    for (button, value) in [(less, -value), (more, value)] {
        hold(held, button, value > if *held >> button as u16 & 1 == 1 { 0.4 } else { 0.6 });
    }
}

#[derive(Default)]
struct Presses {
    held: Held,
    until_repeat: f32,
}

impl Presses {
    fn after(&mut self, changes: Vec<Held>, seconds: f32) -> Vec<PadButton> {
        let buttons =
            |bits: Held| PadButton::NAMES.into_iter().map(|(_, it)| it).filter(move |&it| bits >> it as u16 & 1 == 1);
        let mut presses = Vec::new();
        self.until_repeat -= seconds;
        for held in changes {
            presses.extend(buttons(held & !self.held));
            self.until_repeat = if (held ^ self.held) & DIRECTIONS == 0 { self.until_repeat } else { DELAY_SECONDS };
            self.held = held;
        }
        if self.until_repeat <= 0.0 {
            presses.extend(buttons(self.held & DIRECTIONS));
            self.until_repeat = REPEAT_SECONDS;
        }
        presses
    }
}

pub struct Pads(Source, Presses);

impl Pads {
    pub fn open() -> Self {
        Self(Source::open(), Presses::default())
    }

    /// `seconds` have passed since the last call.
    pub fn presses(&mut self, seconds: f32) -> Vec<PadButton> {
        self.1.after(self.0.changes(), seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_direction_repeats_and_a_held_button_does_not() {
        let (mut presses, mut held) = (Presses::default(), 0);
        hold(&mut held, PadButton::A, true);
        lean(&mut held, [PadButton::Left, PadButton::Right], 0.9);
        assert_eq!(presses.after(vec![held], 0.01), [PadButton::A, PadButton::Right]);
        assert_eq!([0.3, 0.2].map(|seconds| presses.after(Vec::new(), seconds)), [vec![], vec![PadButton::Right]]);
    }

    #[test]
    fn two_presses_within_one_frame_are_two() {
        assert_eq!(Presses::default().after(vec![1, 0, 1, 0], 0.1), [PadButton::A; 2]);
    }

    #[test]
    fn a_stick_that_trembles_at_its_threshold_is_one_press() {
        let mut held = 0;
        let changes = [0.65, 0.55, 0.65, 0.1].map(|value| {
            lean(&mut held, [PadButton::Up, PadButton::Down], value);
            held
        });
        assert_eq!(Presses::default().after(changes.into(), 0.01), [PadButton::Down]);
    }
}
