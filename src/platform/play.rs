//! The one loop, as the desktop and the browser both run it.

use super::app::App;
use super::audio::Audio;
use super::window::{Flow, Window};
use crate::ui::input::{Input, Touch};

/// Seconds between looks at the watched files.
const POLL_SECONDS: f32 = 0.04;

pub struct Player {
    pub app: App,
    audio: Audio,
    /// The edition of the content that the sounds were made from.
    edition: u32,
    /// A browser allows sound only after the first press.
    pub may_sound: bool,
    since_poll: f32,
    has_drawn: bool,
    full_screen: bool,
    #[cfg(not(target_arch = "wasm32"))]
    head_start: Option<super::render::head_start::HeadStart>,
}

impl Player {
    pub fn new(mut app: App) -> Self {
        super::heap::return_large_blocks();
        app.game.change_profile(|profile| profile.guided = true);
        Self {
            #[cfg(not(target_arch = "wasm32"))]
            head_start: super::render::head_start::HeadStart::begin(&app.game),
            app,
            audio: Audio::default(),
            edition: 0,
            may_sound: !cfg!(target_arch = "wasm32"),
            since_poll: 0.0,
            has_drawn: false,
            full_screen: false,
        }
    }

    pub fn turn(&mut self, window: &mut Window) -> Flow {
        #[cfg(not(target_arch = "wasm32"))]
        self.head_start.take().into_iter().for_each(|head_start| head_start.finish(&mut window.renderer));
        let (app, seconds) = (&mut self.app, window.frame_seconds());
        if !self.has_drawn {
            window.size_in_points();
        }
        self.since_poll += seconds;
        if self.since_poll >= POLL_SECONDS {
            self.since_poll = 0.0;
            app.poll();
        }
        app.game.fit(window.display());
        for input in window.inputs() {
            self.may_sound |= matches!(input, Input::Up | Input::Key(_) | Input::Pad(_) | Input::Touch(Touch::End, _));
            app.input(input);
        }
        #[cfg(not(target_arch = "wasm32"))]
        window.dropped_files().into_iter().for_each(|path| app.exchange.receive_drop(path));
        app.advance(seconds);
        app.copied.take().into_iter().for_each(|text| window.copy(&text));
        let ready = window.draw(&app.game);
        app.game.set_pictures_ready(ready);
        app.clear_crash_marker();

        let settings = app.game.profile().settings;
        if std::mem::replace(&mut self.full_screen, settings.full_screen) != settings.full_screen {
            window.set_full_screen(settings.full_screen);
        }
        // Making the music would hold up the first frame.
        if std::mem::replace(&mut self.has_drawn, true) {
            self.sound(seconds);
        }
        match &self.app.game {
            game if game.has_quit() => Flow::Quit,
            game if game.is_resting() => Flow::Rest,
            _ => Flow::Continue,
        }
    }

    fn sound(&mut self, seconds: f32) {
        let game = &mut self.app.game;
        if std::mem::replace(&mut self.edition, game.edition()) != self.edition {
            self.audio.forget();
        }
        let (music, effects) = if self.may_sound { game.profile().settings.volumes() } else { (0.0, 0.0) };
        game.take_cues().for_each(|cue| self.audio.play(game.content(), cue, effects));
        self.audio.music(game.content(), Some(game.music()), music, seconds);
    }
}
