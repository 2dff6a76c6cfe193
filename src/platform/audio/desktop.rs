//! The desktop's sound device, on a thread of its own: quad-snd takes several frames' time to load a piece of music.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{panic, thread};

use super::mixer::{Clip, Order};
use super::speaker::Speaker;

static MISSING: AtomicBool = AtomicBool::new(false);
/// It was playing when it failed, as after an underrun or a suspend, so it may well open again.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// Longer than any one order takes.
const GRACE: Duration = Duration::from_secs(2);

pub struct Device {
    orders: Sender<(Clip, Order)>,
}

impl Device {
    /// Whether the device has failed to open, or has gone since.
    pub fn is_missing() -> bool {
        MISSING.load(Ordering::Relaxed)
    }

    /// Lets a device that was interrupted be opened again, and says whether it was.
    pub fn revive() -> bool {
        INTERRUPTED.load(Ordering::Relaxed) && MISSING.swap(false, Ordering::Relaxed)
    }

    pub fn open() -> Self {
        static HOOKED: Once = Once::new();
        HOOKED.call_once(catch_failure);
        #[cfg(alsa)]
        hush_alsa();
        let (orders, inbox) = mpsc::channel();
        let started = thread::Builder::new().name("sound".to_owned()).spawn(move || {
            let mut speaker = Speaker::open();
            for (clip, order) in inbox.iter().take_while(|_| !Self::is_missing()) {
                speaker.obey(clip, order);
            }
        });
        if started.is_err() {
            give_up();
        }
        Self { orders }
    }

    pub fn obey(&mut self, orders: Vec<(Clip, Order)>) {
        if orders.into_iter().any(|order| self.orders.send(order).is_err()) {
            give_up();
        }
    }
}

fn give_up() {
    if !MISSING.swap(true, Ordering::Relaxed) && !INTERRUPTED.load(Ordering::Relaxed) {
        // Not `eprintln!`, which panics if standard error is closed, and this runs inside a panic.
        writeln!(io::stderr(), "wickward: no sound device is available, so the game is silent").ok();
    }
}

/// quad-snd reports a missing device only by panicking, on a thread that it starts.
fn catch_failure() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |fault| {
        if fault.location().is_some_and(|place| place.file().contains("quad-snd")) {
            INTERRUPTED.fetch_or(fault.payload_as_str() == Some("PCM device is not ready"), Ordering::Relaxed);
            give_up();
            // quad-snd prints a line for an order that arrives after its thread has ended, and one may be under way.
            thread::sleep(GRACE);
        } else {
            usual(fault);
        }
    }));
}

/// ALSA prints several lines for each device that it fails to open.
#[cfg(alsa)]
#[allow(unsafe_code)]
fn hush_alsa() {
    use std::ffi::{c_char, c_int};

    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}
    // SAFETY: this stores a pointer, before any thread uses ALSA. The handler is called with further, variadic
    // arguments, which stable Rust cannot declare; it reads none, and in C's convention the caller removes them.
    unsafe { snd_lib_error_set_handler(ignore) };
}
