//! What a card, a preview or an intent says is what then happens.

use super::{DUMMY, PARTNER, battle, modded_battle, puppet};

fn card(id: &str, target: &str, effects: &str) -> String {
    format!(
        "[[card]]\nid = '{id}'\nname = 'Trial'\nkind = 'skill'\nrarity = 'common'\ncost = 0\nexhaust = true\n\
         target = '{target}'\neffects = [{effects}]\n"
    )
}

/// A status that gives its holder 1 Armour at a moment, so that its Armour counts the payments.
fn plating(on: &str) -> String {
    format!(
        "[[status]]\nkey = 'PLATING'\ntitle = 'Plating'\n\
         triggers = [{{ on = '{on}', effects = [{{ do = 'armour', amount = 1 }}] }}]\n"
    )
}

#[test]
fn energy_and_cards_come_as_many_times_as_the_card_states() {
    for (id, usual) in [("hour_candle", "3/3"), ("hour_candle+", "3/3"), ("night_light", "5"), ("night_light+", "5")] {
        let mut player = battle(&format!("hand = ['{id}']"), &[DUMMY]);
        let stated: usize = player.text("hand.0").split_whitespace().find_map(|word| word.parse().ok()).unwrap();
        player.send("click hand.0; click player");
        let paid = (0..9).filter(|_| {
            player.send("click end_turn");
            if usual == "5" { player.has("hand.5") } else { player.text("energy") != usual }
        });
        assert_eq!(paid.count(), stated, "{id}");
    }
}

#[test]
fn a_status_pays_once_for_each_of_its_turns_whoever_gains_it_and_whenever() {
    let apply = |to: &str| format!("{{ do = 'apply', status = 'PLATING', turns = 3, to = '{to}' }}");
    for on in ["turn_start", "turn_end"] {
        for (holder, from_player, from_enemy) in [("player", "self", "all_enemies"), ("enemy.0", "all_enemies", "self")]
        {
            let check = |how: &str, data: String, setup: &str, enemy: &str, script: &str| {
                let mut player = modded_battle(&(plating(on) + &data), setup, &[enemy]);
                player.send(script).send(&["click end_turn"; 6].join(";"));
                assert_eq!(player.text(&format!("{holder}.armour")), "3", "{on} on {holder}, from {how}");
            };
            let played = "click hand.0; click player";
            check("a card", card("c", "self", &apply(from_player)), "hand = ['c']", DUMMY, played);
            let once = format!("opening = [{{ name = 'Plate', effects = [{}] }}]\n", apply(from_enemy));
            check("a move", puppet("") + &once, "", "{ id = 'puppet' }", "look");
            for moment in ["combat_start", "turn_start", "turn_end"] {
                let item = format!(
                    "[[item]]\nid = 'i'\nname = 'I'\nkind = 'keepsake'\ntriggers = [{{ on = '{moment}', effects = [\
                     {{ do = 'if', when.at_most = {{ count = 1, of = 'turn' }}, then = [{}] }}] }}]",
                    apply(from_player)
                );
                check(moment, item, "items = ['i']", DUMMY, "look");
            }
        }
    }
}

#[test]
fn a_winning_blow_still_heals_and_costs_nothing() {
    let (kill, heal) = ("{ do = 'damage', amount = 200 }", "{ do = 'heal', amount = 7 }");
    for rest in [
        heal.to_owned(),
        format!("{{ do = 'if', when = 'target_died', then = [{heal}] }}"),
        format!("{{ do = 'lose_health', amount = 3 }}, {heal}"),
    ] {
        let draught =
            format!("[[item]]\nid = 'd'\nname = 'D'\nkind = 'draught'\ntarget = 'enemy'\neffects = [{kill}, {rest}]");
        let data = card("c", "enemy", &format!("{kill}, {rest}")) + &draught;
        for tool in ["hand.0", "draught.0"] {
            let mut player = modded_battle(&data, "hp = 30\nhand = ['c']\nitems = ['d']", &[DUMMY]);
            assert_eq!(player.send(&format!("click {tool}; hover enemy.0")).text("player.preview"), "Heals 7");
            assert_eq!((player.send("click enemy.0").run().hp, player.scene()), (37, "reward"), "{tool}: {rest}");
        }
    }
}

