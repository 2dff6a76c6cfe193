//! Tests of what fights share, and the shorthand in which they and the tests of battles set their scenes.

mod cards;
mod limits;
mod numbers;
mod statuses;
mod undo;
mod vocabulary;

use crate::rules::combat::{Fighter, Who};
use crate::rules::journal::Event;
use crate::rules::testing::Trial;

pub const HERO: Who = Who::HERO;
pub const FIRST: Who = Who(1);
pub const SECOND: Who = Who(2);
pub const DUMMY: &str = "id = 'training_dummy'";
pub const PARTNER: &str = "id = 'sparring_partner'";

/// `player` and each of `enemies` are the fields of an inline table.
pub fn scene(player: &str, enemies: &[&str]) -> String {
    let enemies: Vec<String> = enemies.iter().map(|enemy| format!("{{ {enemy} }}")).collect();
    format!("scene = 'battle'\nplayer = {{ {player} }}\nenemies = [{}]", enemies.join(", "))
}

pub fn fight(extra: &str, player: &str, enemies: &[&str]) -> Trial {
    Trial::new(extra, &scene(player, enemies))
}

/// A free card: a skill when it is aimed at oneself, and otherwise an attack.
pub fn card(id: &str, target: &str, effects: &str) -> String {
    let kind = if target == "self" { "skill" } else { "attack" };
    format!(
        "[[card]]\nid = '{id}'\nname = '{id}'\nkind = '{kind}'\nrarity = 'common'\ncost = 0\ntarget = '{target}'\n\
         effects = [{effects}]\n"
    )
}

/// An enemy of 100 health that goes round `moves`, each a list of effects.
pub fn enemy(id: &str, moves: &[&str]) -> String {
    let moves: Vec<String> =
        moves.iter().map(|effects| format!("{{ name = 'Move', effects = [{effects}] }}")).collect();
    format!("[[enemy]]\nid = '{id}'\nname = '{id}'\nhealth = 100\nphase = [{{ moves = [{}] }}]\n", moves.join(", "))
}

/// A status with one trigger.
pub fn reflex(key: &str, on: &str, effects: &str) -> String {
    format!("[[status]]\nkey = '{key}'\ntitle = '{key}'\ntriggers = [{{ on = '{on}', effects = [{effects}] }}]\n")
}

pub fn keepsake(id: &str, fields: &str) -> String {
    format!("[[item]]\nid = '{id}'\nname = '{id}'\nkind = 'keepsake'\n{fields}\n")
}

/// The size of each hit on `who`, before anything absorbs it.
pub fn dealt(events: &[Event], who: Who) -> Vec<i32> {
    let size = |event: &Event| match event {
        Event::Hit(hit) if hit.to == who => Some(hit.harm.amount()),
        _ => None,
    };
    events.iter().filter_map(size).collect()
}

pub fn reserves(fighter: &Fighter) -> (i32, i32, i32) {
    (fighter.hp, fighter.block, fighter.armour)
}

pub trait Shorthand {
    /// Plays a card that must be legal.
    fn cast(&mut self, card: &str, target: Who) -> Vec<Event>;
    fn hp(&self, who: Who) -> i32;
    fn value(&self, who: Who, key: &str) -> i32;
    /// Each icon's key and count, such as "POISON 7".
    fn icons(&self, who: Who) -> Vec<String>;
    /// A card's text with live numbers.
    fn text(&self, card: &str, target: Option<Who>) -> String;
    /// The sizes of the draw pile, hand, discard pile and exhaust pile.
    fn piles(&self) -> [usize; 4];
}

impl Shorthand for Trial {
    fn cast(&mut self, card: &str, target: Who) -> Vec<Event> {
        self.play(card, target).unwrap()
    }

    fn hp(&self, who: Who) -> i32 {
        self.combat()[who].hp
    }

    fn value(&self, who: Who, key: &str) -> i32 {
        self.combat()[who].statuses.total(self.content.id(key))
    }

    fn icons(&self, who: Who) -> Vec<String> {
        let icons = self.combat()[who].statuses.marks().map(|mark| {
            let count = mark.count(&self.content).map(|count| format!(" {count}"));
            format!("{}{}", self.content.name(mark.id()), count.unwrap_or_default())
        });
        icons.collect()
    }

    fn text(&self, card: &str, target: Option<Who>) -> String {
        let quotes = self.combat().quote_tool(&self.content, self.aim(card, HERO).tool, target);
        self.content.card_text(self.content.card(card), Some(&quotes)).to_string()
    }

    fn piles(&self) -> [usize; 4] {
        let piles = &self.combat().piles;
        [&piles.draw, &piles.hand, &piles.discard, &piles.exhaust].map(Vec::len)
    }
}
