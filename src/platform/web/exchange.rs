//! Where exports go and imports come from in a browser: its downloads, and its own chooser of files.

use super::page;
use crate::content::Content;
use crate::platform::storage::Trouble;
use crate::scenes::kept::{ExportList, FileKind};

#[derive(Default)]
pub struct FileExchange;

impl FileExchange {
    pub fn send(&mut self, content: &Content, stem: &str, bytes: &[u8]) -> Result<String, Trouble> {
        page::download(&format!("{stem}.json"), bytes);
        Ok(content.words("transfer-downloads").to_owned())
    }

    pub fn browse(&mut self, _: FileKind) -> Result<Option<ExportList>, Trouble> {
        page::page_choose_file();
        Ok(None)
    }

    pub fn pick(&mut self, _: &str) {}

    pub fn arrival(&mut self) -> Option<(String, Result<Vec<u8>, String>)> {
        page::chosen_file()
    }
}
