//! Scores, deeds, the annals, tonight's run and the lost lantern.

use std::collections::BTreeSet;

use super::{Acquaintance, Annals, Day, Lore, Outing, PastRun, Record, ScoreLine, Thing, Tonight};
use crate::content::Content;
use crate::content::difficulty::Level;
use crate::content::id::{ActId, CardId, EnemyId, HeroId, Id};
use crate::content::testing::{bench, shipped};
use crate::rules::combat::Body;
use crate::rules::history::History;
use crate::rules::journal::Detail;
use crate::rules::route::{NodeKind, Place};
use crate::rules::run::{Command, Ending, Guard, LostLantern, Move, Phase, Run, State};
use crate::rules::testing::{RandomPlayer, count};

/// Plays at random until the run ends or `stop` holds, and shows `watch` each command first.
fn play(content: &Content, history: &mut History, stop: impl Fn(&State) -> bool, mut watch: impl FnMut(&Run, Command)) {
    let mut player = RandomPlayer::new(history.run().seed);
    while history.run().ending().is_none() && !stop(history.run()) {
        let command = player.choose(&history.run().legal(content));
        watch(history.run(), command);
        history.apply(content, command, Detail::Events).unwrap();
    }
}

fn recorded(run: Run) -> History {
    History::recorded(run, Outing::Open)
}

const DEEDS: &str = r#"deed = [
    { id = "all", name = "A", count = "cards", reach = 9999, advice = "" },
    { id = "fight", name = "B", count = "cards", within = "fight", reach = 9999, advice = "" },
    { id = "turn", name = "C", count = "cards", within = "turn", reach = 9999, advice = "" },
    { id = "thrift", name = "D", count = "floors", until = "burnings", reach = 9999, advice = "" },
    { id = "one", name = "E", count = "floors", reach = 1, advice = "" },
]"#;

#[test]
fn deeds_count_over_a_run_a_fight_or_a_turn_and_stop_where_they_are_told() {
    let content = &bench(DEEDS);
    for seed in 0..8 {
        let mut history = recorded(Run::new(content, HeroId::at(0), Level(1), seed));
        let (mut plays, mut floors, mut burnt_on) = (Vec::new(), 0, None);
        play(
            content,
            &mut history,
            |_| false,
            |run, command| match command {
                Command::Travel(_) => floors += 1,
                Command::Burn(_) => burnt_on = burnt_on.or(Some(floors)),
                Command::Play(_) if Move::of(content, run, command).card.is_some() => {
                    plays.push((floors, run.combat().unwrap().turn()));
                }
                _ => {}
            },
        );
        let lore = Lore::of(content, history.run(), &history.record(content, None));
        let most =
            |same: fn(&(i32, u16), &(i32, u16)) -> bool| plays.chunk_by(same).map(<[_]>::len).max().unwrap() as i32;
        let expected =
            [plays.len() as i32, most(|a, b| a.0 == b.0), most(|a, b| a == b), burnt_on.map_or(floors, |on| on - 1), 1];
        assert_eq!(
            ["all", "fight", "turn", "thrift", "one"].map(|id| lore.progress(content, content.id(id))),
            expected
        );
        assert!(lore.has_done(content, content.id("one")) && !lore.has_done(content, content.id("all")));
    }
}

#[test]
fn a_tale_has_every_floor_and_every_reward_with_what_was_passed_over() {
    let content = &bench("");
    let mut history = recorded(Run::new(content, HeroId::at(0), Level(1), 3));
    let (mut nodes, mut rewards) = (Vec::new(), Vec::new());
    play(
        content,
        &mut history,
        |_| false,
        |run, command| match (command, &run.phase) {
            (Command::Travel(to), _) => nodes.push(run.route.kind(to)),
            (Command::Take(_, taken), Phase::Reward(reward)) => {
                let mut passed: Vec<Thing> = reward.options().iter().map(|&good| Thing::of(content, good)).collect();
                rewards.push(super::Pick { taken: Some(passed.remove(taken)), passed });
            }
            _ => {}
        },
    );
    let (Record { run, .. }, party) = (history.record(content, None), &history.run().party);
    let tale = run.tale().unwrap();
    assert_eq!(tale.stops.iter().map(|stop| stop.node).collect::<Vec<_>>(), nodes);
    assert_eq!(tale.stops.last().map(|stop| (stop.hp, stop.flame)), Some((party.hp, party.flame)));
    assert!(!rewards.is_empty() && rewards.iter().all(|pick| tale.stops.iter().any(|stop| stop.picks.contains(pick))));
    assert_eq!((tale.score[0].count, tale.score[0].points()), (nodes.len() as i32, 10 * nodes.len() as i32));
    assert_eq!(run.score(), Some(tale.score.iter().copied().map(ScoreLine::points).sum()));
}

