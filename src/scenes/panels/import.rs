//! The desktop's page of files to import. A browser shows its own chooser.

use crate::content::prose::{Prose, Tone};
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction};
use crate::scenes::kept::ExportList;
use crate::ui::frame::Role;
use crate::ui::widgets::{Button, Scroll};

pub fn describe(p: &mut Painter, exports: &ExportList, scroll: &mut Scroll) {
    let mut help =
        Prose::from(if exports.files.is_empty() { "There is no export in " } else { "These are the exports in " });
    help.mark(&exports.folder, Tone::Keyword);
    help.say(". Put one there and it is listed. Importing keeps the run, settings and history that it replaces.");
    super::list(p, ("import", "Import"), &help, scroll, &exports.files, |p, index, place| {
        let role = Role::Act(Action::File(FileAction::Import(index)));
        p.button(Button::primary(&format!("import.{index}"), "Import"), place, role);
    });
}
