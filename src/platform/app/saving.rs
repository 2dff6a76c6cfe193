//! Joins the game to its saves: jobs go to the queue, and its reports come back as warnings, lists and questions.

use super::App;
use crate::content::Content;
use crate::content::text::message::say;
use crate::platform::storage::{
    self, Conflict, Flaw, HistoryEdit, Job, RunJob, Save, SaveQueue, SaveStatus, SlotFiles, StoredFile, Vault,
};
use crate::rules::record::{Lore, PastRun, Record};
use crate::scenes::kept::{ConflictSummary, KeptAs, KeptRun, RunSummary, restart_notice};

/// Between tries at a write that failed.
const RETRY_SECONDS: f32 = 3.0;

pub struct Saves {
    queue: SaveQueue,
    /// Those that have yet to be sent. They go together, so that the vault never sees half of a change.
    jobs: Option<Vec<Job>>,
    /// The player's run as last saved or read. It stays when the mods that are on cannot open it, stored or not.
    pub held: Option<Save>,
    conflict: Option<Conflict>,
    /// What the page of kept runs lists. The saved run has no file of its own here.
    listed: Vec<(Option<StoredFile>, Result<Save, Flaw>)>,
    /// Seconds until the next try, while something is not saved.
    retry: Option<f32>,
}

impl Saves {
    pub fn new(vault: Vault) -> Self {
        Self { queue: SaveQueue::new(vault), jobs: None, held: None, conflict: None, listed: Vec::new(), retry: None }
    }

    pub fn push(&mut self, job: Job) {
        self.jobs.get_or_insert_default().push(job);
    }

    pub fn send(&mut self) {
        self.jobs.take().into_iter().for_each(|jobs| self.queue.send(jobs));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.retry = self.retry.map(|left| left - seconds);
        if self.retry.take_if(|left| *left <= 0.0).is_some() {
            self.jobs.get_or_insert_default();
        }
    }

    /// `save` takes the place of the saved run, by the player's choice. `from` is the file that it came out of.
    pub fn replace(&mut self, save: Save, from: Option<StoredFile>) {
        (self.held, self.conflict) = (Some(save.clone()), None);
        self.push(Job::Run(RunJob::TakeUp(from)));
        self.push(Job::Run(RunJob::Save { save, insist: true }));
    }
}

fn explain(content: &Content, flaw: &Flaw) -> String {
    say!(content, "saving-saved-run", flaw = flaw.words(content))
}

impl App {
    pub(super) fn take_up_at_start(&mut self, files: SlotFiles) {
        let unusable =
            files.unusable.first().and_then(|found| found.save().err()).map(|flaw| explain(self.game.content(), &flaw));
        let fallback = files.is_behind_the_last_move();
        self.take_up(files.latest);
        let content = self.game.content();
        let Some(mut notice) = unusable.or(fallback.then(|| content.words("saving-last-save").to_owned())) else {
            return;
        };
        if fallback && self.game.own().is_some() {
            notice = notice + " " + content.words("saving-continue-goes");
        }
        self.game.change_profile(|profile| {
            profile.run_notice = Some(profile.run_notice.iter().fold(notice, |all, more| format!("{all}\n{more}")));
        });
    }

    /// Makes what was found in the slot the run in memory.
    fn take_up(&mut self, found: Option<StoredFile>) {
        let save = found.as_ref().map(StoredFile::save);
        (self.saves.held, self.saves.conflict) = (save.clone().and_then(Result::ok), None);
        self.saves.push(Job::Run(RunJob::TakeUp(found)));
        self.open_held();
        if let Some(Err(flaw)) = save {
            let notice = explain(self.game.content(), &flaw);
            self.game.change_profile(|profile| profile.run_notice = Some(notice));
        }
    }

