//! Builds a frame: shapes, pictures, text, and the widgets that go with them.

use smol_str::SmolStr;

use super::bindings::Bindings;
use super::controls::Attention;
use super::frame::{Brush, Frame, Item, OpenTip, Region, Role, Shape, Speech, Widget};
use super::geometry::{Placement, Point, Rect, point};
use super::input::Device;
use super::space::Space;
use super::stage::{Layout, STAGE, Stage};
use super::text::Style;
use super::widgets::Tip;
use crate::content::Content;
use crate::content::art::{ArtId, Shelf};
use crate::content::text::message::Variables;
use crate::content::theme::{Colour, Theme};

/// How far a figure's feet are above the bottom of its picture, in the picture's own pixels.
const FOOTING: f32 = 14.0;

/// How much of a frame is put into words for a screen reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Narration {
    #[default]
    Silent,
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        expect(dead_code, reason = "only a browser has a screen reader")
    )]
    Names,
    /// Every tooltip too.
    Full,
}

/// How far a frame had got, so that what came after can be taken back or drawn behind.
#[derive(Clone, Copy)]
pub struct Mark {
    items: usize,
    widgets: usize,
    panes: usize,
    cut: usize,
    suggested: bool,
}

/// Which actions are refused, and the reason.
type Ban<'c, A> = (fn(&A) -> bool, &'c str);

pub struct Painter<'c, A> {
    pub content: &'c Content,
    pub theme: &'c Theme,
    /// The whole window, in stage pixels.
    pub bounds: Rect,
    /// As much of that as no notch hides.
    pub safe: Rect,
    /// Where a scene lays itself out: the wide layout's stage, or all that a phone shows.
    pub room: Rect,
    pub layout: Layout,
    /// With none, no key or button is named.
    pub bindings: Option<&'c Bindings>,
    pub narration: Narration,
    pub attention: &'c Attention,
    /// Seconds of game time, for things that sway and flicker.
    pub time: f32,
    /// The player asked for reduced motion.
    pub calm: bool,
    /// What backdrops are tinted by.
    pub gloom: Colour,
    /// Widgets out of view are wanted too.
    pub thorough: bool,
    pub(super) frame: Frame<A>,
    region: Region,
    brush: Brush,
    /// The last frame's.
    old_tip: Option<OpenTip>,
    forbidden: Option<Ban<'c, A>>,
}

impl<'c, A> Painter<'c, A> {
    pub fn new(content: &'c Content, stage: Stage, attention: &'c Attention) -> Self {
        let (theme, bounds, frame) = (&content.theme, stage.bounds(), Frame::empty(stage));
        Self {
            content,
            theme,
            bounds,
            safe: stage.safe(),
            room: stage.room(),
            layout: stage.layout,
            bindings: None,
            narration: Narration::Silent,
            region: Region::Scene,
            attention,
            time: 0.0,
            calm: false,
            gloom: Colour::WHITE,
            thorough: false,
            frame,
            brush: Brush::PLAIN,
            old_tip: None,
            forbidden: None,
        }
    }

    /// Builds the frame in the memory of an old one.
    pub fn reusing(mut self, old: &mut Frame<A>) -> Self {
        self.old_tip = old.tip.take();
        old.items.clear();
        old.widgets.clear();
        (self.frame.items, self.frame.widgets) = (std::mem::take(&mut old.items), std::mem::take(&mut old.widgets));
        self
    }

    /// Adds the focus ring, a gamepad's buttons and the one tooltip, over everything else.
    pub fn finish(mut self) -> Frame<A> {
        let focused =
            self.attention.hot.as_deref().filter(|_| self.attention.focused).and_then(|id| self.frame.find(id));
        let focused = focused.filter(|widget| !widget.covered).map(|it| (it.rect, it.clip, it.draggable));
        // A card or a draught rises or lights up, which a ring would only cut through.
        if let Some((rect, clip, false)) = focused {
            self.clipped(clip.map_or(self.bounds, |clip| clip.inset(-5.0)), |p| {
                p.edge(rect.inset(-5.0), 12.0, 7.0, p.theme.ink);
                p.edge(rect.inset(-3.0), 10.0, 3.0, p.theme.paper);
            });
        }
        if self.attention.device == Device::Pad {
            self.pad_buttons();
        }
        if let Some(open) = self.frame.tip.take() {
            self.begin_layer();
            self.tooltip(&open.tip);
            self.frame.tip = Some(open);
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
        self.brushed(Brush { clip: Some(self.brush.clip.map_or(clip, |outer| clip.within(outer))), ..self.brush }, draw)
    }

    /// Whether something at `area` is worth describing: it is in view or next to it, or everything is wanted.
    pub fn wants(&self, area: Rect) -> bool {
        self.thorough || self.brush.clip.is_none_or(|clip| clip.inset(-area.h).overlaps(area))
    }

    pub fn in_region<T>(&mut self, region: Region, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.region, region);
        let result = draw(self);
        self.region = outer;
        result
    }

