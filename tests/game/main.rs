//! The whole game, through the driver and the binary.

mod battle;
mod between;
mod binary;
mod devices;
mod edits;
mod encounters;
mod first_run;
mod languages;
mod lantern;
mod layers;
mod mods;
mod player;
mod runs;
mod saves;
mod skirmish;
mod wording;
