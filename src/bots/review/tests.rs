//! That the second look is right, fair, sharp and sparing.

use serde_json::json;

use super::Review;
use super::moment::Moment;
use super::position::{Position, turn_of};
use crate::bots::judge::Judge;
use crate::bots::lamp::Lamp;
use crate::bots::{Bot, Careless, RandomBot, Thinker, record};
use crate::content::id::{HeroId, Id};
use crate::content::testing::shipped;
use crate::content::{Content, from_json};
use crate::rules::chance::{Odds, Streams};
use crate::rules::combat::{Side, Who};
use crate::rules::forecast::Survey;
use crate::rules::history::History;
use crate::rules::journal::Detail;
use crate::rules::record::{Leg, Outing, Reel};
use crate::rules::run::{Command, Line, Move, Phase, Run};
use crate::rules::skirmish::Order;
use crate::rules::testing::{Trial, count};

fn start(content: &Content, seed: u64) -> Run {
    Run::new(content, HeroId::at(seed as usize % content.heroes.count()), Default::default(), seed)
}

fn legs_of(content: &Content, seed: u64, mut bot: impl Bot) -> Vec<Leg> {
    record(content, start(content, seed), &mut bot).unwrap().record(content, None).legs
}

fn moments(content: &Content, legs: &[Leg]) -> Vec<Moment> {
    Review::finish(content, legs).moments().unwrap().to_vec()
}

/// Each moment of some careless runs, with the real run at that point.
fn mistakes(content: &Content, runs: u64) -> Vec<(Moment, Run)> {
    let of_run = |seed| {
        let legs = legs_of(content, seed, Careless(Thinker::planner(seed, None), RandomBot::new(seed)));
        let at = |moment: &Moment| legs[moment.leg].replay(content).unwrap().after(content, moment.given);
        moments(content, &legs).into_iter().map(|moment| (moment.clone(), at(&moment))).collect::<Vec<_>>()
    };
    (0..runs).flat_map(of_run).collect()
}

/// What the review makes of the first position of a turn that is played by `commands`.
fn judged(content: &Content, start: Run, commands: Vec<Command>) -> Option<Moment> {
    let position =
        Position::all(content, 0, &Reel { start, commands }).into_iter().next().filter(|it| it.given == 0)?;
    let judge = Judge::new(content, &position.state.party, Lamp::of(content, &position.state, None));
    let mut review = Review { positions: vec![position], read: vec![(true, Some(judge))], ..Review::default() };
    review.work(content, &[], usize::MAX);
    review.moments.pop()
}

#[test]
fn each_moment_comes_out_as_it_claims_with_real_dice() {
    const TRIES: u64 = 300;
    let (content, mut kinds) = (&shipped(), [0; 3]);
    for (moment, run) in mistakes(content, count(6, 300)) {
        let place = format!("seed {}, leg {}, turn {}", run.seed, moment.leg, moment.turn());
        assert!(moment.health()[1].mean() < moment.health()[0].mean(), "{place}");
        for (index, way) in [&moment.played, &moment.better].into_iter().enumerate() {
            let ends = (0..TRIES).map(|luck| {
                let mut run = run.imagined(Streams::new(1_000_000 + luck));
                run.follow(content, &way.line);
                run
            });
            let (ends, claim) = (ends.collect::<Vec<_>>(), moment.health()[index]);
            let (losses, bounds) = (ends.iter().map(|end| moment.lost_by(end)).collect::<Vec<_>>(), claim.bounds());
            let (least, most) = (*losses.iter().min().unwrap(), *losses.iter().max().unwrap());
            assert!(way.toll.sample.is_some() || (bounds.least <= least && most <= bounds.most), "{place}");
            // Four standard errors of the two samples, at the widest spread that the bounds allow.
            let slack = 4.0 * 0.5 * (1.0 / TRIES as f64 + way.toll.sample.map_or(0.0, |n| 1.0 / n as f64)).sqrt();
            let (mean, span) =
                (f64::from(losses.iter().sum::<i32>()) / TRIES as f64, most.max(bounds.most) - least.min(bounds.least));
            assert!((mean - f64::from(claim.tenths()) / 10.0).abs() <= slack * f64::from(span) + 0.051, "{place}");
            let holds = |odds: Odds, happened: &dyn Fn(&Run) -> bool| {
                let share = ends.iter().filter(|end| happened(end)).count() as f64 / TRIES as f64;
                let is_sure = way.toll.sample.is_none() && [Odds::NEVER, Odds::CERTAIN].contains(&odds);
                (share - odds.share_of(1_000) as f64 / 1e3).abs() <= if is_sure { 0.0 } else { slack }
            };
            for loss in &way.toll.losses {
                assert!(holds(loss.falls, &|end| end.combat().unwrap()[loss.who].hp <= 0), "{place}");
            }
            let has_won = |end: &Run| end.combat().unwrap().is_over() && end.party.hp > 0;
            assert!(holds(way.toll.wins, &has_won), "{place}");
            kinds[usize::from(bounds.least < bounds.most) + usize::from(way.toll.sample.is_some())] += 1;
        }
        assert!(moment.endangered().all(|(who, _)| who != Who::HERO && moment.rescued.is_some()), "{place}");
        // Whatever the better line leaves less of, for the same luck, is owned up to.
        for luck in 0..20 {
            let [played, better] = [&moment.played, &moment.better].map(|way| {
                let mut run = run.imagined(Streams::new(luck + 1));
                run.follow(content, &way.line);
                run.party.clone()
            });
            assert!(played.flame - better.flame <= moment.flame_spent(), "{place}");
            let mut gone = played.items.iter().filter(|item| !better.items.contains(item));
            assert!(gone.all(|item| moment.draughts_spent().contains(item)), "{place}");
        }
    }
    assert!(kinds.iter().all(|&count| count > 0), "certain, exact and sampled lines: {kinds:?}");
}

