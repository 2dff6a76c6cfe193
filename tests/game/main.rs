//! The whole game, through the driver and the binary.

mod battle;
mod binary;
mod encounters;
mod player;
mod runs;
mod skirmish;
