//! What the Flame in the lantern is worth to the rest of a run, in points of damage.

use super::Vow;
use super::habits::lives_low;
use crate::content::Rulebook;
use crate::content::lantern::MOST_FLAME;
use crate::rules::combat::Combat;
use crate::rules::route::NodeKind;
use crate::rules::run::State;

/// The worth of the first point, the second and so on. The low ones pay for the road and for light, and the high ones
/// may find no room.
const USUAL: [f32; MOST_FLAME as usize] = [20.0, 20.0, 18.0, 15.0, 15.0, 15.0, 14.5, 14.0, 13.0, 12.0, 10.5, 9.0];
const BRIGHT: [f32; MOST_FLAME as usize] = [40.0, 40.0, 40.0, 40.0, 40.0, 40.0, 40.0, 40.0, 40.0, 40.0, 30.0, 16.0];
const LOW: [f32; MOST_FLAME as usize] = [24.0, 22.0, 12.0, 2.0, -8.0, -8.0, -8.0, -8.0, -8.0, -8.0, -8.0, -8.0];
/// For a party that lives low: the point that makes the Flame Steady costs it its energy.
const LIVING_LOW: [f32; MOST_FLAME as usize] = [14.0, 13.0, 13.0, 0.0, 10.0, 10.0, 10.0, 9.0, 9.0, 8.0, 7.0, 6.0];
/// So near the boss, Flame is saved for it.
const SAVING_FLOORS: u8 = 4;
/// More than any turn could gain or lose by itself.
const BINDING: f32 = 2_000.0;

#[derive(Clone, Copy)]
pub struct Lamp {
    worths: [f32; MOST_FLAME as usize + 1],
    vow: Option<Vow>,
}

impl Lamp {
    pub fn of(content: &Rulebook, state: &State, vow: Option<Vow>) -> Self {
        let each = match vow {
            Some(Vow::StayBright) => BRIGHT,
            Some(Vow::StayLow) => LOW,
            _ if lives_low(content, &state.party) => LIVING_LOW,
            _ => USUAL,
        };
        // After a boss comes the next act's Flame, or nothing more to spend any on. Hard fights are what it is for.
        let (coming, share) = match (state.node(), state.act_number() == content.acts.count()) {
            (Some(NodeKind::Boss), true) => (0, 0.15),
            (Some(NodeKind::Boss), false) => (content.tuning.act_flame.into(), 0.9),
            (Some(NodeKind::Elite), _) => (0, 0.8),
            _ if state.route.boss_floor() - state.floor() <= SAVING_FLOORS => (0, 1.6),
            _ => (0, 0.95),
        };
        Self { worths: std::array::from_fn(|flame| each.iter().take(flame + coming).sum::<f32>() * share), vow }
    }

    /// The same, for one who Flares only when it comes back.
    pub fn thrifty(self) -> Self {
        Self { vow: Some(Vow::KillsOnly), ..self }
    }

    pub fn worth(&self, flame: i32) -> f32 {
        self.worths[flame.clamp(0, MOST_FLAME) as usize]
    }

    pub fn may_flare(&self) -> bool {
        self.vow != Some(Vow::NeverFlare)
    }

    /// What keeping or breaking its vow adds to a Flare that turned one fight into another.
    pub fn conscience(&self, before: &Combat, after: &Combat) -> f32 {
        let flares = after.has_flared() && !before.has_flared();
        match self.vow {
            Some(Vow::AlwaysFlare) if flares => BINDING,
            Some(Vow::KillsOnly) if flares && after.flame() < before.flame() => -10.0 * BINDING,
            _ => 0.0,
        }
    }
}
