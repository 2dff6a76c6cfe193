//! `wickward check`: loads content or reads maps, and reports every mistake.

use std::path::PathBuf;

use super::options::Options;
use super::{Failure, say};
use crate::content::Content;
use crate::content::board::{Board, Objective};
use crate::content::mistake::Mistakes;
use crate::content::prose::counted;
use crate::platform::disk::Disk;

#[derive(clap::Args)]
pub struct Arguments {
    /// Mod folders and Tiled maps; with none, the game's own assets
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub fn run(options: &Options, arguments: &Arguments) -> Result<(), Failure> {
    let (mods, maps): (Vec<&PathBuf>, Vec<&PathBuf>) = arguments.paths.iter().partition(|path| path.is_dir());
    let mut sources = options.setup().sources();
    sources.mods.extend(mods.into_iter().cloned());
    let (content, _) = sources.load()?;
    let mut mistakes = Mistakes::default();
    for path in &maps {
        match content.read_board(&Disk, &path.to_string_lossy()) {
            Ok(board) => {
                if maps.len() > 1 {
                    say(format_args!("{}:", path.display()));
                }
                print_board(&content, &board);
            }
            Err(mistake) => mistakes.0.push(mistake),
        }
    }
    if maps.is_empty() {
        let count = |rows: usize, noun| counted(rows as i64, noun);
        let (cards, items) = (count(content.cards.iter().count(), "card"), count(content.items.iter().count(), "item"));
        let (events, boards) =
            (count(content.events.iter().count(), "event"), count(content.boards.iter().count(), "board"));
        say(format_args!("No mistakes in {cards}, {items}, {events}, {boards} and the rest."));
    }
    Ok(mistakes.into_result()?)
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
    for (name, _) in Objective::NAMES.iter().filter(|(_, objective)| *objective == board.objective) {
        say(format_args!("objective {name}, turns {}", board.turns));
    }
}
