//! Decodes a layer's tiles, never inflating more than the layer can hold.

use std::io::Read;

use base64::Engine;
use miniz_oxide::inflate::{
    DecompressError, TINFLStatus, decompress_to_vec_with_limit, decompress_to_vec_zlib_with_limit,
};

use super::raw::{Data, Layer};
use crate::content::board::Cell;

pub const MOST_SIDE: i64 = 256;
pub const MOST_TILES: usize = (MOST_SIDE * MOST_SIDE) as usize;

/// A tile at a place in the map, with its flip flags.
#[derive(Clone, Copy)]
pub struct Placed {
    pub x: i64,
    pub y: i64,
    pub gid: u32,
}

/// The smallest rectangle that holds some tiles.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub left: i64,
    pub top: i64,
    pub width: i64,
    pub height: i64,
}

impl Bounds {
    pub fn of(places: impl Iterator<Item = (i64, i64)>) -> Result<Option<Self>, String> {
        let corners =
            places.map(|(x, y)| (x, y, x, y)).reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3)));
        let Some((left, top, right, bottom)) = corners else { return Ok(None) };
        let (width, height) = (right - left + 1, bottom - top + 1);
        if width > MOST_SIDE || height > MOST_SIDE {
            return Err(too_large(width, height));
        }
        Ok(Some(Self { left, top, width, height }))
    }

    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn index(self, x: i64, y: i64) -> usize {
        ((y - self.top) * self.width + x - self.left) as usize
    }

    pub fn cell(self, x: i64, y: i64) -> Cell {
        let near = |at: i64, origin: i64| at.saturating_sub(origin).clamp(-9999, 9999) as i16;
        Cell { x: near(x, self.left), y: near(y, self.top) }
    }
}

pub fn too_large(width: i64, height: i64) -> String {
    format!("the map is {width} × {height} cells; the limit is 256 × 256")
}

/// The tiles of a layer that are not empty.
pub fn tiles(layer: &Layer) -> Result<Vec<Placed>, String> {
    let whole = layer.data.iter().map(|data| (0, 0, layer.width, layer.height, data));
    let chunks = layer.chunks.iter().map(|chunk| (chunk.x, chunk.y, chunk.width, chunk.height, &chunk.data));
    let mut placed = Vec::new();
    let mut decoded = 0;
    for (left, top, width, height, data) in whole.chain(chunks) {
        let (width, height) = (i64::from(width), i64::from(height));
        if width > MOST_SIDE || height > MOST_SIDE {
            return Err(too_large(width, height));
        }
        let count = (width * height) as usize;
        // Chunks may overhang the tiles that they hold, but not without end.
        decoded += count;
        if decoded > 4 * MOST_TILES {
            return Err(format!("the layer \"{}\" covers more than the limit of 256 × 256 cells", layer.name));
        }
        let gids =
            decode(data, &layer.compression, count).map_err(|cause| format!("layer \"{}\": {cause}", layer.name))?;
        let at = |(index, gid): (i64, u32)| Placed {
            x: i64::from(left) + index % width,
            y: i64::from(top) + index / width,
            gid,
        };
        placed.extend((0..).zip(gids).filter(|&(_, gid)| gid != 0).map(at));
    }
    Ok(placed)
}

fn decode(data: &Data, compression: &str, count: usize) -> Result<Vec<u32>, String> {
    let gids = match data {
        Data::Numbers(gids) => gids.clone(),
        Data::Base64(text) => {
            let text: String = text.split_whitespace().collect();
            let packed = base64::engine::general_purpose::STANDARD.decode(text).map_err(|_| "its base64 is damaged")?;
            let bytes = inflate(&packed, compression, count * 4)?;
            bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect()
        }
    };
    if gids.len() != count {
        return Err(format!("it holds {} tiles where its size needs {count}", gids.len()));
    }
    Ok(gids)
}

fn inflate(packed: &[u8], compression: &str, size: usize) -> Result<Vec<u8>, String> {
    let limit = size + 4;
    // What was inflated before the limit stopped it is enough to show that there is too much.
    let up_to_limit = |inflated: Result<Vec<u8>, DecompressError>| {
        inflated.map_or_else(|error| (error.status == TINFLStatus::HasMoreOutput).then_some(error.output), Some)
    };
    let bytes = match compression {
        "" => return Ok(packed.to_vec()),
        "zlib" => up_to_limit(decompress_to_vec_zlib_with_limit(packed, limit)),
        "gzip" => gzip_body(packed).and_then(|body| up_to_limit(decompress_to_vec_with_limit(body, limit))),
        "zstd" => {
            ruzstd::decoding::StreamingDecoder::new_with_max_window_size(packed, 8 << 20).ok().and_then(|decoder| {
                let mut bytes = Vec::new();
                decoder.take(limit as u64).read_to_end(&mut bytes).ok().map(|_| bytes)
            })
        }
        other => return Err(format!("unknown compression `{other}`")),
    };
    match bytes {
        None => Err(format!("its {compression} data is damaged")),
        Some(bytes) if bytes.len() > size => {
            Err(format!("its {compression} data is larger than the layer's size (at most 256 × 256)"))
        }
        Some(bytes) => Ok(bytes),
    }
}

/// The deflate stream after a gzip header.
fn gzip_body(packed: &[u8]) -> Option<&[u8]> {
    let (&[0x1f, 0x8b, 8, flags, ..], mut rest) = packed.split_first_chunk::<10>()? else { return None };
    if flags & 4 != 0 {
        let (&length, after) = rest.split_first_chunk()?;
        rest = after.get(usize::from(u16::from_le_bytes(length))..)?;
    }
    for text_flag in [8, 16] {
        if flags & text_flag != 0 {
            rest = rest.splitn(2, |&byte| byte == 0).nth(1)?;
        }
    }
    rest.get(if flags & 2 != 0 { 2 } else { 0 }..)
}
