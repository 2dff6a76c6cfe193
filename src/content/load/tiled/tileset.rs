//! A map's tilesets: what each tile means, and where its picture is.

use std::collections::BTreeMap;

use super::raw::{TileInfo, Tileset};
use crate::content::art::Picture;
use crate::content::files::{Source, Unreadable, beside, extension};
use crate::content::theme::Colour;

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const FLIP_DIAGONAL: u32 = 1 << 29;
const NUMBER: u32 = (1 << 28) - 1;
/// Each may be a large file to read.
const MOST_TILESETS: usize = 256;

/// Each tileset with the file that its paths are relative to, in order of first tile.
pub struct Tilesets(Vec<(Tileset, String)>);

impl Tilesets {
    pub fn read(source: &dyn Source, owner: &str, written: Vec<Tileset>) -> Result<Self, String> {
        if written.len() > MOST_TILESETS {
            return Err(format!("the map has {} tilesets; the limit is {MOST_TILESETS}", written.len()));
        }
        let mut sets = Vec::new();
        for set in written {
            let (mut set, path) = match &set.source {
                None => (set, owner.to_owned()),
                Some(file) => {
                    let path = beside(owner, file);
                    let external: Tileset =
                        super::read(source, &path).map_err(|cause| format!("its tileset `{file}`: {cause}"))?;
                    (Tileset { firstgid: set.firstgid, ..external }, path)
                }
            };
            set.tiles.sort_by_key(|tile| tile.id);
            sets.push((set, path));
        }
        sets.sort_by_key(|(set, _)| set.firstgid);
        Ok(Self(sets))
    }

    /// The tileset of `gid`, its file, and the tile's number in it.
    pub fn locate(&self, gid: u32) -> Option<(&Tileset, &str, u32)> {
        let number = gid & NUMBER;
        let (set, path) = &self.0[self.0.partition_point(|(set, _)| set.firstgid <= number).checked_sub(1)?];
        Some((set, path, number - set.firstgid))
    }

    pub fn info(&self, gid: u32) -> Option<&TileInfo> {
        let (set, _, id) = self.locate(gid)?;
        set.info(id)
    }

    /// The size of a tile object that gives none.
    pub fn size(&self, gid: u32) -> (f64, f64) {
        self.locate(gid).map_or((0.0, 0.0), |(set, ..)| (set.tilewidth.into(), set.tileheight.into()))
    }

    /// Where a tile object's position lies in its rectangle, from 0 to 1 on each axis.
    pub fn anchor(&self, gid: u32) -> (f64, f64) {
        match self.locate(gid).map_or("", |(set, ..)| &set.objectalignment) {
            "topleft" => (0.0, 0.0),
            "top" => (0.5, 0.0),
            "topright" => (1.0, 0.0),
            "left" => (0.0, 0.5),
            "center" => (0.5, 0.5),
            "right" => (1.0, 0.5),
            "bottom" => (0.5, 1.0),
            "bottomright" => (1.0, 1.0),
            _ => (0.0, 1.0),
        }
    }
}

impl Tileset {
    pub fn info(&self, id: u32) -> Option<&TileInfo> {
        self.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|index| &self.tiles[index])
    }
}

/// Tiled writes `#rrggbb` or `#aarrggbb`, with or without the `#`.
pub fn colour(written: &Option<String>) -> Option<Colour> {
    let digits = written.as_ref()?.trim_start_matches('#');
    let [a, r, g, b] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(Colour([r, g, b, if digits.len() > 6 { a } else { u8::MAX }]))
}

/// The pictures that a map uses, each read once.
pub struct Sheets<'a> {
    source: &'a dyn Source,
    pub pictures: Vec<Picture>,
    /// By path and transparent colour. None where it cannot be drawn.
    known: BTreeMap<(String, Option<[u8; 3]>), Option<usize>>,
    pub doubts: Vec<String>,
}

impl<'a> Sheets<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        Self { source, pictures: Vec::new(), known: BTreeMap::new(), doubts: Vec::new() }
    }

    /// A tile's sheet, and its rectangle there. None when the picture is missing: the board still plays.
    pub fn cut(&mut self, set: &Tileset, path: &str, id: u32) -> Result<Option<(usize, [u32; 4])>, String> {
        let own = set.info(id).filter(|tile| tile.image.is_some());
        let Some(image) = own.map_or(&set.image, |tile| &tile.image) else { return Ok(None) };
        let Some(sheet) = self.sheet("its tileset's picture", beside(path, image), &set.transparentcolor)? else {
            return Ok(None);
        };
        let (width, height) = (self.pictures[sheet].width as u32, self.pictures[sheet].height as u32);
        let source = match own {
            Some(tile) => [tile.x, tile.y, tile.width.unwrap_or(width), tile.height.unwrap_or(height)],
            None => {
                let stride = |side: u32| side.saturating_add(set.spacing).max(1);
                let fitting = width.saturating_add(set.spacing).saturating_sub(set.margin) / stride(set.tilewidth);
                let columns = if set.columns > 0 { set.columns } else { fitting.max(1) };
                let at = |index: u32, side: u32| index.saturating_mul(stride(side)).saturating_add(set.margin);
                [at(id % columns, set.tilewidth), at(id / columns, set.tileheight), set.tilewidth, set.tileheight]
            }
        };
        let [x, y, w, h] = source;
        let inside = w > 0 && h > 0 && x.saturating_add(w) <= width && y.saturating_add(h) <= height;
        Ok(inside.then_some((sheet, source)))
    }

    /// `what` says whose picture it is.
    pub fn sheet(&mut self, what: &str, path: String, clear: &Option<String>) -> Result<Option<usize>, String> {
        let key = (path, colour(clear).map(|Colour([r, g, b, _])| [r, g, b]));
        if let Some(known) = self.known.get(&key) {
            return Ok(*known);
        }
        let (path, clear) = key.clone();
        self.known.insert(key.clone(), None);
        let read = if self.source.is_proven(&path) { Picture::glance_at } else { Picture::read };
        let picture = match self.source.read(&path) {
            Err(Unreadable::Missing) => {
                self.doubts.push(format!("{what} `{path}` is missing, so it shows in plain colours"));
                return Ok(None);
            }
            found => found.map_err(|refused| refused.to_string()).and_then(|bytes| read(&bytes)),
        };
        match picture.map_err(|cause| format!("{what} `{path}`: {cause}")) {
            Ok(picture) => self.pictures.push(picture.into_pixel_art(1, clear)),
            Err(cause) if extension(&path).starts_with("jp") => {
                self.doubts.push(cause);
                return Ok(None);
            }
            Err(cause) => return Err(cause),
        }
        self.known.insert(key, Some(self.pictures.len() - 1));
        Ok(Some(self.pictures.len() - 1))
    }
}
