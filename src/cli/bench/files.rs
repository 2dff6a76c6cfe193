//! Times loading content, and how long a saved edit takes to reach the screen.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

use super::{Scratch, Timings};
use crate::cli::Failure;
use crate::content::Content;
use crate::content::files::Folder;
use crate::driver::Setup;
use crate::platform::play::Player;
use crate::platform::window::{self, Flow};

const ROUNDS: usize = 10;

/// The built-in cards, enemies, items, events, units, pictures and boards again, under other ids.
fn copy(number: usize) -> Folder {
    let mut files = Folder::built_in().files;
    let copied = |path: &str| {
        !["data/theme", "data/campaign", "data/difficulties", "data/statuses"].iter().any(|once| path.starts_with(once))
    };
    files.retain(|path, _| copied(path));
    let renamed = files.into_iter().map(|(path, bytes)| match path.rsplit_once('.') {
        Some((_, "toml")) => {
            let text = String::from_utf8_lossy(&bytes).replace("]]\nid = \"", &format!("]]\nid = \"copy{number}_"));
            (path, text.replace("next = \"", &format!("next = \"copy{number}_")).into_bytes().into())
        }
        Some((stem, extension)) if extension == "tmx" || path.starts_with("art/") => {
            (format!("{stem}_{number}.{extension}"), bytes)
        }
        _ => (path, bytes),
    });
    Folder::new(format!("copy {number}"), renamed.collect())
}

pub fn loading() -> Result<(), Failure> {
    for times in [1, 10] {
        let folders: Vec<Folder> = [Folder::built_in()].into_iter().chain((1..times).map(copy)).collect();
        let mut timings = Timings::default();
        (0..ROUNDS).try_for_each(|_| timings.time(|| Content::load(&folders)).map(drop))?;
        timings.report(&format!("loading {times} × the shipped content"));
    }
    Ok(())
}

fn lay_out(root: &Path) -> io::Result<()> {
    for (path, bytes) in Folder::built_in().files {
        let path = root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(path, bytes)?;
    }
    fs::write(
        root.join("scenario.toml"),
        "scene = \"skirmish\"\nmap = \"millers_ford\"\nplayer.hand = [\"strike\", \"defend\"]",
    )
}

/// Swaps two pieces of text in a file, so that doing it again undoes it. A font comes and goes instead.
fn edit(path: &Path, [one, other]: [&str; 2]) -> io::Result<()> {
    if path.extension().is_some_and(|extension| extension == "otf") {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        return fs::remove_file(path).or_else(|_| fs::write(path, &crate::ui::text::font_files()[1]));
    }
    let text = fs::read_to_string(path)?;
    fs::write(path, if text.contains(other) { text.replacen(other, one, 1) } else { text.replacen(one, other, 1) })
}

/// From the write until the frame that shows it has been presented, in the real loop and a real window.
pub fn editing() -> Result<(), Failure> {
    let scratch = Scratch::new()?;
    let root = &scratch.0;
    lay_out(root)?;
    let setup = Setup { assets: Some(root.clone()), scenario: Some(root.join("scenario.toml")), ..Setup::default() };
    let mut player = Player::new(setup.start()?);
    let edits = [
        ("a card", root.join("data/cards/shared.toml"), ["amount = 6 }", "amount = 66 }"]),
        ("a picture", root.join("art/cards/strike.svg"), ["</svg>", "<circle r=\"40\"/></svg>"]),
        ("a board", root.join("maps/millers_ford.tmx"), ["name=\"skeleton\"", "name=\"gloomcap\""]),
        ("a word", root.join("text/en/battle.ftl"), ["= End Turn", "= Finish"]),
        ("a font", root.join("fonts/regular.otf"), ["", ""]),
        ("a layout size", root.join("data/theme.toml"), ["\ngap = 10", "\ngap = 12"]),
        ("a sound", root.join("data/sounds.toml"), ["pitch = 660", "pitch = 661"]),
    ];
    let (mut done, mut timings, mut rested) = (0, Timings::default(), Instant::now());
    let mut written: Option<(Instant, u32)> = None;
    let opened = window::open(setup.size(), move |window| {
        let Some((what, path, swap)) = edits.get(done / ROUNDS) else { return Flow::Quit };
        let edition = player.app.game.edition();
        if let Some((at, _)) = written.take_if(|(_, before)| *before != edition) {
            timings.add(at);
            (done, rested) = (done + 1, Instant::now());
            if done % ROUNDS == 0 {
                std::mem::take(&mut timings).report(&format!("an edit to {what}, until it is on screen"));
            }
        }
        player.turn(window);
        // The pause varies, so that saves fall at every point between two looks at the files.
        if written.is_none() && rested.elapsed() > Duration::from_millis(300 + 7 * done as u64) {
            written = Some((Instant::now(), edition));
            if edit(path, *swap).is_err() {
                return Flow::Quit;
            }
        }
        if written.is_some_and(|(at, _)| at.elapsed() > Duration::from_secs(10)) { Flow::Quit } else { Flow::Continue }
    });
    Ok(opened?)
}
