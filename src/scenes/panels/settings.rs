//! The settings page.

use crate::content::prose::{Prose, Tone};
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction};
use crate::scenes::profile::{LOUDEST, Profile, Settings, Speed};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::widgets::{Button, Emphasis};

const ROW: f32 = 62.0;
const NOTE: f32 = 66.0;
const CONTROL_WIDTH: f32 = 360.0;

pub fn describe(p: &mut Painter, profile: &Profile) {
    let (now, room) = (profile.settings, super::page(p, "Settings", 720.0, 8.0 * ROW + NOTE + 162.0));
    let mut rows = (0..).map(|index| rect(room.x, room.y + ROW * index as f32, room.w, ROW - 6.0));
    let mut row = |p: &mut Painter, name: &str| {
        let row = rows.next().unwrap_or(room);
        p.well(row);
        p.text(name, row.at(0.0, 0.5) + point(18.0, 0.0), p.large());
        rect(row.right() - CONTROL_WIDTH - 8.0, row.y + 7.0, CONTROL_WIDTH, row.h - 14.0)
    };

    let area = row(p, "Music");
    volume(p, "settings.music", area, now.music, |music| Settings { music, ..now });
    let area = row(p, "Effects");
    volume(p, "settings.effects", area, now.effects, |effects| Settings { effects, ..now });
    let area = row(p, "Animation speed");
    let speeds = [("Normal", Speed::Normal), ("Fast", Speed::Fast), ("Instant", Speed::Instant)];
    options(p, "settings.speed", area, now, &speeds.map(|(name, speed)| (name, Settings { speed, ..now })));

    type Switch = fn(Settings, bool) -> Settings;
    let switches: [(&str, &str, Switch); 4] = [
        ("settings.reduced_motion", "Reduced motion", |now, reduced_motion| Settings { reduced_motion, ..now }),
        ("settings.full_screen", "Full screen", |now, full_screen| Settings { full_screen, ..now }),
        ("settings.larger_text", "Larger text", |now, larger_text| Settings { larger_text, ..now }),
        // Switching them back on starts them over.
        ("settings.hints", "Hints", |now, hints| match (now.hints, hints) {
            (false, true) => Settings { hints, hints_seen: Default::default(), ..now },
            _ => Settings { hints, ..now },
        }),
    ];
    for (id, name, switched) in switches {
        let area = row(p, name);
        options(p, id, area, now, &[("Off", switched(now, false)), ("On", switched(now, true))]);
    }

    let area = row(p, "Your data");
    let requests =
        [("settings.export", "Export", FileAction::Export), ("settings.import", "Import", FileAction::ChooseImport)];
    let one = Rect::around(area.centre(), area.w / 2.0 - 3.0, area.h);
    for ((id, label, request), place) in requests.into_iter().zip(one.row(2, 6.0)) {
        p.button(Button::secondary(id, label), place, Role::Act(Action::File(request)));
    }
    let note = match &profile.transfer {
        Some(Ok(news)) => Prose::toned(news, Tone::Gain),
        Some(Err(refusal)) => Prose::toned(refusal, Tone::Loss),
        None => {
            Prose::toned("Your run, settings and past runs as one file, for a backup or another device.", Tone::Quiet)
        }
    };
    let area = rect(room.x + 8.0, room.bottom() - NOTE - 2.0, room.w - 16.0, NOTE);
    p.prose_within(&note, area, p.body().centred());
    p.label("settings.transfer", area, note.to_string());
}

/// A button for each option. The one in force is gold, and ticked.
fn options(p: &mut Painter, id: &str, area: Rect, now: Settings, options: &[(&str, Settings)]) {
    let one = Rect::around(area.centre(), (area.w + 6.0) / options.len() as f32 - 6.0, area.h);
    for (&(name, then), place) in options.iter().zip(one.row(options.len(), 6.0)) {
        let option = format!("{id}.{}", name.to_lowercase());
        let button = if then == now {
            Button::new(&option, name, Emphasis::Primary).icon("tick")
        } else {
            Button::secondary(&option, name)
        };
        p.button(button, place, Role::Act(Action::Set(then)));
        if then == now {
            p.label(id, area, name);
        }
    }
}

fn volume(p: &mut Painter, id: &str, area: Rect, level: u8, set: impl Fn(u8) -> Settings) {
    let level = level.min(LOUDEST);
    let steps = [
        ("down", "−", 0.0, level.checked_sub(1), "It is off."),
        ("up", "+", 1.0, Some(level + 1).filter(|&up| up <= LOUDEST), "It is at its loudest."),
    ];
    for (suffix, sign, end, next, limit) in steps {
        let role = next.map_or(Role::Refuse(limit.into()), |next| Role::Act(Action::Set(set(next))));
        p.button(
            Button::secondary(&format!("{id}.{suffix}"), sign),
            rect(area.x + (area.w - 52.0) * end, area.y, 52.0, area.h),
            role,
        );
    }
    for (notch, place) in (1..).zip(Rect::around(area.centre(), 18.0, 26.0).row(LOUDEST.into(), 6.0)) {
        p.fill(place, 4.0, if notch <= level { p.theme.gold } else { p.theme.raised });
    }
    p.label(id, Rect::around(area.centre(), 240.0, area.h), level.to_string());
}
