//! The first run's hints. Each comes once, points at something on screen, and never stands in the way of play.

use super::Painter;
use super::action::Action;
use super::profile::{SeenHints, Settings};
use crate::content::Content;
use crate::rules::battle::Battle;
use crate::rules::combat::{Combat, Side, Who};
use crate::rules::run::{Phase, Run};
use crate::ui::frame::Role;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::widgets::{Button, Emphasis};
use crate::ui::wrap::wrap;

const WIDTH: f32 = 318.0;
const PADDING: f32 = 16.0;
const BUTTON: f32 = 34.0;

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

    fn text(self) -> &'static str {
        match self {
            Self::Route => {
                "Climb to the boss by any path. Point at a node, or at anything in the game, to learn what it is."
            }
            Self::PlayCard => {
                "Drag a card to its target, or click the card and then the target. Each costs the energy in its corner."
            }
            Self::Intent => {
                "Every enemy shows its next move. The number is exactly what it will deal, and Block absorbs it."
            }
            Self::EndTurn => {
                "Out of energy. The note by End Turn says what ending it will cost you, and Undo takes back a card."
            }
            Self::Statuses => {
                "Icons under a health bar are statuses. Point at one for its rule, and for how long it lasts."
            }
            Self::Reward => {
                "Take a card only if it suits your deck. Every card that you skip makes the good ones come round sooner."
            }
            Self::Orders => {
                "Click one of your company, then a blue cell to move or a foe to attack. You see the odds before any blow."
            }
            Self::Danger => {
                "With a unit selected, point at a cell to see what could befall it there. Companions who fall are only wounded."
            }
            Self::FieldCards => {
                "Your cards reach any lit cell. They never miss and skip DEF, and Block can go to a friend."
            }
            Self::Flame => {
                "Each step burns Flame. A high Flame keeps the dark off your enemies, and a low one pays better rewards."
            }
            Self::Flare => {
                "Flare spends Flame to make your next card happen twice. If the second pass kills, the Flame comes back."
            }
            Self::Dark => {
                "Your lantern does not reach this enemy, so it is Emboldened and hits harder. More Flame, or a pull, lights it."
            }
            Self::Burn => "If no card is worth its place in your deck, burn the reward for Flame.",
            Self::Plans => {
                "The mark over each foe is whom it will strike, and how hard. Foes outside your lantern's light hit harder."
            }
            Self::Brazier => {
                "A unit beside a brazier can light it in place of attacking: select the unit, and click the brazier."
            }
            Self::WindUp => {
                "A wound-up blow falls next turn on whoever stands on its cells. Step off them, or push a foe onto them."
            }
            Self::Arrival => "A foe arrives on each violet mark next turn. Standing there keeps it back, and hurts.",
            Self::Perk => "Someone has earned a perk. Choose it under Company, whenever you like.",
            Self::Camp => "Choose one thing to do at each camp. Health is restored in full when an act ends.",
        }
    }

    fn placing(self, run: &Run) -> Placing {
        let enemy = run.combat().and_then(|combat| combat.living(Side::Enemy).next()).map_or(0, |who| who.index() - 1);
        match self {
            Self::Route => Placing(point(1.0, 1.0), None),
            Self::PlayCard => Placing(point(0.42, 0.1), Some("hand.0".into())),
            Self::Intent => Placing(point(0.42, 0.1), Some(format!("enemy.{enemy}.intent"))),
            Self::EndTurn => Placing(point(0.42, 0.1), Some("end_turn.preview".into())),
            Self::Statuses => Placing(point(0.42, 0.1), Some("player.hp".into())),
            Self::Flame => Placing(point(0.06, 0.1), Some("bar.flame".into())),
            Self::Perk => Placing(point(1.0, 1.0), Some("bar.company".into())),
            Self::Flare => Placing(point(0.42, 0.1), Some("flare".into())),
            Self::Dark => {
                Placing(point(0.3, 0.1), run.combat().and_then(unlit).map(|who| format!("enemy.{}", who.index() - 1)))
            }
            Self::Burn => Placing(point(0.99, 0.1), Some("burn".into())),
            Self::Reward | Self::Camp => Placing(point(0.99, 0.1), None),
            Self::Orders | Self::Plans | Self::Danger | Self::Brazier | Self::WindUp | Self::Arrival => {
                Placing(point(0.0, 1.0), None)
            }
            Self::FieldCards => Placing(point(0.5, 0.1), Some("hand.0".into())),
        }
    }

    pub fn describe(self, p: &mut Painter, run: &Run, settings: Settings) {
        let (theme, Placing(share, subject)) = (p.theme, self.placing(run));
        let lines = wrap(&p.content.mark_keywords(&self.text().into()), p.body(), WIDTH - 2.0 * PADDING);
        let height = lines.len() as f32 * p.body().line_height() + 2.5 * PADDING + BUTTON;
        let room = Rect { w: p.bounds.w - WIDTH, h: p.bounds.h - height, ..p.bounds }.inset(8.0);
        let corner = room.at(share.x, share.y);
        let area = rect(corner.x, corner.y, WIDTH, height);
        let pulse = 0.75 + 0.25 * (p.time * 4.0).sin();
        if let Some(subject) = subject.and_then(|id| p.area_of(&id)) {
            p.edge(subject.inset(-7.0), 12.0, 3.0, theme.gold.faded(pulse));
        }
        p.edge(area.inset(-3.0), 15.0, 4.0, theme.ink.faded(0.6));
        p.shade(area, 12.0, theme.raised.mix(theme.gold, 0.12), theme.panel);
        p.edge(area, 12.0, 2.0, theme.gold);
        p.icon("lantern", area.corner() + point(2.0, 2.0), 34.0);
        p.lines(&lines, area.inset(PADDING), p.body());
        p.label("hint", area, self.text());
        let row = area.bottom() - PADDING * 0.75 - BUTTON;
        p.button(
            Button::new("hint.skip", "No more hints", Emphasis::Bare),
            rect(area.x + 8.0, row, 150.0, BUTTON),
            Role::Act(Action::Set(Settings { hints: false, ..settings })),
        );
        p.button(
            Button::secondary("hint.ok", "Got it"),
            rect(area.right() - PADDING - 100.0, row, 100.0, BUTTON),
            Role::Act(Action::Set(settings.having_seen(self))),
        );
    }
}
