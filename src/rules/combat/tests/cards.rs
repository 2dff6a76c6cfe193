//! Cards and items in a fight: piles, picks, draughts, and the plays that are refused.

use super::*;
use crate::content::effect::Destination;
use crate::rules::combat::{Ask, Play, Tool};
use crate::rules::refusal::Refusal;
use crate::rules::run::Command;

#[test]
fn the_warden_opens_with_five_of_eleven_cards_and_three_energy() {
    let trial = fight("", "", &[DUMMY]);
    assert_eq!((trial.piles(), trial.combat().energy, trial.hp(HERO)), ([6, 5, 0, 0], 3, 70));
    assert!(trial.icons(HERO).is_empty());
}

#[test]
fn the_first_hero_starts_with_the_fixed_deck() {
    let content = crate::content::testing::shipped();
    let (id, hero) = content.heroes.iter().next().unwrap();
    let copies = |name| hero.deck.iter().filter(|&&card| card == content.card(name)).count();
    assert_eq!((content.name(id), hero.deck.len()), ("warden", 11));
    assert_eq!(
        ["strike", "defend", "poison_dagger", "expose", "bandage", "inner_focus"].map(copies),
        [4, 3, 1, 1, 1, 1]
    );
}

#[test]
fn a_turn_ends_only_when_asked_and_then_resets_block_energy_and_the_hand() {
    let mut trial = fight("", "energy = 2, hand = ['defend', 'iron_oath']", &[DUMMY]);
    trial.cast("defend", HERO);
    trial.cast("iron_oath", HERO);
    assert_eq!((trial.combat().turn, trial.combat().energy, reserves(&trial.combat()[HERO])), (1, 0, (70, 5, 4)));
    trial.end_turn();
    assert_eq!((trial.combat().turn, trial.combat().energy, reserves(&trial.combat()[HERO])), (2, 3, (70, 0, 4)));
    trial.end_turn();
    assert_eq!((trial.combat().energy, trial.piles()), (3, [1, 5, 7, 0]));
}

#[test]
fn an_empty_draw_pile_reshuffles_the_discards() {
    let mut trial = fight("", "", &[DUMMY]);
    assert!(!trial.end_turn().contains(&Event::Reshuffled));
    assert!(trial.end_turn().contains(&Event::Reshuffled));
    assert_eq!(trial.piles(), [6, 5, 0, 0]);
}

#[test]
fn a_hand_holds_ten_cards() {
    let glut = card("glut", "self", "{ do = 'draw', amount = 20 }, { do = 'create', card = 'strike' }");
    let mut trial = fight(&glut, "hand = ['glut']", &[DUMMY]);
    trial.cast("glut", HERO);
    assert_eq!(trial.piles(), [1, 10, 2, 0]);
}

#[test]
fn a_power_works_once_for_each_copy_and_an_exhausted_card_stays_gone() {
    let mut trial = fight("", "hp = 66, energy = 5, deck = ['inner_focus', 'inner_focus', 'bandage']", &[DUMMY]);
    ["inner_focus", "inner_focus", "bandage"].into_iter().for_each(|card| drop(trial.cast(card, HERO)));
    trial.end_turn();
    assert_eq!((trial.piles(), trial.value(HERO, "strength"), trial.hp(HERO)), ([0, 0, 0, 1], 4, 70));
    assert_eq!(trial.run().party.deck.len(), 3);
}

#[test]
fn an_upgraded_copy_uses_its_own_face() {
    let mut trial = fight("", "hand = ['strike', 'strike+', 'expose+']", &[DUMMY]);
    assert_eq!(["strike+", "strike"].map(|card| dealt(&trial.cast(card, FIRST), FIRST)), [[9], [6]]);
    trial.cast("expose+", FIRST);
    assert_eq!(trial.combat().energy, 1);
}

#[test]
fn a_retained_card_stays_and_held_junk_bites_and_fleets() {
    let kept = card("kept", "self", "") + "retain = true";
    let mut trial = fight(&kept, "block = 9, hand = ['kept', 'thorn', 'strike']", &[DUMMY]);
    trial.end_turn();
    assert_eq!((trial.hp(HERO), trial.piles()), (68, [6, 6, 1, 1]));
    assert_eq!(trial.combat().piles.hand[0].card, trial.content.card("kept"));
}

#[test]
fn an_enemys_junk_lasts_one_combat() {
    let litterer = enemy("litterer", &["{ do = 'create', card = 'thorn', amount = 2, into = 'draw' }"]);
    let mut trial = fight(&litterer, "deck = ['strike']", &["id = 'litterer', hp = 6"]);
    trial.end_turn();
    assert_eq!(trial.piles(), [0, 3, 0, 0]);
    trial.cast("strike", FIRST);
    trial.apply(Command::Leave(trial.run().ticket())).unwrap();
    assert_eq!(trial.run().party.deck, [trial.content.card("strike")]);
}

