//! Turns pictures and glyphs into pixels, at the real size at which they are shown.

use std::rc::Rc;
use std::sync::LazyLock;

use fontdue::Font;
use macroquad::miniquad::date;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use super::bitmap::Bitmap;
use crate::content::art::{Encoding, Picture, parse_svg};

/// How many places within a pixel a glyph can start at, which keeps small text evenly spaced.
pub const PHASES: usize = 3;
pub const PHASE_GAP: usize = 2;
const STRIP_PIXELS: usize = if cfg!(target_arch = "wasm32") { 40_000 } else { 64_000 };
const FRAME_SECONDS: f64 = if cfg!(target_arch = "wasm32") { 0.024 } else { 0.007 };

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

    pub fn is_opaque(&self) -> bool {
        self.bytes.as_chunks::<4>().0.iter().all(|pixel| pixel[3] == u8::MAX)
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
    /// It is drawn all at once: a filter sees no further than its strip, and an image would be decoded again for each.
    Indivisible(Box<Tree>),
    Bitmap(Bitmap),
    /// It draws as nothing.
    Unreadable,
}

impl Drawing {
    pub fn new(picture: &Picture) -> Self {
        match &picture.encoding {
            Encoding::Svg(text) => match parse_svg(text) {
                Ok(tree) if !tree.filters().is_empty() || text.contains("<image") => Self::Indivisible(Box::new(tree)),
                tree => tree.map_or(Self::Unreadable, |tree| Self::Vector(Box::new(tree))),
            },
            Encoding::Png(_) | Encoding::Jpeg(_) => Bitmap::new(picture).map_or(Self::Unreadable, Self::Bitmap),
        }
    }

    /// Draws `part` of the picture, as shares of the whole, onto rows `top..` of an image that is `height` tall.
    fn draw(&self, part: [f32; 4], strip: &mut Pixmap, top: usize, height: usize) {
        let ([x, y, w, h], width) = (part, strip.width() as f32);
        let transform = |whole_width: f32, whole_height: f32| {
            Transform::from_translate(-x * whole_width, -y * whole_height)
                .post_scale(width / (w * whole_width), height as f32 / (h * whole_height))
                .post_translate(0.0, -(top as f32))
        };
        match self {
            Self::Vector(tree) | Self::Indivisible(tree) => {
                // Half a picture is better than a lost game, should an odd one still upset the rasteriser.
                let draw =
                    || resvg::render(tree, transform(tree.size().width(), tree.size().height()), &mut strip.as_mut());
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(draw)).ok();
            }
            Self::Bitmap(bitmap) => bitmap.draw(part, strip, top, height),
            Self::Unreadable => {}
        }
    }
}

/// The time that one frame may spend making pixels. What does not fit waits for the next frame.
pub struct Budget(Option<f64>);

impl Budget {
    pub const ENDLESS: Self = Self(None);
    pub const SPENT: Self = Self(Some(0.0));

    /// For a frame that `began` at this [`date::now`]. However much else it has done, it makes a few.
    pub fn of_a_frame(began: f64) -> Self {
        Self(Some((began + FRAME_SECONDS).max(date::now() + FRAME_SECONDS / 4.0)))
    }

    pub fn is_spent(&self) -> bool {
        self.0.is_some_and(|end| date::now() >= end)
    }
}

/// A picture that is rasterised a strip at a time.
pub struct Canvas {
    drawing: Rc<Drawing>,
    pub part: [f32; 4],
    /// Holds only the rows that are done.
    pub pixels: Pixels,
}

impl Canvas {
    pub const WHOLE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

    /// `part` is x, y, width and height as shares of the whole picture.
    pub fn new(drawing: Rc<Drawing>, part: [f32; 4], [width, height]: [usize; 2]) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self { drawing, part, pixels: Pixels { width, height, bytes: Vec::with_capacity(width * height * 4) } }
    }

    /// Says whether it is finished.
    pub fn work(&mut self, budget: &Budget) -> bool {
        let Pixels { width, height, bytes } = &mut self.pixels;
        loop {
            let top = bytes.len() / (*width * 4);
            let most = if let Drawing::Indivisible(_) = *self.drawing { *height } else { STRIP_PIXELS / *width };
            let rows = most.max(1).min(*height - top);
            let Some(mut strip) = Pixmap::new(*width as u32, rows as u32) else { return true };
            if budget.is_spent() {
                return false;
            }
            self.drawing.draw(self.part, &mut strip, top, *height);
            bytes.extend(strip.take_demultiplied());
        }
    }
}

/// A whole picture, at once.
#[cfg(not(target_arch = "wasm32"))]
pub fn rasterise(picture: &Picture, size: [usize; 2]) -> Pixels {
    let mut canvas = Canvas::new(Rc::new(Drawing::new(picture)), Canvas::WHOLE, size);
    canvas.work(&Budget::ENDLESS);
    canvas.pixels
}

