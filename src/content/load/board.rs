//! Reads a board from a map, and refuses one that cannot be played.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::document::Document;
use super::files::{AnyCase, Source};
use super::mistake::Mistake;
use super::tiled::{self, Case, Vocabulary};
use crate::content::Content;
use crate::content::board::{Board, Cell, Objective, Placement};
use crate::content::id::{BoardId, Kind, Names};

pub const MAP_EXTENSIONS: [&str; 3] = ["tmx", "tmj", "json"];

impl Board {
    /// A map may use a known word, in another letter case, for something of its own. That is no reason to refuse it.
    pub(super) fn read(source: &dyn Source, path: &str, vocabulary: &Vocabulary) -> Result<Self, Mistake> {
        let (any_case, read) = (AnyCase(source), |source: &dyn Source, case| {
            let board = tiled::read_board(source, path, vocabulary, case)?;
            board.check(vocabulary.names).map(|()| board)
        });
        read(&any_case, Case::Any).or_else(|cause| {
            let blame = |_| Document::locate(path, &any_case.read(path).unwrap_or_default(), cause.clone());
            let mut board = read(source, Case::Exact).map_err(blame)?;
            board.doubts.push(format!("names in another letter case are passed over, since with them: {cause}"));
            Ok(board)
        })
    }

    fn check(&self, names: &Names) -> Result<(), String> {
        let &hero = self.starts.first().ok_or("the map has no `start` object; add one for the hero")?;
        let starts = self.starts.iter().map(|&at| ("a `start`".to_owned(), at));
        let foes = self.foes.iter().map(|foe| (format!("the enemy `{}`", names.name(foe.unit)), foe.at));
        let mut taken = FxHashSet::default();
        for (what, at) in starts.chain(foes) {
            if self.index(at).is_none() {
                return Err(format!("{what} at {at} stands outside the board, on an impassable cell"));
            } else if self.cost(at).is_none() {
                return Err(format!("{what} at {at} stands on an impassable cell"));
            } else if !taken.insert(at) {
                return Err(format!("{what} at {at} shares its cell with another object"));
            }
        }
        let mut open = self.walkable_from(hero);
        open.sort_unstable();
        let cut_off = |at: &Cell| open.binary_search(at).is_err();
        let unreachable = |why: String| Err(format!("the objective cannot be reached: {why}"));
        let targets: Vec<&Placement> =
            self.foes.iter().filter(|foe| self.objective == Objective::Rout || foe.leader).collect();
        match self.objective {
            Objective::Reach if self.goals.is_empty() => unreachable("`reach` needs a `goal` object".into()),
            Objective::Reach if self.goals.iter().all(cut_off) => {
                unreachable(format!("no path leads from the start at {hero} to the goal at {}", self.goals[0]))
            }
            Objective::Kindle if self.braziers.iter().all(|brazier| brazier.lit) => {
                unreachable("`kindle` needs a `brazier` object that is not lit".into())
            }
            Objective::Kindle => match self.braziers.iter().find(|it| it.at.neighbours().iter().all(cut_off)) {
                Some(it) => unreachable(format!("no path leads from the start at {hero} to the brazier at {}", it.at)),
                None => Ok(()),
            },
            Objective::Reach | Objective::Survive => Ok(()),
            Objective::Rout if targets.is_empty() && !self.reinforcements.is_empty() => Ok(()),
            Objective::Rout if targets.is_empty() => unreachable("`rout` needs an `enemy` object".into()),
            Objective::Leader if targets.is_empty() => unreachable("`leader` needs an enemy with `leader` set".into()),
            Objective::Rout | Objective::Leader => match targets.iter().find(|foe| cut_off(&foe.at)) {
                Some(foe) => unreachable(format!("no path leads from the start at {hero} to the enemy at {}", foe.at)),
                None => Ok(()),
            },
        }
    }
}

impl Content {
    /// Reads a map that is not among the assets.
    pub fn read_board(&self, source: &dyn Source, path: &str) -> Result<Board, Mistake> {
        let vocabulary = Vocabulary { names: &self.names, terrains: &self.terrains };
        Board::read(source, path, &vocabulary)
    }

    /// Adds a board under a name that no asset can have.
    pub(in crate::content) fn adopt_board(&mut self, board: Board) -> BoardId {
        Arc::make_mut(&mut self.rulebook.names).declare(Kind::Board, "/scenario");
        let id = self.rulebook.boards.push(board);
        let doubts = self.board_doubts(id);
        self.passed_over.extend(doubts);
        id
    }

    pub(super) fn board_doubts(&self, id: BoardId) -> Vec<Mistake> {
        self.boards[id].doubts.iter().map(|cause| self.remark(id, cause)).collect()
    }
}
