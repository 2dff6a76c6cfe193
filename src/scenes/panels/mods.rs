//! The page that switches the data folder's mods on and off.

use crate::content::text::message::say;
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::profile::Profile;
use crate::ui::frame::Role;
use crate::ui::widgets::Button;

pub fn describe(p: &mut Painter, profile: &Profile) {
    let content = p.content;
    let help = match &profile.mods_folder {
        Some(folder) => super::naming_folder(&say!(content, "mods-put-mods", folder = folder), folder),
        None => content.words("mods-no-data").into(),
    };
    let names: Vec<String> = profile.mods.iter().map(|switch| switch.name.clone()).collect();
    let notes: Vec<String> = content.passed_over().iter().map(ToString::to_string).collect();
    super::list(p, ("mods", content.words("mods-mods")), &help, (&names, &notes), |p, index, place| {
        let id = format!("mod.{}", names[index].replace(char::is_whitespace, "_"));
        let button = if profile.mods[index].on {
            Button::primary(&id, content.words("word-on")).icon("tick")
        } else {
            Button::secondary(&id, content.words("word-off"))
        };
        p.button(button, place, Role::Act(Action::SwitchMod(index))).on(profile.mods[index].on);
        p.speak(|| names[index].clone());
    });
}