/// By coverage. Light text on a dark ground would look thin if the two were equal.
static OPACITY: LazyLock<[u8; 256]> =
    LazyLock::new(|| std::array::from_fn(|coverage| ((coverage as f32 / 255.0).powf(0.8) * 255.0) as u8));

/// A white glyph for each third of a pixel that it can start at, side by side and [`PHASE_GAP`] apart, with the
/// top-left corner's offset from the pen.
pub fn glyph(font: &Font, index: u16, size: f32) -> (Pixels, [i32; 2]) {
    let (metrics, thirds) = font.rasterize_indexed_subpixel(index, size);
    let pitch = metrics.width + 1 + PHASE_GAP;
    let mut pixels = Pixels::blank(PHASES * pitch - PHASE_GAP, metrics.height.max(1));
    for (y, row) in thirds.chunks(metrics.width.max(1) * PHASES).enumerate() {
        for x in 0..pixels.width {
            let end = ((x % pitch + 1) * PHASES - x / pitch).min(row.len() + PHASES);
            let samples = &row[end.saturating_sub(PHASES)..end.min(row.len())];
            let coverage = samples.iter().map(|&sample| usize::from(sample)).sum::<usize>() / PHASES;
            pixels.set(x, y, [255, 255, 255, OPACITY[coverage]]);
        }
    }
    (pixels, [metrics.xmin, -(metrics.ymin + metrics.height as i32)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::art::{Gallery, Shelf};
    use crate::content::testing::{folder, shipped};

    fn drawn(path: &str, bytes: &[u8], manifest: &str, size: [usize; 2]) -> Pixels {
        let mut mine = folder("mod", &[("mod.toml", manifest)]);
        mine.files.insert(format!("art/cards/{path}"), bytes.into());
        let art = Gallery::load(&[mine], &mut Default::default());
        rasterise(art.picture(art.find(Shelf::Cards, "a").unwrap()), size)
    }

    /// A black pixel and a white one.
    fn pair() -> Vec<u8> {
        let size = resvg::tiny_skia::IntSize::from_wh(2, 1).unwrap();
        Pixmap::from_vec(vec![0, 0, 0, 255, 255, 255, 255, 255], size).unwrap().encode_png().unwrap()
    }

    #[test]
    fn pixel_art_keeps_its_edges_and_other_pixels_are_blended() {
        let row = |manifest| {
            drawn("a.png", &pair(), manifest, [8, 2]).bytes.into_iter().step_by(4).take(8).collect::<Vec<_>>()
        };
        assert_eq!(row("pixel_size = 4"), [0, 0, 0, 0, 255, 255, 255, 255]);
        assert_eq!(row(""), [0, 0, 32, 96, 159, 223, 255, 255]);
    }

    #[test]
    fn an_image_inside_an_svg_is_drawn_and_a_blur_has_no_bands() {
        let svg =
            |inside: &str| format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">{inside}</svg>"#);
        let data = base64::Engine::encode(&base64::engine::general_purpose::STANDARD, pair());
        let image = svg(&format!(r#"<image width="40" height="20" href="data:image/png;base64,{data}"/>"#));
        let pixels = drawn("a.svg", image.as_bytes(), "", [40, 20]);
        assert_eq!([pixels.get(2, 10), pixels.get(37, 10)], [[0, 0, 0, 255], [255; 4]]);

        let blur = svg(
            r#"<filter id="f" y="-2" height="5"><feGaussianBlur stdDeviation="0 3"/></filter><rect y="8" width="40" height="4" filter="url(#f)"/>"#,
        );
        let pixels = drawn("a.svg", blur.as_bytes(), "", [1600, 800]);
        let column: Vec<u8> = (0..800).map(|y| pixels.get(800, y)[3]).collect();
        assert!(column[400] > 100 && column.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 2));
    }

    #[test]
    fn a_picture_drawn_in_strips_has_no_seams() {
        let art = shipped().art;
        let drawing = Rc::new(Drawing::new(art.picture(art.find(Shelf::Backdrops, "hollow_wood").unwrap())));
        let mut whole = Pixmap::new(640, 400).unwrap();
        drawing.draw(Canvas::WHOLE, &mut whole, 0, 400);
        let mut canvas = Canvas::new(drawing, Canvas::WHOLE, [640, 400]);
        assert!(!canvas.work(&Budget::SPENT) && canvas.work(&Budget::ENDLESS));
        let seam = STRIP_PIXELS / 640 * 640 * 4;
        let near = seam - 2 * 640 * 4..seam + 2 * 640 * 4;
        let unlike = near.filter(|&at| canvas.pixels.bytes[at].abs_diff(whole.data()[at]) > 6).count();
        assert!(canvas.pixels.bytes.len() == whole.data().len() && unlike < 60, "{unlike}");
    }
}
