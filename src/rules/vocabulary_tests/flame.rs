//! L1 to L8: the Flame on the road, Flares, burning, and what the light does.

use super::stage::{deck, hand};
use crate::content::lantern::Brightness;
use crate::rules::combat::{Pile, Tool, Who};
use crate::rules::encounter::Good;
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Phase};

#[test]
fn a_step_burns_one_flame_or_else_three_health_but_never_the_last_and_the_map_says_so() {
    for (flame, hp, after) in [(6, 40, (5, 40)), (1, 40, (0, 40)), (0, 40, (0, 37)), (0, 2, (0, 1))] {
        let mut map = deck("strike").flame(flame).player(&format!("hp = {hp}")).map();
        let next = map.run().route.exits(map.run().place()).next().unwrap();
        let told = map.run().arrival(map.content(), next).unwrap();
        map.send(Command::Travel(next));
        assert_eq!((map.party().flame, map.party().hp), after);
        assert_eq!((told.flame.least, told.flame.most, hp - told.toll), (after.0, after.0, after.1));
    }
}

#[test]
fn the_radius_follows_the_flame_at_once() {
    for (flame, lit) in [(0, 1), (1, 2), (3, 2), (4, 3), (8, 3), (9, 4), (12, 4)] {
        hand("last_inch")
            .flame(flame)
            .row(&[1, 2, 3, 4, 5])
            .battle()
            .aim("last_inch", 1)
            .block(0, lit)
            .hp(1, 18 + i32::from(flame));
    }
    hand("top_up").flame(7).row(&[4]).battle().lit(1, false).play("top_up").flame(9).lit(1, true);
    hand("even_keel even_keel").flame(4).battle().play("even_keel").flare("even_keel", 0).block(0, 6);
}

#[test]
fn a_flare_happens_twice_and_comes_back_only_if_its_second_pass_kills() {
    for (hp, left, flame) in [(100, 88, 4), (10, 0, 6), (12, 0, 6), (6, 0, 4)] {
        let mut fight = hand("strike").enemy("training_dummy", &format!("hp = {hp}")).dummies(1).battle();
        fight.flare("strike", 1).hp(1, left).hp(2, 100).flame(flame).energy(8);
    }
    hand("strike").enemy("training_dummy", "hp = 10").battle().flare("strike", 1).flame(6).leave().flame(6);
}

#[test]
fn a_flare_is_refused_twice_in_a_turn_without_the_flame_and_on_a_lasting_gain() {
    let mut fight = hand("strike strike bandage top_up").deck("strike").battle();
    for lasting in ["bandage", "top_up"] {
        assert_eq!(fight.check(fight.flaring(lasting, 0)), Err(Refusal::Lasting));
    }
    fight.flare("strike", 1);
    assert_eq!(fight.check(fight.flaring("strike", 1)), Err(Refusal::AlreadyFlared));
    fight.end().flare("strike", 1).flame(2);
    let fight = hand("strike").flame(1).battle();
    assert_eq!(fight.check(fight.flaring("strike", 1)), Err(Refusal::Flame { needs: 2, has: 1 }));
}

#[test]
fn a_flared_card_is_paid_for_counted_and_put_away_once() {
    hand("flurry").battle().flare("flurry", 1).energy(0).hp(1, 100 - 2 * 9 * 3);
    let mut power = hand("inner_focus").battle();
    assert_eq!(power.flare("inner_focus", 0).energy(7).status(0, "STRENGTH", 4).combat().cards_played(), 1);
    let spent = "[[card]]\nid = 'dart'\nname = 'D'\nkind = 'attack'\nrarity = 'rare'\ncost = 1\ntarget = 'enemy'\nexhaust = true\n\
                 effects = [{ do = 'damage', amount = 2 }, { do = 'discard', amount = 1 }, { do = 'block', amount = 1 }]";
    let mut fight = hand("dart strike defend expose").content(spent).battle();
    fight
        .flare("dart", 1)
        .hp(1, 98)
        .pick("strike")
        .hp(1, 96)
        .pick("defend")
        .block(0, 2)
        .in_hand("expose")
        .pile(Pile::Exhaust, "dart");
    // With its target gone, the second pass still does what needs none.
    let mut fight = hand("dart").content(spent).enemy("training_dummy", "hp = 2").dummies(1).battle();
    fight.flare("dart", 1).hp(2, 100).block(0, 2).flame(4);
}

#[test]
fn undo_returns_the_flame_and_the_flare() {
    let mut fight = hand("strike").battle();
    let trial = &mut fight.flare("strike", 1).flame(4).0.trial;
    trial.history.undo(&trial.content).unwrap();
    assert_eq!((trial.combat().flame(), trial.combat().has_flared()), (6, false));
}

