//! Pictures, found by the id of what they show.

use std::io::Cursor;
use std::sync::Arc;

use resvg::tiny_skia::{IntSize, Pixmap};
use resvg::usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Tree};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{colorspace::ColorSpace, options::DecoderOptions};

use super::document::Document;
use super::files::{self, Bytes, Folder};
use super::manifest::Manifest;
use super::memo::{Memo, fingerprint};
use super::mistake::{Mistakes, decode};
use super::tiled::parse_xml;
use crate::content::Content;
pub use crate::content::defs::picture::{Encoding, Picture};
use crate::content::id::{CardId, EnemyId, EventId, GroundId, Id, ItemId, StatusId, UnitId};

/// The longest side of a picture, in pixels.
const MOST_PIXELS: f32 = 4096.0;
/// How far out a shape may lie. The rasteriser's arithmetic fails on coordinates that are far larger.
const FARTHEST: f32 = 32_000.0;

/// A folder under `art/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Backdrops,
    Cards,
    Events,
    Figures,
    Ground,
    Icons,
    Items,
    Ui,
}

impl Shelf {
    pub(in crate::content) const ALL: [Self; SHELVES.len()] =
        [Self::Backdrops, Self::Cards, Self::Events, Self::Figures, Self::Ground, Self::Icons, Self::Items, Self::Ui];

    pub(in crate::content) fn folder(self) -> &'static str {
        SHELVES[self as usize]
    }
}

const SHELVES: [&str; 8] = ["backdrops", "cards", "events", "figures", "ground", "icons", "items", "ui"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArtId(u32);

impl Picture {
    /// Reads the size and makes sure that the rest can be drawn. The pixels are left for the renderer.
    pub(super) fn read(bytes: &Bytes) -> Result<Self, String> {
        static PROVEN: Memo<(f32, f32)> = Memo::of(4096);
        let encoding = Encoding::of(bytes)?;
        PROVEN.get(fingerprint(bytes), || encoding.proven_size()).map(|size| Self::new(bytes, encoding, size))
    }

    /// For a picture that is known to be sound: reads no further than the size.
    pub(super) fn glance_at(bytes: &Bytes) -> Result<Self, String> {
        let encoding = Encoding::of(bytes)?;
        let Encoding::Svg(text) = &encoding else { return Self::read(bytes) };
        match svg_size(&format!("{}/>", text.split('>').next().unwrap_or_default())) {
            Ok(size) => Ok(Self::new(bytes, encoding, size)),
            Err(_) => Self::read(bytes),
        }
    }

    fn new(bytes: &[u8], encoding: Encoding, (width, height): (f32, f32)) -> Self {
        Self { encoding, width, height, crisp: false, clear: None, fingerprint: fingerprint(bytes) }
    }

    /// With each pixel as a square, `size` across, and without those that are `clear`. An SVG has no pixels.
    pub(super) fn into_pixel_art(self, size: u8, clear: Option<[u8; 3]>) -> Self {
        if let Encoding::Svg(_) = self.encoding {
            return self;
        }
        let look = [&self.fingerprint.to_le_bytes(), clear.as_slice().as_flattened()].concat();
        let [width, height] = [self.width, self.height].map(|side| side * f32::from(size));
        Self { width, height, crisp: true, clear, fingerprint: fingerprint(&look), ..self }
    }
}

impl Encoding {
    fn of(bytes: &Bytes) -> Result<Self, String> {
        Self::of_pixels(bytes).or_else(|| decode(bytes).map(Self::Svg)).ok_or("the file is neither SVG nor PNG".into())
    }

    fn of_pixels(bytes: &Bytes) -> Option<Self> {
        match **bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png(bytes.clone())),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg(bytes.clone())),
            _ => None,
        }
    }

    fn proven_size(&self) -> Result<(f32, f32), String> {
        let (width, height) = match self {
            Self::Png(bytes) | Self::Jpeg(bytes) => {
                let size = imagesize::blob_size(bytes).map_err(|_| "the picture is cut short")?;
                (size.width as f32, size.height as f32)
            }
            Self::Svg(text) => svg_size(text)?,
        };
        if !(1.0..=MOST_PIXELS).contains(&width) || !(1.0..=MOST_PIXELS).contains(&height) {
            return Err(format!("the picture is {width} × {height} pixels; the limit is 4096 × 4096"));
        }
        match self {
            Self::Svg(text) => super::references::check(&parse_xml(text)?).and_then(|()| parse_svg(text).map(drop)),
            _ => self.pixels().map(drop),
        }?;
        Ok((width, height))
    }

    pub fn pixels(&self) -> Result<Pixmap, String> {
        match self {
            Self::Svg(_) => Err("an SVG has no pixels of its own".into()),
            Self::Png(bytes) => {
                Pixmap::decode_png(bytes).map_err(|error| format!("the PNG is damaged or cut short: {error}"))
            }
            Self::Jpeg(bytes) => {
                let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA).set_strict_mode(true);
                let most = MOST_PIXELS as usize;
                let mut decoder = JpegDecoder::new_with_options(
                    Cursor::new(&**bytes),
                    options.set_max_width(most).set_max_height(most),
                );
                let data = decoder.decode().map_err(|error| format!("the JPEG is damaged or cut short: {error}"))?;
                let size = decoder.info().and_then(|info| IntSize::from_wh(info.width.into(), info.height.into()));
                size.and_then(|size| Pixmap::from_vec(data, size)).ok_or("the JPEG is not in RGB or grey".into())
            }
        }
    }
}

