//! Which content a run can meet, followed outwards from the heroes, the acts and the pools of chance.

use std::collections::BTreeSet;

use crate::content::Content;
use crate::content::effect::{Effect, Trigger, flatten};
use crate::content::event::{EventDef, Gain, Lot};
use crate::content::id::{BoardId, CardId, EnemyId, Id, ItemId, Kind, ShopId, StatusId, UnitId};
use crate::content::item::ItemKind;
use crate::content::status::Innate;

pub(super) struct Reach<'a> {
    content: &'a Content,
    met: BTreeSet<(Kind, usize)>,
    /// Met, but not yet followed.
    waiting: Vec<(Kind, usize)>,
    /// The pools that were opened, each only once.
    lots: Vec<Lot>,
}

impl<'a> Reach<'a> {
    pub fn of(content: &'a Content) -> Self {
        let mut reach = Self { content, met: BTreeSet::new(), waiting: Vec::new(), lots: Vec::new() };
        for (_, hero) in content.heroes.iter() {
            reach.meet(hero.deck.iter().map(|card| card.id));
            reach.meet(hero.items.iter().copied());
            reach.meet(hero.companions.iter().copied().chain([hero.unit]));
        }
        for (_, act) in content.acts.iter() {
            reach.meet(act.line_ups().flatten().copied());
            reach.meet(act.boards.iter().copied());
            reach.meet([act.shop]);
            reach.meet(act.trick);
        }
        for (_, rule) in content.difficulties.iter() {
            reach.meet(rule.items.iter().copied());
            reach.innate(&rule.enemy_statuses);
        }
        for (_, event) in content.events.iter() {
            let choices = open_stages(event).into_iter().flat_map(|stage| &event.stages[stage].choices);
            choices.flat_map(|choice| &choice.outcomes).for_each(|outcome| reach.gains(&outcome.gains));
        }
        [Lot::Card, Lot::Keepsake, Lot::Draught].into_iter().for_each(|lot| reach.lot(lot));
        while let Some((kind, index)) = reach.waiting.pop() {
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

    fn follow(&mut self, kind: Kind, index: usize) {
        let content = self.content;
        match kind {
            Kind::Card => {
                for face in content.cards[CardId::at(index)].faces() {
                    self.effects(&face.effects);
                    self.effects(&face.held);
                }
            }
            Kind::Status => self.triggers(&content.statuses[StatusId::at(index)].triggers),
            Kind::Item => {
                let item = &content.items[ItemId::at(index)];
                self.effects(&item.effects);
                self.triggers(&item.triggers);
                self.gains(&item.on_pickup);
                self.gains(&item.after_fight);
            }
            Kind::Enemy => {
                let enemy = &content.enemies[EnemyId::at(index)];
                self.innate(&enemy.statuses);
                let moves = enemy.phases.iter().flat_map(|phase| phase.opening.iter().chain(&phase.moves));
                moves.for_each(|step| self.effects(&step.effects));
            }
            Kind::Unit => {
                let unit = &content.units[UnitId::at(index)];
                self.innate(&unit.statuses);
                self.effects(&unit.on_hit);
                if let Some(companion) = &unit.companion {
                    self.meet([companion.card]);
                    self.triggers(&companion.triggers);
                }
            }
            Kind::Board => self.meet(content.boards[BoardId::at(index)].foes.iter().map(|foe| foe.unit)),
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

    fn innate(&mut self, statuses: &[Innate]) {
        self.meet(statuses.iter().map(|status| status.key));
    }

    fn triggers(&mut self, triggers: &[Trigger]) {
        triggers.iter().for_each(|trigger| self.effects(&trigger.effects));
    }

    fn effects(&mut self, effects: &[Effect]) {
        for effect in flatten(effects) {
            match *effect {
                Effect::Apply { status, .. } => self.meet([status]),
                Effect::Create { card, .. } => self.meet([card.id]),
                Effect::Summon { enemy } => self.meet([enemy]),
                _ => {}
            }
        }
    }

    fn gains(&mut self, gains: &[Gain]) {
        for gain in gains {
            match *gain {
                Gain::Card(card) => self.meet([card.id]),
                Gain::Item(item) => self.meet([item]),
                Gain::Companion(unit) => self.meet([unit]),
                Gain::Random(lot) => self.lot(lot),
                _ => {}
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
