//! Tiled's own model, named as in its JSON format. Fields that the game has no use for are passed over.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Map {
    pub orientation: String,
    #[serde(default)]
    pub class: String,
    #[serde(default)]
    pub renderorder: String,
    pub tilewidth: f64,
    pub tileheight: f64,
    #[serde(default)]
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    #[serde(default)]
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub visible: Option<bool>,
    pub opacity: Option<f32>,
    pub tintcolor: Option<String>,
    /// How it blends with what is under it.
    pub mode: Option<String>,
    pub draworder: String,
    pub image: Option<String>,
    pub transparentcolor: Option<String>,
    pub repeatx: bool,
    pub repeaty: bool,
    pub offsetx: f64,
    pub offsety: f64,
    pub width: u32,
    pub height: u32,
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    /// A group's children.
    pub layers: Vec<Layer>,
    pub properties: Properties,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

pub enum Data {
    Numbers(Vec<u32>),
    Base64(String),
}

/// By hand, since an untagged enum would buffer every number of a large layer.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> serde::de::Visitor<'de> for Visitor {
            type Value = Data;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a list of tiles or base64 text")
            }

            fn visit_str<E>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Base64(text.to_owned()))
            }

            fn visit_seq<A: serde::de::SeqAccess<'de>>(self, list: A) -> Result<Data, A::Error> {
                Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(list)).map(Data::Numbers)
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub visible: Option<bool>,
    pub opacity: Option<f32>,
    pub gid: Option<u32>,
    pub polygon: Vec<Point>,
    pub polyline: Vec<Point>,
    pub template: Option<String>,
    pub properties: Properties,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
pub struct Template {
    pub object: Object,
    pub tileset: Option<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub image: Option<String>,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub columns: u32,
    pub margin: u32,
    pub spacing: u32,
    pub objectalignment: String,
    pub transparentcolor: Option<String>,
    pub tileoffset: Point,
    pub tilerendersize: String,
    pub fillmode: String,
    pub tiles: Vec<TileInfo>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TileInfo {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    /// In a collection of images, the tile's own picture and the part of it that is used.
    pub image: Option<String>,
    pub x: u32,
    pub y: u32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub animation: Vec<Step>,
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Step {
    pub tileid: u32,
    pub duration: u32,
}

/// A `.tiled-project` file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Project {
    #[serde(rename = "propertyTypes")]
    classes: Vec<Class>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Class {
    name: String,
    members: Properties,
}

impl Project {
    /// `own`, and after them the defaults of their class, which Tiled does not save in a map. Blank and 0 are no value.
    pub fn complete(&self, class: Option<&str>, mut own: Properties) -> Properties {
        let classes = self.classes.iter().filter(|known| class.is_some_and(|it| it.eq_ignore_ascii_case(&known.name)));
        let defaults = classes.flat_map(|class| class.members.in_case(Case::Any).0);
        own.0.extend(defaults.filter(|member| member.text().is_some_and(|text| !matches!(text.as_str(), "" | "0"))));
        own
    }
}

#[derive(Clone, Default, Deserialize)]
pub struct Properties(pub Vec<Property>);

#[derive(Clone, Deserialize)]
pub struct Property {
    pub name: String,
    #[serde(default)]
    pub value: Value,
}

impl Property {
    /// Whichever type it was saved with. None for a list, or a class's members.
    pub fn text(&self) -> Option<String> {
        match &self.value {
            Value::String(text) => Some(text.trim().to_owned()),
            Value::Bool(_) | Value::Number(_) => Some(self.value.to_string()),
            Value::Null | Value::Array(_) | Value::Object(_) => None,
        }
    }
}

/// How the names of properties are matched.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Any,
    Exact,
}

/// Tiled has called an object's class both `type` and `class`.
pub fn class_of<'a>(kind: &'a Option<String>, class: &'a Option<String>) -> Option<&'a str> {
    [kind, class].into_iter().flatten().map(|text| text.trim()).find(|text| !text.is_empty())
}

impl Properties {
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.iter().filter(|property| property.name == name).find_map(Property::text)
    }

    /// With [`Case::Any`], each name is as the game spells it, and one that was so already comes first.
    pub fn in_case(&self, case: Case) -> Self {
        let (mut exact, mut others) = (Vec::new(), Vec::new());
        for Property { name: written, value } in &self.0 {
            let name = if case == Case::Any { written.trim().to_lowercase() } else { written.clone() };
            let list = if name == *written { &mut exact } else { &mut others };
            list.push(Property { name, value: value.clone() });
        }
        exact.append(&mut others);
        Self(exact)
    }

    pub fn flag(&self, name: &str) -> Result<bool, String> {
        match self.get(name).map(|text| text.to_lowercase()).as_deref() {
            None | Some("false") => Ok(false),
            Some("true") => Ok(true),
            Some(other) => Err(format!("`{name}` is `{other}`; it must be true or false")),
        }
    }

    pub fn number(&self, name: &str, range: std::ops::RangeInclusive<u16>) -> Result<Option<u16>, String> {
        let Some(written) = self.get(name) else { return Ok(None) };
        let (least, most) = (range.start(), range.end());
        let number = written.trim_end_matches(".0").parse().ok().filter(|number| range.contains(number));
        number
            .map(Some)
            .ok_or_else(|| format!("`{name}` is `{written}`; it must be a whole number from {least} to {most}"))
    }
}
