//! The modal panels that open over any scene: piles, the map, the log, pickers, questions and the pause menu.

use super::pickers;
use super::session::Session;
use crate::content::prose::counted;
use crate::rules::combat::{Combat, Pile};
use crate::rules::run::{Command, Phase, Run};
use crate::scenes::action::{Action, Destination, Panel, Question};
use crate::scenes::parts::card_grid::{CardGrid, LiveFaces, Shown};
use crate::scenes::parts::dialog;
use crate::scenes::parts::route_view::RouteView;
use crate::scenes::view::RunKind;
use crate::scenes::{Gesture, Pace, Painter, Reply, View, panels};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::input::Key;
use crate::ui::widgets::Scroll;

const ARRIVAL_SECONDS: f32 = 0.12;

#[derive(Default)]
pub struct Overlay {
    panel: Option<Panel>,
    /// The rules are waiting for a pick, and whether it can be backed out of.
    prompt: Option<bool>,
    scroll: Scroll,
    route: RouteView,
    /// Worked out once for a pile or a pick in a fight, since any move closes the panel.
    live: LiveFaces,
    /// The seconds left of its fading in.
    arriving: f32,
}

impl Overlay {
    pub fn show(&mut self, panel: Panel) {
        let scroll = Scroll::starting_at(if panel == Panel::Log { f32::MAX } else { 0.0 });
        let arriving = if self.is_open() { 0.0 } else { ARRIVAL_SECONDS };
        *self = Self { panel: Some(panel), scroll, arriving, ..Self::default() };
    }

    pub fn advance(&mut self, seconds: f32) {
        self.arriving = (self.arriving - seconds).max(0.0);
    }

    /// Closes a question or a picker, whose ids and places are those of content that has been replaced.
    pub fn forget_ids(&mut self) {
        self.panel.take_if(|panel| matches!(panel, Panel::Confirm(_) | Panel::Pick(_)));
        self.live.clear();
    }

    pub fn is_open(&self) -> bool {
        self.panel.is_some() || self.prompt.is_some()
    }

    pub fn react(&mut self, gesture: &Gesture) -> Reply {
        self.scroll.react(gesture);
        self.route.react(gesture);
        match (gesture, self.panel, self.prompt) {
            (Gesture::Back, Some(_), _) => Reply::Ask(Action::Close),
            (Gesture::Back, None, Some(true)) => Reply::Ask(Action::Undo),
            _ => Reply::Pass,
        }
    }

    pub fn describe(&mut self, p: &mut Painter, view: View, session: &Session, pace: Pace) {
        p.faded(1.0 - self.arriving / ARRIVAL_SECONDS, |p| self.describe_panel(p, view, session, pace));
    }

