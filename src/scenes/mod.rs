//! The screens. Each shows a run and sends commands; none changes a run itself, and none knows another.

mod action;
mod battle;
mod encounter;
mod hints;
mod interlude;
pub mod kept;
mod map;
mod menu;
pub mod mod_list;
mod new_run;
mod opening;
mod panels;
mod parts;
pub mod profile;
mod run_end;
mod strategy_phase;
mod study;
mod switch;
mod tonight;
mod view;
pub mod words;

pub use study::Study;
pub use switch::{Game, Seeds};

use action::Action;
use parts::hand::Hand;
use parts::playback::Playback;
use view::View;

use crate::content::Content;
use crate::content::scenario::SceneName;
use crate::content::sound::Cue;
use crate::rules::combat::{Tool, Who};
use crate::rules::damage::Origin;
use crate::rules::journal::Journal;
use crate::rules::refusal::Refusal;

type Painter<'c> = crate::ui::painter::Painter<'c, Action>;
type Gesture = crate::ui::controls::Gesture<Action>;

/// A scene's answer to a gesture.
#[derive(Debug, PartialEq)]
enum Reply {
    /// It is not this scene's business.
    Pass,
    Done,
    Ask(Action),
    Refuse(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    Still,
    /// A click or key skips ahead, and then counts as usual.
    Moving,
    /// A click or key skips ahead, and does nothing else.
    Blocking,
}

/// What a scene wants the top bar to show in place of the run's own figures.
#[derive(Default)]
struct BarNotes {
    title: Option<String>,
    hp: Option<i32>,
    flame: Option<i32>,
    /// What the title means.
    about: Option<String>,
    held: Option<Tool>,
    /// What has just been triggered, and how far through its glint it is.
    glints: Vec<(Origin, f32)>,
}

impl BarNotes {
    fn of_fight(playback: &Playback, hand: &Hand) -> Self {
        Self {
            title: None,
            hp: Some(playback.shown()[Who::HERO].hp),
            flame: Some(playback.shown().flame()),
            about: None,
            held: hand.held(),
            glints: playback.sparks.glints.clone(),
        }
    }
}

trait Scene {
    fn name(&self) -> SceneName;

    fn describe(&mut self, p: &mut Painter, view: View);

    /// Whatever lies over the top bar too.
    fn describe_modal(&mut self, _: &mut Painter, _: View) {}

    fn react(&mut self, _: &Gesture, _: View) -> Reply {
        Reply::Pass
    }

    /// Told of every change to the run, with its events.
    fn witness(&mut self, _: Journal, _: View) {}

    /// Infinite seconds finish every animation.
    fn advance(&mut self, _seconds: f32, _: View) -> Option<Action> {
        None
    }

    /// Goes through about so many more futures of each forecast that is not yet known.
    fn foresee(&mut self, _: &Content, _futures: usize) {}

    /// The sounds of what has been shown since the last call.
    fn cues(&mut self) -> Vec<Cue> {
        Vec::new()
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    /// None for a scene with no top bar.
    fn bar(&self, _: View) -> Option<BarNotes> {
        Some(BarNotes::default())
    }
}
