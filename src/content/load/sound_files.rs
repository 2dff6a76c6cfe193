//! Recorded WAV and Ogg files under `sounds/`, each of which takes the place of a sound or of a piece of music.

use std::io::Cursor;

use hound::{SampleFormat, WavReader};
use lewton::inside_ogg::OggStreamReader;

use super::files::{Bytes, Folder, stem};
use super::memo::{Memo, fingerprint};
use super::mistake::Mistake;
use crate::content::sound::Cue;

pub(super) const EXTENSIONS: [&str; 2] = ["wav", "ogg"];
/// An effect is decoded within the frame that first plays it, and a piece is held in memory whole.
const LONGEST_EFFECT_SECONDS: u64 = 10;
const LONGEST_PIECE_SECONDS: u64 = 300;
const RATES: std::ops::RangeInclusive<u32> = 4_000..=192_000;
const WAV_SAMPLES_AT_ONCE: usize = 4096;

/// A file that has been read through and found whole.
#[derive(Clone)]
pub struct SoundFile {
    bytes: Bytes,
    pub seconds: f32,
}

#[derive(Default)]
pub struct SoundFiles(Vec<(String, SoundFile)>);

impl SoundFiles {
    /// One that cannot be read is added to `broken`.
    pub(super) fn load(folders: &[Folder], broken: &mut Vec<Mistake>) -> Self {
        static MEASURED: Memo<f32> = Memo::of(256);
        let mut files = Vec::new();
        for folder in folders {
            for (path, bytes) in folder.list("sounds/", &EXTENSIONS) {
                let id = stem(path).to_lowercase();
                let is_effect = Cue::ALL.iter().any(|cue| cue.id() == id);
                let most = if is_effect { LONGEST_EFFECT_SECONDS } else { LONGEST_PIECE_SECONDS };
                let cause = match MEASURED.get(fingerprint(bytes), || seconds(bytes)) {
                    Ok(seconds) if seconds <= most as f32 => {
                        files.push((id, SoundFile { bytes: bytes.clone(), seconds }));
                        continue;
                    }
                    Ok(seconds) => format!("it lasts {} seconds; the limit is {most}", seconds.ceil()),
                    Err(cause) => {
                        format!("the sound is damaged or cut short, or is not PCM WAV or Ogg Vorbis: {cause}")
                    }
                };
                broken.push(Mistake::in_file(folder.describe(path), cause));
            }
        }
        Self(files)
    }

    /// With a number that no other file has.
    pub fn find(&self, id: &str) -> Option<(usize, &SoundFile)> {
        self.0.iter().enumerate().rfind(|(_, it)| it.0.eq_ignore_ascii_case(id)).map(|(index, it)| (index, &it.1))
    }
}

/// An Ogg file's pages have checksums, so it is known to be whole without being decoded.
fn seconds(bytes: &Bytes) -> Result<f32, String> {
    let mut reader = SoundReader::open(bytes)?;
    let mut frames = 0;
    if let Stream::Ogg(ogg) = reader.stream {
        let mut packets = ogg.into_inner();
        loop {
            let packet = packets.read_packet_expected().map_err(|error| error.to_string())?;
            if packet.last_in_stream() {
                break frames = packet.absgp_page();
            }
        }
    } else {
        while let Some(samples) = reader.read()? {
            frames += samples.len() as u64;
        }
    }
    if frames == 0 { Err("it is empty".into()) } else { Ok(frames as f32 / reader.rate as f32) }
}

enum Stream {
    Wav(WavReader<Cursor<Bytes>>),
    Ogg(Box<OggStreamReader<Cursor<Bytes>>>),
}

pub struct SoundReader {
    stream: Stream,
    channels: usize,
    /// Samples a second.
    pub rate: u32,
}

impl SoundFile {
    pub fn open(&self) -> Option<SoundReader> {
        SoundReader::open(&self.bytes).ok()
    }
}

impl SoundReader {
    fn open(bytes: &Bytes) -> Result<Self, String> {
        let reader = if bytes.starts_with(b"OggS") {
            let ogg = OggStreamReader::new(Cursor::new(bytes.clone())).map_err(|error| error.to_string())?;
            let (channels, rate) = (ogg.ident_hdr.audio_channels.into(), ogg.ident_hdr.audio_sample_rate);
            Self { stream: Stream::Ogg(Box::new(ogg)), channels, rate }
        } else {
            let wav = WavReader::new(Cursor::new(bytes.clone())).map_err(|error| error.to_string())?;
            Self { channels: wav.spec().channels.into(), rate: wav.spec().sample_rate, stream: Stream::Wav(wav) }
        };
        match RATES.contains(&reader.rate) && reader.channels > 0 {
            true => Ok(reader),
            false => Err(format!("it has {} samples a second", reader.rate)),
        }
    }

    /// The next few samples, with the channels mixed into one. None at the end.
    pub fn read(&mut self) -> Result<Option<Vec<f32>>, String> {
        let count = WAV_SAMPLES_AT_ONCE * self.channels;
        let samples: Vec<f32> = match &mut self.stream {
            Stream::Ogg(ogg) => match ogg.read_dec_packet_itl().map_err(|error| error.to_string())? {
                Some(samples) => samples.into_iter().map(|sample| f32::from(sample) / 32_768.0).collect(),
                None => return Ok(None),
            },
            Stream::Wav(wav) => {
                let full = f32::from(wav.spec().bits_per_sample - 1).exp2();
                let samples: hound::Result<Vec<f32>> = match wav.spec().sample_format {
                    SampleFormat::Float => wav.samples().take(count).collect(),
                    SampleFormat::Int => {
                        wav.samples().take(count).map(|it| it.map(|it: i32| it as f32 / full)).collect()
                    }
                };
                match samples.map_err(|error| error.to_string())? {
                    samples if samples.is_empty() => return Ok(None),
                    samples => samples,
                }
            }
        };
        let mixed = samples.chunks(self.channels).map(|frame| frame.iter().sum::<f32>() / self.channels as f32);
        Ok(Some(mixed.map(|sample| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 }).collect()))
    }
}
