//! Draws a frame's items.

mod atlas;
mod bitmap;
mod damage;
#[cfg(not(target_arch = "wasm32"))]
pub mod gauge;
#[cfg(not(target_arch = "wasm32"))]
pub mod head_start;
mod large_textures;
mod mesh;
mod paver;
mod raster;
mod screen;
mod shapes;
mod stencil;
mod strokes;
mod tiles;

use std::ops::Range;

use atlas::{Atlas, Full, Key};
use damage::Touched;
use large_textures::LargeTextures;
use mesh::{Paint, Quads};
#[cfg(not(target_arch = "wasm32"))]
pub use paver::board_as_png;
pub use raster::Budget;
use raster::Canvas;
use screen::Screen;
use strokes::{Source, Strokes, hash_of_item};
use tiles::Ground;

use crate::content::Content;
use crate::content::fonts::Fonts;
use crate::content::id::BoardId;
use crate::content::theme::Colour;
use crate::ui::frame::{Brush, Frame, Item, Shape};
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::stage::Stage;
use crate::ui::text;

/// The window is opened with room for this many vertices in a draw call, and three times as many indices.
pub const BATCH_VERTICES: usize = 30_000;

/// How far a fade had got in the last frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fade {
    None,
    Leaving,
    Veiled,
    /// The atlas has been emptied behind the veil.
    Emptied,
}

pub struct Renderer {
    atlas: Atlas,
    /// Those that the atlas has glyphs of.
    fonts: Fonts,
    large_textures: LargeTextures,
    ground: Ground,
    quads: Quads,
    strokes: Strokes,
    /// The quads that are to be drawn, back to front.
    due: Vec<Range<u32>>,
    /// That of the last frame. None if its items would come out otherwise now.
    stage: Option<Stage>,
    screen: Screen,
    /// The picture for the atlas that the last frame ran out of time in.
    begun: Option<(Key, Canvas)>,
    budget: Budget,
    /// Something in this frame is missing, or at the wrong size, for want of time.
    unfinished: bool,
    /// Pixels are being made for a scene that is not on screen yet.
    rehearsing: bool,
    fade: Fade,
    /// The atlas ran out, or nearly, while a scene was being made ready.
    is_cramped: bool,
    /// In real pixels.
    window: Rect,
}

impl Renderer {
    pub fn new() -> Self {
        Self {
            atlas: Atlas::new(16),
            fonts: Fonts::default(),
            large_textures: LargeTextures::default(),
            ground: Ground::default(),
            quads: Quads::default(),
            strokes: Strokes::new(),
            due: Vec::new(),
            stage: None,
            screen: Screen::new(),
            begun: None,
            budget: Budget::ENDLESS,
            unfinished: false,
            rehearsing: false,
            fade: Fade::None,
            is_cramped: false,
            window: Rect::default(),
        }
    }

    /// Ids mean nothing once the content is replaced. Pixels of pictures that did not change are kept.
    pub fn forget_ids(&mut self) {
        (self.ground.settled, self.stage) = (None, None);
    }

    /// Says whether every picture was ready within the budget.
    pub fn draw<A>(&mut self, content: &Content, frame: &Frame<A>, budget: Budget) -> bool {
        let was_fading = self.fade != Fade::None;
        (self.budget, self.unfinished, self.rehearsing) = (budget, false, false);
        self.ready_atlas(content, frame);
        if self.stage.replace(frame.stage) != self.stage {
            self.forget_pixels();
        }
        (self.is_cramped, self.window) = (false, rect(0.0, 0.0, frame.stage.size.x, frame.stage.size.y));
        self.large_textures.begin_frame();
        self.lay_strokes(content, frame);
        self.screen.compare(&self.strokes.list, &self.quads.paints, frame.stage.size);
        self.gather_due(content, frame);
        self.screen.show(&self.quads, &self.due, self.ground.shown.as_ref());

        self.rehearsing = true;
        // The frame that begins a fade has had the new scene's rules and forecasts to do.
        if !was_fading {
            self.budget = Budget::SPENT;
        }
        frame.upcoming.iter().for_each(|item| self.item_with_room(content, frame.stage, item));
        let overflowed = self.is_cramped;
        self.is_cramped |= !frame.upcoming.is_empty() && !self.atlas.has_headroom();
        // Once the atlas has been emptied, waiting would make no more room.
        if self.is_cramped { self.fade == Fade::Emptied && (!self.unfinished || overflowed) } else { !self.unfinished }
    }

    /// Empties it if it has to be, or if it is crowded and nobody can see pictures go missing.
    fn ready_atlas<A>(&mut self, content: &Content, frame: &Frame<A>) {
        let side = if frame.stage.scale > 1.2 { 4096 } else { 2048 };
        let wants_room = match self.fade {
            Fade::None | Fade::Leaving => self.is_cramped || self.atlas.is_crowded(),
            Fade::Veiled => self.is_cramped,
            Fade::Emptied => false,
        };
        self.fade = match frame.veiled {
            true if wants_room => Fade::Emptied,
            true => self.fade.max(Fade::Veiled),
            false if frame.upcoming.is_empty() => Fade::None,
            false => Fade::Leaving,
        };
        if self.atlas.side != side {
            if self.atlas.side > 16 {
                // Nothing is left to stand in, and a slow frame is better than a flicker.
                self.budget = Budget::ENDLESS;
            }
            self.atlas = Atlas::new(side);
        } else if self.fonts != content.fonts || (frame.veiled && wants_room) {
            self.atlas.empty();
            self.forget_pixels();
        }
        self.fonts.clone_from(&content.fonts);
        text::adopt(&content.fonts);
    }

