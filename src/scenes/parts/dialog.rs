//! Yes-or-no questions, and the button that closes a panel.

use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::input::Key;
use crate::ui::stage::STAGE;
use crate::ui::widgets::Button;

pub fn question(p: &mut Painter, title: &str, text: &str, yes: &str, action: Action) {
    p.cover(0.6);
    let area = Rect::around(STAGE.centre(), 520.0, 240.0);
    p.titled_panel(area, title);
    let words = Rect::around(area.centre() - point(0.0, 6.0), 460.0, 60.0);
    p.prose_within(&text.into(), words, p.body().centred());
    p.label("confirm", words, format!("{title}\n{text}"));
    let button = Rect::around(area.at(0.5, 1.0) - point(0.0, 52.0), 190.0, 50.0);
    p.button(Button::primary("confirm.yes", yes), button.moved(point(-105.0, 0.0)), Role::Act(action))
        .key(Key::Char('y'));
    p.button(Button::secondary("confirm.no", "Cancel"), button.moved(point(105.0, 0.0)), Role::Act(Action::Close))
        .key(Key::Char('n'));
    p.suggest("confirm.yes");
}

pub fn close_button(p: &mut Painter, area: Rect, key: Option<Key>) {
    p.button(Button::primary("close", "Close"), area, Role::Act(Action::Close)).key(key);
    p.suggest("close");
}
