//! What the second look at a whole run costs, beside the planner's playing one.

use std::time::Instant;

use crate::bots::{Bot, Careless, RandomBot, Review, Thinker, play_watched, record};
use crate::cli::{Failure, say};
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::id::{HeroId, Id};
use crate::rules::run::Run;
use crate::scenes::Study;

const RUNS: u64 = 40;

/// A name, and the bot for a seed.
type Player = (&'static str, fn(u64) -> Box<dyn Bot>);

fn start(content: &Content, seed: u64) -> Run {
    Run::new(content, HeroId::at(seed as usize % content.heroes.count()), Default::default(), seed)
}

pub fn run() -> Result<(), Failure> {
    let (content, started) = (&Content::load(&[Folder::built_in()])?, Instant::now());
    for seed in 0..RUNS {
        _ = play_watched(content, &mut start(content, seed), &mut Thinker::planner(seed, None), |_| false, |_, _| {});
    }
    let planner_run = started.elapsed().as_secs_f64() / RUNS as f64;
    say(format_args!("a planner run: {:.1} ms", planner_run * 1e3));
    let bots: [Player; 4] = [
        ("planner", |seed| Box::new(Thinker::planner(seed, None))),
        ("careless", |seed| Box::new(Careless(Thinker::planner(seed, None), RandomBot::new(seed)))),
        ("greedy", |seed| Box::new(Thinker::greedy(seed, None))),
        ("random", |seed| Box::new(RandomBot::new(seed))),
    ];
    for (name, bot) in bots {
        let (mut all, mut longest, mut slowest_frame, mut frames, mut moments) = (0.0, 0.0f64, 0.0f64, 0, 0);
        for seed in 0..RUNS {
            let history =
                record(content, start(content, seed), &mut *bot(seed)).map_err(|stall| Failure(stall.to_string()))?;
            let (legs, mut review, mut seconds) = (history.record(content, None).legs, Review::default(), 0.0);
            while review.moments().is_none() {
                let started = Instant::now();
                review.work(content, &legs, Study::WORK_A_FRAME);
                let frame = started.elapsed().as_secs_f64();
                (seconds, slowest_frame, frames) = (seconds + frame, slowest_frame.max(frame), frames + 1);
            }
            (all, longest) = (all + seconds, longest.max(seconds));
            moments += review.moments().map_or(0, <[_]>::len);
        }
        say(format_args!(
            "the review of a {name} run: {:.1} planner runs, at most {:.1}; {} frames, of at most {:.1} ms; {:.2} moments",
            all / RUNS as f64 / planner_run,
            longest / planner_run,
            frames / RUNS,
            slowest_frame * 1e3,
            moments as f64 / RUNS as f64,
        ));
    }
    Ok(())
}
