//! Tests that need what `drive` hides: inputs with no pause between them, and the pictures in a frame.

mod art;
mod double_clicks;
mod faults;
mod feel;
mod layout;
mod reading;
mod receipts;
mod walk;

use super::{Game, Seeds};
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::scenario::Scenario;
use crate::content::testing::folder;
use crate::ui::geometry::Point;
use crate::ui::input::Input;

/// The game's own content, with `encounters.toml` as a mod.
fn modded() -> Content {
    let extra = folder("mod", &[("data/mod.toml", include_str!("encounters.toml"))]);
    Content::load(&[Folder::built_in(), extra]).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

/// Loading is the slow part, so a test that opens many games passes the last one's content on.
fn open(mut content: Content, scenario: &str, seed: u64) -> Game {
    let source: &[Folder] = &[folder("test", &[("test.toml", scenario)])];
    let scenario = Scenario::read(&source, "test.toml", &mut content).unwrap_or_else(|mistake| panic!("{mistake}"));
    let mut game = Game::new(content, Seeds { chosen: Some(seed), entropy: 0 }, Some(&scenario));
    game.settle();
    game
}

fn centre(game: &Game, id: &str) -> Point {
    game.frame().find(id).unwrap_or_else(|| panic!("there is no `{id}`")).rect.centre()
}

/// The window is the size of the stage, so a widget's place is also where the pointer goes.
fn click(at: Point) -> [Input; 3] {
    [Input::Move(at), Input::Down, Input::Up]
}
