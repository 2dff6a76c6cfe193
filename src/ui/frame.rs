//! One frame, described once. Drawing, picking, keyboard focus, tooltips and `drive` all read this.

use smol_str::SmolStr;

use super::bindings::Shortcut;
use super::geometry::{Placement, Point, Rect};
use super::stage::Stage;
use super::text::Style;
use super::widgets::Tip;
use crate::content::art::ArtId;
use crate::content::id::BoardId;
use crate::content::theme::Colour;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Picture {
        art: ArtId,
        rect: Rect,
        tint: Colour,
        mirrored: bool,
    },
    /// A rounded box, shaded from top to bottom.
    Fill {
        rect: Rect,
        radius: f32,
        top: Colour,
        bottom: Colour,
    },
    /// The inner edge of a rounded box. What lies inside it has `wash` of its opacity, out of 255.
    Edge {
        rect: Rect,
        radius: f32,
        width: f32,
        colour: Colour,
        wash: u8,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Colour,
    },
    /// `at` is the left end of the baseline.
    Text {
        text: SmolStr,
        at: Point,
        style: Style,
    },
    /// A board's scenery, with its cell 0, 0 at `origin`.
    Tiles {
        board: BoardId,
        origin: Point,
        cell: f32,
        /// In seconds, for tiles that are animated.
        time: f32,
    },
}

/// What applies to everything drawn while it is in force.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    pub placement: Placement,
    /// Multiplies every colour, opacity included.
    pub tint: Colour,
    pub clip: Option<Rect>,
}

impl Brush {
    pub const PLAIN: Self = Self { placement: Placement::NONE, tint: Colour::WHITE, clip: None };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    pub brush: Brush,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role<A> {
    /// Clicks pass through it.
    Label,
    /// Stops clicks, and does nothing.
    Solid,
    Act(A),
    /// Disabled: a click only gives this reason.
    Refuse(String),
}

/// Short strings lie inside it, as they do in an item: freeing a frame's hundreds, once drawing has emptied the caches, is slow.
#[derive(Clone, Debug, PartialEq)]
pub struct Widget<A> {
    pub id: SmolStr,
    pub rect: Rect,
    pub text: SmolStr,
    pub role: Role<A>,
    /// For a fighter in the row or a cell: whether light falls on it.
    pub lit: Option<bool>,
    pub shortcut: Option<Shortcut>,
    /// Going back does what it does, so it shows that button.
    pub goes_back: bool,
    pub draggable: bool,
    /// It has a tooltip, so it can be hovered and focused even as a label.
    pub explains: bool,
    /// A modal panel lies over it.
    pub covered: bool,
    /// The part of the window in which it can be pointed at, when it scrolls.
    pub clip: Option<Rect>,
    /// How many of the frame's layers had begun before it.
    pub layer: usize,
    pub speech: Speech,
}

/// The parts of a screen, in the order in which a screen reader meets them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Region {
    Notices,
    #[default]
    Scene,
    Hand,
    Controls,
    Board,
    Bar,
    Belt,
    /// Something else says it.
    Unspoken,
}

/// What a screen reader needs of a widget besides its text. The words are written only when one is asking.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speech {
    pub region: Region,
    /// Said in place of the text, where that makes sense only beside its picture.
    pub name: String,
    /// Its tooltip.
    pub about: String,
    /// For a switch, or one of several options: whether it is in force.
    pub on: Option<bool>,
    pub voice: Voice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Voice {
    #[default]
    Plain,
    Heading,
    /// It is said aloud as it appears or changes.
    News,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn of(self, p: Point) -> f32 {
        if self == Self::Across { p.x } else { p.y }
    }
}

/// A view onto something that may be longer than itself. The controls scroll it, and remember how far by its id.
#[derive(Clone, Debug, PartialEq)]
pub struct Pane {
    pub id: String,
    pub view: Rect,
    pub axis: Axis,
    /// The stage pixels that are hidden before the view, and the most that can be.
    pub offset: f32,
    pub most: f32,
    /// The wheel and the page keys scroll it wherever the pointer is.
    pub is_main: bool,
    pub covered: bool,
}

impl Pane {
    /// Where its scroll bar runs.
    pub fn track(&self) -> Rect {
        let inner = self.view.inset(1.0);
        match self.axis {
            Axis::Across => inner.placed((inner.w, 3.0), 0.5, 1.0),
            Axis::Down => inner.placed((if self.is_main { 6.0 } else { 3.0 }, inner.h), 1.0, 0.5),
        }
    }

    /// The part of the track that stands for what is in view.
    pub fn thumb(&self) -> Rect {
        let (track, share) = (self.track(), self.offset / self.most);
        let length = |track: f32| (track * track / (track + self.most)).max(24.0);
        match self.axis {
            Axis::Across => track.placed((length(track.w), track.h), share, 0.0),
            Axis::Down => track.placed((track.w, length(track.h)), 0.0, share),
        }
    }
}

