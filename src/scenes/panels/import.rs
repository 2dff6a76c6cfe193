//! The desktop's page of files to import. A browser shows its own chooser.

use crate::content::text::message::say;
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction};
use crate::scenes::kept::ExportList;
use crate::ui::frame::Role;
use crate::ui::widgets::Button;

pub fn describe(p: &mut Painter, exports: &ExportList) {
    let help = say!(p, "import-help", count = exports.files.len(), folder = exports.folder);
    let help = super::naming_folder(&help, &exports.folder);
    super::list(p, ("import", p.words("word-import")), &help, &exports.files, |p, index, place| {
        let role = Role::Act(Action::File(FileAction::Import(index)));
        p.button(Button::primary(&format!("import.{index}"), p.words("word-import")), place, role);
    });
}
