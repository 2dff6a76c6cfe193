//! `wickward`: plays in a window.

use std::path::Path;

use super::Failure;
use super::options::Options;
use crate::platform::exchange::FileExchange;
use crate::platform::play::Player;
use crate::platform::window;

pub fn run(options: &Options) -> Result<(), Failure> {
    let setup = options.setup_for_keeps();
    let mut player = Player::new(setup.start()?);
    // That is where a browser's export lands too. A data folder that is named keeps everything to itself.
    let downloads = directories::UserDirs::new().and_then(|folders| folders.download_dir().map(Path::to_owned));
    if let Some(downloads) = downloads.filter(|_| options.setup().data_dir.is_none()) {
        player.app.exchange = FileExchange::through(downloads);
    }
    if setup.data_dir.is_none() {
        let warning = player.app.game.content().words("notice-no-folder").to_owned();
        player.app.game.change_profile(|profile| profile.notices.push(warning));
    }
    Ok(window::open(setup.size(), move |window| player.turn(window))?)
}
