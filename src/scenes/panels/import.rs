//! The desktop's page of files to import, or records to open. A browser shows its own chooser.

use crate::content::text::message::say;
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction, FileKind};
use crate::scenes::kept::ExportList;
use crate::ui::frame::Role;
use crate::ui::widgets::Button;

pub fn describe(p: &mut Painter, kind: FileKind, exports: &ExportList) {
    let (count, folder) = (exports.files.len(), &exports.folder);
    let (title, verb, help) = match kind {
        FileKind::Export => {
            (p.words("word-import"), p.words("word-import"), say!(p, "import-help", count = count, folder = folder))
        }
        FileKind::Record => {
            (p.words("record-open"), p.words("word-open"), say!(p, "record-help", count = count, folder = folder))
        }
    };
    let help = super::naming_folder(&help, &exports.folder);
    super::list(p, ("import", title), &help, (&exports.files, &[]), |p, index, place| {
        let role = Role::Act(Action::File(FileAction::Import(index)));
        p.button(Button::primary(&format!("import.{index}"), verb), place, role);
    });
}
