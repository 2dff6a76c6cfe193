//! A camp's three ways to spend the halt.

use super::{enter, fresh, leave, refused, send};
use crate::content::Content;
use crate::content::event::Purpose;
use crate::content::testing::bench;
use crate::rules::encounter::{Camp, Change, Rest};
use crate::rules::party::{Companion, Party};
use crate::rules::refusal::Refusal;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Phase, Run};

/// At a camp with a use for all three options.
fn weary(content: &Content, hp: i32) -> Run {
    let mut run = fresh(content);
    let party = &mut run.state.party;
    (party.hp, party.deck) = (hp, vec![content.card("strike"); 2]);
    party.companions = vec![Companion { wounded: true, ..Companion::new(content.id("archer")) }];
    enter(content, &mut run, NodeKind::Camp);
    run
}

#[test]
fn a_camp_gives_one_of_healing_an_upgrade_and_tending() {
    let content = &bench("");
    let (archer, sharp) = (content.id("archer"), content.card("strike+"));
    let party = |hp| weary(content, hp).party.clone();
    for (hp, rest, change, expected) in [
        (10, Rest::Heal, Change::Health { before: 10, after: 31 }, party(31)),
        (65, Rest::Heal, Change::Health { before: 65, after: 70 }, party(70)),
        (
            10,
            Rest::Upgrade(1),
            Change::Upgraded(sharp),
            Party { deck: vec![content.card("strike"), sharp], ..party(10) },
        ),
        (10, Rest::Tend, Change::Tended(archer), Party { companions: vec![Companion::new(archer)], ..party(10) }),
    ] {
        let mut run = weary(content, hp);
        let ticket = run.ticket();
        send(content, &mut run, Command::Rest(ticket, rest));
        assert_eq!(run.phase, Phase::Camp(Camp { changes: Some(vec![change]) }));
        for second in [Rest::Heal, Rest::Upgrade(0), Rest::Tend] {
            assert_eq!(refused(content, &run, Command::Rest(ticket, second)), Refusal::AlreadyChosen);
        }
        leave(content, &mut run);
        assert_eq!((&run.party, &run.phase), (&expected, &Phase::Map));
    }
}

#[test]
fn a_camp_with_nothing_to_offer_says_why_and_can_be_left() {
    let content = &bench("");
    let mut run = fresh(content);
    run.state.party.deck = vec![content.card("strike+")];
    enter(content, &mut run, NodeKind::Camp);
    for (rest, refusal) in [
        (Rest::Heal, Refusal::FullHealth),
        (Rest::Upgrade(0), Refusal::NoCardTo(Purpose::Upgrade)),
        (Rest::Upgrade(1), Refusal::NoCardTo(Purpose::Upgrade)),
        (Rest::Tend, Refusal::NoOneWounded),
    ] {
        assert_eq!(refused(content, &run, Command::Rest(run.ticket(), rest)), refusal);
    }
    assert_eq!(run.legal(content), [Command::Leave(run.ticket())]);
}
