//! The one loop's middle: input goes to the scene, its commands go to the rules, and their events come back.

mod actions;
mod embers;
mod entrance;
mod host;
mod input;
mod notices;
mod overlay;
mod parcels;
mod pickers;
mod session;
mod sitting;
mod tallies;
#[cfg(test)]
mod tests;
mod theatre;
mod transition;
mod transport;
mod watching;

use std::collections::BTreeSet;

use notices::Toast;
use overlay::Overlay;
pub use session::Seeds;
use session::{SceneKey, Session};
use tallies::Tallies;
use transition::{DoubleClickGuard, Fade};

use super::action::Action;
use super::hints::Hint;
use super::profile::Profile;
use super::{Pace, Painter, Scene, Study, panels, parts};
use crate::content::Content;
use crate::content::scenario::Scenario;
use crate::content::sound::Cue;
use crate::ui::controls::Controls;
use crate::ui::frame::{Frame, Region};
use crate::ui::geometry::Point;
use crate::ui::input::Input;
use crate::ui::painter::Narration;
use crate::ui::stage::{Display, STAGE, Stage};
use crate::ui::text;

/// Left untouched, the game comes to rest over these seconds.
const DROWSY_SECONDS: std::ops::Range<f32> = 7.0..9.5;

/// What only sways and flickers moves a pixel or two at a time, so it moves this often in a second, not in every frame.
const AMBIENT_RATE: f32 = 30.0;

/// While the player does nothing, an open tooltip is written again this often.
const TIP_SECONDS: f32 = 0.1;

pub struct Game {
    content: Content,
    edition: u32,
    session: Session,
    key: SceneKey,
    scene: Box<dyn Scene>,
    overlay: Overlay,
    /// The page that a theatre was opened from.
    page_behind: Option<Overlay>,
    /// The scene has finished, and a theatre is keeping it on screen.
    is_held: bool,
    controls: Controls,
    frame: Frame<Action>,
    fade: Option<Fade>,
    guard: DoubleClickGuard,
    /// Where the last press was. A lifted finger leaves no pointer to ask.
    pressed_at: Option<Point>,
    toast: Toast,
    tallies: Tallies,
    embers: embers::Embers,
    parcels: parcels::Parcels,
    entrance: Option<entrance::Entrance>,
    /// The hint on screen.
    hint: Option<Hint>,
    cues: BTreeSet<Cue>,
    time: f32,
    thorough: bool,
    pictures_ready: bool,
    /// Seconds since the player last did anything.
    untouched: f32,
}

impl Game {
    #[cfg(test)]
    pub fn new(content: Content, seeds: Seeds, scenario: Option<&Scenario>) -> Self {
        Self::hosted(content, seeds, scenario, Profile::default())
    }

    pub fn hosted(content: Content, seeds: Seeds, scenario: Option<&Scenario>, profile: Profile) -> Self {
        let session = Session::new(&content, seeds, scenario, profile);
        let mut game = Self {
            key: session.key(),
            scene: session.scene(&content),
            toast: Toast::of_unused(&content, &[]).unwrap_or_default(),
            content,
            edition: 0,
            session,
            overlay: Overlay::default(),
            page_behind: None,
            is_held: false,
            controls: Controls::default(),
            frame: Frame::empty(Stage::new(STAGE.w, STAGE.h)),
            fade: None,
            guard: DoubleClickGuard::default(),
            pressed_at: None,
            tallies: Tallies::default(),
            embers: Default::default(),
            parcels: Default::default(),
            entrance: None,
            hint: None,
            cues: BTreeSet::new(),
            time: 0.0,
            thorough: false,
            pictures_ready: true,
            untouched: 0.0,
        };
        game.advance(0.0);
        game
    }

    /// With one real pixel to a point, and no notch.
    pub fn resize(&mut self, width: f32, height: f32) {
        self.fit(Display::plain(width, height));
    }

