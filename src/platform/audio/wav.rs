//! Wraps samples as a WAV file, since quad-snd loads only files.

use super::tone::RATE;

/// quad-snd mixes this many samples at a time, and leaves a gap where a loop ends partway through them.
const BLOCK: usize = if cfg!(windows) { 441 } else { 4096 };

/// A browser resamples well. On the desktop quad-snd would repeat samples, which hisses, so it gets its own rate.
pub fn for_device(samples: &[f32], looped: bool) -> Vec<u8> {
    if cfg!(target_arch = "wasm32") { encode(samples, RATE) } else { encode(&doubled(samples, looped), 2 * RATE) }
}

/// Twice the rate, by cubic interpolation. The ends wrap round, which suits a loop and does no harm to an effect.
/// A loop is stretched to whole blocks, which moves half a minute of music by at most three cents.
pub fn doubled(samples: &[f32], looped: bool) -> Vec<f32> {
    let count = samples.len();
    let length = if looped && count > 0 { ((2 * count + BLOCK / 2) / BLOCK).max(1) * BLOCK } else { 2 * count };
    let sample = |index: usize| {
        let place = index as f64 * count as f64 / length as f64;
        let ([a, b, c, d], t) =
            ([count - 1, 0, 1, 2].map(|by| samples[(place as usize + by) % count]), place.fract() as f32);
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    };
    (0..length).map(sample).collect()
}

/// 16-bit mono.
fn encode(samples: &[f32], rate: u32) -> Vec<u8> {
    const HEADER: usize = 44;
    let size = 2 * samples.len() as u32;
    let (pcm, channels, frame_bytes, bits) = (1_u16, 1_u16, 2_u16, 16_u16);
    let header: [&[u8]; 12] = [
        b"RIFF",
        &(size + HEADER as u32 - 8).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame_bytes)).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &size.to_le_bytes(),
    ];
    let mut file = header.concat();
    file.resize(HEADER + size as usize, 0);
    for (bytes, sample) in file[HEADER..].chunks_exact_mut(2).zip(samples) {
        bytes.copy_from_slice(&((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
    }
    file
}
