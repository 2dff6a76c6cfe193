//! A modal panel with a title, a body that scrolls when it must, and buttons, shaped for each layout.

use super::{Button, Scroll};
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::Rect;
use crate::ui::painter::Painter;
use crate::ui::space::Space;
use crate::ui::stage::Layout;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stature {
    /// As tall as its body. On an upright phone it stands at the foot, under the thumb.
    Fitted,
    Centred,
    /// As tall as it can be, which saves measuring a long body.
    Full,
}

pub struct Sheet<'a, A> {
    /// The id of the label that holds its title, and the rest of what that says.
    label: (&'a str, &'a str),
    title: &'a str,
    note: &'a str,
    /// In the wide layout. A phone gives it less.
    width: f32,
    stature: Stature,
    room: Option<Rect>,
    darkness: f32,
    scroll: Scroll<'a>,
    tabs: Vec<(Button<'a>, Role<A>)>,
    buttons: Vec<(Button<'a>, Role<A>)>,
}

impl<'a, A> Sheet<'a, A> {
    pub fn new(title: &'a str, width: f32) -> Self {
        Self {
            label: ("panel", ""),
            title,
            note: "",
            width,
            stature: Stature::Fitted,
            room: None,
            darkness: 0.7,
            scroll: Scroll::main(title),
            tabs: Vec::new(),
            buttons: Vec::new(),
        }
    }

    pub fn labelled(self, id: &'a str, more: &'a str) -> Self {
        Self { label: (id, more), ..self }
    }

    /// A remark under the title.
    pub fn note(self, note: &'a str) -> Self {
        Self { note, ..self }
    }

    pub fn full_if(self, full: bool) -> Self {
        Self { stature: if full { Stature::Full } else { self.stature }, ..self }
    }

    /// Within `room`, leaving the rest of the screen as bright as it was.
    pub fn undimmed_in(self, room: Rect) -> Self {
        Self { room: Some(room), darkness: 0.0, ..self }
    }

    /// The same, in the middle of it in every layout.
    pub fn centred_in(self, room: Rect) -> Self {
        Self { stature: Stature::Centred, ..self.undimmed_in(room) }
    }

    pub fn scroll(self, scroll: Scroll<'a>) -> Self {
        Self { scroll, ..self }
    }

    /// Buttons above the body, which do not scroll with it.
    pub fn tabs(self, tabs: Vec<(Button<'a>, Role<A>)>) -> Self {
        Self { tabs, ..self }
    }

    pub fn button(mut self, button: Button<'a>, role: Role<A>) -> Self {
        self.buttons.push((button, role));
        self
    }
}

impl<A> Painter<'_, A> {
    pub fn sheet(&mut self, sheet: Sheet<A>, mut body: impl FnMut(&mut Self, &mut Space)) {
        let Sheet { label, title, note, width, stature, room, darkness, scroll, tabs, buttons } = sheet;
        let (theme, layout) = (self.theme, self.layout);
        let (gap, padding, button) = (theme.gap.0, theme.padding.0, theme.button_height.0);
        self.cover(darkness);
        let room = room.unwrap_or(self.room).inset(self.sized(gap, gap / 2.0));
        let width = layout.pick(width, room.w, width * 0.9).min(room.w);
        let mut body = |p: &mut Self, flow: &mut Space| {
            if !note.is_empty() {
                p.passage(flow, &note.into(), p.aside().centred());
            }
            body(p, flow);
        };
        let needed = if stature == Stature::Full { room.h } else { self.measure(width - 2.0 * padding, &mut body) };
        // A phone on its side has no height to spare, so there tabs stand in a column, and buttons may join the title.
        let tabs_height = if tabs.is_empty() || layout == Layout::Sideways { 0.0 } else { theme.target.0 + gap };
        let height = needed.ceil() + self.title_height() + tabs_height + button + 2.0 * gap + 2.0 * padding - gap / 2.0;
        let is_squat = layout == Layout::Sideways && height > room.h;
        let height = if is_squat { needed.ceil() + button + gap + 2.0 * padding } else { height }.min(room.h);
        let area = room.placed(
            (width, height),
            0.5,
            if layout == Layout::Upright && stature != Stature::Centred { 1.0 } else { 0.5 },
        );

        let mut space = self.space(area.inset(padding));
        let foot = if is_squat {
            self.panel(area);
            space = self.space(area.padded(padding, gap));
            let mut head = self.space(space.top(theme.target.0));
            let widest = buttons.iter().map(|&(button, _)| self.button_width(button)).fold(2.4 * button, f32::max);
            let foot = head.right(((widest + gap) * buttons.len() as f32).min(head.width() * 0.66));
            self.caption(title, head.rest, self.heading().left());
            foot
        } else {
            space.rest = self.titled_panel(area, title);
            let foot = space.bottom(button);
            space.rest.h -= padding - gap / 2.0;
            foot
        };
        let lines: Vec<&str> = [title, note, label.1].into_iter().filter(|line| !line.is_empty()).collect();
        self.label(label.0, area, lines.join("\n")).voice(Voice::Heading);
        let count = tabs.len();
        let places: Vec<Rect> = match layout {
            _ if count == 0 => Vec::new(),
            Layout::Sideways => self.space(space.left(theme.button_width.0 * 0.6)).rows(count).collect(),
            _ => {
                // Each has a share of the row that goes by the length of its name.
                let mut row =
                    Space::new(space.top(theme.target.0).narrowed(theme.button_width.0 * count as f32), gap / 2.0);
                let widths: Vec<f32> = tabs.iter().map(|&(tab, _)| self.button_width(tab)).collect();
                let share = (row.width() - row.gap * (count - 1) as f32) / widths.iter().sum::<f32>();
                widths.into_iter().map(|width| row.left(width * share)).collect()
            }
        };
        tabs.into_iter().zip(places).for_each(|((button, role), place)| _ = self.button(button, place, role));
        self.scrolling_flow(scroll, space.rest, body);
        self.button_row(foot, buttons);
    }
}