#[test]
fn a_card_waits_for_its_picks_and_then_finishes() {
    let mut trial = fight("", "hand = ['sift', 'strike']", &[DUMMY]);
    trial.cast("sift", HERO);
    assert_eq!((trial.combat().asking(), trial.combat()[HERO].block), (Some((Ask::Move(Destination::Discard), 2)), 0));
    assert_eq!(trial.play("strike", FIRST), Err(Refusal::PickFirst));
    assert_eq!(trial.apply(Command::EndTurn), Err(Refusal::PickFirst));
    assert_eq!(trial.apply(Command::Pick(3)), Err(Refusal::NoSuchThing));
    trial.apply(Command::Pick(0)).unwrap();
    trial.apply(Command::Pick(1)).unwrap();
    assert_eq!((trial.combat().asking(), trial.combat()[HERO].block, trial.piles()), (None, 1, [9, 1, 3, 0]));
    assert_eq!(trial.combat().piles.discard[0].card, trial.content.card("strike"));
}

#[test]
fn a_pick_with_nothing_to_choose_asks_nothing() {
    for (deck, piles) in [("'sift'", [0, 0, 1, 0]), ("'sift', 'strike'", [0, 0, 2, 0])] {
        let mut trial = fight("", &format!("deck = [{deck}]"), &[DUMMY]);
        trial.cast("sift", HERO);
        assert_eq!((trial.combat().asking(), trial.combat()[HERO].block, trial.piles()), (None, 1, piles));
    }
}

#[test]
fn a_draught_is_free_works_once_and_is_no_card() {
    let statuses = "statuses = [{ key = 'SILENCE' }, { key = 'DAMAGE_ON_CARD_PLAY', value = 3 }]";
    let mut trial = fight("", &format!("hp = 50, energy = 0, items = ['tonic', 'tonic'], {statuses}"), &[DUMMY]);
    let tonic = trial.content.id("tonic");
    let drink = Command::Play(Play::on(Tool::Draught(tonic), HERO));
    trial.apply(drink).unwrap();
    assert_eq!((trial.hp(HERO), trial.run().party.items.len()), (60, 1));
    trial.apply(Command::ThrowAway(tonic)).unwrap();
    assert_eq!((trial.apply(drink), trial.hp(HERO)), (Err(Refusal::NoSuchThing), 60));
}

#[test]
fn copies_of_a_keepsake_stack_and_a_companion_brings_a_passive() {
    let trial = fight("", "items = ['warriors_crest', 'warriors_crest'], companions = ['archer']", &[DUMMY]);
    assert_eq!((trial.value(HERO, "strength"), trial.combat()[HERO].block), (2, 1));
}

#[test]
fn an_illegal_play_is_refused_with_its_reason_and_changes_nothing() {
    for (setup, card, target, refusal) in [
        ("energy = 2", "inner_focus", HERO, Refusal::Energy { needs: 2, has: 1 }),
        ("statuses = [{ key = 'SILENCE', turns = 1 }]", "defend", HERO, Refusal::Silenced),
        ("statuses = [{ key = 'TAUNT:1' }]", "strike", FIRST, Refusal::Taunted),
        ("energy = 3", "strike", HERO, Refusal::NeedsEnemy),
        ("energy = 3", "strike", Who(3), Refusal::NeedsEnemy),
        ("energy = 3", "expose", Who(3), Refusal::NeedsEnemy),
        ("energy = 3", "strike", Who(99), Refusal::NeedsEnemy),
        ("energy = 3", "defend", FIRST, Refusal::NeedsFriend),
        ("energy = 3", "thorn", HERO, Refusal::Unplayable),
    ] {
        let hand = "hand = ['sweep', 'strike', 'defend', 'expose', 'inner_focus', 'thorn']";
        let mut trial = fight("", &format!("{hand}, {setup}"), &[DUMMY, DUMMY, "id = 'rat', hp = 1"]);
        if refusal != Refusal::Silenced {
            trial.cast("sweep", FIRST);
        }
        let before = trial.run().clone();
        assert!(!before.legal(&trial.content).contains(&Command::Play(trial.aim(card, target))));
        assert_eq!(trial.play(card, target), Err(refusal));
        assert_eq!(*trial.run(), before);
    }
}

#[test]
fn a_card_is_played_once_and_none_after_the_fight() {
    let mut trial = fight("", "hand = ['strike', 'strike', 'defend']", &["id = 'rat', hp = 12"]);
    let play = Command::Play(trial.aim("strike", FIRST));
    trial.apply(play).unwrap();
    assert_eq!(trial.apply(play), Err(Refusal::NoSuchThing));
    trial.cast("strike", FIRST);
    assert_eq!(trial.play("defend", HERO), Err(Refusal::Stale));
    assert_eq!(trial.apply(Command::EndTurn), Err(Refusal::Stale));
}
