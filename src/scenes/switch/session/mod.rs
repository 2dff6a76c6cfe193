//! Which run is being played, if any, and so which scene is due.

mod looking_back;

use std::mem::{Discriminant, discriminant};

use super::sitting::Sitting;
use super::theatre::Theatre;
use crate::content::Content;
use crate::content::id::ItemId;
use crate::content::item::ItemKind;
use crate::content::scenario::{Scenario, SceneName};
use crate::rules::chance::{Stream, Streams};
use crate::rules::history::{History, Resumed};
use crate::rules::journal::Journal;
use crate::rules::position::Gone;
use crate::rules::record::{Outing, Tonight};
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Ending, Phase, Prop, Run};
use crate::scenes::action::{Destination, Programme};
use crate::scenes::battle::BattleScene;
use crate::scenes::encounter::{CampScene, EventScene, RewardScene, ShopScene};
use crate::scenes::interlude::Interlude;
use crate::scenes::map::MapScene;
use crate::scenes::menu::Menu;
use crate::scenes::new_run::HeroChoice;
use crate::scenes::opening::Opening;
use crate::scenes::parts::log::Log;
use crate::scenes::profile::{Chore, Profile};
use crate::scenes::run_end::RunEnd;
use crate::scenes::strategy_phase::StrategyPhase;
use crate::scenes::tonight::TonightScene;
use crate::scenes::view::RunKind;
use crate::scenes::{Scene, Study, View};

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

enum Place {
    Menu,
    HeroChoice(RunKind),
    /// The same, for playing the run that is open again.
    Again,
    Tonight,
    /// In the player's own run.
    Own,
    /// In a scenario or preview, which leaves the player's own run untouched.
    Throwaway(Box<Sitting>, RunKind),
    /// With the place to go back to.
    Theatre(Box<(Theatre, Place)>),
    Gone,
}

/// Two states with the same key are shown by the same scene.
#[derive(Clone, Copy, PartialEq)]
pub struct SceneKey {
    place: Discriminant<Place>,
    phase: Option<Discriminant<Phase>>,
    opening: bool,
    /// Goes up when a theatre cuts to something else.
    cut: u32,
}

pub struct Session {
    place: Place,
    own: Option<Sitting>,
    seeds: Seeds,
    cut: u32,
    /// Those chosen for the run that is being set up.
    pub twists: Vec<ItemId>,
    pub study: Option<Study>,
    pub profile: Profile,
    pub chores: Vec<Chore>,
}

impl Session {
    pub fn new(content: &Content, seeds: Seeds, scenario: Option<&Scenario>, profile: Profile) -> Self {
        let mut session = Self {
            place: Place::Menu,
            own: None,
            seeds,
            cut: 0,
            twists: Vec::new(),
            study: None,
            profile,
            chores: Vec::new(),
        };
        scenario.into_iter().for_each(|scenario| session.stage(content, scenario, RunKind::Scenario));
        session
    }

    /// Takes up a saved run, or the lack of one, as the player's own.
    pub fn take_up(&mut self, own: Option<History>) {
        self.own = own.map(|history| Sitting { log: Log::resumed(), ..Sitting::of(history) });
        let place = if let Place::Theatre(open) = &mut self.place { &mut open.1 } else { &mut self.place };
        if self.own.is_none() && matches!(place, Place::Own) {
            *place = Place::Menu;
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
        match &self.place {
            Place::HeroChoice(kind) | Place::Throwaway(_, kind) => *kind,
            Place::Theatre(open) if open.0.is_watched() => RunKind::Replay,
            Place::Theatre(_) => RunKind::Retry,
            Place::Menu | Place::Again | Place::Tonight | Place::Own | Place::Gone => RunKind::Own,
        }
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
            Some(run) => Place::Throwaway(Box::new(Sitting::throwaway(run)), kind),
            None if scenario.scene == SceneName::NewRun => Place::HeroChoice(kind),
            None => Place::Menu,
        };
    }

    /// Into the throwaway run that is on screen, or else a new one with the same hero. The player's own is left as it is.
    pub fn bring(&mut self, content: &Content, prop: Prop) {
        self.leave_theatre();
        if !matches!(self.place, Place::Throwaway(..)) {
            let mut scenario = Scenario::of(SceneName::Camp);
            scenario.player.hero = self.own_run().map(|run| run.party.hero);
            self.stage(content, &scenario, RunKind::Scenario);
        }
        if let Place::Throwaway(sitting, _) = &mut self.place {
            **sitting = Sitting::throwaway(sitting.run().with_prop(content, prop));
        }
    }

