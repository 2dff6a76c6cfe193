//! What a tooltip says, and the rectangle that it stands by.

use crate::content::prose::Prose;
use crate::ui::geometry::{Rect, rect};

/// Between the tooltip and its target, its columns, and the window's edge.
pub(super) const GAP: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub title: String,
    pub body: Prose,
    pub footer: Vec<String>,
}

impl Section {
    pub fn new(title: impl Into<String>, body: impl Into<Prose>) -> Self {
        Self { title: title.into(), body: body.into(), footer: Vec::new() }
    }

    pub fn footer(mut self, line: impl Into<String>) -> Self {
        self.footer.push(line.into());
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stance {
    /// Centred above the target, or underneath where that is too tight.
    Above,
    /// By the target's top-right corner, or on its left where the right has no room.
    Beside,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub sections: Vec<Section>,
    pub(super) target: Rect,
    stance: Stance,
}

impl Tip {
    pub fn above(target: Rect, sections: Vec<Section>) -> Self {
        Self { sections, target, stance: Stance::Above }
    }

    pub fn beside(target: Rect, sections: Vec<Section>) -> Self {
        Self { sections, target, stance: Stance::Beside }
    }

    /// One section, above the target.
    pub fn simple(target: Rect, title: impl Into<String>, body: impl Into<Prose>) -> Self {
        Self::above(target, vec![Section::new(title, body)])
    }

    /// Each section's title and the first line of its footer.
    pub fn gist(&self) -> String {
        let lines =
            self.sections.iter().flat_map(|section| std::iter::once(&section.title).chain(section.footer.first()));
        lines.map(String::as_str).collect::<Vec<_>>().join(", ")
    }

    pub(in crate::ui) fn text(&self) -> String {
        let lines = self.sections.iter().flat_map(|section| {
            [section.title.clone(), section.body.to_string()].into_iter().chain(section.footer.iter().cloned())
        });
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn place(&self, w: f32, h: f32, bounds: Rect) -> Rect {
        let target = self.target;
        let area = match self.stance {
            Stance::Above => {
                let (above, below) = (target.y - GAP - h, target.bottom() + GAP);
                if above < bounds.y && below + h > bounds.bottom() {
                    return Self { stance: Stance::Beside, sections: Vec::new(), target }.place(w, h, bounds);
                }
                rect(target.centre().x - w / 2.0, if above >= bounds.y { above } else { below }, w, h)
            }
            Stance::Beside => {
                let right = target.right() + GAP;
                let fits_upright = target.y - GAP - h >= bounds.y || target.bottom() + GAP + h <= bounds.bottom();
                if right + w > bounds.right() && target.x - GAP - w < bounds.x && fits_upright {
                    return Self::above(target, Vec::new()).place(w, h, bounds);
                }
                rect(if right + w <= bounds.right() { right } else { target.x - GAP - w }, target.y, w, h)
            }
        };
        area.kept_inside(bounds)
    }
}