#[test]
fn what_a_run_met_is_marked_and_only_a_victory_marks_it_as_won() {
    let content = &bench("");
    for (stop_early, expected) in [(true, Acquaintance::Met), (false, Acquaintance::Won)] {
        let run =
            Run::new(content, HeroId::at(0), Level(1), 3).with_party(|party| (party.hp, party.max_hp) = (9_000, 9_000));
        let mut history = recorded(run);
        play(content, &mut history, |state| stop_early && state.victories > 0, |_, _| {});
        let lore = Lore::of(content, history.run(), &history.record(content, None));
        let kept: CardId = history.run().party.deck[0].id;
        assert_eq!(
            [lore.acquaintance(content, kept), lore.acquaintance(content, content.id::<EnemyId>("rat"))],
            [Some(expected); 2]
        );
        assert_eq!(lore.acquaintance(content, content.id::<EnemyId>("training_dummy")), None);
    }
}

fn ended(content: &Content, ending: Ending, outing: Outing) -> PastRun {
    let history = History::recorded(Run::new(content, HeroId::at(0), Level(1), 1), outing);
    PastRun { ending, ..history.record(content, None).run }
}

#[test]
fn totals_and_streaks_outlast_the_runs_that_the_annals_let_go() {
    let (content, mut annals) = (&bench(""), Annals::default());
    let [won, lost] = [Ending::Victory, Ending::Defeat].map(|ending| ended(content, ending, Outing::Open));
    for index in 0..620 {
        let run = if !(7..618).contains(&index) { &won } else { &lost };
        annals.add(PastRun { seed: index, difficulty: Level((index % 2) as u8), ..run.clone() });
    }
    let totals = annals.totals();
    let all = totals.all();
    assert_eq!((annals.runs.len(), all.runs, all.wins, all.streak, all.best_streak), (500, 620, 9, 2, 7));
    assert_eq!(
        totals.standings.iter().map(|it| (it.tally.runs, it.tally.wins)).collect::<Vec<_>>(),
        [(310, 5), (310, 4)]
    );
    let mut elsewhere = Annals::default();
    (0..2).for_each(|_| elsewhere.merge(&annals));
    assert_eq!(elsewhere, annals);
}

#[test]
fn the_last_loss_leaves_the_lantern_until_an_open_run_has_had_its_chance() {
    use {Ending::*, Outing::*};
    let content = &bench("");
    for (runs, expected) in [
        (&[(Defeat, Open), (Defeat, Seeded)][..], Some(1)),
        (&[(Defeat, Open), (Victory, Daily(Day(1))), (Abandoned, Seeded)], Some(0)),
        (&[(Defeat, Open), (Abandoned, Open)], None),
        (&[(Defeat, Open), (Victory, Open)], None),
        (&[(Abandoned, Open)], None),
    ] {
        let mut annals = Annals::default();
        (0..)
            .zip(runs)
            .for_each(|(seed, &(ending, outing))| annals.add(PastRun { seed, ..ended(content, ending, outing) }));
        assert_eq!(annals.fallen().map(|run| run.seed), expected, "{runs:?}");
    }
}

#[test]
fn a_day_is_a_utc_date_and_gives_a_seed_a_hero_and_two_twists() {
    let (content, leap_day) = (&shipped(), 1_835_395_200);
    assert_eq!(
        [-1, 0, 86_399, 86_400].map(|s| Day::at((leap_day + s) as u64).to_string()),
        ["2028-02-28", "2028-02-29", "2028-02-29", "2028-03-01"]
    );
    assert_eq!(Tonight::of(content, Day::at(leap_day as u64)).seed, 20_280_229);
    let nights: Vec<Tonight> = (20_000..20_200).map(|day| Tonight::of(content, Day(day))).collect();
    assert!(nights.iter().all(|night| night.twists.len() == 2 && night.twists[0] != night.twists[1]));
    assert!(nights.windows(2).all(|pair| pair[0].hero != pair[1].hero));
    let twists: BTreeSet<_> = nights.iter().flat_map(|night| night.twists.clone()).collect();
    assert!(twists.len() >= 16 && twists.len() == content.twists().len());
    for night in nights.iter().take(count(20, 200) as usize) {
        let mut run = night.run(content);
        assert!(night.twists.iter().all(|twist| run.party.items.contains(twist)) && run.prompt(content).is_none());
        RandomPlayer::new(night.seed).play(content, &mut run, |_| false);
    }
}

/// Whether some path from `from` reaches the boss without `avoided`.
fn goes_round(run: &Run, from: Option<Place>, avoided: Place) -> bool {
    from.is_some_and(|place| place.floor > avoided.floor)
        || run.route.exits(from).any(|next| next != avoided && goes_round(run, Some(next), avoided))
}

