//! A double click does what one click does, whatever the first half brings up under the pointer.

use super::{Game, centre, click, modded, open};
use crate::rules::run::Run;
use crate::scenes::profile::Speed;
use crate::ui::geometry::{Point, point};
use crate::ui::input::{Input, Touch};

const WORKSHOP: &str = "scene = 'event'\nevent = 'workshop'\n[player]\ndeck = ['strike', 'defend', 'expose']";
const SHOP: &str = "scene = 'shop'\n[player]\ngold = 500\ndeck = ['strike', 'defend', 'expose']";

/// Scenarios, and the clicks that lead from there to each screen or panel.
const SCREENS: [(&str, &[&str]); 13] = [
    (WORKSHOP, &[]),
    (WORKSHOP, &["choice.0"]),
    (WORKSHOP, &["choice.0", "pick.0"]),
    (WORKSHOP, &["choice.1"]),
    (WORKSHOP, &["choice.1", "results.close"]),
    (WORKSHOP, &["choice.1", "results.continue", "choice.3"]),
    (SHOP, &[]),
    (SHOP, &["offer.0.buy"]),
    (SHOP, &["offer.7.buy"]),
    ("scene = 'reward'", &[]),
    ("scene = 'treasure'", &[]),
    ("scene = 'camp'\n[player]\nhp = 9", &[]),
    ("scene = 'camp'\n[player]\nhp = 9", &["option.0"]),
];

fn tap(at: Point) -> [Input; 2] {
    [Input::Touch(Touch::Start, at), Input::Touch(Touch::End, at)]
}

/// Sends `inputs` some times over, with `gap` seconds between.
fn repeat(game: &mut Game, inputs: &[Input], times: usize, gap: f32) {
    for _ in 0..times {
        inputs.iter().for_each(|&input| game.input(input));
        game.advance(gap);
    }
    game.settle();
}

/// The run, and what can be clicked.
fn standing(game: &Game) -> (Option<Run>, Vec<String>) {
    let enabled = game.frame().widgets.iter().filter(|widget| game.frame().is_enabled(widget));
    (game.run().cloned(), enabled.map(|widget| widget.id.to_string()).collect())
}

/// Presses each wanted widget of each screen once and twice, and lists those where that differs.
fn acting_twice<const N: usize>(press: fn(Point) -> [Input; N], wanted: fn(&str) -> bool) -> Vec<String> {
    let (mut game, mut faults, mut tried) = (open(modded(), SHOP, 1), Vec::new(), 0);
    for (scenario, way) in SCREENS {
        let reach = |game: Game| {
            let mut game = open(game.content, scenario, 1);
            for id in way {
                let at = centre(&game, id);
                repeat(&mut game, &click(at), 1, 0.0);
            }
            game
        };
        game = reach(game);
        for id in standing(&game).1.into_iter().filter(|id| wanted(id)) {
            // Both clicks within one frame, and a leisurely pair; in the middle, and towards each end.
            for (gap, across) in [(0.0, 0.5), (0.25, 0.5), (0.1, 0.1), (0.1, 0.9)] {
                let mut results = Vec::new();
                for times in [1, 2] {
                    game = reach(game);
                    let at = game.frame().find(&id).unwrap().rect.at(across, 0.5);
                    repeat(&mut game, &press(at), times, gap);
                    results.push(standing(&game));
                }
                faults.extend((results[0] != results[1]).then(|| format!("{id} after {way:?}")));
                tried += 1;
            }
        }
    }
    assert!(tried > 0);
    faults.dedup();
    faults
}

#[test]
fn a_double_click_on_the_curse_gives_one_brand() {
    let mut game = open(modded(), "scene = 'event'\nevent = 'shrine'", 1);
    let at = centre(&game, "choice.1");
    repeat(&mut game, &click(at), 2, 0.05);
    assert_eq!(game.run().unwrap().party.items, [game.content().id("brand_of_the_damned")]);
    assert!(game.frame().find("results").is_some(), "the second click must not dismiss what the first brought up");
}

#[test]
fn a_double_click_on_any_choice_continue_or_buy_acts_once() {
    assert_eq!(acting_twice(click, |id| id != "pick.cancel"), [""; 0]);
}

#[test]
fn a_double_click_on_a_pickers_cancel_chooses_nothing_beneath_it() {
    assert_eq!(acting_twice(click, |id| id == "pick.cancel"), [""; 0]);
}

#[test]
fn a_double_tap_acts_once() {
    assert_eq!(acting_twice(tap, |id| id != "pick.cancel"), [""; 0]);
}

#[test]
fn a_second_click_after_a_pause_is_meant() {
    let mut game = open(modded(), WORKSHOP, 1);
    let at = centre(&game, "choice.0");
    repeat(&mut game, &click(at), 1, 0.0);
    // The first card of three, whose place the first of the remaining two still overlaps.
    let at = game.frame().find("pick.0").unwrap().rect.at(0.9, 0.5);
    repeat(&mut game, &click(at), 2, 0.6);
    assert_eq!(game.run().unwrap().party.deck.iter().filter(|card| card.is_upgraded()).count(), 2);
}

/// Taps twice at each speed and in each layout, the second a finger's width from the first, and gives each game.
fn after_a_double_tap(scenario: &str, first: &[&str], id: &str, check: impl Fn(&Game)) {
    let mut content = modded();
    for speed in [Speed::Normal, Speed::Instant] {
        for (width, height) in [(1280.0, 800.0), (390.0, 844.0), (844.0, 390.0)] {
            let mut game = open(content, scenario, 1);
            game.change_profile(|profile| profile.settings.speed = speed);
            game.resize(width, height);
            for &id in first {
                game.reveal(id);
                let at = centre(&game, id);
                repeat(&mut game, &tap(at), 1, 0.0);
            }
            game.reveal(id);
            let at = centre(&game, id);
            for at in [at, at + point(12.0, 6.0)] {
                tap(at).into_iter().for_each(|input| game.input(input));
                (0..3).for_each(|_| game.advance(0.05));
            }
            game.settle();
            check(&game);
            content = game.content;
        }
    }
}

#[test]
fn a_double_tap_on_end_turn_ends_one_turn() {
    let turn = |game: &Game| game.run().unwrap().combat().unwrap().turn();
    after_a_double_tap("scene = 'battle'", &[], "end_turn", |game| assert_eq!(turn(game), 2));
}

#[test]
fn a_double_tap_on_a_foe_opens_the_forecast_and_presses_nothing_in_it() {
    for y in [3, 6] {
        let units = format!(
            "[[units]]\nside = 'player'\nid = 'warden'\nat = [4, {y}]\n[[units]]\nside = 'enemy'\nid = 'skeleton'\nat = [5, {y}]"
        );
        let scenario = format!("scene = 'skirmish'\nmap = 'millers_ford'\n{units}");
        let is_open = |game: &Game| assert!(game.frame().find("forecast").is_some());
        after_a_double_tap(&scenario, &[&format!("cell.4.{y}")], &format!("cell.5.{y}"), is_open);
    }
}
