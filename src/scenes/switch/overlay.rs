//! The modal panels that open over any scene: piles, the map, the log, pickers, questions and the pause menu.

use super::pickers;
use super::session::Session;
use crate::content::text::message::say;
use crate::rules::combat::{Combat, Pile};
use crate::rules::run::{Command, Phase, Run};
use crate::scenes::action::{Action, Destination, Panel, Question};
use crate::scenes::panels::compendium::Search;
use crate::scenes::parts::card_grid::{CardGrid, LiveFaces, Shown};
use crate::scenes::parts::heights::Heights;
use crate::scenes::parts::{dialog, route_view};
use crate::scenes::view::RunKind;
use crate::scenes::{Gesture, Pace, Painter, Reply, View, panels};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::Role;
use crate::ui::input::Device;
use crate::ui::stage::Layout;

const ARRIVAL_SECONDS: f32 = 0.12;

#[derive(Default)]
pub struct Overlay {
    panel: Option<Panel>,
    /// The rules are waiting for a pick, and whether it can be backed out of.
    prompt: Option<bool>,
    /// The panels that closing this one goes back through, the nearest last.
    behind: Vec<Panel>,
    heights: Heights,
    search: Search,
    /// Worked out once for a pile or a pick in a fight, since any move closes the panel.
    live: LiveFaces,
    /// The seconds left of its fading in.
    arriving: f32,
}

impl Overlay {
    pub fn show(&mut self, panel: Panel) {
        let arriving = if self.is_open() { 0.0 } else { ARRIVAL_SECONDS };
        let mut behind = std::mem::take(&mut self.behind);
        match (self.panel, panel) {
            (Some(from @ Panel::Pause), Panel::Settings | Panel::Controls)
            | (Some(from @ Panel::Settings), Panel::Controls)
            | (Some(from @ Panel::History(_)), Panel::Record(_) | Panel::Import(_))
            | (Some(from @ Panel::Mods), Panel::RemoveMod(_) | Panel::Import(_))
            | (Some(from @ Panel::Record(_)), Panel::Confirm(_))
            | (Some(from), Panel::Bind(..)) => behind.push(from),
            (Some(Panel::Settings | Panel::Import(_)), Panel::Settings | Panel::Import(_))
            | (Some(Panel::Record(_)), Panel::Record(_)) => {}
            _ => behind.clear(),
        }
        let search = if panel == Panel::Workshop { Search::default() } else { self.search.turning_the_page() };
        *self = Self { panel: Some(panel), behind, arriving, search, ..Self::default() };
    }

    pub fn close(&mut self) {
        *self = Self { panel: self.behind.pop(), behind: std::mem::take(&mut self.behind), ..Self::default() };
    }

    /// The shortcut that is waiting for a key or a button.
    pub fn binding(&self) -> Option<(Shortcut, Device)> {
        if let Some(Panel::Bind(shortcut, device)) = self.panel { Some((shortcut, device)) } else { None }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.arriving = (self.arriving - seconds).max(0.0);
    }

    /// Closes a question or a picker, whose ids and places are those of content that has been replaced.
    pub fn forget_ids(&mut self) {
        self.panel.take_if(|panel| matches!(panel, Panel::Confirm(_) | Panel::Pick(_) | Panel::Verdict));
        self.live.clear();
        (self.heights, self.search) = (Heights::default(), self.search.turning_the_page());
    }

    pub fn is_open(&self) -> bool {
        self.panel.is_some() || self.prompt.is_some()
    }

    pub fn has_panel(&self) -> bool {
        self.panel.is_some()
    }

