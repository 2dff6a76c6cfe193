//! From Tiled's model to a board: terrain from tiles, and units from objects.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Vocabulary;
use super::grid::{self, MOST_SIDE, Placed};
use super::raw::{self, Case, Layer, Object, Properties, Template, class_of};
use super::tileset::{Sheets, Tilesets};
use super::{doubts, fixture};
use crate::content::board::{Board, Cell, Objective, Placement, Scenery};
use crate::content::files::{Source, beside};
use crate::content::id::{ActId, Names, TerrainId};
use crate::content::mistake::did_you_mean;

const MOST_LAYERS: usize = 32;
const MOST_FOES: usize = 250;
const USUAL_TURNS: u16 = 10;

/// A map's layers with their groups undone and their offsets added, bottom first.
#[derive(Default)]
struct Flattened {
    tiles: Vec<TileLayer>,
    objects: Vec<Object>,
    /// Each layer's name and properties.
    labels: Vec<(String, Properties)>,
}

struct TileLayer {
    name: String,
    tiles: Vec<Placed>,
    shown: bool,
}

/// The smallest rectangle that holds some tiles.
#[derive(Clone, Copy)]
struct Bounds {
    left: i64,
    top: i64,
    width: i64,
    height: i64,
}

impl Bounds {
    fn of(places: impl Iterator<Item = (i64, i64)>) -> Result<Option<Self>, String> {
        let corners =
            places.map(|(x, y)| (x, y, x, y)).reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3)));
        let Some((left, top, right, bottom)) = corners else { return Ok(None) };
        let (width, height) = (right - left + 1, bottom - top + 1);
        if width > MOST_SIDE || height > MOST_SIDE {
            return Err(grid::too_large(width, height));
        }
        Ok(Some(Self { left, top, width, height }))
    }

    fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    fn index(self, x: i64, y: i64) -> usize {
        ((y - self.top) * self.width + x - self.left) as usize
    }

    fn cell(self, x: i64, y: i64) -> Cell {
        let near = |at: i64, origin: i64| at.saturating_sub(origin).clamp(-9999, 9999) as i16;
        Cell { x: near(x, self.left), y: near(y, self.top) }
    }
}

pub fn read_board(source: &dyn Source, path: &str, vocabulary: &Vocabulary, case: Case) -> Result<Board, String> {
    let mut map: raw::Map = super::read(source, path)?;
    map.properties = map.properties.in_case(case);
    if map.orientation != "orthogonal" {
        return Err(format!("its orientation is {}; only orthogonal maps can be played", map.orientation));
    }
    if !(map.tilewidth >= 1.0 && map.tileheight >= 1.0) {
        return Err("its tiles have no size".into());
    }
    let tilesets = Tilesets::read(source, path, map.tilesets)?;
    let mut flat = Flattened::default();
    flat.add(map.layers, true, (0.0, 0.0), (map.tilewidth, map.tileheight))?;
    let mut templates = FxHashMap::default();
    let markers = (flat.objects.iter())
        .map(|object| Marker::read(source, path, object, &tilesets, &mut templates, case))
        .collect::<Result<Vec<_>, _>>()?;

    let mut doubts = doubts::of_properties(doubts::MAP, doubts::MAP, &map.properties);
    for (name, properties) in &flat.labels {
        doubts.extend(doubts::of_properties("", &format!("the layer `{name}`"), &properties.in_case(case)));
    }
    let ground = terrain_tiles(&flat, &tilesets, (vocabulary, case), &mut doubts)?;
    let bounds = Bounds::of(ground.iter().map(|(tile, _)| (tile.x, tile.y)))?
        .ok_or("the map has no terrain; give its tiles a `terrain` property, such as \"plain\"")?;
    let mut terrain = vec![None; bounds.area()];
    for (tile, id) in ground {
        terrain[bounds.index(tile.x, tile.y)] = Some(id);
    }
    let cost = |id: &Option<TerrainId>| id.and_then(|id| vocabulary.terrains[id].cost).map_or(0, u8::from);
    let mut board = Board {
        name: map.properties.get("name").filter(|name| !name.trim().is_empty()),
        width: bounds.width as i16,
        height: bounds.height as i16,
        costs: terrain.iter().map(cost).collect(),
        terrain,
        starts: Vec::new(),
        foes: Vec::new(),
        goals: Vec::new(),
        braziers: Vec::new(),
        reinforcements: Vec::new(),
        side_goals: Vec::new(),
        retired: map.properties.flag("retired") == Ok(true),
        doubts,
        objective: objective(&map.properties)?,
        turns: map.properties.number("turns", 1..=999)?.unwrap_or(USUAL_TURNS),
        acts: acts(&map.properties, vocabulary.names)?,
        scenery: scenery(source, &flat, &tilesets, bounds)?,
    };
    let mut others = Vec::new();
    for marker in markers {
        let (x, y) = marker.centre;
        let at = bounds.cell((x / map.tilewidth).floor() as i64, (y / map.tileheight).floor() as i64);
        let class = marker.class.to_lowercase();
        board.doubts.extend(doubts::of_object((&class, marker.name.trim(), at), &marker.own, vocabulary.names));
        match class.as_str() {
            "start" => board.starts.push(at),
            "goal" => board.goals.push(at),
            "enemy" => {
                let blame = |cause| format!("the enemy at {at}: {cause}");
                let unit = vocabulary.names.require(marker.name.trim()).map_err(blame)?;
                let flag = |name| marker.properties.flag(name).map_err(blame);
                board.foes.push(Placement { unit, at, leader: flag("leader")?, hold: flag("hold")? });
            }
            _ => others.push((at, marker)),
        }
    }
    for (at, Marker { class, name, properties, .. }) in others {
        let class = class.to_lowercase();
        if let Err(cause) = fixture::add(&mut board, (&class, name.trim(), at), &properties, vocabulary.names) {
            board.doubts.push(format!("the {class} at {at} is left out: {cause}"));
        }
    }
    board.reinforcements.sort_by_key(|reinforcement| reinforcement.turn);
    if board.foes.len() > MOST_FOES {
        return Err(format!("the map has {} enemies; the limit is {MOST_FOES}", board.foes.len()));
    }
    Ok(board)
}

