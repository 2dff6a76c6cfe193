//! Yes-or-no questions, and the button that closes a panel.

use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::input::Key;
use crate::ui::stage::STAGE;
use crate::ui::widgets::Button;

pub fn question(p: &mut Painter, title: &str, text: &str, yes: (&str, Action), no: Action) {
    p.cover(0.6);
    let area = Rect::around(STAGE.centre(), 520.0, 240.0);
    p.titled_panel(area, title);
    let words = Rect::around(area.centre() - point(0.0, 6.0), 460.0, 60.0);
    p.prose_within(&text.into(), words, p.body().centred());
    p.label("confirm", words, format!("{title}\n{text}"));
    answers(p, area, yes, ("Cancel", no));
}

/// The two buttons at the foot of `panel`, each with its label.
pub fn answers(p: &mut Painter, panel: Rect, yes: (&str, Action), no: (&str, Action)) {
    let button = Rect::around(panel.at(0.5, 1.0) - point(0.0, 52.0), 190.0, 50.0);
    p.button(Button::primary("confirm.yes", yes.0), button.moved(point(-105.0, 0.0)), Role::Act(yes.1))
        .key(Key::Char('y'));
    p.button(Button::secondary("confirm.no", no.0), button.moved(point(105.0, 0.0)), Role::Act(no.1))
        .key(Key::Char('n'));
    p.suggest("confirm.yes");
}

pub fn close_button(p: &mut Painter, area: Rect, key: Option<Key>) {
    p.button(Button::primary("close", "Close"), area, Role::Act(Action::Close)).key(key);
    p.suggest("close");
}
