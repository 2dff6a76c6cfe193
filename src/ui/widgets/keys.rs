//! The names of keys and of a gamepad's buttons, and the badges that show those buttons while a gamepad is in use.

use crate::content::text::message::say;
use crate::ui::bindings::Shortcut;
use crate::ui::frame::{Region, Role, Widget};
use crate::ui::geometry::Rect;
use crate::ui::input::{Device, Key, PadButton};
use crate::ui::painter::Painter;

impl<A> Painter<'_, A> {
    pub fn key_name(&self, key: Key) -> String {
        match key {
            Key::Char(letter) if letter != ' ' => letter.to_uppercase().collect(),
            _ => say!(self, "key-name", key = key.name()),
        }
    }

    pub fn pad_name(&self, button: PadButton) -> String {
        say!(self, "pad-name", button = button.name())
    }

    /// What does this on the device in use, or on the keyboard beside a mouse.
    pub fn press_name(&self, shortcut: Shortcut) -> Option<String> {
        match self.attention.device {
            Device::Touch => None,
            Device::Pad => self.bindings?.pad(shortcut).map(|button| self.pad_name(button)),
            Device::Mouse | Device::Keyboard => self.bindings?.keys(shortcut).next().map(|key| self.key_name(key)),
        }
    }

    /// Such as "Undo (Z)".
    pub fn with_press(&self, title: &str, shortcut: Shortcut) -> String {
        self.press_name(shortcut).map_or(title.to_owned(), |press| format!("{title} ({press})"))
    }

    pub(in crate::ui) fn pad_buttons(&mut self) {
        let Some(bindings) = self.bindings else { return };
        let is_open =
            |widget: &&Widget<A>| !widget.covered && widget.is_in_view() && matches!(widget.role, Role::Act(_));
        let open = || self.frame.widgets.iter().filter(is_open);
        let cards = || open().filter(|widget| matches!(widget.shortcut, Some(Shortcut::Slot(_))) && widget.draggable);
        let own = open().flat_map(|widget| {
            let bound =
                widget.shortcut.filter(|&it| bindings.pad(it).is_some()).or(widget.goes_back.then_some(Shortcut::Back));
            let focused = self.attention.is_hot(&widget.id).then_some(Shortcut::Confirm);
            // The top bar has no room above it.
            let corner =
                if widget.speech.region == Region::Bar { widget.rect.at(0.5, 1.2) } else { widget.rect.corner() };
            [bound.map(|it| (it, corner)), focused.map(|it| (it, widget.rect.at(1.0, 0.0)))]
        });
        let ends = [
            cards().next().map(|card| (Shortcut::PreviousCard, card.rect.at(0.0, 1.0))),
            cards().last().map(|card| (Shortcut::NextCard, card.rect.at(1.0, 1.0))),
        ];
        let badges: Vec<_> = own.chain(ends).flatten().filter_map(|(it, at)| Some((bindings.pad(it)?, at))).collect();
        let large_card = self.area_of("selected_card");
        for (button, at) in badges.into_iter().filter(|&(_, at)| large_card.is_none_or(|card| !card.contains(at))) {
            let (name, style) = (
                self.pad_name(button),
                self.sized(self.small(), self.least()).bold().centred().coloured(self.theme.ink),
            );
            let side = style.size + 6.0;
            let area = Rect::around(at, (style.width(&name) + 6.0).max(side), side).kept_inside(self.safe);
            self.fill(area.inset(-2.0), side, self.theme.ink);
            self.fill(area, side, self.theme.paper);
            self.text(&name, area.centre(), style);
        }
    }
}