/// A PNG or JPEG inside an SVG, if it is sound and within the limits.
fn embedded(data: Arc<Vec<u8>>) -> Option<ImageKind> {
    match Picture::read(&Bytes::from(data.as_slice())).ok()?.encoding {
        Encoding::Png(_) => Some(ImageKind::PNG(data)),
        Encoding::Jpeg(_) => Some(ImageKind::JPEG(data)),
        Encoding::Svg(_) => None,
    }
}

/// Whether the `href` of an SVG's `<image>` is one that is drawn.
pub(super) fn is_drawn(href: &str) -> bool {
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><image width="1" height="1" href="{href}"/></svg>"#);
    parse_svg(&svg).is_ok_and(|tree| tree.root().has_children())
}

pub fn parse_svg(text: &str) -> Result<Tree, String> {
    // A picture may not reach for other files.
    let is_pixels = |data: &Arc<Vec<u8>>| imagesize::image_type(data).is_ok();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(move |_, data, _, _| Some(data).filter(is_pixels).and_then(embedded)),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = Tree::from_str(text.trim_start(), &Options::default(), &Resolvers { image_href })
        .map_err(|error| format!("the SVG cannot be drawn: {error}"))?;
    let reach = tree.root().abs_stroke_bounding_box();
    match reach
        .iter()
        .flat_map(|reach| [reach.left(), reach.top(), reach.right(), reach.bottom()])
        .all(|edge| edge.abs() <= FARTHEST)
    {
        true => Ok(tree),
        false => Err(format!("the SVG cannot be drawn: a shape lies more than {FARTHEST} pixels away")),
    }
}

fn svg_size(text: &str) -> Result<(f32, f32), String> {
    let document = parse_xml(text)?;
    let root = document.root_element();
    if root.tag_name().name() != "svg" {
        return Err(format!("the file is not a picture: it opens with <{}>, not <svg>", root.tag_name().name()));
    }
    let side = |name| pixels(root.attribute(name)?);
    let view_box = || {
        let mut numbers = root.attribute("viewBox")?.split([' ', ',']).filter_map(|number| number.parse().ok());
        numbers.nth(2).zip(numbers.next())
    };
    side("width").zip(side("height")).or_else(view_box).ok_or_else(|| "the SVG has no size; give it a viewBox".into())
}

/// None for a length that depends on something else, such as a percentage, or a sheet of paper that is past the limit.
fn pixels(length: &str) -> Option<f32> {
    const AN_INCH: [(&str, f32); 5] = [("in", 1.0), ("cm", 2.54), ("mm", 25.4), ("pt", 72.0), ("pc", 6.0)];
    let length = length.trim();
    let Some((number, inch)) = AN_INCH.iter().find_map(|&(unit, inch)| Some((length.strip_suffix(unit)?, inch))) else {
        return length.trim_end_matches("px").parse().ok();
    };
    Some((number.parse::<f32>().ok()? * 96.0 / inch).round()).filter(|side| (1.0..=MOST_PIXELS).contains(side))
}

#[derive(Default)]
pub struct Gallery {
    pictures: Vec<Picture>,
    /// A frame looks up hundreds of names, so they lie in the table itself.
    shelves: [FxHashMap<SmallVec<[u8; 24]>, ArtId>; SHELVES.len()],
}

impl Gallery {
    pub fn load(folders: &[Folder], mistakes: &mut Mistakes) -> Self {
        let mut gallery = Self::default();
        for folder in folders {
            let pixel_size = Manifest::of(folder).ok().and_then(|manifest| manifest.pixel_size);
            for (shelf, name) in SHELVES.iter().enumerate() {
                for (path, bytes) in folder.list(&format!("art/{name}/"), &["svg", "png"]) {
                    match if folder.proven { Picture::glance_at(bytes) } else { Picture::read(bytes) } {
                        Ok(picture) => {
                            let id = ArtId(gallery.pictures.len() as u32);
                            gallery.pictures.push(match pixel_size {
                                Some(size) => picture.into_pixel_art(size.get(), None),
                                None => picture,
                            });
                            gallery.shelves[shelf].insert(files::stem(path).to_lowercase().as_bytes().into(), id);
                        }
                        Err(cause) => mistakes.0.push(Document::locate(&folder.describe(path), bytes, cause)),
                    }
                }
            }
        }
        gallery
    }

