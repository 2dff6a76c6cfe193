//! What a scene may look at, and the roles that follow from it.

use super::action::Action;
use super::profile::Profile;
use super::study::Study;
use crate::content::Content;
use crate::content::id::ItemId;
use crate::rules::battle::Battle;
use crate::rules::encounter::{Happening, Shop};
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Phase, Run};
use crate::rules::skirmish::Skirmish;
use crate::ui::frame::Role;

/// What a run is for. Only the player's own is saved, or goes into the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    Own,
    /// A scenario, and any run that is begun from one.
    Scenario,
    Preview,
    /// A record that is being watched.
    Replay,
    /// A turn of one that is being tried again.
    Retry,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub content: &'a Content,
    /// The run being played. On the menu, the one that can be continued.
    pub run: Option<&'a Run>,
    pub undo: Result<(), Refusal>,
    pub profile: &'a Profile,
    /// Of the run on screen, or of the one that is being set up.
    pub kind: RunKind,
    /// Those chosen for the run that is being set up.
    pub twists: &'a [ItemId],
    pub study: Option<&'a Study>,
}

impl<'a> View<'a> {
    pub fn battle(self) -> Option<(&'a Run, &'a Battle)> {
        let run = self.run?;
        if let Phase::Battle(battle) = &run.phase { Some((run, battle)) } else { None }
    }

    pub fn skirmish(self) -> Option<&'a Skirmish> {
        let run = self.run?;
        if let Phase::Skirmish(skirmish) = &run.phase { Some(skirmish) } else { None }
    }

    pub fn happening(self) -> Option<(&'a Run, &'a Happening)> {
        let run = self.run?;
        if let Phase::Event(happening) = &run.phase { Some((run, happening)) } else { None }
    }

    pub fn shop(self) -> Option<(&'a Run, &'a Shop)> {
        let run = self.run?;
        if let Phase::Shop(shop) = &run.phase { Some((run, shop)) } else { None }
    }

    /// Acts if `allowed`, and otherwise says why not.
    pub fn role_if(&self, allowed: Result<(), Refusal>, action: Action) -> Role<Action> {
        allowed.map_or_else(|refusal| Role::Refuse(refusal.reason(self.content)), |()| Role::Act(action))
    }

    /// The time to give anything that glides across the screen. With reduced motion it just arrives.
    pub fn gliding(&self, seconds: f32) -> f32 {
        if self.profile.settings.reduced_motion { f32::INFINITY } else { seconds }
    }

    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        self.run.ok_or(Refusal::Stale)?.check(self.content, command)
    }

    /// The role of a widget that sends `command`, from the same check that applying it will make.
    pub fn role(&self, command: Command) -> Role<Action> {
        self.role_if(self.check(command), Action::Do(command))
    }
}
