//! Puts the company and the foes on a board.

use super::Skirmish;
use super::flood::Distances;
use crate::content::Rulebook;
use crate::content::board::{Board, Objective};
use crate::content::effect::Fight;
use crate::content::id::BoardId;
use crate::rules::combat::{Arena, Combat, Fighter, Opening, Side};
use crate::rules::party::Party;
use crate::rules::referee::Referee;
use crate::rules::round::Rounds;

/// The foes that the board's own objects place.
pub fn foes(content: &Rulebook, board: &Board) -> Vec<Fighter> {
    let foes = board.foes.iter().map(|post| {
        let mut foe = Fighter::unit(content, Side::Enemy, post.unit);
        (foe.at, foe.mind.holding) = (post.at, post.hold);
        foe.leader = post.leader && board.objective == Objective::Leader;
        foe
    });
    foes.collect()
}

/// The hero and each unwounded companion: on the `start` cells, and then on the nearest that `others` leave free.
pub fn company(content: &Rulebook, party: &Party, board: &Board, others: &[Fighter]) -> Vec<Fighter> {
    let friends = party.present().map(|friend| Fighter::companion(content, friend));
    let is_free = |cell| others.iter().all(|other| other.at != cell);
    // No walk is as long as the board's area, so a cell behind a foe comes after every other.
    let step = |_, to| board.cost(to).map(|_| if is_free(to) { 1 } else { board.area() as u32 });
    let spare =
        std::iter::once_with(|| Distances::flood(board, board.starts.iter().copied().take(1), u32::MAX / 2, step));
    let spare = spare.flat_map(|walks| walks.order).filter(|cell| !board.starts.contains(cell));
    let free = board.starts.iter().copied().chain(spare).filter(|&cell| is_free(cell));
    let placed = std::iter::once(Fighter::hero(content, party)).chain(friends).zip(free).map(|(mut unit, cell)| {
        unit.at = cell;
        unit
    });
    placed.collect()
}

impl Skirmish {
    /// The hero is the first of `fighters`.
    pub fn begin(
        party: &Party,
        (board, kind): (BoardId, Fight),
        fighters: Vec<Fighter>,
        opening: Opening,
        referee: &mut Referee,
    ) -> Self {
        let combat = Combat::new(referee.content, party, fighters, Arena::Field { board }, kind);
        let mut skirmish = Self { combat };
        skirmish.combat.begin(opening, referee);
        skirmish.begin_round(referee);
        skirmish.combat.settle(referee);
        skirmish
    }

    /// Whether the board has changed so that someone has no ground, or is cut off from where their side sets out.
    /// One with a way of moving of its own may have crossed anything, and so may one that was put where it stands.
    pub fn is_stranded(&self, content: &Rulebook) -> bool {
        let board = self.ground(content);
        [Side::Player, Side::Enemy].into_iter().any(|side| {
            let posts = board.foes.iter().map(|foe| foe.at).filter(|_| side == Side::Enemy);
            let sources = board.starts.iter().copied().chain(posts);
            let walks = Distances::flood(board, sources, u32::MAX / 2, |_, to| board.cost(to).map(|_| 1));
            let is_plain =
                self.combat.fighters().iter().all(|unit| unit.body.tags(content).is_empty() && !unit.summoned);
            self.combat.living(side).map(|who| &self.combat[who]).any(|unit| match is_plain {
                true => walks.cost(unit.at).is_none(),
                false => self.combat.entry_cost(content, board, unit.body, unit.at).is_none(),
            })
        })
    }
}
