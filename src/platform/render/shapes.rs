//! Boxes, pictures and text as quads, each rasterised when it is first needed.

use std::rc::Rc;

use super::Renderer;
use super::atlas::{Full, Key, Sprite};
use super::mesh::{Mapping, Paint};
use super::raster::{Canvas, Drawing, PHASES};
use super::stencil::Slices;
use crate::content::art::Picture;
use crate::content::theme::Colour;
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::text::Style;

const MOST_SIDE: f32 = 4096.0;
const WHOLE: Rect = rect(0.0, 0.0, 1.0, 1.0);
/// A box smaller than this, in pixels, may lie between two of them, so that a firefly moves smoothly.
const SPECK: f32 = 8.0;

/// Far cheaper than `round`, which x86-64 does in a library call. The offset keeps what is truncated positive.
fn nearest(number: f32) -> f32 {
    ((number + 30_000.5) as i32 - 30_000) as f32
}

/// Of a backdrop that covers the window and lies largely outside it, as on a phone: the part that shows, and its size.
fn seen_part([corner, _, far, _]: [Point; 4], window: Rect) -> Option<([f32; 4], [usize; 2])> {
    let whole = rect(corner.x, corner.y, far.x - corner.x, far.y - corner.y);
    let is_worth_it = whole.inset(-2.0).within(window) == window && window.w * window.h < 0.8 * whole.w * whole.h;
    let part = [-whole.x / whole.w, -whole.y / whole.h, window.w / whole.w, window.h / whole.h];
    (is_worth_it && window.w.max(window.h) <= MOST_SIDE).then_some((part, [window.w as usize, window.h as usize]))
}

impl Renderer {
    /// Filled, or only its `edge`, which is a width and a wash. It is shaded from the first colour down to the second.
    pub(super) fn rounded_box(
        &mut self,
        area: Rect,
        radius: f32,
        edge: Option<(f32, u8)>,
        placement: Placement,
        shade: [Colour; 2],
    ) -> Result<(), Full> {
        let scale = placement.scale;
        let aligned = placement.is_crisp() && area.w.max(area.h) * scale > SPECK;
        let (area, slices, to_window) = if aligned {
            let (corner, far) = (placement.apply(area.corner()), placement.apply(area.at(1.0, 1.0)));
            let (x, y) = (nearest(corner.x), nearest(corner.y));
            let area = rect(x, y, (nearest(far.x) - x).max(1.0), (nearest(far.y) - y).max(1.0));
            if radius == 0.0 && edge.is_none() {
                self.quads.add(area.corners(), Rect::square(self.atlas.white, 0.0), shade);
                return Ok(());
            }
            (
                area,
                Slices::new(area, radius * scale, edge.map(|(width, wash)| (width * scale, wash)), 1.0),
                Placement::NONE.into(),
            )
        } else {
            (area, Slices::new(area, radius, edge, placement.detail), Mapping::from(placement))
        };
        let key = Key::Stencil(slices.stencil);
        let sprite = self.atlas.get(key).map_or_else(|| self.atlas.add(key, &slices.stencil.pixels()), Ok)?;
        let colour =
            |y: f32| if shade[0] == shade[1] { shade[0] } else { shade[0].mix(shade[1], (y - area.y) / area.h) };
        slices.each(sprite.source, |piece, source| {
            self.quads.add(to_window.corners(piece), source, [colour(piece.y), colour(piece.bottom())]);
        });
        Ok(())
    }

