//! Which content a run can meet, followed outwards from the heroes, the acts and the pools of chance.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::parts::Parts;
use crate::content::Content;
use crate::content::board::Trove;
use crate::content::effect::Effect;
use crate::content::event::{EventDef, Gain, Lot};
use crate::content::id::{BoardId, Id, Kind, ShopId, UnitId};
use crate::content::item::ItemKind;

pub(super) struct Reach<'a> {
    content: &'a Content,
    met: FxHashSet<(Kind, usize)>,
    /// Met, but not yet followed.
    waiting: Vec<(Kind, usize)>,
    /// The pools that were opened, each only once.
    lots: Vec<Lot>,
}

impl<'a> Reach<'a> {
    pub fn of(content: &'a Content, all: &[Parts]) -> Self {
        let mut reach = Self { content, met: FxHashSet::default(), waiting: Vec::new(), lots: Vec::new() };
        for (_, hero) in content.heroes.iter().filter(|&(id, _)| content.is_in_play(id)) {
            reach.meet(hero.deck.iter().map(|card| card.id));
            reach.meet(hero.items.iter().copied());
            reach.meet(hero.companions.iter().copied().chain([hero.unit]));
        }
        for (_, act) in content.acts.iter() {
            reach.meet(act.line_ups().flat_map(|line_up| &line_up.enemies).copied());
            reach.meet(act.boards.iter().chain(&act.boss_boards).copied());
            reach.meet([act.shop]);
            reach.meet(act.trick);
        }
        for (_, rule) in content.difficulties.iter() {
            reach.meet(rule.items.iter().copied());
            reach.meet(rule.enemy_statuses.iter().map(|status| status.key));
        }
        for (_, event) in content.events.iter().filter(|&(id, _)| content.is_in_play(id)) {
            let choices = open_stages(event).into_iter().flat_map(|stage| &event.stages[stage].choices);
            for outcome in choices.flat_map(|choice| &choice.outcomes) {
                reach.gains(&outcome.gains);
                if let Some(fight) = &outcome.fight {
                    reach.meet(fight.enemies.iter().copied());
                    reach.meet(fight.board);
                    reach.gains(&fight.prize);
                }
            }
        }
        reach.meet(content.gifts.select(|id, _| content.is_in_play(id)));
        reach.meet(content.twists());
        reach.meet(content.known.emboldened);
        [Lot::Card, Lot::Keepsake, Lot::Draught].into_iter().for_each(|lot| reach.lot(lot));
        let all: FxHashMap<_, _> = all.iter().map(|parts| (parts.entry, parts)).collect();
        while let Some((kind, index)) = reach.waiting.pop() {
            if let Some(parts) = all.get(&(kind, index)) {
                reach.meet(parts.statuses.iter().map(|status| status.key));
                parts.effects().for_each(|effect| reach.effect(effect));
                reach.gains(&parts.gains);
            }
            reach.follow(kind, index);
        }
        reach
    }

    pub fn has<I: Id>(&self, id: I) -> bool {
        self.met.contains(&(I::KIND, id.index()))
    }

    fn meet<I: Id>(&mut self, ids: impl IntoIterator<Item = I>) {
        self.waiting.extend(ids.into_iter().map(|id| (I::KIND, id.index())).filter(|&entry| self.met.insert(entry)));
    }

    /// What an entry leads to besides its parts.
    fn follow(&mut self, kind: Kind, index: usize) {
        let content = self.content;
        match kind {
            Kind::Unit => self.meet(content.units[UnitId::at(index)].companion.iter().map(|companion| companion.card)),
            Kind::Board => {
                let board = &content.boards[BoardId::at(index)];
                self.meet(board.foes.iter().map(|foe| foe.unit));
                self.meet(board.reinforcements.iter().map(|foe| foe.unit));
                for goal in &board.side_goals {
                    self.gains(&goal.prize);
                    self.meet(if let Trove::Captive(unit) = goal.kind { unit } else { None });
                }
                self.meet(board.cells().filter_map(|cell| board.terrain(cell)));
            }
            Kind::Shop => {
                let shop = &content.shops[ShopId::at(index)];
                self.meet(shop.staples.iter().filter(|_| shop.staples_shown > 0).map(|staple| staple.card));
                if shop.companion_chance > 0 {
                    self.lot(Lot::Companion);
                }
            }
            _ => {}
        }
    }

