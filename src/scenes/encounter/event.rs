//! The event screen: its story, its choices, the outcome, and the Results panel.

use crate::content::prose::Prose;
use crate::content::scenario::SceneName;
use crate::rules::encounter::{Change, Happening};
use crate::rules::run::{Command, Ticket};
use crate::scenes::action::Action;
use crate::scenes::parts::choice::{self, Standing};
use crate::scenes::parts::results::Results;
use crate::scenes::parts::{ambience, entries};
use crate::scenes::{Gesture, Painter, Reply, Scene, View};
use crate::ui::event_layout::EventLayout;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::text::Style;
use crate::ui::widgets::Button;

#[derive(Default)]
pub struct EventScene {
    results: Results<Ticket>,
    /// The choices that were shown as the stage opened, since making one may change what the party has.
    shown: Option<(Ticket, Vec<usize>)>,
}

/// What the choice changed, once every pick that it asked for is made.
fn result<'a>(view: View<'a>) -> Option<(Ticket, &'a [Change])> {
    let (run, happening) = view.happening()?;
    let resolution = happening.resolution.as_ref().filter(|_| run.prompt(view.content).is_none())?;
    Some((run.ticket(), &resolution.changes))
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
        let choices: Vec<_> = shown.filter_map(|&index| Some((index, stage.choices.get(index)?))).collect();
        let layout = EventLayout::new(choices.len());
        let title = &content.events[happening.event].title;
        p.titled_panel(layout.panel, title);
        p.label("title", Rect { h: 60.0, ..layout.panel }, title);
        p.fill(layout.picture, 0.0, p.theme.ink);
        p.picture(content.picture_of(happening.event), layout.picture);
        p.edge(layout.picture.inset(-3.0), 6.0, 4.0, p.theme.panel_edge);
        let words = layout.description;
        p.prose_within(&stage.description.as_str().into(), words, Style { size: p.large().size + 2.0, ..p.large() });
        p.label("description", words, &stage.description);

        for ((index, choice), area) in choices.into_iter().zip(layout.choices) {
            let standing = match &happening.resolution {
                None => Standing::Open,
                Some(resolution) if resolution.choice == index => Standing::Chosen,
                Some(_) => Standing::PassedOver,
            };
            choice::describe(
                p,
                ("choice", index),
                choice,
                area,
                view.role(Command::Choose(run.ticket(), index)),
                standing,
            );
        }
        p.well(layout.outcome);
        if let (Some(outcome), Some(resolution)) = (happening.outcome(content), &happening.resolution) {
            let mut text = Prose::from(outcome.text.as_str());
            let counts = |change: &Change| {
                matches!(
                    change,
                    Change::Health { .. } | Change::MaxHealth { .. } | Change::Gold { .. } | Change::Flame { .. }
                )
            };
            let changes: Vec<Change> = resolution.changes.iter().copied().filter(counts).collect();
            if !changes.is_empty() {
                text.say("\n").append(&entries::summary(content, &changes));
            }

            let words = Rect { w: layout.outcome.w - 220.0, ..layout.outcome };
            p.prose_within(&text, rect(words.x + 18.0, words.y + 6.0, words.w - 24.0, words.h - 12.0), p.body());
            p.label("outcome", words, text.to_string());
            let button = Rect::around(layout.outcome.at(1.0, 0.5) - point(112.0, 0.0), 190.0, 56.0);
            let role = if self.results.opens_for(result(view)) {
                Role::Solid
            } else {
                view.role(Command::Leave(run.ticket()))
            };
            let label = if outcome.fight.is_some() { "Fight" } else { "Continue" };
            p.button(Button::primary("outcome.continue", label), button, role);
            p.suggest("outcome.continue");
        } else {
            let hint = "Choose one. Every cost and every chance is as it is shown.";
            p.text(hint, layout.outcome.centre(), p.body().centred().coloured(p.theme.grey));
        }
    }

    fn describe_modal(&mut self, p: &mut Painter, view: View) {
        let Some((run, happening)) = view.happening() else { return };
        let layout = EventLayout::new(happening.stage(p.content).choices.len());
        let room = Rect { h: layout.outcome.y - layout.panel.y - 6.0, ..layout.panel };
        if self.results.opens_for(result(view)) {
            // Only what is above the outcome is darkened, so that it can still be read beneath the panel.
            p.cover(0.0);
            p.fill(room.inset(2.0), 10.0, p.theme.ink.faded(0.65));
        }
        self.results.describe(p, result(view), room.inset(10.0), Action::Do(Command::Leave(run.ticket())));
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        if self.results.react(gesture) { Reply::Done } else { Reply::Pass }
    }
}
