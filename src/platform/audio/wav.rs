//! Wraps samples as a WAV file, since quad-snd loads only files.

use super::tone::RATE;

/// A browser resamples well. On the desktop quad-snd would repeat samples, which hisses, so it gets its own rate.
pub fn for_device(samples: &[f32]) -> Vec<u8> {
    if cfg!(target_arch = "wasm32") { encode(samples, RATE) } else { encode(&doubled(samples), 2 * RATE) }
}

/// Twice the rate, by cubic interpolation. The ends wrap round, which suits a loop and does no harm to an effect.
pub fn doubled(samples: &[f32]) -> Vec<f32> {
    let at = |index: usize| samples[index % samples.len()];
    let between = |n: usize| (9.0 * (at(n) + at(n + 1)) - at(n + samples.len() - 1) - at(n + 2)) / 16.0;
    samples.iter().enumerate().flat_map(|(n, &sample)| [sample, between(n)]).collect()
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