impl Flattened {
    fn add(&mut self, layers: Vec<Layer>, shown: bool, offset: (f64, f64), cell: (f64, f64)) -> Result<(), String> {
        for layer in layers {
            let shown = shown && layer.visible.unwrap_or(true);
            let offset = (offset.0 + layer.offsetx, offset.1 + layer.offsety);
            if layer.data.is_some() || !layer.chunks.is_empty() {
                if self.tiles.len() == MOST_LAYERS {
                    return Err(format!("the map has more than the limit of {MOST_LAYERS} tile layers"));
                }
                // A tile, like an object, belongs to the cell under its centre.
                let cells = |pixels: f64, side: f64| i64::from((pixels / side + 0.5).floor() as i32);
                let (dx, dy) = (cells(offset.0, cell.0), cells(offset.1, cell.1));
                let moved = |tile: Placed| Placed { x: tile.x + dx, y: tile.y + dy, ..tile };
                let tiles = grid::tiles(&layer)?.into_iter().map(moved).collect();
                self.tiles.push(TileLayer { name: layer.name.clone(), tiles, shown });
            }
            let moved = |object: Object| Object { x: object.x + offset.0, y: object.y + offset.1, ..object };
            self.objects.extend(layer.objects.into_iter().map(moved));
            self.labels.push((layer.name, layer.properties));
            self.add(layer.layers, shown, offset, cell)?;
        }
        Ok(())
    }
}

/// Every tile that has a terrain, lowest layer first.
fn terrain_tiles(
    flat: &Flattened,
    tilesets: &Tilesets,
    (vocabulary, case): (&Vocabulary, Case),
    doubts: &mut Vec<String>,
) -> Result<Vec<(Placed, TerrainId)>, String> {
    let mut known: FxHashMap<u32, Option<TerrainId>> = FxHashMap::default();
    let mut ground = Vec::new();
    for TileLayer { name, tiles, shown } in &flat.tiles {
        let before = ground.len();
        for tile in tiles {
            if let Entry::Vacant(unknown) = known.entry(tile.gid) {
                let info = tilesets.info(tile.gid);
                let (id, properties) = info.map(|info| (info.id, info.properties.in_case(case))).unwrap_or_default();
                for doubt in doubts::of_properties(doubts::TILE, &format!("tile {id}"), &properties) {
                    doubts.extend((!doubts.contains(&doubt)).then_some(doubt));
                }
                let terrain = properties.get("terrain").filter(|name| !name.is_empty());
                unknown.insert(terrain.map(|name| vocabulary.names.require(&name)).transpose()?);
            }
            ground.extend(known[&tile.gid].map(|terrain| (*tile, terrain)));
        }
        if !shown && ground.len() > before {
            doubts.push(format!("the layer `{name}` is hidden, so it is not drawn, but its terrain is played on"));
        }
    }
    Ok(ground)
}

