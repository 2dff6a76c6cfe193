//! What moves is there to be seen, holds no one up, and is left out for reduced motion.

use super::{Game, centre, click, open};
use crate::content::art::ArtId;
use crate::content::testing::shipped;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Phase, Run};
use crate::scenes::profile::Speed;
use crate::ui::frame::Shape;
use crate::ui::geometry::Point;

const TICK: f32 = 0.01;
const DUEL: &str = "scene = 'battle'\nenemies = [{ id = 'training_dummy' }]\nplayer.hand = ['strike', 'defend']";

fn press(game: &mut Game, ids: &str) {
    for id in ids.split(' ') {
        click(centre(game, id)).into_iter().for_each(|input| game.input(input));
        game.advance(TICK);
    }
}

/// Where a picture is drawn in each frame of the next second.
fn track(game: &mut Game, wanted: Option<ArtId>) -> Vec<Point> {
    let mut places = Vec::new();
    for _ in 0..100 {
        places.extend(game.frame().items.iter().rev().find_map(|item| match item.shape {
            Shape::Picture { art, .. } if Some(art) == wanted => Some(item.brush.placement.at),
            _ => None,
        }));
        game.advance(TICK);
    }
    places
}

fn passes(places: &[Point], at: Point) -> Option<usize> {
    places.iter().position(|&place| (place - at).length() < 50.0)
}

fn calmed(mut game: Game, calm: bool) -> Game {
    game.change_profile(|profile| profile.settings.reduced_motion = calm);
    game
}

#[test]
fn a_played_card_flies_to_its_target_and_then_to_the_discards() {
    for calm in [false, true] {
        let mut game = calmed(open(shipped(), DUEL, 1), calm);
        let (strike, stops) = (game.content.picture_of(game.content.card("strike").id), ["enemy.0", "pile.discard"]);
        press(&mut game, "hand.0 enemy.0");
        let places = track(&mut game, strike);
        let [target, pile] = stops.map(|id| passes(&places, centre(&game, id)));
        assert_eq!(target.is_some() && target < pile, !calm, "{target:?} {pile:?}");
    }
}

#[test]
fn only_a_heavy_hit_stops_the_world_and_never_for_one_in_a_hurry() {
    let ticks = |strength: i32, calm: bool, speed: Speed| {
        let scenario = format!("{DUEL}\nplayer.statuses = [{{ key = 'STRENGTH', value = {strength} }}]");
        let mut game = calmed(open(shipped(), &scenario, 1), calm);
        game.change_profile(|profile| profile.settings.speed = speed);
        press(&mut game, "hand.0 enemy.0");
        (0..)
            .take_while(|_| {
                !game.is_still() && {
                    game.advance(TICK);
                    true
                }
            })
            .count()
    };
    let [light, heavy, calm] = [(1, false), (20, false), (20, true)].map(|it| ticks(it.0, it.1, Speed::Normal));
    assert!((light + 5..light + 12).contains(&heavy) && calm == light, "{light} {heavy} {calm}");
    assert_eq!(ticks(20, false, Speed::Instant), 0);
}

#[test]
fn a_card_can_be_played_while_the_last_is_in_the_air() {
    let mut game = open(shipped(), DUEL, 1);
    press(&mut game, "hand.0 enemy.0 hand.0 player");
    assert_eq!(game.run().unwrap().combat().unwrap().cards_played(), 2);
}

#[test]
fn a_reward_flies_to_the_deck() {
    let mut game = open(shipped(), "scene = 'shop'\nplayer.gold = 900", 1);
    press(&mut game, "offer.0.buy");
    let bought = game.content.picture_of(game.run().unwrap().party.deck.last().unwrap().id);
    assert!(passes(&track(&mut game, bought), centre(&game, "bar.deck")).is_some_and(|tick| tick > 20));
}

#[test]
fn a_boss_makes_an_entrance_which_any_press_ends() {
    let mut game = open(shipped(), "scene = 'map'\nplayer.hp = 5000", 1);
    let mut bot = crate::bots::Thinker::greedy(1, None);
    while let Some(run) = game.run().filter(|run| run.node() != Some(NodeKind::Boss)) {
        assert!(game.entrance.is_none() && !matches!(run.phase, Phase::Over(_)));
        let command = crate::bots::Bot::choose(&mut bot, game.content(), run, &run.legal(game.content()));
        game.command(command);
    }
    (0..80).for_each(|_| game.advance(TICK));
    assert!(game.entrance.is_some());
    let mut expected: Run = game.run().unwrap().clone();
    expected.apply(game.content(), Command::EndTurn, crate::rules::journal::Detail::None).unwrap();
    press(&mut game, "end_turn");
    assert!(game.entrance.is_none() && game.run() == Some(&expected));
}
