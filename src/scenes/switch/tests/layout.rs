//! Walks every scene and panel at four window sizes, and looks for anything out of place.

use std::collections::BTreeSet;

use super::{Game, Seeds, click, open};
use crate::content::Content;
use crate::content::art::Shelf;
use crate::content::testing::shipped;
use crate::rules::run::Command;
use crate::scenes::action::Action;
use crate::scenes::kept::{ConflictSummary, ExportList, KeptAs, KeptRun, RunSummary};
use crate::scenes::profile::{ModSwitch, Profile};
use crate::ui::frame::{Brush, Frame, Item, Role, Shape};
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::input::Input;
use crate::ui::widgets::CARD;

const SIZES: [(f32, f32); 4] = [(640.0, 400.0), (1280.0, 800.0), (800.0, 1000.0), (3840.0, 2160.0)];
/// Text is made smaller to fit its box, and below this it has not really fitted.
const SMALLEST_TEXT: f32 = 12.0;

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-1.0);
    outer.contains(inner.corner()) && outer.contains(inner.at(1.0, 1.0))
}

/// The frontmost solid thing that a piece of text starts on: a filled box, or a card.
fn box_under(content: &Content, behind: &[Item], brush: Brush, start: Point) -> Option<Rect> {
    let frames = ["card_attack", "card_skill", "card_power", "card_junk"].map(|name| content.art.find(Shelf::Ui, name));
    // What has scrolled out of its pane is drawn on nothing that lies outside it.
    let in_view = brush.clip.is_none_or(|clip| clip.contains(start));
    let alike = behind
        .iter()
        .rev()
        .filter(|item| item.brush.placement == brush.placement && (in_view || item.brush.clip == brush.clip));
    let mut boxes = alike.filter_map(|item| match item.shape {
        Shape::Fill { rect, top, .. } if top.0[3] > 150 && rect.h > 14.0 => Some(rect),
        Shape::Picture { art, .. } if frames.contains(&Some(art)) => Some(CARD),
        _ => None,
    });
    boxes.find(|area| area.contains(start))
}

fn text_faults(content: &Content, frame: &Frame<Action>) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, item) in frame.items.iter().enumerate() {
        let Shape::Text { ref text, at, style } = item.shape else { continue };
        let area = rect(at.x, at.y - style.size * 0.65, style.width(text.trim_end()), style.size * 0.65);
        // A number on a health bar lies across the bar's own fill, so its box is the bar behind that.
        let on_bar =
            frame.widgets.iter().any(|widget| widget.id.ends_with(".hp") && holds(widget.rect.inset(-1.0), area));
        let is_count = text.chars().all(|letter| letter.is_ascii_digit());
        let own = box_under(content, &frame.items[..index], item.brush, area.at(0.0, 0.5) + point(1.0, 0.0));
        if own.is_some_and(|own| !holds(own, area)) && !on_bar && !is_count {
            faults.push(format!("“{text}” leaves its box"));
        }
        if item.brush.placement == Placement::NONE && item.brush.clip.is_none() && !holds(frame.stage.bounds(), area) {
            faults.push(format!("“{text}” leaves the window"));
        }
        if style.size < SMALLEST_TEXT {
            faults.push(format!("“{text}” is shrunk to {}", style.size));
        }
    }
    faults
}

fn widget_faults(frame: &Frame<Action>) -> Vec<String> {
    let mut faults = Vec::new();
    for widget in frame.widgets.iter().filter(|widget| !widget.id.is_empty() && !widget.covered) {
        // What scrolls is in the window as long as the pane that it scrolls in is.
        if !holds(frame.stage.bounds(), widget.clip.unwrap_or(widget.rect)) {
            faults.push(format!("`{}` leaves the window", widget.id));
        }
        let in_view = widget.clip.is_none_or(|clip| clip.contains(widget.rect.centre()));
        if matches!(widget.role, Role::Act(_)) && in_view && !frame.is_enabled(widget) {
            faults.push(format!("`{}` is covered", widget.id));
        }
    }
    faults
}

struct Walk {
    game: Game,
    faults: BTreeSet<String>,
}

impl Walk {
    fn new() -> Self {
        let mods = vec![ModSwitch { name: "a_mod".into(), on: false }];
        let profile = Profile { guided: true, mods, notices: vec!["A notice.".into()], ..Profile::default() };
        let game = Game::hosted(shipped(), Seeds { chosen: Some(1), entropy: 0 }, None, profile);
        Self { game, faults: BTreeSet::new() }
    }

    fn stage(self, scenario: &str) -> Self {
        let mut walk = Self { game: open(self.game.content, scenario, 1), ..self };
        walk.inspect();
        walk
    }

