//! Pictures too large for the atlas, such as backdrops. Each has a texture of its own, and is made over several frames.

use std::rc::Rc;

use macroquad::texture::{FilterMode, Texture2D};

use super::raster::{Budget, Canvas, Drawing, Pixels};
use crate::content::art::Picture;

/// Beyond this many pixels, the textures shown longest ago are dropped. It holds an act's scenes at 1280 × 800.
const MOST_PIXELS: usize = 7_000_000;
/// So many may be on screen together, whatever their size.
const ALWAYS_KEPT: usize = 3;

#[derive(Clone)]
pub struct LargeTexture {
    pub texture: Texture2D,
    pub size: [usize; 2],
    /// How much of the picture it holds, as for a [`Canvas`].
    pub part: [f32; 4],
    pub opaque: bool,
}

impl LargeTexture {
    fn new(pixels: &Pixels, part: [f32; 4]) -> Self {
        let texture = Texture2D::from_rgba8(pixels.width as u16, pixels.height as u16, &pixels.bytes);
        let opaque = pixels.is_opaque();
        // An opaque one is a backdrop, which lies pixel for pixel on the window.
        texture.set_filter(if opaque { FilterMode::Nearest } else { FilterMode::Linear });
        Self { texture, size: [pixels.width, pixels.height], part, opaque }
    }
}

struct Slot {
    fingerprint: u64,
    shown: Option<LargeTexture>,
    /// The same picture at the size that was last asked for.
    coming: Option<Canvas>,
    /// The frame that last asked for it.
    frame: u64,
}

/// The one used last is last.
#[derive(Default)]
pub struct LargeTextures {
    slots: Vec<Slot>,
    frame: u64,
}

impl LargeTextures {
    pub fn begin_frame(&mut self) {
        let pixels = |slot: &Slot| slot.shown.as_ref().map_or(0, |large| large.size[0] * large.size[1]);
        let frame = self.frame;
        self.slots.iter_mut().filter(|slot| slot.frame != frame).for_each(|slot| slot.coming = None);
        while self.slots.len() > ALWAYS_KEPT
            && self.slots[0].frame != frame
            && self.slots.iter().map(pixels).sum::<usize>() > MOST_PIXELS
        {
            self.slots.remove(0);
        }
        self.frame += 1;
    }

    /// Takes a picture that was rasterised elsewhere.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn adopt(&mut self, fingerprint: u64, pixels: &Pixels) {
        self.slots.push(Slot {
            fingerprint,
            shown: Some(LargeTexture::new(pixels, Canvas::WHOLE)),
            coming: None,
            frame: self.frame,
        });
    }

    /// A picture at any size, to stand in for one that is not ready.
    pub fn any_size(&self, fingerprint: u64) -> Option<LargeTexture> {
        self.slots.iter().find(|slot| slot.fingerprint == fingerprint)?.shown.clone()
    }

    /// Until it is ready at `size`, this is the picture at whatever size it had before, if any.
    pub fn get(
        &mut self,
        picture: &Picture,
        part: [f32; 4],
        size: [usize; 2],
        budget: &Budget,
    ) -> Option<LargeTexture> {
        let (fingerprint, frame) = (picture.fingerprint, self.frame);
        let known = self.slots.iter().position(|slot| slot.fingerprint == fingerprint);
        let slot =
            known.map_or(Slot { fingerprint, shown: None, coming: None, frame }, |index| self.slots.remove(index));
        let slot = self.slots.push_mut(Slot { frame, ..slot });
        if slot.shown.as_ref().is_none_or(|large| (large.size, large.part) != (size, part)) && !budget.is_spent() {
            slot.coming.take_if(|canvas| ([canvas.pixels.width, canvas.pixels.height], canvas.part) != (size, part));
            slot.coming.get_or_insert_with(|| Canvas::new(Rc::new(Drawing::new(picture)), part, size));
            if let Some(Canvas { pixels, .. }) = slot.coming.take_if(|canvas| canvas.work(budget) && !budget.is_spent())
            {
                slot.shown = Some(LargeTexture::new(&pixels, part));
            }
        }
        slot.shown.clone()
    }
}
