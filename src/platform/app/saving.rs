//! Joins the game to its saves: orders go to the clerk, and its reports come back as warnings, lists and questions.

use super::App;
use crate::platform::storage::{
    self, Clerk, Edit, Flaw, Found, Order, Report, Rival, RunOrder, Save, Standing as Files, Vault,
};
use crate::scenes::kept::{Glimpse, KeptRun, Rivalry, Standing, restart_notice};
use crate::scenes::profile::Record;

/// Between tries at a write that failed.
const RETRY_SECONDS: f32 = 3.0;

pub struct Keeping {
    clerk: Clerk,
    /// Those that have yet to be sent. They go together, so that the vault never sees half of a change.
    orders: Option<Vec<Order>>,
    /// The player's run as last saved or read. It stays when the mods that are on cannot open it, stored or not.
    pub held: Option<Save>,
    rival: Option<Rival>,
    /// What the page of kept runs lists. The saved run has no file of its own here.
    listed: Vec<(Option<Found>, Result<Save, Flaw>)>,
    /// Seconds until the next try, while something is not saved.
    retry: Option<f32>,
}

impl Keeping {
    pub fn new(vault: Vault) -> Self {
        Self { clerk: Clerk::new(vault), orders: None, held: None, rival: None, listed: Vec::new(), retry: None }
    }

    pub fn order(&mut self, order: Order) {
        self.orders.get_or_insert_default().push(order);
    }

    pub fn send(&mut self) {
        self.orders.take().into_iter().for_each(|orders| self.clerk.send(orders));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.retry = self.retry.map(|left| left - seconds);
        if self.retry.take_if(|left| *left <= 0.0).is_some() {
            self.orders.get_or_insert_default();
        }
    }

    /// `save` takes the place of the saved run, by the player's choice. `from` is the file that it came out of.
    pub fn replace(&mut self, save: Save, from: Option<Found>) {
        (self.held, self.rival) = (Some(save.clone()), None);
        self.order(Order::Run(RunOrder::TakeUp(from)));
        self.order(Order::Run(RunOrder::Save { save, insist: true }));
    }
}

fn explain(flaw: &Flaw) -> String {
    format!("Your saved run {flaw}. It has been kept.")
}

impl App {
    pub(super) fn take_up_at_start(&mut self, files: Files) {
        let spoilt = files.spoilt.first().and_then(|found| found.save().err()).map(|flaw| explain(&flaw));
        let fallback = files.is_behind_the_last_move();
        self.take_up(files.latest);
        let back = if self.game.own().is_some() { " Continue goes back to the move before." } else { "" };
        let notice = match (spoilt, fallback) {
            (Some(spoilt), true) => spoilt + back,
            (None, true) => format!("The last save of your run is missing.{back}"),
            (Some(spoilt), false) => spoilt,
            (None, false) => return,
        };
        self.game.change_profile(|profile| {
            profile.run_notice = Some(profile.run_notice.iter().fold(notice, |all, more| format!("{all}\n{more}")));
        });
    }

    /// Makes what was found in the slot the run in memory.
    fn take_up(&mut self, found: Option<Found>) {
        let save = found.as_ref().map(Found::save);
        (self.keeping.held, self.keeping.rival) = (save.clone().and_then(Result::ok), None);
        self.keeping.order(Order::Run(RunOrder::TakeUp(found)));
        self.open_held();
        if let Some(Err(flaw)) = save {
            self.game.change_profile(|profile| profile.run_notice = Some(explain(&flaw)));
        }
    }

    pub(super) fn open_held(&mut self) {
        let (content, on) = (self.game.content(), &self.library.running);
        let (own, notice) = match self.keeping.held.as_ref().map(|save| (save, save.open(content, on))) {
            None => (None, None),
            Some((_, Ok(resumed))) => (Some(resumed.history), resumed.restarted.map(restart_notice)),
            Some((save, Err(flaw))) => {
                let way_out = self.glimpse(&Ok(save.clone())).map_or("", |_| " Kept Runs can go on without the mod.");
                (None, Some(explain(&flaw) + way_out))
            }
        };
        let settled = self.keeping.rival.is_none();
        self.game.change_profile(|profile| {
            profile.run_notice = notice;
            profile.rivalry.take_if(|_| settled);
        });
        self.game.take_up(own);
    }

    /// After a change of content, which has either carried the run over or left it to be opened again.
    pub(super) fn reopen_if_closed(&mut self) {
        if self.game.own().is_none() && self.keeping.held.is_some() {
            self.open_held();
        }
    }

    /// An older save names every mod that was on. Before one is switched off, it learns which it really needs.
    pub(super) fn narrow_needs(&mut self) {
        let (Some(own), Some(held)) = (self.game.own(), self.keeping.held.clone()) else { return };
        let save = held.clone().with_only(&Save::of(own, self.game.content(), &self.library.running).mods);
        if save != held {
            self.store(save, false);
        }
    }

    pub(super) fn begin_run(&mut self) {
        self.keeping.order(Order::Run(RunOrder::TakeUp(None)));
    }

    pub(super) fn save_run(&mut self) {
        if let Some(own) = self.game.own() {
            self.store(Save::of(own, self.game.content(), &self.library.running), false);
        }
    }