    fn inspect_as_it_is(&mut self) {
        let (game, frame) = (&self.game, self.game.frame());
        let found = text_faults(game.content(), frame).into_iter().chain(widget_faults(frame));
        self.faults.extend(found.map(|fault| format!("{:?}: {fault}", game.scene_name())));
    }

    fn inspect(&mut self) {
        for (width, height) in SIZES {
            self.game.resize(width, height);
            self.game.settle();
            self.inspect_as_it_is();
        }
        self.game.resize(1280.0, 800.0);
        self.game.settle();
    }

    fn place(&mut self, prefix: &str) -> Point {
        let frame = self.game.frame();
        let found = frame.widgets.iter().find(|widget| widget.id.starts_with(prefix) && frame.is_enabled(widget));
        found.unwrap_or_else(|| panic!("nothing like `{prefix}` is enabled")).rect.centre()
    }

    /// Clicks the first enabled widget whose id starts with each word, and inspects what comes of it.
    fn clicks(mut self, words: &str) -> Self {
        for prefix in words.split(' ') {
            click(self.place(prefix)).into_iter().for_each(|input| self.game.input(input));
            self.inspect();
        }
        self
    }

    /// Opens every tooltip that is in view.
    fn hover_all(mut self) -> Self {
        for (width, height) in SIZES {
            self.game.resize(width, height);
            let frame = self.game.frame();
            let explaining = frame.widgets.iter().filter(|widget| widget.explains && !widget.covered);
            for at in explaining.map(|widget| frame.stage.to_window(widget.rect.centre())).collect::<Vec<_>>() {
                self.game.input(Input::Move(at));
                self.game.settle();
                self.inspect_as_it_is();
            }
        }
        self.game.resize(1280.0, 800.0);
        self
    }

    fn scroll_through(mut self) -> Self {
        self.game.input(Input::Move(point(640.0, 400.0)));
        loop {
            let before = self.game.frame().items.clone();
            self.game.input(Input::Wheel(-6.0));
            self.inspect();
            if self.game.frame().items == before {
                return self;
            }
        }
    }

