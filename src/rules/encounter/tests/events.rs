//! An event's choices, outcomes, picks and stages.

use super::{choose, event, gained, giving, in_event, leave, party, refused};
use crate::content::event::{Lot, Need, Purpose};
use crate::content::scenario::Scenario;
use crate::content::testing::bench;
use crate::rules::encounter::{Change, Good, Happening};
use crate::rules::journal::Detail;
use crate::rules::position::Gone;
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Ending, Phase, Prompt, Run};
use crate::rules::testing::Trial;

const WAGES: &str = "cost = { health = 5 }\noutcomes = [{ text = 'Paid.', gains = [{ gold = 30 }] }]";

fn happening(run: &Run) -> &Happening {
    let Phase::Event(happening) = &run.phase else { panic!("no event is open") };
    happening
}

fn results(trial: &Trial) -> &[Change] {
    &happening(trial.run()).resolution.as_ref().unwrap().changes
}

#[track_caller]
fn first_choice_refusal(extra: &str, player: &str) -> Refusal {
    let mut trial = in_event(extra, player);
    let command = Command::Choose(trial.run().ticket(), 0);
    refused(&mut trial, command)
}

#[test]
fn a_valid_choice_pays_its_cost_and_lists_what_changed() {
    let mut trial = in_event(&event(WAGES), "");
    choose(&mut trial, 0).unwrap();
    assert_eq!((party(&trial).hp, party(&trial).gold), (65, 80));
    assert_eq!(results(&trial), [Change::Health { before: 70, after: 65 }, Change::Gold { before: 50, after: 80 }]);
    assert_eq!(happening(trial.run()).outcome(&trial.content).unwrap().text.written, "Paid.");
}

#[test]
fn an_invalid_choice_changes_nothing_and_leaves_the_others_open() {
    let mut trial = in_event(&event(WAGES), "");
    let ticket = trial.run().ticket();
    for choice in [2, usize::MAX] {
        assert_eq!(refused(&mut trial, Command::Choose(ticket, choice)), Refusal::NoSuchThing);
    }
    assert_eq!(choose(&mut trial, 0), Ok(()));
}

#[test]
fn a_second_choice_changes_nothing() {
    let mut trial = in_event(&event(WAGES), "");
    let ticket = trial.run().ticket();
    choose(&mut trial, 0).unwrap();
    for choice in [0, 1] {
        assert_eq!(refused(&mut trial, Command::Choose(ticket, choice)), Refusal::AlreadyChosen);
    }
}

#[test]
fn an_event_cannot_be_left_before_a_choice() {
    let mut trial = in_event(&event(WAGES), "");
    let command = Command::Leave(trial.run().ticket());
    assert_eq!(refused(&mut trial, command), Refusal::ChooseFirst);
}

#[test]
fn results_hold_the_real_change_and_omit_what_did_not_change() {
    for (gains, player, expected) in [
        ("{ health = 20 }", "hp = 65", vec![Change::Health { before: 65, after: 70 }]),
        ("{ health = 20 }", "", vec![]),
        ("{ gold = -15 }", "gold = 4", vec![Change::Gold { before: 4, after: 0 }]),
        ("{ gold = -15 }", "gold = 0", vec![]),
        ("{ max_health = -3 }", "hp = 10", vec![Change::MaxHealth { before: 70, after: 67 }]),
        (
            "{ max_health = -3 }",
            "hp = 69",
            vec![Change::MaxHealth { before: 70, after: 67 }, Change::Health { before: 69, after: 67 }],
        ),
    ] {
        let mut trial = in_event(&giving(gains), player);
        choose(&mut trial, 0).unwrap();
        assert_eq!(results(&trial), expected, "{gains} with {player}");
    }
}

#[test]
fn one_list_holds_gains_and_losses_of_every_kind() {
    let gains = "{ health = -4 }, { gold = 9 }, { card = 'ram' }, { item = 'tonic' }, { companion = 'archer' }, \
                 'lift_curse', { pick = 'upgrade' }";
    let mut trial = in_event(&giving(gains), "deck = ['strike']\nitems = ['brand_of_the_damned']");
    choose(&mut trial, 0).unwrap();
    trial.apply(Command::Pick(0)).unwrap();
    let (content, party) = (&trial.content, party(&trial));
    let expected = [
        Change::Health { before: 70, after: 66 },
        Change::Gold { before: 50, after: 59 },
        gained(&trial, "ram"),
        Change::Gained(Good::Item(content.id("tonic"))),
        Change::Gained(Good::Companion(content.id("archer"))),
        Change::Lost(Good::Item(content.id("brand_of_the_damned"))),
        Change::Upgraded(content.card("strike+")),
    ];
    assert_eq!(results(&trial), expected);
    assert_eq!(party.cards(content).collect::<Vec<_>>(), ["strike+", "ram", "ram"].map(|card| content.card(card)));
    assert_eq!(party.items, [content.id("tonic")]);
}

