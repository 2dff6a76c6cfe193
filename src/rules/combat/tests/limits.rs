//! Content that would loop or overflow.

use super::*;
use crate::rules::MOST;
use crate::rules::forecast::Bounds;
use crate::rules::run::Phase;

const STORMY: &str = "id = 'training_dummy', statuses = [{ key = 'STORM' }]";

/// Each attack on a holder is answered with nine.
fn storm(to: &str) -> String {
    reflex("STORM", "attacked", &format!("{{ do = 'damage', amount = 0, times = 9, to = '{to}' }}"))
}

#[test]
fn triggers_that_feed_each_other_end_and_the_rest_of_the_card_resolves() {
    let extra = storm("target") + &card("poke", "enemy", "{ do = 'damage', amount = 1 }, { do = 'block', amount = 4 }");
    let player = "hand = ['poke'], statuses = [{ key = 'STORM' }, { key = 'DAMAGE_ON_CARD_PLAY' }]";
    let mut trial = fight(&extra, player, &[STORMY]);
    let events = trial.cast("poke", FIRST).len();
    assert!((1_000..20_000).contains(&events), "{events}");
    assert_eq!(reserves(&trial.combat()[HERO]), (69, 4, 0));
}

#[test]
fn runaway_triggers_do_not_swallow_a_later_enemys_intent() {
    let stormy = "id = 'sparring_partner', statuses = [{ key = 'STORM' }]";
    let mut trial = fight(&storm("target"), "statuses = [{ key = 'STORM' }]", &[stormy, PARTNER]);
    trial.end_turn();
    assert_eq!(trial.hp(HERO), 50);
}

#[test]
fn a_forecast_of_runaway_rolls_gives_up_with_bounds_that_hold() {
    let player = "hand = ['strike'], statuses = [{ key = 'STORM' }]";
    let trial = fight(&storm("random_enemy"), player, &[STORMY, STORMY, PARTNER]);
    let outlook = trial.combat().outlook(&trial.content, trial.aim("strike", FIRST));
    assert_eq!((outlook.certain, outlook.of_fighter(FIRST).unwrap().hp), (false, Bounds { least: 0, most: 100 }));
    assert!(!outlook.counted);
    let Phase::Battle(battle) = &trial.run().phase else { panic!("no battle") };
    assert_eq!(battle.intents(&trial.content)[2].quotes[0].amount, 10);
}

#[test]
fn cards_that_make_and_burn_cards_end() {
    let effects = "{ do = 'create', card = 'strike', amount = 9999 }, { do = 'exhaust', amount = 9999, random = true }";
    let pyre = reflex("PYRE", "card_exhausted", effects);
    let mut trial = fight(&pyre, "hand = ['bandage'], statuses = [{ key = 'PYRE' }]", &[DUMMY]);
    trial.cast("bandage", HERO);
    trial.end_turn();
    assert_eq!((trial.piles().iter().sum::<usize>(), trial.combat().turn), (2_000, 2));
}

#[test]
fn huge_numbers_stop_at_the_limit() {
    let huge = "{ base = 32767, each = 32767, per = 'armour' }";
    let gains =
        ["armour", "block", "heal", "energy", "draw"].map(|gain| format!("{{ do = '{gain}', amount = {huge} }},"));
    let effects = format!(
        "{} {{ do = 'apply', status = 'strength', value = {huge}, to = 'self' }}, \
         {{ do = 'apply', status = 'poison', value = {huge}, turns = 255 }}, \
         {{ do = 'extend', status = 'poison', turns = 255 }}, {{ do = 'block', amount = 'target_poison_due' }},",
        gains.concat()
    );
    let stats = ["damage_dealt", "block_gained", "armour_gained", "energy", "draw"];
    let modifiers = stats.map(|stat| format!("{{ of = '{stat}', add = 32767, percent = 65535 }},")).concat();
    let extra = card("swell", "enemy", &effects.repeat(300))
        + &format!("exhaust = true\n[[status]]\nkey = 'VAST'\ntitle = 'Vast'\nmodifiers = [{}]", modifiers.repeat(20));
    let player = "hp = 65535, hand = ['swell', 'strike'], statuses = [{ key = 'VAST', value = 32767 }]";
    let mut trial = fight(&extra, player, &["id = 'training_dummy', hp = 65535", PARTNER]);
    trial.cast("swell", FIRST);
    assert_eq!(reserves(&trial.combat()[HERO]), (65_535, MOST, MOST));
    assert_eq!((trial.value(HERO, "strength"), trial.value(FIRST, "poison")), (MOST, MOST));
    assert_eq!(trial.text("strike", None), format!("Deal {MOST} damage."));
    assert_eq!(dealt(&trial.end_turn(), FIRST), [MOST]);
    assert_eq!((trial.combat().energy, trial.piles()[1]), (MOST, 10));
    assert_eq!(dealt(&trial.cast("strike", SECOND), SECOND), [MOST]);
}

#[test]
fn a_roll_after_each_of_many_hits_still_leaves_an_exact_forecast() {
    // Eight rolls among four enemies fall in 65,536 ways, which have only 165 results.
    let sting = reflex("STING", "hurt", "{ do = 'damage', amount = 1, to = 'random_enemy', pierce = true }");
    let extra = sting + &enemy("biter", &["{ do = 'damage', amount = 3, times = 2 }"]);
    let mut trial = fight(&extra, "statuses = [{ key = 'STING' }]", &["id = 'biter'"; 4]);
    let Phase::Battle(battle) = &trial.run().phase else { panic!("no battle") };
    let outlook = battle.outlook(&trial.content);
    let loss = |who| outlook.of_fighter(who).unwrap().loss;
    assert_eq!((loss(HERO), loss(FIRST)), (Bounds::exactly(24), Bounds { least: 0, most: 8 }));
    trial.end_turn();
    assert_eq!(trial.hp(HERO), 70 - 24);
}
