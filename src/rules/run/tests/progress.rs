//! Getting on through a run: one encounter at a time, completing it once, the next act, and the three endings.

use super::{ample, enter, fresh, leave, refused, send, skip_rewards, win};
use crate::content::Content;
use crate::content::testing::bench;
use crate::rules::combat::Who;
use crate::rules::encounter::{Purchase, Rest};
use crate::rules::party::Companion;
use crate::rules::refusal::Refusal;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Ending, Phase, Run};

const STRIKE: Purchase = Purchase { offer: 0, card: None };

#[track_caller]
fn assert_over(content: &Content, run: &Run, ending: Ending) {
    assert_eq!((run.ending(), run.legal(content)), (Some(ending), Vec::new()));
    for command in [Command::Abandon, Command::EndTurn, Command::Leave(run.ticket())] {
        assert_eq!(refused(content, run, command), Refusal::Stale);
    }
}

#[test]
fn only_the_nodes_that_a_path_leads_to_can_be_entered() {
    let content = &bench("");
    let run = fresh(content);
    let starts: Vec<_> = run.route.places().filter(|place| place.floor == 1).map(Command::Travel).collect();
    assert_eq!(run.legal(content), starts);
    for place in run.route.places().filter(|place| place.floor > 1) {
        assert_eq!(refused(content, &run, Command::Travel(place)), Refusal::NoPath);
    }
}

#[test]
fn one_encounter_is_active_at_a_time() {
    let content = &bench("");
    for kind in NodeKind::ALL {
        let mut run = fresh(content);
        enter(content, &mut run, kind);
        let ticket = run.ticket();
        let elsewhere = [
            (NodeKind::Event, Command::Choose(ticket, 0)),
            (NodeKind::Shop, Command::Buy(ticket, STRIKE)),
            (NodeKind::Camp, Command::Rest(ticket, Rest::Upgrade(0))),
            (NodeKind::Treasure, Command::Take(ticket, 0)),
        ];
        for (home, command) in elsewhere {
            assert_eq!(run.check(content, command).is_ok(), home == kind, "{command:?} at {kind:?}");
        }
        for place in run.route.places() {
            assert_eq!(refused(content, &run, Command::Travel(place)), Refusal::Stale);
        }
    }
}

#[test]
fn event_and_shop_nodes_each_return_to_the_same_map_with_progress_kept() {
    let content = &bench("");
    for (kind, gold) in [(NodeKind::Event, 80), (NodeKind::Shop, 40)] {
        let mut run = fresh(content);
        let route = run.route.clone();
        enter(content, &mut run, kind);
        let deed =
            if kind == NodeKind::Event { Command::Choose(run.ticket(), 1) } else { Command::Buy(run.ticket(), STRIKE) };
        send(content, &mut run, deed);
        let (party, path) = (run.party.clone(), run.path.clone());
        leave(content, &mut run);
        assert_eq!((&run.phase, &run.route, &run.path, &run.party), (&Phase::Map, &route, &path, &party));
        assert_eq!((run.party.gold, run.node()), (gold, Some(kind)));
        assert_eq!(run.legal(content), route.exits(run.place()).map(Command::Travel).collect::<Vec<_>>());
    }
}

#[test]
fn a_repeated_or_stale_completion_changes_nothing() {
    let content = &bench("");
    let mut run = fresh(content);
    enter(content, &mut run, NodeKind::Shop);
    let done = Command::Leave(run.ticket());
    send(content, &mut run, done);
    assert_eq!(refused(content, &run, done), Refusal::Stale);
    assert_eq!(refused(content, &run, Command::Leave(run.ticket())), Refusal::Stale);
    for kind in [NodeKind::Shop, NodeKind::Camp, NodeKind::Treasure] {
        enter(content, &mut run, kind);
        assert_eq!(refused(content, &run, done), Refusal::Stale);
        leave(content, &mut run);
    }
}

#[test]
fn a_fight_cannot_be_left_undecided_and_pays_once() {
    let content = &bench("");
    let mut run = fresh(content);
    enter(content, &mut run, NodeKind::Battle);
    let done = Command::Leave(run.ticket());
    assert_eq!(refused(content, &run, done), Refusal::Stale);
    send(content, &mut run, Command::EndTurn);
    let hp = run.combat().unwrap()[Who::HERO].hp;
    win(content, &mut run);
    assert_eq!(refused(content, &run, done), Refusal::Stale);
    assert!(hp < 70 && run.party.hp == hp && run.victories == 1);
}

#[test]
fn the_next_act_starts_on_a_new_map_at_full_health_with_the_wounded_back() {
    let content = &ample("");
    let (mut run, archer) = (fresh(content), Companion::new(content.id("archer")));
    (run.state.party.hp, run.state.party.companions) = (3, vec![Companion { wounded: true, ..archer }]);
    enter(content, &mut run, NodeKind::Boss);
    win(content, &mut run);
    let mut expected = run.party.clone();
    skip_rewards(content, &mut run);
    (expected.hp, expected.flame, expected.companions) = (70, 12, vec![archer]);
    assert_eq!(run.party, expected);
    assert_eq!((run.act_number(), run.place(), run.route.boss_floor()), (2, None, 11));
}

#[test]
fn the_last_boss_and_no_earlier_one_ends_the_run_in_victory() {
    let content = &ample("");
    let mut run = fresh(content);
    enter(content, &mut run, NodeKind::Boss);
    win(content, &mut run);
    skip_rewards(content, &mut run);
    enter(content, &mut run, NodeKind::Boss);
    win(content, &mut run);
    assert_over(content, &run, Ending::Victory);
}

#[test]
fn the_run_ends_in_defeat_at_no_health_in_either_kind_of_fight() {
    let content = &bench("");
    for kind in [NodeKind::Battle, NodeKind::Skirmish, NodeKind::Boss] {
        let mut run = fresh(content);
        run.state.party.hp = 1;
        enter(content, &mut run, kind);
        while run.party.hp > 0 {
            send(content, &mut run, Command::EndTurn);
        }
        assert_eq!(run.legal(content), [Command::Leave(run.ticket())]);
        leave(content, &mut run);
        assert_over(content, &run, Ending::Defeat);
        assert_eq!((run.party.hp, run.party.gold, run.victories), (0, 50, 0));
    }
}

#[test]
fn a_run_can_be_abandoned_anywhere() {
    let content = &ample("");
    let mut crowded = fresh(content);
    crowded.state.party.companions = (1..=4).map(|n| Companion::new(content.id(&format!("friend_{n}")))).collect();
    let inside = NodeKind::ALL.map(|kind| {
        let mut run = fresh(content);
        enter(content, &mut run, kind);
        run
    });
    for mut run in inside.into_iter().chain([fresh(content), crowded]) {
        send(content, &mut run, Command::Abandon);
        assert_over(content, &run, Ending::Abandoned);
    }
}
