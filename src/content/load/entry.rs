//! A table of a data file, not yet given a type.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::DeTable;

use super::document::Document;
use super::mistake::{Mistake, Mistakes};

#[derive(Clone)]
pub(super) struct Entry<'a> {
    pub document: &'a Document,
    pub table: Spanned<DeTable<'a>>,
}

impl Entry<'_> {
    pub fn mistake(&self, cause: impl Into<String>) -> Mistake {
        self.document.mistake_over(self.table.span(), cause)
    }

    pub fn read_or_report<T: DeserializeOwned>(&self, mistakes: &mut Mistakes) -> Option<T> {
        if self.document.is_given_up() {
            return None;
        }
        self.read().map_err(|mistake| self.document.report(mistake, &mut mistakes.0)).ok()
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        self.document.typed(&self.table)
    }
}
