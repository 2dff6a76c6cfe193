//! Builds a frame: shapes, pictures, text, and the widgets that go with them.

use std::rc::Rc;

use super::controls::Attention;
use super::frame::{Brush, Frame, Item, Role, Shape, Widget};
use super::geometry::{Placement, Point, Rect, point};
use super::stage::{STAGE, Stage};
use super::text::{Align, Style};
use super::widgets::Tip;
use super::wrap::{Line, wrap};
use crate::content::Content;
use crate::content::art::{ArtId, Shelf};
use crate::content::prose::{Prose, Tone};
use crate::content::theme::{Colour, Theme};

/// How far a figure's feet are above the bottom of its picture, in the picture's own pixels.
const FOOTING: f32 = 14.0;

pub struct Painter<'c, A> {
    pub content: &'c Content,
    pub theme: &'c Theme,
    /// The whole window, in stage pixels.
    pub bounds: Rect,
    pub attention: &'c Attention,
    /// Seconds of game time, for things that sway and flicker.
    pub time: f32,
    /// The player asked for reduced motion.
    pub calm: bool,
    /// What backdrops are tinted by.
    pub gloom: Colour,
    /// Widgets out of view are wanted too.
    pub thorough: bool,
    frame: Frame<A>,
    brush: Brush,
    tip: Option<Tip>,
}

impl<'c, A> Painter<'c, A> {
    pub fn new(content: &'c Content, stage: Stage, attention: &'c Attention) -> Self {
        let (theme, bounds, frame) = (&content.theme, stage.bounds(), Frame::empty(stage));
        Self {
            content,
            theme,
            bounds,
            attention,
            time: 0.0,
            calm: false,
            gloom: Colour::WHITE,
            thorough: false,
            frame,
            brush: Brush::PLAIN,
            tip: None,
        }
    }

    /// Builds the frame in the memory of an old one.
    pub fn reusing(mut self, old: &mut Frame<A>) -> Self {
        old.items.clear();
        old.widgets.clear();
        (self.frame.items, self.frame.widgets) = (std::mem::take(&mut old.items), std::mem::take(&mut old.widgets));
        self
    }

    /// Adds the focus ring and the one tooltip, over everything else.
    pub fn finish(mut self) -> Frame<A> {
        let focused =
            self.attention.hot.as_deref().filter(|_| self.attention.by_keyboard).and_then(|id| self.frame.find(id));
        // A card or a draught rises or lights up, which a ring would only cut through.
        if let Some(rect) =
            focused.filter(|widget| !widget.covered && !widget.draggable).map(|widget| widget.rect.inset(-3.0))
        {
            self.edge(rect.inset(-2.0), 12.0, 7.0, self.theme.ink);
            self.edge(rect, 10.0, 3.0, self.theme.paper);
        }
        if let Some(tip) = self.tip.take() {
            self.tooltip(&tip);
        }
        self.frame
    }

    pub fn draw(&mut self, shape: Shape) {
        self.frame.items.push(Item { shape, brush: self.brush });
    }

