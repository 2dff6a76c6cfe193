//! The spoils of a fight, and treasure.

use crate::content::campaign::MOST_COMPANIONS;
use crate::content::scenario::SceneName;
use crate::rules::encounter::{Change, Good, Reward, Source};
use crate::rules::journal::Journal;
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Phase, Run};
use crate::scenes::action::Action;
use crate::scenes::parts::{ambience, entries, lantern};
use crate::scenes::{Painter, Scene, View};
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::stage::STAGE;
use crate::ui::widgets::{Button, CARD, CardFace, Emphasis, Tip};

const CARD_SCALE: f32 = 1.4;
const CHIPS_WIDTH: f32 = 1120.0;
const CHIP_GAP: f32 = 8.0;

pub struct RewardScene {
    treasure: bool,
    /// Seconds since the present round of options was laid out.
    age: f32,
}

impl RewardScene {
    pub fn new(reward: &Reward) -> Self {
        Self { treasure: reward.source == Source::Treasure, age: 0.0 }
    }
}

/// What was paid without a choice, as rows of chips. Many are set smaller, so that three rows fit above the prompt.
fn spoils(p: &mut Painter, changes: &[Change], y: f32) {
    let content = p.content;
    let (style, height) = if changes.len() > 5 { (p.body(), 36.0) } else { (p.large(), 46.0) };
    let mut rows: Vec<(f32, Vec<_>)> = Vec::new();
    for (index, &change) in changes.iter().enumerate() {
        let text = entries::summary(content, &[change]);
        let width = (style.bold().width(&text.to_string()) + height + 26.0).min(300.0);
        match rows.last_mut().filter(|(taken, _)| taken + CHIP_GAP + width <= CHIPS_WIDTH) {
            Some((taken, chips)) => {
                *taken += CHIP_GAP + width;
                chips.push((index, text, width));
            }
            None => rows.push((width, vec![(index, text, width)])),
        }
    }
    for (row, (taken, chips)) in rows.into_iter().enumerate() {
        let mut x = STAGE.centre().x - taken / 2.0;
        for (index, text, width) in chips {
            let (chip, entry) =
                (rect(x, y + row as f32 * (height + 3.0), width, height), entries::of_change(content, changes[index]));
            p.fill(chip, height / 2.0, p.theme.ink.faded(0.9));
            p.edge(chip, height / 2.0, 1.5, p.theme.panel_edge);
            p.picture(entry.picture, Rect::square(chip.at(0.0, 0.5) + point(height * 0.6, 0.0), height * 0.74));
            p.prose_within(
                &text,
                rect(chip.x + height + 6.0, chip.y + 2.0, chip.w - height - 16.0, chip.h - 4.0),
                style,
            );
            p.label(format!("spoils.{index}"), chip, text.to_string());
            p.explain(|area| Tip::above(area, entry.sections(content)));
            x += width + CHIP_GAP;
        }
    }
}

fn burn_button(p: &mut Painter, view: View, run: &Run, area: Rect) {
    let mut party = run.party.clone();
    let (before, most) = (party.flame, p.content.tuning.burn_flame);
    party.feed_lantern(p.content, &mut Vec::new());
    let label = format!("Burn: +{} Flame", party.flame - before);
    p.button(Button::secondary("burn", &label).icon("flame"), area, view.role(Command::Burn(run.ticket())))
        .key(Key::Char('b'));
    let about =
        format!("Take no card, and gain {most} Flame, as far as the lantern has room: {before} → {}.", party.flame);
    p.explain(|area| Tip::simple(area, "Burn (B)", about));
}

