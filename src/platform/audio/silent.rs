//! The device of a build with no sound library. Nothing then names quad-snd, so it is not linked.

use super::mixer::{Clip, Order};

pub struct Device;

impl Device {
    pub fn is_missing() -> bool {
        true
    }

    pub fn revive() -> bool {
        false
    }

    pub fn open() -> Self {
        Self
    }

    pub fn obey(&mut self, _: Vec<(Clip, Order)>) {}
}
