//! Decides what plays and how loudly, as orders for a device, so that the mix stays under full scale.

use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::recorded::Decoding;
use super::synth::{self, EFFECT_PEAK, MUSIC_PEAK, Recording};
use super::tone::{self, samples};
use crate::content::Content;
use crate::content::id::{MusicId, SoundId};
use crate::content::sound::Cue;

/// What overlapping effects share. With the music's peak it leaves a fifth of full scale for resampling to overshoot.
const EFFECTS_ROOM: f32 = 0.58;
const MOST_EFFECTS: usize = 8;
/// An effect that would have to be quieter than this share of itself is left out.
const LEAST_SHARE: f32 = 0.25;
/// The same effect twice within this many seconds is heard only as a louder one.
const SHORTEST_REPEAT: f32 = 0.04;
/// The seconds by which a device may start an effect late.
const LATENCY: f32 = 0.15;
/// The seconds that each entry of an effect's outline covers.
const OUTLINE_STEP: f32 = 0.05;
const FADE_SECONDS: f32 = 1.2;
/// A slow frame counts as no longer than this, since an effect may have begun at its very end.
const LONGEST_FRAME: f32 = 0.1;
/// The samples of music to work through in a frame.
pub const SLICE: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clip {
    Effect(Cue),
    /// The one piece that is loaded. It loops.
    Music,
}

#[derive(Debug, PartialEq)]
pub enum Order {
    Load(Vec<f32>),
    Play(f32),
    SetVolume(f32),
    /// Stops the clip and frees it.
    Delete,
}

struct Ringing {
    cue: Cue,
    volume: f32,
    age: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Score(MusicId),
    /// By its number.
    File(usize),
}

/// Works through so many samples of a piece, and gives the whole once it is done.
type Maker = Box<dyn FnMut(usize) -> Option<Vec<f32>> + Send>;

/// A file takes the place of a score with the same id.
fn piece(content: &Content, id: &str) -> Option<Piece> {
    content.sound_files.find(id).map(|(number, _)| Piece::File(number)).or_else(|| content.find(id).map(Piece::Score))
}

fn maker(content: &Content, id: &str) -> Option<Maker> {
    if let Some((_, file)) = content.sound_files.find(id) {
        let mut decoding = Decoding::new(file, MUSIC_PEAK);
        return Some(Box::new(move |budget| decoding.advance(budget)));
    }
    let mut recording = Recording::new(&content.music[content.find::<MusicId>(id)?]);
    Some(Box::new(move |budget| recording.advance(budget)))
}

fn effect(content: &Content, cue: Cue) -> Option<Vec<f32>> {
    match content.sound_files.find(cue.id()) {
        Some((_, file)) => Decoding::new(file, EFFECT_PEAK).advance(usize::MAX),
        None => content.find::<SoundId>(cue.id()).map(|id| synth::effect(&content.sounds[id])),
    }
}

struct Playing {
    id: Piece,
    /// From 0, silent, to 1.
    fade: f32,
    volume: f32,
}

enum Upcoming {
    Recording(Maker),
    /// Another thread is recording it.
    Awaited(Arc<Mutex<Option<Vec<f32>>>>),
    Ready(Vec<f32>),
}

#[derive(Default)]
pub struct Mixer {
    /// For the device to carry out, in turn.
    pub orders: Vec<(Clip, Order)>,
    /// Records music on a thread of its own, instead of a slice in each frame.
    threaded: bool,
    /// For each loaded effect, the highest peak still to come at each step through it.
    outlines: FxHashMap<Cue, Vec<f32>>,
    ringing: Vec<Ringing>,
    playing: Option<Playing>,
    upcoming: Option<(Piece, Upcoming)>,
}

impl Mixer {
    pub fn threaded() -> Self {
        Self { threaded: true, ..Self::default() }
    }

    pub fn play(&mut self, content: &Content, cue: Cue, volume: f32) {
        let volume = within(volume, 1.0);
        let repeated = self.ringing.iter().any(|other| other.cue == cue && other.age < SHORTEST_REPEAT);
        if volume == 0.0 || repeated || self.ringing.len() >= MOST_EFFECTS {
            return;
        }
        if let Entry::Vacant(unheard) = self.outlines.entry(cue) {
            let Some(samples) = effect(content, cue) else { return };
            unheard.insert(outline(&samples));
            self.orders.push((Clip::Effect(cue), Order::Load(samples)));
        }
        let taken: f32 = self.ringing.iter().filter_map(|other| other.peak(&self.outlines)).sum();
        let mut effect = Ringing { cue, volume, age: 0.0 };
        let Some(peak) = effect.peak(&self.outlines) else { return };
        let share = tone::gain(peak, EFFECTS_ROOM - taken).min(1.0);
        if share >= LEAST_SHARE {
            effect.volume *= share;
            self.orders.push((Clip::Effect(cue), Order::Play(effect.volume)));
            self.ringing.push(effect);
        }
    }

