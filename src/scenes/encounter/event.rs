//! The event screen: its story, its choices, the outcome, and the Results panel.

use crate::content::Content;
use crate::content::prose::Prose;
use crate::content::scenario::SceneName;
use crate::rules::encounter::{Change, Happening};
use crate::rules::run::{Command, Ticket};
use crate::scenes::action::Action;
use crate::scenes::parts::choice::{self, Offered, Standing};
use crate::scenes::parts::chrome::Chrome;
use crate::scenes::parts::results::Results;
use crate::scenes::parts::{ambience, entries};
use crate::scenes::{Gesture, Painter, Reply, Scene, View};
use crate::ui::frame::{Axis, Region, Role, Voice};
use crate::ui::geometry::Rect;
use crate::ui::painter::Narration;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Scroll};
use crate::ui::wrap::height;

/// An event's picture is this many times as wide as it is high.
const PICTURE_SHAPE: f32 = 440.0 / 300.0;
const WIDEST: f32 = 1080.0;

#[derive(Default)]
pub struct EventScene {
    results: Results<Ticket>,
    /// The choices that were shown as the stage opened, since making one may change what the party has.
    shown: Option<(Ticket, Vec<usize>)>,
    /// The panel above its outcome, where Results opens.
    asking: Rect,
}

/// What the choice changed, once every pick that it asked for is made.
fn result<'a>(view: View<'a>) -> Option<(Ticket, &'a [Change])> {
    let (run, happening) = view.happening()?;
    let resolution = happening.resolution.as_ref().filter(|_| run.prompt(view.content).is_none())?;
    Some((run.ticket(), &resolution.changes))
}

/// Filling `area`, and cut to it.
fn picture(p: &mut Painter, happening: &Happening, area: Rect) {
    p.fill(area, 0.0, p.theme.ink);
    p.cropped(p.content.picture_of(happening.event), area, PICTURE_SHAPE);
    p.edge(area.inset(-3.0), 6.0, 4.0, p.theme.panel_edge);
}

/// The picture and the description: side by side in the wide layout, and otherwise in as much of `room` as they can.
fn story(p: &mut Painter, flow: &mut Space, happening: &Happening, room: f32) {
    let (text, style) = (Prose::from(happening.stage(p.content).description.as_str()), p.sized(p.large(), p.body()));
    if p.layout == Layout::Wide {
        let side = (room - 8.0).clamp(200.0, 300.0);
        let words = flow.width() - side * PICTURE_SHAPE - 2.0 * p.theme.padding.0;
        let mut row =
            Space::new(flow.top(height(&text, style, words).max(side) + 8.0).inset(4.0), p.theme.padding.0 * 1.5);
        picture(p, happening, Rect { h: side, ..row.left(side * PICTURE_SHAPE) });
        p.prose_within(&text, row.rest, style);
        p.label("description", row.rest, text.to_string());
    } else {
        let spare = room - height(&text, style, flow.width()) - flow.gap;
        picture(p, happening, flow.top(spare.clamp(64.0, flow.width() / PICTURE_SHAPE).floor()).inset(3.0));
        p.paragraph(flow, "description", &text, style);
    }
}

/// What came of the choice, with the health, gold and Flame that it changed.
fn outcome_text(content: &Content, happening: &Happening) -> Option<Prose> {
    let mut text = Prose::from(happening.outcome(content)?.text.shown());
    let counts = |change: &Change| {
        matches!(change, Change::Health { .. } | Change::MaxHealth { .. } | Change::Gold { .. } | Change::Flame { .. })
    };
    let changes: Vec<Change> = happening.resolution.as_ref()?.changes.iter().copied().filter(counts).collect();
    if !changes.is_empty() {
        text.say("\n").append(&entries::summary(content, &changes));
    }
    Some(text)
}

/// The strip at the panel's foot, for its words and its button.
fn outcome_places(p: &Painter, strip: Rect) -> (Rect, Rect) {
    let (mut space, theme) = (p.space(strip.inset(p.theme.gap.0)), p.theme);
    let button = match p.layout {
        Layout::Upright => space.bottom(theme.button_height.0),
        _ => space.right(theme.button_width.0 * 0.9).middle(theme.button_width.0 * 0.9, theme.button_height.0),
    };
    (space.rest, button)
}

impl EventScene {
    fn outcome(&self, p: &mut Painter, view: View, text: &Prose, strip: Rect) {
        let (content, Some((run, happening))) = (p.content, view.happening()) else { return };
        let (words, button) = outcome_places(p, strip);
        p.prose_within(text, words, p.body());
        p.label("outcome", words, text.to_string()).voice(Voice::News);
        let role =
            if self.results.opens_for(result(view)) { Role::Solid } else { view.role(Command::Leave(run.ticket())) };
        let label = if happening.outcome(content).is_some_and(|outcome| outcome.fight.is_some()) {
            content.words("word-fight")
        } else {
            content.words("word-continue")
        };
        p.button(Button::primary("outcome.continue", label), button, role);
        p.suggest("outcome.continue");
    }
}