    pub fn fit(&mut self, display: Display) {
        let stage = Stage::of(display);
        if self.frame.stage != stage {
            // A phone that is turned moves everything out from under the finger.
            if stage.layout != self.frame.stage.layout {
                self.controls
                    .feed(Input::Lost, &self.frame, &self.session.profile.bindings)
                    .into_iter()
                    .for_each(|drop| self.react(drop));
            }
            (self.frame.stage, self.untouched) = (stage, 0.0);
            self.fade = None;
            self.controls.reveal_focus_again();
            self.describe();
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        // Fireflies and flames slow to a stop, so that a resting game can draw few frames without seeming to stutter.
        self.untouched += seconds;
        let liveliness = (DROWSY_SECONDS.end - self.untouched) / (DROWSY_SECONDS.end - DROWSY_SECONDS.start);
        self.time = (self.time + seconds * liveliness.clamp(0.0, 1.0)) % 3600.0;
        self.controls.advance(seconds);
        self.toast.advance(seconds);
        self.guard.advance(seconds);
        self.scene.foresee(&self.content, parts::foresight::FUTURES_A_FRAME);
        self.study(Study::WORK_A_FRAME);
        self.play_on(seconds);
        let haste = self.session.theatre().map_or(1.0, |theatre| theatre.tempo.haste());
        self.animate(self.session.profile.settings.animation_seconds(seconds) * haste);
    }

    /// Finishes every animation, and whatever they lead to.
    pub fn settle(&mut self) {
        self.guard = DoubleClickGuard::default();
        for _ in 0..8 {
            let before = self.controls.attention.clone();
            self.skip();
            if self.fade.is_none() && self.pace() == Pace::Still && before == self.controls.attention {
                break;
            }
        }
        // The last frame may have begun some work, such as a risk.
        self.scene.foresee(&self.content, usize::MAX);
        self.study(usize::MAX);
        self.animate(f32::INFINITY);
    }

    /// Scrolls or pans until the widget is in view.
    pub fn reveal(&mut self, id: &str) {
        if let Some(gesture) = self.controls.reveal(id, &self.frame) {
            self.react(gesture);
            self.settle();
        }
    }

    /// Hovering decides where things move to, so the frame is described before the jump as well as after.
    fn skip(&mut self) {
        self.describe();
        self.animate(f32::INFINITY);
    }

    fn pace(&self) -> Pace {
        if self.is_held { Pace::Still } else { self.scene.pace() }
    }

    fn animate(&mut self, seconds: f32) {
        self.fade = self.fade.take().and_then(|fade| fade.advance(seconds, self.pictures_ready));
        if !self.fade.as_ref().is_some_and(Fade::is_leaving) {
            let asked = self.scene.advance(seconds, self.session.view(&self.content));
            self.is_held = asked.is_some() && self.holds_the_scene();
            self.judge_retry();
            asked.filter(|_| !self.is_held).into_iter().for_each(|action| self.perform(action));
        }
        if self.fade.is_none() {
            self.tallies.advance(seconds);
            self.embers.advance(seconds);
            self.parcels.advance(seconds);
            self.entrance = self.entrance.take().and_then(|entrance| entrance.advance(seconds));
        }
        self.overlay.advance(seconds);
        self.cues.extend(self.scene.cues());
        self.frame.tip.take_if(|tip| {
            tip.age += seconds;
            tip.age >= TIP_SECONDS || self.untouched < TIP_SECONDS
        });
        self.describe_again();
    }

    fn describe(&mut self) {
        self.frame.tip = None;
        self.describe_again();
    }

    fn describe_again(&mut self) {
        self.describe_as(Narration::Silent);
        if let Some(gesture) = self.controls.follow_focus(&self.frame) {
            self.react(gesture);
            self.frame.tip = None;
            self.describe_as(Narration::Silent);
        }
    }

    fn describe_as(&mut self, narration: Narration) {
        text::adopt(&self.content.fonts);
        let view = self.session.view(&self.content);
        let settings = view.profile.settings;
        let theme = settings.theme(&self.content, self.frame.stage.layout);
        let mut p = Painter::new(&self.content, self.frame.stage, &self.controls.attention).reusing(&mut self.frame);
        (p.theme, p.calm, p.thorough) =
            (&theme, settings.reduced_motion, self.thorough || narration == Narration::Full);
        (p.bindings, p.narration) = (Some(&view.profile.bindings), narration);
        p.time = if p.calm { 0.0 } else { (self.time * AMBIENT_RATE).floor() / AMBIENT_RATE };
        let bar = self.session.run().zip(self.scene.bar(view));
        if let Some((run, notes)) = &bar {
            p.gloom = parts::lantern::gloom(&theme, notes.flame.unwrap_or(run.party.flame));
        }
        if self.is_watching() {
            p.forbid(watching::meddles, self.content.words("watch-only"));
            p.suggest("bar.watch.step");
        }
        self.scene.describe(&mut p, view);
        let (mut bar, theatre) = (self.session.run().zip(self.scene.bar(view)), self.session.theatre());
        let watched = theatre.filter(|theatre| theatre.is_watched());
        if let Some((run, notes)) = &mut bar {
            if let Some(theatre) = theatre {
                notes.about = notes.title.replace(transport::title(&self.content, theatre, run));
            }
            let kept_clear = watched.map(|_| transport::width(&p));
            p.in_region(Region::Bar, |p| parts::top_bar::describe(p, run, notes, kept_clear));
            p.in_region(Region::Belt, |p| parts::belt::describe(p, run, notes, self.pace() != Pace::Blocking));
        }
        self.scene.describe_modal(&mut p, view);
        self.overlay.describe(&mut p, view, &self.session, self.pace());
        if let Some((theatre, study)) = watched.zip(view.study).filter(|_| !self.overlay.has_panel()) {
            let is_still = self.pace() == Pace::Still;
            p.in_region(Region::Bar, |p| transport::describe(p, theatre, study, is_still));
        }
        if let Some(conflict) = &view.profile.conflict {
            panels::kept::ask_which_run(&mut p, conflict, self.session.own_run());
        }
        self.tallies.describe(&mut p);
        self.embers.describe(&mut p);
        self.parcels.describe(&mut p);
        self.entrance.iter().for_each(|entrance| entrance.describe(&mut p));
        let guided = bar.map(|(run, _)| run).filter(|_| self.session.is_guided() && self.pace() != Pace::Blocking);
        self.hint = guided
            .filter(|_| !p.is_covered() && self.entrance.is_none())
            .and_then(|run| Hint::due(&self.content, run, settings));
        // On a phone it would hide the selected card.
        self.hint
            .zip(guided)
            .filter(|_| p.area_of("selected_card").is_none())
            .into_iter()
            .for_each(|(hint, run)| hint.describe(&mut p, run, settings));
        p.in_region(Region::Notices, |p| notices::describe(p, &self.toast, view.profile));
        self.frame = p.finish();
        if let Some(fade) = &self.fade {
            fade.paint(&mut self.frame, self.content.theme.ink);
        }
        self.controls.follow(&self.frame);
    }
}
