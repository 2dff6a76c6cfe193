//! Tests of events, shops and the ledger, and the helpers that they share.

mod events;
mod rollback;
mod shipped;
mod shop;

use super::{Change, Good, Purchase, Shop};
use crate::rules::party::Party;
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Phase};
use crate::rules::testing::Trial;

/// An event `e` whose first choice has the given fields, and whose second walks away.
fn event(first_choice: &str) -> String {
    format!(
        r#"
        [[event]]
        id = "e"
        title = "E"
        description = "First."
        [[event.choice]]
        label = "Try"
        {first_choice}
        [[event.choice]]
        label = "Leave"
        outcomes = [{{ text = "Gone." }}]
        "#
    )
}

fn giving(gains: &str) -> String {
    event(&format!("outcomes = [{{ text = 'Done.', gains = [{gains}] }}]"))
}

fn in_event(extra: &str, player: &str) -> Trial {
    Trial::new(extra, &format!("scene = 'event'\nevent = 'e'\n[player]\n{player}"))
}

fn choose(trial: &mut Trial, choice: usize) -> Result<(), Refusal> {
    trial.apply(Command::Choose(trial.run().ticket(), choice)).map(drop)
}

fn leave(trial: &mut Trial) {
    trial.apply(Command::Leave(trial.run().ticket())).unwrap();
}

fn party(trial: &Trial) -> &Party {
    &trial.run().party
}

fn shop(trial: &Trial) -> &Shop {
    let Phase::Shop(shop) = &trial.run().phase else { panic!("no shop is open") };
    shop
}

fn purchase(offer: usize) -> Purchase {
    Purchase { offer, card: None }
}

fn gained(trial: &Trial, card: &str) -> Change {
    Change::Gained(Good::Card(trial.content.card(card)))
}

/// Sends a command that has to be refused and to leave the whole run, streams included, as it was.
#[track_caller]
fn refused(trial: &mut Trial, command: Command) -> Refusal {
    let before = trial.run().clone();
    let refusal = trial.apply(command).expect_err("the command went through");
    assert_eq!(*trial.run(), before);
    refusal
}
