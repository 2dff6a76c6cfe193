//! Under any input, the party and the stock change only by what receipts and results list, and once.

use std::collections::BTreeMap;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::{Game, click, modded, open};
use crate::content::card::Card;
use crate::content::id::ItemId;
use crate::rules::encounter::{Change, Good};
use crate::rules::party::{Companion, Party};
use crate::rules::run::{Phase, Run};
use crate::rules::testing::count;
use crate::scenes::parts::entries;
use crate::ui::geometry::point;
use crate::ui::input::{Input, Key};

const PLAYERS: [&str; 4] = [
    "gold = 300",
    "hp = 1\ngold = 0\ndeck = ['strike']",
    "hp = 40\ngold = 90\nitems = ['brand_of_the_damned', 'dew_flask', 'dew_flask', 'lamp_oil']",
    "gold = 300\ncompanions = ['poacher', 'bellringer', 'herbalist']",
];

/// The results of the encounter so far: the choice's, or one for each receipt.
fn results(run: &Run) -> Vec<&[Change]> {
    match &run.phase {
        Phase::Event(happening) => happening.resolution.iter().map(|resolution| &resolution.changes[..]).collect(),
        Phase::Shop(shop) => shop.receipts.iter().map(|receipt| &receipt.changes[..]).collect(),
        _ => Vec::new(),
    }
}

fn remove<T: PartialEq>(list: &mut Vec<T>, one: T) {
    list.remove(list.iter().position(|held| *held == one).expect("only what is held can be lost"));
}

/// Does to a party what a change says, without the ledger.
fn replay(party: &mut Party, change: Change) {
    let set = |field: &mut i32, before, after| assert_eq!(std::mem::replace(field, after), before);
    match change {
        Change::Health { before, after } => set(&mut party.hp, before, after),
        Change::MaxHealth { before, after } => set(&mut party.max_hp, before, after),
        Change::Gold { before, after } => set(&mut party.gold, before, after),
        Change::Flame { before, after } => set(&mut party.flame, before, after),
        Change::Gained(Good::Card(card)) => party.deck.push(card),
        Change::Gained(Good::Item(item)) => party.items.push(item),
        Change::Gained(Good::Companion(unit)) => party.companions.push(Companion::new(unit)),
        Change::Lost(Good::Card(card)) => remove(&mut party.deck, card),
        Change::Lost(Good::Item(item)) => remove(&mut party.items, item),
        Change::Lost(Good::Companion(unit)) => remove(&mut party.companions, Companion::new(unit)),
        Change::Upgraded(card) => {
            remove(&mut party.deck, Card::plain(card.id));
            party.deck.push(card);
        }
        Change::Marked(mark) => party.marks.push(mark),
        Change::Wounded(_) | Change::Tended(_) | Change::Promoted { .. } => {
            panic!("{change:?} outside a fight or camp")
        }
    }
}

/// A change names a card and not which copy, so order is left out.
fn tally(mut party: Party) -> Party {
    party.deck.sort_unstable();
    party.items.sort_unstable();
    party.removals = 0;
    party
}

/// Follows one encounter, and counts the kinds of thing that happened in it.
struct Audit<'a> {
    /// The run as the shop or the event's present stage opened.
    opening: Run,
    /// Draughts thrown away since then, which is the one change that has a question instead of a receipt.
    poured: Vec<ItemId>,
    met: &'a mut BTreeMap<&'static str, u32>,
}

