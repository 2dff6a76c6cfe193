//! Tests of skirmishes, and the sketched boards that they are played on.

mod cards;
mod exchanges;
mod foes;
mod movement;
mod objectives;
mod odds;
mod risk;
mod soak;

use super::{Order, Skirmish};
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::testing::{bench_folder, folder};
use crate::rules::chance::{Odds, Stream, Streams};
use crate::rules::combat::{Side, Who};
use crate::rules::forecast::Proposal;
use crate::rules::journal::{Event, Harm, Hit};
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Phase, State};
use crate::rules::testing::Trial;

const HERO: Who = Who::HERO;

/// Units with weapons that do more than damage, and enough companions to fill a company.
const EXTRA: &str = r#"
[[unit]]
id = "adder"
name = "Adder"
health = 20
stats = { atk = 8, def = 2, hit = 80, eva = 10, spd = 7, move = 4, range = [1, 1] }
on_hit = [{ do = "apply", status = "POISON", value = 3, turns = 2 }]
companion = { card = "sweep" }

[[unit]]
id = "axeman"
name = "Axeman"
health = 20
stats = { atk = 9, def = 2, hit = 80, eva = 10, spd = 7, move = 4, range = [1, 1] }
on_hit = [{ do = "apply", status = "VULNERABLE", turns = 1 }]
companion = { card = "defend", growth = { health = 3, def = 1 } }

[[unit]]
id = "spotter"
name = "Spotter"
health = 20
stats = { atk = 1, def = 2, hit = 80, eva = 10, spd = 7, move = 0, range = [1, 1] }
aura = { modifiers = [{ of = "range", add = 2 }] }

[[card]]
id = "free"
name = "Free"
kind = "skill"
rarity = "special"
cost = 0
effects = [{ do = "heal", amount = 1 }]
exhaust = true

[[status]]
key = "SPLASH"
title = "Splash"
triggers = [{ on = "hurt", effects = [{ do = "damage", amount = 4, flat = true, to = "all_enemies" }] }]

[[status]]
key = "BURST"
title = "Burst"
triggers = [{ on = "death", effects = [{ do = "damage", amount = 9, flat = true, to = "all_enemies" }] }]

[[status]]
key = "WATCHFUL"
title = "Watchful"
triggers = [{ on = "turn_end", effects = [{ do = "block", amount = 1 }] }]

[[item]]
id = "hone"
name = "Hone"
kind = "keepsake"
rarity = "common"
modifiers = [{ of = "damage_dealt", add = 1 }]
"#;

const TERRAINS: [(char, &str); 7] =
    [('.', "plain"), ('=', "road"), ('f', "forest"), ('h', "hill"), ('T', "fort"), ('~', "water"), ('#', "wall")];