    fn describe_panel(&mut self, p: &mut Painter, view: View, session: &Session, pace: Pace) {
        let prompt = session.run().filter(|_| pace == Pace::Still).and_then(|run| run.prompt(view.content));
        self.prompt = prompt.as_ref().map(|_| view.undo.is_ok());
        match self.panel {
            Some(Panel::Settings) => return panels::settings::describe(p, view.profile),
            Some(Panel::Mods) => return panels::mods::describe(p, view.profile, &mut self.scroll),
            Some(Panel::History) => return panels::history::describe(p, &view.profile.history, &mut self.scroll),
            Some(Panel::Kept) => return panels::kept::describe(p, &view.profile.kept, &mut self.scroll),
            Some(Panel::Delete(index)) => return panels::kept::ask_to_delete(p, index),
            Some(Panel::Import) => return panels::import::describe(p, &view.profile.exports, &mut self.scroll),
            Some(Panel::Compendium(chapter)) => return panels::compendium::describe(p, chapter, &mut self.scroll),
            _ => {}
        }
        let Some(run) = view.run else { return };
        match (self.panel, prompt) {
            (None, Some(prompt)) => pickers::prompt(p, &mut self.scroll, view, run, prompt, &mut self.live),
            (Some(Panel::Deck), _) => {
                let cards = run.party.cards(view.content).map(|card| Shown::plain(card, Role::Label));
                self.browse(p, "Your deck", "", cards.collect(), (None, 0));
            }
            (Some(Panel::Pile(pile)), _) => {
                let Some(combat) = run.combat() else { return };
                // The cards that are known to lie on top come first, in the order in which they will be drawn.
                let known = if pile == Pile::Draw { combat.piles().top().len() } else { 0 };
                let cards = combat.piles().pile(pile).iter().rev().map(|&copy| Shown::in_fight(copy, Role::Label));
                let on_top = match known {
                    0 => ", in no order: each draw is a random one".to_owned(),
                    1 => ": the first is on top, and the rest are in no order".to_owned(),
                    _ => format!(": the first {known} are on top, in this order, and the rest in none"),
                };
                let (title, note) = match pile {
                    Pile::Draw => ("Draw pile", on_top.as_str()),
                    Pile::Discard => ("Discard pile", ", drawn again once the draw pile is empty"),
                    Pile::Exhaust => ("Exhaust pile", ", gone until the fight ends"),
                };
                self.browse(p, title, note, cards.collect(), (Some(combat), known));
            }
            (Some(Panel::Map), _) => {
                p.cover(0.0);
                self.route.describe(p, view, run, false, 0.0);
                dialog::close_button(
                    p,
                    Rect::around(point(1130.0, p.bounds.bottom() - 50.0), 200.0, 50.0),
                    Some(Key::Char('m')),
                );
            }
            (Some(Panel::Company), _) => panels::company::describe(p, view, run),
            (Some(Panel::Log), _) => session.log().into_iter().for_each(|log| log.describe(p, &mut self.scroll)),
            (Some(Panel::Pause), _) => panels::pause::describe(p, run, view.kind),
            (Some(Panel::Confirm(question)), _) => confirm(p, view, run, question),
            (Some(Panel::Pick(errand)), _) => pickers::errand(p, &mut self.scroll, view, run, errand),
            _ => {}
        }
    }

    /// All but the first `known` are sorted.
    fn browse(
        &mut self,
        p: &mut Painter,
        title: &str,
        note: &str,
        mut cards: Vec<Shown>,
        (combat, known): (Option<&Combat>, usize),
    ) {
        cards[known..].sort_by_key(|shown| (shown.card, shown.serial));
        let (note, fight) =
            (format!("{}{note}", counted(cards.len() as i64, "card")), combat.map(|combat| (combat, &mut self.live)));
        let footer = CardGrid { title, note: &note, prefix: "card", cards, fight }.describe(p, &mut self.scroll);
        dialog::close_button(p, footer, None);
    }
}

fn confirm(p: &mut Painter, view: View, run: &Run, question: Question) {
    let (title, text, yes, action) = match question {
        Question::Abandon => (
            "Abandon this run?",
            match view.kind {
                RunKind::Own => {
                    "It ends here. Kept Runs, on the main menu, holds the last three that you abandon.".into()
                }
                _ => "It ends here, and cannot be continued.".into(),
            },
            "Abandon",
            Action::Do(Command::Abandon),
        ),
        Question::ReplaceRun => (
            "Start a new run?",
            "Starting it abandons the run in progress. Kept Runs holds the last three that you abandon.".into(),
            "New Run",
            Action::Go(Destination::HeroChoice),
        ),
        Question::QuitUnsaved => (
            "Quit without saving?",
            "Your latest moves could not be written. Settings can export them.".into(),
            "Quit",
            Action::Go(Destination::Quit),
        ),
        Question::EndTurn => {
            let Phase::Skirmish(skirmish) = &run.phase else { return };
            let names: Vec<&str> =
                skirmish.with_work(p.content).map(|who| skirmish.combat[who].name(p.content)).collect();
            let text = format!("Some of your units have yet to act:\n{}.", names.join(", "));
            ("End the turn?", text, "End Turn", Action::Do(Command::EndTurn))
        }
        Question::ThrowAway(item) => {
            let text: String = format!("Pouring out the {} frees its slot.", p.content.items[item].name);
            ("Throw it away?", text, "Throw Away", Action::Do(Command::ThrowAway(item)))
        }
    };
    dialog::question(p, title, &text, (yes, action), Action::Close);
}
