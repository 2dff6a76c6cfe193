//! Maps that are refused, each with its cause.

use base64::Engine;

use super::*;
use crate::content::files::MOST_BYTES;

#[track_caller]
fn refused(map: &str, cause: &str) {
    let found = read(map).map(drop).expect_err(cause);
    assert!(found.contains(cause), "`{found}` does not say `{cause}`");
}

/// One row of tiles, with a start at its left end.
fn row(tiles: &str, objective: &str, others: &str) -> String {
    tmx(&(layer(tiles) + &objects(&format!("{START}{others}")))).replace("survive", objective)
}

fn enemy(x: i32, inside: &str) -> String {
    format!(r#"<object type="enemy" name="skeleton" x="{x}5" y="5">{inside}</object>"#)
}

#[test]
fn a_map_that_cannot_be_played_is_refused_with_its_cause() {
    let good = row("1113", "rout", &enemy(2, ""));
    assert!(read(&good).is_ok());
    for (from, to, cause) in [
        ("orthogonal", "isometric", "its orientation is isometric"),
        ("\"terrain\"", "\"ground\"", "no terrain"),
        ("water", "watter", "unknown terrain `watter`; did you mean `water`?"),
        ("skeleton", "skelton", "unknown unit `skelton`; did you mean `skeleton`?"),
        ("\"start\"", "\"begin\"", "no `start`"),
        ("x=\"25\"", "x=\"35\"", "the enemy `skeleton` at 3,0 stands on an impassable cell"),
        ("x=\"25\"", "x=\"1e30\"", "outside the board"),
        ("x=\"25\"", "x=\"5\"", "shares its cell"),
        (">1,", ">3,", "a `start` at 0,0 stands on an impassable cell"),
        ("rout", "route", "did you mean `rout`?"),
        ("name=\"objective\" value=\"rout\"", "name=\"turns\" value=\"0\"", "`turns` is `0`"),
        ("1,1,1,3", "1,1,1", "holds 3 tiles where its size needs 4"),
        ("csv", "base64", "base64 is damaged"),
        ("csv", "morse", "unknown layer encoding `morse`"),
        ("tilewidth=\"10\"", "tilewidth=\"0\"", "no size"),
        ("firstgid=\"1\"", "firstgid=\"1\" source=\"gone.tsx\"", "`gone.tsx`: there is no such file"),
        ("firstgid=\"1\"", "firstgid=\"1\" source=\"../up.tsx\"", "outside the asset and mod folders"),
        ("type=\"enemy\"", "template=\"gone.tx\"", "`gone.tx`: there is no such file"),
    ] {
        refused(&good.replace(from, to), cause);
    }
    refused(&row("111", "rout", &enemy(2, &property("hold", "yes"))), "`hold` is `yes`");
}

#[test]
fn an_objective_that_cannot_be_reached_is_refused() {
    let (goal, leader) = (r#"<object type="goal" x="35" y="5"/>"#, enemy(3, &property("leader", "true")));
    for (objective, others) in [("reach", goal), ("rout", &enemy(3, "")), ("leader", &leader)] {
        assert!(read(&row("1121", objective, others)).is_ok());
        refused(&row("1131", objective, others), "cannot be reached: no path leads from the start at 0,0 to the");
        refused(&row("1101", objective, others), "cannot be reached: no path");
        refused(&row("1111", objective, ""), &format!("cannot be reached: `{objective}` needs"));
    }
    refused(&row("1113", "reach", goal), "cannot be reached");
    refused(&row("1111", "leader", &enemy(3, "")), "needs an enemy with `leader`");
    assert!(read(&row("111131", "leader", &(leader + &enemy(5, "")))).is_ok(), "only the leader has to be reached");
}

#[test]
fn a_file_cut_at_any_length_says_so() {
    let fixtures = fixtures();
    let own = fixture_maps().into_iter().map(|map| (map.clone(), map));
    let named = [("ford/zlib-external.tmx", "ford/ground.tsx"), ("saved/templates.tmx", "saved/start.tj")];
    for (map, path) in own.chain(named.map(|(map, path)| (map.to_owned(), path.to_owned()))) {
        let whole = fixtures.files[&path].trim_ascii_end();
        for length in 0..whole.len() {
            let mut folder = fixtures.clone();
            folder.files.insert(path.clone(), whole[..length].into());
            let cause = read_from(folder, &map).map(drop).unwrap_err();
            assert!(cause.contains(if length == 0 { "is empty" } else { "cut short" }), "{path} at {length}: {cause}");
        }
    }
}

#[test]
fn a_file_that_is_no_map_says_so() {
    for (text, cause) in [
        (" \r\n", "is empty"),
        ("hello", "not a valid Tiled file"),
        ("{}", "not a valid Tiled file"),
        ("<svg/>", "not a valid Tiled file"),
        ("<a><b></a>", "not valid XML"),
    ] {
        refused(text, cause);
    }
    assert!(read_with("", &[("map.tmx", b"\x89PNG\xff")]).unwrap_err().contains("not UTF-8"));
}

#[test]
fn a_board_is_at_most_256_cells_a_side() {
    let square = |side: usize| row(&vec!["1".repeat(side); side].join(" "), "survive", "");
    assert_eq!(read(&square(256)).map(|board| board.area()), Ok(256 * 256));
    refused(&square(257), "257 × 257 cells; the limit is 256 × 256");
    refused(&row("1", "survive", "").replace("width=\"1\"", "width=\"4000000000\""), "the limit is 256 × 256");
    let chunk = |x: i32| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#);
    let far_apart = format!(r#"<layer><data encoding="csv">{}{}</data></layer>"#, chunk(i32::MIN), chunk(i32::MAX));
    refused(&tmx(&far_apart), "the limit is 256 × 256");
    refused(&tmx(&(layer("1") + &layer("1").replace("<layer", "<layer offsetx=\"1e300\""))), "the limit is 256 × 256");
}

#[test]
fn a_file_is_at_most_8_mb() {
    refused(&(row("1", "survive", "") + &" ".repeat(MOST_BYTES as usize)), "8 MB");
}

#[test]
fn compressed_data_is_never_inflated_past_the_layer_s_size() {
    let zeros = vec![0; 16 << 20];
    let gzip = [&[0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3][..], &miniz_oxide::deflate::compress_to_vec(&zeros, 1)].concat();
    // Each block repeats one byte 128 KB times, so this frame holds 8 GB.
    let zstd = [&[0x28, 0xb5, 0x2f, 0xfd, 0, 0x38][..], &[2, 0, 0x10, 0].repeat(1 << 16), &[1, 0, 0]].concat();
    for (compression, packed) in
        [("zlib", miniz_oxide::deflate::compress_to_vec_zlib(&zeros, 1)), ("gzip", gzip), ("zstd", zstd)]
    {
        let map = |packed: &[u8]| {
            let text = base64::engine::general_purpose::STANDARD.encode(packed);
            tmx(&format!(
                r#"<layer width="2" height="2"><data encoding="base64" compression="{compression}">{text}</data></layer>"#
            ))
        };
        refused(&map(&packed), &format!("its {compression} data is larger than the layer's size"));
        refused(&map(&packed[..5]), &format!("its {compression} data is damaged"));
    }
}

#[test]
fn entities_cannot_expand_a_file_past_8_mb() {
    let map = |size: usize, uses: usize| {
        let body = row("1", "survive", &format!(r#"<object name="{}"/>"#, "&a;".repeat(uses)));
        format!(r#"<!DOCTYPE map [<!ENTITY a "{}">]>{body}"#, "x".repeat(size))
    };
    assert!(read(&map(100, 100)).is_ok());
    refused(&map(10_000, 1_000), "8 MB");
}

#[test]
fn a_map_cannot_have_a_tileset_read_without_end() {
    refused(&tmx(&r#"<tileset firstgid="9" source="a.tsx"/>"#.repeat(300)), "the limit is 256");
}

#[test]
fn a_file_nests_at_most_64_levels() {
    let groups = |depth: usize| {
        tmx(&format!("{}{}{}{}", "<group>".repeat(depth), layer("1"), "</group>".repeat(depth), objects(START)))
    };
    assert!(read(&groups(61)).is_ok());
    for map in [groups(62), groups(100_000), format!("{{\"layers\": {}", "[".repeat(100_000))] {
        refused(&map, "64 levels of nesting");
    }
}
