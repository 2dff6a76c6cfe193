//! The classes and properties that the game reads from a map, and the Tiled project that offers them.

use serde_json::{Value, json};

use crate::content::Rulebook;
use crate::content::board::Objective;

pub const MAP: &str = "the map";
pub const TILE: &str = "a tile";
pub const USUAL_TURNS: u16 = 10;
pub const USUAL_ARRIVAL: u16 = 3;
pub const USUAL_CLOCK: u16 = 4;

/// What a property holds.
#[derive(Clone, Copy)]
pub enum Holds {
    Text,
    Flag,
    /// With its usual value, or 0 for none.
    Number(u16),
    /// One of the list that has the property's name.
    Choice,
}

type Holder = (&'static str, &'static [(&'static str, Holds)]);

const SIDE_GOAL: &[(&str, Holds)] = &[
    ("turns", Holds::Number(USUAL_CLOCK)),
    ("gold", Holds::Number(0)),
    ("flame", Holds::Number(0)),
    ("prize", Holds::Text),
];

/// What can have properties, and those that it can have. After the first two, they are the classes of objects.
pub const HOLDERS: [Holder; 9] = [
    (
        MAP,
        &[
            ("name", Holds::Text),
            ("objective", Holds::Choice),
            ("turns", Holds::Number(USUAL_TURNS)),
            ("acts", Holds::Text),
            ("retired", Holds::Flag),
        ],
    ),
    (TILE, &[("terrain", Holds::Choice)]),
    ("start", &[]),
    ("goal", &[]),
    ("enemy", &[("leader", Holds::Flag), ("hold", Holds::Flag)]),
    ("brazier", &[("lit", Holds::Flag)]),
    ("reinforcement", &[("turn", Holds::Number(USUAL_ARRIVAL))]),
    ("chest", SIDE_GOAL),
    ("captive", SIDE_GOAL),
];
pub const CLASSES: &[Holder] = HOLDERS.split_at(2).1;

pub fn is_a_class(word: &str) -> bool {
    CLASSES.iter().any(|&(class, _)| class == word)
}

/// A `.tiled-project` file for a mod's folder.
#[cfg(not(target_arch = "wasm32"))]
pub fn project(content: &Rulebook) -> Value {
    const COLOURS: [&str; HOLDERS.len()] =
        ["#a0a0a4", "#a0a0a4", "#4e9ae0", "#62c370", "#e0524e", "#f2a03d", "#b060d0", "#f2c14e", "#4ed0c8"];
    let terrains: Vec<&str> = content.terrains.iter().map(|(id, _)| content.name(id)).collect();
    let lists = [("objective", Objective::NAMES.map(|(name, _)| name).to_vec()), ("terrain", terrains)];
    let member = |&(name, holds): &(&str, Holds)| match holds {
        Holds::Text => json!({ "name": name, "type": "string", "value": "" }),
        Holds::Flag => json!({ "name": name, "type": "bool", "value": false }),
        Holds::Number(usual) => json!({ "name": name, "type": "int", "value": usual }),
        Holds::Choice => {
            let first = lists.iter().find(|list| list.0 == name).and_then(|list| list.1.first());
            json!({ "name": name, "type": "string", "propertyType": name, "value": first })
        }
    };
    let enums = lists.iter().map(|(name, values)| {
        json!({ "type": "enum", "name": name, "storageType": "string", "values": values, "valuesAsFlags": false })
    });
    let classes = HOLDERS.iter().zip(COLOURS).map(|(&(holder, members), colour)| {
        let (name, uses): (&str, &[&str]) = match holder {
            MAP => ("board", &["map"]),
            TILE => ("ground", &["tile"]),
            class => (class, &["object", "tile"]),
        };
        let members: Value = members.iter().map(member).collect();
        json!({ "type": "class", "name": name, "useAs": uses, "color": colour, "drawFill": true, "members": members })
    });
    let mut types: Vec<Value> = enums.chain(classes).collect();
    (1..).zip(&mut types).for_each(|(id, entry)| entry["id"] = json!(id));
    json!({ "folders": ["maps"], "commands": [], "propertyTypes": types })
}
