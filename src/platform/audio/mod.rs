//! Effects and music, synthesised or decoded from content when they are first wanted.

#[cfg_attr(not(sound), path = "silent.rs")]
#[cfg_attr(all(sound, target_arch = "wasm32"), path = "web.rs")]
#[cfg_attr(all(sound, not(target_arch = "wasm32")), path = "desktop.rs")]
mod device;
mod mixer;
mod recorded;
#[cfg(sound)]
mod speaker;
mod synth;
#[cfg(test)]
mod tests;
mod tone;
#[cfg(any(sound, test))]
mod wav;

use device::Device;
use mixer::Mixer;

use crate::content::Content;
use crate::content::sound::Cue;

/// How long an interrupted device is left before it is opened again.
const RETRY_SECONDS: f32 = 3.0;

/// The game's sound. Volumes are from 0 to 1, and at 0 nothing is opened or synthesised.
///
/// A browser complains of sound before the first click or key, so keep the volumes at 0 there until then.
pub struct Audio {
    mixer: Mixer,
    device: Option<Device>,
    /// Seconds for which the device has been missing.
    silence: f32,
}

impl Default for Audio {
    fn default() -> Self {
        Self { mixer: Mixer::threaded(), device: None, silence: 0.0 }
    }
}

impl Audio {
    pub fn play(&mut self, content: &Content, cue: Cue, volume: f32) {
        self.mix(|mixer| mixer.play(content, cue, volume));
    }

    /// Fades towards the piece `id`, or to silence if there is none such.
    ///
    /// Call it every frame with the `seconds` since the last, even with no music: it is the effects' clock too.
    pub fn music(&mut self, content: &Content, id: Option<&str>, volume: f32, seconds: f32) {
        self.silence = if Device::is_missing() { self.silence + seconds } else { 0.0 };
        if self.silence > RETRY_SECONDS && Device::revive() {
            *self = Self::default();
        }
        self.mix(|mixer| mixer.advance(content, id, volume, seconds));
    }

    /// Drops all that was made from content that has since been reloaded.
    pub fn forget(&mut self) {
        self.mix(Mixer::forget);
    }

    fn mix(&mut self, change: impl FnOnce(&mut Mixer)) {
        if Device::is_missing() {
            return;
        }
        change(&mut self.mixer);
        if self.device.is_some() || !self.mixer.orders.is_empty() {
            self.device.get_or_insert_with(Device::open).obey(std::mem::take(&mut self.mixer.orders));
        }
    }
}
