//! The one loop, as the desktop and the browser both run it.

use super::app::App;
use super::window::{Flow, Window};

/// Seconds between looks at the watched files.
const POLL_SECONDS: f32 = 0.05;

pub struct Player {
    pub app: App,
    since_poll: f32,
    full_screen: bool,
}

impl Player {
    pub fn new(app: App) -> Self {
        Self { app, since_poll: 0.0, full_screen: false }
    }

    pub fn turn(&mut self, window: &mut Window) -> Flow {
        let (app, seconds, (width, height)) = (&mut self.app, window.frame_seconds(), window.size());
        self.since_poll += seconds;
        if self.since_poll >= POLL_SECONDS {
            self.since_poll = 0.0;
            app.poll();
        }
        app.game.resize(width, height);
        window.inputs().into_iter().for_each(|input| app.input(input));
        app.advance(seconds);
        window.draw(&app.game);

        let settings = app.game.profile().settings;
        if std::mem::replace(&mut self.full_screen, settings.full_screen) != settings.full_screen {
            window.set_full_screen(settings.full_screen);
        }
        if app.game.has_quit() { Flow::Quit } else { Flow::Continue }
    }
}
