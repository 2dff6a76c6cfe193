//! The settings page.

use crate::content::language::Language;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction, Panel};
use crate::scenes::parts::dialog;
use crate::scenes::profile::{LOUDEST, Profile, Settings, Speed};
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::widgets::{Button, Sheet};

/// A setting's id, and its name.
type Setting<'a> = (&'a str, &'a str);

const MOST_IN_A_ROW: usize = 3;

struct Choice<'a> {
    key: &'a str,
    name: &'a str,
    is_on: bool,
    action: Action,
}

pub fn describe(p: &mut Painter, profile: &Profile) {
    let (content, now) = (p.content, profile.settings);
    dialog::page(p, Sheet::new(content.words("word-settings"), 720.0), None, |p, flow| {
        flow.gap *= 0.6;
        // First, so that a phone has no need to scroll to it.
        super::file_news(p, flow, "settings.transfer", &profile.transfer);
        volume(p, flow, ("settings.music", content.words("settings-music")), now.music, |music| Settings {
            music,
            ..now
        });
        volume(p, flow, ("settings.effects", content.words("settings-effects")), now.effects, |effects| Settings {
            effects,
            ..now
        });
        let choice = |key, name, then: Settings| Choice { key, name, is_on: then == now, action: Action::Set(then) };
        let speeds = [
            ("normal", content.words("settings-normal"), Speed::Normal),
            ("fast", content.words("settings-fast"), Speed::Fast),
            ("instant", content.words("settings-instant"), Speed::Instant),
        ];
        options(
            p,
            flow,
            ("settings.speed", content.words("settings-animation-speed")),
            &speeds.map(|(id, name, speed)| choice(id, name, Settings { speed, ..now })),
        );
        type Switch = fn(Settings, bool) -> Settings;
        let switches: [(Setting, Switch); 4] = [
            (("settings.reduced_motion", content.words("settings-reduced-motion")), |now, reduced_motion| Settings {
                reduced_motion,
                ..now
            }),
            (("settings.full_screen", content.words("settings-full-screen")), |now, full_screen| Settings {
                full_screen,
                ..now
            }),
            (("settings.larger_text", content.words("settings-larger-text")), |now, larger_text| Settings {
                larger_text,
                ..now
            }),
            // Switching them back on starts them over.
            (("settings.hints", content.words("settings-hints")), |now, hints| match (now.hints, hints) {
                (false, true) => Settings { hints, hints_seen: Default::default(), ..now },
                _ => Settings { hints, ..now },
            }),
        ];
        for (setting, switched) in switches {
            options(
                p,
                flow,
                setting,
                &[
                    choice("off", content.words("word-off"), switched(now, false)),
                    choice("on", content.words("word-on"), switched(now, true)),
                ],
            );
        }
        let languages = content.languages.iter().enumerate().map(|(index, Language { code, name })| Choice {
            key: code,
            name,
            is_on: *code == content.language,
            action: Action::Language(index),
        });
        for (line, languages) in languages.collect::<Vec<_>>().chunks(MOST_IN_A_ROW).enumerate() {
            let (id, name) =
                if line == 0 { (String::new(), content.words("settings-language")) } else { (format!(".{line}"), "") };
            let area = row(p, flow, (&format!("settings.language{id}"), name));
            buttons(p, area, ("settings.language", content.words("settings-language")), languages);
        }
        let area = row(p, flow, ("settings.keys", content.words("settings-keys-gamepad")));
        p.button(
            Button::secondary("settings.controls", content.words("word-controls")),
            area,
            Role::Act(Action::Open(Panel::Controls)),
        );
        let area = row(p, flow, ("settings.data", content.words("settings-data")));
        let requests = [
            ("settings.export", content.words("word-export"), FileAction::Export),
            ("settings.import", content.words("word-import"), FileAction::ChooseImport),
        ];
        for ((id, label, request), place) in requests.into_iter().zip(Space::new(area, flow.gap).columns(2)) {
            p.button(Button::secondary(id, label), place, Role::Act(Action::File(request)));
        }
        if profile.transfer.is_none() {
            let note = Prose::toned(content.words("settings-run-settings"), Tone::Quiet);
            p.paragraph(flow, "settings.transfer", &note, p.body().centred()).voice(Voice::News);
        }
    });
}

fn row(p: &mut Painter, flow: &mut Space, (id, name): Setting) -> Rect {
    super::named_row(p, flow, format!("{id}.name"), name, (flow.width() * 0.6).min(360.0))
}

/// A button for each option. The one in force is gold, and ticked.
fn options(p: &mut Painter, flow: &mut Space, setting: Setting, options: &[Choice]) {
    let area = row(p, flow, setting);
    buttons(p, area, setting, options);
}

fn buttons(p: &mut Painter, area: Rect, (id, setting): Setting, options: &[Choice]) {
    for (&Choice { key, name, is_on, action }, place) in
        options.iter().zip(Space::new(area, p.theme.gap.0 * 0.6).columns(options.len()))
    {
        let option = format!("{id}.{key}");
        let button = Button::switch(&option, name, is_on);
        p.button(if is_on { button.icon("tick") } else { button }, place, Role::Act(action));
        p.speak(|| format!("{setting}: {name}"));
        if is_on {
            p.label(id, area, name);
        }
    }
}

fn volume(p: &mut Painter, flow: &mut Space, (id, setting): Setting, level: u8, set: impl Fn(u8) -> Settings) {
    let (content, level, side) = (p.content, level.min(LOUDEST), p.theme.button_height.0);
    let area = row(p, flow, (id, setting));
    let mut row = p.space(area);
    let steps = [
        (
            "down",
            "−",
            content.words("settings-quieter"),
            row.left(side),
            level.checked_sub(1),
            content.words("settings-off"),
        ),
        (
            "up",
            "+",
            content.words("settings-louder"),
            row.right(side),
            Some(level + 1).filter(|&up| up <= LOUDEST),
            content.words("settings-loudest"),
        ),
    ];
    for (suffix, sign, word, place, next, limit) in steps {
        let role = next.map_or(Role::Refuse(limit.into()), |next| Role::Act(Action::Set(set(next))));
        p.button(Button::secondary(&format!("{id}.{suffix}"), sign), place, role);
        p.speak(|| format!("{setting}: {word}"));
    }
    let notches = Space::new(row.rest.padded(0.0, area.h * 0.18), row.width() / 40.0).columns(LOUDEST.into());
    for (notch, place) in (1..).zip(notches) {
        p.fill(place, place.w / 4.0, if notch <= level { p.theme.gold } else { p.theme.raised });
    }
    p.label(id, row.rest, level.to_string()).voice(Voice::News);
    p.speak(|| say!(content, "settings-of", setting = setting, level = level, most = LOUDEST));
}
