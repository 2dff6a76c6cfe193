//! Yes-or-no questions, and pages with their tabs and the button that closes them.

use crate::scenes::Painter;
use crate::scenes::action::{Action, Panel};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::Role;
use crate::ui::space::Space;
use crate::ui::widgets::{Button, Scroll, Sheet};

pub fn question(p: &mut Painter, title: &str, text: &str, yes: (&str, Action), no: Action) {
    ask(p, (title, text), yes, (p.words("word-cancel"), no), |_, _| {});
}

/// A question with `more` under its text. Each answer has its label.
pub fn ask(
    p: &mut Painter,
    (title, text): (&str, &str),
    yes: (&str, Action),
    no: (&str, Action),
    more: impl Fn(&mut Painter, &mut Space),
) {
    let sheet = Sheet::new(title, 600.0)
        .labelled("confirm", text)
        .button(Button::primary("confirm.yes", yes.0).shortcut(Shortcut::Yes), Role::Act(yes.1))
        .button(Button::secondary("confirm.no", no.0).shortcut(Shortcut::No).goes_back(), Role::Act(no.1));
    p.sheet(sheet, |p, flow| {
        p.passage(flow, &text.into(), p.body().centred());
        more(p, flow);
    });
    p.suggest("confirm.yes");
}

/// `shortcut` is the one that opened the panel, if any.
pub fn close_button<'c>(p: &Painter<'c>, shortcut: Option<Shortcut>) -> Button<'c> {
    Button::primary("close", p.words("word-close")).shortcut(shortcut).goes_back()
}

/// A full sheet with `tabs`, each of which has an id and a name, opens its own panel, and scrolls by itself.
pub fn tabbed<'a, T: Copy + PartialEq>(
    sheet: Sheet<'a, Action>,
    tabs: &[(T, &'a str, &'a str)],
    open: T,
    panel: fn(T) -> Panel,
) -> Sheet<'a, Action> {
    let buttons = tabs
        .iter()
        .map(|&(tab, id, name)| (Button::switch(id, name, tab == open), Role::Act(Action::Open(panel(tab)))));
    let pane = tabs.iter().find(|&&(tab, ..)| tab == open).map_or("", |&(_, id, _)| id);
    sheet.full_if(true).tabs(buttons.collect()).scroll(Scroll::main(pane))
}

/// A sheet that has only Close.
pub fn page(
    p: &mut Painter,
    sheet: Sheet<Action>,
    shortcut: Option<Shortcut>,
    body: impl FnMut(&mut Painter, &mut Space),
) {
    p.sheet(sheet.button(close_button(p, shortcut), Role::Act(Action::Close)), body);
    p.suggest("close");
}