impl Scene for EventScene {
    fn name(&self) -> SceneName {
        SceneName::Event
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some((run, happening)) = view.happening() else { return };
        let (content, stage) = (p.content, happening.stage(p.content));
        p.dimmed(true, |p| p.backdrop(&content.acts[run.act].backdrop));
        ambience::fireflies(p, p.bounds, 18);
        let chosen = happening.resolution.as_ref().map(|resolution| resolution.choice);
        if chosen.is_none() || self.shown.as_ref().is_none_or(|(ticket, _)| *ticket != run.ticket()) {
            let is_shown = |&index: &usize| {
                chosen == Some(index) || Happening::is_shown(content, &run.party, &stage.choices[index])
            };
            self.shown = Some((run.ticket(), (0..stage.choices.len()).filter(is_shown).collect()));
        }
        let shown = self.shown.iter().flat_map(|(_, shown)| shown);
        let offered = |&index: &usize| {
            let standing = match chosen {
                None => Standing::Open,
                Some(chosen) if chosen == index => Standing::Chosen,
                Some(_) => Standing::PassedOver,
            };
            let role = view.role(Command::Choose(run.ticket(), index));
            Some(Offered { index, choice: stage.choices.get(index)?, role, standing, icon: "" })
        };
        let (choices, text): (Vec<_>, _) = (shown.filter_map(offered).collect(), outcome_text(content, happening));
        // In the wide layout two or three choices take one row, and four take two.
        let (columns, least) =
            p.sized(if choices.len() > 3 { (2, 110.0) } else { (choices.len(), 150.0) }, (1, p.theme.button_height.0));
        let list =
            |p: &mut Painter, flow: &mut Space| choice::describe_all(p, flow, "choice", &choices, columns, least);
        let (panel, title, theme) =
            (Chrome::of(p).room.narrowed(WIDEST), &content.events[happening.event].title, p.theme);
        let mut space = if p.layout == Layout::Sideways {
            p.panel(panel);
            p.space(panel.inset(theme.padding.0))
        } else {
            let inner = p.titled_panel(panel, title);
            p.label("title", panel.between(panel.y, inner.y), title).voice(Voice::Heading);
            p.space(inner.padded(p.sized(theme.gap.0, 0.0), 0.0))
        };
        // A phone makes room for the outcome only once there is one.
        let (words, button) = outcome_places(p, space.rest);
        let needed = text.as_ref().map_or(0.0, |text| height(text, p.body(), words.w));
        let strip = p.layout.pick(needed.max(1.5 * button.h), needed + button.h + space.gap, needed.max(button.h))
            + 2.0 * space.gap;
        let strip = (text.is_some() || !p.layout.is_phone()).then(|| space.bottom(strip));
        self.asking = panel.between(panel.y, strip.map_or(panel.bottom(), |strip| strip.y - 4.0));
        if p.layout == Layout::Sideways {
            let [left, right] = Space::new(space.rest, 2.0 * theme.padding.0).split();
            p.scrolling_flow(Scroll::lesser(&stage.description, Axis::Down), left, |p, flow| {
                p.paragraph(flow, "title", &title.as_str().into(), p.heading()).voice(Voice::Heading);
                story(p, flow, happening, left.h - flow.used() - flow.gap);
            });
            p.settled_flow("choices", right, 0.5, list);
        } else {
            let room = space.rest.h - p.measure(space.width(), list) - space.gap;
            p.settled_flow(&stage.description, space.rest, 0.5, |p, flow| {
                story(p, flow, happening, room);
                list(p, flow);
            });
        }
        strip.into_iter().for_each(|strip| p.well(strip));
        match (text, strip) {
            (Some(text), Some(strip)) => self.outcome(p, view, &text, strip),
            (None, Some(strip)) => {
                let help = content.words("event-choose-every");
                p.caption(help, strip, p.aside().centred());
                p.label("event.help", strip, help).speech.region = Region::Controls;
            }
            (_, None) => {}
        }
        let first = choices.iter().find(|offered| matches!(offered.role, Role::Act(_)));
        first.into_iter().for_each(|offered| p.suggest(&format!("choice.{}", offered.index)));
    }

    fn describe_modal(&mut self, p: &mut Painter, view: View) {
        let Some((run, happening)) = view.happening() else { return };
        let result = result(view);
        let is_open = self.results.opens_for(result);
        if is_open {
            // Only what is above the outcome is darkened, so that it can still be read beneath the panel.
            p.fill(self.asking.inset(2.0), 10.0, p.theme.ink.faded(0.65));
        }
        let room =
            if p.layout == Layout::Sideways { p.room.between(p.room.y, self.asking.bottom()) } else { self.asking };
        self.results.describe(p, result, room, Action::Do(Command::Leave(run.ticket())));
        // The panel hides the outcome from a screen reader, though not from the eye.
        if is_open
            && p.narration != Narration::Silent
            && let Some(text) = outcome_text(p.content, happening)
        {
            p.in_region(Region::Notices, |p| _ = p.label("outcome", room, text.to_string()).voice(Voice::News));
        }
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        if self.results.react(gesture) { Reply::Done } else { Reply::Pass }
    }
}
