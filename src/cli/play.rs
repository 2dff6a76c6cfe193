//! `wickward`: plays in a window.

use super::Failure;
use super::options::Options;
use crate::platform::play::Player;
use crate::platform::window;

pub fn run(options: &Options) -> Result<(), Failure> {
    let mut setup = options.setup();
    let usual = || directories::ProjectDirs::from("", "", "wickward").map(|folders| folders.data_dir().to_owned());
    setup.data_dir = setup.data_dir.or_else(usual);
    let mut player = Player::new(setup.start()?);
    if setup.data_dir.is_none() {
        let warning = "This user has no data folder, so nothing is saved. Name one with --data-dir.";
        player.app.game.change_profile(|profile| profile.notices.push(warning.into()));
    }
    Ok(window::open(setup.size(), move |window| player.turn(window))?)
}
