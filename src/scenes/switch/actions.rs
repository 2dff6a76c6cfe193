//! What comes of a gesture: the scene or an open panel answers it, and whatever they ask for is carried out.

use super::Game;
use super::embers::Embers;
use super::entrance::Entrance;
use super::notices::Toast;
use super::overlay::Overlay;
use super::parcels::Parcels;
use super::tallies::Tallies;
use super::transition::Fade;
use crate::content::sound::Cue;
use crate::rules::combat::Combat;
use crate::rules::journal::{Detail, Journal};
use crate::rules::run::Command;
use crate::rules::run::Phase;
use crate::rules::skirmish::Order;
use crate::scenes::action::{Action, Destination, FileAction, Leaf, Panel};
use crate::scenes::profile::Chore;
use crate::scenes::{Gesture, Reply, mod_list};
use crate::ui::bindings::Bindings;

impl Game {
    pub(super) fn react(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Looked => return,
            Gesture::Restart => return self.session.chores.push(Chore::Restart),
            Gesture::Workshop if self.session.profile.has_workshop && self.session.profile.conflict.is_none() => {
                return self.perform(Action::Open(Panel::Workshop));
            }
            Gesture::Workshop => return,
            Gesture::Click(Action::Do(Command::Play(_))) => {}
            Gesture::Click(_) | Gesture::Grab(_) => _ = self.cues.insert(Cue::Button),
            _ => {}
        }
        let escape = gesture == Gesture::Escape;
        let gesture = if escape { Gesture::Back } else { gesture };
        let view = self.session.view(&self.content);
        let reply = match gesture {
            Gesture::Click(
                Action::Set(_) | Action::Language(_) | Action::File(_) | Action::ResetBindings | Action::Transport(_),
            ) => Reply::Pass,
            _ if view.profile.conflict.is_some() => return,
            _ if self.overlay.is_open() => self.overlay.react(&gesture),
            _ => self.scene.react(&gesture, view),
        };
        match (reply, gesture) {
            (Reply::Ask(action), _) | (Reply::Pass, Gesture::Click(action)) => self.perform(action),
            (Reply::Refuse(refusal), _) => self.refuse(refusal.reason(&self.content)),
            (_, Gesture::Refused(reason)) => self.refuse(reason),
            (Reply::Pass, _) if escape && self.is_watching() => self.leave_theatre(),
            (Reply::Pass, _) if escape && self.scene.bar(view).is_some() => self.perform(Action::Open(Panel::Pause)),
            (Reply::Done, Gesture::Click(Action::Dismiss | Action::ListEvents)) => self.arm_guard(),
            // A forecast may have opened under the pointer.
            (Reply::Done, Gesture::Click(Action::Cell(_))) => self.controls.mute(),
            _ => {}
        }
    }

    pub(super) fn refuse(&mut self, reason: String) {
        self.toast = Toast::new(reason);
        self.cues.insert(Cue::Refused);
    }

    pub(super) fn arm_guard(&mut self) {
        self.guard.arm(self.controls.attention.pointer.or(self.pressed_at), None);
        self.controls.mute();
    }

    pub(super) fn perform(&mut self, action: Action) {
        if !self.intercept(action) {
            self.carry_out(action);
        }
    }

    fn carry_out(&mut self, action: Action) {
        let profile = &mut self.session.profile;
        match action {
            Action::Set(settings) => {
                profile.settings = settings;
                return self.session.chores.push(Chore::SaveSettings);
            }
            Action::ResetBindings => {
                profile.bindings = Bindings::default();
                return self.session.chores.push(Chore::SaveSettings);
            }
            Action::SwitchMod(index) => {
                mod_list::switch(&mut profile.mods, index);
                profile.transfer = None;
                return self.session.chores.push(Chore::SwitchMods);
            }
            Action::Language(index) => {
                profile.language = self.content.languages.get(index).map(|language| language.code.clone());
                return self.session.chores.push(Chore::SwitchLanguage);
            }
            Action::File(request) => {
                self.arm_guard();
                if let FileAction::Delete(_) = request {
                    self.overlay.show(Panel::Kept);
                }
                return self.session.chores.push(Chore::File(request));
            }
            Action::Twist(twist) => {
                let twists = &mut self.session.twists;
                return match twists.binary_search(&twist) {
                    Ok(at) => _ = twists.remove(at),
                    Err(at) => twists.insert(at, twist),
                };
            }
            Action::Bring(prop) => {
                self.session.bring(&self.content, prop);
                (self.overlay, self.page_behind) = Default::default();
                self.arm_guard();
                return self.show_afresh();
            }
            Action::Study(index) => {
                self.session.open_past_run(index);
                return self.carry_out(Action::Open(Panel::Record(Leaf::Journey)));
            }
            Action::Open(Panel::Settings | Panel::Mods | Panel::History(_) | Panel::Record(_)) => {
                profile.transfer = None
            }
            Action::Open(Panel::Kept) => self.session.chores.extend([Chore::Look, Chore::ListKept]),
            // Playing on is as good as saying that the hint was understood.
            Action::Do(_) if let Some(hint) = self.hint.take() => {
                profile.settings = profile.settings.having_seen(hint);
                self.session.chores.push(Chore::SaveSettings);
            }
            _ => {}
        }
        // In a fight the next click is often meant for the same spot. Anywhere else, something new has just appeared there.
        let in_fight = !matches!(action, Action::Do(Command::Order(Order::Fight(_))))
            && matches!(action, Action::Do(Command::Play(_) | Command::Order(_)) | Action::Undo);
        if action == Action::Do(Command::EndTurn) {
            // A tooltip that is being read stays open as the turn passes.
            self.guard.arm(self.controls.attention.pointer.or(self.pressed_at), None);
        } else if !in_fight || self.overlay.is_open() {
            self.arm_guard();
        }
        self.controls.abandon_press::<Action>();
        self.change_run(action);
    }

    pub(super) fn change_run(&mut self, action: Action) {
        // A fight shows its own changes.
        let before = self.run().filter(|run| run.combat().is_none_or(Combat::is_over)).map(|run| run.party.clone());
        let burnt = match (action, self.run().map(|run| &run.phase)) {
            (Action::Do(Command::Burn(_)), Some(Phase::Reward(reward))) => Embers::of(reward, &self.frame),
            _ => Embers::default(),
        };
        let content = &self.content;
        let changed = match action {
            Action::Do(command) => self.session.apply(content, command),
            Action::Undo => self.session.undo(content).map(|()| Journal::new(Detail::None)),
            Action::Open(panel) => return self.overlay.show(panel),
            Action::Go(destination) => return self.go(destination),
            _ => return self.overlay.close(),
        };
        // One perk is seldom the only one to choose.
        if !matches!(action, Action::Do(Command::Learn(..))) {
            self.overlay = Overlay::default();
        }
        match changed {
            Ok(journal) => {
                if let Action::Do(Command::Burn(_)) = action {
                    self.embers = burnt;
                    self.cues.insert(Cue::Burn);
                }
                if let (Some(before), Some(run)) = (before, self.session.run().filter(|run| run.combat().is_none())) {
                    let (tallies, cues) = Tallies::between(&before, &run.party);
                    self.cues.extend(cues);
                    let pressed = self.controls.attention.hot.as_ref().and_then(|id| self.frame.find(id));
                    let from = pressed.map_or(self.frame.stage.room(), |widget| widget.rect).centre();
                    Parcels::between(&self.content, &before, &run.party, from)
                        .into_iter()
                        .for_each(|it| self.parcels = it);
                    self.tallies = if tallies.is_empty() { std::mem::take(&mut self.tallies) } else { tallies };
                }
                // Another card may be about to take the place of the one under the pointer.
                if self
                    .controls
                    .attention
                    .hot
                    .as_ref()
                    .and_then(|id| self.frame.find(id))
                    .is_some_and(|widget| widget.draggable)
                {
                    self.controls.mute();
                }
                self.switch();
                Toast::of_gifts(&self.content, &journal).into_iter().for_each(|toast| self.toast = toast);
                self.scene.witness(journal, self.session.view(&self.content));
            }
            Err(refusal) => self.refuse(refusal.reason(&self.content)),
        }
    }

    pub(super) fn go(&mut self, destination: Destination) {
        self.session.go(&self.content, destination);
        (self.overlay, self.page_behind) = Default::default();
        self.switch();
    }

    /// Changes scene if the session has moved on to another.
    pub(super) fn switch(&mut self) {
        let key = self.session.key();
        if std::mem::replace(&mut self.key, key) != key {
            (self.scene, self.is_held) = (self.session.scene(&self.content), false);
            self.fade = Some(Fade::from(&self.frame));
            self.entrance = self.session.run().and_then(Entrance::of);
            self.cues.extend(self.entrance.is_some().then_some(Cue::EnemyTurn));
            self.controls.mute();
            self.toast = Toast::default();
        }
    }
}