    pub fn mark(&self) -> Mark {
        let Frame { items, widgets, panes, cut, suggested, .. } = &self.frame;
        Mark {
            items: items.len(),
            widgets: widgets.len(),
            panes: panes.len(),
            cut: cut.len(),
            suggested: suggested.is_some(),
        }
    }

    pub fn take_back(&mut self, mark: Mark) {
        self.frame.items.truncate(mark.items);
        self.frame.widgets.truncate(mark.widgets);
        self.frame.panes.truncate(mark.panes);
        self.frame.cut.truncate(mark.cut);
        self.frame.suggested.take_if(|_| !mark.suggested);
    }

    /// Describes something as though it had come at `mark`: a box, say, whose size depends on what is in it.
    pub fn behind(&mut self, mark: Mark, draw: impl FnOnce(&mut Self)) {
        let now = self.mark();
        draw(self);
        self.frame.items[mark.items..].rotate_left(now.items - mark.items);
        self.frame.widgets[mark.widgets..].rotate_left(now.widgets - mark.widgets);
    }

    /// The height that `fill` would take of a flow of this width. Nothing of it is kept.
    pub fn measure(&mut self, width: f32, fill: impl FnOnce(&mut Self, &mut Space)) -> f32 {
        let (mark, tip, mut flow) = (self.mark(), self.frame.tip.take(), self.flow(Rect { w: width, ..self.room }));
        fill(self, &mut flow);
        self.take_back(mark);
        self.frame.tip = tip;
        flow.used()
    }

    /// An area to cut up, with the theme's gap.
    pub fn space(&self, area: Rect) -> Space {
        Space::new(area, self.theme.gap.0)
    }

    /// A column that starts where `area` does, and is as tall as what is put in it.
    pub fn flow(&self, area: Rect) -> Space {
        Space::flow(area, self.theme.gap.0)
    }

    /// One of two values, for the wide layout and for a phone.
    pub fn sized<T>(&self, wide: T, phone: T) -> T {
        if self.layout.is_phone() { phone } else { wide }
    }