#[test]
fn a_choice_opens_exactly_when_it_can_be_paid_for_and_survived() {
    let costing = |cost: &str| event(&format!("cost = {{ {cost} }}\noutcomes = [{{ text = 'Paid.' }}]"));
    let gamble = "outcomes = [{ weight = 99, text = 'Safe.' }, { text = 'Hurt.', gains = [{ health = -9 }] }]";
    for (extra, short, enough, refusal) in [
        (costing("gold = 20"), "gold = 19", "gold = 20", Refusal::Gold { needs: 20, has: 19 }),
        (costing("health = 5"), "hp = 5", "hp = 6", Refusal::CouldKill),
        (costing("max_health = 5"), "max_hp = 5", "max_hp = 6", Refusal::CouldKill),
        (event(gamble), "hp = 9", "hp = 10", Refusal::CouldKill),
        (event(&format!("cost = {{ health = 5 }}\n{gamble}")), "hp = 14", "hp = 15", Refusal::CouldKill),
    ] {
        assert_eq!(first_choice_refusal(&extra, short), refusal, "{extra}");
        assert_eq!(choose(&mut in_event(&extra, enough), 0), Ok(()), "{extra}");
    }
}

#[test]
fn a_choice_opens_exactly_when_its_need_is_met() {
    let content = bench("");
    for (written, need, player) in [
        ("{ gold = 51 }", Need::Gold(51), "gold = 51"),
        ("{ item = 'tonic' }", Need::Item(content.id("tonic")), "items = ['tonic']"),
        ("{ companion = 'archer' }", Need::Companion(content.id("archer")), "companions = ['archer']"),
        ("'any_companion'", Need::AnyCompanion, "companions = ['archer']"),
        ("'curse'", Need::Curse, "items = ['brand_of_the_damned']"),
    ] {
        let extra = event(&format!("needs = [{written}]\noutcomes = [{{ text = 'Met.' }}]"));
        assert_eq!(first_choice_refusal(&extra, ""), Refusal::Needs(need));
        let mut trial = in_event(&extra, player);
        choose(&mut trial, 0).unwrap();
        assert_eq!(results(&trial), [], "a need is not a cost");
    }
}

#[test]
fn a_choice_with_nothing_to_give_or_pick_is_refused_and_the_event_can_be_left() {
    for (gains, player, refusal) in [
        ("{ pick = 'upgrade' }", "deck = ['strike+', 'defend+']", Refusal::NoCardTo(Purpose::Upgrade)),
        ("{ pick = 'remove' }", "deck = ['strike']", Refusal::NoCardTo(Purpose::Remove)),
        ("{ random = 'keepsake' }", "items = ['warriors_crest']", Refusal::NoneLeft(Lot::Keepsake)),
        ("{ random = 'companion' }", "companions = ['archer']", Refusal::NoneLeft(Lot::Companion)),
        ("{ companion = 'archer' }", "companions = ['archer']", Refusal::AlreadyInCompany),
        ("{ random = 'draught' }", "items = ['tonic', 'tonic', 'tonic']", Refusal::SlotsFull),
        ("'lift_curse'", "", Refusal::Needs(Need::Curse)),
    ] {
        assert_eq!(first_choice_refusal(&giving(gains), player), refusal);
        let mut trial = in_event(&giving(gains), player);
        choose(&mut trial, 1).unwrap();
        leave(&mut trial);
        assert_eq!(trial.run().ending(), Some(Ending::Finished));
    }
}

#[test]
fn an_open_choice_goes_through_whatever_its_random_gains_turn_out_to_be() {
    let goods = r#"
        [[item]]
        id = "thorn_crown"
        name = "Thorn Crown"
        kind = "keepsake"
        on_pickup = [{ health = -68 }]
        [[unit]]
        id = "scout"
        name = "Scout"
        health = 9
        stats = { atk = 1, def = 1, hit = 50, eva = 0, spd = 1, move = 4, range = [1, 1] }
        companion = { card = "ram" }
    "#;
    for gains in ["{ random = 'keepsake' }, { health = -5 }", "{ random = 'companion' }, { companion = 'scout' }"] {
        let content = bench(&format!("{goods}{}", giving(gains)));
        for seed in 0..30 {
            let mut run = Run::staged(&content, &Scenario::of_event(Some(content.id("e"))), seed).unwrap();
            let command = Command::Choose(run.ticket(), 0);
            assert_eq!(run.check(&content, command), Ok(()));
            assert_eq!(run.apply(&content, command, Detail::None).map(drop), Ok(()), "{gains}, seed {seed}");
            assert!(run.party.hp > 0);
        }
    }
}

#[test]
fn outcomes_come_as_often_as_their_shown_odds() {
    let content = bench(&event("outcomes = [{ weight = 3, text = 'Often.' }, { text = 'Seldom.' }]"));
    let id = content.id("e");
    let shown: Vec<_> = Happening::odds(&content.events[id].stages[0].choices[0]).map(|o| o.to_string()).collect();
    assert_eq!(shown, ["75%", "25%"]);
    let often = (0..2000).filter(|&seed| {
        let mut run = Run::staged(&content, &Scenario::of_event(Some(id)), seed).unwrap();
        run.apply(&content, Command::Choose(run.ticket(), 0), Detail::None).unwrap();
        happening(&run).outcome(&content).unwrap().text.written == "Often."
    });
    // Four standard deviations either side of 1,500.
    let often = often.count();
    assert!((1422..=1578).contains(&often), "{often}");
}