#[test]
fn a_lantern_lies_on_the_nearest_fight_that_can_be_gone_round_and_changes_nothing_else() {
    let content = &shipped();
    let guard = Guard::Elite(content.acts[ActId::at(0)].elites[0].enemies.clone());
    for seed in 0..count(130, 5_000) {
        let (plain, floor) = (Run::new(content, HeroId::at(0), Level(1), seed), 1 + (seed % 13) as u8);
        let lantern = LostLantern { act: ActId::at(0), floor, place: None, guard: guard.clone(), goods: Vec::new() };
        let run = plain.clone().with_lost_lantern(Some(lantern));
        let place = run.lost_lantern.as_ref().unwrap().place.unwrap();
        let is_a_fight =
            |&it: &Place| matches!(plain.route.kind(it), Some(NodeKind::Battle | NodeKind::Elite | NodeKind::Skirmish));
        let open: Vec<Place> =
            plain.route.places().filter(is_a_fight).filter(|&it| goes_round(&run, None, it)).collect();
        assert!(
            open.contains(&place) && open.iter().all(|it| it.floor.abs_diff(floor) >= place.floor.abs_diff(floor)),
            "seed {seed}"
        );
        assert_eq!(run.route.kind(place), Some(NodeKind::Elite));
        assert!(
            plain.route.places().all(|it| it == place || plain.route.kind(it) == run.route.kind(it)),
            "seed {seed}"
        );
        assert_eq!((&run.gifts, &run.boss), (&plain.gifts, &plain.boss));
    }
}

#[test]
fn what_ended_a_run_waits_in_the_same_act_of_the_next_and_gives_up_one_of_its_goods() {
    let (content, mut ends) = (&shipped(), BTreeSet::new());
    for seed in 0..count(40, 600) {
        let health = [1, 1, 4, 12][seed as usize % 4] * 70;
        let start = |seed, health| {
            Run::new(content, HeroId::at(0), Level(1), seed).with_party(|it| (it.hp, it.max_hp) = (health, health))
        };
        let (mut lost, mut last) = (recorded(start(seed, health)), None);
        play(content, &mut lost, |_| false, |run, _| last = Some(run.clone()));
        let (past, last) = (lost.record(content, None).run, last.unwrap());
        let Some(lantern) = past.lost_lantern(content) else { continue };
        let first_enemies = |run: &Run| {
            let first = run.combat().unwrap().fighters().iter().filter(|it| !it.summoned);
            first.filter_map(|it| if let Body::Enemy(id) = it.body { Some(id) } else { None }).collect::<Vec<_>>()
        };

        // The next hero cannot lose, and walks to it.
        let (mut run, mut player) =
            (start(seed + 1_000, 90_000).with_lost_lantern(Some(lantern.clone())), RandomPlayer::new(seed));
        let goal = |state: &State| state.lost_lantern.as_ref().and_then(|it| it.place);
        while run.ending().is_none() && (goal(&run).is_none() || goal(&run) != run.place()) {
            let mut legal = run.legal(content);
            legal.retain(|it| match (it, goal(&run)) {
                (Command::Travel(to), Some(goal)) => run.route.ways(run.place(), goal).contains(to),
                _ => true,
            });
            run.apply(content, player.choose(&legal), Detail::None).unwrap();
        }
        if run.ending().is_some() {
            continue;
        }
        assert_eq!(run.act, last.act);
        match (last.node().unwrap(), &last.phase, &run.phase) {
            (NodeKind::Boss | NodeKind::Event, ..) => {
                assert!(content.acts[run.act].elites.iter().any(|it| it.enemies == first_enemies(&run)), "seed {seed}");
            }
            (_, Phase::Skirmish(then), Phase::Skirmish(now)) => assert_eq!(then.board(), now.board()),
            (node, ..) => assert_eq!((Some(node), first_enemies(&last)), (run.node(), first_enemies(&run))),
        }
        player.play(
            content,
            &mut run,
            |state| matches!(&state.phase, Phase::Reward(it) if it.is_the_lanterns() && state.prompt(content).is_none()),
        );
        let Phase::Reward(reward) = &run.phase else { continue };
        assert!(reward.options().iter().all(|good| lantern.goods.contains(good)) && reward.check_burn().is_err());
        let (taken, held) = (reward.options()[0], run.party.deck.len());
        run.apply(content, Command::Take(run.ticket(), 0), Detail::None).unwrap();
        assert_eq!(
            Some(Thing::of(content, taken)),
            run.party.deck.get(held).map(|&card| Thing::Card(content.card_id(card)))
        );
        assert_eq!((&run.phase, &run.lost_lantern), (&Phase::Map, &None));
        ends.insert((last.node().unwrap().word(), last.act_number() > 1));
    }
    let kinds: BTreeSet<&str> = ends.iter().map(|&(kind, _)| kind).collect();
    assert!(
        ["battle", "boss", "elite", "skirmish"].iter().all(|it| kinds.contains(it)) && ends.iter().any(|it| it.1),
        "{ends:?}"
    );
}
