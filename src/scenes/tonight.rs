//! The page that tonight's run sets out from.

use super::action::{Action, Destination};
use super::parts::{ambience, entries};
use super::{BarNotes, Gesture, Painter, Reply, Scene, View};
use crate::content::id::{ActId, Id};
use crate::content::scenario::SceneName;
use crate::content::text::message::say;
use crate::rules::encounter::Good;
use crate::rules::record::Tonight;
use crate::ui::frame::Role;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, Plaque, Sheet};

pub struct TonightScene;

impl Scene for TonightScene {
    fn name(&self) -> SceneName {
        SceneName::NewRun
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let (content, today) = (p.content, view.profile.today);
        let picture = p.backdrop(&content.acts[ActId::at(0)].backdrop);
        ambience::fireflies(p, picture, 16);
        let Tonight { seed, hero, twists } = Tonight::of(content, today);
        let (hero, note) = (&content.heroes[hero], say!(content, "tonight-about", date = today, seed = seed));
        let sheet = Sheet::new(content.words("tonight-title"), 900.0)
            .labelled("title", "")
            .note(&note)
            .centred_in(p.room)
            .button(
                Button::secondary("back", content.words("new-run-back")).goes_back(),
                Role::Act(Action::Go(Destination::Menu)),
            )
            .button(
                Button::primary("start", content.words("new-run-set-out")),
                Role::Act(Action::Go(Destination::StartTonight)),
            );
        p.sheet(sheet, |p, flow| {
            p.boxed(flow, |p, flow| {
                let (side, mut row) = (p.theme.icon.0 * p.sized(6.0, 3.0), *flow);
                let figure = Rect { h: side * 1.15, ..row.left(side) };
                ambience::flicker(p, figure.at(0.55, 0.45), side * 0.6);
                p.picture(content.picture_of(hero.unit), figure);
                let mut words = p.flow(row.rest);
                p.paragraph(&mut words, "tonight.hero", &hero.name.as_str().into(), p.naming());
                p.paragraph(
                    &mut words,
                    "about",
                    &content.mark_keywords(&hero.about.as_str().into()),
                    p.sized(p.large(), p.small()),
                );
                flow.top(words.used().max(figure.h));
            });
            let plaques = twists.iter().enumerate().map(|(index, &twist)| {
                Plaque::new(format!("tonight.twist.{index}"), entries::of_good(content, Good::Item(twist)), Role::Label)
            });
            let (columns, side) = (flow.columns_of(280.0).min(2), p.theme.icon.0 * p.sized(2.6, 1.8));
            p.lying_plaques(flow, plaques.collect(), columns, side);
            if let Some(best) = view.profile.history.best_on(today) {
                p.paragraph(
                    flow,
                    "tonight.best",
                    &say!(content, "tonight-best", score = best).into(),
                    p.naming().centred(),
                );
            }
        });
        p.suggest("start");
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        if *gesture == Gesture::Back { Reply::Ask(Action::Go(Destination::Menu)) } else { Reply::Pass }
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}
