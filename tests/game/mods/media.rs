//! A mod's fonts, sounds and sizes, as they are edited under a running game.

use std::fs;

use rand_core::{RngCore, SeedableRng};

use super::*;
use crate::player::count;

#[test]
fn an_edit_to_a_word_a_size_or_a_font_shows_at_the_next_command() {
    let test = TestMod::new();
    let mut player = test.play(BATTLE);
    test.put("text/en/a.ftl", "word-end-turn = Done");
    assert_eq!(player.send("look").text("end_turn"), "Done");
    let before = player.send("hover hand.0").widget("tooltip").rect;
    test.put("data/look.toml", "[theme]\ntooltip_width = 400");
    let wider = player.send("look").widget("tooltip").rect;
    assert!(wider[2] > before[2], "{wider:?}");
    let plain = player.screen.clone();
    test.put("fonts/Regular.TTF", fs::read(example("pocket-lantern/fonts/bold.ttf")).unwrap());
    assert!(player.send("look").screen != plain && !player.has("asset_warning"));
    fs::remove_dir_all(test.root().join("fonts")).unwrap();
    assert_eq!(player.send("look").screen, plain);
}

#[test]
fn a_damaged_font_sound_or_translation_is_named_and_the_game_plays_on() {
    let (test, mut dice) = (TestMod::new(), rand_pcg::Pcg32::seed_from_u64(1));
    test.put("text/en/a.toml", "");
    let mut player = test.play(BATTLE);
    for path in ["fonts/regular.ttf", "sounds/hit.wav", "sounds/block.ogg", "text/en/a.toml"] {
        test.put(path, "not what it says");
        assert!(player.send("look").text("asset_warning").contains(path), "{path}");
        let Ok(whole) = fs::read(example(&format!("pocket-lantern/{path}"))) else { continue };
        for _ in 0..count(3, 600) {
            let (mut bytes, reach) = (whole.clone(), [64, 1200, whole.len()][dice.next_u32() as usize % 3]);
            (0..4).for_each(|_| bytes[dice.next_u32() as usize % reach] = dice.next_u32() as u8);
            test.put(path, bytes);
            assert!(player.send("reload").has("hand.0"));
        }
        test.put(path, whole);
    }
}

#[test]
fn a_font_or_sound_that_nothing_uses_is_named() {
    let test = TestMod::new();
    let bytes = |path: &str| fs::read(example(&format!("pocket-lantern/{path}"))).unwrap();
    test.put("fonts/Pixel.ttf", bytes("fonts/bold.ttf")).put("fonts/OFL.txt", "").put("sounds/hit.mp3", "");
    test.put("sounds/hti.wav", bytes("sounds/hit.wav")).put("sounds/hollow_wood.ogg", bytes("sounds/block.ogg"));
    let warnings = test.put("sounds/title.wav", vec![0; 9 << 20]).check();
    let expected = [
        "fonts/Pixel.ttf: warning: it is not used: a font has to be named `regular.ttf` or `bold.ttf`",
        "sounds/hit.mp3: warning: it is not used: a sound has to be a `.wav` or `.ogg` file",
        "sounds/hti.wav: warning: it is not used: the game has no sound or music of that name; did you mean `hit`?",
        "sounds/title.wav: warning: the file is not used: the file is larger than the limit of 8 MB",
    ];
    assert_eq!((warnings.status, warnings.errors.lines().collect::<Vec<_>>()), (Some(0), expected.to_vec()));
}