#[test]
fn a_pick_comes_before_anything_else_and_offers_only_cards_that_fit() {
    let mut trial = in_event(&giving("{ pick = 'upgrade' }"), "deck = ['strike+', 'defend', 'strike']");
    choose(&mut trial, 0).unwrap();
    let expected = Prompt::Deck { purpose: Purpose::Upgrade, places: vec![1, 2] };
    assert_eq!(trial.run().prompt(&trial.content), Some(expected));
    let onward = Command::Leave(trial.run().ticket());
    assert_eq!(refused(&mut trial, onward), Refusal::PickFirst);
    assert_eq!(refused(&mut trial, Command::Pick(2)), Refusal::NoSuchThing);
    trial.apply(Command::Pick(0)).unwrap();
    assert_eq!(party(&trial).deck, ["strike+", "defend+", "strike"].map(|name| trial.content.card(name)));
    assert_eq!(refused(&mut trial, Command::Pick(0)), Refusal::Stale);
}

#[test]
fn a_later_pick_with_no_card_left_is_passed_over() {
    let gains = "{ pick = 'remove' }, { pick = 'remove' }, { pick = 'copy' }";
    let mut trial = in_event(&giving(gains), "deck = ['strike', 'defend']");
    choose(&mut trial, 0).unwrap();
    trial.apply(Command::Pick(0)).unwrap();
    trial.apply(Command::Pick(0)).unwrap();
    assert_eq!(results(&trial), [Change::Lost(Good::Card(trial.content.card("strike"))), gained(&trial, "defend")]);
    assert_eq!(trial.run().prompt(&trial.content), None, "the copy must not revive the second removal");
}

#[test]
fn backing_out_of_a_picker_refunds_the_whole_choice_unless_it_rolled() {
    let twice = "{ text = 'Done.', gains = [{ pick = 'upgrade' }, { pick = 'upgrade' }] }";
    let mut trial = in_event(&event(&format!("cost = {{ gold = 30 }}\noutcomes = [{twice}]")), "");
    let before = trial.run().clone();
    choose(&mut trial, 0).unwrap();
    trial.apply(Command::Pick(0)).unwrap();
    trial.history.undo(&trial.content).unwrap();
    assert_eq!(*trial.run(), before);

    let mut trial = in_event(&event(&format!("outcomes = [{twice}, {twice}]")), "");
    choose(&mut trial, 0).unwrap();
    assert_eq!(trial.history.undo(&trial.content), Err(Refusal::NothingToUndo));
}

fn two_stages() -> String {
    let stage = r#"
        [[event.stage]]
        id = "deeper"
        description = "Second."
        choice = [
          { label = "Dig", outcomes = [{ text = "Gold.", gains = [{ gold = 7 }] }] },
          { label = "Stop", outcomes = [{ text = "Out." }] },
        ]
    "#;
    event("outcomes = [{ text = 'Down.', gains = [{ gold = 1 }], next = 'deeper' }]") + stage
}

#[test]
fn commands_meant_for_one_stage_do_nothing_in_the_next() {
    let mut trial = in_event(&two_stages(), "");
    let first = trial.run().ticket();
    choose(&mut trial, 0).unwrap();
    leave(&mut trial);
    assert_eq!(happening(trial.run()).stage(&trial.content).description, "Second.");
    assert_eq!(refused(&mut trial, Command::Choose(first, 0)), Refusal::Stale);
    choose(&mut trial, 0).unwrap();
    assert_eq!(results(&trial), [Change::Gold { before: 51, after: 58 }]);
    assert_eq!(refused(&mut trial, Command::Leave(first)), Refusal::Stale);
    leave(&mut trial);
    assert_eq!((trial.run().ending(), party(&trial).gold), (Some(Ending::Finished), 58));
}

#[test]
fn an_event_starts_again_when_an_edit_takes_its_stage_or_outcome() {
    let mut deep = in_event(&two_stages(), "");
    choose(&mut deep, 0).unwrap();
    leave(&mut deep);
    let mut unlucky = in_event(&event("outcomes = [{ text = 'Heads.' }, { weight = 255, text = 'Tails.' }]"), "");
    choose(&mut unlucky, 0).unwrap();
    for (trial, gone) in [(deep, Gone::Stage), (unlucky, Gone::Choice)] {
        let edited = bench(&event(WAGES));
        let resumed = trial.history.following_edits(&trial.content, &edited).unwrap();
        assert_eq!((resumed.restarted, &resumed.history.run().party), (Some(gone), party(&trial)));
        assert_eq!(resumed.history.run().phase, Phase::Event(Happening::new(edited.id("e"))));
    }
}