#[test]
fn a_preview_names_what_costs_or_restores_health_and_its_lines_agree() {
    let cursed = "hp = 30\nhand = ['bandage']\nstatuses = [{ key = 'DAMAGE_ON_CARD_PLAY', value = 2 }]";
    assert_eq!(
        battle(cursed, &[DUMMY]).send("hover hand.0").text("player.preview"),
        "Heals 4 in all\nHarm: 2 from Cursed Cards\nHealing: 6 from Bandage"
    );
    for (effect, line) in [("do = 'lose_health'", "2 from Trial"), ("do = 'damage', to = 'self'", "Trial: 2 damage")] {
        let mut player =
            modded_battle(&card("c", "self", &format!("{{ {effect}, amount = 2 }}")), "hand = ['c']", &[DUMMY]);
        assert_eq!(player.send("hover hand.0").text("player.preview"), format!("Loses 2 health\n{line}"));
    }
    let scatter =
        card("c", "enemy", "{ do = 'damage', amount = 6 }, { do = 'damage', amount = 3, to = 'random_enemy' }");
    assert_eq!(
        modded_battle(&scatter, "hand = ['c']", &[DUMMY, DUMMY])
            .send("click hand.0; hover enemy.0")
            .text("enemy.0.preview"),
        "Loses 6–9 health\n6 damage\nThe rest depends on chance"
    );
    assert_eq!(
        battle("hand = ['burr']", &[PARTNER]).send("hover end_turn.preview").text("tooltip"),
        "If you end the turn now\n2 from Burr\nSparring Partner: 10 damage"
    );
}

#[test]
fn a_roll_that_falls_on_the_enemies_leaves_the_heros_lines_whole() {
    let setup =
        "hand = ['loose_goose']\ncompanions = ['mastiff']\nstatuses = [{ key = 'DAMAGE_ON_CARD_PLAY', value = 2 }]";
    let mut player = battle(setup, &[PARTNER, DUMMY]);
    assert_eq!(
        player.send("hover end_turn.preview").text("tooltip"),
        "If you end the turn now\nSparring Partner: 10 damage"
    );
    assert_eq!(player.send("hover hand.0").text("player.preview"), "Loses 2 health\n2 from Cursed Cards");
}

#[test]
fn an_intent_says_whom_each_part_of_it_befalls() {
    for (effect, words) in [
        ("do = 'energy', amount = -1", "You lose 1 energy."),
        ("do = 'discard', amount = 1, random = true", "You discard 1 random card."),
        ("do = 'lose_block'", "It loses all Block."),
        ("do = 'lose_health', amount = 2, to = 'target'", "You lose 2 health."),
        ("do = 'apply', status = 'STRENGTH', value = -1", "You lose 1 Strength."),
        ("do = 'block', amount = 2, to = 'allies'", "Give 2 Block to itself and its allies."),
        (
            "do = 'damage', amount = { base = 1, per = 'target_block' }",
            "Deal 1 damage, +1 per Block on you (1 damage now).",
        ),
    ] {
        let mut player = modded_battle(&puppet(&format!("{{ {effect} }}")), "", &["{ id = 'puppet' }"]);
        assert_eq!(player.send("hover enemy.0.intent").text("tooltip").lines().nth(1), Some(words));
    }
}

#[test]
fn pickers_and_piles_show_a_card_with_the_numbers_that_it_has_in_the_hand() {
    let mut player =
        battle("hand = ['night_watch', 'strike', 'strike']\nstatuses = [{ key = 'STRENGTH', value = 3 }]", &[DUMMY]);
    assert_eq!(player.send("click hand.0; click player").text("pick.0"), "Strike\nDeal 9 damage.");
    player.send("click pick.0; click pile.discard");
    assert!(["card.0", "card.1"].map(|id| player.text(id)).contains(&"Strike\nDeal 9 damage."));
}
