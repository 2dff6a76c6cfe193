//! The driver's command language.

use crate::content::mistake::did_you_mean;
use crate::ui::geometry::{Point, point};
use crate::ui::input::{Input, Key, PadButton, Touch};

#[cfg(not(target_arch = "wasm32"))]
pub const HELP: &str = "\
Commands:
  look                      describe the screen
  hover ID | click ID | rclick ID
  move X Y | down | up      the mouse, in window pixels
  wheel N                   steps; above 0 scrolls up
  key NAME                  escape, enter, space, tab, backtab, left, right, up, down, pageup, pagedown, backspace, f2, f5, or a character
  type TEXT                 each character as a key
  touch start|move|end X Y
  touch2 start|move|end X Y a second finger, to pinch
  pad BUTTON                a, b, x, y, lb, rb, lt, rt, select, start, ls, rs, up, down, left or right
  wait MS                   let game time pass
  freeze | thaw             between these, animations move only during `wait`
  reload                    read assets and mods again, keeping the run
  drop FILE.zip             as if it were dropped on the window
  resize W H
  scale N                   window pixels to a point
  notch TOP RIGHT BOTTOM LEFT   the points that are hidden at each edge
  shot FILE.png             with --window";

const USAGES: [&str; 22] = [
    "look",
    "hover ID",
    "click ID",
    "rclick ID",
    "move X Y",
    "down",
    "up",
    "wheel N",
    "key NAME",
    "type TEXT",
    "touch start|move|end X Y",
    "touch2 start|move|end X Y",
    "pad BUTTON",
    "scale N",
    "notch TOP RIGHT BOTTOM LEFT",
    "wait MS",
    "freeze",
    "thaw",
    "reload",
    "drop FILE.zip",
    "resize W H",
    "shot FILE.png",
];

pub enum Request<'a> {
    Look,
    /// Moves the pointer to a widget, and then sends some inputs.
    Point {
        id: &'a str,
        then: &'static [Input],
    },
    Input(Input),
    Type(&'a str),
    Wait(u32),
    Freeze(bool),
    Reload,
    #[cfg(not(target_arch = "wasm32"))]
    Drop(&'a str),
    Resize(u32, u32),
    Scale(f32),
    Notch([f32; 4]),
    Shot(&'a str),
}

impl<'a> Request<'a> {
    pub fn parse(line: &'a str) -> Result<Self, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (verb, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(verb, rest)| (verb, rest.trim_start()));
        Ok(match (verb, rest.split_whitespace().collect::<Vec<_>>().as_slice()) {
            ("look", []) => Self::Look,
            ("freeze" | "thaw", []) => Self::Freeze(verb == "freeze"),
            ("hover", [id]) => Self::Point { id, then: &[] },
            ("click", [id]) => Self::Point { id, then: &[Input::Down, Input::Up] },
            ("rclick", [id]) => Self::Point { id, then: &[Input::RightClick] },
            ("move", [x, y]) => Self::Input(Input::Move(position(x, y)?)),
            ("down", []) => Self::Input(Input::Down),
            ("up", []) => Self::Input(Input::Up),
            ("wheel", [steps]) => Self::Input(Input::Wheel(number(steps)?)),
            ("key", [name]) => Self::Input(Input::Key(Key::named(name).ok_or_else(|| {
                format!("unknown key `{name}`{}", did_you_mean(name, Key::NAMES.iter().map(|&(name, _)| name)))
            })?)),
            ("type", [_, ..]) => Self::Type(rest),
            ("touch" | "touch2", [phase @ ("start" | "move" | "end"), x, y]) => {
                let phase = match *phase {
                    "start" => Touch::Start,
                    "move" => Touch::Move,
                    _ => Touch::End,
                };
                Self::Input(if verb == "touch" { Input::Touch } else { Input::SecondTouch }(phase, position(x, y)?))
            }
            ("pad", [name]) => Self::Input(Input::Pad(PadButton::named(name).ok_or_else(|| {
                format!(
                    "unknown button `{name}`; the buttons are {}",
                    PadButton::NAMES.map(|(name, _)| name).join(", ")
                )
            })?)),
            ("scale", [scale]) => Self::Scale(within(scale, 0.5, 4.0)?),
            ("notch", [top, right, bottom, left]) => {
                let inset = |text| within(text, 0.0, 80.0);
                Self::Notch([inset(top)?, inset(right)?, inset(bottom)?, inset(left)?])
            }
            ("wait", [time]) => {
                Self::Wait(time.parse().map_err(|_| format!("`{time}` is not a whole number of milliseconds"))?)
            }
            ("reload", []) => Self::Reload,
            ("resize", [width, height]) => {
                window_size(width, height).map(|(width, height)| Self::Resize(width, height))?
            }
            #[cfg(not(target_arch = "wasm32"))]
            ("drop", [_, ..]) => Self::Drop(rest),
            ("shot", [_, ..]) => Self::Shot(rest),
            _ => return Err(misuse(verb)),
        })
    }
}

fn misuse(verb: &str) -> String {
    let verbs = USAGES.map(|usage| usage.split(' ').next().unwrap_or(usage));
    match (verbs.iter().position(|&known| known == verb), did_you_mean(verb, verbs.into_iter())) {
        (Some(index), _) => format!("write it as `{}`", USAGES[index]),
        (None, hint) if hint.is_empty() => format!("unknown command `{verb}`; the commands are {}", verbs.join(", ")),
        (None, hint) => format!("unknown command `{verb}`{hint}"),
    }
}

fn number(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|number: &f32| number.abs() <= 1e6)
        .ok_or_else(|| format!("`{text}` is not a number within a million of 0"))
}

fn within(text: &str, least: f32, most: f32) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("`{text}` is not a number from {least} to {most}"))
}

fn position(x: &str, y: &str) -> Result<Point, String> {
    Ok(point(number(x)?, number(y)?))
}

pub fn window_size(width: &str, height: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|pixels| (200..=8192).contains(pixels));
    side(width).zip(side(height)).ok_or_else(|| "a window's width and height are whole numbers from 200 to 8192".into())
}
