//! From tile layers to terrain and scenery.

use super::*;
use crate::content::art::Encoding;
use crate::content::scenery::Frame;

fn board(layers: &str) -> Board {
    read(&tmx(&format!("{layers}{}", objects(START)))).unwrap()
}

#[test]
fn terrain_comes_from_the_topmost_tile_that_has_one() {
    let board = board(&[layer("1113"), layer("0221"), layer("4034")].concat());
    assert_eq!(rows(&board), ["plain forest water plain"]);
}

#[test]
fn a_cell_with_no_terrain_is_impassable() {
    let board = board(&layer("10432"));
    assert_eq!(rows(&board), ["plain - - water forest"]);
    assert_eq!(board.cells().map(|cell| board.cost(cell)).collect::<Vec<_>>(), [Some(1), None, None, None, Some(2)]);
}

#[test]
fn the_board_is_the_smallest_rectangle_that_holds_all_terrain() {
    let start = objects(r#"<object type="start" x="35" y="25"/>"#);
    let board = read(&tmx(&(layer("44444 44244 44414 00000") + &start))).unwrap();
    assert_eq!((rows(&board), &board.starts), (vec!["forest -".into(), "- plain".into()], &vec![Cell { x: 1, y: 1 }]));
    assert_eq!((board.scenery.origin, board.scenery.width, board.scenery.height), ([-2, -1], 5, 3));
}

#[test]
fn a_hidden_layer_gives_terrain_but_is_not_drawn() {
    let hidden = layer("020").replace("<layer", r#"<layer visible="0""#);
    let board = board(&format!(r#"{}{hidden}<group visible="0">{}</group>"#, layer("111"), layer("003")));
    assert_eq!(rows(&board), ["plain forest water"]);
    let hidden = format!(
        r#"{SHEET}</tileset><layer visible="0" width="1" height="1"><data><tile gid="11"/></data></layer><tileset>"#
    );
    assert_eq!(top_tiles(&decorated(&hidden, &[10], &[("art/a.png", &png(36, 20))]).unwrap()).len(), 1);
}

#[test]
fn a_group_s_offset_moves_its_tiles_and_objects_together() {
    for offset in [0, 3, 5, 7, 20, -5, -30] {
        let inside = layer("12 31") + &objects(&START.replace(r#"x="0""#, r#"x="10""#));
        let board = read(&tmx(&format!(r#"<group offsetx="{offset}" offsety="{offset}">{inside}</group>"#)));
        assert_eq!(board.map(|board| board.starts), Ok(vec![Cell { x: 1, y: 0 }]), "offset {offset}");
    }
}

#[test]
fn a_layer_moved_by_whole_cells_gives_its_terrain_where_it_is_seen() {
    let board = board(&(layer("111") + &layer("200").replace("<layer", r#"<layer offsetx="20""#)));
    assert_eq!(rows(&board), ["plain plain forest"]);
}

fn png(width: u32, height: u32) -> Vec<u8> {
    resvg::tiny_skia::Pixmap::new(width, height).unwrap().encode_png().unwrap()
}

/// Plain ground under a row of `gids`, from a second tileset that begins at 10.
fn decorated(tileset: &str, gids: &[u32], files: &[(&str, &[u8])]) -> Result<Board, String> {
    let csv: Vec<String> = gids.iter().map(u32::to_string).collect();
    let top =
        format!(r#"<layer width="{}" height="1"><data encoding="csv">{}</data></layer>"#, gids.len(), csv.join(","));
    let ground = layer(&"1".repeat(gids.len()));
    read_with(&tmx(&format!(r#"<tileset firstgid="10" {tileset}</tileset>{ground}{top}{}"#, objects(START))), files)
}

fn top_tiles(board: &Board) -> Vec<Frame> {
    board.scenery.pieces.iter().map(|piece| board.scenery.looks[piece.look].frames[0]).collect()
}

const SHEET: &str = r#"tilewidth="10" tileheight="8" margin="1" spacing="2"><image source="art/a.png"/>"#;

#[test]
fn tiles_are_cut_from_a_png_by_margin_and_spacing() {
    for tileset in [SHEET.to_owned(), format!(r#"columns="3" {SHEET}"#)] {
        let board = decorated(&tileset, &[10, 12, 14, 16], &[("art/a.png", &png(36, 20))]).unwrap();
        let cuts: Vec<_> = top_tiles(&board).iter().map(|tile| tile.source).collect();
        assert_eq!(cuts, [[1, 1, 10, 8], [25, 1, 10, 8], [13, 11, 10, 8]], "the last lies outside the picture");
        assert!(matches!(board.scenery.sheets[..], [ref sheet] if matches!(sheet.encoding, Encoding::Png(_))));
    }
}

#[test]
fn each_tile_of_a_collection_has_its_own_picture() {
    let tileset = r#"><tile id="7" x="2" y="3" width="4" height="5"><image source="b.png"/></tile>
        <tile id="0"><image source="a.svg"/></tile>"#;
    let board = decorated(tileset, &[10, 17], &[("a.svg", br#"<svg viewBox="0 0 30 20"/>"#), ("b.png", &png(9, 9))]);
    let cuts: Vec<_> = top_tiles(&board.unwrap()).iter().map(|tile| (tile.sheet, tile.source)).collect();
    assert_eq!(cuts, [(0, [0, 0, 30, 20]), (1, [2, 3, 4, 5])]);
}

#[test]
fn flipped_and_rotated_tiles_keep_their_terrain_and_their_flips() {
    let tileset = format!(r#"{SHEET}<tile id="0">{}</tile>"#, property("terrain", "fort"));
    let board =
        decorated(&tileset, &[8, 4, 2, 10].map(|flags| flags << 28 | 10), &[("art/a.png", &png(36, 20))]).unwrap();
    let flips: Vec<_> = top_tiles(&board)
        .iter()
        .map(|tile| [tile.top, tile.left].map(|edge| edge.map(|it| (it * 10.0).round() as i8)))
        .collect();
    assert_eq!(
        (rows(&board), flips),
        (
            vec!["fort fort fort fort".into()],
            vec![[[-10, 0], [0, 8]], [[10, 0], [0, -8]], [[0, 10], [8, 0]], [[0, 10], [-8, 0]]]
        )
    );
}

#[test]
fn a_missing_picture_still_plays_but_a_huge_one_is_refused() {
    assert_eq!(top_tiles(&decorated(SHEET, &[10], &[]).unwrap()), []);
    let cause = decorated(SHEET, &[10], &[("art/a.png", &png(4097, 8))]).unwrap_err();
    assert!(cause.contains("art/a.png") && cause.contains("4096 × 4096"), "{cause}");
}

#[test]
fn an_image_layer_or_a_jpeg_that_cannot_be_drawn_is_only_warned_of() {
    let image = r#"<imagelayer name="sky"><image source="sky.png"/></imagelayer>"#;
    let board = read_with(&tmx(&(layer("1") + &objects(START) + image)), &[("sky.png", b"\x89PNG")]).unwrap();
    assert!(
        matches!(&board.doubts[..], [it] if it.starts_with("the layer `sky` is not drawn in full")),
        "{:?}",
        board.doubts
    );
    let board = decorated(&SHEET.replace("png", "jpg"), &[10], &[("art/a.jpg", b"\xff\xd8\xff")]).unwrap();
    assert!(matches!(&board.doubts[..], [it] if it.contains("art/a.jpg")), "{:?}", board.doubts);
}

#[test]
fn a_class_takes_its_defaults_from_the_project_unless_the_map_has_its_own() {
    let class =
        |name, member, value| format!(r#"{{"name":"{name}","members":[{{"name":"{member}","value":{value}}}]}}"#);
    let classes =
        [class("moat", "Terrain", r#""water""#), class("enemy", "hold", "true"), class("siege", "turns", "7")];
    let project = format!(r#"{{"propertyTypes":[{}]}}"#, classes.join(","));
    let enemy = |x, own| format!(r#"<object type="enemy" name="skeleton" x="{x}" y="5">{own}</object>"#);
    let units = objects(&[START.into(), enemy(15, String::new()), enemy(25, property("hold", "false"))].concat());
    let map = tmx(&(layer("1114") + &units)).replace("</tileset>", r#"<tile id="3" type="moat"/></tileset>"#);
    let board =
        read_with(&map.replace("<map", r#"<map class="siege""#), &[("a.tiled-project", project.as_bytes())]).unwrap();
    assert_eq!((rows(&board), board.turns), (vec!["plain plain plain water".into()], 7));
    assert_eq!(board.foes.iter().map(|foe| foe.hold).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn the_project_that_is_written_for_a_new_mod_changes_no_board() {
    let extras = ["chest", "captive", "brazier"]
        .iter()
        .zip(1..)
        .map(|(it, x)| format!(r#"<object type="{it}" x="{x}5" y="5"/>"#));
    let map = tmx(&(layer("1111") + &objects(&(START.to_owned() + &extras.collect::<String>()))));
    let (map, project) =
        (map.replace("<map", r#"<map class="board""#), crate::content::tiled_project(&BENCH).to_string());
    let [plain, classed] =
        [read(&map), read_with(&map, &[("a.tiled-project", project.as_bytes())])].map(Result::unwrap);
    assert_eq!((plain.side_goals.len(), format!("{plain:?}")), (2, format!("{classed:?}")));
}
