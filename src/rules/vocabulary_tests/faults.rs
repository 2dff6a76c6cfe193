//! V13, and faults that earlier releases had, with the content that showed them.

use super::audit::Audit;
use super::scene::Scene;
use crate::content::effect::{MOST_CARDS, MOST_HITS};
use crate::rules::combat::{Verdict, Who};
use crate::rules::journal::{Cap, Event};
use crate::rules::refusal::Refusal;
use crate::rules::run::Command;
use crate::rules::testing::Trial;

const DUMMY: &str = "id = 'training_dummy'";

/// On the bench, whose limits are the game's own. Each part is the fields of an inline table.
fn scene(player: &str, enemies: &[&str]) -> Scene {
    let text = format!("scene = 'battle'\nplayer = {{ {player} }}\nenemies = [{{ {} }}]", enemies.join(" }, { "));
    Scene(Audit::new(Trial::new(include_str!("faults.toml"), &text)))
}

#[test]
fn killing_the_target_loses_no_bonus() {
    let weak = "id = 'training_dummy', hp = 5, statuses = [{ key = 'VULNERABLE', turns = 2 }]";
    let mut fight = scene("hand = ['hammer_home', 'find_the_gap']", &[weak, weak, DUMMY]);
    fight.play("hammer_home").status(0, "STRENGTH", 1).play("find_the_gap").armour(0, 3).foes("training_dummy:100");
}

#[test]
fn the_winning_card_heals() {
    scene("hand = ['last_bite'], hp = 30", &["id = 'rat'"]).play("last_bite").foes("").hp(0, 37);
}

#[test]
fn a_held_cards_harm_takes_no_strength() {
    scene("hand = ['hot_coal'], hp = 30, statuses = [{ key = 'STRENGTH', value = 5 }]", &[DUMMY]).end().hp(0, 28);
}

#[test]
fn cards_that_draw_or_make_each_other_stop_at_the_turns_limit() {
    for card in ["burnish", "echo"] {
        let mut fight =
            scene(&format!("hand = ['{card}', '{card}'], armour = 1, deck = []"), &["id = 'sparring_partner'"]);
        (0..100).for_each(|_| _ = fight.play(card));
        assert_eq!(fight.refusal(card), Refusal::CardLimit { most: 100, by: None });
        assert_eq!(fight.end().play(card).combat().cards_played(), 1);
    }
}

#[test]
fn free_plays_count_towards_the_turns_limit() {
    let mut fight = scene("hand = ['relay'], deck = []", &[DUMMY]);
    fight.play("relay");
    assert!(fight.combat().cards_played() <= 100 && fight.combat()[Who::HERO].block > 1);
}

#[test]
fn night_ends_a_battle_that_neither_side_can_lose() {
    let mut fight = scene("hand = [], deck = [], items = ['gate_key'], armour = 500", &["id = 'hush_moth'"]);
    let warned = (1..30).filter(|_| fight.events(Command::EndTurn).contains(&Event::NightDeepens)).count();
    assert_eq!(warned, 1);
    fight.hp(0, 70).end().hp(0, 68).end().hp(0, 64);
    (32..=37).for_each(|_| _ = fight.end());
    assert_eq!(fight.combat().verdict(), Some(Verdict::Lost));
}

#[test]
fn a_cap_on_hits_or_cards_is_announced() {
    let mut fight = scene("hand = ['hail', 'litter'], deck = []", &["id = 'training_dummy', hp = 5000"]);
    let mut play = |card, who| {
        let play = fight.0.trial.aim(card, Who(who));
        fight.events(Command::Play(play))
    };
    assert!(play("hail", 1).contains(&Event::Capped(Cap::Hits)));
    assert!(play("litter", 0).contains(&Event::Capped(Cap::Cards)));
    assert_eq!(fight.hp(1, 5000 - MOST_HITS).combat().piles().all().count(), MOST_CARDS);
}

#[test]
fn hundreds_of_items_and_a_row_of_endless_hitters_all_act() {
    scene(&format!("hand = ['strike'], items = {:?}", ["warriors_crest"; 350]), &[DUMMY]).status(0, "STRENGTH", 350);
    scene("hand = [], hp = 9999", &["id = 'hailer'"; 5]).end().hp(0, 9999 - 5 * MOST_HITS);
}
