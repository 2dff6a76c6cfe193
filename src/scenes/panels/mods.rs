//! The page that switches the data folder's mods on and off.

use crate::content::prose::{Prose, Tone};
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::profile::Profile;
use crate::ui::frame::Role;
use crate::ui::widgets::{Button, Scroll};

pub fn describe(p: &mut Painter, profile: &Profile, scroll: &mut Scroll) {
    let mut help = Prose::default();
    match &profile.mods_folder {
        Some(folder) => help
            .say("Put a mod's folder in ")
            .mark(folder, Tone::Keyword)
            .say(" and it is listed here. Of two that change the same thing, the lower wins."),
        None => help.say("There is no data folder to keep mods in."),
    };
    let names: Vec<String> = profile.mods.iter().map(|switch| switch.name.clone()).collect();
    super::list(p, ("mods", "Mods"), &help, scroll, &names, |p, index, place| {
        let id = format!("mod.{}", names[index].replace(char::is_whitespace, "_"));
        let button = if profile.mods[index].on {
            Button::primary(&id, "On").icon("tick")
        } else {
            Button::secondary(&id, "Off")
        };
        p.button(button, place, Role::Act(Action::SwitchMod(index)));
    });
}
