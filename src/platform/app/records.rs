//! Saving a run's record to a file, and opening one.

use super::App;
use crate::content::text::message::say;
use crate::platform::storage::{Flaw, RecordFile};
use crate::scenes::kept::FileKind;

impl App {
    pub(super) fn save_record(&mut self) {
        let (content, Some(record)) = (self.game.content(), self.game.record()) else { return };
        let sent = self.exchange.send(
            content,
            &format!("{}-{}", RecordFile::STEM, record.run.seed),
            &RecordFile::plain(&record),
        );
        let news = sent
            .map(|place| say!(content, "record-saved", place = place))
            .map_err(|cause| say!(content, "record-not-saved", cause = cause.words(content)));
        self.game.change_profile(|profile| profile.transfer = Some(news));
    }

    pub(super) fn choose_record(&mut self) {
        if let Err(cause) = self.choose_file(FileKind::Record) {
            let content = self.game.content();
            self.game.show_record(Err(say!(content, "record-none-to-open", cause = cause.words(content))));
        }
    }

    pub(super) fn open_record(&mut self, name: &str, bytes: Result<Vec<u8>, Flaw>) {
        let content = self.game.content();
        let record = bytes.and_then(|bytes| RecordFile::parse(&bytes));
        self.game.show_record(
            record.map_err(|flaw| say!(content, "record-refused", name = name, flaw = flaw.words(content))),
        );
    }
}
