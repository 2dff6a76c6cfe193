//! The desktop's page of files to import, records to open or mods to install. A browser shows its own chooser.

use crate::content::text::message::say;
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction, FileKind};
use crate::scenes::kept::ExportList;
use crate::scenes::parts::dialog;
use crate::ui::frame::Role;
use crate::ui::widgets::{Button, Sheet};

pub fn describe(p: &mut Painter, kind: FileKind, exports: &ExportList) {
    let (count, folder) = (exports.files.len(), &exports.folder);
    let (title, verb, help) = match kind {
        FileKind::Export => {
            (p.words("word-import"), p.words("word-import"), say!(p, "import-help", count = count, folder = folder))
        }
        FileKind::Mod => (
            p.words("mods-install-a-zip"),
            p.words("mods-install"),
            say!(p, "mods-zips-in", count = count, folder = folder),
        ),
        FileKind::Record => {
            (p.words("record-open"), p.words("word-open"), say!(p, "record-help", count = count, folder = folder))
        }
    };
    let help = super::naming_folder(&help, &exports.folder);
    dialog::page(p, Sheet::new(title, 780.0), None, |p, flow| {
        p.paragraph(flow, "import.help", &help, p.body().centred());
        for (index, name) in exports.files.iter().enumerate() {
            let place = super::named_row(p, flow, format!("import.{index}.name"), name, p.theme.button_width.0 * 0.6);
            let role = Role::Act(Action::File(FileAction::Import(index)));
            p.button(Button::primary(&format!("import.{index}"), verb), place, role);
        }
    });
}
