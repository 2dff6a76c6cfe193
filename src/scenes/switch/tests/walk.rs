//! Shows a game on every display, and notes what is out of place on each.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use super::{Game, Seeds, click, faults, open};
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::manifest::Manifest;
use crate::rules::testing::count;
use crate::scenes::mod_list::ModSwitch;
use crate::scenes::profile::Profile;
use crate::ui::frame::Role;
use crate::ui::geometry::point;
use crate::ui::input::Input;
use crate::ui::painter::Narration;
use crate::ui::stage::Display;
use crate::ui::text::STRETCH;

const fn display(width: f32, height: f32, density: f32, insets: [f32; 4]) -> Display {
    Display { size: point(width * density, height * density), density, insets }
}

/// The first is the one that the others' ids are compared with. The first five are walked with longer text too.
pub const DISPLAYS: [Display; 11] = [
    display(1280.0, 800.0, 1.0, [0.0; 4]),
    display(360.0, 600.0, 2.0, [0.0; 4]),
    display(640.0, 320.0, 2.0, [0.0; 4]),
    display(390.0, 844.0, 3.0, [47.0, 0.0, 34.0, 0.0]),
    display(844.0, 390.0, 3.0, [0.0, 47.0, 21.0, 47.0]),
    display(820.0, 1180.0, 2.0, [0.0; 4]),
    display(640.0, 400.0, 1.0, [0.0; 4]),
    display(864.0, 540.0, 1.0, [0.0; 4]),
    display(900.0, 1200.0, 1.0, [0.0; 4]),
    display(2560.0, 1080.0, 1.0, [0.0; 4]),
    display(3840.0, 2160.0, 1.0, [0.0; 4]),
];
const LONGER: f32 = 4.0 / 3.0;

thread_local! {
    pub static LANGUAGE: Cell<&str> = const { Cell::new("en") };
}

/// Spanish is the longer text.
pub fn stretches() -> &'static [f32] {
    if LANGUAGE.get() == "en" { &[1.0, LONGER] } else { &[1.0] }
}

pub struct Walk {
    pub game: Game,
    /// Each with where it was first seen.
    faults: BTreeMap<String, String>,
}

impl Walk {
    pub fn new() -> Self {
        let (description, needs) = ("What it is for. ".repeat(9), vec!["another".into()]);
        let about = Manifest { name: "A Mod with a Long Name".into(), description, needs, ..Manifest::default() };
        let mods = vec![ModSwitch { name: "a_mod".into(), on: false, about, is_zip: true }];
        let profile = Profile {
            guided: true,
            has_workshop: true,
            mods,
            mods_folder: Some("/a/folder/for/mods".into()),
            notices: vec!["A notice.".into()],
            ..Profile::default()
        };
        let game = Game::hosted(
            Content::load_in(&[Folder::built_in()], &[LANGUAGE.get().into()]).unwrap(),
            Seeds { chosen: Some(1), entropy: 0 },
            None,
            profile,
        );
        Self { game, faults: BTreeMap::new() }
    }

    pub fn stage(self, scenario: &str) -> Self {
        let mut walk = Self { game: open(self.game.content, scenario, 1), ..self };
        walk.inspect();
        walk
    }

    pub fn note(&mut self, found: Vec<String>) {
        let (stage, scene) = (self.game.frame().stage, self.game.scene_name());
        let place = format!("{scene:?} {:.0}×{:.0} ×{:.1}", stage.bounds().w, stage.bounds().h, STRETCH.get());
        found.into_iter().for_each(|fault| _ = self.faults.entry(fault).or_insert(place.clone()));
    }

    fn inspect_as_it_is(&mut self) {
        let (content, frame) = (self.game.content(), self.game.frame());
        let bodies = if STRETCH.get() == 1.0 { faults::of_body_text(frame) } else { Vec::new() };
        self.note([faults::of_text(content, frame), faults::of_widgets(frame), bodies].concat());
    }

    fn in_every_way(&mut self, mut look: impl FnMut(&mut Self)) {
        let longer = stretches()[1..].iter().flat_map(|&stretch| DISPLAYS[..5].iter().map(move |it| (it, stretch)));
        let shown = if LANGUAGE.get() == "en" { DISPLAYS.len() } else { count(5, DISPLAYS.len() as u64) as usize };
        for (&display, stretch) in DISPLAYS[..shown].iter().map(|display| (display, 1.0)).chain(longer) {
            STRETCH.set(stretch);
            self.game.fit(display);
            look(self);
        }
        STRETCH.set(1.0);
        self.game.fit(DISPLAYS[0]);
        self.game.settle();
    }

    pub fn inspect(&mut self) {
        let mut wide: Option<BTreeSet<String>> = None;
        self.game.list_everything();
        self.in_every_way(|walk| {
            walk.game.input(Input::Lost);
            walk.game.settle();
            walk.inspect_as_it_is();
            walk.note(faults::of_displays(walk.game.frame()));
            // How many statuses there is room for depends on the layout, and a phone has no strip to fill.
            let is_kept = |id: &String| !(id.ends_with(".more_statuses") || id == "event.help");
            let ids: BTreeSet<String> =
                walk.game.frame().widgets.iter().map(|widget| widget.id.to_string()).filter(is_kept).collect();
            walk.note(
                wide.get_or_insert(ids.clone()).difference(&ids).map(|id| format!("`{id}` is missing")).collect(),
            );
        });
        let reading = self.game.read(Narration::Full);
        self.note(faults::of_reading(self.game.content(), self.game.frame(), &reading.groups));
    }

    /// Clicks the first open widget whose id starts with each word, and inspects what comes of it.
    pub fn clicks(mut self, words: &str) -> Self {
        for prefix in words.split(' ') {
            let mut open = self.game.frame().widgets.iter().filter(|it| !it.covered && matches!(it.role, Role::Act(_)));
            let id =
                open.find(|it| it.id.starts_with(prefix)).unwrap_or_else(|| panic!("no `{prefix}` is open")).id.clone();
            self.game.reveal(&id);
            click(super::centre(&self.game, &id)).into_iter().for_each(|input| self.game.input(input));
            self.inspect();
        }
        self
    }

    /// Opens every tooltip that is in view, and with it each card shown large.
    pub fn hover_all(mut self) -> Self {
        self.in_every_way(|walk| {
            let frame = walk.game.frame();
            let explaining =
                frame.widgets.iter().filter(|widget| widget.explains && !widget.covered && widget.is_in_view());
            // The wide displays differ only in their margins.
            let is_new = frame.stage.layout.is_phone() || frame.stage.scale == 1.0;
            for at in explaining
                .filter(|_| is_new)
                .map(|widget| frame.stage.to_window(widget.rect.centre()))
                .collect::<Vec<_>>()
            {
                walk.game.input(Input::Move(at));
                walk.game.skip();
                walk.inspect_as_it_is();
            }
        });
        self
    }

    pub fn finish(self) {
        let lines: Vec<String> =
            self.faults.iter().map(|(fault, place)| format!("{place}: {}", fault.replace('\n', " "))).collect();
        assert!(lines.is_empty(), "\n{}", lines.join("\n"));
    }
}
