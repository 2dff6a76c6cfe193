//! Sounds and music, as parameters to synthesise from.

use serde::Deserialize;

/// Something that the game makes a sound for. Each is the `[[sound]]` with its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Button,
    Refused,
    CardDraw,
    CardPlay,
    Hit,
    Absorbed,
    Miss,
    Block,
    Heal,
    Status,
    Poison,
    Death,
    Gold,
    Step,
    EnemyTurn,
    Victory,
    Defeat,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoundDef {}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MusicDef {}
