//! What each kind of fight and a treasure pay, also when the pools are empty.

use super::{SECOND_ACT, ample, enter, fresh, leave, refused, reward, runs, send, skip_rewards, win};
use crate::content::Content;
use crate::content::card::Rarity;
use crate::content::item::ItemKind;
use crate::content::testing::bench;
use crate::rules::encounter::{Change, Good, Ware};
use crate::rules::party::Companion;
use crate::rules::party::Party;
use crate::rules::refusal::Refusal;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Phase, Run};

fn earn(content: &Content, run: &mut Run, kind: NodeKind) {
    enter(content, run, kind);
    if run.combat().is_some() {
        win(content, run);
    }
}

/// Skips every round, and says what each offered, such as "3 Card".
fn rounds(content: &Content, run: &mut Run) -> Vec<String> {
    let mut rounds = Vec::new();
    while let Phase::Reward(reward) = &run.phase {
        let options = reward.options();
        let kind = |good: &Good| match *good {
            Good::Card(card) => {
                assert!(!matches!(content.cards[card.id].rarity, Rarity::Starter | Rarity::Special));
                "Card"
            }
            Good::Item(item) => content.items[item].kind.word(),
            Good::Companion(_) => "Companion",
        };
        for (index, good) in options.iter().enumerate() {
            assert!(kind(good) == kind(&options[0]) && !options[..index].contains(good), "{options:?}");
        }
        rounds.extend(options.first().map(|first| format!("{} {}", options.len(), kind(first))));
        leave(content, run);
    }
    assert_eq!(run.phase, Phase::Map);
    rounds
}

#[test]
fn each_source_pays_its_gold_and_offers_its_goods_and_skipping_takes_none() {
    let content = &ample("");
    for (kind, gold, keepsakes, offered) in [
        (NodeKind::Battle, 12..=20, 0, &["3 Card"][..]),
        (NodeKind::Elite, 28..=38, 1, &["3 Card"]),
        (NodeKind::Skirmish, 24..=34, 0, &["3 Card", "2 Companion"]),
        (NodeKind::Boss, 80..=100, 0, &["3 Card", "3 Keepsake"]),
        (NodeKind::Treasure, 20..=40, 0, &["2 Keepsake"]),
    ] {
        let mut paid = Vec::new();
        for mut run in runs(content).take(200) {
            let deck = run.party.deck.clone();
            earn(content, &mut run, kind);
            let party = run.party.clone();
            let promotion = Change::Promoted { unit: content.heroes[party.hero].unit, rank: 1 };
            let mut listed = Vec::from_iter(matches!(kind, NodeKind::Skirmish | NodeKind::Boss).then_some(promotion));
            listed.push(Change::Gold { before: 50, after: party.gold });
            listed.extend(party.items.iter().map(|&item| Change::Gained(Good::Item(item))));
            assert_eq!(reward(&run).changes, listed);
            assert_eq!((party.items_of(content, ItemKind::Keepsake).count(), &party.deck), (keepsakes, &deck));
            assert_eq!(rounds(content, &mut run), offered, "{kind:?}");
            assert_eq!(Party { flame: party.flame, ..run.party.clone() }, party);
            paid.push(party.gold - 50);
        }
        assert_eq!(*paid.iter().min().unwrap()..=*paid.iter().max().unwrap(), gold, "{kind:?}");
    }
}

#[test]
fn one_option_of_a_round_is_taken_once() {
    let content = &ample("");
    let mut run = fresh(content);
    earn(content, &mut run, NodeKind::Boss);
    let (ticket, mut expected) = (run.ticket(), run.party.clone());
    assert_eq!(refused(content, &run, Command::Take(ticket, 3)), Refusal::NoSuchThing);
    let Good::Card(card) = reward(&run).options()[1] else { panic!("cards come first") };
    send(content, &mut run, Command::Take(ticket, 1));
    for again in [Command::Take(ticket, 1), Command::Take(ticket, 0), Command::Leave(ticket)] {
        assert_eq!(refused(content, &run, again), Refusal::Stale);
    }
    let (Good::Item(keepsake), ticket) = (reward(&run).options()[2], run.ticket()) else { panic!("then keepsakes") };
    send(content, &mut run, Command::Take(ticket, 2));
    expected.deck.push(card);
    expected.items.push(keepsake);
    expected.flame = 12;
    assert_eq!((&run.party, &run.phase), (&expected, &Phase::Map));
}