    fn finish(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

#[test]
fn the_walk_finds_each_kind_of_fault() {
    let Walk { game, .. } = Walk::new();
    let mut frame = game.frame().clone();
    for item in &mut frame.items {
        if let Shape::Text { text, .. } = &mut item.shape {
            *text = text.replace("Settings", "Settings, and a great deal else besides").into();
        }
    }
    let area = frame.find("menu.new").unwrap().rect;
    frame.widgets.iter_mut().filter(|widget| widget.id == "menu.history").for_each(|widget| widget.rect = area);
    frame.widgets.iter_mut().filter(|widget| widget.id == "menu.title").for_each(|widget| widget.rect.x = -50.0);
    assert_eq!(text_faults(game.content(), &frame), ["“Settings, and a great deal else besides” leaves its box"]);
    assert_eq!(widget_faults(&frame), ["`menu.title` leaves the window", "`menu.new` is covered"]);
}

#[test]
fn the_menu_and_its_pages_are_in_order() {
    let mut walk = Walk::new().clicks("menu.settings close menu.mods close menu.history close menu.demo_event");
    walk = walk.scroll_through().clicks("picker.cancel menu.compendium");
    for chapter in ["cards", "items", "enemies", "statuses", "units"] {
        walk = walk.clicks(&format!("compendium.{chapter}")).scroll_through();
    }
    walk.finish();
}

#[test]
fn the_pages_and_questions_about_saves_are_in_order() {
    let mut walk = Walk::new().clicks("menu.kept close menu.new start opening.continue bar.menu pause.menu");
    let summary = RunSummary::of(walk.game.content(), walk.game.own().unwrap().run());
    let summary = RunSummary { party: format!("9999 / 9999 health · 100 cards · Seed {}", u64::MAX), ..summary };
    let flaw = "It uses something that is missing: unknown card `a_card_with_a_long_name`; did you mean `another`?";
    let run = |summary, kept_as, lacks: &[&str]| KeptRun {
        summary,
        kept_as,
        lacks: lacks.iter().map(|&name| name.into()).collect(),
    };
    let runs = [
        run(Ok(summary.clone()), KeptAs::Saved, &["a_mod", "another_mod"]),
        run(Ok(summary.clone()), KeptAs::Abandoned, &[]),
        run(Err(flaw.into()), KeptAs::SetAside, &[]),
    ];
    walk.game.change_profile(|profile| (profile.kept, profile.fragile) = ([runs.clone(), runs].concat(), true));
    walk = walk.clicks("menu.kept kept.1.delete confirm.no").scroll_through().clicks("close");
    let folder = "/a/folder/that/lies/a/good/way/down/in/somebody/else/s/home/Downloads";
    walk.game.show_exports(ExportList { folder: folder.into(), files: vec!["wickward-data (12).json".into(); 9] });
    walk = walk.scroll_through();
    walk.game
        .show_transfer(Ok(format!("Exported the run, the settings and 500 past runs to {folder}/wickward-data.json.")));
    walk.inspect();
    for conflict in
        [ConflictSummary::Saved(Ok(summary)), ConflictSummary::Saved(Err(flaw.into())), ConflictSummary::Ended]
    {
        walk.game.change_profile(|profile| profile.conflict = Some(conflict));
        walk.inspect();
    }
    walk.finish();
}

#[test]
fn setting_out_and_giving_up_are_in_order() {
    let walk = Walk::new().clicks("menu.new hero.chandler difficulty.0 difficulty.5 difficulty.6").hover_all();
    let mut walk =
        walk.clicks("seed seed.done start opening.continue hint.ok").hover_all().clicks("node.1. hint.ok hint.ok");
    walk = walk.clicks("bar.menu pause.abandon confirm.yes leave menu.history").hover_all();
    walk.finish();
}

#[test]
fn a_crowded_battle_and_its_panels_are_in_order() {
    let walk = Walk::new().stage(include_str!("../../../cli/bench/battle.toml")).hover_all();
    let walk = walk.clicks("hand.0 enemy.2 end_turn pile.draw close pile.discard close pile.exhaust close");
    let walk = walk.clicks("bar.deck close bar.map close bar.log close bar.menu pause.settings");
    walk.stage("scene = 'battle'\nplayer.hand = ['night_watch', 'strike']").clicks("hand.0 player pick.0").finish();
}

#[test]
fn every_line_up_is_in_order() {
    let (mut walk, content) = (Walk::new(), shipped());
    for (_, act) in content.acts.iter() {
        for line_up in act.line_ups() {
            let enemies: String = line_up
                .standing()
                .map(|(id, place)| format!("[[enemies]]\nid = '{}'\nplace = {place}\n", content.name(id)))
                .collect();
            walk = walk.stage(&format!("scene = 'battle'\n{enemies}"));
        }
    }
    walk.finish();
}

#[test]
fn every_board_and_a_forecast_are_in_order() {
    let (mut walk, content) = (Walk::new(), shipped());
    let company = "player.companions = ['herbalist', 'gravedigger', 'fiddler']";
    for (board, _) in content.boards.iter() {
        walk = walk.stage(&format!("scene = 'skirmish'\nmap = '{}'\n{company}", content.name(board)));
        walk = walk.clicks("next_unit end_turn confirm.yes");
    }
    let units = "[[units]]\nside = 'player'\nid = 'warden'\nat = [2, 3]\n[[units]]\nside = 'enemy'\nid = 'peat_sleeper'\nat = [3, 3]";
    walk = walk.stage(&format!("scene = 'skirmish'\nmap = 'millers_ford'\n{units}")).hover_all();
    walk.clicks("cell.2.3 cell.3.3 forecast.fight").finish();
}

#[test]
fn every_event_is_in_order_whatever_is_chosen() {
    let (mut walk, content) = (Walk::new(), shipped());
    for (event, def) in content.events.iter() {
        let scenario = format!("scene = 'event'\nevent = '{}'\nplayer.gold = 300\nplayer.hp = 50", content.name(event));
        for choice in 0..def.stages[0].choices.len() {
            walk = walk.stage(&scenario);
            let ticket = walk.game.run().unwrap().ticket();
            walk.game.command(Command::Choose(ticket, choice));
            walk.inspect();
        }
    }
    walk.finish();
}

#[test]
fn the_other_encounters_and_the_endings_are_in_order() {
    let full = "player.gold = 999\nplayer.companions = ['poacher', 'sweep', 'mastiff']";
    let mut walk = Walk::new().stage(&format!("scene = 'shop'\n{full}")).hover_all();
    walk = walk.clicks("offer.0.buy results.close offer.7.buy pick.0 results.close");
    walk = walk.stage(&format!("scene = 'event'\nevent = 'snare'\n{full}")).clicks("choice.0 pick.0");
    walk = walk.stage("scene = 'camp'\nplayer.hp = 9").hover_all().clicks("option.1 pick.0");
    for scene in ["reward", "treasure", "run_end", "new_run"] {
        walk = walk.stage(&format!("scene = '{scene}'\nplayer.hero = 'chandler'")).hover_all();
    }
    (1..=3).fold(walk, |walk, act| walk.stage(&format!("scene = 'map'\nact = {act}")).scroll_through()).finish();
}
