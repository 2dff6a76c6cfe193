//! The controls of a record that is being watched, in the top bar's place for buttons, and its caption.

use super::theatre::{Tempo, Theatre};
use crate::content::Content;
use crate::content::text::message::say;
use crate::rules::run::Run;
use crate::scenes::action::{Action, Control, Programme};
use crate::scenes::parts::chrome::Chrome;
use crate::scenes::words::{moves, remark};
use crate::scenes::{Painter, Study};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Emphasis, Tip};

const BUTTONS: usize = 5;

pub fn width(p: &Painter) -> f32 {
    BUTTONS as f32 * p.sized(p.theme.button_width.0 * 0.43, p.theme.target.0)
}

/// What the top bar says in place of the floor or the turn.
pub fn title(content: &Content, theatre: &Theatre, run: &Run) -> String {
    let what = match theatre.programme {
        Programme::Floor(_) => "floor",
        Programme::Played(_) => "played",
        Programme::Better(_) => "better",
        Programme::Retry(_) => "retry",
    };
    say!(content, "watch-title", what = what, act = run.act_number(), floor = run.floor())
}

/// `is_still` says whether the last command has been seen out.
fn caption(content: &Content, theatre: &Theatre, study: &Study, run: &Run, is_still: bool) -> Option<String> {
    match (theatre.upcoming(), theatre.programme) {
        _ if !is_still => None,
        (Some(command), _) => {
            let (number, count, next) = (theatre.given + 1, theatre.length(), moves::announce(content, run, command));
            Some(say!(content, "watch-next", number = number, count = count, next = next))
        }
        (None, Programme::Played(index) | Programme::Better(index)) => {
            let (moment, is_better) = (study.moment(index)?, matches!(theatre.programme, Programme::Better(_)));
            let bounds = moment.health()[usize::from(is_better)].bounds();
            let (sure, lost, name) =
                (bounds.least == bounds.most, moment.lost_by(run), remark::rescued(content, moment));
            Some(say!(
                content,
                "watch-outcome",
                sure = sure,
                lost = lost,
                named = name.is_some(),
                name = name.unwrap_or_default()
            ))
        }
        (None, _) => None,
    }
}

pub fn describe(p: &mut Painter, theatre: &Theatre, study: &Study, is_still: bool) {
    let (content, theme, Chrome { bar, open, .. }) = (p.content, p.theme, Chrome::of(p));
    let act_if = |allowed: bool, action| match allowed {
        true => Role::Act(action),
        false => Role::Refuse(content.words("watch-no-more").to_owned()),
    };
    let (tempo, tempo_icon) = match theatre.tempo {
        Tempo::Paused => (content.words("watch-play"), "watch_play"),
        Tempo::Playing => (content.words("watch-faster"), "watch_fast"),
        Tempo::Fast => (content.words("watch-pause"), "watch_pause"),
    };
    let (has_earlier, has_later, onward) = match theatre.programme {
        Programme::Floor(leg) => {
            let has_next = study.held().is_some_and(|legs| leg + 1 < legs.len());
            let role = act_if(has_next, Action::Watch(Programme::Floor(leg + 1)));
            (leg > 0, has_next, ("bar.watch.next", content.words("watch-next-floor"), "watch_next", role))
        }
        Programme::Played(index) | Programme::Better(index) | Programme::Retry(index) => {
            let role = Role::Act(Action::Watch(Programme::Retry(index)));
            (false, false, ("bar.watch.try", content.words("watch-try"), "card", role))
        }
    };
    let back = act_if(theatre.given > 0 || has_earlier, Action::Transport(Control::Back));
    let step = act_if(theatre.upcoming().is_some() || has_later, Action::Transport(Control::Step));
    let buttons: [_; BUTTONS] = [
        (("bar.watch.back", content.words("new-run-back"), "watch_back", back), Shortcut::Undo),
        (("bar.watch.step", content.words("watch-step"), "watch_step", step), Shortcut::EndTurn),
        (("bar.watch.play", tempo, tempo_icon, Role::Act(Action::Transport(Control::Tempo))), Shortcut::Flare),
        (onward, Shortcut::NextUnit),
        (
            ("bar.watch.close", content.words("word-close"), "cross", Role::Act(Action::Transport(Control::Leave))),
            Shortcut::Menu,
        ),
    ];
    let area = bar.padded(theme.gap.0 * p.sized(1.0, 0.5), 0.0).placed((width(p), theme.target.0), 1.0, 0.5);
    // It stays in reach over a picker, or a page of results.
    p.begin_layer();
    p.fill(area, 8.0, theme.ink);
    for (((id, label, icon, role), shortcut), place) in buttons.into_iter().zip(Space::new(area, 0.0).columns(BUTTONS))
    {
        let button = Button::new(id, label, Emphasis::Bare).icon(icon).shortcut(shortcut).small();
        let title = p.with_press(label, shortcut);
        p.button(button.brief_if(p.layout.is_phone(), ""), place, role);
        p.explain(|area| Tip::simple(area, title, ""));
    }
    let run = theatre.sitting.as_ref().map(|sitting| sitting.run());
    let Some(text) = run.and_then(|run| caption(content, theatre, study, run, is_still)) else { return };
    let style = p.sized(p.large(), p.small()).coloured(theme.gold);
    // At the top it would hide an event's title, or the intents of a phone on its side. These two are of no use now.
    if let Some(area) = p.area_of("event.help").or(p.area_of("end_turn").filter(|_| p.layout == Layout::Sideways)) {
        p.fill(area, 9.0, theme.ink);
        p.excerpt(&text.as_str().into(), area.inset(2.0), style.centred());
        p.label("watch.caption", area, text).voice(Voice::News);
    } else {
        let mut flow = p.flow(Rect { y: open.y + theme.gap.0 / 2.0, ..open }.padded(theme.gap.0, 0.0));
        p.pill_under(&mut flow, "watch.caption", &text, style).voice(Voice::News);
    }
}
