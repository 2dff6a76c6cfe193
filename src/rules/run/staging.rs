//! Throwaway runs that open in one scene: scenarios, and the menu's previews.

use toml::Spanned;

use super::travel::muster_row;
use super::{Ending, Phase, Run, State};
use crate::content::Rulebook;
use crate::content::board::Board;
use crate::content::card::Card;
use crate::content::difficulty::Fight;
use crate::content::id::{ActId, BoardId, Id, ShopId};
use crate::content::lantern::STAGED_FLAME;
use crate::content::scenario::{OfferSetup, Scenario, SceneName, StatusSetup, UnitSetup};
use crate::content::unit::Stats;
use crate::rules::battle::Battle;
use crate::rules::chance::Stream;
use crate::rules::combat::{Body, Fighter, Opening, Side, Who};
use crate::rules::encounter::{Good, Grant, Happening, Ledger, Offer, Reward, Shop, Source, Ware};
use crate::rules::journal::Detail;
use crate::rules::party::{Companion, Party};
use crate::rules::referee::Referee;
use crate::rules::route::NodeKind;
use crate::rules::skirmish::{self, Skirmish};
use crate::rules::status::Status;

impl Run {
    /// None for the scenes that come before a run.
    pub fn staged(content: &Rulebook, scenario: &Scenario, seed: u64) -> Option<Self> {
        if matches!(scenario.scene, SceneName::Menu | SceneName::NewRun) {
            return None;
        }
        let mut run = Self::in_act(content, party(content, scenario), ActId::at(scenario.act()), seed);
        run.state.single = scenario.scene != SceneName::Map;
        if !run.single && scenario.act() == 0 {
            run = run.with_gifts(content);
        }
        let staged = run.refereed(content, Detail::None, |state, referee| {
            state.stage(scenario, referee);
            Ok(())
        });
        staged.ok().map(|_| run)
    }
}

pub(super) fn fight_on(content: &Rulebook, board: BoardId) -> Fight {
    if content.acts.iter().any(|(_, act)| act.boss_boards.contains(&board)) { Fight::Boss } else { Fight::Skirmish }
}

fn party(content: &Rulebook, scenario: &Scenario) -> Party {
    let setup = &scenario.player;
    let mut party = Party::new(content, setup.hero.unwrap_or_else(|| content.heroes_in_play()[0]), Default::default());
    let hp = setup.hp.as_ref().map(|hp| i32::from(hp.get_ref().get()));
    party.max_hp = setup.max_hp.map_or(party.max_hp.max(hp.unwrap_or(0)), |most| most.get().into());
    party.hp = hp.unwrap_or(party.max_hp);
    party.gold = setup.gold.map_or(party.gold, i32::from);
    party.flame = setup.flame.as_ref().map_or(STAGED_FLAME, |flame| (*flame.get_ref()).into());
    if let Some(items) = &setup.items {
        party.items.clone_from(items.get_ref());
    }
    if let Some(deck) = &setup.deck {
        party.deck.clone_from(deck);
        // A deck that is spelt out is the whole deck, so no unnamed companion slips a card into it.
        if scenario.scene != SceneName::Skirmish {
            party.companions.clear();
        }
    }
    if let Some(companions) = &setup.companions {
        party.companions = companions.get_ref().iter().copied().map(Companion::new).collect();
    }
    party.rank = setup.rank;
    party.companions.iter_mut().for_each(|friend| friend.rank = setup.rank);
    for member in party.company(content).collect::<Vec<_>>() {
        for &perk in &setup.perks {
            _ = party.grant(content, Grant::Perk(member.unit, perk), &mut Vec::new());
        }
    }
    party
}