    fn store(&mut self, save: Save, insist: bool) {
        self.keeping.held = Some(save.clone());
        self.keeping.order(Order::Run(RunOrder::Save { save, insist }));
    }

    pub(super) fn end_run(&mut self, record: Record) {
        self.keeping.held = None;
        self.keeping.order(Order::Run(RunOrder::End(record)));
    }

    /// Waits until everything has been written or has failed. Says whether that changed the screen.
    pub fn finish_saving(&mut self) -> bool {
        self.keeping.send();
        self.keeping.clerk.wait();
        self.hear_report()
    }

    /// Why something is not saved.
    pub fn failure(&self) -> Option<&str> {
        self.game.profile().warning.as_deref()
    }

    /// Says whether the screen has changed.
    pub(super) fn hear_report(&mut self) -> bool {
        let Some(Report { failure, rival, survey, aside }) = self.keeping.clerk.report() else { return false };
        self.keeping.retry = failure.as_ref().map(|_| RETRY_SECONDS);
        let listed = survey.is_some() || aside.is_some();
        let changed = failure.as_deref() != self.failure() || rival != self.keeping.rival;
        if changed {
            let rivalry = rival.as_ref().map(|rival| match rival {
                Rival::Saved(found) => Rivalry::Saved(self.glimpse(&found.save())),
                Rival::Ended => Rivalry::Ended,
            });
            self.keeping.rival = rival;
            self.game.change_profile(|profile| (profile.warning, profile.rivalry) = (failure, rivalry));
        }
        if let Some(survey) = survey {
            survey.rival.into_iter().for_each(|rival| self.catch_up(rival));
            self.game.change_profile(|profile| profile.history = survey.history);
        }
        aside.into_iter().for_each(|aside| self.list_kept(aside));
        changed || listed
    }

    /// Nothing has been played here since the other copy saved, so only a change of run is worth a question.
    fn catch_up(&mut self, rival: Rival) {
        let own_seed = self.game.own().map(|own| own.run().seed);
        match rival {
            Rival::Saved(found) if own_seed.is_none() || found.save().is_ok_and(|save| save.seed() == own_seed) => {
                self.take_up(Some(found));
            }
            Rival::Saved(_) => self.save_run(),
            Rival::Ended => {
                self.take_up(None);
                let notice = "Your run was ended in another window or tab.";
                self.game.change_profile(|profile| profile.run_notice = Some(notice.into()));
            }
        }
    }

    pub(super) fn yield_to_rival(&mut self) {
        self.take_up_rivals_run();
        self.enter_run();
    }

    pub(super) fn insist(&mut self) {
        match self.keeping.held.clone() {
            Some(save) => {
                self.keeping.rival = None;
                self.store(save, true);
                self.game.change_profile(|profile| profile.rivalry = None);
            }
            None => {
                self.take_up_rivals_run();
                self.game.leave_for_menu();
            }
        }
    }

    fn take_up_rivals_run(&mut self) {
        match self.keeping.rival.take() {
            Some(Rival::Saved(found)) => self.take_up(Some(found)),
            Some(Rival::Ended) => self.take_up(None),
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
    fn glimpse(&self, save: &Result<Save, Flaw>) -> Result<Glimpse, String> {
        let (content, on) = (self.game.content(), &self.library.running);
        let opened = save
            .clone()
            .and_then(|save| save.clone().with_only(on).open(content, on).or_else(|_| save.open(content, on)));
        opened.map(|resumed| Glimpse::of(content, resumed.history.run())).map_err(|flaw| format!("It {flaw}."))
    }

    fn list_kept(&mut self, aside: Vec<Found>) {
        let stuck = self.keeping.held.clone().filter(|_| self.game.own().is_none());
        let aside = aside.into_iter().map(|found| (Some(found.clone()), found.save()));
        self.keeping.listed = stuck.map(|save| (None, Ok(save))).into_iter().chain(aside).collect();
        let kept = self.keeping.listed.iter().map(|(found, save)| KeptRun {
            glimpse: self.glimpse(save),
            standing: match found {
                None => Standing::Saved,
                Some(found) if storage::is_abandoned(&found.name) => Standing::Abandoned,
                Some(_) => Standing::SetAside,
            },
            lacks: save.as_ref().map(|save| save.lacks(&self.library.running)).unwrap_or_default(),
        });
        let kept = kept.collect();
        self.game.change_profile(|profile| profile.kept = kept);
    }

    pub(super) fn bring_back(&mut self, index: usize) {
        let Some((found, Ok(save))) = self.keeping.listed.get(index).cloned() else { return };
        let (save, abandoned) = (
            save.with_only(&self.library.running),
            found.as_ref().is_some_and(|found| storage::is_abandoned(&found.name)),
        );
        match found {
            Some(found) => self.keeping.replace(save, Some(found)),
            None => self.store(save, false),
        }
        self.open_held();
        if let Some(own) = self.game.own().filter(|_| abandoned) {
            self.keeping.order(Order::History(Edit::Remove(Record::of(self.game.content(), own.run(), None))));
        }
        self.enter_run();
    }

    pub(super) fn delete_kept(&mut self, index: usize) {
        if let Some((Some(found), _)) = self.keeping.listed.get(index) {
            self.keeping.order(Order::Run(RunOrder::Delete(found.clone())));
            self.keeping.order(Order::List);
        }
    }
}