#[test]
fn neither_the_order_of_the_draw_pile_nor_the_rolls_to_come_change_a_moment() {
    let (content, mut compared) = (&shipped(), 0);
    for (moment, run) in mistakes(content, count(4, 200)) {
        let commands = run.clone().follow(content, &moment.played.line);
        let Some(usual) = judged(content, run.clone(), commands.clone()) else { panic!("seed {}", run.seed) };
        for luck in 0..count(3, 6) {
            let mut written = content.names.scope(|| json!(run.imagined(Streams::new(77 + luck))));
            let phase = written["state"]["phase"].as_object_mut().unwrap().values_mut().next().unwrap();
            let draw = phase["combat"]["piles"]["draw"].as_array_mut().unwrap();
            let unknown = draw.len() - run.combat().unwrap().piles().top().len();
            draw[..unknown].reverse();
            draw[..unknown].rotate_left(luck as usize % unknown.max(1));
            let other: Run = content.names.scope(|| from_json(&written)).unwrap();
            // With other luck some of the player's own moves may not be there to make, and then it is another turn.
            let given = other.clone().follow(content, &moment.played.line);
            let mut again = other.clone();
            let moves =
                given.iter().map(|&it| (Move::of(content, &again, it).card, again.apply(content, it, Detail::None)).0);
            if given.len() == commands.len() && moves.eq(moment.played.line.moves.iter().map(|it| it.card)) {
                let found = judged(content, other, given).unwrap_or_else(|| panic!("seed {}", run.seed));
                assert_eq!(
                    (&found.better, &found.played.toll),
                    (&usual.better, &usual.played.toll),
                    "seed {}",
                    run.seed
                );
                compared += 1;
            }
        }
    }
    assert!(compared >= 10, "{compared}");
}

#[test]
fn the_planners_own_runs_draw_under_one_remark_each() {
    let (content, runs) = (&shipped(), count(8, 400));
    let found: usize =
        (0..runs).map(|seed| moments(content, &legs_of(content, seed, Thinker::planner(seed, None))).len()).sum();
    println!("{found} moments in {runs} planner runs");
    assert!(found < runs as usize, "{found} in {runs}");
}

/// The planner's way through the present turn.
fn planned(content: &Content, run: &Run) -> Line {
    let (turn, mut run, mut bot, mut moves) =
        (turn_of(run).unwrap(), run.clone(), Thinker::planner(run.seed, None), Vec::new());
    while turn_of(&run) == Some(turn) {
        let command = bot.choose(content, &run, &run.legal(content));
        moves.push(Move::of(content, &run, command));
        run.apply(content, command, Detail::None).unwrap();
    }
    Line { turn, moves }
}

/// A line's commands, and the run just before it ends the turn, or as it ends the fight.
fn short_of_the_end(content: &Content, run: &Run, line: &Line) -> (Vec<Command>, Run) {
    let (commands, mut run) = (run.clone().follow(content, line), run.clone());
    commands.iter().take_while(|&&it| it != Command::EndTurn).for_each(|&it| _ = run.apply(content, it, Detail::None));
    (commands, run)
}

