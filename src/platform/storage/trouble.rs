//! Why something could not be stored or fetched.

use crate::content::Content;
use crate::content::text::message::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// In the system's own words.
    System(String),
    /// Likewise, of a disk or a quota.
    #[cfg(not(target_arch = "wasm32"))]
    Full(String),
    TooManyKept,
    /// Another copy of the game holds this folder's lock.
    #[cfg(not(target_arch = "wasm32"))]
    Busy(String),
    #[cfg(not(target_arch = "wasm32"))]
    NoFolder,
    #[cfg(not(target_arch = "wasm32"))]
    Stopped,
    #[cfg(target_arch = "wasm32")]
    Full,
    #[cfg(target_arch = "wasm32")]
    Blocked,
}

impl Trouble {
    pub fn is_want_of_room(&self) -> bool {
        matches!(self, Self::Full { .. })
    }

    pub fn words(&self, content: &Content) -> String {
        match self {
            Self::System(words) => words.clone(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Full(words) => words.clone(),
            Self::TooManyKept => content.words("trouble-too-many-kept").to_owned(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Busy(folder) => say!(content, "trouble-busy", folder = folder),
            #[cfg(not(target_arch = "wasm32"))]
            Self::NoFolder => content.words("trouble-no-folder").to_owned(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Stopped => content.words("trouble-stopped").to_owned(),
            #[cfg(target_arch = "wasm32")]
            Self::Full | Self::Blocked => say!(content, "trouble-storage", is_full = *self == Self::Full),
        }
    }
}

impl From<String> for Trouble {
    fn from(words: String) -> Self {
        Self::System(words)
    }
}
