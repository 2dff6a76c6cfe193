//! What the machine that hosts a game may ask of it and tell it.

use super::Game;
use super::notices::Toast;
use crate::content::Content;
use crate::content::effect::Fight;
use crate::content::id::HeroId;
use crate::content::scenario::{Scenario, SceneName};
use crate::content::sound::Cue;
use crate::content::text::message::say;
use crate::rules::history::History;
use crate::rules::record::{Day, Record};
use crate::rules::run::{Command, Run};
use crate::scenes::Pace;
use crate::scenes::action::{Action, Destination, FileKind, Leaf, Panel, Tab};
use crate::scenes::kept::{ExportList, restart_notice};
use crate::scenes::profile::{Chore, Profile};
use crate::scenes::study::Legs;
use crate::ui::frame::Frame;

impl Game {
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Changes whenever the content is replaced.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    pub fn frame(&self) -> &Frame<Action> {
        &self.frame
    }

    /// The run on screen, which may be a throwaway one.
    pub fn run(&self) -> Option<&Run> {
        self.session.run()
    }

    /// The run to save, wherever the player is.
    pub fn own(&self) -> Option<&History> {
        self.session.own()
    }

    /// Makes a saved run, or the lack of one, the player's own. It takes the place of the one on screen.
    pub fn take_up(&mut self, own: Option<History>) {
        self.session.take_up(own);
        self.show_afresh();
    }

    /// Goes into the player's own run, or to the menu if there is none.
    pub fn resume(&mut self) {
        self.go(Destination::Continue);
    }

    pub fn leave_for_menu(&mut self) {
        self.go(Destination::Menu);
    }

    /// Says something over the scene for a moment.
    pub fn tell(&mut self, news: String) {
        self.toast = Toast::new(news);
        self.describe();
    }

    /// Opens Settings, with what came of an export or import.
    pub fn show_transfer(&mut self, outcome: Result<String, String>) {
        self.overlay.show(Panel::Settings);
        self.change_profile(|profile| profile.transfer = Some(outcome));
    }

    /// Opens Mods, with what came of installing or removing one.
    pub fn show_mods(&mut self, outcome: Result<String, String>) {
        self.overlay.show(Panel::Mods);
        self.change_profile(|profile| profile.transfer = Some(outcome));
    }

    pub fn show_files(&mut self, kind: FileKind, files: ExportList) {
        self.overlay.show(Panel::Import(kind));
        self.change_profile(|profile| profile.exports = files);
    }

    /// Opens a record from a file, or says on the page of past runs why it was refused.
    pub fn show_record(&mut self, record: Result<Record, String>) {
        self.session.leave_theatre();
        self.overlay.show(Panel::History(Tab::Runs));
        self.session.profile.transfer = record.as_ref().err().cloned().map(Err);
        if let Ok(record) = record {
            self.session.open_record(record);
            self.overlay.show(Panel::Record(Leaf::Journey));
        }
        self.show_afresh();
    }

    /// Answers [`Chore::FetchRecord`]. None is a record that is no longer kept.
    pub fn receive_record(&mut self, key: u64, found: Option<Result<Record, String>>) {
        if let Some(study) =
            self.session.study.as_mut().filter(|it| matches!(it.legs, Legs::Awaited(awaited) if awaited == key))
        {
            study.legs = match found.transpose() {
                Ok(Some(record)) => Legs::Held(record.legs),
                missing => Legs::Gone(missing.err()),
            };
            self.describe();
        }
    }

    /// That of the past run that is open.
    pub fn record(&self) -> Option<Record> {
        self.session.study.as_ref()?.record()
    }

    pub fn set_date(&mut self, today: Day) {
        self.session.profile.today = today;
    }

    pub fn scene_name(&self) -> SceneName {
        self.scene.name()
    }

    pub fn has_quit(&self) -> bool {
        self.session.has_quit()
    }

    /// Whether nothing will change on screen until the player does something.
    pub fn is_resting(&self) -> bool {
        self.is_shown_whole()
            && self.pace() == Pace::Still
            && !self.is_studying()
            && self.untouched >= super::DROWSY_SECONDS.end
    }

    /// While it is, a click only skips the fade.
    pub fn is_fading(&self) -> bool {
        self.fade.is_some()
    }

    /// Whether any fade is over, and every picture is on screen.
    pub fn is_shown_whole(&self) -> bool {
        self.fade.is_none() && self.pictures_ready
    }

    /// Tells the game whether the last frame was drawn whole. A fade waits for that.
    pub fn set_pictures_ready(&mut self, ready: bool) {
        self.pictures_ready = ready;
    }

    /// Sends a command as a click would, for a benchmark.
    pub fn command(&mut self, command: Command) {
        self.untouched = 0.0;
        self.perform(Action::Do(command));
    }

    /// Starts a run, for a benchmark.
    pub fn set_out(&mut self, hero: HeroId, seed: u64) {
        self.go(Destination::Start(hero, Default::default(), Some(seed)));
    }

    pub fn profile(&self) -> &Profile {
        &self.session.profile
    }

    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        change(&mut self.session.profile);
        self.describe();
    }

    pub fn take_chores(&mut self) -> Vec<Chore> {
        std::mem::take(&mut self.session.chores)
    }

    /// The sounds that are due, each once.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> + use<> {
        std::mem::take(&mut self.cues).into_iter()
    }

    /// The id of the music that suits the scene.
    pub fn music(&self) -> &str {
        let Some(run) = self.run().filter(|run| run.ending().is_none()) else { return "title" };
        let is_at_the_boss = run.combat().is_some_and(|combat| combat.kind() == Fight::Boss && !combat.is_over());
        let own = self.content.acts[run.act].boss_music.filter(|_| is_at_the_boss);
        own.map_or(self.content.name(run.act), |music| self.content.name(music))
    }

    /// From now on, frames list the widgets that are out of view too.
    pub fn list_everything(&mut self) {
        self.thorough = true;
    }

    /// Goes on with edited content, opening `restart` afresh if there is one. If a run uses something that is gone, nothing changes.
    pub fn follow_edits(&mut self, content: Content, restart: Option<&Scenario>) -> Result<(), String> {
        let carried = self.session.carry_over(&self.content, &content, restart);
        let restarted = carried.map_err(|cause| say!(content, "host-run-progress", cause = cause))?;
        self.adopt(content);
        restarted.into_iter().for_each(|gone| self.tell(restart_notice(&self.content, gone)));
        Ok(())
    }

    /// Away from any run, changes to other content. The player's own run has to be taken up again.
    pub fn switch_content(&mut self, content: Content) {
        self.session.take_up(None);
        self.adopt(content);
    }

    fn adopt(&mut self, content: Content) {
        self.toast.follow_unused(&self.content, &content);
        (self.content, self.edition, self.fade) = (content, self.edition + 1, None);
        self.session.forget_ids();
        self.page_behind.take().into_iter().for_each(|page| self.overlay = page);
        self.show_afresh();
    }

    pub(super) fn show_afresh(&mut self) {
        (self.key, self.scene) = (self.session.key(), self.session.scene(&self.content));
        (self.untouched, self.is_held) = (0.0, false);
        self.overlay.forget_ids();
        self.controls.abandon_press::<Action>();
        self.describe();
    }
}