    /// The picture named `id`, in any letter case.
    pub fn find(&self, shelf: Shelf, id: &str) -> Option<ArtId> {
        let shelf = &self.shelves[shelf as usize];
        shelf.get(id.as_bytes()).or_else(|| shelf.get(id.to_lowercase().as_bytes())).copied()
    }

    /// The picture named `id`, or the sign that stands for a missing one.
    pub fn or_placeholder(&self, shelf: Shelf, id: &str) -> Option<ArtId> {
        self.find(shelf, id).or_else(|| self.find(Shelf::Icons, "missing"))
    }

    /// Of the picture that each name finds, with its shelf.
    #[cfg(test)]
    pub fn fingerprints(&self) -> std::collections::BTreeSet<(usize, &[u8], u64)> {
        let named = self.shelves.iter().enumerate().flat_map(|(shelf, names)| names.iter().map(move |it| (shelf, it)));
        named.map(|(shelf, (name, &id))| (shelf, &name[..], self.picture(id).fingerprint)).collect()
    }

    pub fn picture(&self, id: ArtId) -> &Picture {
        &self.pictures[id.0 as usize]
    }
}

/// Something whose picture is the file with its id, on one shelf.
pub trait Pictured: Id {
    const SHELF: Shelf;
}

macro_rules! pictured {
    ($($id:ident $shelf:ident,)*) => {$(
        impl Pictured for $id {
            const SHELF: Shelf = Shelf::$shelf;
        }
    )*};
}

pictured! {
    CardId Cards,
    EnemyId Figures,
    EventId Events,
    GroundId Ground,
    ItemId Items,
    UnitId Figures,
}

impl Content {
    /// The placeholder, if it has none.
    pub fn picture_of<I: Pictured>(&self, id: I) -> Option<ArtId> {
        self.art.or_placeholder(I::SHELF, self.name(id))
    }

    pub(in crate::content) fn icon_name(&self, status: StatusId) -> &str {
        self.statuses[status].icon.as_deref().unwrap_or(self.name(status))
    }

    pub fn status_icon(&self, status: StatusId) -> Option<ArtId> {
        self.art.find(Shelf::Icons, self.icon_name(status))
    }
}

#[cfg(test)]
#[path = "../../../build/svg.rs"]
mod web;

#[cfg(test)]
mod tests {
    use rand_core::{RngCore, SeedableRng};
    use resvg::tiny_skia::{Pixmap, Transform};

    use super::*;

    #[test]
    fn a_picture_that_is_squeezed_for_the_web_looks_the_same() {
        let drawn = |text: &str| {
            let (tree, mut pixels) = (parse_svg(text).unwrap(), Pixmap::new(48, 48).unwrap());
            let fitted = Transform::from_scale(48.0 / tree.size().width(), 48.0 / tree.size().height());
            resvg::render(&tree, fitted, &mut pixels.as_mut());
            pixels
        };
        let game = Folder::built_in();
        let pictures: Vec<_> = game.files.iter().filter(|(path, _)| path.ends_with(".svg")).collect();
        assert!(pictures.len() > 500);
        for (path, bytes) in pictures {
            let text = std::str::from_utf8(bytes).unwrap();
            let squeezed = web::squeezed(text).unwrap();
            assert!(squeezed.len() <= text.len() && drawn(&squeezed) == drawn(text), "{path}");
        }
    }

    #[test]
    fn a_size_may_be_in_any_unit() {
        let size = |side: &str| svg_size(&format!(r#"<svg width="{side}" height="{side}" viewBox="0 0 7 7"/>"#));
        for side in ["96", "96px", "1in", "2.54cm", "25.399mm", "72pt", " 6pc "] {
            assert_eq!(size(side), Ok((96.0, 96.0)), "{side}");
        }
        assert_eq!([size("100%"), size("2000mm")], [Ok((7.0, 7.0)), Ok((7.0, 7.0))]);
    }

    #[test]
    fn a_mutated_picture_is_refused_or_can_be_drawn() {
        let svg = Folder::starter_mod().files["art/cards/my_flare.svg"].to_vec();
        let mut dice = rand_pcg::Pcg32::seed_from_u64(1);
        let mut below = |bound: usize| dice.next_u32() as usize % bound;
        let mut drawn = 0;
        for original in [svg, Pixmap::new(9, 9).unwrap().encode_png().unwrap()] {
            for _ in 0..300 {
                let (mut bytes, at) = (original.clone(), below(original.len()));
                match below(4) {
                    0 => bytes.truncate(at),
                    1 => bytes[at] = below(256) as u8,
                    _ => drop(bytes.splice(at..=at, ["0", "-", "99999", "e30"][below(4)].bytes())),
                }
                if let Ok(Picture { encoding: Encoding::Svg(text), .. }) = Picture::read(&bytes.into()) {
                    let mut pixmap = Pixmap::new(140, 86).unwrap();
                    resvg::render(&parse_svg(&text).unwrap(), Default::default(), &mut pixmap.as_mut());
                    drawn += 1;
                }
            }
        }
        assert!(drawn > 50, "{drawn}");
    }
}
