//! The panels that ask for a card, an item, a companion or a way to be picked.

use crate::content::card::Card;
use crate::content::effect::Way;
use crate::content::event::Purpose;
use crate::content::prose::Tone;
use crate::rules::combat::{Ask, Cast, Combat};
use crate::rules::damage::Origin;
use crate::rules::encounter::{Good, Purchase, Rest};
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Prompt, Run};
use crate::scenes::action::{Action, Errand};
use crate::scenes::parts::card_grid::{CardGrid, LiveFaces, Shown};
use crate::scenes::parts::{counts, entries};
use crate::scenes::{Painter, View};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::stage::STAGE;
use crate::ui::widgets::{Button, Entry, Scroll};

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

pub fn prompt(p: &mut Painter, scroll: &mut Scroll, view: View, run: &Run, prompt: Prompt, live: &mut LiveFaces) {
    let cancel = match view.undo {
        Ok(()) => Role::Act(Action::Undo),
        Err(Refusal::Reloaded) => {
            Role::Refuse("This pick began before the run was loaded, so it has to be made.".into())
        }
        Err(_) => Role::Refuse("After a draw or a roll, the pick has to be made.".into()),
    };
    let role = |index| view.role(Command::Pick(index));
    match (prompt, run.combat()) {
        (Prompt::Deck { purpose, places }, _) => {
            let options = places.into_iter().enumerate().map(|(index, place)| (run.party.deck[place], role(index)));
            deck_picker(p, scroll, purpose, options.collect(), cancel);
        }
        (Prompt::Fight { ask, left, cards, may_stop }, Some(combat)) => {
            let shown = |(index, copy)| {
                let shown = Shown::in_fight(copy, role(index));
                Shown { under_pointer: if ask == Ask::Upgrade { shown.card.upgrade() } else { shown.card }, ..shown }
            };
            let note = &format!("{}{}{left} more to pick", asker(view, combat), if may_stop { "Up to " } else { "" });
            let options = combat.pickable(view.content).into_iter().enumerate().map(shown).collect();
            let grid = CardGrid {
                title: &ask.title(view.content),
                note,
                prefix: "pick",
                cards: options,
                fight: Some((combat, live)),
            };
            let mut footer = grid.describe(p, scroll);
            if may_stop {
                p.button(Button::primary("pick.done", "Done"), footer.moved(point(-110.0, 0.0)), role(cards.len()));
                footer.x += 110.0;
            }
            cancel_button(p, footer, cancel);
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
            plaques(p, scroll, view, (&Ask::Choose.title(view.content), &note), ways, cancel);
        }
        (Prompt::Fight { .. } | Prompt::Ways(_), None) => {}
        (Prompt::Item(items), _) => {
            let goods = items.into_iter().map(|item| entries::of_good(view.content, Good::Item(item))).collect();
            plaques(p, scroll, view, ("Give up one", "It is the price of your choice"), goods, cancel);
        }
        (Prompt::Dismiss(units), _) => {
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

/// Names what is asking, unless that is the card that the player has just played.
fn asker(view: View, combat: &Combat) -> String {
    let is_played = |cast: &Cast| matches!(cast.source, Origin::Card(_)) && !combat.is_closing();
    let cast = combat.asker(view.content).map(|(cast, _)| cast).filter(|cast| !is_played(cast));
    cast.map(|cast| format!("{} · ", cast.source.name(view.content))).unwrap_or_default()
}

fn plaques(
    p: &mut Painter,
    scroll: &mut Scroll,
    view: View,
    (title, note): (&str, &str),
    options: Vec<Entry>,
    cancel: Role<Action>,
) {
    const COLUMNS: usize = 4;
    const PITCH: (f32, f32) = (266.0, 276.0);
    p.cover(0.7);
    let height = options.len().div_ceil(COLUMNS) as f32 * PITCH.1;
    let area = Rect::around(
        STAGE.centre(),
        options.len().clamp(2, COLUMNS) as f32 * PITCH.0 + 60.0,
        height.min(560.0) + 186.0,
    );
    p.titled_panel(area, title);
    let under_title = area.at(0.5, 0.0) + point(0.0, 86.0);
    p.text(note, under_title, p.body().centred().coloured(p.theme.grey));
    p.label("panel", Rect::around(under_title, area.w - 60.0, 24.0), format!("{title}\n{note}"));
    scroll.show(p, rect(area.x + 12.0, area.y + 106.0, area.w - 24.0, area.h - 186.0), height, |p, whole| {
        for (row, entries) in options.chunks(COLUMNS).enumerate() {
            let centre = whole.at(0.5, 0.0) + point(0.0, (row as f32 + 0.5) * PITCH.1);
            let places = Rect::around(centre, PITCH.0 - 16.0, PITCH.1 - 16.0).row(entries.len(), 16.0);
            for ((index, entry), place) in (row * COLUMNS..).zip(entries).zip(places) {
                p.plaque(&format!("pick.{index}"), entry, place, view.role(Command::Pick(index)));
            }
        }
    });
    cancel_button(p, Rect::around(area.at(0.5, 1.0) - point(0.0, 42.0), 200.0, 48.0), cancel);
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
        Purpose::Transform => ("Transform a card", "It becomes another card, at random"),
    };
    let shown = |(card, role): (Card, _)| Shown {
        under_pointer: if purpose == Purpose::Upgrade { card.upgrade() } else { card },
        ..Shown::plain(card, role)
    };
    let grid = CardGrid { title, note, prefix: "pick", cards: options.into_iter().map(shown).collect(), fight: None };
    let footer = grid.describe(p, scroll);
    cancel_button(p, footer, cancel);
}

fn cancel_button(p: &mut Painter, area: Rect, cancel: Role<Action>) {
    p.suggest("pick.0");
    p.button(Button::secondary("pick.cancel", "Cancel"), area, cancel);
}
