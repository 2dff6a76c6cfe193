//! From Tiled's model to a board: terrain from tiles, and units from objects.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Vocabulary;
use super::classes::{MAP, TILE, USUAL_TURNS};
use super::grid::{Bounds, Placed};
use super::layers::{Flat, Marker, Reader};
use super::raw::{self, Case, Project, Properties, class_of};
use super::tileset::Tilesets;
use super::{doubts, fixture, scenery};
use crate::content::board::{Board, Objective, Placement};
use crate::content::files::Source;
use crate::content::id::{ActId, Names, TerrainId};
use crate::content::mistake::did_you_mean;

const MOST_FOES: usize = 250;

pub fn read_board(source: &dyn Source, path: &str, vocabulary: &Vocabulary, case: Case) -> Result<Board, String> {
    let mut map: raw::Map = super::read(source, path)?;
    let mut doubts = Vec::new();
    let project = source.project(path).filter(|_| case == Case::Any).and_then(|(file, bytes)| {
        super::parse(&bytes).map_err(|cause| doubts.push(format!("the project `{file}` is passed over: {cause}"))).ok()
    });
    let project: Project = project.unwrap_or_default();
    map.properties = project.complete(Some(&map.class), map.properties.in_case(case));
    if map.orientation != "orthogonal" {
        return Err(format!("its orientation is {}; only orthogonal maps can be played", map.orientation));
    }
    if !(map.tilewidth >= 1.0 && map.tileheight >= 1.0) {
        return Err("its tiles have no size".into());
    }
    let tilesets = Rc::new(Tilesets::read(source, path, std::mem::take(&mut map.tilesets))?);
    let reader = Reader { source, path, tilesets, project, case };
    let layers = reader.flatten(std::mem::take(&mut map.layers))?;

    doubts.extend(doubts::of_properties(MAP, MAP, &map.properties.0));
    for Flat { layer, .. } in &layers {
        doubts.extend(doubts::of_properties(
            "",
            &format!("the layer `{}`", layer.name),
            &layer.properties.in_case(case).0,
        ));
    }
    let ground = terrain_tiles(&reader, &map, &layers, vocabulary, &mut doubts)?;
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
        scenery: scenery::read(&reader, &map, &layers, bounds, &mut doubts)?,
        doubts,
        objective: objective(&map.properties)?,
        turns: map.properties.number("turns", 1..=999)?.unwrap_or(USUAL_TURNS),
        acts: acts(&map.properties, vocabulary.names)?,
    };
    let mut others = Vec::new();
    for marker in layers.into_iter().flat_map(|layer| layer.markers) {
        let (x, y) = marker.centre;
        let at = bounds.cell((x / map.tilewidth).floor() as i64, (y / map.tileheight).floor() as i64);
        let (class, own) = (marker.class.as_str(), &marker.properties.0[..marker.own]);
        board.doubts.extend(doubts::of_object((class, marker.name.trim(), at), own, vocabulary.names));
        match class {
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

/// Every tile that has a terrain, lowest layer first.
fn terrain_tiles(
    reader: &Reader,
    map: &raw::Map,
    layers: &[Flat],
    vocabulary: &Vocabulary,
    doubts: &mut Vec<String>,
) -> Result<Vec<(Placed, TerrainId)>, String> {
    let mut known: FxHashMap<u32, Option<TerrainId>> = FxHashMap::default();
    let mut ground = Vec::new();
    for flat in layers {
        let before = ground.len();
        for tile in flat.cells(map) {
            if let Entry::Vacant(unknown) = known.entry(tile.gid) {
                let info = reader.tilesets.info(tile.gid);
                let (id, properties) =
                    info.map(|info| (info.id, info.properties.in_case(reader.case))).unwrap_or_default();
                for doubt in doubts::of_properties(TILE, &format!("tile {id}"), &properties.0) {
                    doubts.extend((!doubts.contains(&doubt)).then_some(doubt));
                }
                let class = info.and_then(|info| class_of(&info.kind, &info.class));
                let terrain = reader.project.complete(class, properties).get("terrain").filter(|name| !name.is_empty());
                unknown.insert(terrain.map(|name| vocabulary.names.require(&name)).transpose()?);
            }
            ground.extend(known[&tile.gid].map(|terrain| (tile, terrain)));
        }
        if !flat.manner.shown && ground.len() > before {
            let name = &flat.layer.name;
            doubts.push(format!("the layer `{name}` is hidden, so it is not drawn, but its terrain is played on"));
        }
    }
    Ok(ground)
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
