//! The play that the player is lining up, with its outlook, which is worked out once for each.

use super::hand::only_play;
use crate::content::Content;
use crate::rules::combat::{Combat, Outlook, Play, Tool, Who};

#[derive(Default)]
pub struct Aiming(Option<(Play, Outlook)>);

impl Aiming {
    /// Aims `tool` at the fighter that is pointed at, or else at the only one that it can have.
    pub fn update(&mut self, content: &Content, combat: &Combat, tool: Option<Tool>, pointed: Option<Who>) {
        let play = tool
            .and_then(|tool| pointed.map(|target| Play { tool, target }).or_else(|| only_play(content, combat, tool)));
        let play = play.filter(|&play| combat.check_play(content, play).is_ok());
        if self.play() != play {
            self.0 = play.map(|play| (play, combat.outlook(content, play)));
        }
    }

    pub fn play(&self) -> Option<Play> {
        self.0.as_ref().map(|(play, _)| *play)
    }

    pub fn outlook(&self) -> Option<&Outlook> {
        self.0.as_ref().map(|(_, outlook)| outlook)
    }
}
