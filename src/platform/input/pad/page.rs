//! A browser's gamepads, which the page polls. Any other system has none.

use super::Held;

pub struct Source;

impl Source {
    pub fn open() -> Self {
        Self
    }

    pub fn changes(&mut self) -> Vec<Held> {
        #[cfg(target_arch = "wasm32")]
        return std::iter::from_fn(crate::platform::web::page::next_pad_state).collect();
        #[cfg(not(target_arch = "wasm32"))]
        Vec::new()
    }
}
