//! Which run is being played, if any, and so which scene is due.

use std::mem::{Discriminant, discriminant};

use crate::content::Content;
use crate::content::id::ActId;
use crate::content::scenario::{Scenario, SceneName};
use crate::rules::chance::{Stream, Streams};
use crate::rules::history::{History, Resumed};
use crate::rules::journal::{Detail, Journal};
use crate::rules::position::Gone;
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Ending, Phase, Run};
use crate::scenes::action::Destination;
use crate::scenes::battle::BattleScene;
use crate::scenes::encounter::{CampScene, EventScene, RewardScene, ShopScene};
use crate::scenes::map::MapScene;
use crate::scenes::menu::Menu;
use crate::scenes::new_run::HeroChoice;
use crate::scenes::opening::Opening;
use crate::scenes::parts::log::Log;
use crate::scenes::profile::{Chore, Profile, Record};
use crate::scenes::run_end::RunEnd;
use crate::scenes::strategy_phase::StrategyPhase;
use crate::scenes::view::RunKind;
use crate::scenes::{Scene, View};

/// Where new runs' seeds come from.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    /// Used for every run.
    pub chosen: Option<u64>,
    pub entropy: u64,
}

impl Seeds {
    /// A fresh seed is short enough to read out.
    fn next(&mut self) -> u64 {
        self.entropy = self.entropy.wrapping_add(1);
        self.chosen.unwrap_or_else(|| Streams::new(self.entropy).below(Stream::Map, 1_000_000_000).into())
    }
}

/// A run with its fight log.
struct Sitting {
    history: History,
    log: Log,
    /// The act whose opening page has been read.
    introduced: Option<ActId>,
}

impl Sitting {
    fn new(run: Run) -> Self {
        Self { history: History::new(run), log: Log::default(), introduced: None }
    }
}

enum Place {
    Menu,
    HeroChoice(RunKind),
    /// In the player's own run.
    Own,
    /// In a scenario or preview, which leaves the player's own run untouched.
    Throwaway(Box<Sitting>, RunKind),
    Gone,
}

/// Two states with the same key are shown by the same scene.
#[derive(Clone, Copy, PartialEq)]
pub struct SceneKey {
    place: Discriminant<Place>,
    phase: Option<Discriminant<Phase>>,
    opening: bool,
}

pub struct Session {
    place: Place,
    own: Option<Sitting>,
    seeds: Seeds,
    pub profile: Profile,
    pub chores: Vec<Chore>,
}

impl Session {
    pub fn new(content: &Content, seeds: Seeds, scenario: Option<&Scenario>, profile: Profile) -> Self {
        let mut session = Self { place: Place::Menu, own: None, seeds, profile, chores: Vec::new() };
        scenario.into_iter().for_each(|scenario| session.stage(content, scenario, RunKind::Scenario));
        session
    }

    /// Takes up a saved run, or the lack of one, as the player's own.
    pub fn take_up(&mut self, own: Option<History>) {
        self.own = own.map(|history| Sitting { history, log: Log::resumed(), introduced: None });
        if self.own.is_none() && matches!(self.place, Place::Own) {
            self.place = Place::Menu;
        }
    }

    /// The player's run, while it is in progress.
    pub fn own(&self) -> Option<&History> {
        self.own.as_ref().map(|own| &own.history).filter(|history| history.run().ending().is_none())
    }

    pub fn own_run(&self) -> Option<&Run> {
        self.own().map(History::run)
    }

    /// Whatever is reached from a scenario or preview is as throwaway as it is, until the menu.
    fn kind(&self) -> RunKind {
        match self.place {
            Place::HeroChoice(kind) | Place::Throwaway(_, kind) => kind,
            Place::Menu | Place::Own | Place::Gone => RunKind::Own,
        }
    }

    fn archive(&mut self, record: Record) {
        self.profile.history.push(record.clone());
        self.chores.push(Chore::EndRun(record));
    }

    /// After any change to the run on screen.
    fn save(&mut self) {
        if matches!(self.place, Place::Own) {
            self.profile.run_notice = None;
            self.chores.push(Chore::SaveRun);
        }
    }

    fn stage(&mut self, content: &Content, scenario: &Scenario, kind: RunKind) {
        let seed = self.seeds.chosen.or(scenario.seed).unwrap_or_else(|| self.seeds.next());
        self.place = match Run::staged(content, scenario, seed) {
            Some(run) => Place::Throwaway(Box::new(Sitting::new(run)), kind),
            None if scenario.scene == SceneName::NewRun => Place::HeroChoice(kind),
            None => Place::Menu,
        };
    }

    fn set_out(&mut self, content: &Content, run: Run) {
        if self.kind() != RunKind::Own {
            self.place = Place::Throwaway(Box::new(Sitting::new(run)), self.kind());
            return;
        }
        if let Some(replaced) = self.own_run().map(|run| Record::of(content, run, None)) {
            self.archive(replaced);
        }
        (self.own, self.place) = (Some(Sitting::new(run)), Place::Own);
        self.profile.notices.clear();
        self.chores.push(Chore::BeginRun);
        self.save();
    }

    fn sitting(&self) -> Option<&Sitting> {
        match &self.place {
            Place::Own => self.own.as_ref(),
            Place::Throwaway(sitting, _) => Some(sitting),
            _ => None,
        }
    }

    fn sitting_mut(&mut self) -> Result<&mut Sitting, Refusal> {
        match &mut self.place {
            Place::Own => self.own.as_mut().ok_or(Refusal::Stale),
            Place::Throwaway(sitting, _) => Ok(sitting),
            _ => Err(Refusal::Stale),
        }
    }

    pub fn run(&self) -> Option<&Run> {
        self.sitting().map(|sitting| sitting.history.run())
    }

