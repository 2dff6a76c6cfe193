//! Pictures, found by the id of what they show.

use std::collections::BTreeMap;

use super::files::{self, Bytes, Folder};
use super::mistake::{Mistake, Mistakes, decode};
use super::tiled::parse_xml;

/// The longest side of a picture, in pixels.
const MOST_PIXELS: f32 = 4096.0;

/// A folder under `art/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Backdrops,
    Cards,
    Events,
    Figures,
    Icons,
    Items,
    Ui,
}

const SHELVES: [&str; 7] = ["backdrops", "cards", "events", "figures", "icons", "items", "ui"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArtId(u32);

#[derive(Clone, Debug)]
pub enum Encoding {
    Svg(String),
    Png(Bytes),
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub encoding: Encoding,
    pub width: f32,
    pub height: f32,
}

impl Picture {
    /// Reads the size and leaves the pixels for the renderer.
    pub(super) fn read(bytes: &Bytes) -> Result<Self, String> {
        let (encoding, (width, height)) = if bytes.starts_with(b"\x89PNG") {
            let side = |at: usize| Some(u32::from_be_bytes(bytes.get(at..at + 4)?.try_into().ok()?) as f32);
            (Encoding::Png(bytes.clone()), side(16).zip(side(20)).ok_or("the PNG is cut short")?)
        } else {
            let text = decode(bytes).ok_or("the file is neither SVG nor PNG")?;
            let size = svg_size(&text)?;
            (Encoding::Svg(text), size)
        };
        if !(1.0..=MOST_PIXELS).contains(&width) || !(1.0..=MOST_PIXELS).contains(&height) {
            return Err(format!("the picture is {width} × {height} pixels; the limit is 4096 × 4096"));
        }
        Ok(Self { encoding, width, height })
    }
}

fn svg_size(text: &str) -> Result<(f32, f32), String> {
    let document = parse_xml(text)?;
    let root = document.root_element();
    let side = |name| root.attribute(name)?.trim_end_matches("px").parse::<f32>().ok();
    let view_box = || {
        let mut numbers = root.attribute("viewBox")?.split([' ', ',']).filter_map(|number| number.parse().ok());
        numbers.nth(2).zip(numbers.next())
    };
    side("width").zip(side("height")).or_else(view_box).ok_or_else(|| "the SVG has no size; give it a viewBox".into())
}

#[derive(Default)]
pub struct Gallery {
    pictures: Vec<Picture>,
    shelves: [BTreeMap<String, ArtId>; SHELVES.len()],
}

impl Gallery {
    pub(super) fn load(folders: &[Folder], mistakes: &mut Mistakes) -> Self {
        let mut gallery = Self::default();
        for (shelf, name) in SHELVES.iter().enumerate() {
            let prefix = format!("art/{name}/");
            for folder in folders {
                for (path, bytes) in folder.list(&prefix, &["svg", "png"]) {
                    match Picture::read(bytes) {
                        Ok(picture) => {
                            let id = ArtId(gallery.pictures.len() as u32);
                            gallery.pictures.push(picture);
                            gallery.shelves[shelf].insert(files::stem(path).to_lowercase(), id);
                        }
                        Err(cause) => mistakes.0.push(Mistake::in_file(folder.describe(path), cause)),
                    }
                }
            }
        }
        gallery
    }

    /// The picture named `id`, in any letter case.
    pub fn find(&self, shelf: Shelf, id: &str) -> Option<ArtId> {
        let shelf = &self.shelves[shelf as usize];
        shelf.get(id).or_else(|| shelf.get(&id.to_lowercase())).copied()
    }

    /// The picture named `id`, or the sign that stands for a missing one.
    pub fn or_placeholder(&self, shelf: Shelf, id: &str) -> Option<ArtId> {
        self.find(shelf, id).or_else(|| self.find(Shelf::Icons, "missing"))
    }

    pub fn picture(&self, id: ArtId) -> &Picture {
        &self.pictures[id.0 as usize]
    }
}
