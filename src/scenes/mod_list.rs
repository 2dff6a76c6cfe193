//! The mods that are installed: which are on, and the order in which they load.

use crate::content::manifest::Manifest;

/// A folder or a zip in the data folder's `mods`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModSwitch {
    pub name: String,
    pub on: bool,
    pub about: Manifest,
    pub is_zip: bool,
}

impl ModSwitch {
    fn needs(&self, other: &Self) -> bool {
        self.about.needs.iter().any(|need| other.about.answers(&other.name, need))
    }
}

/// What to call it, with its version.
pub fn title(name: &str, about: &Manifest) -> String {
    format!("{} {}", if about.name.is_empty() { name } else { &about.name }, about.version).trim().to_owned()
}

/// Switches a mod on, with all that it needs, or off, with all that needs it.
pub fn switch(mods: &mut [ModSwitch], index: usize) {
    let Some(on) = mods.get(index).map(|it| !it.on) else { return };
    mods[index].on = on;
    for other in 0..mods.len() {
        if mods[other].on != on && if on { mods[index].needs(&mods[other]) } else { mods[other].needs(&mods[index]) } {
            switch(mods, other);
        }
    }
}

/// The names of those that are on: as they are listed, except that each waits for those that it needs.
pub fn load_order(mods: &[ModSwitch]) -> Vec<String> {
    let (mut waiting, mut order): (Vec<&ModSwitch>, _) = (mods.iter().filter(|it| it.on).collect(), Vec::new());
    while !waiting.is_empty() {
        let is_ready = |it: &&ModSwitch| waiting.iter().all(|other| other.name == it.name || !it.needs(other));
        order.push(waiting.remove(waiting.iter().position(is_ready).unwrap_or(0)).name.clone());
    }
    order
}
