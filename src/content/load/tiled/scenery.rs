//! From a map's visible layers to the pieces that are drawn, each where Tiled draws it.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::classes::is_a_class;
use super::grid::{Bounds, Placed};
use super::layers::{Flat, Manner, Reader, TileObject};
use super::raw::{Map, Step};
use super::tileset::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, Sheets, Tilesets};
use crate::content::files::beside;
use crate::content::scenery::{Frame, Look, Piece, Scenery};

/// In cells: how far beyond its tiles a map is still drawn.
const MOST_MARGIN: i64 = 24;
/// Pieces times the cells that each touches. It is twice what the most layers come to on the largest board.
const MOST_WORK: usize = 4_200_000;
const MOST_FRAMES: usize = 64;

type Pair = (f64, f64);

/// A rectangle in the map's pixels, turned about a point.
#[derive(Clone, Copy)]
struct Placing {
    pivot: Pair,
    /// From the pivot, before turning.
    corner: Pair,
    size: Pair,
    angle: f64,
}

struct Layout<'a> {
    map: &'a Map,
    sheets: Sheets<'a>,
    looks: Vec<Look>,
    /// With the map's own cells.
    pieces: Vec<(usize, i64, i64)>,
}

pub fn read(
    reader: &Reader,
    map: &Map,
    layers: &[Flat],
    board: Bounds,
    doubts: &mut Vec<String>,
) -> Result<Scenery, String> {
    let mut layout = Layout { map, sheets: Sheets::new(reader.source), looks: Vec::new(), pieces: Vec::new() };
    let shown = || layers.iter().filter(|it| it.manner.shown);
    for flat in shown() {
        layout.tiles(&reader.tilesets, flat)?;
        let drawn = layout.objects(flat).and_then(|()| layout.image(reader.path, flat));
        doubts
            .extend(drawn.err().map(|cause| format!("the layer `{}` is not drawn in full: {cause}", flat.layer.name)));
        if let Some(mode) = flat.layer.mode.as_ref().filter(|&mode| mode != "normal") {
            doubts.push(format!("the layer `{}` is drawn without its blend mode `{mode}`", flat.layer.name));
        }
    }
    let tiled = Bounds::of(shown().flat_map(|flat| flat.cells(map)).map(|tile| (tile.x, tile.y)))?.unwrap_or(board);
    doubts.append(&mut layout.sheets.doubts);
    Ok(layout.finish(tiled, board, doubts))
}

impl Flat {
    /// Its tiles, each in the cell under its centre.
    pub fn cells(&self, map: &Map) -> impl Iterator<Item = Placed> {
        let cells = |pixels: f64, side: f64| i64::from((pixels / side + 0.5).floor() as i32);
        let (dx, dy) = (cells(self.manner.offset.0, map.tilewidth), cells(self.manner.offset.1, map.tileheight));
        self.tiles.iter().map(move |&tile| Placed { x: tile.x + dx, y: tile.y + dy, ..tile })
    }
}