#[test]
fn a_treasure_holds_a_keepsake_that_the_party_lacks() {
    let content = &ample("");
    for mut run in runs(content).take(20) {
        run.state.party.items = ["warriors_crest", "charm_1", "charm_2", "charm_4"].map(|id| content.id(id)).into();
        earn(content, &mut run, NodeKind::Treasure);
        let take = Command::Take(run.ticket(), 0);
        send(content, &mut run, take);
        assert_eq!((&run.party.items[4..], &run.phase), (&[content.id("charm_3")][..], &Phase::Map));
    }
}

#[test]
fn a_draught_with_no_slot_waits_until_room_is_made() {
    let content = &ample("[tuning]\ndraught_chance = 100");
    let (mut run, tonic) = (fresh(content), content.id("tonic"));
    run.state.party.items = vec![tonic; 3];
    earn(content, &mut run, NodeKind::Battle);
    leave(content, &mut run);
    let take = Command::Take(run.ticket(), 0);
    assert_eq!(refused(content, &run, take), Refusal::SlotsFull);
    send(content, &mut run, Command::ThrowAway(tonic));
    send(content, &mut run, take);
    assert_eq!((run.party.items.len(), &run.phase), (3, &Phase::Map));
}

#[test]
fn a_draining_curse_is_listed_after_each_fight_and_never_takes_the_last_health() {
    let content = &ample("[[item]]\nid = 'leech'\nname = 'Leech'\nkind = 'curse'\nafter_fight = [{ health = -3 }]");
    let mut run = fresh(content);
    (run.state.party.hp, run.state.party.items) = (6, vec![content.id("leech")]);
    for (before, after) in [(6, 3), (3, 1)] {
        earn(content, &mut run, NodeKind::Battle);
        assert_eq!((reward(&run).changes[0], run.party.hp), (Change::Health { before, after }, after));
        skip_rewards(content, &mut run);
    }
}

/// Content in which only `card` can be found, and no draught.
fn bare(card: &str) -> Content {
    let usual = bench("");
    let cards = usual.cards.iter().map(|(id, _)| usual.name(id)).map(|id| {
        let rarity = if id == card { "common" } else { "special" };
        format!("[[card]]\nid = '{id}'\nname = 'Card'\nkind = 'skill'\nrarity = '{rarity}'\ncost = 1\n")
    });
    let tonic = "[[item]]\nid = 'tonic'\nname = 'Tonic'\nkind = 'draught'\nrarity = 'special'\n";
    bench(&format!("{SECOND_ACT}{tonic}{}", cards.collect::<String>()))
}

#[test]
fn with_one_card_or_none_and_all_else_owned_rewards_and_shops_open_and_can_be_left() {
    for (card, cards) in [("ram", 1), ("", 0)] {
        let content = &bare(card);
        for mut start in runs(content).take(10) {
            start.state.party.items = vec![content.id("warriors_crest")];
            start.state.party.companions = vec![Companion::new(content.id("archer"))];
            for (kind, offered) in [
                (NodeKind::Battle, cards),
                (NodeKind::Elite, cards),
                (NodeKind::Skirmish, cards),
                (NodeKind::Boss, 0),
                (NodeKind::Treasure, 0),
            ] {
                let mut run = start.clone();
                earn(content, &mut run, kind);
                assert_eq!(rounds(content, &mut run), vec!["1 Card"; offered], "{kind:?}");
                assert!(run.party.gold > 50 && run.party.items.len() == 1);
            }
            enter(content, &mut start, NodeKind::Shop);
            let Phase::Shop(shop) = &start.phase else { panic!("a shop node opens a shop") };
            let goods = shop.offers.iter().filter(|offer| matches!(offer.ware, Ware::Good(_)));
            assert_eq!(goods.count(), 1 + cards, "the staple, and whatever can be found");
            leave(content, &mut start);
            assert_eq!(start.phase, Phase::Map);
        }
    }
}
