//! Buttons.

use crate::content::theme::Colour;
use crate::ui::bindings::Shortcut;
use crate::ui::frame::{Role, Widget};
use crate::ui::geometry::{Rect, point};
use crate::ui::painter::Painter;
use crate::ui::stage::Layout;
use crate::ui::text::Style;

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
    /// What is written on it, where there is no room for its label.
    brief: Option<&'a str>,
    shortcut: Option<Shortcut>,
    goes_back: bool,
    /// It keeps to the body type, however tall it is.
    is_small: bool,
    on: Option<bool>,
}

impl<'a> Button<'a> {
    pub fn new(id: &'a str, label: &'a str, emphasis: Emphasis) -> Self {
        Self {
            id,
            label,
            icon: None,
            emphasis,
            brief: None,
            shortcut: None,
            goes_back: false,
            is_small: false,
            on: None,
        }
    }

    pub fn primary(id: &'a str, label: &'a str) -> Self {
        Self::new(id, label, Emphasis::Primary)
    }

    pub fn secondary(id: &'a str, label: &'a str) -> Self {
        Self::new(id, label, Emphasis::Secondary)
    }

    /// A switch, or one of several options. It is gold while it is in force.
    pub fn switch(id: &'a str, label: &'a str, on: bool) -> Self {
        Self { on: Some(on), ..Self::new(id, label, if on { Emphasis::Primary } else { Emphasis::Secondary }) }
    }

    pub fn shortcut(self, shortcut: impl Into<Option<Shortcut>>) -> Self {
        Self { shortcut: shortcut.into(), ..self }
    }

    pub fn small(self) -> Self {
        Self { is_small: true, ..self }
    }

    pub fn goes_back(self) -> Self {
        Self { goes_back: true, ..self }
    }

    /// With only its icon and `brief`, which may be empty.
    pub fn brief_if(self, tight: bool, brief: &'a str) -> Self {
        Self { brief: tight.then_some(brief), ..self }
    }

    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

impl<A> Painter<'_, A> {
    pub fn button(&mut self, button: Button, area: Rect, role: Role<A>) -> &mut Widget<A> {
        let (theme, role) = (self.theme, self.allowed(role));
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
        let (label, style) = (button.brief.unwrap_or(button.label), self.button_style(button, area.h).coloured(ink));
        let (side, mut inner) = (self.theme.icon.0.min(24.0), face.padded(self.sized(7.0, 3.0), 2.0));
        // The words matter more than the picture.
        let icon = button
            .icon
            .filter(|_| button.brief.is_some() || style.width(label) * 0.9 + side + self.theme.gap.0 / 2.0 < inner.w);
        if let Some(icon) = icon {
            let room = if label.is_empty() { side } else { side + self.theme.gap.0 / 2.0 };
            let whole = inner.narrowed(style.width(label) + room + 1.0);
            self.faded(if enabled { 1.0 } else { 0.45 }, |p| {
                p.icon(icon, whole.at(0.0, 0.5) + point(side / 2.0, 0.0), side)
            });
            inner = Rect { x: whole.x + room, w: whole.w - room, ..whole };
        }
        self.caption(label, inner, style);
        let widget = self.widget(button.id, area, role).text(button.label).shortcut(button.shortcut);
        (widget.goes_back, widget.speech.on) = (button.goes_back, button.on);
        widget
    }

    fn button_style(&self, button: Button, height: f32) -> Style {
        let style =
            if !button.is_small && height >= self.theme.button_height.0 - 2.0 { self.large() } else { self.body() }
                .centred();
        if button.emphasis == Emphasis::Bare { style } else { style.bold() }
    }

    /// What a small button needs for its icon and its words.
    pub fn button_width(&self, button: Button) -> f32 {
        let label = button.brief.unwrap_or(button.label);
        let icon = button.icon.map_or(0.0, |_| self.theme.icon.0.min(24.0) + self.theme.gap.0 / 2.0);
        (self.button_style(button, 0.0).width(label) + icon + 1.6 * self.theme.gap.0).ceil().max(self.theme.target.0)
    }

    /// Equal buttons side by side: across an upright phone, and otherwise in the middle of `area`.
    pub fn button_row(&mut self, area: Rect, buttons: Vec<(Button, Role<A>)>) {
        let count = buttons.len();
        let widest = buttons
            .iter()
            .map(|&(button, _)| self.button_width(button) * 1.25)
            .fold(self.theme.button_width.0, f32::max);
        let area = if self.layout == Layout::Upright {
            area
        } else {
            area.narrowed((widest + self.theme.gap.0) * count as f32)
        };
        for ((button, role), place) in buttons.into_iter().zip(self.space(area).columns(count)) {
            self.button(button, place, role);
        }
    }
}
