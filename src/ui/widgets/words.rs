//! Text in a box or in a flow, and the theme's styles for it.

use smol_str::SmolStr;

use crate::content::prose::{Prose, Tone};
use crate::content::theme::Colour;
use crate::ui::frame::{Shape, Widget};
use crate::ui::geometry::{Rect, point};
use crate::ui::painter::Painter;
use crate::ui::space::Space;
use crate::ui::text::{Align, Style};
use crate::ui::wrap::{Fit, Line, wrap};

impl<A> Painter<'_, A> {
    /// For counts on icons, and nothing that has to be read at length.
    pub fn least(&self) -> Style {
        Style::new(self.theme.least_text, self.theme.paper)
    }

    pub fn small(&self) -> Style {
        Style::new(self.theme.small_text, self.theme.paper)
    }

    pub fn body(&self) -> Style {
        Style::new(self.theme.body_text, self.theme.paper)
    }

    pub fn large(&self) -> Style {
        Style::new(self.theme.large_text, self.theme.paper)
    }

    pub fn heading(&self) -> Style {
        Style::new(self.theme.heading_text, self.theme.gold).bold().centred()
    }

    /// The name of a thing, over or beside its words.
    pub fn naming(&self) -> Style {
        self.large().bold().coloured(self.theme.gold)
    }

    /// A remark that matters less than what it stands by.
    pub fn aside(&self) -> Style {
        self.body().coloured(self.theme.grey)
    }

    pub fn colour_of(&self, tone: Tone) -> Option<Colour> {
        match tone {
            Tone::Plain => None,
            Tone::Keyword => Some(self.theme.gold),
            Tone::Gain => Some(self.theme.gain),
            Tone::Loss => Some(self.theme.loss),
            Tone::Quiet => Some(self.theme.grey),
        }
    }

    /// A few words, on one line if that takes no more than a slightly smaller type.
    pub fn caption(&mut self, text: &str, area: Rect, style: Style) {
        let fitted = style.fitted(text, area.w);
        if fitted.size >= style.size * 0.8 && fitted.width(text) <= area.w {
            let across = [0.0, 0.5, 1.0][style.align as usize];
            self.text(text, area.at(across, 0.5), fitted);
        } else {
            self.prose_within(&text.into(), area, style);
        }
    }

    /// Wrapped and centred between the top and bottom of `area`, in smaller type if that is the only way to fit.
    pub fn prose_within(&mut self, prose: &Prose, area: Rect, style: Style) {
        if !self.excerpt(prose, area, style) {
            self.frame.cut.push(prose.to_string());
        }
    }

    /// The same, of text that can be read whole elsewhere. Says whether all of it fitted.
    pub fn excerpt(&mut self, prose: &Prose, area: Rect, style: Style) -> bool {
        let fit = Fit::of(prose, style, area, self.theme.least_text.0);
        self.lines(&fit.lines, area.middle(area.w, fit.height()), fit.style);
        fit.is_whole
    }

    /// Takes as much of a flow as it needs, as a label.
    pub fn paragraph(
        &mut self,
        flow: &mut Space,
        id: impl Into<SmolStr>,
        prose: &Prose,
        style: Style,
    ) -> &mut Widget<A> {
        let area = self.passage(flow, prose, style);
        self.label(id, area, prose.to_string())
    }

    /// The same, as part of a widget that says it.
    pub fn passage(&mut self, flow: &mut Space, prose: &Prose, style: Style) -> Rect {
        let lines = wrap(prose, style, flow.width());
        let area = flow.top(lines.len() as f32 * style.line_height());
        self.lines(&lines, area, style);
        area
    }

    /// Returns the height used.
    pub fn lines(&mut self, lines: &[Line], area: Rect, style: Style) -> f32 {
        for (index, line) in lines.iter().enumerate() {
            let left = match style.align {
                Align::Left => area.x,
                Align::Centre => area.x + (area.w - line.width) / 2.0,
                Align::Right => area.right() - line.width,
            };
            let y = area.y + (index as f32 + 0.5) * style.line_height();
            for stretch in &line.stretches {
                let colour = self.colour_of(stretch.tone).unwrap_or(style.colour);
                let style = Style { align: Align::Left, colour, ..style.toned(stretch.tone) };
                let at = style.pen(&stretch.text, point(left + stretch.x, y));
                self.draw(Shape::Text { text: stretch.text.clone(), at, style });
            }
        }
        lines.len() as f32 * style.line_height()
    }
}