    fn forget_pixels(&mut self) {
        self.strokes.forget();
        self.screen.damage.forget();
    }

    fn lay_strokes<A>(&mut self, content: &Content, frame: &Frame<A>) {
        self.strokes.begin_frame();
        self.quads.list.clear();
        self.quads.paints.clear();
        self.quads.clip = self.window;
        // Clearing the window is a quad too, which is left out when something else hides all of it.
        let wash = frame.items.first().and_then(|first| wash(first, frame.stage));
        self.quads.paint_with(Paint::Opaque(self.atlas.texture.clone()));
        let [r, g, b, _] = wash.unwrap_or(content.theme.ink).0;
        self.quads.add(self.window.corners(), Rect::square(self.atlas.white, 0.0), [Colour([r, g, b, u8::MAX]); 2]);
        self.strokes.add_quads(&self.quads.list, 0);
        self.paint_from_atlas();
        for (index, item) in frame.items.iter().enumerate().skip(wash.is_some().into()) {
            let hash = hash_of_item(item);
            if !self.strokes.repeat(hash, index) {
                let (first, others_wait) = (self.quads.list.len(), std::mem::take(&mut self.unfinished));
                self.item_with_room(content, frame.stage, item);
                // Only what is whole in the atlas is sure to come out the same again.
                match !self.unfinished && self.quads.have_one_paint(first) {
                    true => self.strokes.add_item(hash, &self.quads.list, first),
                    false => self.strokes.add_quads(&self.quads.list, first),
                }
                self.unfinished |= others_wait;
            }
        }
    }

    fn gather_due<A>(&mut self, content: &Content, frame: &Frame<A>) {
        self.due.clear();
        let strokes = std::mem::take(&mut self.strokes.list);
        for stroke in &strokes {
            match stroke.source {
                _ if self.screen.damage.touches(stroke.bounds) == Touched::None => {}
                Source::Quads(ref quads) => self.due.push(quads.clone()),
                Source::Item(index) => {
                    let first = self.quads.list.len() as u32;
                    self.item_with_room(content, frame.stage, &frame.items[index as usize]);
                    self.due.push(first..self.quads.list.len() as u32);
                }
            }
        }
        self.strokes.list = strokes;
    }

    fn item_with_room(&mut self, content: &Content, stage: Stage, item: &Item) {
        let is_full = self.item(content, stage, item).is_err();
        self.is_cramped |= is_full && self.rehearsing;
        if is_full && !self.rehearsing {
            // The quads so far keep the old texture. A slow frame is better than a flicker.
            (self.atlas, self.budget, self.stage) = (Atlas::new(self.atlas.side), Budget::ENDLESS, None);
            self.paint_from_atlas();
            self.item(content, stage, item).ok();
        }
    }

    fn paint_from_atlas(&mut self) {
        self.quads.paint_with(Paint::Blended(self.atlas.texture.clone()));
    }

    fn item(&mut self, content: &Content, stage: Stage, item: &Item) -> Result<(), Full> {
        let Placement { at, angle, scale, detail } = item.brush.placement;
        let to_window =
            Placement { at: stage.to_window(at), angle, scale: scale * stage.scale, detail: detail * stage.scale };
        let tinted = |colour: Colour| colour.times(item.brush.tint);
        self.quads.clip = item.brush.clip.map_or(self.window, |clip| stage.rect_to_window(clip).within(self.window));
        match item.shape {
            Shape::Picture { art, rect, tint, mirrored } => {
                self.picture(content.art.picture(art), rect, mirrored, tinted(tint), to_window)?
            }
            Shape::Text { ref text, at, style } => {
                self.text(text, at, style.coloured(tinted(style.colour)), to_window)?
            }
            Shape::Fill { rect, radius, top, bottom } => {
                self.rounded_box(rect, radius, None, to_window, [tinted(top), tinted(bottom)])?;
            }
            Shape::Edge { rect, radius, width, colour, wash } => {
                self.rounded_box(rect, radius, Some((width, wash)), to_window, [tinted(colour); 2])?;
            }
            Shape::Line { from, to, width, colour } => {
                let along = to - from;
                let placement =
                    Placement { at: to_window.apply(from), angle: angle + along.y.atan2(along.x), ..to_window };
                let area = rect(-width / 2.0, -width / 2.0, along.length() + width, width);
                self.rounded_box(area, width / 2.0, None, placement, [tinted(colour); 2])?;
            }
            Shape::Tiles { board, origin, cell, time } => self.tiles(content, stage, (board, time), origin, cell),
        }
        Ok(())
    }

    fn tiles(&mut self, content: &Content, stage: Stage, (board, time): (BoardId, f32), origin: Point, cell: f32) {
        let (scenery, side) = (&content.boards[board].scenery, (cell * stage.scale).round() as usize);
        if let Some(map) = self.ground.get(content, board, side, &self.budget).filter(|_| !self.rehearsing) {
            let corner = stage.to_window(origin + point(scenery.origin[0].into(), scenery.origin[1].into()) * cell);
            map.animate(scenery, time);
            map.add_quads(scenery, point(corner.x.round(), corner.y.round()), cell * stage.scale, &mut self.quads);
            self.paint_from_atlas();
        }
        self.unfinished |= self.ground.settled != Some((board, side));
    }
}

/// The colour of an item that only paints the whole window, and so can take the place of clearing it.
fn wash(item: &Item, stage: Stage) -> Option<Colour> {
    let Shape::Fill { rect, top, bottom, .. } = item.shape else { return None };
    let covers = rect == stage.bounds().inset(-2.0);
    (covers && item.brush == Brush::PLAIN && top == bottom && top.0[3] == u8::MAX).then_some(top)
}