impl State {
    fn stage(&mut self, scenario: &Scenario, referee: &mut Referee) {
        let content = referee.content;
        let setup = &scenario.player;
        let hand = setup.hand.as_ref().map(|hand| hand.get_ref().as_slice());
        let opening = Opening { hand, draw: &setup.draw, energy: setup.energy };
        let shop = content.acts[self.act].shop;
        match (scenario.scene, scenario.event) {
            (SceneName::Battle, _) => {
                let fighters = self.battle_fighters(scenario, referee);
                self.phase = Phase::Battle(Battle::begin(&self.party, fighters, Fight::Battle, opening, referee));
            }
            (SceneName::Skirmish, _) => {
                let board = scenario.board.unwrap_or_else(|| self.board(referee));
                let fighters = self.field_fighters(content, scenario, &content.boards[board]);
                let kind = fight_on(content, board);
                self.phase = Phase::Skirmish(Skirmish::begin(&self.party, (board, kind), fighters, opening, referee));
            }
            (SceneName::Event, Some(event)) => self.phase = Phase::Event(Happening::new(event)),
            (SceneName::Event, None) => self.enter(NodeKind::Event, referee),
            (SceneName::Shop, _) if scenario.offers().next().is_some() => {
                self.phase =
                    Phase::Shop(Shop::with(shop, scenario.offers().map(|o| offer(content, shop, o)).collect()));
            }
            (SceneName::Shop, _) if scenario.shows_staples => {
                self.phase = Phase::Shop(Shop::of_staples(content, &self.party, shop, &mut referee.chance));
            }
            (SceneName::Shop, _) => self.enter(NodeKind::Shop, referee),
            (SceneName::Camp, _) => self.enter(NodeKind::Camp, referee),
            (SceneName::Treasure, _) => self.enter(NodeKind::Treasure, referee),
            (SceneName::Reward, _) => {
                let source = (Source::Battle, self.party.brightness());
                let reward = Reward::pay(content, &mut self.party, source, Vec::new(), &mut referee.chance);
                self.phase = Phase::Reward(reward);
            }
            (SceneName::RunEnd, _) => self.phase = Phase::Over(Ending::Victory),
            (SceneName::Map | SceneName::Menu | SceneName::NewRun, _) => {}
        }
    }

    fn battle_fighters(&mut self, scenario: &Scenario, referee: &mut Referee) -> Vec<Fighter> {
        let content = referee.content;
        let mut fighters = vec![Fighter::hero(content, &self.party)];
        if scenario.enemies().next().is_none() {
            muster_row(&self.line_up(Fight::Battle, referee), &mut fighters, referee);
        }
        let mut roll = |enemy| referee.chance.within(Stream::Enemies, content.enemies[enemy].health);
        for setup in scenario.enemies() {
            let mut enemy =
                Fighter::enemy(content, setup.id, setup.hp.map_or_else(|| roll(setup.id), |hp| hp.get().into()));
            enemy.block = setup.block.into();
            enemy.armour = setup.armour.map_or(enemy.armour, i32::from);
            fighters.push(enemy.on_place(setup.place.unwrap_or(0)));
        }
        for (index, setup) in scenario.enemies().enumerate() {
            afflict(content, &mut fighters, index + 1, &setup.statuses);
        }
        equip_hero(content, &mut fighters, scenario);
        fighters
    }

    /// A side with no [[units]] of its own is placed by the map.
    fn field_fighters(&self, content: &Rulebook, scenario: &Scenario, board: &Board) -> Vec<Fighter> {
        let hero = content.heroes[self.party.hero].unit;
        let mut setups: Vec<&UnitSetup> = scenario.units().collect();
        setups.sort_by_key(|setup| (setup.side == Side::Enemy, setup.id != hero));
        let mut fighters: Vec<Fighter> = setups.iter().map(|setup| unit(content, &self.party, setup)).collect();
        let mut first = 0;
        if setups.iter().all(|setup| setup.side == Side::Player) {
            let mut foes = skirmish::foes(content, board);
            foes.retain(|foe| setups.iter().all(|setup| setup.at != foe.at));
            fighters.extend(foes);
        }
        if !setups.iter().any(|setup| setup.side == Side::Player) {
            let company = skirmish::company(content, &self.party, board, &fighters);
            first = company.len();
            fighters.splice(0..0, company);
        }
        for (index, setup) in setups.iter().enumerate() {
            afflict(content, &mut fighters, first + index, &setup.statuses);
        }
        equip_hero(content, &mut fighters, scenario);
        fighters
    }
}

