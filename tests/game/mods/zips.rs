//! Mods as zips: installing, keeping and removing them, and refusing those that are unsound.

use std::fs;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::*;

const CARD: &str = "[[card]]\nid = 'zap'\nname = 'Zap'\nkind = 'skill'\nrarity = 'rare'\ncost = 0\n\
                    effects = [{ do = 'block', amount = 1 }]\n[[patch]]\nhero = 'warden'\ndeck.add = 'zap'";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zapper(version: &str) -> Vec<u8> {
    let about = format!("name = 'Zapper'\nversion = '{version}'\ndescription = 'One card.'");
    zipped(&[("zap/mod.toml", about.as_bytes()), ("zap/data/a.toml", CARD.as_bytes())])
}

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn open(&self) -> Player {
        Player::with(|setup, _| (setup.seed, setup.data_dir) = (Some(1), Some(self.0.path().into())))
    }

    /// What the game says of it.
    fn drop_on(&self, player: &mut Player, name: &str, bytes: &[u8]) -> String {
        let path = self.0.path().join("exports").join(name);
        write(&path, bytes);
        player.send(&format!("drop {}", path.display())).text("mods.news").to_owned()
    }

    fn stored(&self) -> usize {
        fs::read_dir(self.0.path().join("mods")).map_or(0, Iterator::count)
    }
}

#[test]
fn a_dropped_zip_is_played_outlasts_a_restart_is_updated_and_is_removed() {
    let home = Home::new();
    let mut player = home.open();
    assert_eq!(home.drop_on(&mut player, "zap.zip", &zapper("1")), "Zapper 1 is installed and switched on.");
    assert_eq!([player.text("mods.0.about"), player.text("mod.zap")], ["One card.", "On"]);
    assert!(player.send("click close; click menu.new; click start").run().deck.contains(&"zap".into()));
    drop(player);

    let mut player = home.open();
    assert!(player.send("click menu.continue").run().deck.contains(&"zap".into()));
    home.drop_on(&mut player, "zap (1).zip", &zapper("2"));
    assert_eq!((player.text("mods.0.name"), home.stored()), ("Zapper 2", 1));
    assert_eq!(player.send("click mod.zap.remove; click confirm.no").text("mod.zap"), "On");
    assert_eq!(player.send("click mod.zap.remove; click confirm.yes").text("mods.news"), "Zapper 2 is removed.");
    assert!(home.stored() == 0 && !player.has("mod.zap"));
    assert!(player.send("click close").text("menu.notice").contains("needs a mod that is not on: zap"));

    player.send("click menu.mods; click mods.install");
    let listed = (0..2).find(|index| player.text(&format!("import.{index}.name")) == "zap.zip").unwrap();
    assert!(
        player
            .send(&format!("click import.{listed}; click close; click menu.continue"))
            .run()
            .deck
            .contains(&"zap".into())
    );
}

#[test]
fn a_mod_is_loaded_after_those_that_it_needs_and_goes_on_and_off_with_them() {
    let (home, patch) = (Home::new(), b"[[patch]]\ncard = 'zap'\nname = 'Zip'");
    let addition = zipped(&[("mod.toml", b"needs = ['Zapper']"), ("data/a.toml", patch)]);
    let mut player = home.open();
    assert!(home.drop_on(&mut player, "add.zip", &addition).contains("it needs the mod `Zapper`"));
    home.drop_on(&mut player, "zap.zip", &zapper("1"));
    home.drop_on(&mut player, "add.zip", &addition);
    assert_eq!(player.send("click mod.zap").text("mod.add"), "Off");
    assert_eq!(player.send("click mod.add").text("mod.zap"), "On");
    assert!(player.send("click close; click menu.compendium").text("entry.zap").starts_with("Zip"));
}

