//! Walks every scene and panel in every layout, in English, in English a third longer and in Spanish, and looks for anything out of place.

use super::walk::{DISPLAYS, LANGUAGE, Walk, stretches};
use super::{faults, open};
use crate::bots::{Bot, Careless, RandomBot, Thinker};
use crate::content::card::Card;
use crate::content::id::{ActId, HeroId, Id};
use crate::content::item::ItemKind;
use crate::content::testing::shipped;
use crate::rules::encounter::Good;
use crate::rules::history::History;
use crate::rules::run::{Command, Guard, LostLantern, Phase, Run};
use crate::scenes::kept::{ConflictSummary, ExportList, FileKind, KeptAs, KeptRun, RunSummary};
use crate::ui::frame::Shape;
use crate::ui::geometry::point;
use crate::ui::input::Input;
use crate::ui::painter::Narration;
use crate::ui::text::STRETCH;

/// Forty keepsakes and a full company, as the `[player]` of a scenario.
fn laden() -> String {
    let content = shipped();
    let keepsakes =
        content.items.iter().filter(|(_, item)| item.kind == ItemKind::Keepsake && item.hero.is_none() && !item.boss);
    let items: Vec<&str> =
        keepsakes.take(40).map(|(id, _)| content.name(id)).chain(["dew_flask", "lamp_oil"]).collect();
    format!(
        "[player]\nhp = 999\nmax_hp = 999\ngold = 9999\nitems = {items:?}\ncompanions = ['poacher', 'sweep', 'mastiff']\n"
    )
}

/// Twelve statuses, with Block and Armour, for a fighter in a scenario.
fn afflicted() -> String {
    let keys = "POISON VULNERABLE FEEBLE STRENGTH NIGHT_LIGHT HOUR_CANDLE DIPPING_VAT VOTIVE_RACK DRY_STONE FERVOUR BRISTLES RIPOSTE";
    let statuses: Vec<String> =
        keys.split(' ').map(|key| format!("{{ key = '{key}', value = 12, turns = 10 }}")).collect();
    format!("block = 12\narmour = 10\nstatuses = [{}]\n", statuses.join(", "))
}

const TEN_CARDS: &str = "hand = ['strike', 'three_tapers', 'count_flames', 'reek', 'green_smoke', 'candelabrum', 'flashover', 'fresh_wax', 'slow_match', 'poison_blade']\n";

#[test]
fn the_walk_finds_each_kind_of_fault() {
    let Walk { mut game, .. } = Walk::new();
    game.fit(DISPLAYS[1]);
    let mut frame = game.frame().clone();
    for item in &mut frame.items {
        match &mut item.shape {
            Shape::Text { text, .. } if &**text == "Past Runs" => *text = "Past Runs, and much besides".into(),
            Shape::Text { text, style, .. } if &**text == "Quit" => style.size = 11.0,
            _ => {}
        }
    }
    let area = frame.find("menu.new").unwrap().rect;
    for widget in &mut frame.widgets {
        match widget.id.as_str() {
            "menu.title" => widget.rect.x = -50.0,
            "menu.history" => widget.rect = area,
            "menu.quit" => widget.rect.h = 39.0,
            "menu.kept" => (widget.id, widget.rect) = ("end_turn".into(), area.moved(point(0.0, -200.0))),
            "menu.motto" => (widget.id, widget.rect) = ("player.hp".into(), area.moved(point(0.0, -200.0))),
            _ => {}
        }
    }
    assert_eq!(
        faults::of_text(game.content(), &frame),
        [
            "“Past Runs, and much besides” leaves its box",
            "“Past Runs, and much besides” leaves the window",
            "“Quit” is shrunk to 11"
        ]
    );
    let expected = [
        "`menu.title` leaves the window",
        "`menu.new` is covered",
        "`end_turn` is not under the thumb",
        "`menu.quit` is too small to press",
    ];
    assert_eq!(faults::of_widgets(&frame), expected);
    assert_eq!(faults::of_displays(&frame), ["`player.hp` meets `end_turn`"]);
    let reading = game.read(Narration::Full);
    assert_eq!(
        faults::of_reading(game.content(), &frame, &reading.groups),
        ["`end_turn` has no name", "“Past Runs, and much besides” is not read out"]
    );
}

#[test]
fn the_menu_and_its_pages_are_in_order() {
    let walk = Walk::new().clicks("menu.settings settings.controls controls.flare.keyboard bind.cancel close close");
    walk.clicks("menu.mods mod.a_mod.remove confirm.no close menu.history annals.totals close menu.daily back menu.demo_event picker.cancel")
        .finish();
}

