//! What the switch does while a record is on screen: it gives the commands itself, and lets the player give none.

use super::Game;
use super::notices::Toast;
use super::theatre::{Tempo, Theatre};
use crate::rules::run::Command;
use crate::scenes::Study;
use crate::scenes::action::{Action, Clipping, Control, Panel, Programme};
use crate::scenes::profile::Chore;
use crate::scenes::words::past;

/// Whether it would change the run, or leave it.
pub(super) fn meddles(action: &Action) -> bool {
    matches!(action, Action::Do(_) | Action::Undo | Action::Go(_) | Action::Open(Panel::Confirm(_) | Panel::Pick(_)))
}

impl Game {
    pub(super) fn is_watching(&self) -> bool {
        self.session.theatre().is_some_and(Theatre::is_watched)
    }

    /// Whether a record is playing or being looked over, so that the screen changes by itself.
    pub(super) fn is_studying(&self) -> bool {
        self.session.study.as_ref().is_some_and(Study::is_working)
            || self.session.theatre().is_some_and(|theatre| theatre.tempo != Tempo::Paused)
    }

    pub(super) fn study(&mut self, allowance: usize) {
        self.session.study.iter_mut().for_each(|study| study.work(&self.content, allowance));
    }

    /// Carries out an action that is the theatre's business, and says whether it was.
    pub(super) fn intercept(&mut self, action: Action) -> bool {
        let is_retrying = self.session.theatre().is_some_and(|theatre| !theatre.is_watched());
        match action {
            Action::Watch(programme) => self.watch(programme),
            Action::Transport(Control::Leave) => self.leave_theatre(),
            Action::Transport(Control::Step) => self.pause_and(Self::step),
            Action::Transport(Control::Back) => self.pause_and(Self::step_back),
            Action::Transport(Control::Tempo) => self.change_tempo(),
            Action::Copy(clipping) => self.copy(clipping),
            Action::Do(Command::Leave(_)) if is_retrying => self.leave_theatre(),
            _ if self.is_watching() && meddles(&action) => self.refuse(self.content.words("watch-only").to_owned()),
            _ => return false,
        }
        true
    }

    fn copy(&mut self, clipping: Clipping) {
        let Some(Study { run, .. }) = &self.session.study else { return };
        let text = match clipping {
            Clipping::Seed => run.seed.to_string(),
            Clipping::Result => past::shared_line(&self.content, run),
        };
        self.toast = Toast::copied(&self.content, &text);
        self.session.chores.push(Chore::Copy(text));
    }

    fn watch(&mut self, programme: Programme) {
        let (was_open, tempo) = self.session.theatre().map_or((false, Tempo::Paused), |it| (true, it.tempo));
        if self.session.watch(&self.content, programme, true) {
            let page = std::mem::take(&mut self.overlay);
            self.page_behind = if was_open { self.page_behind.take() } else { Some(page) };
            self.set_tempo(match programme {
                Programme::Floor(_) => tempo,
                Programme::Played(_) | Programme::Better(_) => Tempo::Playing,
                Programme::Retry(_) => Tempo::Paused,
            });
            self.arm_guard();
            self.switch();
        }
    }

    pub(super) fn leave_theatre(&mut self) {
        self.session.leave_theatre();
        self.overlay = self.page_behind.take().unwrap_or_default();
        self.arm_guard();
        self.switch();
    }

    fn set_tempo(&mut self, tempo: Tempo) {
        self.session.theatre_mut().into_iter().for_each(|theatre| theatre.tempo = tempo);
    }

    /// A line that has been played out starts again.
    fn change_tempo(&mut self) {
        match self.session.theatre().map(|theatre| (theatre.programme, theatre.upcoming(), theatre.tempo)) {
            Some((programme @ (Programme::Played(_) | Programme::Better(_)), None, _)) => self.watch(programme),
            Some((.., tempo)) => self.set_tempo(tempo.next()),
            None => {}
        }
    }

    fn pause_and(&mut self, step: fn(&mut Self)) {
        self.set_tempo(Tempo::Paused);
        step(self);
    }

    fn step(&mut self) {
        let Some(theatre) = self.session.theatre_mut() else { return };
        let (command, tempo) = (theatre.upcoming(), theatre.tempo);
        theatre.given += usize::from(command.is_some());
        let (programme, has_more) = (theatre.programme, theatre.upcoming().is_some());
        command.into_iter().for_each(|command| self.change_run(Action::Do(command)));
        // One floor ends on the map where the next begins.
        let goes_on = has_more
            || matches!(programme, Programme::Floor(leg) if self.session.watch(&self.content, Programme::Floor(leg + 1), command.is_none()));
        self.set_tempo(if goes_on { tempo } else { Tempo::Paused });
        self.switch();
    }

    fn step_back(&mut self) {
        let at_start = self.session.theatre().filter(|theatre| theatre.given == 0).map(|theatre| theatre.programme);
        let has_turned = match at_start {
            Some(Programme::Floor(leg @ 1..)) => self.session.watch(&self.content, Programme::Floor(leg - 1), false),
            _ => false,
        };
        if let Some(theatre) = self.session.theatre_mut() {
            theatre.seek(&self.content, if has_turned { theatre.length() } else { theatre.given }.saturating_sub(1));
            self.show_afresh();
        }
    }

    /// Gives the next command when it is due.
    pub(super) fn play_on(&mut self, seconds: f32) {
        let is_at_rest = self.is_still() && !self.overlay.has_panel();
        if self.session.theatre_mut().is_some_and(|theatre| is_at_rest && theatre.wait(seconds)) {
            self.step();
        }
    }

    /// Whether a scene that has finished stays on screen, in place of going on by itself.
    pub(super) fn holds_the_scene(&self) -> bool {
        self.session.theatre().is_some_and(|it| it.is_watched() || it.awaits_verdict() || self.overlay.has_panel())
    }

    /// Says what a turn that was tried again came to, once that has been seen.
    pub(super) fn judge_retry(&mut self) {
        let is_still = self.is_still();
        if let Some(theatre) = self.session.theatre_mut().filter(|theatre| is_still && theatre.awaits_verdict()) {
            theatre.is_judged = true;
            self.overlay.show(Panel::Verdict);
        }
    }
}
