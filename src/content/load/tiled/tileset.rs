//! A map's tilesets: what each tile means, and where its picture is.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::raw::{TileInfo, Tileset};
use crate::content::art::Picture;
use crate::content::board::Tile;
use crate::content::files::{Source, Unreadable, beside};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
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
    fn locate(&self, gid: u32) -> Option<(&Tileset, &str, u32)> {
        let number = gid & NUMBER;
        let (set, path) = &self.0[self.0.partition_point(|(set, _)| set.firstgid <= number).checked_sub(1)?];
        Some((set, path, number - set.firstgid))
    }

    pub fn info(&self, gid: u32) -> Option<&TileInfo> {
        let (set, _, id) = self.locate(gid)?;
        set.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|index| &set.tiles[index])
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

/// The pictures that a map's tiles use, each read once.
pub struct Sheets<'a> {
    source: &'a dyn Source,
    pub pictures: Vec<Picture>,
    /// None where the file is missing.
    by_path: BTreeMap<String, Option<usize>>,
    tiles: FxHashMap<u32, Option<Tile>>,
}

impl<'a> Sheets<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        Self { source, pictures: Vec::new(), by_path: BTreeMap::new(), tiles: FxHashMap::default() }
    }

    /// None when the picture is missing: the board still plays, in its terrain's plain colours.
    pub fn tile(&mut self, tilesets: &Tilesets, gid: u32) -> Result<Option<Tile>, String> {
        if let Some(known) = self.tiles.get(&gid) {
            return Ok(*known);
        }
        let tile = self.cut(tilesets, gid)?;
        self.tiles.insert(gid, tile);
        Ok(tile)
    }

    pub fn missing(&self) -> Vec<String> {
        self.by_path.iter().filter(|(_, sheet)| sheet.is_none()).map(|(path, _)| path.clone()).collect()
    }

    fn cut(&mut self, tilesets: &Tilesets, gid: u32) -> Result<Option<Tile>, String> {
        let Some((set, path, id)) = tilesets.locate(gid) else { return Ok(None) };
        let own = tilesets.info(gid).filter(|tile| tile.image.is_some());
        let Some(image) = own.map_or(&set.image, |tile| &tile.image) else { return Ok(None) };
        let Some(sheet) = self.sheet(beside(path, image))? else { return Ok(None) };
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
        let flag = |bit: u32| gid & bit != 0;
        let (flip_x, flip_y, flip_diagonal) = (flag(FLIP_X), flag(FLIP_Y), flag(FLIP_DIAGONAL));
        Ok(inside.then_some(Tile { sheet, source, flip_x, flip_y, flip_diagonal }))
    }

    fn sheet(&mut self, path: String) -> Result<Option<usize>, String> {
        if let Some(known) = self.by_path.get(&path) {
            return Ok(*known);
        }
        let blame = |cause| format!("its tileset's picture `{path}`: {cause}");
        let sheet = match self.source.read(&path) {
            Ok(bytes) => {
                self.pictures.push(Picture::read(&bytes).map_err(blame)?);
                Some(self.pictures.len() - 1)
            }
            Err(Unreadable::Missing) => None,
            Err(refused) => return Err(blame(refused.to_string())),
        };
        self.by_path.insert(path, sheet);
        Ok(sheet)
    }
}