    pub fn react(&mut self, gesture: &Gesture) -> Reply {
        match (gesture, self.panel, self.prompt) {
            (_, Some(Panel::Compendium(_) | Panel::Workshop), _) if self.search.react(gesture) => {
                self.heights = Heights::default();
                Reply::Done
            }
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
            Some(Panel::Controls) => return panels::controls::describe(p, &view.profile.bindings),
            Some(Panel::Bind(shortcut, device)) => {
                panels::controls::describe(p, &view.profile.bindings);
                return panels::controls::ask(p, shortcut, device);
            }
            Some(Panel::Mods) => return panels::mods::describe(p, view.profile),
            Some(Panel::RemoveMod(index)) => return panels::mods::ask_to_remove(p, view.profile, index),
            Some(Panel::History(tab)) => return panels::history::describe(p, view.profile, tab),
            Some(Panel::Record(leaf)) => {
                return panels::record::describe(p, view, leaf, session.own().is_some(), &mut self.heights);
            }
            Some(Panel::Workshop) => return panels::workshop::describe(p, &mut self.search),
            Some(Panel::Twists) => return panels::twists::describe(p, view.twists),
            Some(Panel::Verdict) => {
                let (theatre, study) = (session.theatre(), view.study);
                return theatre
                    .zip(study)
                    .into_iter()
                    .for_each(|(it, study)| panels::second_look::verdict(p, view, study, (it.programme, it.lost)));
            }
            Some(Panel::Kept) => return panels::kept::describe(p, &view.profile.kept),
            Some(Panel::Delete(index)) => return panels::kept::ask_to_delete(p, index),
            Some(Panel::Import(kind)) => return panels::import::describe(p, kind, &view.profile.exports),
            Some(Panel::Compendium(chapter)) => {
                return panels::compendium::describe(
                    p,
                    chapter,
                    &view.profile.history.lore,
                    &mut self.search,
                    &mut self.heights,
                );
            }
            _ => {}
        }
        let (content, Some(run)) = (view.content, view.run) else { return };
        match (self.panel, prompt) {
            (None, Some(prompt)) => pickers::prompt(p, view, run, prompt, &mut self.live),
            (Some(Panel::Deck), _) => {
                let cards = run.party.cards(view.content).map(|card| Shown::plain(card, Role::Label));
                let cards: Vec<Shown> = cards.collect();
                self.browse(
                    p,
                    content.words("panel-deck"),
                    &say!(content, "count-cards", count = cards.len()),
                    cards,
                    (None, 0),
                );
            }
            (Some(Panel::Pile(pile)), _) => {
                let Some(combat) = run.combat() else { return };
                // The cards that are known to lie on top come first, in the order in which they will be drawn.
                let known = if pile == Pile::Draw { combat.piles().top().len() } else { 0 };
                let cards = combat.piles().pile(pile).iter().rev().map(|&copy| Shown::in_fight(copy, Role::Label));
                let count = say!(content, "count-cards", count = cards.len());
                let (title, note) = match (pile, known) {
                    (Pile::Draw, 0) => {
                        (content.words("fight-draw-pile"), say!(content, "panel-no-order", cards = count))
                    }
                    (Pile::Draw, 1) => {
                        (content.words("fight-draw-pile"), say!(content, "panel-first-top-rest", cards = count))
                    }
                    (Pile::Draw, _) => (
                        content.words("fight-draw-pile"),
                        say!(content, "panel-first-top", cards = count, known = known),
                    ),
                    (Pile::Discard, _) => {
                        (content.words("fight-discard-pile"), say!(content, "panel-drawn-again", cards = count))
                    }
                    (Pile::Exhaust, _) => {
                        (content.words("fight-exhaust-pile"), say!(content, "panel-gone-until", cards = count))
                    }
                };
                self.browse(p, title, &note, cards.collect(), (Some(combat), known));
            }
            (Some(Panel::Map), _) => map(p, view, run),
            (Some(Panel::Company), _) => panels::company::describe(p, view, run),
            (Some(Panel::Log), _) => session.log().into_iter().for_each(|log| log.describe(p)),
            (Some(Panel::Pause), _) => panels::pause::describe(p, run, view.kind, view.profile.has_workshop),
            (Some(Panel::Confirm(question)), _) => confirm(p, view, run, question),
            (Some(Panel::Pick(errand)), _) => pickers::errand(p, view, run, errand),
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
        let mut grid = CardGrid { prefix: "card", cards, fight: combat.map(|combat| (combat, &mut self.live)) };
        dialog::page(p, grid.sheet(title, note), None, |p, flow| grid.describe(p, flow));
    }
}

fn map(p: &mut Painter, view: View, run: &Run) {
    let (theme, close) = (p.theme, dialog::close_button(p, Some(Shortcut::Map)));
    let mut space = p.space(p.room.between(p.safe.y, p.safe.bottom()).padded(p.sized(3.0 * theme.padding.0, 0.0), 0.0));
    p.cover(0.0);
    route_view::backdrop(p, run);
    let foot = (p.layout == Layout::Upright).then(|| space.bottom(theme.button_height.0 + theme.gap.0));
    route_view::describe(p, view, run, false, space.rest, |p, flow| {
        p.button(close, flow.top(theme.button_height.0), Role::Act(Action::Close));
    });
    foot.into_iter()
        .for_each(|foot| _ = p.button(close, foot.padded(theme.gap.0, theme.gap.0 / 2.0), Role::Act(Action::Close)));
    p.suggest("close");
}

fn confirm(p: &mut Painter, view: View, run: &Run, question: Question) {
    let (title, text, yes, action) = match question {
        Question::Abandon => (
            p.words("panel-abandon-run"),
            match view.kind {
                RunKind::Own => p.words("panel-ends-here-kept").into(),
                _ => p.words("panel-ends-here").into(),
            },
            p.words("panel-abandon"),
            Action::Do(Command::Abandon),
        ),
        Question::ReplaceRun(destination) => (
            p.words("panel-start-new-run"),
            p.words("panel-starting-abandons").into(),
            p.words("word-new-run"),
            Action::Go(destination),
        ),
        Question::QuitUnsaved => (
            p.words("panel-quit-without-saving"),
            p.words("panel-latest-moves").into(),
            p.words("panel-quit"),
            Action::Go(Destination::Quit),
        ),
        Question::EndTurn => {
            let Phase::Skirmish(skirmish) = &run.phase else { return };
            let names: Vec<&str> =
                skirmish.with_work(p.content).map(|who| skirmish.combat[who].name(p.content)).collect();
            let text = say!(p, "panel-some-units", names = names.join(", "));
            (p.words("panel-end-turn"), text, p.words("word-end-turn"), Action::Do(Command::EndTurn))
        }
        Question::ThrowAway(item) => {
            let text: String = say!(p, "panel-pouring-out", item = p.content.items[item].name);
            (p.words("panel-throw-away"), text, p.words("belt-throw-away"), Action::Do(Command::ThrowAway(item)))
        }
    };
    dialog::question(p, title, &text, (yes, action), Action::Close);
}
