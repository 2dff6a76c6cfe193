//! Dark panels trimmed in gold, and the smaller boxes that sit on them or on a backdrop.

use std::f32::consts::FRAC_PI_2;

use crate::content::theme::Colour;
use crate::ui::frame::Role;
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::painter::Painter;
use crate::ui::text::Style;

impl<A> Painter<'_, A> {
    /// A plain panel, which stops clicks.
    pub fn panel(&mut self, area: Rect) {
        let theme = self.theme;
        self.edge(area.inset(-3.0), 15.0, 4.0, theme.ink.faded(0.6));
        self.shade(area, 12.0, theme.panel.mix(theme.raised, 0.35), theme.panel.mix(theme.ink, 0.4));
        self.edge(area, 12.0, 2.0, theme.panel_edge);
        self.widget("", area, Role::Solid);
    }

    /// A panel with ornaments and a heading, which takes its top 76 pixels.
    pub fn titled_panel(&mut self, area: Rect, title: &str) {
        self.panel(area);
        let inner = area.inset(5.0);
        for (quarter, corner) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].into_iter().enumerate() {
            let placement =
                Placement { angle: quarter as f32 * FRAC_PI_2, ..Placement::at(inner.at(corner.0, corner.1)) };
            self.placed(placement, |p| p.ornament("corner", rect(0.0, 0.0, 28.0, 28.0), Colour::WHITE));
        }
        let top = area.at(0.5, 0.0);
        self.text(title, top + point(0.0, 34.0), self.heading().fitted(title, area.w - 80.0));
        self.flourish(top + point(0.0, 62.0), area.w - 50.0);
    }

    pub fn flourish(&mut self, centre: Point, room: f32) {
        self.ornament("flourish", Rect::around(centre, room.min(320.0), 20.0).fit(320.0, 20.0), Colour::WHITE);
    }

    /// A heading that stands on a backdrop.
    pub fn banner(&mut self, title: &str, centre: Point) {
        let style = Style { size: self.heading().size * 1.4, ..self.heading() };
        self.text(title, centre + point(0.0, 3.0), style.coloured(self.theme.ink.faded(0.8)));
        self.outlined(title, centre, style);
        self.flourish(centre + point(0.0, 36.0), self.bounds.w);
    }

    /// A box that is set into a panel.
    pub fn well(&mut self, area: Rect) {
        self.fill(area, 8.0, self.theme.ink.faded(0.7));
    }

    /// A box that stands out from a panel, and lights up when `lit`.
    pub fn tile(&mut self, area: Rect, lit: bool) {
        let theme = self.theme;
        let top = theme.raised.mix(theme.gold, if lit { 0.16 } else { 0.0 });
        self.shade(area, 10.0, top, top.mix(theme.panel, 0.6));
        self.edge(area, 10.0, if lit { 2.5 } else { 1.5 }, if lit { theme.gold } else { theme.raised_edge });
    }

    /// One line of text on a dark lozenge, kept inside the window. Returns where it lies.
    pub fn pill(&mut self, text: &str, centre: Point, style: Style) -> Rect {
        let style = style.fitted(text, self.bounds.w - 48.0);
        let area =
            Rect::around(centre, style.width(text) + 28.0, style.size + 16.0).kept_inside(self.bounds.inset(4.0));
        self.fill(area, area.h / 2.0, self.theme.ink.faded(0.92));
        self.edge(area, area.h / 2.0, 1.5, style.colour.faded(0.55));
        self.text(text, area.centre(), style.centred());
        area
    }
}