    fn set_out(&mut self, content: &Content, mut run: Run, outing: Outing) {
        if self.kind() != RunKind::Own {
            self.place = Place::Throwaway(Box::new(Sitting::throwaway(run)), self.kind());
            return;
        }
        if self.own().is_some() {
            self.archive(content, None);
        }
        if outing == Outing::Open {
            run = run.with_lost_lantern(self.profile.history.fallen().and_then(|fallen| fallen.lost_lantern(content)));
        }
        (self.own, self.place, self.study) = (Some(Sitting::of(History::recorded(run, outing))), Place::Own, None);
        self.profile.notices.clear();
        self.chores.push(Chore::BeginRun);
        self.save();
    }

    fn sitting(&self) -> Option<&Sitting> {
        match &self.place {
            Place::Own => self.own.as_ref(),
            Place::Throwaway(sitting, _) => Some(sitting),
            Place::Theatre(open) => open.0.sitting.as_ref(),
            _ => None,
        }
    }

    fn sitting_mut(&mut self) -> Result<&mut Sitting, Refusal> {
        match &mut self.place {
            Place::Own => self.own.as_mut().ok_or(Refusal::Stale),
            Place::Throwaway(sitting, _) => Ok(sitting),
            Place::Theatre(open) => open.0.sitting.as_mut().ok_or(Refusal::Stale),
            _ => Err(Refusal::Stale),
        }
    }

    pub fn run(&self) -> Option<&Run> {
        self.sitting().map(Sitting::run)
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
        let own = self.own.as_ref().filter(|_| self.theatre().is_none());
        let history = self.sitting().or(own).map(|sitting| &sitting.history);
        let undoable = history.filter(|_| self.kind() != RunKind::Replay);
        View {
            content,
            profile: &self.profile,
            kind: self.kind(),
            run: history.map(History::run),
            twists: &self.twists,
            study: self.study.as_ref(),
            undo: undoable.ok_or(Refusal::NothingToUndo).and_then(History::check_undo),
        }
    }

    pub fn key(&self) -> SceneKey {
        let phase = self.run().map(|run| discriminant(&run.phase));
        SceneKey { place: discriminant(&self.place), phase, opening: self.is_opening(), cut: self.cut }
    }

    fn is_opening(&self) -> bool {
        self.sitting().filter(|_| self.is_guided()).is_some_and(|sitting| {
            let run = sitting.history.run();
            run.phase == Phase::Map && run.path.is_empty() && sitting.introduced != Some(run.act)
        })
    }

    pub fn scene(&self, content: &Content) -> Box<dyn Scene> {
        let Some(run) = self.run() else {
            let (annals, seed) = (&self.profile.history, self.seeds.chosen);
            return match (&self.place, &self.study) {
                (Place::HeroChoice(_), _) => Box::new(HeroChoice::after(content, annals.runs.last(), seed)),
                (Place::Again, Some(study)) => Box::new(HeroChoice::again(content, &study.run)),
                (Place::Tonight, _) => Box::new(TonightScene),
                (Place::Theatre(open), _) if let Programme::Floor(leg) = open.0.programme => Box::new(Interlude(leg)),
                _ => Box::new(Menu::default()),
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
        let journal = sitting.apply(content, command)?;
        match (sitting.run().ending(), &mut self.place) {
            (Some(Ending::Finished), _) => self.place = Place::Menu,
            (Some(_), Place::Own) => self.archive(content, cause),
            (_, Place::Theatre(open)) => self.study.iter().for_each(|study| open.0.note_outcome(study)),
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
        self.own = self.own.take().filter(|own| own.run().ending().is_none());
        self.leave_theatre();
        match destination {
            Destination::DemoEvent(event) => self.stage(content, &Scenario::of_event(event), RunKind::Preview),
            Destination::ShopPreview => self.stage(content, &Scenario::of_shop(), RunKind::Preview),
            Destination::Start(hero, level, seed) => {
                let outing = if seed.or(self.seeds.chosen).is_some() { Outing::Seeded } else { Outing::Open };
                let run = Run::new(content, hero, level, seed.unwrap_or_else(|| self.seeds.next()));
                self.set_out(content, run.with_twists(content, &self.twists), outing);
            }
            Destination::StartTonight => {
                let today = self.profile.today;
                self.set_out(content, Tonight::of(content, today).run(content), Outing::Daily(today));
            }
            Destination::Tonight => self.place = Place::Tonight,
            Destination::Again => {
                self.twists =
                    self.study.iter().flat_map(|study| study.run.items_of(content, ItemKind::Twist)).collect();
                self.place = Place::Again;
            }
            Destination::Continue if self.own.is_some() => (self.place, self.study) = (Place::Own, None),
            Destination::Menu | Destination::Continue => self.place = Place::Menu,
            Destination::Map => self.own.iter_mut().for_each(|own| own.introduced = Some(own.history.run().act)),
            Destination::HeroChoice => (self.place, self.twists) = (Place::HeroChoice(self.kind()), Vec::new()),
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
