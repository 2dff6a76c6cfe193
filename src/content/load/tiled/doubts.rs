//! What a map holds that the game passes over, and that was probably meant for it.
//!
//! A map may have classes and properties of its own, so only a near miss, or a known word in the wrong place, is named.

use super::classes::{CLASSES, HOLDERS, MAP, TILE, is_a_class};
use super::raw::Property;
use crate::content::board::Cell;
use crate::content::id::{Names, UnitId};
use crate::content::mistake::did_you_mean;

/// `holder` is a class, [`MAP`] or [`TILE`], or anything else for what has no properties. `subject` names this one.
pub fn of_properties(holder: &str, subject: &str, properties: &[Property]) -> Vec<String> {
    let own: Vec<&str> = HOLDERS.iter().filter(|it| it.0 == holder).flat_map(|it| it.1).map(|it| it.0).collect();
    let mut doubts = Vec::new();
    for property in properties {
        let name = property.name.as_str();
        let (hint, home) =
            (did_you_mean(name, own.iter().copied()), HOLDERS.iter().find(|it| it.1.iter().any(|it| it.0 == name)));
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
pub fn of_object((class, name, at): (&str, &str, Cell), properties: &[Property], names: &Names) -> Vec<String> {
    let classes = || CLASSES.iter().map(|&(class, _)| class);
    if is_a_class(class) {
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
