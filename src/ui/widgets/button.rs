//! Buttons.

use crate::content::theme::Colour;
use crate::ui::frame::{Role, Widget};
use crate::ui::geometry::{Rect, point};
use crate::ui::painter::Painter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// Gold: the way forward.
    Primary,
    Secondary,
    /// No box until it is pointed at, as in the top bar.
    Bare,
}

#[derive(Clone, Copy)]
pub struct Button<'a> {
    id: &'a str,
    label: &'a str,
    icon: Option<&'a str>,
    emphasis: Emphasis,
}

impl<'a> Button<'a> {
    pub fn new(id: &'a str, label: &'a str, emphasis: Emphasis) -> Self {
        Self { id, label, icon: None, emphasis }
    }

    pub fn primary(id: &'a str, label: &'a str) -> Self {
        Self::new(id, label, Emphasis::Primary)
    }

    pub fn secondary(id: &'a str, label: &'a str) -> Self {
        Self::new(id, label, Emphasis::Secondary)
    }

    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

impl<A> Painter<'_, A> {
    pub fn button(&mut self, button: Button, area: Rect, role: Role<A>) -> &mut Widget<A> {
        let theme = self.theme;
        let enabled = matches!(role, Role::Act(_));
        let lit = enabled && self.is_hot(button.id);
        let face = area.moved(point(0.0, if lit && self.attention.pressing { 2.0 } else { 0.0 }));
        let light = |colour: Colour| colour.mix(Colour::WHITE, if lit { 0.16 } else { 0.0 });
        let (top, bottom, edge, ink) = match (button.emphasis, enabled) {
            (_, false) => (theme.panel, theme.panel, theme.raised_edge.faded(0.55), theme.grey.faded(0.65)),
            (Emphasis::Primary, _) => (
                light(theme.gold.mix(theme.paper, 0.2)),
                light(theme.deep_gold),
                theme.gold.mix(theme.paper, 0.6),
                theme.ink,
            ),
            _ => (
                light(theme.raised),
                theme.raised.mix(theme.panel, 0.5),
                if lit { theme.gold } else { theme.raised_edge },
                theme.paper,
            ),
        };
        if button.emphasis != Emphasis::Bare {
            self.fill(area.inset(-1.5).moved(point(0.0, 2.0)), 11.0, theme.ink.faded(0.7));
        }
        if button.emphasis != Emphasis::Bare || lit {
            self.shade(face, 9.0, top, bottom);
            self.edge(face, 9.0, 1.5, edge);
        }
        let style = if area.h >= 46.0 { self.large() } else { self.body() }.coloured(ink);
        let style = if button.emphasis == Emphasis::Bare { style } else { style.bold() };
        let icon_room = button.icon.map_or(0.0, |_| if button.label.is_empty() { 24.0 } else { 30.0 });
        let style = style.fitted(button.label, area.w - 14.0 - icon_room);
        let left = face.centre() - point((style.width(button.label) + icon_room) / 2.0, 0.0);
        if let Some(icon) = button.icon {
            self.faded(if enabled { 1.0 } else { 0.45 }, |p| p.icon(icon, left + point(12.0, 0.0), 24.0));
        }
        self.text(button.label, left + point(icon_room, 0.0), style);
        self.widget(button.id, area, role).text(button.label)
    }
}
