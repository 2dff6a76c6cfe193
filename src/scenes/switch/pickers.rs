//! The panels that ask for a card or a companion to be picked.

use crate::content::card::Card;
use crate::content::event::Purpose;
use crate::content::prose::Tone;
use crate::rules::combat::Ask;
use crate::rules::encounter::{Purchase, Rest};
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Prompt, Run};
use crate::scenes::action::{Action, Errand};
use crate::scenes::parts::card_grid::{CardGrid, LiveNumbers, Shown};
use crate::scenes::parts::entries;
use crate::scenes::{Painter, View};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::stage::STAGE;
use crate::ui::widgets::{Button, Scroll};

pub fn errand(p: &mut Painter, scroll: &mut Scroll, view: View, run: &Run, errand: Errand) {
    let purpose = if errand == Errand::Upgrade { Purpose::Upgrade } else { Purpose::Remove };
    let options = run.party.pickable(view.content, purpose).into_iter().map(|place| {
        let command = match errand {
            Errand::Upgrade => Command::Rest(run.ticket(), Rest::Upgrade(place)),
            Errand::Removal { offer } => Command::Buy(run.ticket(), Purchase { offer, card: Some(place) }),
        };
        (run.party.deck[place], view.role(command))
    });
    deck_picker(p, scroll, purpose, options.collect(), Role::Act(Action::Close));
}

pub fn prompt(p: &mut Painter, scroll: &mut Scroll, view: View, run: &Run, prompt: Prompt, live: &LiveNumbers) {
    let cancel = match view.undo {
        Ok(()) => Role::Act(Action::Undo),
        Err(Refusal::Reloaded) => {
            Role::Refuse("This pick began before the run was loaded, so it has to be made.".into())
        }
        Err(_) => Role::Refuse("After a draw or a roll, the pick has to be made.".into()),
    };
    let options = |cards: Vec<Card>| (0..).zip(cards).map(|(index, card)| (card, view.role(Command::Pick(index))));
    match prompt {
        Prompt::Deck { purpose, cards } => deck_picker(p, scroll, purpose, options(cards).collect(), cancel),
        Prompt::Fight { ask, left, cards } => {
            let title = match ask {
                Ask::Discard => "Discard a card",
                Ask::Exhaust => "Exhaust a card",
                Ask::Recall => "Take back a card",
            };
            let cards = options(cards).map(|(card, role)| Shown { card, under_pointer: card, role }).collect();
            let note = &format!("{left} more to pick");
            picker(p, scroll, CardGrid { title, note, prefix: "pick", cards, live }, cancel);
        }
        Prompt::Dismiss(units) => {
            p.cover(0.7);
            let area = Rect::around(STAGE.centre(), 1100.0, 560.0);
            p.titled_panel(area, "Who leaves the company?");
            p.text("There is room for three companions.", area.at(0.5, 0.0) + point(0.0, 88.0), p.body().centred());
            let places = Rect::around(area.centre() + point(0.0, 14.0), 250.0, 360.0).row(units.len(), 16.0);
            for ((index, &friend), place) in run.party.companions.iter().enumerate().zip(places) {
                let mut entry = entries::of_companion(view.content, friend);
                let standing = match (index + 1 == units.len(), friend.wounded) {
                    (true, _) => "Just joined".to_owned(),
                    (_, wounded) => format!("Rank {}{}", friend.rank, if wounded { ", wounded" } else { "" }),
                };
                entry.description.gap("\n").mark(&standing, Tone::Keyword);
                p.plaque(&format!("pick.{index}"), &entry, place, view.role(Command::Pick(index)));
            }
            cancel_button(p, Rect::around(area.at(0.5, 1.0) - point(0.0, 44.0), 200.0, 48.0), cancel);
        }
    }
}

fn deck_picker(
    p: &mut Painter,
    scroll: &mut Scroll,
    purpose: Purpose,
    options: Vec<(Card, Role<Action>)>,
    cancel: Role<Action>,
) {
    let (title, note) = match purpose {
        Purpose::Upgrade => ("Upgrade a card", "Point at a card to see what it becomes"),
        Purpose::Remove => ("Remove a card", "It leaves your deck for the rest of the run"),
        Purpose::Copy => ("Copy a card", "A second one joins your deck"),
    };
    let shown = |(card, role): (Card, _)| Shown {
        card,
        under_pointer: if purpose == Purpose::Upgrade { card.upgrade() } else { card },
        role,
    };
    picker(
        p,
        scroll,
        CardGrid {
            title,
            note,
            prefix: "pick",
            cards: options.into_iter().map(shown).collect(),
            live: &LiveNumbers::new(),
        },
        cancel,
    );
}

fn picker(p: &mut Painter, scroll: &mut Scroll, grid: CardGrid, cancel: Role<Action>) {
    let footer = grid.describe(p, scroll);
    cancel_button(p, footer, cancel);
}

fn cancel_button(p: &mut Painter, area: Rect, cancel: Role<Action>) {
    p.suggest("pick.0");
    p.button(Button::secondary("pick.cancel", "Cancel"), area, cancel);
}
