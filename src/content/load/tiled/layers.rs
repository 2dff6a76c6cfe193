//! A map's layers with their groups undone, and its objects with their templates filled in.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::grid::{self, Placed};
use super::raw::{Case, Layer, Object, Project, Properties, Template, class_of};
use super::tileset::{Tilesets, colour};
use crate::content::files::{Source, beside};
use crate::content::theme::Colour;

const MOST_LAYERS: usize = 32;

/// A layer, with what it takes from the groups around it.
#[derive(Clone, Copy)]
pub struct Manner {
    pub shown: bool,
    /// In pixels.
    pub offset: (f64, f64),
    /// With the opacity.
    pub tint: Colour,
}

pub struct Flat {
    /// Without its children, and without its objects.
    pub layer: Layer,
    pub manner: Manner,
    pub tiles: Vec<Placed>,
    pub markers: Vec<Marker>,
}

/// An object with its template and its tile filled in.
pub struct Marker {
    /// In lower case.
    pub class: String,
    pub name: String,
    pub centre: (f64, f64),
    /// Its own come first. Its tile's, which follow, may be meant for the tile's other uses.
    pub properties: Properties,
    pub own: usize,
    pub picture: Option<TileObject>,
}

pub struct TileObject {
    pub gid: u32,
    pub tilesets: Rc<Tilesets>,
    /// In pixels, without its layer's offset.
    pub at: (f64, f64),
    pub size: (Option<f64>, Option<f64>),
    /// Clockwise, in radians.
    pub angle: f64,
    pub opacity: f32,
}

pub struct Reader<'a> {
    pub source: &'a dyn Source,
    /// The map's.
    pub path: &'a str,
    pub tilesets: Rc<Tilesets>,
    pub project: Project,
    pub case: Case,
}

type Templates = FxHashMap<String, (Object, Rc<Tilesets>)>;

impl Reader<'_> {
    /// Bottom first.
    pub fn flatten(&self, layers: Vec<Layer>) -> Result<Vec<Flat>, String> {
        let (mut flat, top) = (Vec::new(), Manner { shown: true, offset: (0.0, 0.0), tint: Colour::WHITE });
        self.add(layers, top, &mut flat, &mut (Templates::default(), 0))?;
        Ok(flat)
    }

    /// `met` has the templates and the number of tile layers so far.
    fn add(
        &self,
        layers: Vec<Layer>,
        around: Manner,
        flat: &mut Vec<Flat>,
        met: &mut (Templates, usize),
    ) -> Result<(), String> {
        for mut layer in layers {
            let tint = colour(&layer.tintcolor).unwrap_or(Colour::WHITE).faded(layer.opacity.unwrap_or(1.0));
            let manner = Manner {
                shown: around.shown && layer.visible.unwrap_or(true),
                offset: (around.offset.0 + layer.offsetx, around.offset.1 + layer.offsety),
                tint: around.tint.times(tint),
            };
            met.1 += usize::from(layer.data.is_some() || !layer.chunks.is_empty());
            if met.1 > MOST_LAYERS {
                return Err(format!("the map has more than the limit of {MOST_LAYERS} tile layers"));
            }
            let (objects, children) = (std::mem::take(&mut layer.objects), std::mem::take(&mut layer.layers));
            let markers = objects.iter().map(|object| self.marker(object, manner, &mut met.0));
            flat.push(Flat { tiles: grid::tiles(&layer)?, markers: markers.collect::<Result<_, _>>()?, layer, manner });
            self.add(children, manner, flat, met)?;
        }
        Ok(())
    }

    fn marker(&self, object: &Object, manner: Manner, templates: &mut Templates) -> Result<Marker, String> {
        let (blank, case) = (Object::default(), self.case);
        let (base, base_tilesets) = match &object.template {
            None => (&blank, &self.tilesets),
            Some(file) => {
                let path = beside(self.path, file);
                if !templates.contains_key(&path) {
                    let template: Template =
                        super::read(self.source, &path).map_err(|cause| format!("its template `{file}`: {cause}"))?;
                    let tilesets = Tilesets::read(self.source, &path, template.tileset.into_iter().collect())?;
                    templates.insert(path.clone(), (template.object, Rc::new(tilesets)));
                }
                let (base, tilesets) = &templates[&path];
                (base, tilesets)
            }
        };
        let tile = object.gid.map(|gid| (gid, &self.tilesets)).or(base.gid.map(|gid| (gid, base_tilesets)));
        let info = tile.and_then(|(gid, tilesets)| tilesets.info(gid));
        let class = class_of(&object.kind, &object.class)
            .or(class_of(&base.kind, &base.class))
            .or(info.and_then(|info| class_of(&info.kind, &info.class)));
        let own = Properties([&object.properties, &base.properties].map(|it| it.in_case(case).0).concat());
        let inherited = info.map(|info| info.properties.in_case(case)).unwrap_or_default();

        let usual = tile.map_or((0.0, 0.0), |(gid, tilesets)| tilesets.size(gid));
        let (width, height) =
            (object.width.or(base.width).unwrap_or(usual.0), object.height.or(base.height).unwrap_or(usual.1));
        let anchor = tile.map_or((0.0, 0.0), |(gid, tilesets)| tilesets.anchor(gid));
        let outline = [&object.polygon, &object.polyline, &base.polygon, &base.polyline];
        let (dx, dy) = match outline.into_iter().find(|points| !points.is_empty()) {
            Some(points) => (middle(points.iter().map(|p| p.x)), middle(points.iter().map(|p| p.y))),
            None => (width * (0.5 - anchor.0), height * (0.5 - anchor.1)),
        };
        let (angle, (x, y)) = (object.rotation.or(base.rotation).unwrap_or(0.0).to_radians(), manner.offset);
        let ((sin, cos), is_shown) = (angle.sin_cos(), object.visible.or(base.visible).unwrap_or(true));
        let picture = tile.filter(|_| is_shown).map(|(gid, tilesets)| TileObject {
            gid,
            tilesets: Rc::clone(tilesets),
            at: (object.x, object.y),
            size: (object.width.or(base.width), object.height.or(base.height)),
            angle,
            opacity: object.opacity.or(base.opacity).unwrap_or(1.0),
        });
        Ok(Marker {
            class: class.unwrap_or_default().to_lowercase(),
            name: object.name.clone().filter(|name| !name.is_empty()).or(base.name.clone()).unwrap_or_default(),
            centre: (x + object.x + dx * cos - dy * sin, y + object.y + dx * sin + dy * cos),
            own: own.0.len(),
            properties: self.project.complete(class, Properties([own.0, inherited.0].concat())),
            picture,
        })
    }
}

fn middle(values: impl Iterator<Item = f64> + Clone) -> f64 {
    f64::midpoint(values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max))
}