    pub(super) fn open_held(&mut self) {
        let (content, on) = (self.game.content(), &self.loader.running);
        let (own, notice) = match self.saves.held.as_ref().map(|save| (save, save.open(content, on))) {
            None => (None, None),
            Some((_, Ok(resumed))) => {
                (Some(resumed.history), resumed.restarted.map(|gone| restart_notice(content, gone)))
            }
            Some((save, Err(flaw))) => {
                let way_out = self.summary(&Ok(save.clone())).map(|_| content.words("saving-kept-runs"));
                (None, Some(way_out.into_iter().fold(explain(content, &flaw), |notice, more| notice + " " + more)))
            }
        };
        let settled = self.saves.conflict.is_none();
        self.game.change_profile(|profile| {
            profile.run_notice = notice;
            profile.conflict.take_if(|_| settled);
        });
        self.game.take_up(own);
    }

    /// After a change of content, which has either carried the run over or left it to be opened again.
    pub(super) fn reopen_if_closed(&mut self) {
        if self.game.own().is_none() && self.saves.held.is_some() {
            self.open_held();
        }
    }

    /// An older save names every mod that was on. Before one is switched off, it learns which it really needs.
    pub(super) fn narrow_needs(&mut self) {
        let (Some(own), Some(held)) = (self.game.own(), self.saves.held.clone()) else { return };
        let save = held.clone().with_only(&Save::of(own, self.game.content(), &self.loader.running).mods);
        if save != held {
            self.store(save, false);
        }
    }

    pub(super) fn begin_run(&mut self) {
        self.saves.push(Job::Run(RunJob::TakeUp(None)));
    }

    pub(super) fn save_run(&mut self) {
        if let Some(own) = self.game.own() {
            self.store(Save::of(own, self.game.content(), &self.loader.running), false);
        }
    }

    fn store(&mut self, save: Save, insist: bool) {
        self.saves.held = Some(save.clone());
        self.saves.push(Job::Run(RunJob::Save { save, insist }));
    }

    pub(super) fn end_run(&mut self, record: Box<Record>, lore: Lore) {
        self.saves.held = None;
        self.saves.push(Job::Run(RunJob::End(record, lore)));
    }

    /// Waits until everything has been written or has failed. Says whether that changed the screen.
    pub fn finish_saving(&mut self) -> bool {
        self.saves.send();
        self.saves.queue.wait();
        self.hear_report()
    }

    /// Why something is not saved.
    pub fn failure(&self) -> Option<&str> {
        self.game.profile().warning.as_deref()
    }

    /// Says whether the screen has changed.
    pub(super) fn hear_report(&mut self) -> bool {
        let Some(SaveStatus { failure, conflict, view, aside, fetched }) = self.saves.queue.report() else {
            return false;
        };
        self.saves.retry = failure.as_ref().map(|_| RETRY_SECONDS);
        let failure = failure.map(|trouble| trouble.words(self.game.content()));
        let listed = view.is_some() || aside.is_some() || fetched.is_some();
        let changed = failure.as_deref() != self.failure() || conflict != self.saves.conflict;
        if changed {
            let summary = conflict.as_ref().map(|conflict| match conflict {
                Conflict::Saved(found) => ConflictSummary::Saved(self.summary(&found.save())),
                Conflict::Ended => ConflictSummary::Ended,
            });
            self.saves.conflict = conflict;
            self.game.change_profile(|profile| (profile.warning, profile.conflict) = (failure, summary));
        }
        if let Some(view) = view {
            view.conflict.into_iter().for_each(|conflict| self.catch_up(conflict));
            self.game.change_profile(|profile| profile.history = view.history);
        }
        aside.into_iter().for_each(|aside| self.list_kept(aside));
        if let Some((key, found)) = fetched {
            let content = self.game.content();
            let found =
                found.map(|found| found.map_err(|flaw| say!(content, "record-flawed", flaw = flaw.words(content))));
            self.game.receive_record(key, found);
        }
        changed || listed
    }

