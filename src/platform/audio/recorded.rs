//! Brings a recorded file to the mixer's own rate and loudness.

use super::tone::{self, RATE};
use crate::content::sound_files::{SoundFile, SoundReader};

/// What decoding a sample costs, in samples of synthesised music.
const WORK: usize = 4;

pub struct Decoding {
    reader: Option<SoundReader>,
    /// Louder than this, it is turned down.
    peak: f32,
    /// How many of the file's samples there are to each of the mixer's.
    step: f64,
    /// The sum of those that are to make the next, and their number. Either may hold a part of one.
    pending: (f64, f64),
    samples: Vec<f32>,
}

impl Decoding {
    pub fn new(file: &SoundFile, peak: f32) -> Self {
        let reader = file.open();
        let step = reader.as_ref().map_or(1.0, |reader| f64::from(reader.rate) / f64::from(RATE));
        Self { reader, peak, step, pending: (0.0, 0.0), samples: Vec::with_capacity(tone::samples(file.seconds)) }
    }

    /// The whole sound, once it is done.
    pub fn advance(&mut self, mut budget: usize) -> Option<Vec<f32>> {
        // A file is no longer than it said that it was.
        while let Some(read) = self.reader.as_mut().and_then(|reader| reader.read().ok()?)
            && self.samples.len() < self.samples.capacity()
        {
            read.iter().for_each(|&sample| self.add(sample.into()));
            budget = budget.checked_sub(read.len() * WORK + 1)?;
        }
        let gain = tone::gain(tone::peak(&self.samples), self.peak).min(1.0);
        self.samples.iter_mut().for_each(|sample| *sample *= gain);
        Some(std::mem::take(&mut self.samples))
    }

    /// Each of the mixer's samples is the mean of the file's over the same time.
    fn add(&mut self, sample: f64) {
        let ((sum, count), mut left) = (&mut self.pending, 1.0);
        while *count + left >= self.step {
            let share = self.step - *count;
            self.samples.push(((*sum + sample * share) / self.step) as f32);
            (*sum, *count, left) = (0.0, 0.0, left - share);
        }
        (*sum, *count) = (*sum + sample * left, *count + left);
    }
}