#[test]
fn every_page_of_the_compendium_is_in_order() {
    Walk::new()
        .clicks("menu.compendium compendium.items compendium.enemies compendium.statuses compendium.units")
        .finish();
}

#[test]
fn the_most_crowded_battle_is_in_order() {
    let enemies = ["wax_sentry", "ash_cat", "gutter_gargoyle", "lost_shadow", "masked_courtier"];
    let enemies: String = enemies.map(|id| format!("[[enemies]]\nid = '{id}'\nhp = 300\n{}", afflicted())).concat();
    let walk = Walk::new().stage(&format!("scene = 'battle'\n{}{TEN_CARDS}{}{enemies}", laden(), afflicted()));
    walk.hover_all().clicks("draught.0 draught.0 hand.0 hand.0 bar.company close").finish();
}

#[test]
fn the_most_crowded_skirmish_is_in_order() {
    let unit = |(side, id, x, y)| {
        format!(
            "[[units]]\nside = '{side}'\nid = '{id}'\nat = [{x}, {y}]\n{}",
            afflicted().split_once("\nstatuses").map(|(_, rest)| format!("statuses{rest}")).unwrap()
        )
    };
    let units = [
        ("player", "warden", 2, 3),
        ("player", "poacher", 2, 2),
        ("enemy", "peat_sleeper", 3, 3),
        ("enemy", "skeleton", 3, 2),
        ("enemy", "skeleton", 4, 2),
    ];
    let scenario =
        format!("scene = 'skirmish'\nmap = 'millers_ford'\n{}{TEN_CARDS}{}", laden(), units.map(unit).concat());
    Walk::new().stage(&scenario).clicks("hand.0 hand.0 cell.2.2 cell.2.3 cell.3.3").finish();
}

/// Each card's rules are whole and uncovered, among seven in a battle and five in a skirmish, and when it is selected.
#[test]
fn every_card_can_be_read_in_the_hand() {
    let (mut walk, content) = (Walk::new(), shipped());
    let upgraded = |(id, def): (_, &crate::content::card::CardDef)| {
        format!("{}{}", content.name(id), if def.faces().count() > 1 { "+" } else { "" })
    };
    let cards: Vec<String> = content.cards.iter().map(upgraded).collect();
    for (scene, count) in [("battle", 7), ("skirmish", 5)] {
        for hand in cards.chunks(count) {
            walk.game = open(walk.game.content, &format!("scene = '{scene}'\nplayer.hand = {hand:?}"), 1);
            for &stretch in stretches() {
                STRETCH.set(stretch);
                walk.game.settle();
                let frame = walk.game.frame();
                let mut found = faults::of_text(walk.game.content(), frame);
                for card in (0..hand.len()).filter_map(|index| frame.find(&format!("hand.{index}"))) {
                    // A fanned card leans, by as much at its foot as its neighbour does.
                    let within = card.rect.padded(-8.0, -8.0);
                    let words = frame.items.iter().filter_map(|item| match &item.shape {
                        Shape::Text { text, at, style } => {
                            Some((text, item.brush.placement.apply(*at), style.width(text)))
                        }
                        _ => None,
                    });
                    let seen = words.filter(|&(_, at, width)| within.contains(at) && at.x + width <= within.right());
                    let seen: String = seen.map(|(text, ..)| &**text).collect();
                    let lost = card.text.split([' ', '\n']).find(|word| !seen.contains(word));
                    found.extend(lost.map(|word| format!("“{word}” of “{}” cannot be read", card.text)));
                }
                walk.note(found);
                for (&display, index) in
                    DISPLAYS[1..3].iter().flat_map(|display| (0..hand.len()).map(move |index| (display, index)))
                {
                    walk.game.fit(display);
                    walk.game.focus(&format!("hand.{index}"));
                    walk.game.skip();
                    let frame = walk.game.frame();
                    let unshown =
                        frame.find("selected_card").is_none().then(|| format!("{} is not shown large", hand[index]));
                    walk.note([frame.cut.clone(), faults::of_displays(frame), unshown.into_iter().collect()].concat());
                }
                walk.game.input(Input::Move(point(0.0, 0.0)));
                walk.game.fit(DISPLAYS[0]);
            }
        }
    }
    walk.finish();
}

