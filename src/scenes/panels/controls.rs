//! The table of keys and gamepad buttons, and the question that changes one.

use crate::content::Content;
use crate::content::text::message::say;
use crate::scenes::Painter;
use crate::scenes::action::{Action, Panel};
use crate::scenes::parts::dialog;
use crate::ui::bindings::{Bindings, Shortcut};
use crate::ui::frame::Role;
use crate::ui::input::Device;
use crate::ui::widgets::{Button, Sheet};

pub fn name(content: &Content, shortcut: Shortcut) -> String {
    match shortcut {
        Shortcut::Slot(index) => say!(content, "shortcut-slot", place = index + 1),
        _ => say!(content, "shortcut-name", shortcut = shortcut.name()),
    }
}

pub fn describe(p: &mut Painter, bindings: &Bindings) {
    let content = p.content;
    let reset = match *bindings == Bindings::default() {
        true => Role::Refuse(content.words("controls-nothing-been-changed").into()),
        false => Role::Act(Action::ResetBindings),
    };
    let sheet =
        Sheet::new(content.words("word-controls"), 760.0).note(content.words("controls-each-action")).full_if(true);
    dialog::page(
        p,
        sheet.button(Button::secondary("controls.reset", content.words("controls-reset")), reset),
        None,
        |p, flow| {
            for shortcut in bindings.shortcuts() {
                let (id, name) = (format!("controls.{}", shortcut.name()), name(content, shortcut));
                let area = super::named_row(p, flow, id.clone(), &name, flow.width() * 0.54);
                let keys = bindings.keys(shortcut).map(|key| p.key_name(key)).collect::<Vec<_>>().join(", ");
                let button = bindings.pad(shortcut).map(|button| p.pad_name(button)).unwrap_or_default();
                let mut row = p.space(area);
                for (device, bound, place) in
                    [(Device::Pad, button, row.right(area.w * 0.4)), (Device::Keyboard, keys, row.rest)]
                        .into_iter()
                        .rev()
                {
                    let (id, label) = (format!("{id}.{}", device.word()), if bound.is_empty() { "–" } else { &bound });
                    p.button(
                        Button::secondary(&id, label),
                        place,
                        Role::Act(Action::Open(Panel::Bind(shortcut, device))),
                    );
                    p.speak(|| {
                        say!(
                            content,
                            "reader-binding",
                            action = name,
                            device = device.word(),
                            bound = bound,
                            is_bound = !bound.is_empty()
                        )
                    });
                }
            }
        },
    );
}

pub fn ask(p: &mut Painter, shortcut: Shortcut, device: Device) {
    let (content, title) = (p.content, name(p.content, shortcut));
    let text = match device {
        Device::Pad => content.words("controls-press-gamepads"),
        _ => content.words("controls-press-key"),
    };
    let sheet = Sheet::new(&title, 520.0).labelled("bind", text);
    p.sheet(
        sheet.button(
            Button::secondary("bind.cancel", content.words("word-cancel")).goes_back(),
            Role::Act(Action::Close),
        ),
        |p, flow| {
            p.passage(flow, &text.into(), p.body().centred());
        },
    );
    p.suggest("bind.cancel");
}