    fn brushed<T>(&mut self, brush: Brush, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.brush, brush);
        let result = draw(self);
        self.brush = outer;
        result
    }

    /// Placements do not nest, and do not move widgets.
    pub fn placed<T>(&mut self, placement: Placement, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.brushed(Brush { placement, ..self.brush }, draw)
    }

    pub fn tinted<T>(&mut self, tint: Colour, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.brushed(Brush { tint: self.brush.tint.times(tint), ..self.brush }, draw)
    }

    pub fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.tinted(Colour::WHITE.faded(opacity), draw)
    }

    /// Darkens what is drawn when `dim` holds, as for something disabled.
    pub fn dimmed<T>(&mut self, dim: bool, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.tinted(if dim { self.theme.grey.mix(self.theme.ink, 0.12) } else { Colour::WHITE }, draw)
    }

    pub fn clipped<T>(&mut self, clip: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.brushed(Brush { clip: Some(clip), ..self.brush }, draw)
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.shade(rect, radius, colour, colour);
    }

    pub fn shade(&mut self, rect: Rect, radius: f32, top: Colour, bottom: Colour) {
        if rect.w > 0.0 && rect.h > 0.0 {
            self.draw(Shape::Fill { rect, radius, top, bottom });
        }
    }

    pub fn edge(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        self.draw(Shape::Edge { rect, radius, width, colour, wash: 0 });
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.fill(Rect::square(centre, radius * 2.0), radius, colour);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.draw(Shape::Line { from, to, width, colour });
    }

    pub fn stretched(&mut self, art: Option<ArtId>, rect: Rect, tint: Colour) {
        if let Some(art) = art {
            self.draw(Shape::Picture { art, rect, tint, mirrored: false });
        }
    }

    /// As large as fits in `rect`, keeping its shape.
    pub fn picture(&mut self, art: Option<ArtId>, rect: Rect) {
        if let Some(picture) = art.map(|art| self.content.art.picture(art)) {
            self.stretched(art, rect.fit(picture.width, picture.height), Colour::WHITE);
        }
    }

    pub fn icon(&mut self, name: &str, centre: Point, side: f32) {
        self.picture(self.content.art.find(Shelf::Icons, name), Rect::square(centre, side));
    }

    /// A piece of the interface from `art/ui`.
    pub fn ornament(&mut self, name: &str, rect: Rect, tint: Colour) {
        self.stretched(self.content.art.find(Shelf::Ui, name), rect, tint);
    }

    pub fn placement(&self) -> Placement {
        self.brush.placement
    }

    /// Every glow shares one rasterised picture, whatever its size.
    pub fn glow(&mut self, centre: Point, radius: f32, colour: Colour) {
        let placement = Placement { scale: radius / 48.0, ..Placement::at(self.brush.placement.apply(centre)) };
        self.placed(placement, |p| p.ornament("glow", Rect::square(Point::default(), 96.0), colour));
    }

    /// Covers the window, and returns where the stage's own 1280 × 800 of it lies.
    pub fn backdrop(&mut self, name: &str) -> Rect {
        let scale = (self.bounds.w / STAGE.w).max(self.bounds.h / STAGE.h);
        let rect = Rect::around(self.bounds.centre(), STAGE.w * scale, STAGE.h * scale);
        match self.content.art.find(Shelf::Backdrops, name) {
            None => self.shade(self.bounds, 0.0, self.theme.raised, self.theme.ink),
            art => self.stretched(art, rect, self.gloom),
        }
        rect
    }

    /// Where a figure's picture lies when its feet are at `feet`.
    pub fn figure_rect(&self, art: Option<ArtId>, feet: Point, scale: f32) -> Rect {
        let (w, h) = art.map(|art| self.content.art.picture(art)).map_or((64.0, 64.0), |p| (p.width, p.height));
        Rect { x: feet.x - w * scale / 2.0, y: feet.y - (h - FOOTING) * scale, w: w * scale, h: h * scale }
    }

    /// One line, with `at` at the middle of its height.
    pub fn text(&mut self, text: &str, at: Point, style: Style) {
        if !text.is_empty() {
            self.draw(Shape::Text { text: text.into(), at: style.pen(text, at), style });
        }
    }

    /// Four black copies, a pixel left, right, up and down, under the text. The offset is never below a real pixel.
    pub fn outlined(&mut self, text: &str, at: Point, style: Style) {
        let (step, at, text) = ((1.0 / self.frame.stage.scale).max(1.0), style.pen(text, at), Rc::<str>::from(text));
        for offset in [point(-step, 0.0), point(step, 0.0), point(0.0, -step), point(0.0, step)] {
            self.draw(Shape::Text { text: Rc::clone(&text), at: at + offset, style: style.coloured(Colour::BLACK) });
        }
        self.draw(Shape::Text { text, at, style });
    }

    /// Wrapped from the top of `rect`. Returns the height used.
    pub fn prose(&mut self, prose: &Prose, rect: Rect, style: Style) -> f32 {
        self.lines(&wrap(prose, style, rect.w), rect, style)
    }

    /// Wrapped and centred between the top and bottom of `rect`, in smaller type if that is the only way to fit.
    pub fn prose_within(&mut self, prose: &Prose, rect: Rect, mut style: Style) {
        let mut lines = wrap(prose, style, rect.w);
        while lines.len() as f32 * style.line_height() > rect.h && style.size > 8.0 {
            style.size -= 1.0;
            lines = wrap(prose, style, rect.w);
        }
        let spare = rect.h - lines.len() as f32 * style.line_height();
        self.lines(&lines, rect.moved(point(0.0, spare / 2.0)), style);
    }

    pub fn lines(&mut self, lines: &[Line], rect: Rect, style: Style) -> f32 {
        for (index, line) in lines.iter().enumerate() {
            let left = match style.align {
                Align::Left => rect.x,
                Align::Centre => rect.x + (rect.w - line.width) / 2.0,
                Align::Right => rect.right() - line.width,
            };
            let y = rect.y + (index as f32 + 0.5) * style.line_height();
            for stretch in &line.stretches {
                let colour = self.colour_of(stretch.tone).unwrap_or(style.colour);
                let style = Style { align: Align::Left, colour, ..style.toned(stretch.tone) };
                let at = style.pen(&stretch.text, point(left + stretch.x, y));
                self.draw(Shape::Text { text: Rc::clone(&stretch.text), at, style });
            }
        }
        lines.len() as f32 * style.line_height()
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

    pub fn widget(&mut self, id: impl Into<String>, rect: Rect, role: Role<A>) -> &mut Widget<A> {
        let (text, clip) = (String::new(), self.brush.clip);
        let widget = Widget {
            id: id.into(),
            lit: None,
            rect,
            text,
            role,
            key: None,
            draggable: false,
            explains: false,
            covered: false,
            clip,
        };
        self.frame.widgets.push_mut(widget)
    }

    pub fn label(&mut self, id: impl Into<String>, rect: Rect, text: impl Into<String>) {
        self.widget(id, rect, Role::Label).text(text);
    }

    /// Gives the widget just added a tooltip, which is written only while it is open, and then anew each frame.
    pub fn explain(&mut self, tip: impl FnOnce(Rect) -> Tip) {
        let Some(widget) = self.frame.widgets.last_mut() else { return };
        widget.explains = true;
        if self.attention.is_hot(&widget.id) && !self.attention.muted {
            self.tip = Some(tip(widget.rect)).filter(|tip| !tip.sections.is_empty());
        }
    }

    /// Where a widget that has been described lies.
    pub fn area_of(&self, id: &str) -> Option<Rect> {
        self.frame.find(id).map(|widget| widget.rect)
    }

    /// Whether a modal panel has been described.
    pub fn is_covered(&self) -> bool {
        self.frame.widgets.iter().any(|widget| widget.covered)
    }

    pub fn is_hot(&self, id: &str) -> bool {
        self.attention.is_hot(id)
    }

    /// Makes what follows modal: nothing before it takes input or keeps a tooltip.
    pub fn cover(&mut self, darkness: f32) {
        self.frame.widgets.iter_mut().for_each(|widget| widget.covered = true);
        (self.tip, self.frame.suggested) = (None, None);
        if darkness > 0.0 {
            self.fill(self.bounds.inset(-2.0), 0.0, self.theme.ink.faded(darkness));
        }
    }

    /// Names the widget that the keyboard should be on, unless one is named already.
    pub fn suggest(&mut self, id: &str) {
        self.frame.suggested.get_or_insert_with(|| id.to_owned());
    }
}
