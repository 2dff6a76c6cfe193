//! One frame, described once. Drawing, picking, keyboard focus, tooltips and `drive` all read this.

use std::rc::Rc;

use super::geometry::{Placement, Point, Rect};
use super::input::Key;
use super::stage::Stage;
use super::text::Style;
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
        text: Rc<str>,
        at: Point,
        style: Style,
    },
    /// A board's tile layers, with its cell 0, 0 at `origin`.
    Tiles {
        board: BoardId,
        origin: Point,
        cell: f32,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Widget<A> {
    pub id: String,
    pub rect: Rect,
    pub text: String,
    pub role: Role<A>,
    /// For a fighter in the row or a cell: whether light falls on it.
    pub lit: Option<bool>,
    pub key: Option<Key>,
    pub draggable: bool,
    /// It has a tooltip, so it can be hovered and focused even as a label.
    pub explains: bool,
    /// A modal panel lies over it.
    pub covered: bool,
    /// The part of the window in which it can be pointed at, when it scrolls.
    pub clip: Option<Rect>,
}

impl<A> Widget<A> {
    pub fn text(&mut self, text: impl Into<String>) -> &mut Self {
        self.text = text.into();
        self
    }

    pub fn key(&mut self, key: impl Into<Option<Key>>) -> &mut Self {
        self.key = key.into();
        self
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
}

impl<A> Frame<A> {
    pub fn empty(stage: Stage) -> Self {
        Self { stage, items: Vec::new(), upcoming: Vec::new(), veiled: false, widgets: Vec::new(), suggested: None }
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

    /// Whether a click at the widget's centre would act on it now.
    pub fn is_enabled(&self, widget: &Widget<A>) -> bool {
        matches!(widget.role, Role::Act(_))
            && self.pick(widget.rect.centre()).is_some_and(|hit| std::ptr::eq(hit, widget))
    }
}
