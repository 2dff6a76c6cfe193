//! What a scenario has to keep to.

use toml::Spanned;

use crate::content::Content;
use crate::content::campaign::{DRAUGHT_SLOTS, MOST_COMPANIONS, MOST_DRAUGHT_SLOTS, MOST_OFFERS};
use crate::content::effect::Stat;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::item::ItemKind;
use crate::content::lantern::MOST_FLAME;
use crate::content::scenario::{HAND_LIMIT, OfferSetup, Scenario, UnitSetup};

/// A byte offset in the file, and what is wrong there.
type Fault = (usize, String);

fn require<T>(at: &Spanned<T>, holds: bool, cause: impl Into<String>) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err((at.span().start, cause.into())) }
}

fn at_most<T>(list: &[Spanned<T>], most: usize, noun: &str) -> Result<(), Fault> {
    list.get(most).map_or(Ok(()), |extra| require(extra, false, format!("there is room for {most} {noun}")))
}

impl Scenario {
    pub(in crate::content) fn check(&self, content: &Content) -> Result<(), Fault> {
        if let Some(act) = &self.act {
            require(act, content.acts.nth(self.act()).is_some(), format!("there is no act {}", act.get_ref()))?;
        }
        self.check_player(content)?;
        at_most(&self.enemies, MOST_ENEMIES, "enemies")?;
        for (index, enemy) in self.enemies.iter().enumerate() {
            let Some(place) = enemy.get_ref().place else { continue };
            require(enemy, (1..=MOST_ENEMIES).contains(&place.into()), "a `place` is from 1 to 5")?;
            let shared = self.enemies().take(index).any(|other| other.place == Some(place));
            require(enemy, !shared, format!("two enemies stand on place {place}"))?;
        }
        at_most(&self.offers, MOST_OFFERS, "offers")?;
        for offer in &self.offers {
            let OfferSetup { card, item, .. } = offer.get_ref();
            require(offer, card.is_some() != item.is_some(), "an offer names either a `card` or an `item`")?;
        }
        let theirs = self.enemies().map(|enemy| &enemy.statuses).chain(self.units().map(|unit| &unit.statuses));
        for status in theirs.flatten().chain(&self.player.statuses) {
            super::applicable(content, status.get_ref().key.status).map_err(|cause| (status.span().start, cause))?;
        }
        self.check_units(content)
    }

    fn check_player(&self, content: &Content) -> Result<(), Fault> {
        let player = &self.player;
        if let (Some(hp), Some(max_hp)) = (&player.hp, player.max_hp) {
            require(hp, *hp.get_ref() <= max_hp, "`hp` is more than `max_hp`")?;
        }
        if let Some(flame) = &player.flame {
            require(flame, i32::from(*flame.get_ref()) <= MOST_FLAME, format!("`flame` is from 0 to {MOST_FLAME}"))?;
        }
        if let Some(hand) = &player.hand {
            require(hand, hand.get_ref().len() <= HAND_LIMIT, format!("a hand holds at most {HAND_LIMIT} cards"))?;
        }
        if let Some(items) = &player.items {
            let draughts = items.get_ref().iter().filter(|&&item| content.items[item].kind == ItemKind::Draught);
            let mut modifiers = items.get_ref().iter().flat_map(|&item| &content.items[item].modifiers);
            let widened = modifiers.any(|modifier| modifier.of == Stat::DraughtSlots);
            let most = if widened { MOST_DRAUGHT_SLOTS } else { DRAUGHT_SLOTS };
            require(items, draughts.count() <= most, format!("there is room for {most} draughts"))?;
        }
        if let Some(company) = &player.companions {
            let units = company.get_ref();
            require(
                company,
                units.len() <= MOST_COMPANIONS,
                format!("there is room for {MOST_COMPANIONS} companions"),
            )?;
            for (index, &unit) in units.iter().enumerate() {
                super::companion(content, unit).map_err(|cause| (company.span().start, cause))?;
                require(company, !units[..index].contains(&unit), "a companion is listed twice")?;
            }
        }
        Ok(())
    }

    fn check_units(&self, content: &Content) -> Result<(), Fault> {
        let Some(first) = self.units.first() else { return Ok(()) };
        let Some(board) = self.board else { return require(first, false, "[[units]] need a `map` to stand on") };
        at_most(&self.units, 250, "units")?;
        let board = &content.boards[board];
        for (index, unit) in self.units.iter().enumerate() {
            let UnitSetup { at, hp, max_hp, .. } = *unit.get_ref();
            let size = format!("{} × {}", board.width, board.height);
            require(unit, board.index(at).is_some(), format!("the cell {at} is outside the {size} board"))?;
            require(unit, board.cost(at).is_some(), format!("the cell {at} is impassable"))?;
            let shared = self.units().take(index).any(|other| other.at == at);
            require(unit, !shared, format!("two units stand on the cell {at}"))?;
            require(unit, max_hp.is_none() || hp <= max_hp, "`hp` is more than `max_hp`")?;
        }
        Ok(())
    }
}
