//! Times a cell's risk and an enemy turn, in positions that the random bot reaches.

use super::Timings;
use crate::bots::{Bot, RandomBot};
use crate::cli::{Failure, say};
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::id::BoardId;
use crate::content::scenario::Scenario;
use crate::rules::forecast::Survey;
use crate::rules::journal::Detail;
use crate::rules::run::{Command, Phase, Run};
use crate::rules::skirmish::Order;

/// Ten times the cells of a shipped board: 42 × 27, with 50 foes, or with one of each kind, about as far off on average.
pub fn wide_board(is_crowded: bool) -> String {
    let tile = |index: usize| [3, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1][index * 7 % 13].to_string();
    let object = |kind: &str, name: &str, x: usize, y: usize| {
        format!(r#"{{"type":"{kind}","name":"{name}","x":{x}.5,"y":{y}.5}}"#)
    };
    let kinds = ["skeleton", "barrow_hound", "bone_archer", "gloomcap", "cairn_hulk"];
    let foes = (0..50)
        .filter(|foe| is_crowded || [0, 11, 22, 38, 49].contains(foe))
        .map(|foe| object("enemy", kinds[foe % 5], 14 + foe / 5 * 3, 3 + foe % 5 * 5));
    let objects: Vec<String> = foes.chain([object("start", "", 3, 13)]).collect();
    let terrain = |(id, name)| format!(r#"{{"id":{id},"properties":[{{"name":"terrain","value":"{name}"}}]}}"#);
    format!(
        r#"{{"orientation":"orthogonal","tilewidth":1,"tileheight":1,"tilesets":[{{"firstgid":1,"tiles":[{}]}}],
        "layers":[{{"width":42,"height":27,"data":[{}]}},{{"objects":[{}]}}]}}"#,
        [(0, "plain"), (1, "forest"), (2, "hill")].map(terrain).join(","),
        (0..42 * 27).map(tile).collect::<Vec<_>>().join(","),
        objects.join(","),
    )
}

fn load() -> Result<Content, Failure> {
    let files = [("maps/wide.tmj".to_owned(), wide_board(true).into_bytes().into())].into();
    Ok(Content::load(&[Folder::built_in(), Folder::new("bench", files)])?)
}

fn scenario(content: &mut Content, board: BoardId) -> Result<Scenario, Failure> {
    let text = format!(
        "scene = \"skirmish\"\nmap = \"{}\"\nplayer.companions = [\"poacher\", \"bellringer\"]",
        content.name(board)
    );
    let source: &[Folder] = &[Folder::new("bench", [("bench.toml".to_owned(), text.into_bytes().into())].into())];
    Scenario::read(&source, "bench.toml", content).map_err(|mistake| Failure(mistake.to_string()))
}

pub fn run() -> Result<(), Failure> {
    for board in load()?.boards.select(|_, _| true) {
        let mut content = load()?;
        let (scenario, name) = (scenario(&mut content, board)?, content.name(board).to_owned());
        let (mut risks, mut turns, mut exact) = (Timings::default(), Timings::default(), 0);
        for seed in 0..if name == "wide" { 1 } else { 6 } {
            let (Some(mut run), mut bot) = (Run::staged(&content, &scenario, seed), RandomBot::new(seed)) else {
                continue;
            };
            while let Phase::Skirmish(skirmish) = &run.phase {
                let command = bot.choose(&content, &run, &run.legal(&content));
                if let Command::Order(Order::Move { who, to }) = command {
                    let risk = risks.time(|| Survey::of_risk(&content, skirmish, who, to).finish(&content));
                    exact += usize::from(risk.bound.is_none());
                }
                let mut apply = || run.apply(&content, command, Detail::None);
                let applied = if command == Command::EndTurn { turns.time(apply) } else { apply() };
                applied.map_err(|refusal| Failure(refusal.reason(&content)))?;
            }
        }
        say(format_args!("{name}: risk exact in {:.1}% of positions", exact as f64 * 100.0 / risks.0.len() as f64));
        risks.report("  a cell's risk");
        turns.report("  an enemy turn, planned and played");
    }
    Ok(())
}
