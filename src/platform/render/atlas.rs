//! One texture for glyphs, boxes, small pictures and a white texel, so that most of a frame is one draw call.

use etagere::{BucketedAtlasAllocator, size2};
use macroquad::texture::{Image, Texture2D};
use rustc_hash::FxHashMap;

use super::raster::{self, PHASE_GAP, PHASES, Pixels};
use super::stencil::Stencil;
use crate::ui::geometry::{Point, Rect, rect};
use crate::ui::text::Glyph;

const CLEAR: [u8; 4] = [255, 255, 255, 0];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Picture { fingerprint: u64, size: [u16; 2] },
    Stencil(Stencil),
}

#[derive(Clone, Copy)]
pub struct Sprite {
    /// In texture coordinates, from 0 to 1.
    pub source: Rect,
    /// Its size in pixels, and for a glyph its offset from the pen.
    pub extent: Rect,
}

/// The atlas has no room left, and has to be emptied.
pub struct Full;

pub struct Atlas {
    pub texture: Texture2D,
    pub side: usize,
    pub white: Point,
    allocator: BucketedAtlasAllocator,
    sprites: FxHashMap<Key, Sprite>,
    /// By their size in quarters of a pixel. There is a sprite for each phase.
    glyphs: FxHashMap<(Glyph, u16), [Sprite; PHASES]>,
    /// Each picture at the last size that it was made for, by its fingerprint.
    latest: FxHashMap<u64, Sprite>,
}

impl Atlas {
    pub fn new(side: usize) -> Self {
        let texture = Texture2D::from_rgba8(side as u16, side as u16, &vec![0; side * side * 4]);
        let allocator = BucketedAtlasAllocator::new(size2(side as i32, side as i32));
        let mut atlas = Self {
            texture,
            side,
            white: Point::default(),
            allocator,
            sprites: FxHashMap::default(),
            glyphs: FxHashMap::default(),
            latest: FxHashMap::default(),
        };
        atlas.empty();
        atlas
    }

    /// Only between frames, since what has been drawn reads the texture when the frame ends.
    pub fn empty(&mut self) {
        self.allocator.clear();
        self.sprites.clear();
        self.glyphs.clear();
        self.latest.clear();
        let white = self.upload(&Pixels { width: 2, height: 2, bytes: vec![255; 16] }, true);
        self.white = white.map(Rect::centre).unwrap_or_default();
    }

    /// Whether another scene might not fit.
    pub fn is_crowded(&self) -> bool {
        self.allocator.allocated_space() as usize > self.side * self.side * 2 / 5
    }

    /// Whether what a scene shows later, such as its cards and tooltips, is sure to fit.
    pub fn has_headroom(&self) -> bool {
        self.allocator.clone().allocate(size2(self.side as i32 / 2, self.side as i32 / 4)).is_some()
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Sprite> {
        self.sprites.get(&key).copied()
    }

    /// A picture at any size, to stand in for one that is not ready.
    pub fn any_size(&self, fingerprint: u64) -> Option<Sprite> {
        self.latest.get(&fingerprint).copied()
    }

    #[inline]
    pub fn glyph(&self, glyph: Glyph, quarter_pixels: u16) -> Option<&[Sprite; PHASES]> {
        self.glyphs.get(&(glyph, quarter_pixels))
    }

    pub fn add_glyph(&mut self, glyph: Glyph, quarter_pixels: u16) -> Result<(), Full> {
        let (pixels, [x, y]) = raster::glyph(&glyph.font(), glyph.index, f32::from(quarter_pixels) / 4.0);
        let (all, pitch) = (self.upload(&pixels, false)?, (pixels.width + PHASE_GAP) / PHASES);
        let extent = rect(x as f32, y as f32, (pitch - PHASE_GAP) as f32, pixels.height as f32);
        let side = self.side as f32;
        let source = |phase| Rect { x: all.x + (phase * pitch) as f32 / side, w: extent.w / side, ..all };
        let sprites = std::array::from_fn(|phase| Sprite { source: source(phase), extent });
        self.glyphs.insert((glyph, quarter_pixels), sprites);
        Ok(())
    }

    pub fn add(&mut self, key: Key, pixels: &Pixels) -> Result<Sprite, Full> {
        let source = self.upload(pixels, matches!(key, Key::Picture { .. }))?;
        let sprite = Sprite { source, extent: rect(0.0, 0.0, pixels.width as f32, pixels.height as f32) };
        self.sprites.insert(key, sprite);
        if let Key::Picture { fingerprint, .. } = key {
            self.latest.insert(fingerprint, sprite);
        }
        Ok(sprite)
    }

    /// Filtering reads a pixel beyond a cell, so each has a margin: its own edge again, or clear white round a glyph.
    fn upload(&mut self, pixels: &Pixels, extend_edges: bool) -> Result<Rect, Full> {
        let mut padded = Pixels { width: pixels.width + 2, height: pixels.height + 2, bytes: Vec::new() };
        padded.bytes.reserve_exact(padded.width * padded.height * 4);
        let margin = |pixel: &[u8]| if extend_edges { [pixel[0], pixel[1], pixel[2], pixel[3]] } else { CLEAR };
        for y in 0..padded.height {
            let row = &pixels.bytes[(y.clamp(1, pixels.height) - 1) * pixels.width * 4..][..pixels.width * 4];
            padded.bytes.extend(margin(row));
            match (1..=pixels.height).contains(&y) {
                true => padded.bytes.extend_from_slice(row),
                false => padded.bytes.extend(row.chunks(4).flat_map(margin)),
            }
            padded.bytes.extend(margin(&row[row.len() - 4..]));
        }
        let (width, height) = (padded.width as i32, padded.height as i32);
        let at = self.allocator.allocate(size2(width, height)).ok_or(Full)?.rectangle.min;
        let image = Image { bytes: padded.bytes, width: width as u16, height: height as u16 };
        self.texture.update_part(&image, at.x, at.y, width, height);
        let share = |pixels: i32| pixels as f32 / self.side as f32;
        Ok(rect(share(at.x + 1), share(at.y + 1), share(width - 2), share(height - 2)))
    }
}
