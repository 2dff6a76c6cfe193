//! Carries out the mixer's orders with quad-snd.

use quad_snd::{AudioContext, PlaySoundParams, Sound};
use rustc_hash::FxHashMap;

use super::mixer::{Clip, Order};
use super::wav;

pub struct Speaker {
    context: AudioContext,
    pub sounds: FxHashMap<Clip, Sound>,
}

impl Speaker {
    pub fn open() -> Self {
        Self { context: AudioContext::new(), sounds: FxHashMap::default() }
    }

    pub fn obey(&mut self, clip: Clip, order: Order) {
        match (order, self.sounds.get(&clip)) {
            (Order::Load(samples), _) => {
                self.sounds.insert(clip, Sound::load(&self.context, &wav::for_device(&samples, clip == Clip::Music)));
            }
            (Order::Play(volume), Some(sound)) => {
                sound.play(&self.context, PlaySoundParams { looped: clip == Clip::Music, volume });
            }
            (Order::SetVolume(volume), Some(sound)) => sound.set_volume(&self.context, volume),
            (Order::Delete, Some(sound)) => {
                sound.delete(&self.context);
                self.sounds.remove(&clip);
            }
            (_, None) => {}
        }
    }
}
