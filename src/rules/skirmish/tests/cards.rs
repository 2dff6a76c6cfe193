//! The hero's cards on the field.

use super::*;

#[test]
fn each_turn_brings_three_cards_and_two_energy() {
    let mut trial = field("@#s", &[], "");
    for _ in 0..3 {
        assert_eq!((trial.combat().piles().hand.len(), trial.combat().energy()), (3, 2));
        trial.end_turn();
    }
}

#[test]
fn in_the_dark_attack_cards_reach_as_far_as_the_weapon() {
    for far in [1, 2, 4] {
        let units = [hero([0, 0], &format!("range = [1, {far}]")), foe([far, 0], ""), foe([far + 1, 0], "")];
        let mut trial = field("@.....", &units, "flame = 0\nhand = ['strike', 'sweep']");
        assert_eq!(trial.play("strike", Who(2)), Err(Refusal::OutOfReach));
        trial.play("strike", Who(1)).unwrap();
        trial.play("sweep", Who(1)).unwrap();
        assert_eq!(health(&trial), [70, 10, 22]);
    }
}

#[test]
fn all_enemies_means_all_within_three_steps() {
    let mut trial = field("@s.s. ...s.", &[], "hand = ['expose']");
    trial.play("expose", Who(1)).unwrap();
    let exposed = [1, 2, 3].map(|foe| trial.combat()[Who(foe)].statuses.has(trial.content.id("VULNERABLE")));
    assert_eq!(exposed, [true, true, false]);
}

#[test]
fn a_card_for_oneself_may_go_to_a_friend_in_reach() {
    let units = [hero([0, 0], ""), friend([3, 0], "hp = 5"), friend([4, 0], "")];
    let mut trial = field("@....s", &units, "hand = ['defend', 'bandage']");
    assert_eq!(trial.play("defend", Who(2)), Err(Refusal::OutOfReach));
    assert_eq!(trial.play("defend", Who(3)), Err(Refusal::NeedsFriend));
    trial.play("defend", Who(1)).unwrap();
    trial.play("bandage", Who(1)).unwrap();
    assert_eq!((trial.combat()[HERO].block, trial.combat()[Who(1)].block, health(&trial)[1]), (0, 5, 11));
}

#[test]
fn cards_always_hit_skip_def_draw_no_counter_and_leave_the_attack() {
    let mut trial =
        field("@T", &[hero([0, 0], "hit = 0"), foe([1, 0], "def = 50, eva = 200, hit = 200")], "hand = ['strike']");
    assert_eq!(strikers(&trial.play("strike", Who(1)).unwrap()), [HERO]);
    assert_eq!(health(&trial), [70, 16]);
    assert!(propose(&trial, HERO, Who(1)).is_ok() && trial.history.check_undo().is_ok());
}

#[test]
fn expose_before_an_attack_changes_its_forecast() {
    let mut trial = field("@.", &[hero([0, 0], ""), foe([1, 0], "hp = 9")], "hand = ['expose']");
    let forecast = |trial: &Trial| propose(trial, HERO, Who(1)).map(|p| (p.attacker.damage.most, p.attacker.defeats));
    assert_eq!(forecast(&trial), Ok((6, Odds::NEVER)));
    trial.play("expose", Who(1)).unwrap();
    assert_eq!(forecast(&trial), Ok((9, percent(78))));
}

#[test]
fn taunt_binds_only_cards_and_only_while_the_taunter_is_in_reach() {
    let player = "flame = 0\nhand = ['strike']\nstatuses = [{ key = 'TAUNT:0' }]";
    let mut trial = field("@s s.", &[], player);
    assert_eq!(trial.play("strike", Who(2)), Err(Refusal::Taunted));
    assert!(propose(&trial, HERO, Who(2)).is_ok() && trial.play("strike", Who(1)).is_ok());
    assert!(field("@.s s..", &[], player).play("strike", Who(2)).is_ok());
}

#[test]
fn silence_and_cursed_cards_bind_cards_but_not_weapons() {
    let units = [hero([0, 0], ""), foe([1, 0], "hit = 0")];
    let mut silenced = field("@.", &units, "hand = ['strike']\nstatuses = [{ key = 'SILENCE' }]");
    assert_eq!(silenced.play("strike", Who(1)), Err(Refusal::Silenced));
    assert_eq!(strikers(&fight(&mut silenced, HERO, Who(1)))[0], HERO);

    let mut cursed = field("@.", &units, "hand = ['strike']\nstatuses = [{ key = 'DAMAGE_ON_CARD_PLAY', value = 2 }]");
    fight(&mut cursed, HERO, Who(1));
    assert_eq!(health(&cursed)[0], 70);
    cursed.play("strike", Who(1)).unwrap();
    assert_eq!(health(&cursed)[0], 68);
}

#[test]
fn block_lasts_through_the_enemy_turn_and_poison_strikes_before_it() {
    let units = [hero([0, 0], "hit = 0"), foe([1, 0], "hit = 200, atk = 12"), foe([0, 1], "hp = 7, hit = 200")];
    let mut trial = field("@. ..", &units, "hand = ['defend', 'poison_dagger']");
    trial.play("defend", HERO).unwrap();
    trial.play("poison_dagger", Who(2)).unwrap();
    trial.end_turn();
    assert_eq!((health(&trial), trial.combat()[HERO].block), (vec![68, 22, 0], 0));
}
