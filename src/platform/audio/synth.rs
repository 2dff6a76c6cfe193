//! Turns definitions into samples: an effect at once, and a piece of music a slice at a time.

use super::tone::{self, Envelope, Sounding, Tone, samples};
use crate::content::sound::{Echo, MusicDef, SoundDef, Voice};

/// The highest peak of one effect and of the music, where full scale is 1.
pub const EFFECT_PEAK: f32 = 0.32;
pub const MUSIC_PEAK: f32 = 0.2;

pub fn effect(sound: &SoundDef) -> Vec<f32> {
    let mut out = Vec::new();
    for Voice { wave, pitch, glide, volume, delay, attack, hold, decay } in sound.voices.iter() {
        let envelope = Envelope::new(attack.get(), hold.get(), decay.get());
        let pitch = [pitch.get(), glide.unwrap_or(*pitch).get()];
        let start = samples(delay.get());
        out.resize(out.len().max(start + envelope.length()), 0.0);
        Sounding::new(Tone { wave: *wave, pitch, volume: volume.get(), envelope }).add_to(&mut out[start..]);
    }
    let gain = tone::gain(tone::peak(&out), sound.volume.get() * EFFECT_PEAK);
    out.iter_mut().for_each(|sample| *sample *= gain);
    out
}

/// A piece being synthesised. Whatever rings past its end is added to its start, so the loop has no seam.
pub struct Recording {
    out: Vec<f32>,
    /// The notes not yet begun, each with its first sample.
    notes: Vec<(usize, Tone)>,
    sounding: Option<(usize, Sounding)>,
    echo: Option<Echoing>,
    /// The peak so far, and the peak to scale it to.
    found: f32,
    wanted: f32,
    measured: usize,
    scaled: usize,
}

impl Recording {
    pub fn new(music: &MusicDef) -> Self {
        let length = samples(music.seconds);
        let tick = music.seconds / music.ticks as f32;
        let mut notes = Vec::new();
        for part in music.parts.iter() {
            let mut at = 0;
            for step in part.notes.0.iter().cycle() {
                if at >= music.ticks {
                    break;
                }
                let held = if part.sustain { step.ticks as f32 * tick - part.attack.get() } else { 0.0 };
                let envelope = Envelope::new(part.attack.get(), held.max(0.0), part.decay.get());
                notes.extend(step.pitches.iter().map(|pitch| {
                    let tone = Tone { wave: part.wave, pitch: [pitch.get(); 2], volume: part.volume.get(), envelope };
                    (samples(at as f32 * tick) % length, tone)
                }));
                at += step.ticks;
            }
        }
        Self {
            out: vec![0.0; length],
            notes,
            sounding: None,
            echo: music.echo.map(|echo| Echoing::new(echo, length)),
            found: 0.0,
            wanted: music.volume.get() * MUSIC_PEAK,
            measured: 0,
            scaled: 0,
        }
    }

    /// Works through at most `budget` samples, and gives up the piece when it is finished.
    pub fn advance(&mut self, mut budget: usize) -> Option<Vec<f32>> {
        while budget > 0 && self.scaled < self.out.len() {
            budget -= self.work(budget);
        }
        (self.scaled == self.out.len()).then(|| std::mem::take(&mut self.out))
    }

    /// Does some of the earliest stage that is unfinished, and says how many samples that took.
    fn work(&mut self, budget: usize) -> usize {
        let length = self.out.len();
        let note = self.sounding.take().or_else(|| self.notes.pop().map(|(at, tone)| (at, Sounding::new(tone))));
        if let Some((at, mut sounding)) = note {
            let count = budget.min(sounding.left()).min(length - at);
            sounding.add_to(&mut self.out[at..at + count]);
            self.sounding = (sounding.left() > 0).then_some(((at + count) % length, sounding));
            count
        } else if let Some(echo) = self.echo.as_mut().filter(|echo| echo.left > 0) {
            echo.add_to(&mut self.out, budget)
        } else if self.measured < length {
            let count = budget.min(length - self.measured);
            self.found = self.found.max(tone::peak(&self.out[self.measured..][..count]));
            self.measured += count;
            count
        } else {
            let (count, gain) = (budget.min(length - self.scaled), tone::gain(self.found, self.wanted));
            self.out[self.scaled..][..count].iter_mut().for_each(|sample| *sample *= gain);
            self.scaled += count;
            count
        }
    }
}

/// A delay line that grows duller with each repeat. It listens to the loop's end before it adds to the start.
struct Echoing {
    line: Vec<f32>,
    strength: f32,
    dulled: f32,
    /// Samples to go. Those beyond the loop's length are only listened to.
    left: usize,
}

impl Echoing {
    /// After this many repeats the strongest echo is 70 dB down.
    const REPEATS: usize = 16;
    const BRIGHTNESS: f32 = 0.4;

    fn new(echo: Echo, length: usize) -> Self {
        let delay = samples(echo.delay.get()).max(1);
        let left = length + (delay * Self::REPEATS).max(samples(0.1));
        Self { line: vec![0.0; delay], strength: echo.strength.get(), dulled: 0.0, left }
    }

    fn add_to(&mut self, out: &mut [f32], budget: usize) -> usize {
        let (count, length) = (budget.min(self.left), out.len());
        let (mut at, mut slot) = ((length - self.left % length) % length, self.left % self.line.len());
        for _ in 0..count {
            self.dulled += (self.line[slot] - self.dulled) * Self::BRIGHTNESS;
            // The offset stops silence from decaying into the tiny floats that processors are slow with.
            self.line[slot] = out[at] + self.dulled * self.strength + 1e-20;
            if self.left <= length {
                out[at] = self.line[slot];
            }
            at = if at + 1 == length { 0 } else { at + 1 };
            slot = slot.checked_sub(1).unwrap_or(self.line.len() - 1);
            self.left -= 1;
        }
        count
    }
}