#[test]
fn zips_as_windows_and_macos_make_them_are_read_like_the_folder() {
    let (card, picture, about) = (CARD.as_bytes(), PICTURE.as_bytes(), &b"name = 'Zapper'"[..]);
    let shapes: [&[(&str, &[u8])]; 4] = [
        &[("data/a.toml", card), ("art/cards/zap.svg", picture)],
        &[("Zap\\Data\\a.toml", card), ("Zap\\Art\\cards\\zap.svg", picture), ("Zap\\Art\\cards\\Thumbs.db", b"?")],
        &[
            ("é/", b""),
            ("é/data/a.toml", card),
            ("__MACOSX/é/data/._a.toml", b"\0\x05"),
            ("é/.DS_Store", b"\0"),
            ("é/art/cards/zap.svg", picture),
        ],
        &[
            ("README.md", b""),
            ("a/data/data/a.toml", card),
            ("a/data/art/cards/zap.svg", picture),
            ("a/data/mod.toml", about),
        ],
    ];
    let folder = TempDir::new().unwrap();
    for files in shapes {
        let zip = folder.path().join("zap.ZIP");
        write(&zip, zipped(files));
        let answer = wickward(&[&"check", &"--strict", &zip]);
        assert_eq!((answer.status, answer.errors.as_str()), (Some(0), ""), "{}", files[0].0);
        assert!(Player::with(|setup, _| setup.mods.push(zip)).send("click menu.compendium").has("entry.zap"));
    }
}

#[test]
fn an_unsound_zip_is_refused_by_name_and_changes_nothing() {
    let with = |name, bytes: &[u8]| zipped(&[("data/a.toml", CARD.as_bytes()), (name, bytes)]);
    let cut = |path: &str| {
        fs::read(example(&format!("pocket-lantern/{path}"))).map(|it| it[..it.len() - 900].to_vec()).unwrap()
    };
    let (zeros, names) = (vec![0; 8 << 20], (0..9).map(|index| format!("maps/{index}.png")).collect::<Vec<_>>());
    let mut lying = zipped(&[("data/a.toml", &zeros)]);
    while let Some(at) = lying.windows(4).position(|size| size == (8u32 << 20).to_le_bytes()) {
        lying[at..at + 4].copy_from_slice(&9u32.to_le_bytes());
    }
    let home = Home::new();
    let mut player = home.open();
    player.send("click menu.new; click start");
    for (bytes, cause) in [
        (zapper("1")[..200].to_vec(), "damaged or cut short"),
        (b"PK\x05\x06".repeat(99), "the zip is damaged"),
        (with("text/fr/a.toml", &zeros[..5 << 19]), "at most 2 MB"),
        (with("text/fr/a.ftl", &zeros), "limit of 3 MB under `text`"),
        (with("text/fr/a.ftl", &b"a=b\n".repeat(300_000)), "limit of 1 MB of Fluent files"),
        (b"<html>".to_vec(), "it is not a zip"),
        (with("../outside.toml", b""), "`../outside.toml` names a path outside the zip"),
        (with("data\\..\\..\\a.toml", b""), "outside the zip"),
        (with("/a.toml", b""), "outside the zip"),
        (with("C:/a.toml", b""), "outside the zip"),
        (with("art/cards/a.png", &[&zeros[..], b"!"].concat()), "larger than the limit of 8 MB"),
        (zipped(&names.iter().map(|name| (name.as_str(), &zeros[..])).collect::<Vec<_>>()), "past the limit of 64 MB"),
        (lying, "is not of the size that the zip says"),
        (zipped(&[("holiday.txt", b"")]), "it holds no mod"),
        (zipped(&[("a/data/a.toml", b""), ("b/data/a.toml", b"")]), "it holds several mods"),
        (with("data/b.toml", b"[[crad]]"), "data/b.toml:1: unknown table `crad`"),
        (with("mod.toml", b"nmae = 'A'"), "mod.toml:1: unknown field `nmae`"),
        (with("fonts/regular.ttf", &cut("fonts/regular.ttf")), "fonts/regular.ttf: the font is cut short"),
        (with("sounds/hit.wav", &cut("sounds/hit.wav")), "sounds/hit.wav: the sound is damaged"),
        (with("sounds/hit.ogg", &cut("sounds/block.ogg")), "sounds/hit.ogg: the sound is damaged"),
        (with("text/fr/a.ftl", b"word-on = { "), "text/fr/a.ftl:1: "),
        (with("text/fr/a.toml", b"[card]\nZap = 3"), "text/fr/a.toml:2: "),
    ] {
        let news = home.drop_on(&mut player, "bad.zip", &bytes);
        assert!(news.starts_with("bad.zip was not installed.") && news.contains(cause), "{cause}: {news}");
        assert_eq!((home.stored(), player.scene(), player.has("mod.bad")), (0, "map", false), "{cause}");
    }
}
