//! The panels that ask for a card, an item, a companion or a way to be picked.

use crate::content::card::Card;
use crate::content::effect::Way;
use crate::content::event::Purpose;
use crate::content::prose::Tone;
use crate::content::text::message::say;
use crate::rules::combat::{Ask, Cast, Combat};
use crate::rules::damage::Origin;
use crate::rules::encounter::{Good, Purchase, Rest};
use crate::rules::party::Companion;
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Prompt, Run};
use crate::scenes::action::{Action, Errand};
use crate::scenes::parts::card_grid::{CardGrid, LiveFaces, Shown};
use crate::scenes::parts::{counts, entries};
use crate::scenes::{Painter, View};
use crate::ui::frame::Role;
use crate::ui::space::Space;
use crate::ui::widgets::{Button, Entry, Sheet};

pub fn errand(p: &mut Painter, view: View, run: &Run, errand: Errand) {
    let purpose = if errand == Errand::Upgrade { Purpose::Upgrade } else { Purpose::Remove };
    let options = run.party.pickable(view.content, purpose).into_iter().map(|place| {
        let command = match errand {
            Errand::Upgrade => Command::Rest(run.ticket(), Rest::Upgrade(place)),
            Errand::Removal { offer } => Command::Buy(run.ticket(), Purchase { offer, card: Some(place) }),
        };
        (run.party.deck[place], view.role(command))
    });
    deck_picker(p, purpose, options.collect(), Role::Act(Action::Close));
}

pub fn prompt(p: &mut Painter, view: View, run: &Run, prompt: Prompt, live: &mut LiveFaces) {
    let cancel = match view.undo {
        Ok(()) => Role::Act(Action::Undo),
        Err(Refusal::Reloaded) => Role::Refuse(p.words("pickers-pick-began").into()),
        Err(_) => Role::Refuse(p.words("pickers-after-draw").into()),
    };
    let role = |index| view.role(Command::Pick(index));
    match (prompt, run.combat()) {
        (Prompt::Deck { purpose, places }, _) => {
            let options = places.into_iter().enumerate().map(|(index, place)| (run.party.deck[place], role(index)));
            deck_picker(p, purpose, options.collect(), cancel);
        }
        (Prompt::Fight { ask, left, cards, may_stop }, Some(combat)) => {
            let shown = |(index, copy)| {
                let shown = Shown::in_fight(copy, role(index));
                Shown { under_pointer: if ask == Ask::Upgrade { shown.card.upgrade() } else { shown.card }, ..shown }
            };
            let left = if may_stop {
                say!(p, "pickers-up-more-pick", left = left)
            } else {
                say!(p, "pickers-more-pick", left = left)
            };
            let (title, note) = (ask.title(view.content), asker(view, combat) + &left);
            let options = combat.pickable(view.content).into_iter().enumerate().map(shown).collect();
            let mut grid = CardGrid { prefix: "pick", cards: options, fight: Some((combat, live)) };
            let mut sheet = grid.sheet(&title, &note);
            if may_stop {
                sheet = sheet.button(Button::primary("pick.done", p.words("word-done")), role(cards.len()));
            }
            picker(p, sheet, cancel, |p, flow| grid.describe(p, flow));
        }
        (Prompt::Ways(_), Some(combat)) => {
            let Some((cast, _)) = combat.asker(view.content) else { return };
            let entry = |way: &Way| {
                entries::plain(
                    view.content,
                    &way.name,
                    "ways",
                    counts::waiting_text(view.content, combat, cast, &way.effects),
                )
            };
            let (ways, note) = (combat.ways(view.content).iter().map(entry).collect(), cast.source.name(view.content));
            plaques(p, view, (&Ask::Choose.title(view.content), &note), ways, cancel);
        }
        (Prompt::Fight { .. } | Prompt::Ways(_), None) => {}
        (Prompt::Item(items), _) => {
            let goods = items.into_iter().map(|item| entries::of_good(view.content, Good::Item(item))).collect();
            plaques(p, view, (p.words("pickers-give-up"), p.words("pickers-price-choice")), goods, cancel);
        }
        (Prompt::Dismiss(units), _) => {
            let entry = |(index, &friend): (usize, &Companion)| {
                let mut entry = entries::of_companion(view.content, friend);
                let standing = match (index + 1 == units.len(), friend.wounded) {
                    (true, _) => p.words("pickers-just-joined").to_owned(),
                    (_, true) => say!(p, "pickers-rank-wounded", rank = friend.rank),
                    (_, false) => say!(p, "entry-rank", rank = friend.rank),
                };
                entry.description.gap("\n").mark(&standing, Tone::Keyword);
                entry
            };
            let friends = run.party.companions.iter().enumerate().map(entry).collect();
            plaques(
                p,
                view,
                (p.words("pickers-who-leaves-company"), p.words("pickers-room-three-companions")),
                friends,
                cancel,
            );
        }
    }
}

/// Names what is asking, unless that is the card that the player has just played.
fn asker(view: View, combat: &Combat) -> String {
    let is_played = |cast: &Cast| matches!(cast.source, Origin::Card(_)) && !combat.is_closing();
    let cast = combat.asker(view.content).map(|(cast, _)| cast).filter(|cast| !is_played(cast));
    cast.map(|cast| format!("{} · ", cast.source.name(view.content))).unwrap_or_default()
}

fn plaques(p: &mut Painter, view: View, (title, note): (&str, &str), options: Vec<Entry>, cancel: Role<Action>) {
    const PLAQUE: (f32, f32) = (250.0, 130.0);
    let width = options.len().clamp(2, 4) as f32 * (PLAQUE.0 + 2.0 * p.theme.gap.0) + 3.0 * p.theme.padding.0;
    let options: Vec<_> =
        options.into_iter().enumerate().map(|(index, entry)| (entry, view.role(Command::Pick(index)))).collect();
    picker(p, Sheet::new(title, width).note(note), cancel, |p, flow| p.plaques(flow, "pick", &options, PLAQUE));
}

fn deck_picker(p: &mut Painter, purpose: Purpose, options: Vec<(Card, Role<Action>)>, cancel: Role<Action>) {
    let (content, upgrading) = (p.content, say!(p, "how-to-upgrade", device = p.attention.device.word()));
    let (title, note) = match purpose {
        Purpose::Upgrade => (content.words("pickers-upgrade-card"), upgrading.as_str()),
        Purpose::Remove => (content.words("pickers-remove-card"), content.words("pickers-leaves-deck")),
        Purpose::Copy => (content.words("pickers-copy-card"), content.words("pickers-second-joins-deck")),
        Purpose::Transform => (content.words("pickers-transform-card"), content.words("pickers-becomes-another")),
    };
    let shown = |(card, role): (Card, _)| Shown {
        under_pointer: if purpose == Purpose::Upgrade { card.upgrade() } else { card },
        ..Shown::plain(card, role)
    };
    let mut grid = CardGrid { prefix: "pick", cards: options.into_iter().map(shown).collect(), fight: None };
    picker(p, grid.sheet(title, note), cancel, |p, flow| grid.describe(p, flow));
}

fn picker(p: &mut Painter, sheet: Sheet<Action>, cancel: Role<Action>, body: impl FnMut(&mut Painter, &mut Space)) {
    p.sheet(sheet.button(Button::secondary("pick.cancel", p.words("word-cancel")).goes_back(), cancel), body);
    p.suggest("pick.0");
}