    /// Moves on by one frame of `seconds`. One piece fades out before the next fades in.
    pub fn advance(&mut self, content: &Content, music: Option<&str>, volume: f32, seconds: f32) {
        let (volume, seconds) = (within(volume, 1.0), within(seconds, LONGEST_FRAME));
        self.ringing.retain_mut(|effect| {
            effect.age += seconds;
            effect.peak(&self.outlines).is_some()
        });
        let wanted = music.filter(|_| volume > 0.0).and_then(|name| piece(content, name));
        self.fade(wanted, volume, seconds);
        self.prepare(wanted, &|| maker(content, music?));
    }

    /// Stops and frees everything, since ids and definitions may have changed.
    pub fn forget(&mut self) {
        let clips = self.outlines.keys().map(|&cue| Clip::Effect(cue));
        let clips = clips.chain(self.playing.as_ref().map(|_| Clip::Music));
        self.orders.extend(clips.map(|clip| (clip, Order::Delete)));
        *self = Self { orders: std::mem::take(&mut self.orders), threaded: self.threaded, ..Self::default() };
    }

    fn fade(&mut self, wanted: Option<Piece>, volume: f32, seconds: f32) {
        let Some(playing) = &mut self.playing else { return };
        let stays = wanted == Some(playing.id);
        playing.fade = within(playing.fade + if stays { seconds } else { -seconds } / FADE_SECONDS, 1.0);
        let volume = volume * playing.fade * playing.fade;
        if !stays && volume == 0.0 {
            self.playing = None;
            self.orders.push((Clip::Music, Order::Delete));
        } else if volume != playing.volume {
            playing.volume = volume;
            self.orders.push((Clip::Music, Order::SetVolume(volume)));
        }
    }

    fn prepare(&mut self, wanted: Option<Piece>, maker: &dyn Fn() -> Option<Maker>) {
        let begun = self.upcoming.take().filter(|(id, _)| Some(*id) == wanted);
        let Some(id) = wanted.filter(|&id| self.playing.as_ref().is_none_or(|playing| playing.id != id)) else {
            return;
        };
        let upcoming = match begun {
            None if cfg!(not(target_arch = "wasm32"))
                && self.threaded
                && let Some(awaited) = maker().and_then(record_aside) =>
            {
                awaited
            }
            Some((_, Upcoming::Awaited(piece))) => {
                let done = piece.try_lock().ok().and_then(|mut piece| piece.take());
                done.map_or(Upcoming::Awaited(piece), Upcoming::Ready)
            }
            None => return self.upcoming = maker().map(|maker| (id, Upcoming::Recording(maker))),
            Some((_, Upcoming::Recording(mut recording))) => {
                recording(SLICE).map_or(Upcoming::Recording(recording), Upcoming::Ready)
            }
            Some((_, Upcoming::Ready(samples))) if self.playing.is_none() => {
                self.playing = Some(Playing { id, fade: 0.0, volume: 0.0 });
                return self.orders.extend([(Clip::Music, Order::Load(samples)), (Clip::Music, Order::Play(0.0))]);
            }
            Some((_, waiting)) => waiting,
        };
        self.upcoming = Some((id, upcoming));
    }
}

impl Ringing {
    /// The highest peak that it has yet to reach, until it is over.
    fn peak(&self, outlines: &FxHashMap<Cue, Vec<f32>>) -> Option<f32> {
        let step = ((self.age - LATENCY).max(0.0) / OUTLINE_STEP) as usize;
        Some(outlines.get(&self.cue)?.get(step)? * self.volume)
    }
}

/// None if there is no thread to be had.
fn record_aside(mut maker: Maker) -> Option<Upcoming> {
    let piece = Arc::new(Mutex::new(None));
    let awaited = Upcoming::Awaited(Arc::clone(&piece));
    let record = move || piece.lock().iter_mut().for_each(|piece| **piece = maker(usize::MAX));
    std::thread::Builder::new().spawn(record).ok().map(|_| awaited)
}

fn outline(effect: &[f32]) -> Vec<f32> {
    let mut peaks: Vec<f32> = effect.chunks(samples(OUTLINE_STEP)).map(tone::peak).collect();
    for step in (1..peaks.len()).rev() {
        peaks[step - 1] = peaks[step - 1].max(peaks[step]);
    }
    peaks
}

/// Like `clamp` from zero, but not-a-number is zero too.
fn within(number: f32, most: f32) -> f32 {
    if number > 0.0 { number.min(most) } else { 0.0 }
}
