//! The play or ability that the player is lining up, with its outlook, which is worked out once for each.

use super::foresight::Foresight;
use super::hand::{Hand, only_play};
use crate::content::{Content, Rulebook};
use crate::rules::combat::{Combat, Play, Target, Tool, Who};
use crate::rules::forecast::{Answers, Outlook, Outlooks, Survey};

#[derive(Clone, Copy, PartialEq)]
enum Aimed {
    Play(Play),
    Ability { who: Who, target: Who },
}

/// `I` is the forecast of the enemy's turn, which is made again for the fight as the aim would leave it.
pub struct Aiming<I: Answers> {
    aimed: Option<(Aimed, Foresight<Outlooks>)>,
    sequel: Option<Foresight<I>>,
    ask: fn(&Rulebook, &Combat) -> Survey<I>,
}

impl<I: Answers> Aiming<I> {
    pub fn new(ask: fn(&Rulebook, &Combat) -> Survey<I>) -> Self {
        Self { aimed: None, sequel: None, ask }
    }

    pub fn clear(&mut self) {
        (self.aimed, self.sequel) = (None, None);
    }

    /// Aims `tool` at what is pointed at, or else at the only target that it can have.
    pub fn update(
        &mut self,
        content: &Content,
        combat: &Combat,
        hand: &Hand,
        tool: Option<Tool>,
        pointed: Option<Target>,
    ) {
        let play = tool
            .and_then(|tool| pointed.map(|target| Play::at(tool, target)).or_else(|| only_play(content, combat, tool)))
            .map(|play| hand.as_armed(play));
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
        if self.aimed.as_ref().map(|(known, _)| *known) != aimed {
            (self.aimed, self.sequel) = (aimed.map(|aimed| (aimed, Foresight::new(content, survey(aimed)))), None);
            self.look_further(content);
        }
    }

    pub fn work(&mut self, content: &Content, futures: usize) {
        self.aimed.iter_mut().for_each(|(_, foresight)| foresight.work(content, futures));
        self.look_further(content);
        self.sequel.iter_mut().for_each(|sequel| sequel.work(content, futures));
    }

    fn look_further(&mut self, content: &Content) {
        if let (None, Some(then)) = (&self.sequel, self.then().filter(|then| !then.is_over())) {
            self.sequel = Some(Foresight::new(content, (self.ask)(content, then)));
        }
    }

    /// The fight as the aim would leave it, if no roll or answer bears on that.
    pub fn then(&self) -> Option<&Combat> {
        self.outlook()?.then.as_deref()
    }

    /// That fight, with what its enemies would do.
    pub fn sequel(&self) -> Option<(&Combat, &I::Answer)> {
        self.then().zip(self.sequel.as_ref()?.known())
    }

    pub fn play(&self) -> Option<Play> {
        if let Some((Aimed::Play(play), _)) = self.aimed { Some(play) } else { None }
    }

    pub fn outlook(&self) -> Option<&Outlook> {
        self.aimed.as_ref()?.1.known()
    }
}