#[test]
fn the_pages_and_questions_about_saves_are_in_order() {
    let mut walk = Walk::new().clicks(
        "menu.kept close menu.new start opening.continue bar.menu pause.workshop search close bar.menu pause.menu",
    );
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
    walk = walk.clicks("menu.kept kept.1.delete confirm.no").clicks("close");
    let folder = "/a/folder/that/lies/a/good/way/down/in/somebody/else/s/home/Downloads";
    walk.game.show_files(
        FileKind::Export,
        ExportList { folder: folder.into(), files: vec!["wickward-data (12).json".into(); 9] },
    );
    walk.inspect();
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
    (1..=3).fold(walk, |walk, act| walk.stage(&format!("scene = 'map'\nact = {act}"))).finish();
}

/// Has a careless planner play the player's own run until `stop` holds, as fast as the scenes take commands.
fn play(walk: &mut Walk, seed: u64, stop: impl Fn(&Run) -> bool) {
    let mut bot = Careless(Thinker::planner(seed, None), RandomBot::new(seed));
    while let Some(run) = walk.game.run().filter(|run| run.ending().is_none() && !stop(run)) {
        let command = bot.choose(walk.game.content(), run, &run.legal(walk.game.content()));
        walk.game.command(command);
    }
    walk.inspect();
}

#[test]
fn the_end_of_a_run_its_record_and_the_second_look_are_in_order() {
    let mut walk = Walk::new().clicks("menu.new twists twist. close start opening.continue hint.skip");
    play(&mut walk, 1, |_| false);
    walk = walk.hover_all().clicks("copy record record.deck record.look look.0.better bar.watch.step bar.watch.try");
    let turn = |run: &Run| run.combat().filter(|combat| !combat.is_over()).map(|combat| combat.turn());
    let tried = turn(walk.game.run().unwrap());
    play(&mut walk, 1, |run| turn(run) != tried);
    walk = walk.clicks("verdict.done record.journey record.floor.1.watch bar.watch.step bar.watch.step bar.watch.play");
    walk =
        walk.hover_all().clicks("bar.watch.close close leave menu.history annals.totals annals.deeds close menu.new");

    let mut record = walk.game.record().unwrap();
    record.legs[0].commands.clear();
    (record.run.hero, record.run.cause) = ("long ".repeat(40), Some("long ".repeat(40)));
    walk.game.show_record(Ok(record));
    walk.inspect();
    walk.clicks("record.watch watch.continue").finish();
}

#[test]
fn a_lost_lantern_and_a_search_are_in_order() {
    let mut walk = Walk::new().clicks("menu.compendium search search.p search.o compendium.statuses close");
    let content = walk.game.content();
    let (act, rat) = (ActId::at(0), content.acts[ActId::at(0)].easy[0].enemies.clone());
    let cards = content.cards.iter().take(20).map(|(id, _)| Good::Card(Card::plain(id)));
    let keepsakes =
        content.items.select(|_, item| item.kind == ItemKind::Keepsake).into_iter().take(12).map(Good::Item);
    let lantern =
        LostLantern { act, floor: 1, place: None, guard: Guard::Battle(rat), goods: cards.chain(keepsakes).collect() };
    let run = Run::new(content, HeroId::at(0), Default::default(), 1).with_lost_lantern(Some(lantern));
    let place = run.lost_lantern.as_ref().and_then(|lantern| lantern.place).unwrap();
    walk.game.take_up(Some(History::new(run)));
    walk = walk.clicks("menu.continue opening.continue hint.skip").hover_all();
    walk.game.command(Command::Travel(place));
    play(&mut walk, 1, |run| matches!(&run.phase, Phase::Reward(reward) if reward.is_the_lanterns()));
    walk.clicks("option.25").finish();
}

macro_rules! in_spanish {
    ($($walk:ident,)*) => {
        mod in_spanish {$(
            #[test]
            fn $walk() {
                super::LANGUAGE.set("es");
                super::$walk();
            }
        )*}
    };
}

in_spanish! {
    the_menu_and_its_pages_are_in_order,
    every_page_of_the_compendium_is_in_order,
    the_most_crowded_battle_is_in_order,
    the_most_crowded_skirmish_is_in_order,
    every_card_can_be_read_in_the_hand,
    the_pages_and_questions_about_saves_are_in_order,
    setting_out_and_giving_up_are_in_order,
    a_crowded_battle_and_its_panels_are_in_order,
    every_line_up_is_in_order,
    every_board_and_a_forecast_are_in_order,
    every_event_is_in_order_whatever_is_chosen,
    the_other_encounters_and_the_endings_are_in_order,
    the_end_of_a_run_its_record_and_the_second_look_are_in_order,
    a_lost_lantern_and_a_search_are_in_order,
}
