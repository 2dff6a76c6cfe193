//! `wickward check`: loads content or reads maps, and reports every mistake and warning.

use std::io::Write;
use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::options::Options;
use super::{Failure, census, say, write_over};
use crate::content::Content;
use crate::content::board::Trove;
use crate::content::board::{Board, Objective};
use crate::content::files::extension;
use crate::content::mistake::{Mistake, Mistakes};
use crate::content::prose::counted;
use crate::platform::board_as_png;
use crate::platform::{disk::Disk, sources::Sources};
use crate::ui::fit;

#[derive(clap::Args)]
pub struct Arguments {
    /// Mods, as folders or zips, and Tiled maps; with none, the game's own assets
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also count how varied the cards, keepsakes, routes and events are
    #[arg(long)]
    census: bool,
    /// Fail if there are any warnings
    #[arg(long)]
    strict: bool,
    /// Also draw a map's scenery as the game does, at 64 pixels a cell
    #[arg(long, value_name = "FILE.png", requires = "paths")]
    draw: Option<PathBuf>,
    /// The moment of its animations to draw
    #[arg(long, value_name = "MS", default_value_t = 0, requires = "draw")]
    at: u32,
}

pub fn run(options: &Options, arguments: &Arguments) -> Result<(), Failure> {
    let (mods, maps): (Vec<&PathBuf>, Vec<&PathBuf>) =
        arguments.paths.iter().partition(|path| path.is_dir() || extension(&path.to_string_lossy()) == "zip");
    if arguments.draw.is_some() && maps.len() != 1 {
        return Err(Failure("--draw: name one map to draw".into()));
    }
    let mut sources = Sources { thorough: arguments.paths.is_empty(), ..options.setup().sources() };
    sources.mods.extend(mods.into_iter().cloned());
    let (content, _) = sources.load()?;
    options.setup().require_language(&content)?;
    let (mut mistakes, mut warned) = (Mistakes::default(), 0);
    for path in &maps {
        match content.read_board(&Disk, &path.to_string_lossy()) {
            Ok(board) => {
                if maps.len() > 1 {
                    say(format_args!("{}:", path.display()));
                }
                print_board(&content, &board);
                if let Some(file) = &arguments.draw {
                    write_over(
                        file,
                        &board_as_png(&board, content.theme.field, 64, arguments.at as f32 / 1000.0)
                            .unwrap_or_default(),
                    )?;
                }
                for cause in &board.doubts {
                    warn(&Mistake::in_file(path.to_string_lossy(), cause));
                    warned += 1;
                }
            }
            Err(mistake) => mistakes.0.push(mistake),
        }
    }
    let warnings =
        if maps.is_empty() || !sources.mods.is_empty() { own_warnings(&content, &sources) } else { Vec::new() };
    warnings.iter().for_each(warn);
    if maps.is_empty() {
        let count = |rows: usize, noun| counted(rows as i64, noun);
        let (cards, items) = (count(content.cards.iter().count(), "card"), count(content.items.iter().count(), "item"));
        let (events, boards) =
            (count(content.events.iter().count(), "event"), count(content.boards.iter().count(), "board"));
        let but =
            if warnings.is_empty() { String::new() } else { format!(", but {}", count(warnings.len(), "warning")) };
        say(format_args!("No mistakes in {cards}, {items}, {events}, {boards} and the rest{but}."));
    }
    if arguments.census {
        census::print(&content);
    }
    mistakes.into_result()?;
    match warned + warnings.len() {
        count @ 1.. if arguments.strict => Err(Failure(format!("--strict: {}", counted(count as i64, "warning")))),
        _ => Ok(()),
    }
}

fn warnings(content: &Content) -> Vec<Mistake> {
    let mut all = [content.warnings(), content.untranslated(), fit::warnings(content)].concat();
    all.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    all
}

/// With mods, only the warnings that they bring.
pub(super) fn own_warnings(content: &Content, sources: &Sources) -> Vec<Mistake> {
    let mut unmodded = sources.clone();
    unmodded.scenario = None;
    let mut found = warnings(content);
    // A translation that is broken or unused shows only when its language is loaded.
    for language in content.languages.iter().filter(|it| sources.languages.is_empty() && it.code != content.language) {
        let translated = Sources { languages: vec![language.code.clone()], ..unmodded.clone() }.load();
        let passed_over = translated.map_or_else(|mistakes| mistakes.0, |(content, _)| content.passed_over);
        found.extend(passed_over.into_iter().filter(|it| !found.contains(it)).collect::<Vec<_>>());
    }
    if !std::mem::take(&mut unmodded.mods).is_empty()
        && let Ok((base, _)) = unmodded.load()
    {
        let inherited: FxHashSet<String> = warnings(&base).iter().map(Mistake::to_string).collect();
        found.retain(|warning| !inherited.contains(&warning.to_string()));
    }
    found
}

fn warn(warning: &Mistake) {
    // A reader that has gone away is no error.
    _ = writeln!(std::io::stderr(), "{}", warning.saying(format!("warning: {}", warning.cause)).explained());
}

fn print_board(content: &Content, board: &Board) {
    let names: Vec<&str> =
        board.cells().map(|cell| board.terrain(cell).map_or("none", |id| content.name(id))).collect();
    for row in names.chunks(board.width as usize) {
        say(row.join(" "));
    }
    for start in &board.starts {
        say(format_args!("start at {start}"));
    }
    for foe in &board.foes {
        let marks = [(foe.leader, ", leader"), (foe.hold, ", hold")].map(|(set, mark)| if set { mark } else { "" });
        say(format_args!("enemy {} at {}{}", content.name(foe.unit), foe.at, marks.concat()));
    }
    for goal in &board.goals {
        say(format_args!("goal at {goal}"));
    }
    for brazier in &board.braziers {
        say(format_args!("brazier at {}{}", brazier.at, if brazier.lit { ", lit" } else { "" }));
    }
    for it in &board.reinforcements {
        say(format_args!("reinforcement {} at {}, turn {}", content.name(it.unit), it.at, it.turn));
    }
    for goal in &board.side_goals {
        let kind = if goal.kind == Trove::Chest { "chest" } else { "captive" };
        say(format_args!("{kind} at {}, turns {}", goal.at, goal.turns));
    }
    for (name, _) in Objective::NAMES.iter().filter(|(_, objective)| *objective == board.objective) {
        say(format_args!("objective {name}, turns {}", board.turns));
    }
}