fn scenery(source: &dyn Source, flat: &Flattened, tilesets: &Tilesets, board: Bounds) -> Result<Scenery, String> {
    let shown = || flat.tiles.iter().filter(|layer| layer.shown).map(|layer| &layer.tiles);
    let bounds = Bounds::of(shown().flatten().map(|tile| (tile.x, tile.y)))?.unwrap_or(board);
    let mut sheets = Sheets::new(source);
    let mut layers = Vec::new();
    for tiles in shown() {
        let mut layer = vec![None; bounds.area()];
        for tile in tiles {
            layer[bounds.index(tile.x, tile.y)] = sheets.tile(tilesets, tile.gid)?;
        }
        layers.push(layer);
    }
    let (width, height) = (bounds.width as usize, bounds.height as usize);
    let (origin, missing) = (board.cell(bounds.left, bounds.top), sheets.missing());
    Ok(Scenery { origin, width, height, layers, sheets: sheets.pictures, missing })
}

/// An object with its template and its tile filled in.
struct Marker {
    class: String,
    name: String,
    centre: (f64, f64),
    properties: Properties,
    /// Without its tile's, which may be meant for the tile's other uses.
    own: Properties,
}

impl Marker {
    fn read(
        source: &dyn Source,
        path: &str,
        object: &Object,
        tilesets: &Tilesets,
        templates: &mut FxHashMap<String, (Object, Tilesets)>,
        case: Case,
    ) -> Result<Self, String> {
        let blank = Object::default();
        let (base, base_tilesets) = match &object.template {
            None => (&blank, tilesets),
            Some(file) => {
                let path = beside(path, file);
                if !templates.contains_key(&path) {
                    let template: Template =
                        super::read(source, &path).map_err(|cause| format!("its template `{file}`: {cause}"))?;
                    let tilesets = Tilesets::read(source, &path, template.tileset.into_iter().collect())?;
                    templates.insert(path.clone(), (template.object, tilesets));
                }
                let (base, tilesets) = &templates[&path];
                (base, tilesets)
            }
        };
        let tile = object.gid.map(|gid| (gid, tilesets)).or(base.gid.map(|gid| (gid, base_tilesets)));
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
        let (sin, cos) = object.rotation.or(base.rotation).unwrap_or(0.0).to_radians().sin_cos();
        Ok(Self {
            class: class.unwrap_or_default().to_owned(),
            name: object.name.clone().filter(|name| !name.is_empty()).or(base.name.clone()).unwrap_or_default(),
            centre: (object.x + dx * cos - dy * sin, object.y + dx * sin + dy * cos),
            properties: Properties([own.0.clone(), inherited.0].concat()),
            own,
        })
    }
}

fn middle(values: impl Iterator<Item = f64> + Clone) -> f64 {
    f64::midpoint(values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max))
}

fn objective(properties: &Properties) -> Result<Objective, String> {
    let Some(written) = properties.get("objective") else { return Ok(Objective::Rout) };
    let found = Objective::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&written));
    found.map(|&(_, objective)| objective).ok_or_else(|| {
        let hint = did_you_mean(&written, Objective::NAMES.iter().map(|&(name, _)| name));
        format!("unknown objective `{written}` (it is rout, leader, survive, reach or kindle){hint}")
    })
}

fn acts(properties: &Properties, names: &Names) -> Result<Vec<ActId>, String> {
    match properties.get("acts").unwrap_or_default() {
        written if written.eq_ignore_ascii_case("all") => Ok(names.all()),
        written => written.split([',', ' ']).filter(|act| !act.is_empty()).map(|act| names.require(act)).collect(),
    }
}