/// The planner's line in a card battle without the plays that `is_left_out`, if the End Turn note then shows 5 more
/// health lost.
fn leaving_out(content: &Content, run: &Run, is_left_out: fn(&Run, &Run) -> bool) -> Option<Vec<Command>> {
    let Phase::Battle(_) = run.phase else { return None };
    let (good, mut walked) = (planned(content, run), run.clone());
    let mut bad = good.clone();
    bad.moves.retain(|step| {
        let before = walked.clone();
        walked.apply(content, step.command, Detail::None).unwrap();
        !(matches!(step.command, Command::Play(_)) && step.card.is_some() && is_left_out(&before, &walked))
    });
    let [(_, kept), (commands, left)] = [&good, &bad].map(|line| {
        let (commands, end) = short_of_the_end(content, run, line);
        let combat = end.combat().unwrap();
        let note = (!combat.is_over())
            .then(|| Survey::of_ending(content, combat).finish(content).of_fighter(Who::HERO).unwrap().hp);
        (commands, note.map_or((end.party.hp, end.party.hp), |hp| (hp.least, hp.most)))
    });
    (kept.0.min(run.party.hp) - left.1 >= 5).then_some(commands)
}

fn block_unplayed(content: &Content, run: &Run) -> Option<Vec<Command>> {
    leaving_out(content, run, |before, after| {
        after.combat().unwrap()[Who::HERO].block > before.combat().unwrap()[Who::HERO].block
    })
}

fn kill_missed(content: &Content, run: &Run) -> Option<Vec<Command>> {
    leaving_out(content, run, |before, after| {
        after.combat().unwrap().living(Side::Enemy).count() < before.combat().unwrap().living(Side::Enemy).count()
    })
}

/// A companion who has a safe cell to go to walks to where it will most likely fall, and waits there.
fn unit_left_to_die(content: &Content, run: &Run) -> Option<Vec<Command>> {
    let Phase::Skirmish(skirmish) = &run.phase else { return None };
    let falls = |run: &Run, who, cell: Option<_>| match &run.phase {
        Phase::Skirmish(now) if !now.combat.is_over() && now.combat[who].alive() => {
            Survey::of_risk(content, now, who, cell.unwrap_or(now.combat[who].at)).finish(content).falls.share_of(100)
        }
        _ => 0,
    };
    let weakest = skirmish.ready().filter(|&who| who != Who::HERO && !skirmish.combat[who].summoned);
    let who = weakest.min_by_key(|&who| skirmish.combat[who].hp).filter(|&who| skirmish.combat[who].hp <= 16)?;
    let to = skirmish
        .reach(content, who)
        .stops()
        .find(|&cell| cell != skirmish.combat[who].at && falls(run, who, Some(cell)) >= 75)?;
    let (mut walked, mut commands) =
        (run.clone(), [Order::Move { who, to }, Order::Wait(who)].map(Command::Order).to_vec());
    commands.iter().try_for_each(|&command| walked.apply(content, command, Detail::None).map(drop)).ok()?;
    turn_of(&walked)?;
    let is_doomed = |run: &Run| falls(&short_of_the_end(content, run, &planned(content, run)).1, who, None) >= 75;
    let could_be_safe = skirmish.reach(content, who).stops().any(|cell| falls(run, who, Some(cell)) <= 10);
    // It is no blunder if the others would have saved it with other luck.
    let is_a_blunder =
        could_be_safe && is_doomed(&walked) && (0..2).all(|luck| is_doomed(&walked.imagined(Streams::new(luck))));
    commands.extend(short_of_the_end(content, &walked, &planned(content, &walked)).0);
    is_a_blunder.then_some(commands)
}

/// Whether the one blunder in a planner's run is among its moments. None if the run had no turn for it.
fn is_found(content: &Content, seed: u64, blunder: fn(&Content, &Run) -> Option<Vec<Command>>) -> Option<bool> {
    let (mut history, mut bot) =
        (History::recorded(start(content, seed), Outing::Seeded), Thinker::planner(seed, None));
    let (mut planted, mut last_turn) = (None, None);
    while history.run().ending().is_none() {
        let run = history.run();
        let turn = turn_of(run).map(|turn| (run.act_number(), run.floor(), turn));
        let is_due = turn.is_some() && std::mem::replace(&mut last_turn, turn) != turn && planted.is_none();
        let commands = (is_due && u64::from(run.victories) >= seed % 12).then(|| blunder(content, run)).flatten();
        planted = planted.or(commands.as_ref().and(turn));
        for command in commands.unwrap_or_else(|| vec![bot.choose(content, run, &run.legal(content))]) {
            history.apply(content, command, Detail::Events).unwrap();
        }
    }
    let (planted, found) = (planted?, moments(content, &history.record(content, None).legs));
    Some(found.iter().any(|it| (it.state.act_number(), it.state.floor(), it.turn()) == planted))
}

