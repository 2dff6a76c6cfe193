//! Tests of reading Tiled maps, and the small maps that they are made from.

mod doubts;
mod layers;
mod objects;
mod refusals;
mod saved;

use std::sync::LazyLock;

use crate::content::Content;
use crate::content::board::{Board, Cell};
use crate::content::files::{Bytes, Folder};
use crate::content::testing::{bench, fixture_files, folder};

static BENCH: LazyLock<Content> = LazyLock::new(|| bench(""));

/// Tiles 1 to 3 are plain, forest and water, and 4 has no terrain.
const TILES: &str = r#"<tile id="0"><properties><property name="terrain" value="plain"/></properties></tile>
<tile id="1"><properties><property name="terrain" value="forest"/></properties></tile>
<tile id="2"><properties><property name="terrain" value="water"/></properties></tile>"#;

const START: &str = r#"<object type="start" x="0" y="0" width="10" height="10"/>"#;

/// A map of 10-pixel tiles that needs no enemy, unless `body` names another objective.
fn tmx(body: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" tilewidth="10" tileheight="10">{}
<tileset firstgid="1" tilewidth="10" tileheight="10">{TILES}</tileset>{body}</map>"#,
        property("objective", "survive")
    )
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

/// From rows of one-digit tiles with spaces between.
fn layer(rows: &str) -> String {
    let (height, tiles) = (rows.split(' ').count(), rows.replace(' ', ""));
    let csv: Vec<String> = tiles.chars().map(String::from).collect();
    let width = tiles.len() / height;
    format!(r#"<layer width="{width}" height="{height}"><data encoding="csv">{}</data></layer>"#, csv.join(","))
}

fn objects(list: &str) -> String {
    format!("<objectgroup>{list}</objectgroup>")
}

fn read_from(folder: Folder, path: &str) -> Result<Board, String> {
    let source: &[Folder] = &[folder];
    BENCH.read_board(&source, path).map_err(|mistake| mistake.cause)
}

fn read_with(map: &str, others: &[(&str, &[u8])]) -> Result<Board, String> {
    let mut folder = folder("test", &[("map.tmx", map)]);
    folder.files.extend(others.iter().map(|&(path, bytes)| (path.to_owned(), Bytes::from(bytes))));
    read_from(folder, "map.tmx")
}

fn read(map: &str) -> Result<Board, String> {
    read_with(map, &[])
}

fn rows(board: &Board) -> Vec<String> {
    let name = |x, y| board.terrain(Cell { x, y }).map_or("-", |terrain| BENCH.name(terrain));
    (0..board.height).map(|y| (0..board.width).map(|x| name(x, y)).collect::<Vec<_>>().join(" ")).collect()
}

/// `tests/fixtures/maps/`: one board in many forms. Those in `saved/` were exported by Tiled 1.8.
fn fixtures() -> Folder {
    let files = ["ford", "saved"].into_iter().flat_map(|name| fixture_files(&format!("maps/{name}"), name));
    Folder::new("fixtures", files.collect())
}

fn fixture_maps() -> Vec<String> {
    let is_map = |path: &String| [".tmx", ".tmj", ".json"].iter().any(|extension| path.ends_with(extension));
    let maps: Vec<String> = fixtures().files.into_keys().filter(is_map).collect();
    assert_eq!(maps.len(), 16);
    maps
}
