//! The lantern as the screens show it: its gauge, its table of levels, and the button that arms a Flare.

use super::ambience;
use crate::content::Content;
use crate::content::lantern::{Brightness, MOST_FLAME};
use crate::content::prose::{Prose, Tone, capitalised, ranged};
use crate::content::theme::{Colour, Theme};
use crate::rules::combat::{Combat, Play};
use crate::rules::forecast::Outlook;
use crate::scenes::action::Action;
use crate::scenes::{Painter, View};
use crate::ui::frame::Role;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::input::Key;
use crate::ui::widgets::{Button, Emphasis, Section, Tip};

pub fn level_name(level: Brightness) -> String {
    capitalised(level.word())
}

/// What the world is tinted by.
pub fn gloom(theme: &Theme, flame: i32) -> Colour {
    Colour::WHITE.mix(theme.raised, [0.55, 0.36, 0.12, 0.0][Brightness::of(flame) as usize])
}

/// A lantern whose flame sinks.
pub fn gauge(p: &mut Painter, area: Rect, flame: i32) {
    let share = flame as f32 / MOST_FLAME as f32;
    if flame > 0 {
        ambience::flicker(p, area.at(0.5, 0.6), area.h * (0.4 + 0.7 * share));
        let glass = Rect::around(area.at(0.5, 0.5625), area.w * 0.4, area.h * 0.5);
        p.fill(Rect { y: glass.bottom() - glass.h * share, h: glass.h * share, ..glass }, 0.0, p.theme.deep_gold);
        p.flame(area.at(0.5, 0.81), area.h * (0.22 + 0.32 * share) * (1.0 + 0.05 * (p.time * 9.0).sin()));
    }
    p.ornament("lantern_frame", area, Colour::WHITE);
}

/// What a fight that begins at a level pays besides the usual.
pub fn bonus(content: &Content, level: Brightness) -> Option<String> {
    match level {
        Brightness::Low => {
            Some(format!("one more card to choose from, and {}% of the gold", content.tuning.low_gold_percent))
        }
        Brightness::Dark => Some("as Low, with rarer cards, one of them upgraded, and a draught".to_owned()),
        Brightness::Steady | Brightness::Bright => None,
    }
}

pub fn sections(content: &Content, flame: i32, combat: Option<&Combat>) -> Vec<Section> {
    let (tuning, mut table) = (&content.tuning, Prose::default());
    for level in Brightness::ALL.into_iter().rev() {
        let (flames, is_now) = (level.flames(), level == Brightness::of(flame));
        let reward = bonus(content, level).map(|bonus| format!("; rewards {bonus}")).unwrap_or_default();
        let (name, range) = (level_name(level), ranged(*flames.start(), *flames.end()));
        let line = format!("{name} {range}{}: radius {}{reward}", if is_now { " (now)" } else { "" }, level.radius());
        table.gap("\n").mark(&line, if is_now { Tone::Keyword } else { Tone::Quiet });
    }
    let about = format!(
        "Each step on the map burns {}, or takes {} health if there is none. A camp gives {}, a burnt reward {} and a new act {}.",
        tuning.travel_flame, tuning.dark_toll, tuning.camp_flame, tuning.burn_flame, tuning.act_flame,
    );
    let mut levels = Section::new("Levels", table);
    if let Some(combat) = combat {
        levels.footer.push(format!("Radius: {}", combat.radius_working(content).working(content, "")));
        levels.footer.push(format!("This fight's reward goes by {}", level_name(combat.began_at())));
    }
    vec![Section::new(format!("Flame {flame} of {MOST_FLAME}"), about), levels]
}

/// `combat` is the fight as it is shown.
pub fn flare_button(p: &mut Painter, view: View, combat: &Combat, area: Rect, armed: bool, waiting: bool) {
    let (content, cost) = (p.content, combat.flare_cost(p.content));
    let role = match view.role_if(combat.check_free().and(combat.check_flare(content)), Action::Flare) {
        _ if waiting => Role::Solid,
        role => role,
    };
    if armed {
        ambience::flicker(p, area.centre(), area.w * 0.9);
    }
    let (label, emphasis) = (format!("Flare {cost}"), if armed { Emphasis::Primary } else { Emphasis::Secondary });
    p.button(Button::new("flare", &label, emphasis).icon("flare"), area, role).key(Key::Char('f'));
    p.explain(|area| {
        let about = "Once a turn, pay Flame to have your next card happen twice. If its second pass kills, the Flame comes back.";
        let price = format!("Price: {} Flame", combat.flare_working(content).working(content, ""));
        let state = if armed { "Armed: the hand shows both passes together" } else { "Click it, then play a card" };
        Tip::above(area, vec![Section::new("Flare (F)", about).footer(price).footer(state)])
    });
}

/// What an aimed play would do to the Flame, in a note whose foot is at `foot`.
pub fn preview(p: &mut Painter, combat: &Combat, play: Option<Play>, outlook: &Outlook, foot: Point) {
    let (now, then, flared) = (combat.flame(), outlook.flame, play.is_some_and(|play| play.flared));
    if !outlook.counted || (!flared && (then.least, then.most) == (now, now)) {
        return;
    }
    let mut text =
        Prose::toned(format!("Flame {now} → {then}"), if then.least < now { Tone::Loss } else { Tone::Gain });
    match (flared && combat.flare_cost(p.content) > 0, then.least >= now, then.most >= now) {
        (true, true, _) => _ = text.mark("\nThe second pass kills, so it comes back", Tone::Gain),
        (true, _, true) => _ = text.say("\nIt comes back if the second pass kills"),
        _ if Brightness::of(then.most) < Brightness::of(now) => _ = text.say("\nThe light draws in"),
        _ => {}
    }
    super::preview::callout(p, "flare.preview".to_owned(), &text, foot - point(0.0, 4.0), 200.0);
}