    pub fn log(&self) -> Option<&Log> {
        self.sitting().map(|sitting| &sitting.log)
    }

    /// What the fight's log has gained since the last call.
    pub fn take_news(&mut self) -> Vec<String> {
        self.sitting_mut().map(|sitting| sitting.log.take_news().collect()).unwrap_or_default()
    }

    /// Whether the run on screen comes with its tale and its hints.
    pub fn is_guided(&self) -> bool {
        self.profile.guided && matches!(self.place, Place::Own)
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.place, Place::Gone)
    }

    pub fn view<'a>(&'a self, content: &'a Content) -> View<'a> {
        let history = self.sitting().or(self.own.as_ref()).map(|sitting| &sitting.history);
        View {
            content,
            profile: &self.profile,
            kind: self.kind(),
            run: history.map(History::run),
            undo: history.ok_or(Refusal::NothingToUndo).and_then(History::check_undo),
        }
    }

    pub fn key(&self) -> SceneKey {
        let phase = self.run().map(|run| discriminant(&run.phase));
        SceneKey { place: discriminant(&self.place), phase, opening: self.is_opening() }
    }

    fn is_opening(&self) -> bool {
        self.sitting().filter(|_| self.is_guided()).is_some_and(|sitting| {
            let run = sitting.history.run();
            run.phase == Phase::Map && run.path.is_empty() && sitting.introduced != Some(run.act)
        })
    }

    pub fn scene(&self, content: &Content) -> Box<dyn Scene> {
        let Some(run) = self.run() else {
            return if matches!(self.place, Place::HeroChoice(_)) {
                Box::new(HeroChoice::after(content, self.profile.history.last(), self.seeds.chosen))
            } else {
                Box::new(Menu::default())
            };
        };
        match &run.phase {
            Phase::Map if self.is_opening() => Box::new(Opening),
            Phase::Map => Box::new(MapScene),
            Phase::Battle(battle) => Box::new(BattleScene::new(content, battle)),
            Phase::Skirmish(skirmish) => Box::new(StrategyPhase::new(content, skirmish)),
            Phase::Event(_) => Box::new(EventScene::default()),
            Phase::Shop(shop) => Box::new(ShopScene::new(shop)),
            Phase::Reward(reward) => Box::new(RewardScene::new(reward)),
            Phase::Camp(_) => Box::new(CampScene),
            Phase::Over(_) => Box::new(RunEnd),
        }
    }

    pub fn apply(&mut self, content: &Content, command: Command) -> Result<Journal, Refusal> {
        let sitting = self.sitting_mut()?;
        let cause = sitting
            .history
            .run()
            .combat()
            .filter(|combat| combat.is_over())
            .map(|combat| sitting.log.cause_of_death(content, combat));
        let journal = sitting.history.apply(content, command, Detail::Stills)?;
        if matches!(command, Command::Travel(_)) {
            sitting.log = Log::default();
        }
        sitting.log.record(content, &journal);
        let run = sitting.history.run();
        match (run.ending().map(|ending| (ending, Record::of(content, run, cause))), &self.place) {
            (Some((Ending::Finished, _)), _) => self.place = Place::Menu,
            (Some((_, record)), Place::Own) => self.archive(record),
            _ => {}
        }
        self.save();
        Ok(journal)
    }

    pub fn undo(&mut self, content: &Content) -> Result<(), Refusal> {
        let sitting = self.sitting_mut()?;
        sitting.history.undo(content)?;
        sitting.log.record_undo(content);
        self.save();
        Ok(())
    }

    pub fn go(&mut self, content: &Content, destination: Destination) {
        self.own = self.own.take().filter(|own| own.history.run().ending().is_none());

        match destination {
            Destination::DemoEvent(event) => self.stage(content, &Scenario::of_event(event), RunKind::Preview),
            Destination::ShopPreview => self.stage(content, &Scenario::of_shop(), RunKind::Preview),
            Destination::Start(hero, level, seed) => {
                let run = Run::new(content, hero, level, seed.unwrap_or_else(|| self.seeds.next()));
                self.set_out(content, run);
            }
            Destination::Continue if self.own.is_some() => self.place = Place::Own,
            Destination::Menu | Destination::Continue => self.place = Place::Menu,
            Destination::Map => self.own.iter_mut().for_each(|own| own.introduced = Some(own.history.run().act)),
            Destination::HeroChoice => self.place = Place::HeroChoice(self.kind()),
            Destination::Quit => self.place = Place::Gone,
        }
        if matches!(destination, Destination::Menu | Destination::Continue) {
            self.chores.push(Chore::Look);
        }
    }

    /// Matches every run to content that was loaded anew, or changes nothing. Undo does not carry over.
    /// Says why an encounter had to start again, if one did.
    pub fn carry_over(
        &mut self,
        from: &Content,
        to: &Content,
        restart: Option<&Scenario>,
    ) -> Result<Option<Gone>, String> {
        let carried = |sitting: &Sitting| sitting.history.following_edits(from, to);
        let own = self.own.as_ref().map(carried).transpose()?;
        let mut gone = None;
        let mut adopt = |sitting: &mut Sitting, Resumed { history, restarted }| {
            sitting.history = history;
            if restarted.is_some() {
                (gone, sitting.log) = (restarted, Log::default());
            }
        };
        match (restart, &mut self.place) {
            (Some(scenario), _) => self.stage(to, scenario, RunKind::Scenario),
            (None, Place::Throwaway(sitting, _)) => {
                let resumed = carried(sitting)?;
                adopt(sitting, resumed);
            }
            (None, _) => {}
        }
        self.own.iter_mut().zip(own).for_each(|(sitting, resumed)| adopt(sitting, resumed));
        Ok(gone)
    }
}
