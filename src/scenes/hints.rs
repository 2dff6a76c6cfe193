//! The first run's hints. Each comes once, points at something on screen, and never stands in the way of play.

use super::Painter;
use super::action::Action;
use super::parts::chrome::Chrome;
use super::parts::statuses::enemy_index;
use super::profile::{SeenHints, Settings};
use crate::content::Content;
use crate::content::text::message::say;
use crate::rules::battle::Battle;
use crate::rules::combat::{Combat, Side, Who};
use crate::rules::run::{Phase, Run};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::{Region, Role, Voice};
use crate::ui::geometry::{Point, point};
use crate::ui::input::Device;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Emphasis};

/// Stored by its place in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Route,
    PlayCard,
    Intent,
    EndTurn,
    Statuses,
    Reward,
    Orders,
    FieldCards,
    Danger,
    Camp,
    Flame,
    Flare,
    Dark,
    Burn,
    Plans,
    Perk,
    Brazier,
    WindUp,
    Arrival,
}

const ALL: [Hint; 19] = {
    use Hint::*;
    [
        Route, PlayCard, Intent, EndTurn, Statuses, Flare, Dark, Reward, Burn, Flame, Perk, Orders, Brazier, Plans,
        WindUp, FieldCards, Arrival, Danger, Camp,
    ]
};

impl SeenHints {
    fn has(self, hint: Hint) -> bool {
        self.0 & (1 << hint as u32) != 0
    }
}

impl Settings {
    pub fn having_seen(self, hint: Hint) -> Self {
        Self { hints_seen: SeenHints(self.hints_seen.0 | (1 << hint as u32)), ..self }
    }
}

/// Where a hint stands in the window, as shares of the room that it leaves, and the widget that it points at.
struct Placing(Point, Option<String>);

fn unlit(combat: &Combat) -> Option<Who> {
    combat.living(Side::Enemy).find(|&who| !combat[who].lit)
}

impl Hint {
    /// The first unseen hint that suits the moment.
    pub fn due(content: &Content, run: &Run, settings: Settings) -> Option<Self> {
        let calm = settings.hints && run.combat().is_none_or(|combat| combat.check_free().is_ok());
        ALL.into_iter().find(|&hint| calm && !settings.hints_seen.has(hint) && hint.suits(content, run))
    }

    fn suits(self, content: &Content, run: &Run) -> bool {
        let afflicted = |combat: &Combat| combat.turn() > 1 && combat[Who::HERO].statuses.marks().next().is_some();
        match (self, &run.phase) {
            (Self::Route, Phase::Map) | (Self::PlayCard | Self::Intent, Phase::Battle(_)) => true,
            (Self::EndTurn, Phase::Battle(battle)) => battle.combat.energy() == 0,
            (Self::Statuses, Phase::Battle(battle)) => afflicted(&battle.combat),
            (Self::Reward, Phase::Reward(reward)) => reward.options().len() > 1,
            (Self::Orders, Phase::Skirmish(_)) => true,
            (Self::Danger, Phase::Skirmish(skirmish)) => skirmish.combat.turn() > 2,
            (Self::FieldCards, Phase::Skirmish(skirmish)) => skirmish.combat.turn() > 1,
            (Self::Camp, Phase::Camp(camp)) => camp.changes.is_none(),
            (Self::Flame, Phase::Map) => run.place().is_some(),
            (Self::Flare, Phase::Battle(Battle { combat })) => {
                run.battles > 1 && combat.energy() > 0 && combat.check_flare(content).is_ok()
            }
            (Self::Dark, Phase::Battle(Battle { combat })) => unlit(combat).is_some(),
            (Self::Burn, Phase::Reward(reward)) => run.victories > 1 && reward.check_burn().is_ok(),
            (Self::Plans, Phase::Skirmish(skirmish)) => skirmish.combat.fighters().iter().any(|unit| unit.moved),
            (Self::Brazier, Phase::Skirmish(skirmish)) => skirmish.combat.braziers(content).any(|it| !it.lit),
            (Self::WindUp, Phase::Skirmish(skirmish)) => !skirmish.combat.marked(content).is_empty(),
            (Self::Arrival, Phase::Skirmish(skirmish)) => {
                skirmish.combat.turn() > 1 && skirmish.combat.arriving(content).next().is_some()
            }
            (Self::Perk, Phase::Map) => run.party.company(content).any(|it| it.perks_open(content).next().is_some()),
            _ => false,
        }
    }

    /// In the words of the device in use.
    fn text(self, p: &Painter) -> String {
        let id = match self {
            Self::Route => "hint-route",
            Self::PlayCard => "hint-play-card",
            Self::Intent => "hint-intent",
            Self::EndTurn => "hint-end-turn",
            Self::Statuses => "hint-statuses",
            Self::Reward => "hint-reward",
            Self::Orders => "hint-orders",
            Self::Danger => "hint-danger",
            Self::FieldCards => "hint-field-cards",
            Self::Flame => "hint-flame",
            Self::Flare => "hint-flare",
            Self::Dark => "hint-dark",
            Self::Burn => "hint-burn",
            Self::Plans => "hint-plans",
            Self::Brazier => "hint-brazier",
            Self::WindUp => "hint-wind-up",
            Self::Arrival => "hint-arrival",
            Self::Perk => "hint-perk",
            Self::Camp => "hint-camp",
        };
        let press = |shortcut| p.press_name(shortcut).unwrap_or_default();
        say!(
            p,
            id,
            device = p.attention.device.word(),
            confirm = press(Shortcut::Confirm),
            next_card = press(Shortcut::NextCard)
        )
    }

