//! Parting gifts, and the keepsakes that only a boss or one hero is offered.

use super::*;
use crate::rules::encounter::Good;

const GIFTS: &str = "
    [[gift]]
    id = 'dice'
    name = 'Dice'
    kind = 'gamble'
    outcomes = [{ weight = 3, gains = [{ gold = 7 }] }, { gains = [{ health = -999 }] }]
    [[gift]]
    id = 'purse'
    name = 'Purse'
    kind = 'safe'
    outcomes = [{ gains = [{ gold = 30 }, { pick = 'remove' }] }]
";

#[test]
fn one_gift_can_be_taken_and_only_before_the_first_step() {
    let content = bench(GIFTS);
    let mut run = begin(&content, 1);
    assert_eq!(run.gifts, [content.id("purse"), content.id("dice")]);
    assert_eq!(refused(&content, &run, Command::Accept(2)), Refusal::NoSuchThing);

    let (mut without, gold, cards) = (run.clone(), run.party.gold, run.party.deck.len());
    let first = run.route.exits(None).next().unwrap();
    send(&content, &mut without, Command::Travel(first));
    assert!(without.gifts.is_empty() && without.party.gold == gold);

    send(&content, &mut run, Command::Accept(0));
    send(&content, &mut run, Command::Pick(0));
    assert_eq!((run.party.gold, run.party.deck.len(), &run.phase), (gold + 30, cards - 1, &Phase::Map));
    assert_eq!(refused(&content, &run, Command::Accept(0)), Refusal::NoSuchThing);
}

#[test]
fn a_gamble_keeps_its_odds_and_never_takes_the_last_health() {
    let content = bench(GIFTS);
    let lost = (0..400).filter(|&seed| {
        let mut run = begin(&content, seed);
        let gold = run.party.gold;
        send(&content, &mut run, Command::Accept(1));
        assert!((run.party.hp == 1) != (run.party.gold == gold + 7));
        run.party.hp == 1
    });
    assert!((75..=125).contains(&lost.count()));
}

#[test]
fn a_bosss_keepsakes_come_from_a_boss_alone_and_a_heros_to_that_hero_alone() {
    let content = ample(
        "[[item]]\nid = 'crown'\nname = 'Crown'\nkind = 'keepsake'\nboss = true\n\
         [[item]]\nid = 'hers'\nname = 'Hers'\nkind = 'keepsake'\nhero = 'other'\n\
         [[item]]\nid = 'his'\nname = 'His'\nkind = 'keepsake'\nhero = 'warden'\n\
         [[hero]]\nid = 'other'\nname = 'O'\nabout = ''\nhealth = 9\ngold = 0\ndeck = ['strike']\nunit = 'warden'",
    );
    let [crown, hers, his] = ["crown", "hers", "his"].map(|id| Good::Item(content.id(id)));
    let mut found = Vec::new();
    for mut run in runs(&content).take(30) {
        let mut chest = run.clone();
        enter(&content, &mut chest, NodeKind::Treasure);
        assert_eq!(reward(&chest).options().len(), 2);
        found.extend_from_slice(reward(&chest).options());

        enter(&content, &mut run, NodeKind::Boss);
        win(&content, &mut run);
        leave(&content, &mut run);
        let offered = reward(&run).options();
        assert!(offered.len() == 3 && offered[0] == crown && !offered.contains(&hers));
    }
    assert!(found.contains(&his) && !found.contains(&hers) && !found.contains(&crown));
}