impl<A> Widget<A> {
    pub fn text(&mut self, text: impl Into<SmolStr>) -> &mut Self {
        self.text = text.into();
        self
    }

    pub fn shortcut(&mut self, shortcut: impl Into<Option<Shortcut>>) -> &mut Self {
        self.shortcut = shortcut.into();
        self
    }

    pub fn on(&mut self, on: bool) -> &mut Self {
        self.speech.on = Some(on);
        self
    }

    pub fn voice(&mut self, voice: Voice) -> &mut Self {
        self.speech.voice = voice;
        self
    }

    /// Whether its middle has not been scrolled out of sight.
    pub fn is_in_view(&self) -> bool {
        self.clip.is_none_or(|clip| clip.contains(self.rect.centre()))
    }

    fn is_under(&self, p: Point) -> bool {
        !self.covered && self.rect.contains(p) && self.clip.is_none_or(|clip| clip.contains(p))
    }

    pub fn takes_clicks(&self) -> bool {
        !matches!(self.role, Role::Label)
    }

    pub fn takes_focus(&self) -> bool {
        !self.covered && !self.id.is_empty() && (self.explains || matches!(self.role, Role::Act(_) | Role::Refuse(_)))
    }
}

#[derive(Clone, Debug)]
pub struct Frame<A> {
    pub stage: Stage,
    /// Back to front.
    pub items: Vec<Item>,
    /// What will be drawn once a fade is through, so that its pictures can be made ready.
    pub upcoming: Vec<Item>,
    /// A fade hides everything.
    pub veiled: bool,
    /// Back to front. One with no id only stops or takes clicks.
    pub widgets: Vec<Widget<A>>,
    /// Where the keyboard's focus should go now.
    pub suggested: Option<String>,
    pub panes: Vec<Pane>,
    /// The first item of each thing that lies over all before it, such as a modal panel.
    pub layers: Vec<usize>,
    /// Each text that had to be cut short, or broken inside a word.
    pub cut: Vec<String>,
    pub tip: Option<OpenTip>,
}

/// The tooltip that is open. Writing one is slow, so the next frame uses this if it is left with it.
#[derive(Clone, Debug)]
pub struct OpenTip {
    /// Its widget's id and place.
    pub(super) owner: (SmolStr, Rect),
    pub(super) tip: Tip,
    /// In seconds.
    pub age: f32,
}

impl<A> Frame<A> {
    pub fn empty(stage: Stage) -> Self {
        Self {
            stage,
            items: Vec::new(),
            upcoming: Vec::new(),
            veiled: false,
            widgets: Vec::new(),
            suggested: None,
            panes: Vec::new(),
            layers: Vec::new(),
            cut: Vec::new(),
            tip: None,
        }
    }

    /// The frontmost widget with this id.
    pub fn find(&self, id: &str) -> Option<&Widget<A>> {
        self.widgets.iter().rev().find(|widget| !id.is_empty() && widget.id == id)
    }

    /// What a click at `p` would land on.
    pub fn pick(&self, p: Point) -> Option<&Widget<A>> {
        let inside = self.stage.bounds().contains(p);
        self.widgets.iter().rev().find(|widget| inside && widget.takes_clicks() && widget.is_under(p))
    }

    /// What the pointer at `p` is over.
    pub fn hover(&self, p: Point) -> Option<&Widget<A>> {
        self.widgets.iter().rev().find(|widget| (widget.takes_clicks() || widget.explains) && widget.is_under(p))
    }

    /// The smallest of a widget's words, in stage pixels. None if they are not drawn on it.
    pub fn text_size(&self, widget: &Widget<A>) -> Option<f32> {
        let area = widget.rect.inset(-4.0);
        let first = widget.layer.checked_sub(1).and_then(|layer| self.layers.get(layer)).map_or(0, |&first| first);
        let items = self.items.get(first..self.layers.get(widget.layer).map_or(self.items.len(), |&next| next));
        let sizes = items?.iter().filter_map(|Item { shape, brush }| match shape {
            Shape::Text { text, at, style } if area.contains(brush.placement.apply(*at)) => {
                widget.text.contains(text.trim_end_matches('…').trim()).then_some(style.size * brush.placement.scale)
            }
            _ => None,
        });
        sizes.min_by(f32::total_cmp)
    }

    /// Whether a click at the widget's centre would act on it now.
    pub fn is_enabled(&self, widget: &Widget<A>) -> bool {
        matches!(widget.role, Role::Act(_))
            && self.pick(widget.rect.centre()).is_some_and(|hit| std::ptr::eq(hit, widget))
    }
}