    /// Nothing has been played here since the other copy saved, so only a change of run is worth a question.
    fn catch_up(&mut self, conflict: Conflict) {
        let own_seed = self.game.own().map(|own| own.run().seed);
        match conflict {
            Conflict::Saved(found) if own_seed.is_none() || found.save().is_ok_and(|save| save.seed() == own_seed) => {
                self.take_up(Some(found));
            }
            Conflict::Saved(_) => self.save_run(),
            Conflict::Ended => {
                self.take_up(None);
                let content = self.game.content();
                let notice = content.words("saving-run-was").to_owned();
                self.game.change_profile(|profile| profile.run_notice = Some(notice));
            }
        }
    }

    pub(super) fn open_newer(&mut self) {
        self.take_up_the_other_run();
        self.enter_run();
    }

    pub(super) fn insist(&mut self) {
        match self.saves.held.clone() {
            Some(save) => {
                self.saves.conflict = None;
                self.store(save, true);
                self.game.change_profile(|profile| profile.conflict = None);
            }
            None => {
                self.take_up_the_other_run();
                self.game.leave_for_menu();
            }
        }
    }

    fn take_up_the_other_run(&mut self) {
        match self.saves.conflict.take() {
            Some(Conflict::Saved(found)) => self.take_up(Some(found)),
            Some(Conflict::Ended) => self.take_up(None),
            None => {}
        }
    }

    /// The menu is passed by, so whatever it would have said is said over the run.
    fn enter_run(&mut self) {
        self.game.resume();
        if let Some(notice) = self.game.profile().run_notice.clone().filter(|_| self.game.own().is_some()) {
            self.game.tell(notice);
        }
    }

    /// As it would be without the mods that are off.
    fn summary(&self, save: &Result<Save, Flaw>) -> Result<RunSummary, String> {
        let (content, on) = (self.game.content(), &self.loader.running);
        let opened = save
            .clone()
            .and_then(|save| save.clone().with_only(on).open(content, on).or_else(|_| save.open(content, on)));
        opened
            .map(|resumed| RunSummary::of(content, resumed.history.run()))
            .map_err(|flaw| say!(content, "saving-it", flaw = flaw.words(content)))
    }

    fn list_kept(&mut self, aside: Vec<StoredFile>) {
        let stuck = self.saves.held.clone().filter(|_| self.game.own().is_none());
        let aside = aside.into_iter().map(|found| (Some(found.clone()), found.save()));
        self.saves.listed = stuck.map(|save| (None, Ok(save))).into_iter().chain(aside).collect();
        let kept = self.saves.listed.iter().map(|(found, save)| KeptRun {
            summary: self.summary(save),
            kept_as: match found {
                None => KeptAs::Saved,
                Some(found) if storage::is_abandoned(&found.name) => KeptAs::Abandoned,
                Some(_) => KeptAs::SetAside,
            },
            lacks: save.as_ref().map(|save| save.lacks(&self.loader.running)).unwrap_or_default(),
        });
        let kept = kept.collect();
        self.game.change_profile(|profile| profile.kept = kept);
    }

    pub(super) fn bring_back(&mut self, index: usize) {
        let Some((found, Ok(save))) = self.saves.listed.get(index).cloned() else { return };
        let (save, abandoned) = (
            save.with_only(&self.loader.running),
            found.as_ref().is_some_and(|found| storage::is_abandoned(&found.name)),
        );
        match found {
            Some(found) => self.saves.replace(save, Some(found)),
            None => self.store(save, false),
        }
        self.open_held();
        if let Some(own) = self.game.own().filter(|_| abandoned) {
            self.saves.push(Job::History(HistoryEdit::Remove(PastRun::of(self.game.content(), own.run(), None))));
        }
        self.enter_run();
    }

    pub(super) fn delete_kept(&mut self, index: usize) {
        if let Some((Some(found), _)) = self.saves.listed.get(index) {
            self.saves.push(Job::Run(RunJob::Delete(found.clone())));
            self.saves.push(Job::List);
        }
    }
}
