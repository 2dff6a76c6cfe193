//! Dark panels trimmed in gold, and the smaller boxes that sit on them or on a backdrop.

use std::f32::consts::FRAC_PI_2;

use crate::content::theme::Colour;
use crate::ui::frame::{Role, Widget};
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::painter::Painter;
use crate::ui::space::Space;
use crate::ui::text::Style;
use crate::ui::wrap::wrap;

impl<A> Painter<'_, A> {
    /// A plain panel, which stops clicks.
    pub fn panel(&mut self, area: Rect) {
        let theme = self.theme;
        self.edge(area.inset(-3.0), 15.0, 4.0, theme.ink.faded(0.6));
        self.shade(area, 12.0, theme.panel.mix(theme.raised, 0.35), theme.panel.mix(theme.ink, 0.4));
        self.edge(area, 12.0, 2.0, theme.panel_edge);
        self.widget("", area, Role::Solid);
    }

    /// What a titled panel's heading takes of its top.
    pub fn title_height(&self) -> f32 {
        (self.heading().size * self.sized(2.3, 2.1)).round()
    }

    /// A panel with ornaments and a heading. Returns the room that is left in it.
    pub fn titled_panel(&mut self, area: Rect, title: &str) -> Rect {
        self.panel(area);
        let corner = Rect { w: self.theme.icon.0, h: self.theme.icon.0, ..Rect::default() };
        let inner = area.inset(5.0);
        for (quarter, (across, down)) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].into_iter().enumerate() {
            let placement = Placement { angle: quarter as f32 * FRAC_PI_2, ..Placement::at(inner.at(across, down)) };
            self.placed(placement, |p| p.ornament("corner", corner, Colour::WHITE));
        }
        let head = Rect { h: self.title_height(), ..area }.padded(corner.w, 0.0);
        self.caption(title, head.between(head.y + head.h * 0.12, head.y + head.h * 0.8), self.heading());
        self.flourish(head.at(0.5, 0.86), head.w);
        let padding = self.theme.padding.0;
        area.inset(padding).between(head.bottom() + self.theme.gap.0, area.bottom() - padding)
    }

    pub fn flourish(&mut self, centre: Point, room: f32) {
        let width = room.min(10.0 * self.heading().size);
        self.ornament("flourish", Rect::around(centre, width, width / 16.0), Colour::WHITE);
    }

    pub fn banner_height(&self) -> f32 {
        (self.heading().size * self.layout.pick(2.3, 2.3, 1.5)).round()
    }

    /// A heading that stands on a backdrop. It has no flourish in an area lower than it would like.
    pub fn banner(&mut self, title: &str, area: Rect) {
        let style = self.heading().times(1.4).fitted(title, area.w);
        let is_tall = area.h >= 2.0 * self.heading().size;
        let centre = area.at(0.5, if is_tall { 0.36 } else { 0.5 });
        self.text(title, centre + point(0.0, 3.0), style.coloured(self.theme.ink.faded(0.8)));
        self.outlined(title, centre, style);
        if is_tall {
            self.flourish(area.at(0.5, 0.86), area.w);
        }
    }

    /// A flow in a well, which is as tall as what `fill` puts in it. Returns where the well lies.
    pub fn boxed(&mut self, flow: &mut Space, fill: impl FnOnce(&mut Self, &mut Space)) -> Rect {
        let (mark, padding) = (self.mark(), self.theme.gap.0);
        let mut inner = self.flow(flow.rest.inset(padding));
        fill(self, &mut inner);
        let area = flow.top(inner.used() + 2.0 * padding);
        self.behind(mark, |p| p.well(area));
        area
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

    /// Words on a dark lozenge, kept inside the window. Returns where it lies.
    pub fn pill(&mut self, text: &str, centre: Point, style: Style) -> Rect {
        let (w, h) = self.pill_size(text, style, self.safe.w);
        self.pill_in(text, Rect::around(centre, w, h).kept_inside(self.safe.inset(2.0)), style)
    }

    /// The same as a label, in the middle of the next part of a flow.
    pub fn pill_under(&mut self, flow: &mut Space, id: &str, text: &str, style: Style) -> &mut Widget<A> {
        let (w, h) = self.pill_size(text, style, flow.width());
        let area = self.pill_in(text, flow.top(h).narrowed(w), style);
        self.label(id, area, text)
    }

    fn pill_size(&self, text: &str, style: Style, room: f32) -> (f32, f32) {
        let (across, down) = (2.8 * self.theme.gap.0, 1.4 * self.theme.gap.0);
        let lines = wrap(&text.into(), style, room - across - 4.0);
        let widest = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        (widest + across, lines.len() as f32 * style.line_height() + down)
    }

    fn pill_in(&mut self, text: &str, area: Rect, style: Style) -> Rect {
        let radius = style.size / 2.0 + 0.8 * self.theme.gap.0;
        self.fill(area, radius, self.theme.ink.faded(0.92));
        self.edge(area, radius, 1.5, style.colour.faded(0.55));
        self.prose_within(&text.into(), area.padded(1.4 * self.theme.gap.0 - 1.0, 0.0), style.centred());
        area
    }
}
