//! Puts the company and the foes on a board.

use super::movement::Distances;
use super::{Skirmish, Unit};
use crate::content::Content;
use crate::content::board::{Board, Cell, Objective};
use crate::content::id::{BoardId, UnitId};
use crate::content::unit::Stats;
use crate::rules::combat::{Arena, Combat, Fighter, Opening, Side};
use crate::rules::party::Party;
use crate::rules::referee::Referee;

/// Someone about to take the field.
#[derive(Clone, Debug)]
pub struct Recruit {
    pub fighter: Fighter,
    pub stats: Stats,
    pub holding: bool,
}

impl Recruit {
    pub fn new(content: &Content, side: Side, unit: UnitId, at: Cell) -> Self {
        Self {
            fighter: Fighter { at, ..Fighter::unit(content, side, unit) },
            stats: content.units[unit].stats,
            holding: false,
        }
    }

    /// The foes that the board's own objects place.
    pub fn foes(content: &Content, board: &Board) -> Vec<Self> {
        let foes = board.foes.iter().map(|foe| {
            let mut recruit = Self { holding: foe.hold, ..Self::new(content, Side::Enemy, foe.unit, foe.at) };
            recruit.fighter.leader = foe.leader && board.objective == Objective::Leader;
            recruit
        });
        foes.collect()
    }

    /// The hero and each unwounded companion: on the `start` cells, and then on the nearest that `others` leave free.
    pub fn company(content: &Content, party: &Party, board: &Board, others: &[Self]) -> Vec<Self> {
        let hero = Self {
            fighter: Fighter::hero(content, party),
            ..Self::new(content, Side::Player, content.heroes[party.hero].unit, Cell::default())
        };
        let friends = party.present().map(|friend| {
            let mut recruit = Self::new(content, Side::Player, friend.unit, Cell::default());
            (recruit.fighter.max_hp, recruit.stats) = friend.grown(content);
            recruit.fighter.hp = recruit.fighter.max_hp;
            recruit
        });
        let is_free = |cell| others.iter().all(|other| other.fighter.at != cell);
        // No walk is as long as the board's area, so a cell behind a foe comes after every other.
        let step = |_, to| board.cost(to).map(|_| if is_free(to) { 1 } else { board.area() as u32 });
        let spare = Distances::flood(board, board.starts.iter().copied().take(1), u32::MAX / 2, step).order.into_iter();
        let cells = board.starts.iter().copied().chain(spare.filter(|cell| !board.starts.contains(cell)));
        let free = cells.filter(|&cell| is_free(cell));
        let placed = std::iter::once(hero).chain(friends).zip(free).map(|(mut recruit, cell)| {
            recruit.fighter.at = cell;
            recruit
        });
        placed.collect()
    }
}

impl Skirmish {
    /// The hero is the first of `recruits`.
    pub fn begin(
        party: &Party,
        board: BoardId,
        recruits: Vec<Recruit>,
        opening: Opening,
        referee: &mut Referee,
    ) -> Self {
        let arena = Arena::Field { weapon: recruits.first().map_or(1, |hero| hero.stats.range.far) };
        let (fighters, units) = (recruits.into_iter())
            .map(|Recruit { fighter, stats, holding }| (fighter, Unit { stats, moved: false, acted: false, holding }))
            .unzip();
        let mut skirmish = Self { combat: Combat::new(referee.content, party, fighters, arena), board, units };
        skirmish.combat.begin(opening, referee);
        skirmish.deepen_night(referee);
        skirmish
    }
}

impl Skirmish {
    /// Whether the board has changed so that someone has no ground, or is cut off from where their side sets out.
    pub fn is_stranded(&self, content: &Content) -> bool {
        let board = self.ground(content);
        [Side::Player, Side::Enemy].into_iter().any(|side| {
            let posts = board.foes.iter().map(|foe| foe.at).filter(|_| side == Side::Enemy);
            let sources = board.starts.iter().copied().chain(posts);
            let walks = Distances::flood(board, sources, u32::MAX / 2, |_, to| board.cost(to).map(|_| 1));
            self.combat.living(side).any(|who| walks.cost(self.combat[who].at).is_none())
        })
    }

    /// Moves each unit's stats by as much as its definition has moved since `before` was played with `old`.
    pub fn follow_stats(&mut self, new: &Content, before: &Self, old: &Content) {
        use crate::rules::combat::Body;
        for ((unit, now), then) in self.units.iter_mut().zip(&self.combat.fighters).zip(&before.combat.fighters) {
            let (Body::Unit(now), Body::Unit(then)) = (now.body, then.body) else { continue };
            let (is, was, own) = (new.units[now].stats, old.units[then].stats, unit.stats);
            let moved = |stat: fn(Stats) -> u8| {
                (i32::from(stat(own)) + i32::from(stat(is)) - i32::from(stat(was))).clamp(0, 255) as u8
            };
            unit.stats = Stats {
                atk: moved(|stats| stats.atk),
                def: moved(|stats| stats.def),
                hit: moved(|stats| stats.hit),
                eva: moved(|stats| stats.eva),
                spd: moved(|stats| stats.spd),
                movement: moved(|stats| stats.movement),
                range: if is.range == was.range { own.range } else { is.range },
            };
        }
        if let Some(hero) = self.units.first() {
            self.combat.arena = Arena::Field { weapon: hero.stats.range.far };
        }
    }
}
