//! Where exports go and imports come from in a browser: its downloads, and its own chooser of files.

use super::page;
use crate::content::Content;
use crate::content::files::MOST_BYTES;
use crate::platform::storage::{Flaw, Trouble};
use crate::scenes::kept::ExportList;

#[derive(Default)]
pub struct FileExchange;

impl FileExchange {
    pub fn send(&mut self, content: &Content, stem: &str, bytes: &[u8]) -> Result<String, Trouble> {
        page::download(&format!("{stem}.json"), bytes);
        Ok(content.words("transfer-downloads").to_owned())
    }

    pub fn browse(&mut self, _: &str) -> Result<Option<ExportList>, Trouble> {
        // One byte past the limit is enough to refuse a file by, however large it is.
        page::page_choose_file(MOST_BYTES as usize + 1);
        Ok(None)
    }

    pub fn pick(&mut self, _: &str) {}

    pub fn arrival(&mut self) -> Option<(String, Result<Vec<u8>, Flaw>)> {
        page::chosen_file().map(|(name, bytes)| (name, bytes.map_err(Flaw::Unreadable)))
    }
}
