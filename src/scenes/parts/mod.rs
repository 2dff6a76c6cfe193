//! What several scenes show. These know the rules, which the widgets in `ui` may not.

pub mod aiming;
pub mod ambience;
pub mod belt;
pub mod blazes;
pub mod boards;
pub mod card_grid;
pub mod choice;
pub mod chrome;
pub mod counts;
pub mod dialog;
pub mod entries;
pub mod fight_controls;
pub mod foresight;
pub mod hand;
pub mod lantern;
pub mod legend;
pub mod log;
pub mod playback;
pub mod preview;
pub mod results;
pub mod route_view;
pub mod seed_pad;
pub mod sparks;
pub mod statuses;
pub mod top_bar;
