//! Resamples a PNG or JPEG. Each row is worked out by itself, so strips leave no bands and a tile takes nothing from the next.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use crate::content::art::Picture;

pub struct Bitmap {
    pixels: Pixmap,
    crisp: bool,
}

/// The first of the source's pixels that make one of the result's, and the share that each has in it.
type Taps = (usize, Vec<f32>);

impl Bitmap {
    pub fn new(picture: &Picture) -> Option<Self> {
        let mut pixels = picture.encoding.pixels().ok()?;
        if let Some(clear) = picture.clear {
            let cleared = pixels.pixels_mut().iter_mut().filter(|it| [it.red(), it.green(), it.blue()] == clear);
            cleared.for_each(|pixel| *pixel = PremultipliedColorU8::TRANSPARENT);
        }
        Some(Self { pixels, crisp: picture.crisp })
    }

    /// For pixel `at` of `count`, which together show the share `start..start + length` of `whole` pixels.
    fn taps(&self, at: usize, count: usize, [start, length]: [f32; 2], whole: u32) -> Taps {
        let (least, most) = (start * whole as f32, (start + length) * whole as f32);
        let step = (most - least) / count as f32;
        // A box that is as wide as a source pixel blends two of them evenly. A narrower one keeps their edges.
        let (middle, reach) = (least + (at as f32 + 0.5) * step, if self.crisp { step } else { step.max(1.0) } / 2.0);
        let (from, to) = ((middle - reach).max(least), (middle + reach).min(most));
        let first = (from as usize).min(whole as usize - 1);
        let covered = |pixel: usize| (to.min(pixel as f32 + 1.0) - from.max(pixel as f32)).max(0.0) / (to - from);
        (first, (first..(to.ceil() as usize).clamp(first + 1, whole as usize)).map(covered).collect())
    }

    /// Draws `part`, as shares of the whole, onto rows `top..` of an image that is `height` tall.
    pub fn draw(&self, [x, y, w, h]: [f32; 4], strip: &mut Pixmap, top: usize, height: usize) {
        let (width, stride) = (strip.width() as usize, self.pixels.width() as usize);
        let columns: Vec<Taps> = (0..width).map(|at| self.taps(at, width, [x, w], self.pixels.width())).collect();
        let source = self.pixels.data().as_chunks::<4>().0;
        for (row, line) in (top..).zip(strip.data_mut().chunks_mut(width * 4)) {
            let (first_row, down) = self.taps(row, height, [y, h], self.pixels.height());
            for ((first, across), out) in columns.iter().zip(line.as_chunks_mut::<4>().0) {
                let mut sum = [0.5f32; 4];
                for (row, tall) in (first_row..).zip(&down) {
                    for (pixel, wide) in source[row * stride + first..].iter().zip(across) {
                        (0..4).for_each(|channel| sum[channel] += f32::from(pixel[channel]) * tall * wide);
                    }
                }
                *out = sum.map(|channel| channel as u8);
            }
        }
    }
}
