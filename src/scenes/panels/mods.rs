//! The page that installs and removes mods, and switches them on and off.

use crate::content::text::message::say;
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction, Panel};
use crate::scenes::mod_list::{ModSwitch, title};
use crate::scenes::parts::dialog;
use crate::scenes::profile::Profile;
use crate::ui::frame::Role;
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Sheet};

pub fn describe(p: &mut Painter, profile: &Profile) {
    let content = p.content;
    let help = match &profile.mods_folder {
        _ if cfg!(target_arch = "wasm32") => content.words("mods-drop-a-zip").into(),
        Some(folder) => super::naming_folder(&say!(content, "mods-put-mods", folder = folder), folder),
        None => content.words("mods-no-data").into(),
    };
    dialog::page(p, Sheet::new(content.words("mods-mods"), 820.0), None, |p, flow| {
        super::file_news(p, flow, "mods.news", &profile.transfer);
        p.paragraph(flow, "mods.help", &help, p.body().centred());
        if profile.mods_folder.is_some() {
            let place = flow.top(p.theme.target.0).narrowed(1.3 * p.theme.button_width.0);
            let button = Button::secondary("mods.install", content.words("mods-install-a-zip"));
            p.button(button, place, Role::Act(Action::File(FileAction::ChooseMod)));
        }
        profile.mods.iter().enumerate().for_each(|(index, it)| _ = p.boxed(flow, |p, flow| row(p, flow, index, it)));
        for (index, note) in content.passed_over.iter().enumerate() {
            p.paragraph(flow, format!("mods.note.{index}"), &note.to_string().into(), p.small().coloured(p.theme.gold));
        }
    });
}

fn row(p: &mut Painter, flow: &mut Space, index: usize, ModSwitch { name, on, about, is_zip }: &ModSwitch) {
    let (mut words, target, title) = (p.flow(flow.rest), p.theme.target.0, title(name, about));
    // An upright phone has the buttons under the words.
    let beside =
        (p.layout != Layout::Upright).then(|| Rect { h: target, ..words.right(p.theme.button_width.0 * 1.25) });
    words.gap *= 0.3;
    p.paragraph(&mut words, format!("mods.{index}.name"), &title.as_str().into(), p.sized(p.large(), p.body()).bold());
    let needs = (!about.needs.is_empty()).then(|| say!(p, "mods-needs", mods = about.needs.join(", ")));
    let author = (!about.author.is_empty()).then(|| say!(p, "mods-by", author = about.author));
    let lines: Vec<String> =
        Some(about.description.clone()).filter(|it| !it.is_empty()).into_iter().chain(author).chain(needs).collect();
    if !lines.is_empty() {
        p.paragraph(&mut words, format!("mods.{index}.about"), &lines.join("\n").into(), p.aside());
    }
    let [remove, switch] = p.space(beside.unwrap_or_else(|| words.top(target))).split();
    flow.top(words.used().max(target));
    let id = format!("mod.{}", name.replace(char::is_whitespace, "_"));
    if *is_zip {
        let ask = Role::Act(Action::Open(Panel::RemoveMod(index)));
        p.button(Button::secondary(&format!("{id}.remove"), p.words("mods-remove")), remove, ask);
        p.speak(|| title.clone());
    }
    let button = match on {
        true => Button::primary(&id, p.words("word-on")).icon("tick"),
        false => Button::secondary(&id, p.words("word-off")),
    };
    p.button(button, switch, Role::Act(Action::SwitchMod(index))).on(*on);
    p.speak(|| title.clone());
}

pub fn ask_to_remove(p: &mut Painter, profile: &Profile, index: usize) {
    let name = profile.mods.get(index).map(|it| title(&it.name, &it.about)).unwrap_or_default();
    let (text, yes) = (say!(p, "mods-removing", name = name), Action::File(FileAction::RemoveMod(index)));
    dialog::question(p, p.words("mods-remove-it"), &text, (p.words("mods-remove"), yes), Action::Close);
}
