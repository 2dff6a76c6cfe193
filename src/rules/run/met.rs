//! What a run has met, so that it meets other things first.

use serde::{Deserialize, Serialize};

use crate::content::id::{BoardId, EnemyId, EventId, Id, resolve};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredMet")]
pub(super) struct Met {
    pub line_ups: Vec<Vec<EnemyId>>,
    pub events: Vec<EventId>,
    pub boards: Vec<BoardId>,
}

/// Whatever the game no longer has is forgotten, since it cannot be met again.
#[derive(Deserialize)]
struct StoredMet {
    line_ups: Vec<Vec<String>>,
    events: Vec<String>,
    boards: Vec<String>,
}

fn known<I: Id>(names: &[String]) -> impl Iterator<Item = Option<I>> {
    names.iter().map(|name| resolve(name).ok())
}

impl From<StoredMet> for Met {
    fn from(stored: StoredMet) -> Self {
        Self {
            line_ups: stored.line_ups.iter().filter_map(|names| known(names).collect()).collect(),
            events: known(&stored.events).flatten().collect(),
            boards: known(&stored.boards).flatten().collect(),
        }
    }
}
