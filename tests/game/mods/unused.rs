//! Whatever a mod holds is used, or `check` and the running game say why not.

use super::{BATTLE, MAP, PICTURE, SKIRMISH, TestMod, png, wickward};

const CARD: &str = "[[card]]\nid = 'stray'\nname = 'Stray'\nkind = 'skill'\nrarity = 'common'\ncost = 1\n";

#[test]
fn each_file_that_is_not_used_is_named_with_the_reason() {
    let (test, drawn) = (TestMod::new(), |inside| format!("<svg viewBox='0 0 9 9'>\n{inside}</svg>"));
    let [text, image] = ["<text>A</text>", "<image href='a.png'/>"].map(drawn);
    let cases = [
        ("cards.toml", CARD, ": warning: it is not used: move it into `data/`"),
        ("content/cards.toml", CARD, ": warning: it is not used: move it into `data/`"),
        ("data/more.toml.txt", CARD, ": warning: it is not used: its name ends in `.txt`, after `.toml`"),
        ("data/more.yaml", CARD, ": warning: it is not used: data has to be in a `.toml` file"),
        ("text/words.ftl", "word-on = Aye", ": warning: it is not used: move it into `text/en/`"),
        ("mine/text/en/a.ftl", "word-on = Aye", ": warning: it is not used: move it into `text/en/`"),
        ("text/en/a.ftl", "word-on = Aye\nword-of = Nay", ":2: warning: the game has no message `word-of`; did you"),
        ("text/ne/a.ftl", "word-on = Aye", ": warning: `ne` is a new language with no name"),
        ("maps/hit.wav", "", ": warning: it is not used: move it into `sounds/`"),
        ("art/cards/singee.svg", &PICTURE, ": warning: it is not used: nothing has a picture of that name; did you"),
        ("art/cards/glowworm.svg", &PICTURE, ": warning: it is not used: move it into `art/figures/`"),
        ("art/Cards/expose.svg", &PICTURE, ": warning: it is not used: move it into `art/cards/`"),
        ("art/cards/singe.jpg", "", ": warning: it is not used: a picture has to be a `.svg` or `.png` file"),
        ("art/cards/strike.svg", &text, ":2: warning: its text is not drawn"),
        ("art/cards/defend.svg", &image, ":2: warning: this image is not drawn"),
        ("maps/spare.svg", &PICTURE, ": warning: it is not used: it is not a Tiled map, and no map names it"),
        ("maps/a/glade.tmx", &MAP, ": warning: it is not used: `maps/glade.tmx` is used in its place"),
        ("fen.tmx", &MAP, ": warning: it is not used: move it into `maps/`"),
    ];
    // A system that ignores letter case has no second `Cards` folder.
    let cases = cases.into_iter().filter(|(path, ..)| cfg!(target_os = "linux") || !path.contains("Cards"));
    cases.clone().for_each(|(path, text, _)| _ = test.put(path, text));
    test.put("remark.toml", "# A comment does not use hit.wav or fen.tmx.");
    let answer = test.put("art/cards/singe.png", png(8, 8)).check();
    let hidden = ("art/cards/singe.png", "", ": warning: it is not used: `art/cards/singe.svg` is used in its place");
    for (path, _, warning) in cases.clone().chain([hidden]) {
        assert!(answer.errors.contains(&format!("{path}{warning}")), "{path}{warning}\n{}", answer.errors);
    }
    assert_eq!((answer.status, answer.errors.matches("warning: ").count()), (Some(0), cases.count() + 1));
}

#[test]
fn strict_fails_on_a_warning_and_not_on_notes_backups_or_scenarios() {
    let test = TestMod::new();
    for path in ["README.md", "screenshot.png", "art/CREDITS.txt", "art/cards/Thumbs.db", "data/mod.toml~"] {
        test.put(path, "");
    }
    test.put("tests/fight.toml", BATTLE).put("text/en/a.ftl", "mine = Aye\nword-on = { mine }");
    test.put("text/fr/a.ftl", "language-name = Français");
    test.put("tests/fen.toml", SKIRMISH.replace("'glade'", "'fen.tmx'")).put("tests/fen.tmx", &*MAP);
    let strictly = || wickward(&[&"check", &"--strict", &test.root()]);
    assert_eq!((strictly().status, strictly().errors.as_str()), (Some(0), ""));
    test.put("cards.toml", CARD);
    assert!(strictly().status == Some(1) && strictly().errors.contains("--strict: 1 warning"));
}

#[test]
fn the_running_game_says_so_too_and_stops_once_it_is_mended() {
    let test = TestMod::new();
    test.put("data/more.toml.txt", CARD).put("maps/glade.tmx", MAP.replacen(r#""enemy""#, r#""enemey""#, 1));
    let mut player = test.play(BATTLE);
    assert!(player.text("asset_warning").ends_with("did you mean `enemy`? (1 more on the Mods page)"));
    player.send("click bar.menu; click pause.menu; click menu.mods");
    assert!(player.text("mods.note.1").contains("more.toml.txt") && player.text("mods.note.0").contains("`enemey`"));
    std::fs::remove_file(test.root().join("data/more.toml.txt")).unwrap();
    test.put("maps/glade.tmx", &*MAP);
    assert!(player.send("reload").has("mods.help") && !player.has("mods.note.0") && !player.has("asset_warning"));
    test.put("data/most.toml.txt", CARD);
    assert!(player.send("reload").text("asset_warning").contains("most.toml.txt"));
}

#[test]
fn a_scenarios_map_and_its_tileset_are_found_in_any_letter_case() {
    let test = TestMod::new();
    test.put("maps/glade.tmx", MAP.replace("my_tiles.tsx", "My_Tiles.TSX"));
    let player = test.play(&SKIRMISH.replace("'glade'", "'Maps/Glade.tmx'"));
    assert!(player.scene() == "skirmish" && !player.has("asset_warning"));
}