#[test]
fn items_bend_the_radius_and_the_price_and_answer_a_flare() {
    let mut fight = hand("fan_it").items("long_pole bell_pull").row(&[4]).battle();
    fight.lit(1, true).flare("fan_it", 1).flame(5).armour(0, 2).block(0, 2);
}

#[test]
fn a_reward_goes_by_the_level_at_the_start_and_can_be_burnt() {
    for (flame, level, cards) in
        [(9, Brightness::Bright, 3), (4, Brightness::Steady, 3), (3, Brightness::Low, 4), (0, Brightness::Dark, 4)]
    {
        let mut run = deck("smite").flame(flame + 1).map();
        let next = run.run().route.exits(run.run().place()).next().unwrap();
        assert_eq!(run.send(Command::Travel(next)).combat().began_at(), level);
        run.play("smite").leave();
        let Phase::Reward(reward) = &run.run().phase else { panic!("a battle pays") };
        let upgraded =
            reward.options().iter().filter(|good| matches!(good, Good::Card(card) if card.level > 0)).count();
        assert_eq!((reward.options().len(), upgraded), (cards, usize::from(level == Brightness::Dark)));
        let burn = Command::Burn(run.run().ticket());
        assert_eq!(run.send(burn).flame((i32::from(flame) + 4).min(12)).party().deck.len(), 1);
        assert_eq!(run.check(burn), Err(Refusal::Stale));
    }
}

#[test]
fn the_dark_feeds_an_enemy_until_it_is_lit() {
    let night = |cards| hand(cards).in_the_night().flame(5).enemy("mothling", "place = 3").battle();
    night("").end().hp(0, 60);
    night("defend").flare("defend", 0).status(1, "EMBOLDENED", 1).armour(1, 3).end().hp(0, 70 + 10 - 13);
    night("nudge reel_in")
        .aim("nudge", 1)
        .lit(1, false)
        .aim("reel_in", 1)
        .hp(1, 28)
        .status(1, "EMBOLDENED", 0)
        .end()
        .hp(0, 60);
}

#[test]
fn on_a_board_cards_reach_what_is_lit_and_reach_is_judged_before_paying() {
    let stage = hand("strike strike short_jab").flame(4).hero(1, 1).foe("skeleton", 4, 1).foe("skeleton", 6, 1);
    let mut fight = stage.wharf();
    assert_eq!([fight.check_aim("strike", 2), fight.check_aim("short_jab", 1)], [Err(Refusal::OutOfReach); 2]);
    fight.flare("strike", 1).lit(1, false).hp(1, 22 - 12);
    let stage = hand("strike").flame(0).hero(0, 0).friend("cooper", 5, 0).foe("skeleton", 6, 2);
    stage.wharf().lit(2, false).kindle(1, 6, 0).lit(2, true).aim("strike", 2).hp(2, 16);
}

#[test]
fn flame_is_spent_only_if_there_is_enough_and_a_flare_is_spending_too() {
    for (flame, left, hp, block, armour) in [(3, 1, 21, 2, 2), (1, 1, 30, 3, 0)] {
        let mut fight = hand("gulp").items("sheep_bell").flame(flame).row(&[1]).battle();
        fight.aim("gulp", 1).hp(1, hp).block(0, block);
        assert_eq!((fight.party().flame, fight.combat()[Who::HERO].armour), (left, armour));
    }
    let mut fight = hand("gulp").items("sheep_bell").flame(5).row(&[1]).battle();
    fight.flare("gulp", 1).hp(1, 21).block(0, 5);
    assert_eq!((fight.party().flame, fight.combat()[Who::HERO].armour), (1, 4));
}

#[test]
fn no_flame_is_spent_on_the_fallen_and_a_flared_card_says_what_its_passes_can_pay_for() {
    let puff = "[[card]]\nid = 'puff'\nname = 'P'\nkind = 'attack'\nrarity = 'rare'\ncost = 0\ntarget = 'enemy'\n\
                effects = [{ do = 'damage', amount = 5 }, { do = 'if', when = { at_least = { count = 1, of = 'flame' } }, \
                then = [{ do = 'flame', amount = -1 }, { do = 'damage', amount = 9 }] }]";
    let mut fight = hand("puff").content(puff).row(&[2]).enemy("training_dummy", "hp = 5, place = 1").battle();
    assert_eq!(fight.aim("puff", 2).hp(2, 0).party().flame, 6);
    for (flame, words) in [
        (4, "Deal 10 damage. Spend 2 Flame: deal another 18 damage."),
        (3, "Deal 10 damage. Spend 1 Flame: deal another 9 damage."),
    ] {
        let fight = hand("puff").content(puff).flame(flame).row(&[1]).battle();
        let copy = fight.combat().piles().hand[0];
        let quotes = fight.combat().quote_flare(fight.content(), Tool::Card(copy.serial), Some(Who(1)));
        assert_eq!(fight.content().card_text(copy.card, Some(&quotes)).to_string(), words);
    }
}
