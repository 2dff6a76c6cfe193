//! The strategy phase's screen, and the scenarios that its tests share.

mod camera;
mod cards;
mod forecast;
mod orders;
mod risk;
mod whole;

use crate::player::{Player, fixture};

/// Every strike lands, for 5, and no one strikes twice.
const STATS: [(&str, &str); 8] = [
    ("hp", "30"),
    ("atk", "7"),
    ("def", "2"),
    ("hit", "100"),
    ("eva", "0"),
    ("spd", "5"),
    ("move", "3"),
    ("range", "[1, 1]"),
];

/// `own` holds lines of the unit's table, which win over `STATS`.
fn unit(side: &str, id: &str, at: [u8; 2], own: &str) -> String {
    let usual = STATS.iter().filter(|(key, _)| !own.lines().any(|line| line.starts_with(&format!("{key} ="))));
    let usual: String = usual.map(|(key, value)| format!("{key} = {value}\n")).collect();
    format!("[[units]]\nside = '{side}'\nid = '{id}'\nat = {at:?}\n{usual}{own}\n")
}

fn hero(at: [u8; 2], own: &str) -> String {
    unit("player", "warden", at, &format!("max_hp = 30\n{own}"))
}

fn friend(at: [u8; 2]) -> String {
    unit("player", "poacher", at, "max_hp = 30")
}

fn foe(at: [u8; 2], own: &str) -> String {
    unit("enemy", "skeleton", at, &format!("max_hp = 30\n{own}"))
}

/// On the ford: 8 × 5 cells, with a river down column 4 that is crossed in row 2.
fn skirmish(hand: &[&str], units: &[String]) -> Player {
    let map = fixture("maps/ford/plain.tmx");
    Player::in_scenario(&format!("scene = 'skirmish'\nmap = {map:?}\n[player]\nhand = {hand:?}\n{}", units.concat()))
}