    fn placing(self, run: &Run) -> Placing {
        let enemy = |choose: fn(&Combat) -> Option<Who>| {
            run.combat().and_then(|combat| Some(format!("enemy.{}", enemy_index(combat, choose(combat)?))))
        };
        match self {
            Self::Route => Placing(point(0.06, 0.1), None),
            Self::PlayCard => Placing(point(0.42, 0.1), Some("hand.0".into())),
            Self::Intent => {
                Placing(point(0.42, 0.1), enemy(|it| it.living(Side::Enemy).next()).map(|id| id + ".intent"))
            }
            Self::EndTurn => Placing(point(0.42, 0.1), Some("end_turn.preview".into())),
            Self::Statuses => Placing(point(0.42, 0.1), Some("player.hp".into())),
            Self::Flame => Placing(point(0.06, 0.1), Some("bar.flame".into())),
            Self::Perk => Placing(point(1.0, 1.0), Some("bar.company".into())),
            Self::Flare => Placing(point(0.42, 0.1), Some("flare".into())),
            Self::Dark => Placing(point(0.3, 0.1), enemy(unlit)),
            Self::Burn => Placing(point(0.99, 0.1), Some("burn".into())),
            Self::Reward => Placing(point(0.99, 0.1), None),
            Self::Camp => Placing(point(0.99, 0.5), None),
            Self::Orders | Self::Plans | Self::Danger | Self::Brazier | Self::WindUp | Self::Arrival => {
                Placing(point(0.06, 0.1), None)
            }
            Self::FieldCards => Placing(point(0.5, 0.1), Some("hand.0".into())),
        }
    }

    pub fn describe(self, p: &mut Painter, run: &Run, settings: Settings) {
        let (content, theme, Placing(share, subject)) = (p.content, p.theme, self.placing(run));
        let (text, padding) = (self.text(p).trim_end().to_owned(), p.sized(theme.padding.0, theme.padding.0 * 0.8));
        let fill = |p: &mut Painter, flow: &mut Space| {
            let (skip, done) = (
                Button::new("hint.skip", content.words("hints-no-more-hints"), Emphasis::Bare),
                Button::secondary("hint.ok", content.words("hints-got")),
            );
            p.paragraph(flow, "hint", &content.mark_keywords(&text.as_str().into()), p.sized(p.body(), p.small()))
                .voice(Voice::News);
            let mut row = p.space(flow.top(theme.target.0));
            p.button(
                skip,
                row.left(p.button_width(skip)),
                Role::Act(Action::Set(Settings { hints: false, ..settings })),
            );
            p.button(
                done,
                row.right(p.button_width(done) + padding),
                Role::Act(Action::Set(settings.having_seen(self))),
            );
        };
        let width =
            p.layout.pick(theme.tooltip_width.0 * 1.4, p.safe.w - 2.0 * theme.gap.0, theme.tooltip_width.0 * 1.1);
        let size = (width, p.measure(width - 2.0 * padding, fill) + 2.0 * padding);
        // A phone has no corner to spare, so there it lies over the top bar and the sky, or beside the board.
        let area = match p.layout {
            Layout::Wide => p.safe.inset(theme.gap.0).placed(size, share.x, share.y),
            // The line under the bar has a skirmish's objective.
            Layout::Upright if matches!(run.phase, Phase::Skirmish(_)) => Chrome::of(p).open.placed(size, 0.5, 0.0),
            Layout::Upright => p.safe.between(Chrome::of(p).bar.bottom(), p.safe.bottom()).placed(size, 0.5, 0.0),
            Layout::Sideways => p.safe.inset(theme.gap.0).placed(size, self.side(), 0.0),
        };
        if let Some(subject) = subject.and_then(|id| p.area_of(&id)) {
            p.edge(subject.inset(-theme.gap.0 * 0.7), 12.0, 3.0, theme.gold.faded(0.75 + 0.25 * (p.time * 4.0).sin()));
        }
        p.edge(area.inset(-3.0), 15.0, 4.0, theme.ink.faded(0.6));
        p.shade(area, 12.0, theme.raised.mix(theme.gold, 0.12), theme.panel);
        p.edge(area, 12.0, 2.0, theme.gold);
        p.icon("lantern", area.corner() + point(2.0, 2.0), theme.icon.0 * p.sized(1.2, 0.8));
        // A finger should not press what it cannot see.
        if p.attention.device == Device::Touch {
            p.widget("", area, Role::Solid);
        }
        p.in_region(Region::Notices, |p| fill(p, &mut p.flow(area.inset(padding))));
    }

    /// How far across a phone on its side it stands.
    fn side(self) -> f32 {
        match self {
            Self::PlayCard
            | Self::Intent
            | Self::EndTurn
            | Self::Statuses
            | Self::Flare
            | Self::Dark
            | Self::Reward
            | Self::Burn => 0.0,
            _ => 1.0,
        }
    }
}
