//! One floor of a record: the run as it stood on the map, the commands that followed, and what came of them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::feats::Feats;
use super::pick::{Pick, Thing, on_offer};
use super::{fingerprint, fold_in};
use crate::content::id::Kind;
use crate::content::{Rulebook, from_json};
use crate::rules::combat::{Body, Side};
use crate::rules::journal::{Detail, Event, Fate};
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Phase, Run, State};

/// A floor as the annals tell it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub act: u8,
    pub floor: u8,
    /// None if the run ended on the map.
    pub node: Option<NodeKind>,
    pub event: Option<String>,
    pub board: Option<String>,
    /// The line-up, in a card battle.
    pub enemies: Vec<String>,
    pub turns: u16,
    /// As the floor is left, before a new act restores anything.
    pub hp: i32,
    pub max_hp: i32,
    pub flame: i32,
    pub picks: Vec<Pick>,
}

/// All that is worked out from a leg's commands as they are given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub stop: Stop,
    pub(super) feats: Feats,
    /// The keys, in the lore, of what was met unchosen: cards made, items found, creatures summoned and statuses.
    pub(super) met: Vec<String>,
    /// Of what the player saw after each command. What goes into it may never change, or no old record would match.
    digest: u32,
}

impl Course {
    pub(super) fn note(&mut self, content: &Rulebook, states: [&State; 2], command: Command, events: &[Event]) {
        let ([before, after], stop) = (states, &mut self.stop);
        self.feats.note(content, states, command, events);
        for key in met(content, states, events) {
            self.met.extend((!self.met.contains(&key)).then_some(key));
        }
        self.digest = digest(content, after, self.digest);
        stop.picks.extend(Pick::of(content, before, command));
        let after = if after.act == before.act { after } else { before };
        if stop.node.is_some() && after.act_number() != usize::from(stop.act) {
            return;
        }
        (stop.act, stop.floor) = (after.act_number() as u8, after.floor());
        (stop.hp, stop.max_hp, stop.flame) = (after.party.hp, after.party.max_hp, after.party.flame);
        if before.phase != Phase::Map || matches!(command, Command::Travel(_)) {
            stop.node = after.node();
        }
        match &after.phase {
            Phase::Event(happening) => stop.event = Some(content.name(happening.event).into()),
            Phase::Skirmish(skirmish) => stop.board = Some(content.name(skirmish.board()).into()),
            Phase::Battle(battle) if stop.enemies.is_empty() => {
                let first = battle.combat.fighters().iter().filter(|it| it.side == Side::Enemy && !it.summoned);
                stop.enemies = first.map(|fighter| id_of(content, fighter.body).to_owned()).collect();
            }
            _ => {}
        }
        stop.turns = after.combat().map_or(stop.turns, |combat| combat.turn());
    }
}

/// A card's upgrades count as the card.
pub(super) fn lore_key(kind: Kind, id: &str) -> String {
    format!("{}.{}", kind.word(), id.split('+').next().unwrap_or(id))
}

fn met(content: &Rulebook, [before, after]: [&State; 2], events: &[Event]) -> Vec<String> {
    let found = after.party.items.iter().filter(|item| !before.party.items.contains(item));
    let mut met: Vec<String> = found.map(|&item| lore_key(Kind::Item, content.name(item))).collect();
    for event in events {
        if let Event::Card { card, fate: Fate::Created | Fate::Transformed } = event {
            met.push(lore_key(Kind::Card, content.name(card.id)));
        }
    }
    for fighter in after.combat().into_iter().flat_map(|combat| combat.fighters()) {
        let kind = if let Body::Unit(_) = fighter.body { Kind::Unit } else { Kind::Enemy };
        met.extend(fighter.summoned.then(|| lore_key(kind, id_of(content, fighter.body))));
        met.extend(fighter.statuses.iter().map(|status| lore_key(Kind::Status, content.name(status.id))));
    }
    met
}

fn id_of(content: &Rulebook, body: Body) -> &str {
    match body {
        Body::Unit(unit) => content.name(unit),
        Body::Enemy(enemy) => content.name(enemy),
    }
}

fn digest(content: &Rulebook, state: &State, earlier: u32) -> u32 {
    let (party, mut hash) = (&state.party, fingerprint(&earlier.to_le_bytes()));
    let mut add = |name: &str, numbers: &[i32]| {
        let named = fold_in(hash, name.as_bytes());
        hash = numbers.iter().fold(named, |hash, number| fold_in(hash, &number.to_le_bytes()));
    };
    add("", &[party.hp, party.max_hp, party.gold, party.flame, state.ending().map_or(-1, |ending| ending as i32)]);
    party.items.iter().for_each(|&item| add(content.name(item), &[]));
    for card in state.combat().map_or(party.deck.clone(), |it| it.piles().hand.iter().map(|it| it.card).collect()) {
        add(content.name(card.id), &[card.level.into()]);
    }
    for thing in on_offer(content, state) {
        if let Thing::Card(id) | Thing::Item(id) | Thing::Unit(id) = thing {
            add(&id, &[]);
        }
    }
    if let Some(combat) = state.combat() {
        add("", &[combat.energy(), combat.turn().into()]);
        for it in combat.fighters() {
            add(id_of(content, it.body), &[it.hp, it.block, it.armour, it.at.x.into(), it.at.y.into()]);
            add("", &[it.statuses.iter().fold(0, |sum: i32, status| sum.wrapping_add(status.value))]);
        }
    }
    (hash >> 32) as u32
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    /// Null where the floor was begun before the game kept records.
    pub start: Value,
    pub commands: Vec<Value>,
    pub course: Course,
}

/// A leg that comes out as it is stored.
#[derive(Clone)]
pub struct Reel {
    pub start: Run,
    pub commands: Vec<Command>,
}

impl Leg {
    /// Plays it through today's rules and content. None if it no longer plays out the same.
    pub fn replay(&self, content: &Rulebook) -> Option<Reel> {
        let read = || Some((from_json(&self.start).ok()?, self.commands.iter().map(|it| from_json(it).ok()).collect()));
        let (start, commands): (Run, Option<Vec<Command>>) = content.names.scope(read)?;
        let (reel, mut seen) = (Reel { start, commands: commands? }, 0);
        let mut run = Some(reel.start.clone()).filter(|start| start.is_sound(content))?;
        for &command in &reel.commands {
            run.apply(content, command, Detail::None).ok()?;
            seen = digest(content, &run, seen);
        }
        (seen == self.course.digest).then_some(reel)
    }
}

impl Reel {
    /// The run once so many of its commands have been given.
    pub fn after(&self, content: &Rulebook, count: usize) -> Run {
        let mut run = self.start.clone();
        self.commands.iter().take(count).for_each(|&command| _ = run.apply(content, command, Detail::None));
        run
    }
}
