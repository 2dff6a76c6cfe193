//! The lantern as the screens show it: its gauge, its table of levels, and the button that arms a Flare.

use super::ambience;
use crate::content::Content;
use crate::content::card::CardKind;
use crate::content::lantern::{Brightness, MOST_FLAME};
use crate::content::prose::{Prose, Tone, ranged};
use crate::content::text::message::say;
use crate::content::theme::{Colour, Theme};
use crate::rules::combat::Tool;
use crate::rules::combat::{Combat, Play};
use crate::rules::forecast::Outlook;
use crate::scenes::action::Action;
use crate::scenes::{Painter, View};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::Role;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::widgets::{Button, Section, Tip};

pub fn level_name(content: &Content, level: Brightness) -> String {
    say!(content, "level-name", level = level.word())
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
        Brightness::Low => Some(say!(content, "lantern-more-card", low_gold_percent = content.tuning.low_gold_percent)),
        Brightness::Dark => Some(content.words("lantern-low-rarer").to_owned()),
        Brightness::Steady | Brightness::Bright => None,
    }
}

pub fn sections(content: &Content, flame: i32, combat: Option<&Combat>) -> Vec<Section> {
    let (tuning, mut table) = (&content.tuning, Prose::default());
    for level in Brightness::ALL.into_iter().rev() {
        let (flames, is_now) = (level.flames(), level == Brightness::of(flame));
        let (name, range) = (level_name(content, level), ranged(*flames.start(), *flames.end()));
        let mut line = match is_now {
            true => say!(content, "lantern-now-radius", name = name, range = range, radius = level.radius()),
            false => say!(content, "lantern-radius-name", name = name, range = range, radius = level.radius()),
        };
        bonus(content, level)
            .into_iter()
            .for_each(|bonus| line = say!(content, "lantern-rewards", line = line, bonus = bonus));
        table.gap("\n").mark(&line, if is_now { Tone::Keyword } else { Tone::Quiet });
    }
    let about = say!(
        content,
        "lantern-each-step",
        travel_flame = tuning.travel_flame,
        dark_toll = tuning.dark_toll,
        camp_flame = tuning.camp_flame,
        burn_flame = tuning.burn_flame,
        act_flame = tuning.act_flame
    );
    let mut levels = Section::new(content.words("lantern-levels"), table);
    if let Some(combat) = combat {
        levels.footer.push(say!(content, "lantern-radius", sum = combat.radius_working(content).working(content, "")));
        levels.footer.push(say!(content, "lantern-fights-reward-goes", level = level_name(content, combat.began_at())));
    }
    vec![Section::new(say!(content, "lantern-flame-of", flame = flame, most = MOST_FLAME), about), levels]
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
    let (label, title, device) = (
        say!(content, "lantern-flare-cost", cost = cost),
        p.with_press(content.words("lantern-flare"), Shortcut::Flare),
        p.attention.device.word(),
    );
    p.button(Button::switch("flare", &label, armed).icon("flare").shortcut(Shortcut::Flare), area, role);
    p.explain(|area| {
        let about = content.words("lantern-once-turn");
        let price = say!(content, "lantern-price-flame", sum = combat.flare_working(content).working(content, ""));
        let state = if armed {
            content.words("lantern-armed-hand").to_owned()
        } else {
            say!(content, "how-to-flare", device = device)
        };
        Tip::above(area, vec![Section::new(title, about).footer(price).footer(state)])
    });
}

/// What an aimed play would do to the Flame, in a note whose foot is at `foot`.
pub fn preview(p: &mut Painter, combat: &Combat, play: Option<Play>, outlook: &Outlook, foot: Point) {
    let (now, then, flared) = (combat.flame(), outlook.flame, play.is_some_and(|play| play.flared));
    if !outlook.counted || (!flared && (then.least, then.most) == (now, now)) {
        return;
    }
    let mut text = Prose::toned(
        say!(p, "lantern-flame", now = now, then = then),
        if then.least < now { Tone::Loss } else { Tone::Gain },
    );
    match (flared && combat.flare_cost(p.content) > 0, then.least >= now, then.most >= now) {
        (true, true, _) => _ = text.say("\n").mark(p.words("lantern-second-pass"), Tone::Gain),
        (true, _, true) => _ = text.say("\n").say(p.words("lantern-comes-back")),
        _ if Brightness::of(then.most) < Brightness::of(now) => _ = text.say("\n").say(p.words("lantern-light-draws")),
        _ => {}
    }
    // Paying for a Flare can draw the light in past everyone whom the card would have hit.
    let card =
        play.and_then(|play| if let Tool::Card(serial) = play.tool { combat.piles().in_hand(serial) } else { None });
    if outlook.hits.is_empty() && card.is_some_and(|copy| p.content.cards[copy.card.id].kind == CardKind::Attack) {
        text.say("\n").mark(p.words("lantern-hits-no-one"), Tone::Loss);
    }
    super::preview::callout(p, "flare.preview".to_owned(), &text, foot - point(0.0, 4.0), 200.0);
}