fn unit(content: &Rulebook, party: &Party, setup: &UnitSetup) -> Fighter {
    let member = party.company(content).find(|member| setup.side == Side::Player && member.unit == setup.id);
    let member = member.unwrap_or(Companion::new(setup.id));
    let mut fighter = Fighter::companion(content, Companion { rank: setup.rank.unwrap_or(member.rank), ..member });
    (fighter.side, fighter.at) = (setup.side, setup.at);
    if setup.side == Side::Player && setup.id == content.heroes[party.hero].unit {
        (fighter.hp, fighter.max_hp) = (party.hp, party.max_hp);
    }
    let (hp, missing) = (setup.hp.map(|hp| i32::from(hp.get())), fighter.max_hp - fighter.hp);
    fighter.max_hp = setup.max_hp.map_or(fighter.max_hp.max(hp.unwrap_or(0)), |most| most.get().into());
    fighter.hp = hp.unwrap_or(if missing == 0 { fighter.max_hp } else { fighter.hp.min(fighter.max_hp) });
    let usual = fighter.stats;
    fighter.stats = Stats {
        atk: setup.atk.unwrap_or(usual.atk),
        def: setup.def.unwrap_or(usual.def),
        hit: setup.hit.unwrap_or(usual.hit),
        eva: setup.eva.unwrap_or(usual.eva),
        spd: setup.spd.unwrap_or(usual.spd),
        movement: setup.movement.unwrap_or(usual.movement),
        range: setup.range.unwrap_or(usual.range),
    };
    fighter
}

fn equip_hero(content: &Rulebook, fighters: &mut [Fighter], scenario: &Scenario) {
    fighters[0].block += i32::from(scenario.player.block);
    fighters[0].armour += i32::from(scenario.player.armour);
    afflict(content, fighters, 0, &scenario.player.statuses);
}

/// A status's source is the enemy that its key names, by index or id, or else the first enemy.
fn afflict(content: &Rulebook, fighters: &mut [Fighter], holder: usize, statuses: &[Spanned<StatusSetup>]) {
    for setup in statuses.iter().map(Spanned::get_ref) {
        let enemies = || (0..).zip(fighters.iter()).filter(|(_, fighter)| fighter.side == Side::Enemy);
        let named = setup.key.source.as_deref().and_then(|name| match name.parse() {
            Ok(index) => enemies().nth(index),
            Err(_) => enemies().find(|(_, fighter)| match fighter.body {
                Body::Enemy(enemy) => content.name(enemy).eq_ignore_ascii_case(name),
                Body::Unit(unit) => content.name(unit).eq_ignore_ascii_case(name),
            }),
        });
        let source = named.or_else(|| enemies().next()).map(|(index, _)| Who(index));
        let status = Status { source, ..Status::new(setup.key.status, setup.value.into(), setup.turns) };
        fighters[holder].statuses.add(content, status);
    }
}

fn offer(content: &Rulebook, shop: ShopId, setup: &OfferSetup) -> Offer {
    let name = setup.card.as_ref().or(setup.item.as_ref()).cloned().unwrap_or_default();
    let good = match setup.card {
        Some(_) => content.names.scope(|| Card::parse(&name)).ok().map(Good::Card),
        None => content.find(&name).map(Good::Item),
    };
    let price = setup.price.or(good.map(|good| Shop::usual_price(content, shop, good))).unwrap_or(0);
    Offer::new(good.map_or(Ware::Missing(name), Ware::Good), price, setup.stock.unwrap_or(1))
}
