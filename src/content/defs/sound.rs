//! Sounds and music, as parameters to synthesise from. Every number and list is bounded as it is read.

use schemars::JsonSchema;
use serde::Deserialize;

macro_rules! cues {
    ($($cue:ident $id:literal,)*) => {
        /// Something that the game makes a sound for. Each is the `[[sound]]` with its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Cue { $($cue,)* }

        impl Cue {
            pub const ALL: &[Cue] = &[$(Cue::$cue,)*];

            pub fn id(self) -> &'static str {
                match self { $(Cue::$cue => $id,)* }
            }
        }
    };
}

cues! {
    Button "button",
    Refused "refused",
    CardDraw "card_draw",
    CardPlay "card_play",
    Hit "hit",
    Absorbed "absorbed",
    Miss "miss",
    Block "block",
    Heal "heal",
    Status "status",
    Poison "poison",
    Death "death",
    Gold "gold",
    Step "step",
    Flare "flare",
    Kindle "kindle",
    Douse "douse",
    Collision "collision",
    Burn "burn",
    EnemyTurn "enemy_turn",
    Victory "victory",
    Defeat "defeat",
}

macro_rules! bounded {
    ($($name:ident $what:literal $least:literal $most:literal,)*) => {$(
        #[doc = concat!("A number that is ", $what, " from ", $least, " to ", $most, ".")]
        #[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
        #[serde(try_from = "f32")]
        #[schemars(with = "f32")]
        #[schemars(extend("minimum" = $least, "maximum" = $most))]
        pub struct $name(f32);

        impl $name {
            pub fn get(self) -> f32 {
                self.0
            }
        }

        impl TryFrom<f32> for $name {
            type Error = String;

            fn try_from(number: f32) -> Result<Self, String> {
                let fits = ($least..=$most).contains(&number);
                fits.then_some(Self(number)).ok_or_else(|| format!("{number} is not {} from {} to {}", $what, $least, $most))
            }
        }
    )*};
}

bounded! {
    Level "a volume" 0.0 1.0,
    Seconds "a time in seconds" 0.0 4.0,
    Hertz "a pitch in hertz" 20.0 8000.0,
    Tempo "a tempo in beats a minute" 20.0 240.0,
    Feedback "an echo's strength" 0.0 0.6,
}

impl Default for Level {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Default for Seconds {
    fn default() -> Self {
        Self(0.0)
    }
}

/// The most voices in a sound, parts in a piece and notes in a chord.
const MOST_LAYERS: usize = 8;
const LONGEST_PIECE_SECONDS: f32 = 90.0;
const SHORTEST_PIECE_SECONDS: f32 = 1.0;
const LONGEST_STEP_BEATS: f32 = 32.0;
/// Lengths are whole ticks, so that parts line up exactly.
const TICKS_PER_BEAT: f32 = 4.0;

/// A short list that is never empty.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<T>")]
#[schemars(with = "Vec<T>")]
pub struct Layers<T>(Vec<T>);

impl<T> Layers<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> TryFrom<Vec<T>> for Layers<T> {
    type Error = String;

