//! One note or voice, as a stream of samples.

use std::f32::consts::{PI, TAU};

use crate::content::sound::Wave;

/// Samples a second, in mono.
pub const RATE: u32 = 22_050;
/// Anything faster is heard as a click.
const SHORTEST_ATTACK: f32 = 0.003;
const SHORTEST_DECAY: f32 = 0.015;
/// Partials above this would fold back as noise.
const HIGHEST_HERTZ: f32 = 9_000.0;
/// Samples between changes of pitch.
const BLOCK: usize = 32;
const MOST_PARTIALS: usize = 6;
/// Far below hearing, and far above the tiny floats that processors are slow with.
const FAINTEST: f32 = 1e-6;

pub fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// What turns a peak of `found` into one of `wanted`. Silence stays silent.
pub fn gain(found: f32, wanted: f32) -> f32 {
    if found > FAINTEST { wanted / found } else { 0.0 }
}

#[derive(Clone, Copy)]
pub struct Tone {
    pub wave: Wave,
    /// Hertz at the start and at the end.
    pub pitch: [f32; 2],
    pub volume: f32,
    pub envelope: Envelope,
}

/// Lengths in samples.
#[derive(Clone, Copy)]
pub struct Envelope {
    attack: usize,
    hold: usize,
    decay: usize,
}

impl Envelope {
    pub fn new(attack: f32, hold: f32, decay: f32) -> Self {
        let (attack, decay) = (attack.max(SHORTEST_ATTACK), decay.max(SHORTEST_DECAY));
        Self { attack: samples(attack), hold: samples(hold), decay: samples(decay) }
    }

    pub fn length(self) -> usize {
        self.attack + self.hold + self.decay
    }

    /// Exactly zero at both ends, which an exponential never is.
    fn level(self, at: usize) -> f32 {
        if at < self.attack {
            let rise = at as f32 / self.attack as f32;
            rise * rise * (3.0 - 2.0 * rise)
        } else {
            let left = ((self.length() - 1 - at) as f32 / self.decay as f32).min(1.0);
            left * left * left
        }
    }
}

/// Each partial's multiple of the pitch, its strength, and how fast it dies away over the tone's length.
fn recipe(wave: Wave) -> &'static [[f32; 3]] {
    match wave {
        Wave::Sine => &[[1.0, 1.0, 0.0]],
        Wave::Triangle => &[[1.0, 0.85, 0.0], [3.0, -0.094, 0.0], [5.0, 0.034, 0.0], [7.0, -0.017, 0.0]],
        Wave::Bell => &[[1.0, 0.7, 0.0], [2.003, 0.22, 3.0], [3.01, 0.08, 6.0], [4.17, 0.07, 14.0], [5.43, 0.04, 24.0]],
        Wave::Pluck => &[
            [1.0, 0.6, 0.5],
            [2.0, 0.3, 3.0],
            [3.0, 0.17, 6.0],
            [4.0, 0.08, 10.0],
            [5.0, 0.05, 15.0],
            [6.0, 0.025, 22.0],
        ],
        // Pairs a little out of tune beat slowly, which keeps a held chord alive.
        Wave::Pad => &[
            [1.0, 0.55, 0.0],
            [1.003, 0.16, 0.0],
            [2.0, 0.16, 0.0],
            [1.996, 0.07, 0.0],
            [3.002, 0.06, 0.0],
            [3.997, 0.02, 0.0],
        ],
        Wave::Noise => &[],
    }
}

/// Sine waves as turning points, so that a sample costs a multiplication and no `sin`.
#[derive(Default)]
struct Partials {
    point: [[f32; MOST_PARTIALS]; 2],
    turn: [[f32; MOST_PARTIALS]; 2],
}

impl Partials {
    fn new(wave: Wave) -> Self {
        let mut partials = Self::default();
        for (x, [_, strength, _]) in partials.point[0].iter_mut().zip(recipe(wave)) {
            *x = *strength;
        }
        partials
    }

    fn tune(&mut self, tone: &Tone, hertz: f32) {
        for (index, [multiple, _, damping]) in recipe(tone.wave).iter().enumerate() {
            let hertz = hertz * multiple;
            let loss = if hertz > HIGHEST_HERTZ { 0.1 } else { damping / tone.envelope.length() as f32 };
            let (sin, cos) = (TAU * hertz / RATE as f32).sin_cos();
            (self.turn[0][index], self.turn[1][index]) = (cos * (1.0 - loss), sin * (1.0 - loss));
        }
    }

    fn drop_faint(&mut self) {
        let [xs, ys] = &mut self.point;
        for (x, y) in xs.iter_mut().zip(ys).filter(|(x, y)| x.abs() + y.abs() < FAINTEST) {
            (*x, *y) = (0.0, 0.0);
        }
    }

    fn next(&mut self) -> f32 {
        let ([x, y], [cos, sin]) = (&mut self.point, &self.turn);
        let mut sum = 0.0;
        for n in 0..MOST_PARTIALS {
            (x[n], y[n]) = (x[n] * cos[n] - y[n] * sin[n], x[n] * sin[n] + y[n] * cos[n]);
            sum += y[n];
        }
        sum
    }
}

/// White noise through a state-variable band-pass filter, which is stable at any pitch.
#[derive(Default)]
struct Noise {
    seed: u32,
    slope: f32,
    strength: f32,
    state: [f32; 2],
}

impl Noise {
    const DAMPING: f32 = 0.6;

    fn tune(&mut self, hertz: f32) {
        self.slope = (PI * hertz / RATE as f32).tan();
        // A low band is narrow and passes little, so it is raised to be as loud as a high one.
        self.strength = 0.5 / self.slope.min(1.0).sqrt();
    }

    fn next(&mut self) -> f32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.seed as i32 as f32 / i32::MAX as f32;
        let (slope, [first, second]) = (self.slope, self.state);
        let band = (first + slope * (white - second)) / (1.0 + slope * (slope + Self::DAMPING));
        self.state = [2.0 * band - first, second + 2.0 * slope * band];
        band * self.strength
    }
}

/// A tone part of the way through.
pub struct Sounding {
    tone: Tone,
    at: usize,
    partials: Partials,
    noise: Noise,
}

impl Sounding {
    pub fn new(tone: Tone) -> Self {
        let noise = Noise { seed: tone.pitch[0].to_bits(), ..Noise::default() };
        Self { tone, at: 0, partials: Partials::new(tone.wave), noise }
    }

    pub fn left(&self) -> usize {
        self.tone.envelope.length() - self.at
    }

    /// Adds its next samples to `out`, as far as either goes.
    pub fn add_to(&mut self, out: &mut [f32]) {
        for sample in out.iter_mut().take(self.left()) {
            if self.at.is_multiple_of(BLOCK) {
                self.begin_block();
            }
            let wave = if self.tone.wave == Wave::Noise { self.noise.next() } else { self.partials.next() };
            *sample += wave * self.tone.volume * self.tone.envelope.level(self.at);
            self.at += 1;
        }
    }

    fn begin_block(&mut self) {
        let [from, to] = self.tone.pitch;
        if self.at == 0 || from != to {
            let hertz = from * (to / from).powf(self.at as f32 / self.tone.envelope.length() as f32);
            match self.tone.wave {
                Wave::Noise => self.noise.tune(hertz),
                _ => self.partials.tune(&self.tone, hertz),
            }
        }
        self.partials.drop_faint();
    }
}
