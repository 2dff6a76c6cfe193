//! What will happen. Each forecast is a question put to one walk through the futures, which runs the real rules.

mod intent;
mod outlook;
mod plan;
mod proposal;
mod risk;
#[cfg(test)]
mod tests;
mod toll;
mod walk;

pub use intent::{Intent, Intents, Sign};
pub use outlook::{Bounds, Outlook, Outlooks, Prospect};
pub use plan::{Deed, EnemyTurn, EnemyTurns, FoePlan};
pub use proposal::{Combatant, Proposal};
pub use risk::{Risk, Risks};
pub use toll::{Loss, Rehearsal, Spread, Toll};
pub use walk::{Answers, Survey};
