//! The pause menu, with how to play on the device in use.

use crate::content::text::message::say;
use crate::rules::run::Run;
use crate::scenes::Painter;
use crate::scenes::action::{Action, Control, Destination, Panel, Question};
use crate::scenes::view::RunKind;
use crate::ui::bindings::Shortcut;
use crate::ui::frame::Role;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Sheet};

fn notes(p: &mut Painter, flow: &mut Space, run: &Run, kind: RunKind) {
    let content = p.content;
    let [confirm, back, next_card] =
        [Shortcut::Confirm, Shortcut::Back, Shortcut::NextCard].map(|it| p.press_name(it).unwrap_or_default());
    let help = say!(
        content,
        "how-to-play",
        device = p.attention.device.word(),
        confirm = confirm,
        back = back,
        next_card = next_card
    );
    let area = p.boxed(flow, |p, flow| {
        help.lines().for_each(|line| _ = p.passage(flow, &line.into(), p.sized(p.body(), p.small())))
    });
    p.label("pause.help", area, help);
    p.paragraph(flow, "pause.seed", &say!(content, "history-seed", seed = run.seed).into(), p.aside().centred());
    if kind != RunKind::Own {
        p.paragraph(flow, "pause.unsaved", &content.words("pause-nothing-here-saved").into(), p.aside().centred());
    }
}

pub fn describe(p: &mut Painter, run: &Run, kind: RunKind, has_workshop: bool) {
    let (content, abandon) = (p.content, Action::Open(Panel::Confirm(Question::Abandon)));
    let mut buttons = vec![
        (Button::secondary("pause.settings", content.words("word-settings")), Action::Open(Panel::Settings)),
        (Button::secondary("pause.controls", content.words("word-controls")), Action::Open(Panel::Controls)),
        (Button::secondary("pause.menu", content.words("word-main-menu")), Action::Go(Destination::Menu)),
    ];
    // A preview is no run, so there is nothing to abandon.
    buttons.extend(match kind {
        RunKind::Own | RunKind::Scenario => {
            Some((Button::secondary("pause.abandon", content.words("pause-abandon-run")), abandon))
        }
        RunKind::Replay | RunKind::Retry => {
            Some((Button::secondary("pause.look", content.words("look-title")), Action::Transport(Control::Leave)))
        }
        RunKind::Preview => None,
    });
    let workshop = Button::secondary("pause.workshop", content.words("workshop-title")).shortcut(Shortcut::Workshop);
    buttons.extend(has_workshop.then_some((workshop, Action::Open(Panel::Workshop))));
    let resume = Button::primary("pause.resume", content.words("pause-resume")).shortcut(Shortcut::Menu).goes_back();
    p.sheet(
        Sheet::new(content.words("word-menu"), 720.0).labelled("pause", "").button(resume, Role::Act(Action::Close)),
        |p, flow| {
            let (mut list, mut words) = (p.flow(flow.rest), p.flow(flow.rest));
            if p.layout == Layout::Upright {
                notes(p, &mut words, run, kind);
                list.top(words.used());
            } else {
                list.rest = words.left(p.theme.button_width.0 * 1.1);
                notes(p, &mut words, run, kind);
            }
            let places = list.tiles(buttons.len(), p.layout.pick(1, 2, 1), |_, _| p.theme.button_height.0);
            buttons
                .iter()
                .zip(places)
                .for_each(|(&(button, action), place)| _ = p.button(button, place, Role::Act(action)));
            flow.top(list.used().max(words.used()));
        },
    );
    p.suggest("pause.resume");
}
