//! `mod.toml`, in which a mod may say what it is.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::document::Document;
use super::files::{Folder, MANIFEST, mod_name};
use super::mistake::Mistake;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Manifest {
    /// What the Mods page calls it.
    pub name: String,
    pub version: String,
    pub author: String,
    pub description: String,
    /// The mods that it builds on, by their names or their folders'. They are loaded before it.
    pub needs: Vec<String>,
    /// The PNGs under `art/` are pixel art: they stay crisp, and each pixel of a figure is this many on the screen.
    pub pixel_size: Option<NonZeroU8>,
}

impl Manifest {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Mistake> {
        Document::read(file, bytes)?.parse()
    }

    /// A blank one, if the folder has none.
    pub fn of(folder: &Folder) -> Result<Self, Mistake> {
        folder.files.get(MANIFEST).map_or(Ok(Self::default()), |bytes| Self::read(&folder.describe(MANIFEST), bytes))
    }

    /// Whether `need` means the mod that has this manifest, and is kept under `name`.
    pub fn answers(&self, name: &str, need: &str) -> bool {
        [name, &self.name].iter().any(|it| it.to_lowercase() == need.trim().to_lowercase())
    }

    pub(super) fn needs_mod(&self, folder: &Folder, other: &Self) -> bool {
        self.needs.iter().any(|need| other.answers(mod_name(&folder.label), need))
    }
}

/// A warning for each mod that is needed, and is not loaded before the one that needs it.
pub(super) fn unmet_needs(folders: &[Folder], manifests: &[Manifest]) -> Vec<Mistake> {
    let mut unmet = Vec::new();
    for (layer, (folder, manifest)) in folders.iter().zip(manifests).enumerate() {
        for need in &manifest.needs {
            let found = folders.iter().zip(manifests).position(|(it, its)| its.answers(mod_name(&it.label), need));
            let why = match found {
                Some(at) if at <= layer => continue,
                Some(_) => "has to come before it",
                None => "is not switched on",
            };
            unmet.push(Mistake::in_file(folder.describe(MANIFEST), format!("it needs the mod `{need}`, which {why}")));
        }
    }
    unmet
}
