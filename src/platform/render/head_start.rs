//! Rasterises the first backdrop on another thread, while the window is still opening.

use std::thread::{self, JoinHandle};

use super::Renderer;
use super::raster::{Pixels, rasterise};
use crate::scenes::Game;
use crate::ui::frame::Shape;

pub struct HeadStart(u64, JoinHandle<Pixels>);

impl HeadStart {
    /// None if the game's frame does not begin with a picture.
    pub fn begin(game: &Game) -> Option<Self> {
        let Shape::Picture { art, rect, .. } = game.frame().items.first()?.shape else { return None };
        let picture = game.content().art.picture(art).clone();
        let size = [rect.w, rect.h].map(|side| (side * game.frame().stage.scale).round() as usize);
        let fingerprint = picture.fingerprint;
        thread::Builder::new().spawn(move || rasterise(&picture, size)).ok().map(|worker| Self(fingerprint, worker))
    }

    pub fn finish(self, renderer: &mut Renderer) {
        self.1.join().iter().for_each(|pixels| renderer.large_textures.adopt(self.0, pixels));
    }
}
