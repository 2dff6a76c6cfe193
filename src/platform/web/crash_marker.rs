//! Notices a mod that stops the game from starting. While mods load, a stored value names them.

use std::path::Path;

use super::page;

const NAME: &str = "loading";

pub struct CrashMarker;

impl CrashMarker {
    pub fn begin(_: &Path) -> Option<Self> {
        Some(Self)
    }

    /// The mods that a start was loading when it stopped.
    pub fn failed(_: &Path) -> Vec<String> {
        let (names, _cleared) = (page::read(NAME).ok().flatten().unwrap_or_default(), Self);
        String::from_utf8_lossy(&names).lines().map(str::to_owned).collect()
    }

    pub fn suspect(&mut self, mods: &[String]) {
        _ = page::write(NAME, mods.join("\n").as_bytes());
    }
}

impl Drop for CrashMarker {
    fn drop(&mut self) {
        _ = page::remove(NAME);
    }
}
