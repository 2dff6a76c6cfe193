//! What a map holds that the game passes over, and that was probably meant for it.
//!
//! A map may have classes and properties of its own, so only a near miss, or a known word in the wrong place, is named.

use super::raw::Properties;
use crate::content::board::Cell;
use crate::content::id::{Names, UnitId};
use crate::content::mistake::did_you_mean;

pub const MAP: &str = "the map";
pub const TILE: &str = "a tile";
/// What can have properties, and those that it can have. The rest are the classes of objects.
const HOLDERS: [(&str, &[&str]); 9] = [
    (MAP, &["name", "objective", "turns", "acts", "retired"]),
    (TILE, &["terrain"]),
    ("start", &[]),
    ("goal", &[]),
    ("enemy", &["leader", "hold"]),
    ("brazier", &["lit"]),
    ("reinforcement", &["turn"]),
    ("chest", &["turns", "gold", "flame", "prize"]),
    ("captive", &["turns", "gold", "flame", "prize"]),
];
const CLASSES: &[(&str, &[&str])] = HOLDERS.split_at(2).1;

/// `holder` is a class, [`MAP`] or [`TILE`], or anything else for what has no properties. `subject` names this one.
pub fn of_properties(holder: &str, subject: &str, properties: &Properties) -> Vec<String> {
    let own = HOLDERS.iter().find(|&&(name, _)| name == holder).map_or(&[][..], |&(_, own)| own);
    let mut doubts = Vec::new();
    for property in &properties.0 {
        let name = property.name.as_str();
        let (hint, home) = (did_you_mean(name, own.iter().copied()), HOLDERS.iter().find(|it| it.1.contains(&name)));
        let why = match home {
            _ if own.contains(&name) && property.text().is_some() => continue,
            _ if own.contains(&name) => "; it has to be text, a number or a boolean".to_owned(),
            _ if !hint.is_empty() => hint,
            // A tile hands its properties on to the objects that are made from it.
            Some(&(home, _)) if name == "name" || (holder == TILE && home != MAP) => continue,
            Some(&(home @ (MAP | TILE), _)) => format!("; it belongs on {home}"),
            Some(&(home, _)) => format!("; it belongs on an object of class `{home}`"),
            None => continue,
        };
        doubts.push(format!("the property `{name}` of {subject} is passed over{why}"));
    }
    doubts
}

/// `class` is in lower case.
pub fn of_object((class, name, at): (&str, &str, Cell), properties: &Properties, names: &Names) -> Vec<String> {
    let classes = || CLASSES.iter().map(|&(class, _)| class);
    if classes().any(|known| known == class) {
        return of_properties(class, &format!("the {class} at {at}"), properties);
    }
    let hint = did_you_mean(class, classes());
    let why = match classes().find(|known| known.eq_ignore_ascii_case(name)) {
        _ if !hint.is_empty() => format!("its class is `{class}`{hint}"),
        Some(known) if class.is_empty() => format!("`{known}` is its name, and has to be its class"),
        _ if names.require::<UnitId>(class).is_ok() => format!("give it the class `enemy`, and `{class}` for a name"),
        _ if class.is_empty() && names.require::<UnitId>(name).is_ok() => format!("give `{name}` the class `enemy`"),
        _ => return Vec::new(),
    };
    vec![format!("the object at {at} is passed over: {why}")]
}