impl Layout<'_> {
    fn frame(&self, (sheet, source): (usize, [u32; 4]), flips: u32, placing: Placing) -> Frame {
        let Placing { pivot, corner, size: (width, height), angle } = placing;
        let (sin, cos) = angle.sin_cos();
        let place = |u: f64, v: f64| {
            let (u, v) = if flips & FLIP_DIAGONAL != 0 { (v, u) } else { (u, v) };
            let flipped = |share: f64, flag: u32| if flips & flag != 0 { 1.0 - share } else { share };
            let (x, y) = (corner.0 + flipped(u, FLIP_X) * width, corner.1 + flipped(v, FLIP_Y) * height);
            [(pivot.0 + x * cos - y * sin) / self.map.tilewidth, (pivot.1 + x * sin + y * cos) / self.map.tileheight]
        };
        let first = place(0.0, 0.0);
        let edge = |end: [f64; 2]| [0, 1].map(|axis| (end[axis] - first[axis]) as f32);
        let (top, left) = (edge(place(1.0, 0.0)), edge(place(0.0, 1.0)));
        Frame { sheet, source, corner: first.map(|it| it as f32), top, left, milliseconds: 0 }
    }

    /// A tile's frames. `place` is given the size of its picture, and whether its tileset fits tiles to the grid.
    fn frames(
        &mut self,
        tilesets: &Tilesets,
        gid: u32,
        place: &dyn Fn(Pair, bool) -> Placing,
    ) -> Result<Vec<Frame>, String> {
        let Some((set, path, id)) = tilesets.locate(gid) else { return Ok(Vec::new()) };
        let still = [Step { tileid: id, duration: 0 }];
        let steps = set.info(id).map(|tile| &tile.animation[..]).filter(|steps| !steps.is_empty()).unwrap_or(&still);
        if steps.len() > MOST_FRAMES {
            self.sheets.doubts.push(format!("the animation of tile {id} is cut to {MOST_FRAMES} frames"));
        }
        let mut frames = Vec::new();
        for step in steps.iter().take(MOST_FRAMES) {
            let cut = match self.sheets.cut(set, path, step.tileid) {
                Err(cause) if step.tileid != id => {
                    self.sheets.doubts.push(cause);
                    None
                }
                cut => cut?,
            };
            let Some(cut @ (_, [_, _, width, height])) = cut else { continue };
            let natural = (f64::from(width), f64::from(height));
            let Placing { pivot, corner: (x, y), size: room, angle } = place(natural, set.tilerendersize == "grid");
            let mut scale = (room.0 / natural.0, room.1 / natural.1);
            if set.fillmode == "preserve-aspect-fit" {
                scale = (scale.0.min(scale.1), scale.0.min(scale.1));
            }
            let (width, height) = (natural.0 * scale.0, natural.1 * scale.1);
            let x = x + (room.0 - width) / 2.0 + set.tileoffset.x * scale.0;
            let y = y + (room.1 - height) / 2.0 + set.tileoffset.y * scale.1;
            // One that is turned on its side keeps its bottom-left corner.
            let (corner, size) = match gid & FLIP_DIAGONAL {
                0 => ((x, y), (width, height)),
                _ => ((x, y + height - width), (height, width)),
            };
            let frame = self.frame(cut, gid, Placing { pivot, corner, size, angle });
            frames.push(Frame { milliseconds: step.duration, ..frame });
        }
        Ok(frames)
    }

    fn add_look(&mut self, frames: Vec<Frame>, manner: Manner, repeats: [bool; 2]) -> Option<usize> {
        let has_area = |it: &Frame| (it.top[0] * it.left[1] - it.top[1] * it.left[0]).is_normal();
        (!frames.is_empty() && frames.iter().all(has_area)).then(|| {
            self.looks.push(Look { frames, tint: manner.tint, repeats });
            self.looks.len() - 1
        })
    }

    /// A tile stands on the bottom-left corner of its cell.
    fn tiles(&mut self, tilesets: &Tilesets, Flat { tiles, manner, .. }: &Flat) -> Result<(), String> {
        let (cell, order) = ((self.map.tilewidth, self.map.tileheight), &self.map.renderorder);
        let place = |natural: Pair, fits_the_grid: bool| {
            let size = if fits_the_grid { cell } else { natural };
            Placing { pivot: manner.offset, corner: (0.0, cell.1 - size.1), size, angle: 0.0 }
        };
        let (mut tiles, mut looks) = (tiles.clone(), FxHashMap::default());
        let [across, down] = ["left", "up"].map(|way| if order.contains(way) { -1 } else { 1 });
        tiles.sort_unstable_by_key(|tile| (tile.y * down, tile.x * across));
        for tile in tiles {
            if let Entry::Vacant(unknown) = looks.entry(tile.gid) {
                let frames = self.frames(tilesets, tile.gid, &place)?;
                unknown.insert(self.add_look(frames, *manner, [false; 2]));
            }
            self.pieces.extend(looks[&tile.gid].map(|look| (look, tile.x, tile.y)));
        }
        Ok(())
    }

    /// The game draws its own figures for the objects that it knows.
    fn objects(&mut self, Flat { layer, markers, manner, .. }: &Flat) -> Result<(), String> {
        let mut objects: Vec<(usize, &TileObject)> = markers
            .iter()
            .filter(|it| !is_a_class(&it.class))
            .filter_map(|it| it.picture.as_ref())
            .enumerate()
            .collect();
        if layer.draworder != "index" {
            objects.sort_unstable_by(|a, b| a.1.at.1.total_cmp(&b.1.at.1).then(a.0.cmp(&b.0)));
        }
        for (_, &TileObject { gid, ref tilesets, at, size, angle, opacity }) in objects {
            let (pivot, anchor) = ((at.0 + manner.offset.0, at.1 + manner.offset.1), tilesets.anchor(gid));
            let place = |natural: Pair, _| {
                let side = |given: Option<f64>, natural| given.filter(|&side| side > 0.0).unwrap_or(natural);
                let size = (side(size.0, natural.0), side(size.1, natural.1));
                Placing { pivot, corner: (-anchor.0 * size.0, -anchor.1 * size.1), size, angle }
            };
            let frames = self.frames(tilesets, gid, &place)?;
            let look = self.add_look(frames, Manner { tint: manner.tint.faded(opacity), ..*manner }, [false; 2]);
            self.pieces.extend(look.map(|look| (look, 0, 0)));
        }
        Ok(())
    }

    fn image(&mut self, map_path: &str, Flat { layer, manner, .. }: &Flat) -> Result<(), String> {
        let Some(image) = layer.image.as_ref().filter(|image| !image.is_empty()) else { return Ok(()) };
        let Some(sheet) = self.sheets.sheet("the image", beside(map_path, image), &layer.transparentcolor)? else {
            return Ok(());
        };
        let [width, height] =
            [self.sheets.pictures[sheet].width, self.sheets.pictures[sheet].height].map(|it| it as u32);
        let placing =
            Placing { pivot: manner.offset, corner: (0.0, 0.0), size: (width.into(), height.into()), angle: 0.0 };
        let frame = self.frame((sheet, [0, 0, width, height]), 0, placing);
        let look = self.add_look(vec![frame], *manner, [layer.repeatx, layer.repeaty]);
        self.pieces.extend(look.map(|look| (look, 0, 0)));
        Ok(())
    }

    /// `tiled` holds every tile's cell.
    fn finish(self, tiled: Bounds, board: Bounds, doubts: &mut Vec<String>) -> Scenery {
        let reaches: Vec<[[i32; 2]; 2]> = self.looks.iter().map(Look::reach).collect();
        let [(left, width), (top, height)] =
            [(0, tiled.left, tiled.width), (1, tiled.top, tiled.height)].map(|(axis, start, count)| {
                let fixed = self.pieces.iter().filter(|piece| !self.looks[piece.0].repeats[axis]);
                let ends = fixed.flat_map(|&(look, x, y)| reaches[look][axis].map(|end| [x, y][axis] + i64::from(end)));
                let (first, end) = ends.fold((start, start + count), |(first, end), it| (first.min(it), end.max(it)));
                let first = first.max(start - MOST_MARGIN);
                (first, (end.min(start + count + MOST_MARGIN) - first) as usize)
            });
        let (origin, sheets) = (board.cell(left, top).into(), self.sheets.pictures);
        let (mut scenery, mut work) =
            (Scenery { origin, width, height, sheets, looks: self.looks, pieces: Vec::new() }, 0);
        for (look, x, y) in self.pieces {
            let piece = Piece { look, at: [x - left, y - top].map(|at| at.clamp(-1_000_000, 1_000_000) as i32) };
            work += scenery.span(piece, reaches[look]).iter().map(ExactSizeIterator::len).product::<usize>();
            if work > MOST_WORK {
                doubts.push("its pictures overlap so much that the topmost are not drawn".into());
                break;
            }
            scenery.pieces.push(piece);
        }
        scenery
    }
}
