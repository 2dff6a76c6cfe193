//! Generated sentences, read where the player meets them.

use std::collections::BTreeSet;

use crate::player::{Player, count};

/// A slot that no number has filled, or a number that its noun does not agree with.
fn is_unfinished(text: &str) -> bool {
    let words: Vec<&str> = text.split(|letter: char| !letter.is_alphanumeric() && letter != '-').collect();
    let is_slot = |word: &&str| word.trim_start_matches(|letter: char| letter.is_ascii_digit()) == "N";
    words.iter().any(|word| is_slot(word) || word.parse::<i32>().is_ok_and(|number| number < 0))
        || words
            .windows(2)
            .any(|pair| pair[0] == "1" && ["cards", "turns", "times", "time", "points"].contains(&pair[1]))
        || text.contains(['{', '}'])
}

fn ids(player: &Player, wanted: impl Fn(&str) -> bool) -> Vec<String> {
    player.screen.widgets.iter().map(|widget| widget.id.clone()).filter(|id| wanted(id)).collect()
}

/// The text of each wanted widget, and of its tooltip. Of a long list's tooltips, only a soak reads all.
fn read(player: &mut Player, wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let (ids, mut texts) = (ids(player, wanted), Vec::new());
    texts.extend(ids.iter().map(|id| player.text(id).to_owned()));
    for id in ids.iter().step_by(1 + ids.len() / count(12, 10_000) as usize) {
        texts.extend(player.send(&format!("hover {id}")).find("tooltip").map(|tooltip| tooltip.text.clone()));
    }
    texts
}

#[test]
fn the_reader_finds_each_kind_of_unfinished_sentence() {
    assert!(
        ["Deals N more.", "+2N Block", "1 cards are lost", "apply -1 Strength", "{name}"]
            .into_iter()
            .all(is_unfinished)
    );
    assert!(!is_unfinished("No Night. Deal 1 damage 11 times to a Moth-Eaten Cloak."));
}

#[test]
fn no_intent_or_status_of_any_enemy_is_left_unfinished() {
    let mut menu = Player::seeded(1);
    let enemies = ids(menu.send("click menu.compendium; click compendium.enemies"), |id| id.starts_with("entry."));
    let (mut player, mut texts) = (Player::in_scenario("scene = 'battle'"), BTreeSet::new());
    for enemy in enemies {
        let scenario = format!("scene = 'battle'\nplayer.hp = 9000\nenemies = [{{ id = '{}' }}]", &enemy[6..]);
        crate::player::write(&player.folder.path().join("scenario.toml"), scenario);
        player.send("key f5");
        // A thief may leave sooner.
        for _ in 0..5 {
            if player.scene() != "battle" {
                break;
            }
            texts.extend(read(&mut player, |id| id == "enemy.0.intent" || id.contains(".status.")));
            player.send("click end_turn");
        }
    }
    assert!(texts.len() > 200 && texts.iter().any(|text| text.starts_with("Flood")), "{}", texts.len());
    assert_eq!(texts.iter().filter(|text| is_unfinished(text)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn nothing_in_the_compendium_is_left_unfinished_and_a_status_explains_its_n() {
    let mut player = Player::seeded(1);
    player.send("click menu.compendium");
    for chapter in ["cards", "items", "enemies", "units"] {
        let texts = read(player.send(&format!("click compendium.{chapter}")), |id| id.starts_with("entry."));
        assert!(texts.len() > 20);
        assert_eq!(texts.iter().filter(|text| is_unfinished(text)).collect::<Vec<_>>(), [""; 0]);
    }
    for text in read(player.send("click compendium.statuses"), |id| id.starts_with("entry.")) {
        assert_eq!(is_unfinished(&text), text.contains("N is its value."), "{text}");
    }
}

#[test]
fn a_gain_that_repeats_is_said_as_a_number_of_things() {
    for (gain, words) in [
        ("pick = 'upgrade'", "Upgrade 3 cards"),
        ("pick = 'remove'", "Remove 3 cards"),
        ("random = 'keepsake'", "Gain 3 random keepsakes"),
        ("gold = 5", "Gain 15 gold"),
        ("card = 'strike'", "Gain the card Strike × 3"),
    ] {
        let event = format!(
            "[[event]]\nid = 'e'\ntitle = 'E'\ndescription = ''\nchoice = [\
             {{ label = 'Take', outcomes = [{{ text = 'T.', gains = [{{ {gain} }}, {{ {gain} }}, {{ {gain} }}] }}] }},\
             {{ label = 'Go', outcomes = [{{ text = 'G.' }}] }}]"
        );
        let player = Player::modded(&[("data/e.toml", &event)], "scene = 'event'\nevent = 'e'");
        assert_eq!(player.text("choice.0"), format!("Take\n{words}"));
    }
}

#[test]
fn the_draught_that_fills_the_belt_reads_sold_and_the_next_unavailable() {
    let offers = "offers = [{ item = 'dew_flask', price = 1 }, { item = 'lamp_oil', price = 1 }]";
    let mut player = Player::in_scenario(&format!("scene = 'shop'\n{offers}\nplayer.items = ['lamp_oil', 'lamp_oil']"));
    player.send("click offer.0.buy; click results.close");
    assert_eq!(["offer.0.state", "offer.1.state"].map(|id| player.text(id)), ["sold", "unavailable"]);
}