    /// A card that is made at random comes from the pool of rewards, which is always met.
    fn effect(&mut self, effect: &Effect) {
        match *effect {
            Effect::Apply { status, .. } => self.meet([status]),
            Effect::Create { card, .. } => self.meet([card.id]),
            Effect::Transform { card, .. } => self.meet(card.map(|card| card.id)),
            Effect::Summon { enemy } => self.meet([enemy]),
            Effect::Deploy { unit } => self.meet([unit]),
            Effect::Ground { ground, .. } => self.meet([ground]),
            Effect::Split { enemy, unit, .. } => {
                self.meet(enemy);
                self.meet(unit);
            }
            Effect::Damage { .. }
            | Effect::Block { .. }
            | Effect::Armour { .. }
            | Effect::Heal { .. }
            | Effect::LoseHealth { .. }
            | Effect::LoseBlock { .. }
            | Effect::Remove { .. }
            | Effect::Extend { .. }
            | Effect::Multiply { .. }
            | Effect::Gather { .. }
            | Effect::Spread { .. }
            | Effect::Draw { .. }
            | Effect::Energy { .. }
            | Effect::Discard { .. }
            | Effect::Exhaust { .. }
            | Effect::Recall { .. }
            | Effect::Move { .. }
            | Effect::Copy { .. }
            | Effect::Upgrade { .. }
            | Effect::Play { .. }
            | Effect::ChangeCost { .. }
            | Effect::Offer { .. }
            | Effect::Count { .. }
            | Effect::Gold { .. }
            | Effect::MaxHealth { .. }
            | Effect::Flee {}
            | Effect::Revive { .. }
            | Effect::Steal { .. }
            | Effect::GiveBack {}
            | Effect::Swap { .. }
            | Effect::Rouse { .. }
            | Effect::Push { .. }
            | Effect::Pull { .. }
            | Effect::Step { .. }
            | Effect::Douse {}
            | Effect::Flame { .. }
            | Effect::Choose { .. }
            | Effect::Later { .. }
            | Effect::If { .. } => {}
        }
    }

    fn gains(&mut self, gains: &[Gain]) {
        for gain in gains {
            match *gain {
                Gain::Card(card) => self.meet([card.id]),
                Gain::Item(item) => self.meet([item]),
                Gain::Companion(unit) => self.meet([unit]),
                Gain::Random(lot) => self.lot(lot),
                Gain::Health(_)
                | Gain::MaxHealth(_)
                | Gain::Gold(_)
                | Gain::Flame(_)
                | Gain::Pick(_)
                | Gain::LiftCurse
                | Gain::Mark(_) => {}
            }
        }
    }

    fn lot(&mut self, lot: Lot) {
        if self.lots.contains(&lot) {
            return;
        }
        self.lots.push(lot);
        let content = self.content;
        let items = |kind: ItemKind| content.items.select(|_, item| item.kind == kind && item.rarity.is_found());
        match lot {
            Lot::Card | Lot::RareCard => self.meet(content.cards.select(|_, card| card.rarity.is_found())),
            Lot::Keepsake => self.meet(items(ItemKind::Keepsake)),
            Lot::Draught => self.meet(items(ItemKind::Draught)),
            Lot::Curse => self.meet(items(ItemKind::Curse)),
            Lot::Companion => self.meet(content.units.select(|_, unit| unit.companion.is_some())),
        }
    }
}

/// The stages that some run of choices leads to.
pub(super) fn open_stages(event: &EventDef) -> BTreeSet<usize> {
    let (mut open, mut waiting) = (BTreeSet::from([0]), vec![0]);
    while let Some(stage) = waiting.pop() {
        let outcomes = event.stages[stage].choices.iter().flat_map(|choice| &choice.outcomes);
        let next = outcomes.filter_map(|outcome| event.stage_named(outcome.next.as_ref()?));
        waiting.extend(next.filter(|&stage| open.insert(stage)));
    }
    open
}
