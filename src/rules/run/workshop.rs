//! Bringing something into a throwaway fight, to try it out.

use super::staging::fight_on;
use super::travel::muster_row;
use super::{Phase, Run, State};
use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::effect::Fight;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::id::{BoardId, EnemyId, ItemId};
use crate::content::item::ItemKind;
use crate::content::line_up::LineUp;
use crate::content::scenario::MOST_HAND;
use crate::rules::battle::Battle;
use crate::rules::combat::{Body, Combat, Fighter, Opening};
use crate::rules::journal::Detail;
use crate::rules::referee::Referee;
use crate::rules::skirmish::{self, Skirmish};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prop {
    Card(Card),
    Item(ItemId),
    Enemy(EnemyId),
    Board(BoardId),
}

impl Run {
    /// A card or a draught joins the fight as it stands. Anything else begins it again with the same hand, since it
    /// may act as a fight begins.
    pub fn with_prop(&self, content: &Rulebook, prop: Prop) -> Self {
        let is_open = self.combat().is_some_and(|combat| !combat.is_over()) && self.prompt(content).is_none();
        let mut run = self.clone();
        _ = run.refereed(content, Detail::None, |state, referee| {
            let is_a_draught = matches!(prop, Prop::Item(item) if state.carry(content, item) == ItemKind::Draught);
            match (prop, state.combat_mut().filter(|_| is_open)) {
                (Prop::Card(card), Some(combat)) => combat.conjure(card, content),
                (_, Some(_)) if is_a_draught => {}
                _ => state.fight_afresh(prop, referee),
            }
            Ok(())
        });
        run
    }
}

impl State {
    /// A full belt loses its oldest draught.
    fn carry(&mut self, content: &Rulebook, item: ItemId) -> ItemKind {
        let (kind, party) = (content.items[item].kind, &mut self.party);
        let alike: Vec<usize> =
            (0..party.items.len()).filter(|&at| content.items[party.items[at]].kind == kind).collect();
        if let Some(&oldest) =
            alike.first().filter(|_| kind == ItemKind::Draught && alike.len() >= party.draught_slots(content))
        {
            party.items.remove(oldest);
        }
        if kind == ItemKind::Draught || !party.items.contains(&item) {
            party.items.push(item);
        }
        kind
    }

    fn fight_afresh(&mut self, prop: Prop, referee: &mut Referee) {
        let (content, combat) = (referee.content, self.combat().filter(|combat| !combat.is_over()));
        let mut hand: Vec<Card> = combat.iter().flat_map(|it| &it.piles().hand).map(|copy| copy.card).collect();
        let mut enemies: Vec<EnemyId> = combat.map(living_enemies).unwrap_or_default();
        let mut board = if let Phase::Skirmish(skirmish) = &self.phase { Some(skirmish.board()) } else { None };
        match prop {
            Prop::Card(card) => hand.push(card),
            Prop::Item(_) => {}
            Prop::Enemy(enemy) => {
                enemies.retain(|&other| !content.is_for_practice(other));
                enemies.push(enemy);
                board = None;
            }
            Prop::Board(chosen) => board = Some(chosen),
        }
        let hand = Some(&hand[hand.len().saturating_sub(MOST_HAND)..]).filter(|hand| !hand.is_empty());
        let opening = Opening { hand, draw: &[], energy: None };
        (self.single, self.party.hp) = (true, self.party.max_hp);
        if let Some(board) = board {
            let foes = skirmish::foes(content, &content.boards[board]);
            let fighters = [skirmish::company(content, &self.party, &content.boards[board], &foes), foes].concat();
            let kind = (board, fight_on(content, board));
            return self.phase = Phase::Skirmish(Skirmish::begin(&self.party, kind, fighters, opening, referee));
        }
        enemies.extend(content.find::<EnemyId>("sparring_partner").filter(|_| enemies.is_empty()));
        let line_up = match enemies.split_off(enemies.len().saturating_sub(MOST_ENEMIES)) {
            none if none.is_empty() => self.line_up(Fight::Battle, referee).into_owned(),
            some => LineUp::of(some),
        };
        let mut fighters = vec![Fighter::hero(content, &self.party)];
        muster_row(&line_up, &mut fighters, referee);
        self.phase = Phase::Battle(Battle::begin(&self.party, fighters, Fight::Battle, opening, referee));
    }
}

fn living_enemies(combat: &Combat) -> Vec<EnemyId> {
    let living = combat.everyone().map(|who| &combat[who]).filter(|fighter| fighter.alive());
    living.filter_map(|fighter| if let Body::Enemy(enemy) = fighter.body { Some(enemy) } else { None }).collect()
}
