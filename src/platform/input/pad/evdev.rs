//! Linux's gamepads, read straight from the kernel, since gilrs would need libudev to build.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{fs, thread};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode};

use super::{Held, hold, lean};
use crate::ui::input::PadButton;

const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

/// In the order of [`PadButton`]. Xbox pads call their left button north, and their top one west.
const KEYS: [KeyCode; 16] = [
    KeyCode::BTN_SOUTH,
    KeyCode::BTN_EAST,
    KeyCode::BTN_NORTH,
    KeyCode::BTN_WEST,
    KeyCode::BTN_TL,
    KeyCode::BTN_TR,
    KeyCode::BTN_TL2,
    KeyCode::BTN_TR2,
    KeyCode::BTN_SELECT,
    KeyCode::BTN_START,
    KeyCode::BTN_THUMBL,
    KeyCode::BTN_THUMBR,
    KeyCode::BTN_DPAD_UP,
    KeyCode::BTN_DPAD_DOWN,
    KeyCode::BTN_DPAD_LEFT,
    KeyCode::BTN_DPAD_RIGHT,
];

pub struct Source(Receiver<Held>);

impl Source {
    pub fn open() -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().name("gamepads".into()).spawn(move || watch(&sender)).ok();
        Self(receiver)
    }

    pub fn changes(&mut self) -> Vec<Held> {
        self.0.try_iter().collect()
    }
}

/// Gives each gamepad a thread as it is plugged in.
fn watch(sender: &Sender<Held>) {
    let mut known: BTreeSet<PathBuf> = BTreeSet::new();
    while let Ok(folder) = fs::read_dir("/dev/input") {
        let present: BTreeSet<PathBuf> = folder.flatten().map(|entry| entry.path()).collect();
        known.retain(|path| present.contains(path));
        for path in present.into_iter().filter(|path| path.to_string_lossy().contains("event")) {
            // One that cannot be opened yet is tried again, since it is given to the user a moment after it appears.
            let Some(device) = (!known.contains(&path)).then(|| Device::open(&path).ok()).flatten() else { continue };
            known.insert(path);
            if device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH)) {
                let sender = sender.clone();
                thread::Builder::new().spawn(move || follow(device, &sender)).ok();
            }
        }
        thread::sleep(BETWEEN_LOOKS);
    }
}

/// Until it is unplugged.
fn follow(mut device: Device, sender: &Sender<Held>) {
    let ranges: Vec<_> = device.get_absinfo().into_iter().flatten().collect();
    let share = |axis: Axis, value: i32| {
        let range =
            ranges.iter().find(|(known, _)| *known == axis).map(|(_, it)| (it.minimum() as f32, it.maximum() as f32));
        range.map_or(0.0, |(least, most)| (value as f32 - least) / (most - least).max(1.0))
    };
    // The stick is kept apart, so that its jitter does not let go of the direction pad.
    let (mut buttons, mut stick, mut sent) = (0, 0, 0);
    while let Ok(events) = device.fetch_events() {
        for event in events {
            use PadButton::{Down, Left, LeftTrigger, Right, RightTrigger, Up};
            match event.destructure() {
                EventSummary::Key(_, key, value) if let Some(at) = KEYS.iter().position(|&known| known == key) => {
                    hold(&mut buttons, PadButton::NAMES[at].1, value != 0)
                }
                EventSummary::AbsoluteAxis(_, axis, value) => match axis {
                    Axis::ABS_HAT0X => lean(&mut buttons, [Left, Right], value as f32),
                    Axis::ABS_HAT0Y => lean(&mut buttons, [Up, Down], value as f32),
                    Axis::ABS_X => lean(&mut stick, [Left, Right], 2.0 * share(axis, value) - 1.0),
                    Axis::ABS_Y => lean(&mut stick, [Up, Down], 2.0 * share(axis, value) - 1.0),
                    Axis::ABS_Z => hold(&mut buttons, LeftTrigger, share(axis, value) > 0.7),
                    Axis::ABS_RZ => hold(&mut buttons, RightTrigger, share(axis, value) > 0.7),
                    _ => {}
                },
                _ => {}
            }
            if std::mem::replace(&mut sent, buttons | stick) != sent {
                sender.send(sent).ok();
            }
        }
    }
    sender.send(0).ok();
}