    pub(super) fn picture(
        &mut self,
        picture: &Picture,
        area: Rect,
        mirrored: bool,
        tint: Colour,
        placement: Placement,
    ) -> Result<(), Full> {
        let wanted = point(area.w, area.h) * placement.detail;
        let shrink = (MOST_SIDE / wanted.x.max(wanted.y)).min(1.0);
        let size = [wanted.x, wanted.y].map(|side| nearest(side * shrink).max(1.0) as usize);
        let mut corners = Mapping::from(placement).corners(area);
        if placement.is_crisp() {
            corners =
                rect(nearest(corners[0].x), nearest(corners[0].y), nearest(wanted.x), nearest(wanted.y)).corners();
        }
        if mirrored {
            corners = [corners[1], corners[0], corners[3], corners[2]];
        }
        let (mut sprite, mut large) = (None, None);
        if size[0].max(size[1]) <= self.atlas.side / 4 {
            sprite = self.small_picture(picture, size)?;
        } else {
            let (part, size) = seen_part(corners, self.window).unwrap_or((Canvas::WHOLE, size));
            large = self.large_textures.get(picture, part, size, &self.budget);
            self.unfinished |= large.as_ref().is_none_or(|large| (large.size, large.part) != (size, part));
        }
        // The old pixels stay until the new are ready.
        if large.is_none()
            && let Some(sprite) = sprite.or_else(|| self.atlas.any_size(picture.fingerprint))
        {
            self.quads.add(corners, sprite.source, [tint; 2]);
        } else if let Some(large) = large.or_else(|| self.large_textures.any_size(picture.fingerprint)) {
            let ([x, y, w, h], [origin, across, _, down]) = (large.part, corners);
            let at = |share: Point| origin + (across - origin) * share.x + (down - origin) * share.y;
            let (corners, is_opaque) = (rect(x, y, w, h).corners().map(at), large.opaque && tint.0[3] == u8::MAX);
            let [first, _, far, _] = corners;
            let covered = rect(first.x, first.y, far.x - first.x, far.y - first.y).within(self.quads.clip);
            if is_opaque && placement.angle == 0.0 && covered == self.window {
                self.strokes.forget();
            }
            self.quads.paint_with(if is_opaque { Paint::Opaque(large.texture) } else { Paint::Blended(large.texture) });
            self.quads.add(corners, WHOLE, [tint; 2]);
            self.paint_from_atlas();
        }
        Ok(())
    }

    /// None if there is no time left to finish it.
    fn small_picture(&mut self, picture: &Picture, size: [usize; 2]) -> Result<Option<Sprite>, Full> {
        let key = Key::Picture { fingerprint: picture.fingerprint, size: size.map(|side| side as u16) };
        if let Some(sprite) = self.atlas.get(key) {
            return Ok(Some(sprite));
        }
        if !self.budget.is_spent() {
            self.begun.take_if(|(begun, _)| *begun != key);
            self.begun.get_or_insert_with(|| (key, Canvas::new(Rc::new(Drawing::new(picture)), Canvas::WHOLE, size)));
            if let Some((_, canvas)) = self.begun.take_if(|(_, canvas)| canvas.work(&self.budget)) {
                return self.atlas.add(key, &canvas.pixels).map(Some);
            }
        }
        self.unfinished = true;
        Ok(None)
    }

    pub(super) fn text(&mut self, text: &str, at: Point, style: Style, placement: Placement) -> Result<(), Full> {
        let (crisp, to_window) = (placement.is_crisp(), Mapping::from(placement));
        // Text that is turned or resized is resampled, which blurs it less when it starts out larger.
        let oversampling = if !crisp && placement.detail < 1.8 { 1.4 } else { 1.0 };
        let quarter_pixels = nearest(style.size * placement.detail * oversampling * 4.0).min(2_000.0) as u16;
        let (size, origin) = (f32::from(quarter_pixels) / 4.0, to_window.apply(at));
        let (baseline, shrink, mut room) = (nearest(origin.y), style.size / size, Ok(()));
        style.lay_out(text, |glyph, x| {
            // The offset keeps what is truncated positive.
            let thirds = ((origin.x + x * placement.scale) * PHASES as f32 + 30_000.5) as u32 as usize;
            let phase = if crisp { thirds % PHASES } else { 0 };
            let mut known = self.atlas.glyph(glyph, quarter_pixels).map(|phases| phases[phase]);
            // On screen a letter never waits, since 288 without one would read as 28.
            if known.is_none() && self.rehearsing && self.budget.is_spent() {
                self.unfinished = true;
            } else if known.is_none() && room.is_ok() {
                room = self.atlas.add_glyph(glyph, quarter_pixels);
                known = self.atlas.glyph(glyph, quarter_pixels).map(|phases| phases[phase]);
            }
            let Some(Sprite { source, extent }) = known else { return };
            // A space is one pixel wide.
            if extent.w > 1.0 {
                let corners = if crisp {
                    extent.moved(point((thirds / PHASES) as f32 - 10_000.0, baseline)).corners()
                } else {
                    let Rect { x: left, y: top, w, h } = extent;
                    to_window.corners(rect(at.x + x + left * shrink, at.y + top * shrink, w * shrink, h * shrink))
                };
                self.quads.add(corners, source, [style.colour; 2]);
            }
        });
        room
    }
}
