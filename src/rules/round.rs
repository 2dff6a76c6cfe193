//! The order of all that follows the player's turn, in either kind of fight.

use smallvec::SmallVec;

use super::combat::{Arena, Combat, Who};
use super::referee::Referee;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Held cards and `turn_end` triggers.
    Close,
    /// The hand is put away, and Poison and the enemies' triggers act.
    Begin,
    /// A foe chooses and walks. It is apart from what follows, so that a forecast plans once for all its rolls.
    Approach(Who),
    Act(Who),
    End,
    /// New intents, and the start of the player's next turn.
    Deal,
}

/// What a card battle and a skirmish each do in their own way.
pub trait Rounds {
    fn combat(&self) -> &Combat;
    fn combat_mut(&mut self) -> &mut Combat;
    fn approach(&mut self, _who: Who, _referee: &mut Referee) {}
    fn act(&mut self, who: Who, referee: &mut Referee);
    /// Once the enemy turn is over.
    fn end_round(&mut self, referee: &mut Referee);
    /// Once the player's hand is dealt.
    fn begin_round(&mut self, referee: &mut Referee);

    #[cfg_attr(quick, inline(always))]
    fn play_stage(&mut self, stage: Stage, referee: &mut Referee) {
        if self.combat().is_over() {
            return;
        }
        match stage {
            Stage::Close => self.combat_mut().close_turn(referee),
            Stage::Begin => self.combat_mut().begin_enemy_turn(referee),
            Stage::Approach(who) => self.approach(who, referee),
            Stage::Act(who) => self.act(who, referee),
            Stage::End => {
                self.combat_mut().end_enemy_turn(referee);
                self.end_round(referee);
            }
            Stage::Deal => {
                self.combat_mut().begin_player_turn(referee);
                self.begin_round(referee);
            }
        }
        self.combat_mut().settle(referee);
    }

    /// Plays on until the player can act again, or is asked something.
    fn end_turn(&mut self, referee: &mut Referee) {
        self.play_stage(Stage::Close, referee);
        self.finish_round(referee);
    }

    /// Plays the enemy turn that follows [`Stage::Close`], and stops short of the next hand.
    #[cfg_attr(quick, inline(always))]
    fn play_enemy_turn(&mut self, referee: &mut Referee) {
        Actors::of(self.combat()).each_stage(|stage| self.play_stage(stage, referee));
    }

    /// Answers the open question, and plays the rest of the round if that was all that it waited for.
    fn pick(&mut self, answer: usize, referee: &mut Referee) {
        self.combat_mut().pick(answer, referee);
        self.finish_round(referee);
    }

    fn finish_round(&mut self, referee: &mut Referee) {
        if self.combat().is_closing() && self.combat().asking().is_none() {
            self.play_enemy_turn(referee);
            self.play_stage(Stage::Deal, referee);
        }
    }
}

/// Who acts in the coming enemy turn. One who joins during it has no stage of its own.
struct Actors {
    order: SmallVec<[Who; 8]>,
    walks: bool,
}

impl Actors {
    #[inline]
    fn of(combat: &Combat) -> Self {
        Self { order: combat.front_to_back(), walks: combat.arena() != Arena::Row }
    }

    #[cfg_attr(quick, inline(always))]
    fn each_stage(&self, mut visit: impl FnMut(Stage)) {
        visit(Stage::Begin);
        for &who in &self.order {
            if self.walks {
                visit(Stage::Approach(who));
            }
            visit(Stage::Act(who));
        }
        visit(Stage::End);
    }
}

pub(super) fn stages(combat: &Combat) -> impl Iterator<Item = Stage> + use<> {
    let mut stages = vec![Stage::Close];
    Actors::of(combat).each_stage(|stage| stages.push(stage));
    stages.into_iter().chain([Stage::Deal])
}