fn assert_found_nine_times_in_ten(blunder: fn(&Content, &Run) -> Option<Vec<Command>>) {
    let content = &shipped();
    let tries: Vec<bool> =
        (0..).filter_map(|seed| is_found(content, seed, blunder)).take(count(5, 200) as usize).collect();
    let found = tries.iter().filter(|&&found| found).count();
    println!("{found} of {}", tries.len());
    assert!(found * 10 >= tries.len() * 9, "{tries:?}");
}

#[test]
fn block_left_unplayed_is_found() {
    assert_found_nine_times_in_ten(block_unplayed);
}

#[test]
fn a_missed_kill_is_found() {
    assert_found_nine_times_in_ten(kill_missed);
}

#[test]
fn a_unit_left_to_die_is_found() {
    assert_found_nine_times_in_ten(unit_left_to_die);
}

const CARDS: &str = r#"
[[card]]
id = "dip"
name = "Dip"
kind = "skill"
rarity = "special"
cost = 0
effects = [{ do = "draw", amount = 1 }]
[[card]]
id = "wall"
name = "Wall"
kind = "skill"
rarity = "special"
cost = 1
effects = [{ do = "block", amount = 30 }]
[[item]]
id = "shield"
name = "Shield"
kind = "draught"
effects = [{ do = "block", amount = 30 }]
"#;

/// The remark on simply ending the turn before so many sparring partners, who hit for 10 each.
fn remark_on_idling(player: &str, enemies: usize) -> Option<(Moment, Content)> {
    let enemies = "{ id = 'sparring_partner' },".repeat(enemies);
    let trial = Trial::new(CARDS, &format!("scene = 'battle'\nplayer = {{ {player} }}\nenemies = [{enemies}]"));
    judged(&trial.content, trial.run().clone(), vec![Command::EndTurn]).map(|moment| (moment, trial.content))
}

#[test]
fn a_card_that_was_yet_to_be_drawn_makes_no_line_better() {
    let (moment, _) = remark_on_idling("hand = ['wall'], deck = ['strike'], flame = 0", 1).unwrap();
    assert_eq!(moment.health().map(|health| health.mean()), [10, 0]);
    assert!(remark_on_idling("hand = ['dip'], deck = ['strike', 'wall'], draw = ['wall'], flame = 0", 1).is_none());
}

#[test]
fn flame_and_draughts_are_spent_only_where_nothing_else_serves_and_then_it_is_said() {
    let spent = |player: &str| {
        let (moment, content) = remark_on_idling(&format!("hp = 18, deck = ['strike'], {player}"), 2).unwrap();
        let draughts: Vec<String> =
            moment.draughts_spent().into_iter().map(|item| content.name(item).to_owned()).collect();
        (moment.flame_spent(), draughts.concat(), moment.rescued)
    };
    assert_eq!(spent("hand = ['wall'], items = ['shield']"), (0, String::new(), Some(Who::HERO)));
    assert_eq!(spent("hand = ['strike'], items = ['shield']"), (0, "shield".into(), Some(Who::HERO)));
    let (moment, _) = remark_on_idling("hp = 13, deck = ['strike'], hand = ['defend']", 2).unwrap();
    assert_eq!((moment.flame_spent(), moment.falls()), (2, Some([Odds::CERTAIN, Odds::NEVER])));
}

#[test]
fn working_a_little_at_a_time_finds_the_same_and_never_goes_backwards() {
    let content = &shipped();
    let (legs, mut review, mut percents) =
        (legs_of(content, 1, Thinker::greedy(1, None)), Review::default(), Vec::new());
    while review.moments().is_none() {
        review.work(content, &legs, 100);
        percents.push(review.percent_done(&legs));
    }
    assert!(percents.is_sorted() && percents.len() > 20 && percents.ends_with(&[100]), "{percents:?}");
    assert_eq!(review.moments().unwrap(), moments(content, &legs));
}
