//! The play or ability that the player is lining up, with its outlook, which is worked out once for each.

use super::foresight::Foresight;
use super::hand::only_play;
use crate::content::Content;
use crate::rules::combat::{Combat, Play, Target, Tool, Who};
use crate::rules::forecast::{Outlook, Outlooks, Survey};

#[derive(Clone, Copy, PartialEq)]
enum Aimed {
    Play(Play),
    Ability { who: Who, target: Who },
}

#[derive(Default)]
pub struct Aiming(Option<(Aimed, Foresight<Outlooks>)>);

impl Aiming {
    /// Aims `tool` at what is pointed at, or else at the only target that it can have.
    pub fn update(&mut self, content: &Content, combat: &Combat, tool: Option<Tool>, pointed: Option<Target>) {
        let play = tool
            .and_then(|tool| pointed.map(|target| Play { tool, target }).or_else(|| only_play(content, combat, tool)));
        self.take(content, combat, play.filter(|&play| combat.check_play(content, play).is_ok()).map(Aimed::Play));
    }

    /// `target` is one that the ability can be used on.
    pub fn update_ability(&mut self, content: &Content, combat: &Combat, who: Who, target: Option<Who>) {
        self.take(content, combat, target.map(|target| Aimed::Ability { who, target }));
    }

    fn take(&mut self, content: &Content, combat: &Combat, aimed: Option<Aimed>) {
        let survey = |aimed| match aimed {
            Aimed::Play(play) => Survey::of_play(content, combat, play),
            Aimed::Ability { who, target } => Survey::of_ability(content, combat, who, target),
        };
        if self.0.as_ref().map(|(known, _)| *known) != aimed {
            self.0 = aimed.map(|aimed| (aimed, Foresight::new(content, survey(aimed))));
        }
    }

    pub fn work(&mut self, content: &Content, futures: usize) {
        self.0.iter_mut().for_each(|(_, foresight)| foresight.work(content, futures));
    }

    pub fn play(&self) -> Option<Play> {
        if let Some((Aimed::Play(play), _)) = self.0 { Some(play) } else { None }
    }

    pub fn outlook(&self) -> Option<&Outlook> {
        self.0.as_ref()?.1.known()
    }
}
