//! Reads the Fluent files under `text/`.

use std::sync::Arc;

use super::document::Document;
use super::files::Folder;
use super::language::{self, ENGLISH};
use super::mistake::{Mistake, Mistakes};
use crate::content::text::message::Catalogue;

pub(super) const FOLDER: &str = "text/en/";

/// A broken file in another language is only left out, and added to `broken`: English stands in for it.
pub(super) fn load(folders: &[Folder], code: &str, mistakes: &mut Mistakes, broken: &mut Vec<Mistake>) -> Catalogue {
    // The built-in messages lie under everything, so that files from an earlier release can lack some.
    let built_in = Folder::built_in();
    let (mut english, mut translated) = (Vec::new(), Vec::new());
    for (layer, folder) in std::iter::once(&built_in).chain(folders).enumerate() {
        for (path, bytes) in folder.list("text/", &["ftl"]) {
            let files = match language::of_file(path) {
                _ if layer == 1 && folder.is_shipped(path) => continue,
                Some(own) if own == ENGLISH => &mut english,
                Some(own) if own == code => &mut translated,
                _ => continue,
            };
            match Document::read_messages(&folder.describe(path), bytes) {
                Ok(file) => files.push(Arc::new(file)),
                Err(mistake) if path.starts_with(FOLDER) => mistakes.0.push(mistake),
                Err(mistake) => broken.push(mistake),
            }
        }
    }
    Catalogue::of(&english, code, &translated)
}
