//! `wickward replay` and `wickward review`: what the rules, and the planner, make of a run's record.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::options::Options;
use super::{Failure, say};
use crate::bots::{Moment, Review, Way};
use crate::content::Content;
use crate::platform::exchange;
use crate::platform::storage::RecordFile;
use crate::rules::chance::Odds;
use crate::rules::record::Record;
use crate::rules::run::Ending;
use crate::scenes::words::past;
use crate::scenes::words::remark::{Remark, rescued};

#[derive(clap::Args)]
pub struct Arguments {
    /// A record, as the game or `sim --record` saved it
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Report as one line of JSON
    #[arg(long)]
    json: bool,
}

fn open(options: &Options, Arguments { file, .. }: &Arguments) -> Result<(Content, Record), Failure> {
    let content = options.setup().content()?;
    let record = exchange::read(file).and_then(|bytes| RecordFile::parse(&bytes)).map_err(|flaw| {
        let way_out = "Save one from the game's Past Runs page, or with `wickward sim --record DIR`.";
        Failure(format!("{} {}. {way_out}", file.display(), flaw.words(&content)))
    })?;
    Ok((content, record))
}

pub fn replay(options: &Options, arguments: &Arguments) -> Result<(), Failure> {
    let (content, Record { run, legs }) = open(options, arguments)?;
    let verdicts: Vec<_> = legs.iter().map(|leg| (&leg.course.stop, leg.replay(&content).is_some())).collect();
    let differing = verdicts.iter().filter(|(_, matches)| !matches).map(|(stop, _)| stop);
    if arguments.json {
        let encounters = verdicts.iter().map(|(stop, matches)| {
            json!({ "act": stop.act, "floor": stop.floor, "kind": stop.node, "hp": stop.hp, "flame": stop.flame, "matches": matches })
        });
        say(json!({
            "matches": differing.count() == 0,
            "seed": run.seed,
            "hero": run.hero,
            "won": run.ending == Ending::Victory,
            "act": run.act,
            "floor": run.floor,
            "score": run.score(),
            "commands": legs.iter().map(|leg| leg.commands.len()).sum::<usize>(),
            "encounters": encounters.collect::<Value>(),
        }));
        return Ok(());
    }
    say(past::shared_line(&content, &run));
    for stop in differing.clone() {
        say(format_args!(
            "Act {}, floor {} no longer plays out the same: {}",
            stop.act,
            stop.floor,
            past::encounter(&content, stop)
        ));
    }
    say(format_args!("{} of {} encounters play out as stored.", legs.len() - differing.count(), legs.len()));
    Ok(())
}

fn share(odds: Odds) -> f64 {
    odds.share_of(1_000_000) as f64 / 1e6
}

fn as_json(content: &Content, moment: &Moment) -> Value {
    let (remark, health, falls) = (Remark::of(content, moment), moment.health(), moment.falls());
    let line = |index: usize, Way { toll, .. }: &Way, moves: &[String]| {
        let (bounds, average) = (health[index].bounds(), f64::from(health[index].tenths()) / 10.0);
        json!({
            "moves": moves,
            "least": bounds.least,
            "most": bounds.most,
            "average": average,
            "falls": falls.map(|falls| share(falls[index])),
            "wins": share(toll.wins),
            "playouts": toll.sample,
        })
    };
    json!({
        "act": moment.state.act_number(),
        "floor": moment.state.floor(),
        "turn": moment.turn(),
        "lost": health[0].mean(),
        "could_lose": health[1].mean(),
        "unit": rescued(content, moment),
        "flame": moment.flame_spent(),
        "draughts": moment.draughts_spent().into_iter().map(|item| content.name(item)).collect::<Value>(),
        "played": line(0, &moment.played, &remark.played),
        "better": line(1, &moment.better, &remark.better),
        "text": ([&[remark.headline][..], &remark.notes].concat()).join(" "),
    })
}

pub fn review(options: &Options, arguments: &Arguments) -> Result<(), Failure> {
    let (content, Record { legs, .. }) = open(options, arguments)?;
    let review = Review::finish(&content, &legs);
    let (moments, skipped) = (review.moments().unwrap_or_default(), review.unread());
    if arguments.json {
        let moments: Value = moments.iter().map(|moment| as_json(&content, moment)).collect();
        say(json!({ "moments": moments, "skipped": skipped }));
        return Ok(());
    }
    for Remark { title, headline, notes, played, better } in moments.iter().map(|moment| Remark::of(&content, moment)) {
        say(format_args!("{title}\n  {headline}\n  Played: {}\n  Better: {}", played.join("; "), better.join("; ")));
        say(notes.iter().map(|note| format!("  {note}\n")).collect::<String>());
    }
    say(Remark::summing_up(&content, moments.len(), skipped));
    Ok(())
}
