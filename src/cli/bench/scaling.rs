//! What ten times the items, hits or foes cost: in playing a turn, and in the forecasts that the screen shows of it.

use super::Timings;
use super::boards::wide_board;
use crate::cli::{Failure, say};
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::scenario::Scenario;
use crate::rules::forecast::Survey;
use crate::rules::journal::Detail;
use crate::rules::run::{Command, Phase, Run};

const REPEATS: usize = 41;
const KEEPSAKES: &str = r#""star_chart", "owl_feather", "gate_key", "rowan_cross", "wax_thimble", "grave_moss",
    "wasp_comb", "oak_shutter", "church_candle", "plague_posy","#;

/// A mod's files, of which `bench.toml` is the scenario.
type Files = Vec<(&'static str, String)>;
/// The files for a load of so many times the least.
type Case = fn(usize) -> Files;

fn battle(items: usize, hits: usize, to: &str) -> Files {
    let blow = format!(r#"{{ do = "damage", amount = 2, times = {hits}"#);
    let data = format!(
        r#"card = [{{ id = "flurry", name = "Flurry", kind = "attack", rarity = "special", cost = 1, target = "enemy", effects = [{blow}, to = "{to}" }}] }}]
        enemy = [{{ id = "flail", name = "Flail", about = "It hits.", health = 900, phase = [{{ moves = [{{ name = "Flail", effects = [{blow} }}] }}] }}] }}]"#
    );
    let scenario = format!(
        r#"scene = "battle"
        enemies = [{{ id = "flail" }}, {{ id = "flail" }}, {{ id = "flail" }}]
        player = {{ hp = 5000, hand = ["flurry"], items = [{}] }}"#,
        KEEPSAKES.repeat(items)
    );
    vec![("data/bench.toml", data), ("bench.toml", scenario)]
}

fn skirmish(is_crowded: bool) -> Files {
    let scenario = r#"scene = "skirmish"
        map = "wide"
        player = { hp = 5000, hand = ["defend"], companions = ["poacher", "bellringer"] }"#;
    vec![("maps/wide.tmj", wide_board(is_crowded)), ("bench.toml", scenario.to_owned())]
}

/// The median milliseconds of playing a card and ending the turn, and of forecasting both.
fn cost(files: Files) -> Result<[f64; 2], Failure> {
    let files = files.into_iter().map(|(path, text)| (path.to_owned(), text.into_bytes().into()));
    let folders = [Folder::built_in(), Folder::new("bench", files.collect())];
    let mut content = Content::load(&folders)?;
    let scenario = Scenario::read(&&folders[1..], "bench.toml", &mut content).map_err(|it| Failure(it.to_string()))?;
    let unstaged = || Failure("the benchmark's fight could not be set up".into());
    let (content, start) = (&content, Run::staged(&content, &scenario, 1).ok_or_else(unstaged)?);
    let combat = start.combat().ok_or_else(unstaged)?;
    let first = |command| if let Command::Play(play) = command { Some(play) } else { None };
    let play = start.legal(content).into_iter().find_map(first).ok_or_else(unstaged)?;
    let [mut playing, mut foreseeing] = [Timings::default(), Timings::default()];
    for _ in 0..REPEATS {
        let mut run = start.clone();
        let turn = || [Command::Play(play), Command::EndTurn].map(|it| run.apply(content, it, Detail::Events).is_ok());
        (playing.time(turn) == [true; 2]).then_some(()).ok_or_else(unstaged)?;
        foreseeing.time(|| {
            Survey::of_play(content, combat, play).finish(content);
            match start.phase {
                Phase::Battle(_) => _ = Survey::of_ending(content, combat).finish(content),
                _ => _ = Survey::of_enemy_turn(content, combat).finish(content),
            }
        });
    }
    Ok([playing.at(0.5), foreseeing.at(0.5)])
}

pub fn run() -> Result<(), Failure> {
    let cases: [(&str, Case); 4] = [
        ("items, from 10", |times| battle(times, 3, "target")),
        ("hits, from 3", |times| battle(0, 3 * times, "target")),
        ("hits on random enemies, from 3", |times| battle(0, 3 * times, "random_enemy")),
        ("foes, from 5", |times| skirmish(times == 10)),
    ];
    for (what, files) in cases {
        let ([turn, forecast], [turns, forecasts]) = (cost(files(1))?, cost(files(10))?);
        say(format_args!(
            "ten times the {what}: {:.1} × for a turn ({turns:.3} ms), {:.1} × for its forecasts ({forecasts:.3} ms)",
            turns / turn,
            forecasts / forecast
        ));
    }
    Ok(())
}