/// The bench with a board called `sketch`, from rows with spaces between. On plain ground, `@` is a start, `G` a goal,
/// `s` a skeleton, `H` one that holds, `L` one that leads, and `a` an archer.
fn sketch(rows: &str, objective: &str, turns: u16) -> Content {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let property = |name: &str, value: &str| serde_json::json!({"name": name, "value": value});
    let (mut data, mut objects) = (Vec::new(), Vec::new());
    for (x, y, letter) in rows.iter().enumerate().flat_map(|(y, row)| row.char_indices().map(move |(x, c)| (x, y, c))) {
        data.push(TERRAINS.iter().position(|&(known, _)| known == letter).unwrap_or(0) + 1);
        let (class, name, flag) = match letter {
            '@' => ("start", "", ""),
            'G' => ("goal", "", ""),
            's' => ("enemy", "skeleton", ""),
            'H' => ("enemy", "skeleton", "hold"),
            'L' => ("enemy", "skeleton", "leader"),
            'a' => ("enemy", "archer", ""),
            _ => continue,
        };
        let properties = [property(flag, "true")];
        objects.push(serde_json::json!({"type": class, "name": name, "x": x, "y": y, "properties": properties}));
    }
    let tile = |(id, (_, name))| serde_json::json!({"id": id, "properties": [property("terrain", name)]});
    let map = serde_json::json!({
        "orientation": "orthogonal", "tilewidth": 1, "tileheight": 1,
        "tilesets": [{"firstgid": 1, "tiles": TERRAINS.into_iter().enumerate().map(tile).collect::<Vec<_>>()}],
        "layers": [{"width": rows[0].len(), "height": rows.len(), "data": data}, {"objects": objects}],
        "properties": [property("objective", objective), property("turns", &turns.to_string())],
    });
    let files = [("data/mod.toml", EXTRA), ("maps/sketch.tmj", &map.to_string())];
    Content::load(&[bench_folder(), folder("mod", &files)]).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

fn scenario(units: &[String], player: &str) -> String {
    format!("scene = 'skirmish'\nmap = 'sketch'\nunits = [{}]\n[player]\n{player}", units.join(", "))
}

/// A fight that neither night nor the objective interrupts. The player's units are numbered first.
fn field(rows: &str, units: &[String], player: &str) -> Trial {
    Trial::on(sketch(rows, "survive", 999), &scenario(units, player))
}

fn unit(side: &str, id: &str, [x, y]: [i16; 2], rest: &str) -> String {
    format!("{{ side = '{side}', id = '{id}', at = [{x}, {y}]{}{rest} }}", if rest.is_empty() { "" } else { ", " })
}

fn hero(at: [i16; 2], rest: &str) -> String {
    unit("player", "warden", at, rest)
}

fn friend(at: [i16; 2], rest: &str) -> String {
    unit("player", "archer", at, rest)
}

fn foe(at: [i16; 2], rest: &str) -> String {
    unit("enemy", "skeleton", at, rest)
}

fn cell(x: i16, y: i16) -> Cell {
    Cell { x, y }
}

fn percent(part: u64) -> Odds {
    Odds::of(part, 100)
}

fn skirmish_of(state: &State) -> &Skirmish {
    match &state.phase {
        Phase::Skirmish(skirmish) => skirmish,
        other => panic!("not a skirmish: {other:?}"),
    }
}

fn skirmish(trial: &Trial) -> &Skirmish {
    skirmish_of(trial.run())
}

fn step(trial: &mut Trial, who: Who, x: i16, y: i16) -> Result<Vec<Event>, Refusal> {
    trial.apply(Command::Order(Order::Move { who, to: cell(x, y) }))
}

/// An attack from where the attacker stands.
fn propose(trial: &Trial, attacker: Who, defender: Who) -> Result<Proposal, Refusal> {
    skirmish(trial).create_proposal(&trial.content, attacker, defender, trial.combat()[attacker].at)
}

fn accept(trial: &mut Trial, proposal: &Proposal) -> Result<Vec<Event>, Refusal> {
    trial.apply(Command::Order(Order::Fight(proposal.terms)))
}

fn fight(trial: &mut Trial, attacker: Who, defender: Who) -> Vec<Event> {
    let proposal = propose(trial, attacker, defender).unwrap();
    accept(trial, &proposal).unwrap()
}

/// Who struck whom, and whether it landed.
fn strike(event: &Event) -> Option<(Who, Who, bool)> {
    match *event {
        Event::Hit(Hit { to, harm: Harm::Normal { by, .. }, .. }) => Some((by, to, true)),
        Event::Missed { by, to } => Some((by, to, false)),
        _ => None,
    }
}

fn strikers(events: &[Event]) -> Vec<Who> {
    events.iter().filter_map(strike).map(|(by, ..)| by).collect()
}

fn health(trial: &Trial) -> Vec<i32> {
    trial.combat().fighters().iter().map(|fighter| fighter.hp).collect()
}

/// Makes up scenes from a seed.
struct Dice(Streams);

impl Dice {
    fn roll(&mut self, least: u32, most: u32) -> u32 {
        least + self.0.below(Stream::Map, most - least + 1)
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.roll(0, options.len() as u32 - 1) as usize]
    }

    fn unit(&mut self, side: Side, at: Cell, is_hero: bool) -> String {
        let id = if is_hero { "warden" } else { self.pick(&["skeleton", "skeleton", "adder", "axeman"]) };
        let status = self.pick(&["STRENGTH", "FEEBLE", "VULNERABLE", "THORNS", "POISON", "SILENCE"]);
        let range = self.pick(&["[1, 1]", "[1, 1]", "[1, 2]", "[2, 2]"]);
        let [hp, atk, def, hit, eva, spd] =
            [(1, 20), (4, 14), (0, 6), (40, 125), (0, 30), (3, 12)].map(|(least, most)| self.roll(least, most));
        let rest = format!(
            "hp = {hp}, atk = {atk}, def = {def}, hit = {hit}, eva = {eva}, spd = {spd}, range = {range}, \
             statuses = [{{ key = '{status}', turns = 2 }}]"
        );
        unit(if side == Side::Player { "player" } else { "enemy" }, id, at.into(), &rest)
    }

    /// A scene on the `sketch` board of `content`.
    fn scene(&mut self, content: Content, friends: u32, foes: u32) -> Trial {
        let board: &crate::content::board::Board = &content.boards[content.id("sketch")];
        let mut free: Vec<Cell> = board.cells().filter(|&cell| board.cost(cell).is_some()).collect();
        let units = (0..=friends + foes).map(|index| {
            let at = free.remove(self.roll(0, free.len() as u32 - 1) as usize);
            self.unit(if index <= friends { Side::Player } else { Side::Enemy }, at, index == 0)
        });
        let units: Vec<String> = units.collect();
        let player = format!("block = {}\narmour = {}", self.pick(&[0, 4]), self.pick(&[0, 0, 3]));
        Trial::on(content, &scenario(&units, &player))
    }
}