    pub fn words(&self, id: &'static str) -> &'c str {
        self.content.words(id)
    }

    pub fn fill_in(&self, id: &str, variables: Variables) -> String {
        self.content.fill_in(id, variables)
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

    /// As a picture of this `shape`, width over height, would fill `area`, with the rest cut off.
    pub fn cropped(&mut self, art: Option<ArtId>, area: Rect, shape: f32) {
        if area.w > 0.0 && area.h > 0.0 {
            let width = area.w.max(area.h * shape).ceil();
            self.clipped(area, |p| p.picture(art, area.middle(width, width / shape)));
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

    /// Covers the window, and returns where the whole picture lies.
    pub fn backdrop(&mut self, name: &str) -> Rect {
        self.backdrop_with(name, STAGE.centre(), self.bounds.centre())
    }

    /// Covers the window, with the point `subject` of the picture's own 1280 × 800 at `at`.
    pub fn backdrop_with(&mut self, name: &str, subject: Point, at: Point) -> Rect {
        let (before, after) = (at - self.bounds.corner(), self.bounds.at(1.0, 1.0) - at);
        let beyond = STAGE.at(1.0, 1.0) - subject;
        let scale = (before.x / subject.x).max(before.y / subject.y).max(after.x / beyond.x).max(after.y / beyond.y);
        let rect = Rect { w: STAGE.w * scale, h: STAGE.h * scale, ..STAGE.moved(at - subject * scale) };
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
        let (step, at, text) = ((1.0 / self.frame.stage.scale).max(1.0), style.pen(text, at), SmolStr::new(text));
        for offset in [point(-step, 0.0), point(step, 0.0), point(0.0, -step), point(0.0, step)] {
            self.draw(Shape::Text { text: text.clone(), at: at + offset, style: style.coloured(Colour::BLACK) });
        }
        self.draw(Shape::Text { text, at, style });
    }

    /// From now on, a widget whose action passes `test` is disabled for this reason.
    pub fn forbid(&mut self, test: fn(&A) -> bool, reason: &'c str) {
        self.forbidden = Some((test, reason));
    }

    pub(super) fn allowed(&self, role: Role<A>) -> Role<A> {
        match (&role, self.forbidden) {
            (Role::Act(action), Some((test, reason))) if test(action) => Role::Refuse(reason.to_owned()),
            _ => role,
        }
    }

    pub fn widget(&mut self, id: impl Into<SmolStr>, rect: Rect, role: Role<A>) -> &mut Widget<A> {
        let (text, clip, role) = (SmolStr::default(), self.brush.clip, self.allowed(role));
        let widget = Widget {
            id: id.into(),
            lit: None,
            rect,
            text,
            role,
            shortcut: None,
            goes_back: false,
            draggable: false,
            explains: false,
            covered: false,
            clip,
            layer: self.frame.layers.len(),
            speech: Speech { region: self.region, ..Speech::default() },
        };
        self.frame.widgets.push_mut(widget)
    }

    pub fn label(&mut self, id: impl Into<SmolStr>, rect: Rect, text: impl Into<SmolStr>) -> &mut Widget<A> {
        self.widget(id, rect, Role::Label).text(text)
    }

    /// Gives the widget just added a tooltip, which is written only while it is open.
    pub fn explain(&mut self, tip: impl FnOnce(Rect) -> Tip) {
        let Some(widget) = self.frame.widgets.last_mut() else { return };
        widget.explains = true;
        let (is_open, is_read) =
            (self.attention.is_hot(&widget.id) && !self.attention.muted, self.narration == Narration::Full);
        let is_its_own = |old: &mut OpenTip| old.owner.0 == widget.id && old.owner.1 == widget.rect;
        if let Some(old) = self.old_tip.take_if(|old| is_open && !is_read && is_its_own(old)) {
            self.frame.tip = Some(old);
        } else if is_open || is_read {
            let tip = tip(widget.rect);
            if is_read {
                widget.speech.about = tip.text();
            }
            if is_open {
                let owner = (widget.id.clone(), widget.rect);
                self.frame.tip = (!tip.sections.is_empty()).then_some(OpenTip { owner, tip, age: 0.0 });
            }
        }
    }

    /// Gives the widget just added a name for a screen reader to say in place of its text.
    pub fn speak(&mut self, name: impl FnOnce() -> String) {
        if let Some(widget) = self.frame.widgets.last_mut().filter(|_| self.narration != Narration::Silent) {
            widget.speech.name = name();
        }
    }

    /// Where a widget that has been described lies.
    pub fn area_of(&self, id: &str) -> Option<Rect> {
        self.frame.find(id).map(|widget| widget.rect)
    }

    pub fn acts(&self, id: &str) -> bool {
        self.frame.find(id).is_some_and(|widget| matches!(widget.role, Role::Act(_)))
    }

    /// Whether a modal panel has been described.
    pub fn is_covered(&self) -> bool {
        self.frame.widgets.iter().any(|widget| widget.covered)
    }

    pub fn is_hot(&self, id: &str) -> bool {
        self.attention.is_hot(id)
    }

    /// What follows lies over all that has come before, and shares no text with it.
    pub fn begin_layer(&mut self) {
        self.frame.layers.push(self.frame.items.len());
    }

    /// Makes what follows modal: nothing before it takes input or keeps a tooltip.
    pub fn cover(&mut self, darkness: f32) {
        self.frame.widgets.iter_mut().for_each(|widget| widget.covered = true);
        self.begin_layer();
        self.frame.panes.iter_mut().for_each(|pane| pane.covered = true);
        (self.frame.tip, self.frame.suggested) = (None, None);
        if darkness > 0.0 {
            self.fill(self.bounds.inset(-2.0), 0.0, self.theme.ink.faded(darkness));
        }
    }

    /// Names the widget that the keyboard should be on, unless one is named already.
    pub fn suggest(&mut self, id: &str) {
        self.frame.suggested.get_or_insert_with(|| id.to_owned());
    }
}
