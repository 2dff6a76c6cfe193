//! Turns pictures and glyphs into pixels, at the real size at which they are shown.

use fontdue::Font;
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::Tree;

use crate::content::art::{Encoding, Picture, parse_svg};

/// How many places within a pixel a glyph can start at, which keeps small text evenly spaced.
pub const PHASES: usize = 3;

/// Straight RGBA, row by row.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

impl Pixels {
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, height, bytes: vec![0; width * height * 4] }
    }

    pub fn get(&self, x: usize, y: usize) -> [u8; 4] {
        self.bytes.as_chunks().0[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    pub fn set(&mut self, x: usize, y: usize, pixel: [u8; 4]) {
        self.bytes.as_chunks_mut().0[y * self.width + x] = pixel;
    }
}

/// A picture that has been parsed once, and can be drawn at any size.
pub enum Drawing {
    Vector(Box<Tree>),
    Bitmap(Pixmap),
    /// It draws as nothing.
    Unreadable,
}

impl Drawing {
    pub fn new(picture: &Picture) -> Self {
        match &picture.encoding {
            Encoding::Svg(text) => parse_svg(text).map_or(Self::Unreadable, |tree| Self::Vector(Box::new(tree))),
            Encoding::Png(bytes) => Pixmap::decode_png(bytes).map_or(Self::Unreadable, Self::Bitmap),
        }
    }

    /// `part` is x, y, width and height as shares of the whole picture.
    pub fn rasterise(&self, part: [f32; 4], width: usize, height: usize) -> Pixels {
        let Some(mut pixmap) = Pixmap::new(width as u32, height as u32) else { return Pixels::blank(1, 1) };
        let [x, y, w, h] = part;
        let transform = |whole_width: f32, whole_height: f32| {
            Transform::from_translate(-x * whole_width, -y * whole_height)
                .post_scale(width as f32 / (w * whole_width), height as f32 / (h * whole_height))
        };
        match self {
            Self::Vector(tree) => {
                // Half a picture is better than a lost game, should an odd one still upset the rasteriser.
                let draw =
                    || resvg::render(tree, transform(tree.size().width(), tree.size().height()), &mut pixmap.as_mut());
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(draw)).ok();
            }
            Self::Bitmap(source) => {
                let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
                pixmap.draw_pixmap(
                    0,
                    0,
                    source.as_ref(),
                    &paint,
                    transform(source.width() as f32, source.height() as f32),
                    None,
                );
            }
            Self::Unreadable => {}
        }
        Pixels { width, height, bytes: pixmap.take_demultiplied() }
    }
}

/// A white glyph that starts `phase` thirds of a pixel to the right, with its top-left corner's offset from the pen.
pub fn glyph(font: &Font, index: u16, size: f32, phase: usize) -> (Pixels, [i32; 2]) {
    let (metrics, thirds) = font.rasterize_indexed_subpixel(index, size);
    let mut pixels = Pixels::blank(metrics.width + 1, metrics.height.max(1));
    for (y, row) in thirds.chunks(metrics.width.max(1) * PHASES).enumerate() {
        for x in 0..pixels.width {
            let samples = (0..PHASES).filter_map(|third| row.get((x * PHASES + third).checked_sub(phase)?));
            let coverage = samples.map(|&sample| f32::from(sample)).sum::<f32>() / (255.0 * PHASES as f32);
            // Light text on a dark ground looks thin with linear coverage.
            pixels.set(x, y, [255, 255, 255, (coverage.powf(0.8) * 255.0) as u8]);
        }
    }
    (pixels, [metrics.xmin, -(metrics.ymin + metrics.height as i32)])
}
