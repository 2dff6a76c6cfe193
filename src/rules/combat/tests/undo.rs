//! What can be taken back, and what is final.

use super::*;
use crate::rules::combat::{Play, Tool};
use crate::rules::history::History;
use crate::rules::refusal::Refusal;
use crate::rules::run::Command;

fn undo(trial: &mut Trial) -> Result<(), Refusal> {
    trial.history.undo(&trial.content)
}

#[test]
fn moves_that_revealed_nothing_are_undone_one_by_one_to_the_start_of_the_turn() {
    let mut trial =
        fight("", "hp = 50, items = ['tonic'], hand = ['strike', 'flurry']", &["id = 'rat', hp = 1", DUMMY]);
    let drink = Play::on(Tool::Draught(trial.content.id("tonic")), HERO);
    let mut earlier = Vec::new();
    // With one enemy left, a random target is no roll.
    for play in [trial.aim("strike", FIRST), drink, trial.aim("flurry", SECOND)] {
        earlier.push(trial.run().clone());
        trial.apply(Command::Play(play)).unwrap();
    }
    while let Some(before) = earlier.pop() {
        undo(&mut trial).unwrap();
        assert_eq!(*trial.run(), before);
    }
    assert_eq!(undo(&mut trial), Err(Refusal::NothingToUndo));
}

#[test]
fn a_draw_a_roll_a_new_turn_the_end_of_the_fight_and_a_reload_are_final() {
    let extra = card("peek", "self", "{ do = 'draw', amount = 1 }");
    let steps: [fn(&mut Trial); 5] = [
        |trial| drop(trial.cast("peek", HERO)),
        |trial| drop(trial.cast("flurry", FIRST)),
        |trial| drop(trial.end_turn()),
        |trial| drop(trial.cast("sweep", FIRST)),
        |trial| {
            trial.history = History::resume(trial.history.snapshot(&trial.content), &trial.content).unwrap().history
        },
    ];
    for (step, reason) in steps.into_iter().zip([Refusal::NothingToUndo; 4].into_iter().chain([Refusal::Reloaded])) {
        let mut trial = fight(&extra, "hand = ['defend', 'peek', 'flurry', 'sweep']", &["id = 'rat', hp = 6"; 2]);
        trial.cast("defend", HERO);
        assert_eq!(trial.history.check_undo(), Ok(()));
        step(&mut trial);
        assert_eq!(undo(&mut trial), Err(reason));
    }
}

#[test]
fn undo_goes_back_as_far_as_the_last_draw_and_survives_a_refusal() {
    let mut trial =
        fight(&card("peek", "self", "{ do = 'draw', amount = 1 }"), "hand = ['peek', 'defend', 'thorn']", &[DUMMY]);
    trial.cast("peek", HERO);
    let drawn = trial.run().clone();
    trial.cast("defend", HERO);
    trial.play("thorn", HERO).unwrap_err();
    assert_eq!((undo(&mut trial), undo(&mut trial)), (Ok(()), Err(Refusal::NothingToUndo)));
    assert_eq!(*trial.run(), drawn);
}

#[test]
fn a_card_and_its_picks_are_one_move() {
    let shed = card("shed", "self", "{ do = 'discard', amount = 2 }");
    let mut trial = fight(&shed, "hand = ['shed', 'strike', 'strike', 'defend']", &[DUMMY]);
    let before = trial.run().clone();
    for picks in 0..=2 {
        trial.cast("shed", HERO);
        (0..picks).for_each(|_| drop(trial.apply(Command::Pick(0)).unwrap()));
        undo(&mut trial).unwrap();
        assert_eq!(*trial.run(), before);
    }
}

#[test]
fn undoing_and_looking_change_no_roll() {
    let scene = || fight("", "hand = ['defend', 'flurry']", &[DUMMY; 3]);
    let (mut plain, mut fussy) = (scene(), scene());
    fussy.cast("defend", HERO);
    fussy.combat().outlook(&fussy.content, fussy.aim("flurry", FIRST));
    undo(&mut fussy).unwrap();
    assert_eq!(plain.cast("flurry", FIRST), fussy.cast("flurry", FIRST));
    assert_eq!(plain.end_turn(), fussy.end_turn());
}
