//! Export and import of the run, the settings and the history.

use super::loading::switched_on;
use super::{App, preferences};
use crate::content::Content;
use crate::content::archive::TOO_LARGE;
use crate::content::files::{MOST_BYTES, Unreadable, extension};
use crate::content::text::message::say;
use crate::platform::storage::{ExportFile, Flaw, HistoryEdit, Job, Trouble};
use crate::scenes::kept::FileKind;
use crate::scenes::mod_list::load_order;

/// Such as "the run, the settings and 3 past runs".
fn contents(content: &Content, export: &ExportFile) -> String {
    let past = say!(content, "transfer-past-run", count = export.history.runs.len());
    let held = [
        (export.run.is_some(), content.words("transfer-run")),
        (export.preferences.is_some(), content.words("transfer-settings")),
        (!export.history.runs.is_empty(), past.as_str()),
    ];
    let parts: Vec<&str> = held.into_iter().filter_map(|(is_held, part)| is_held.then_some(part)).collect();
    match parts.as_slice() {
        [] => content.words("transfer-nothing").to_owned(),
        [only] => (*only).to_owned(),
        [others @ .., last] => say!(content, "preview-and", before = others.join(", "), next = last),
    }
}

impl App {
    /// The file, and what it holds in words. It is made from memory, so it works when saving does not.
    pub fn export(&self) -> (Vec<u8>, String) {
        let profile = self.game.profile();
        let (run, history) = (self.saves.held.clone(), profile.history.clone());
        let export = ExportFile { run, preferences: Some(preferences(profile)), history };
        (export.bytes(), contents(self.game.content(), &export))
    }

    /// Says what was imported, or why the file called `name` was not. A refusal changes nothing.
    pub fn import(&mut self, name: &str, bytes: Result<Vec<u8>, Flaw>) -> Result<String, String> {
        let content = self.game.content();
        let refuse = |cause: String| say!(content, "transfer-nothing-was-changed", name = name, cause = cause);
        let export = bytes.and_then(|bytes| ExportFile::parse(&bytes)).map_err(|flaw| refuse(flaw.words(content)))?;
        let on = self.mods_for(&export);
        let switching = on != switched_on(self.game.profile());
        let loaded = switching.then(|| self.loader.load(&on)).transpose();
        let loaded = loaded.map_err(|mistakes| refuse(say!(content, "transfer-needs-mods", mistakes = mistakes)))?;
        let (content, mods) = match &loaded {
            Some((loaded, mods)) => (&loaded.content, mods),
            None => (self.game.content(), &self.loader.running),
        };
        match export.run.as_ref().map(|save| save.open(content, mods)) {
            Some(Err(Flaw::MissingMods(mods))) => {
                return Err(refuse(say!(content, "transfer-holds-run-needs", mods = mods.join(", "))));
            }
            Some(Err(flaw)) => return Err(refuse(say!(content, "transfer-holds-run", flaw = flaw.words(content)))),
            Some(Ok(_)) | None => {}
        }

        let displaces = self.saves.held.as_ref().zip(export.run.as_ref()).is_some_and(|(held, new)| held != new);
        let contents = contents(content, &export);
        let news = match displaces {
            true => say!(content, "transfer-imported-run", contents = contents),
            false => say!(content, "transfer-imported", contents = contents),
        };
        self.game.leave_for_menu();
        let (mods, merge) = (self.loader.list_mods(&on), HistoryEdit::Merge(export.history));
        self.game.change_profile(|profile| {
            profile.mods = mods;
            if let Some(new) = export.preferences {
                (profile.settings, profile.bindings, profile.language) = (new.settings, new.bindings, new.language);
            }
            merge.apply(&mut profile.history);
        });
        self.saves.push(Job::KeepProfile);
        self.saves.push(Job::History(merge));
        self.save_settings();
        if let Some((loaded, mods)) = loaded {
            self.switch_to(loaded, mods);
        }
        self.follow_language();
        if let Some(save) = export.run {
            self.saves.replace(save, None);
            self.open_held();
        }
        Ok(news)
    }

    /// The data folder's mods that are on after importing. A run brings its own, and without one none goes off.
    fn mods_for(&self, export: &ExportFile) -> Vec<String> {
        let exact = export.run.is_some() && export.preferences.is_some();
        let mut wanted = if exact { Vec::new() } else { switched_on(self.game.profile()) };
        wanted.extend(export.preferences.iter().flat_map(|new| &new.mods).cloned());
        wanted.extend(export.run.iter().flat_map(|save| &save.mods).cloned());
        wanted.retain(|name| self.loader.find(name).is_some());
        load_order(&self.loader.list_mods(&wanted))
    }

    pub(super) fn export_to_exchange(&mut self) {
        let (bytes, contents) = self.export();
        let content = self.game.content();
        let outcome = self
            .exchange
            .send(content, ExportFile::STEM, &bytes)
            .map(|place| say!(content, "transfer-exported", contents = contents, place = place));
        self.game.show_transfer(
            outcome.map_err(|cause| say!(content, "transfer-nothing-was-exported", cause = cause.words(content))),
        );
    }

    /// Opens the list of such files, or a browser's own chooser.
    pub(super) fn choose_file(&mut self, kind: FileKind) -> Result<(), Trouble> {
        self.awaited = Some(kind);
        if let Some(files) = self.exchange.browse(kind)? {
            self.game.show_files(kind, files);
        }
        Ok(())
    }

    pub(super) fn choose_import(&mut self) {
        if let Err(cause) = self.choose_file(FileKind::Export) {
            let content = self.game.content();
            self.game.show_transfer(Err(say!(content, "transfer-nothing-can-imported", cause = cause.words(content))));
        }
    }

    pub(super) fn import_from_list(&mut self, index: usize) {
        self.game.profile().exports.files.get(index).into_iter().for_each(|name| self.exchange.pick(name));
        self.import_arrival();
    }

    pub(super) fn import_arrival(&mut self) {
        let Some((name, bytes)) = self.exchange.arrival() else { return };
        let kind = self.awaited.take().filter(|_| extension(&name) != "zip").unwrap_or(FileKind::Mod);
        let within_limit = |bytes: Result<Vec<u8>, String>| match bytes {
            Ok(bytes) if bytes.len() as u64 <= MOST_BYTES => Ok(bytes),
            Err(cause) if cause != TOO_LARGE => Err(Flaw::Unreadable(cause)),
            _ => Err(Unreadable::TooLarge.into()),
        };
        match kind {
            FileKind::Mod => self.install(&name, bytes),
            FileKind::Record => self.open_record(&name, within_limit(bytes)),
            FileKind::Export => {
                let outcome = self.import(&name, within_limit(bytes));
                self.game.show_transfer(outcome);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_history_goes_unmentioned() {
        let export = ExportFile { run: None, preferences: Some(Default::default()), history: Default::default() };
        assert_eq!(contents(&crate::content::testing::bench(""), &export), "the settings");
    }
}