impl Audit<'_> {
    fn note(&mut self, what: &'static str, happened: bool) {
        *self.met.entry(what).or_default() += u32::from(happened);
    }

    fn send(&mut self, game: &mut Game, input: Input) {
        let Some(before) = game.run().filter(|run| run.ending().is_none()).cloned() else { return };
        let asked = game.frame().find("confirm").is_some_and(|question| question.text.starts_with("Throw it away?"));
        game.input(input);
        let Some(run) = game.run().filter(|run| run.ending().is_none()) else { return };
        if matches!(run.phase, Phase::Event(_)) && run.ticket() != before.ticket() {
            assert_eq!(run.party, before.party, "going on to a stage changed the party");
            self.opening = run.clone();
            self.poured.clear();
            self.note("next stage", true);
        }
        if asked && run.party.items.len() + 1 == before.party.items.len() {
            let mut gone = before.party.items.clone();
            run.party.items.iter().for_each(|&kept| remove(&mut gone, kept));
            self.poured.extend(gone);
            self.note("throwing away", true);
        }
        self.check(game, run);
        let (now, then) = (results(run), results(&before));
        let picking = |run: &Run| run.prompt(game.content()).is_some();
        if now.len() < then.len() && picking(&before) {
            self.note("backing out", true);
        } else if matches!(run.phase, Phase::Shop(_)) || run.ticket() == before.ticket() {
            // A price is picked before there is any result.
            let settled = then.len().saturating_sub(picking(&before).into());
            assert!(now.starts_with(&then[..settled]), "a finished result was rewritten");
        }
        if now != then && now.len() >= then.len() && !picking(run) {
            let changes = now.last().unwrap();
            assert_eq!(game.frame().find("results").is_some(), !changes.is_empty(), "{changes:?}");
            self.note(if matches!(run.phase, Phase::Shop(_)) { "purchase" } else { "choice" }, true);
            self.note("pick", picking(&before));
            self.note("dismissal", changes.iter().any(|change| matches!(change, Change::Lost(Good::Companion(_)))));
        }
    }

    fn check(&self, game: &Game, run: &Run) {
        // What a keepsake gives by itself is told in a notice, and a fight keeps its own accounts.
        if run.combat().is_some() || run.party.items.iter().any(|&item| !game.content().items[item].journey.is_empty())
        {
            return;
        }
        let (mut expected, mut found) = (self.opening.party.clone(), run.party.clone());
        results(run).concat().into_iter().for_each(|change| replay(&mut expected, change));
        found.items.extend(&self.poured);
        assert_eq!(tally(found), tally(expected));
        if let (Phase::Shop(shop), Phase::Shop(opening)) = (&run.phase, &self.opening.phase) {
            let mut offers = opening.offers.clone();
            shop.receipts.iter().for_each(|receipt| offers[receipt.offer].stock -= 1);
            assert_eq!(shop.offers, offers);
        }
        if let Some(panel) = game.frame().find("results") {
            let latest = results(run).pop().expect("the panel has a result behind it");
            let rows: Vec<_> = latest.iter().map(|&change| entries::of_change(game.content(), change).text()).collect();
            assert_eq!(panel.text, format!("Results\n{}", rows.join("\n")));
        }
    }
}

/// One thing that a restless player does.
fn fidget(game: &mut Game, audit: &mut Audit, dice: &mut Pcg32) {
    let mut roll = |sides: usize| dice.next_u32() as usize % sides;
    let frame = game.frame();
    // The ways out are left to stray clicks and keys, so that a visit lasts.
    let lingers = |id: &str| !id.starts_with("bar.") && !matches!(id, "shop.leave" | "pause.menu" | "pause.abandon");
    let targets: Vec<_> = frame.widgets.iter().filter(|w| w.takes_clicks() && !w.covered && lingers(&w.id)).collect();
    let at = match roll(8) {
        0 => point(roll(1280) as f32, roll(800) as f32),
        _ => targets[roll(targets.len())].rect.centre(),
    };
    let keys = ["enter", "space", "escape", "tab", "left", "right", "up", "down", "1", "2", "3", "4", "z", "e", "d"];
    match roll(10) {
        0..3 => click(at).into_iter().for_each(|input| audit.send(game, input)),
        3..6 => {
            let listed = |game: &Game| game.run().map_or(0, |run| results(run).concat().len());
            let before = listed(game);
            click(at).into_iter().for_each(|input| audit.send(game, input));
            let (once, acted) = (game.run().cloned(), listed(game) > before);
            game.advance(roll(20) as f32 / 100.0);
            click(at).into_iter().for_each(|input| audit.send(game, input));
            assert!(!acted || game.run() == once.as_ref(), "a double click at {at:?} acted twice");
            audit.note("double click", acted);
        }
        6..9 => audit.send(game, Input::Key(Key::named(keys[roll(keys.len())]).unwrap())),
        _ => audit.send(game, [Input::RightClick, Input::Wheel(-1.0), Input::Down, Input::Up, Input::Lost][roll(5)]),
    }
    game.advance([0.0, 0.1, 0.5][roll(3)]);
}

#[test]
fn under_any_input_the_party_and_stock_change_only_by_what_is_listed_and_once() {
    let (mut content, mut met) = (modded(), BTreeMap::new());
    let events: Vec<String> = content.events.iter().map(|(id, _)| content.name(id).to_owned()).collect();
    for seed in 0..count(90, 4000) {
        let turn = seed as usize / 3;
        let scene = match seed % 3 {
            0 => "scene = 'shop'".to_owned(),
            1 => "scene = 'event'\nevent = 'workshop'".to_owned(),
            _ => format!("scene = 'event'\nevent = '{}'", events[turn / PLAYERS.len() % events.len()]),
        };
        let mut game = open(content, &format!("{scene}\n[player]\n{}", PLAYERS[turn % PLAYERS.len()]), seed);
        let mut audit = Audit { opening: game.run().unwrap().clone(), poured: Vec::new(), met: &mut met };
        let mut dice = Pcg32::seed_from_u64(seed);
        for _ in 0..60 {
            if game.run().is_some_and(|run| run.ending().is_none()) {
                fidget(&mut game, &mut audit, &mut dice);
            }
        }
        content = game.content;
    }
    assert!(met.len() == 8 && met.values().all(|&times| times >= 3), "{met:?}");
}