    fn try_from(layers: Vec<T>) -> Result<Self, String> {
        match layers.len() {
            1..=MOST_LAYERS => Ok(Self(layers)),
            count => Err(format!("from 1 to {MOST_LAYERS} may sound together, not {count}")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Sine,
    Triangle,
    Bell,
    Pluck,
    Pad,
    Noise,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SoundDef {
    /// The peak of the whole sound, as a share of the most that an effect may have.
    #[serde(default)]
    pub volume: Level,
    pub voices: Layers<Voice>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    pub wave: Wave,
    pub pitch: Hertz,
    /// The pitch at the voice's end.
    pub glide: Option<Hertz>,
    #[serde(default)]
    pub volume: Level,
    #[serde(default)]
    pub delay: Seconds,
    #[serde(default)]
    pub attack: Seconds,
    #[serde(default)]
    pub hold: Seconds,
    pub decay: Seconds,
}

/// A loop, as long as its longest part.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Score")]
#[schemars(with = "Score")]
pub struct MusicDef {
    pub volume: Level,
    pub echo: Option<Echo>,
    pub parts: Layers<Part>,
    /// A multiple of every part's length.
    pub ticks: usize,
    pub seconds: f32,
}

/// A piece as it is written.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Score {
    #[serde(default)]
    volume: Level,
    tempo: Tempo,
    echo: Option<Echo>,
    parts: Layers<Part>,
}

impl TryFrom<Score> for MusicDef {
    type Error = String;

    fn try_from(Score { volume, tempo, echo, parts }: Score) -> Result<Self, String> {
        let beats = |ticks: usize| ticks as f32 / TICKS_PER_BEAT;
        let ticks = parts.iter().map(|part| part.notes.ticks()).max().unwrap_or(0);
        let seconds = beats(ticks) * 60.0 / tempo.get();
        if !(SHORTEST_PIECE_SECONDS..=LONGEST_PIECE_SECONDS).contains(&seconds) {
            return Err(format!(
                "a piece lasts from {SHORTEST_PIECE_SECONDS} to {LONGEST_PIECE_SECONDS} seconds, not {seconds}"
            ));
        }
        let uneven = parts.iter().map(|part| part.notes.ticks()).zip(1..).find(|&(own, _)| !ticks.is_multiple_of(own));
        match uneven {
            Some((own, number)) => Err(format!(
                "part {number} has {} beats, which do not repeat evenly in the longest part's {}",
                beats(own),
                beats(ticks)
            )),
            None => Ok(Self { volume, echo, parts, ticks, seconds }),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Echo {
    pub delay: Seconds,
    pub strength: Feedback,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub wave: Wave,
    #[serde(default)]
    pub volume: Level,
    #[serde(default)]
    pub attack: Seconds,
    /// Notes hold for their written length before they decay.
    #[serde(default)]
    pub sustain: bool,
    pub decay: Seconds,
    pub notes: Pattern,
}

/// Notes, chords and rests in turn, such as `A4 C#5:0.5 -:2 | D3+F3+Bb3:4`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Pattern(pub Vec<Step>);

#[derive(Debug)]
pub struct Step {
    /// Empty for a rest.
    pub pitches: Vec<Hertz>,
    pub ticks: usize,
}

impl Pattern {
    fn ticks(&self) -> usize {
        self.0.iter().map(|step| step.ticks).sum()
    }
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let words = text.split(|c: char| c.is_whitespace() || c == '|').filter(|word| !word.is_empty());
        let steps = words.map(|word| step(word).map_err(|cause| format!("in `{word}`: {cause}")));
        let steps = steps.collect::<Result<Vec<_>, _>>()?;
        if steps.is_empty() { Err("a part needs at least one note".to_owned()) } else { Ok(Self(steps)) }
    }
}

fn step(word: &str) -> Result<Step, String> {
    let (chord, beats) = word.split_once(':').unwrap_or((word, "1"));
    let fits = |beats: &f32| *beats > 0.0 && *beats <= LONGEST_STEP_BEATS && (beats * TICKS_PER_BEAT).fract() == 0.0;
    let beats = beats.parse().ok().filter(fits);
    let beats = beats.ok_or_else(|| format!("a length is a multiple of 0.25 beats, up to {LONGEST_STEP_BEATS}"))?;
    let pitches = match chord {
        "-" => Vec::new(),
        _ => {
            let pitches = chord.split('+').map(pitch).collect::<Option<Vec<_>>>();
            Layers::try_from(pitches.ok_or("write a note from C1 to B7, such as A4, F#3 or Bb2, or `-` to rest")?)?.0
        }
    };
    Ok(Step { pitches, ticks: (beats * TICKS_PER_BEAT) as usize })
}

fn pitch(note: &str) -> Option<Hertz> {
    let (letter, accidental, octave) = match *note.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let (_, from_a) = b"CDEFGAB".iter().zip([-9, -7, -5, -4, -2, 0, 2]).find(|&(&name, _)| name == letter)?;
    let octave = matches!(octave, b'1'..=b'7').then(|| i32::from(octave - b'0'))?;
    Some(Hertz(440.0 * (((octave - 4) * 12 + from_a + accidental) as f32 / 12.0).exp2()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::testing::try_bench;

    fn mistake(text: &str) -> String {
        try_bench(text).err().map(|mistakes| mistakes.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_pattern_is_read_in_equal_temperament_and_quarter_beats() {
        let Pattern(steps) = "A4 | -:0.25\nC4+F#3+Bb2:2".to_owned().try_into().unwrap();
        let hertz = |step: &Step| step.pitches.iter().map(|pitch| pitch.get().round() as u32).collect();
        let read: Vec<(Vec<u32>, usize)> = steps.iter().map(|step| (hertz(step), step.ticks)).collect();
        assert_eq!(read, [(vec![440], 4), (vec![], 1), (vec![262, 185, 117], 8)]);
    }

    #[test]
    fn a_sound_out_of_bounds_is_refused_with_its_line() {
        let voice = |fields: &str| format!("{{ wave = 'sine', {fields} }},");
        for (voices, cause) in [
            (voice("pitch = 440, decay = 1e9"), "is not a time in seconds from 0 to 4"),
            (voice("pitch = nan, decay = 1"), "NaN is not a pitch in hertz from 20 to 8000"),
            (voice("pitch = 440, decay = 1, volume = inf"), "inf is not a volume"),
            (voice("pitch = 440, decay = 1").repeat(9), "not 9"),
            (String::new(), "not 0"),
        ] {
            let found = mistake(&format!("[[sound]]\nid = 'a'\nvoices = [{voices}]"));
            assert!(found.starts_with("mod/data/mod.toml:3: ") && found.contains(cause), "{found}");
        }
    }

    #[test]
    fn a_piece_that_is_miswritten_is_refused_with_the_cause() {
        for (notes, cause) in [
            ("H4", "in `H4`: write a note"),
            ("A9", "in `A9`: write a note"),
            ("é", "write a note"),
            ("A4:0", "a length is a multiple"),
            ("A4:0.3", "a length is a multiple"),
            ("A4:nan", "a length is a multiple"),
            ("|", "at least one note"),
            ("A4:32 A4:32 A4:32", "seconds, not 96"),
            ("A4:3", "part 2 has 3 beats, which do not repeat evenly in the longest part's 4"),
        ] {
            let part = |notes: &str| format!("[[music.parts]]\nwave = 'pad'\ndecay = 1\nnotes = '{notes}'\n");
            let found = mistake(&format!("[[music]]\nid = 'a'\ntempo = 60\n{}{}", part("A3:4"), part(notes)));
            assert!(found.starts_with("mod/data/mod.toml:") && found.contains(cause), "{notes}: {found}");
        }
    }
}