impl Scene for RewardScene {
    fn name(&self) -> SceneName {
        if self.treasure { SceneName::Treasure } else { SceneName::Reward }
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some((run, Phase::Reward(reward))) = view.run.map(|run| (run, &run.phase)) else { return };
        let (content, options, x) = (p.content, reward.options(), STAGE.centre().x);
        if self.treasure {
            let backdrop = content.acts[run.act].treasure_backdrop.as_deref().unwrap_or("treasure");
            ambience::lit_backdrop(p, backdrop, point(640.0, 315.0));
        } else {
            p.dimmed(true, |p| {
                p.dimmed(true, |p| p.backdrop(content.acts[run.act].backdrop_of(reward.source == Source::Boss)))
            });
            ambience::fireflies(p, p.bounds, 24);
        }
        p.banner(if self.treasure { "Treasure" } else { "Victory" }, point(x, 100.0));
        spoils(p, &reward.changes, 152.0);
        if let Some(bonus) = lantern::bonus(content, reward.level).filter(|_| reward.check_burn().is_ok()) {
            let text = format!("Begun {}: {bonus}", lantern::level_name(reward.level));
            let area = p.pill(&text, point(x, 682.0), p.small().coloured(p.theme.gold));
            p.label("reward.bonus", area, text);
        }

        let (ask, pass) = match options.first() {
            None => ("", "Continue"),
            Some(_) if self.treasure && options.len() > 1 => ("", "Leave Both"),
            Some(_) if self.treasure => ("", "Leave It"),
            Some(Good::Card(_)) => ("Add a card to your deck, or burn them all for Flame", "Skip"),
            Some(Good::Companion(_)) if run.party.companions.len() >= MOST_COMPANIONS => {
                ("Your company is full: if one of these joins, someone has to leave", "Skip")
            }
            Some(_) if view.check(Command::Take(run.ticket(), 0)) == Err(Refusal::SlotsFull) => {
                ("To make room, click one of your draughts and throw it away", "Skip")
            }
            Some(Good::Companion(_)) => ("One of these will join your company", "Skip"),
            Some(Good::Item(_)) if options.len() == 1 => ("You find one more thing", "Skip"),
            Some(Good::Item(_)) => ("Take one", "Skip"),
        };
        if !ask.is_empty() {
            p.pill(ask, point(x, 288.0), p.large());
        }
        if self.treasure && options.len() > 1 {
            p.pill("Take one of the two", point(x, 424.0), p.body());
        }
        p.label("title", Rect::around(point(x, 290.0), 500.0, 30.0), ask);
        let place = match options.first() {
            Some(Good::Card(_)) => Rect::around(point(x, 490.0), CARD.w * CARD_SCALE, CARD.h * CARD_SCALE),
            Some(Good::Companion(_)) => Rect::around(point(x, 506.0), 350.0, 376.0),
            _ if self.treasure => Rect::around(point(x, 568.0), 340.0, 236.0),
            _ => Rect::around(point(x, 494.0), 280.0, 340.0),
        };
        for (index, (&good, area)) in
            options.iter().zip(place.row(options.len(), if options.len() > 4 { 8.0 } else { 40.0 })).enumerate()
        {
            let (id, role) = (format!("option.{index}"), view.role(Command::Take(run.ticket(), index)));
            // They are dealt one after another, rising into place.
            let arrived = ((self.age - 0.08 * index as f32) / 0.25).clamp(0.0, 1.0);
            let area = area.moved(point(0.0, if p.calm { 0.0 } else { (1.0 - arrived).powi(2) * 40.0 }));
            p.faded(arrived, |p| match good {
                Good::Card(card) => {
                    _ = p.card(&id, &CardFace::new(content, card, None), area.centre(), CARD_SCALE, role)
                }
                Good::Companion(unit) => p.plaque(&id, &entries::of_recruit(content, unit, run.party.rank), area, role),
                _ => p.plaque(&id, &entries::of_good(content, good), area, role),
            });
            p.suggest(&id);
        }
        let button =
            Button::new("leave", pass, if options.is_empty() { Emphasis::Primary } else { Emphasis::Secondary });
        let mut place = Rect::around(point(x, 736.0), 220.0, 52.0);
        if self.treasure && !options.is_empty() {
            let label = format!("Take {}", entries::of_good(content, options[0]).name);
            p.button(
                Button::primary("take", &label),
                Rect::around(place.centre() - point(170.0, 0.0), 320.0, place.h),
                view.role(Command::Take(run.ticket(), 0)),
            );
            place.x += 120.0;
        }
        if reward.check_burn().is_ok() {
            burn_button(p, view, run, place.moved(point(-130.0, 0.0)));
            place.x += 130.0;
        }
        p.button(button, place, view.role(Command::Leave(run.ticket())));
        p.suggest("leave");
    }

    fn witness(&mut self, _: Journal, _: View) {
        self.age = 0.0;
    }

    fn advance(&mut self, seconds: f32, _: View) -> Option<Action> {
        self.age += seconds;
        None
    }
}
