//! The browser's sound device, which decodes each clip in its own time.

use super::mixer::{Clip, Order};
use super::speaker::Speaker;

pub struct Device {
    speaker: Speaker,
    /// Orders for clips that are still being decoded.
    waiting: Vec<(Clip, Order)>,
}

impl Device {
    pub fn is_missing() -> bool {
        false
    }

    pub fn revive() -> bool {
        false
    }

    pub fn open() -> Self {
        Self { speaker: Speaker::open(), waiting: Vec::new() }
    }

    pub fn obey(&mut self, orders: Vec<(Clip, Order)>) {
        for (clip, order) in std::mem::take(&mut self.waiting).into_iter().chain(orders) {
            if self.speaker.sounds.get(&clip).is_none_or(|sound| sound.is_loaded()) {
                self.speaker.obey(clip, order);
                continue;
            }
            // Only the latest of a kind is kept, so that late effects do not all start together.
            let kind = std::mem::discriminant(&order);
            if matches!(order, Order::Play(_) | Order::SetVolume(_)) {
                self.waiting.retain(|(other, earlier)| *other != clip || std::mem::discriminant(earlier) != kind);
            }
            self.waiting.push((clip, order));
        }
    }
}
