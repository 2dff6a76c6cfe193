//! Companions between fights: joining, leaving, wounds and ranks.

use super::{ample, enter, fresh, leave, refused, reward, runs, send, skip_rewards, win};
use crate::content::Content;
use crate::rules::combat::{Body, Who};
use crate::rules::encounter::{Change, Good, Happening, Purchase, Ware};
use crate::rules::party::Companion;
use crate::rules::refusal::Refusal;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Phase, Prompt, Run};

fn with(content: &Content, mut run: Run, friends: &[&str]) -> Run {
    run.state.party.companions = friends.iter().map(|name| Companion::new(content.id(name))).collect();
    run
}

/// A full company that a fourth has just joined, by each of the ways to join.
fn overfull(content: &Content) -> [Run; 3] {
    let full = |run| with(content, run, &["archer", "friend_1", "friend_2"]);
    let mut rescued = full(fresh(content));
    enter(content, &mut rescued, NodeKind::Skirmish);
    win(content, &mut rescued);
    leave(content, &mut rescued);
    let take = Command::Take(rescued.ticket(), 0);
    send(content, &mut rescued, take);

    let mut met = full(fresh(content));
    enter(content, &mut met, NodeKind::Event);
    let greet = Command::Choose(met.ticket(), 0);
    send(content, &mut met, greet);

    let hired = runs(content).map(full).find_map(|mut run| {
        enter(content, &mut run, NodeKind::Shop);
        let Phase::Shop(shop) = &run.phase else { return None };
        let offer = shop.offers.iter().position(|offer| matches!(offer.ware, Ware::Good(Good::Companion(_))))?;
        let hire = Command::Buy(run.ticket(), Purchase { offer, card: None });
        send(content, &mut run, hire);
        Some(run)
    });
    [rescued, met, hired.unwrap()]
}

#[test]
fn a_fourth_recruit_means_choosing_who_leaves_and_their_card_goes_too() {
    let content = &ample(
        r#"
        [[event]]
        id = "well"
        title = "A Stranger"
        description = "Someone waves."
        choice = [
          { label = "Greet", outcomes = [{ text = "Well met.", gains = [{ random = "companion" }] }] },
          { label = "Pass", outcomes = [{ text = "Gone." }] },
        ]
        "#,
    );
    for crowded in overfull(content) {
        let four: Vec<_> = crowded.party.companions.iter().map(|friend| friend.unit).collect();
        assert_eq!((four.len(), crowded.prompt(content)), (4, Some(Prompt::Dismiss(four.clone()))));
        assert_eq!(refused(content, &crowded, Command::Leave(crowded.ticket())), Refusal::PickFirst);
        for (option, &leaver) in four.iter().enumerate() {
            let mut run = crowded.clone();
            send(content, &mut run, Command::Pick(option));
            assert!(run.party.companions.len() == 3 && !run.party.has_companion(leaver));
            assert_eq!(run.party.cards(content).any(|card| card == content.card("ram")), option != 0);
            assert_eq!(refused(content, &run, Command::Pick(0)), Refusal::Stale);
            let listed = match &run.phase {
                Phase::Event(Happening { resolution: Some(resolution), .. }) => &resolution.changes,
                Phase::Shop(shop) => &shop.receipts[0].changes,
                _ => continue,
            };
            assert!(
                listed.ends_with(&[Change::Gained(Good::Companion(four[3])), Change::Lost(Good::Companion(leaver))])
            );
        }
    }
}

#[test]
fn a_companion_who_falls_is_wounded_and_one_who_stands_gains_a_rank() {
    let content = &ample("");
    let (archer, friend) = (content.id("archer"), content.id("friend_1"));
    let mut run = with(content, fresh(content), &["archer", "friend_1"]);
    enter(content, &mut run, NodeKind::Skirmish);
    run.state.combat_mut().unwrap().strike_down(Body::Unit(archer));
    win(content, &mut run);
    assert_eq!(reward(&run).changes[1..3], [Change::Wounded(archer), Change::Promoted { unit: friend, rank: 1 }]);
    skip_rewards(content, &mut run);

    enter(content, &mut run, NodeKind::Skirmish);
    assert!(run.combat().unwrap().fighters().iter().all(|fighter| fighter.body != Body::Unit(archer)));
    win(content, &mut run);
    let expected =
        [Companion { wounded: true, ..Companion::new(archer) }, Companion { rank: 2, ..Companion::new(friend) }];
    assert_eq!(run.party.companions, expected);
}

#[test]
fn a_wounded_companion_brings_neither_card_nor_passive_to_a_battle() {
    let content = &ample("");
    for (wounded, hand, block) in [(false, &["strike", "ram"][..], 1), (true, &["strike"], 0)] {
        let mut run = with(content, fresh(content), &["archer"]);
        (run.state.party.deck, run.state.party.companions[0].wounded) = (vec![content.card("strike")], wounded);
        enter(content, &mut run, NodeKind::Battle);
        let combat = run.combat().unwrap();
        let mut held: Vec<_> = combat.piles().hand.iter().map(|copy| copy.card).collect();
        held.sort_unstable();
        assert_eq!(held, hand.iter().map(|card| content.card(card)).collect::<Vec<_>>());
        assert_eq!(combat[Who::HERO].block, block);
    }
}

#[test]
fn beating_a_boss_promotes_the_hero_and_every_companion_who_is_not_wounded() {
    let content = &ample("");
    let mut run = with(content, fresh(content), &["archer", "friend_1"]);
    run.state.party.companions[0].wounded = true;
    enter(content, &mut run, NodeKind::Boss);
    win(content, &mut run);
    let promoted =
        [content.heroes[run.party.hero].unit, content.id("friend_1")].map(|unit| Change::Promoted { unit, rank: 1 });
    assert_eq!(reward(&run).changes[..2], promoted);
    assert_eq!(run.party.companions.iter().map(|friend| friend.rank).collect::<Vec<_>>(), [0, 1]);
}
