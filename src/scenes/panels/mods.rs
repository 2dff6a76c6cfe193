//! The page that switches the data folder's mods on and off.

use crate::content::prose::{Prose, Tone};
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::profile::Profile;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::widgets::{Button, Scroll};

const ROW: f32 = 60.0;

pub fn describe(p: &mut Painter, profile: &Profile, scroll: &mut Scroll) {
    let height = profile.mods.len() as f32 * ROW;
    let room = super::page(p, "Mods", 780.0, height.min(380.0) + 280.0);
    let mut help = Prose::default();
    match &profile.mods_folder {
        Some(folder) => help
            .say("Put a mod's folder in ")
            .mark(folder, Tone::Keyword)
            .say(" and it is listed here. Of two that change the same thing, the lower wins."),
        None => help.say("There is no data folder to keep mods in."),
    };
    let words = Rect { h: 104.0, ..room };
    p.prose_within(&help, words, p.body().centred());
    p.label("mods.help", words, help.to_string());
    scroll.show(p, rect(room.x, words.bottom() + 8.0, room.w, room.h - words.h - 8.0), height, |p, whole| {
        for (index, switch) in profile.mods.iter().enumerate() {
            let (row, id) = (
                rect(whole.x, whole.y + ROW * index as f32, whole.w - 12.0, ROW - 6.0),
                format!("mod.{}", switch.name.replace(char::is_whitespace, "_")),
            );
            p.well(row);
            p.text(&switch.name, row.at(0.0, 0.5) + point(18.0, 0.0), p.large().fitted(&switch.name, row.w - 180.0));
            let button =
                if switch.on { Button::primary(&id, "On").icon("tick") } else { Button::secondary(&id, "Off") };
            p.button(
                button,
                rect(row.right() - 128.0, row.y + 7.0, 120.0, row.h - 14.0),
                Role::Act(Action::SwitchMod(index)),
            );
        }
    });
}
