//! Rules that well-formed content must also keep, so that a run can always go on.

mod futile;
pub mod loops;
mod reach;
mod scenario;
mod warning;

use crate::content::Content;
use crate::content::campaign::{MOST_COMPANIONS, MOST_OFFERS};
use crate::content::card::CardKind;
use crate::content::effect::{Aim, Effect, Moment, To, Trigger, flatten};
use crate::content::enemy::{EnemyDef, MOST_ENEMIES};
use crate::content::event::{Choice, EventDef, Gain, Price};
use crate::content::id::{Id, Kind, Table, UnitId};
use crate::content::item::{ItemDef, ItemKind};
use crate::content::status::Innate;

pub(super) struct Fault {
    pub entry: (Kind, usize),
    pub cause: String,
}

/// Stages are found by name, one after another.
const MOST_STAGES: usize = 64;

type Verdict = Result<(), String>;

fn require(holds: bool, cause: &str) -> Verdict {
    if holds { Ok(()) } else { Err(cause.to_owned()) }
}

fn named(name: &str) -> Verdict {
    require(!name.trim().is_empty(), "its name is empty")
}

pub(super) fn faults(content: &Content) -> Vec<Fault> {
    let mut inspector = Inspector { content, faults: Vec::new() };
    inspector.each(&content.cards, |card| {
        named(&card.name)?;
        card.faces().try_for_each(|face| {
            let unasking: Vec<Effect> = face.effects.iter().filter(|effect| !effect.asks()).cloned().collect();
            effects(content, &unasking, face.target)?;
            effects(content, &face.held, Aim::Own)?;
            let once = face.exhaust || card.kind == CardKind::Power;
            require(!heals(&face.held) && (once || !heals(&face.effects)), STALLING)?;
            require(!grants_healing(content, &face.effects), STALLING)
        })
    });
    inspector.each(&content.statuses, |status| {
        require(!status.title.trim().is_empty(), "it needs a title")?;
        triggers(content, &status.triggers)
    });
    inspector.each(&content.items, |item| self::item(content, item));
    inspector.each(&content.enemies, |enemy| self::enemy(content, enemy));
    inspector.each(&content.events, |event| self::event(content, event));
    inspector.each(&content.units, |unit| {
        named(&unit.name)?;
        innate(content, &unit.statuses)?;
        effects(content, &unit.on_hit, Aim::Enemy)?;
        unit.companion.iter().try_for_each(|companion| lasting_triggers(content, &companion.triggers))
    });
    inspector.each(&content.heroes, |hero| {
        require(!hero.deck.is_empty(), "its deck needs a card")?;
        require(hero.companions.len() <= MOST_COMPANIONS, "it can start with at most 3 companions")?;
        hero.companions.iter().try_for_each(|&unit| companion(content, unit))
    });
    inspector.each(&content.acts, |act| {
        require((10..=30).contains(&act.floors), "it needs 10 to 30 floors")?;
        require(!act.boards.is_empty(), "it needs a board")?;
        act.trick.into_iter().try_for_each(|trick| {
            applicable(content, trick)?;
            require(trick != content.known.silence, "Silence cannot be a trick, as it would leave no free turn")?;
            lasting_triggers(content, &content.statuses[trick].triggers)
        })?;
        [&act.easy, &act.battles, &act.elites, &act.bosses].into_iter().try_for_each(|list| {
            require(!list.is_empty(), "`easy`, `battles`, `elites` and `bosses` each need a line-up")?;
            require(list.iter().all(|foes| (1..=MOST_ENEMIES).contains(&foes.len())), "a line-up has 1 to 5 enemies")
        })
    });
    inspector.each(&content.difficulties, |rule| {
        named(&rule.name)?;
        let lasting = rule.items.iter().all(|&item| content.items[item].kind != ItemKind::Draught);
        require(lasting, "its `items` can be keepsakes and curses, but not draughts")?;
        innate(content, &rule.enemy_statuses)
    });
    inspector.each(&content.shops, |shop| {
        let offers: usize =
            [shop.staples_shown, shop.cards, shop.keepsakes, shop.draughts].map(usize::from).iter().sum();
        require(offers < MOST_OFFERS, "it has room for 7 offers besides card removal")
    });
    for (kind, present) in [(Kind::Hero, content.heroes.nth(0).is_some()), (Kind::Act, content.acts.nth(0).is_some())] {
        if !present {
            inspector.faults.push(Fault { entry: (kind, 0), cause: format!("the game needs a [[{}]]", kind.word()) });
        }
    }
    inspector.faults
}

struct Inspector<'a> {
    content: &'a Content,
    faults: Vec<Fault>,
}

impl Inspector<'_> {
    fn each<I: Id, T>(&mut self, table: &Table<I, T>, check: impl Fn(&T) -> Verdict) {
        for (id, row) in table.iter() {
            if let Err(cause) = check(row) {
                let cause = format!("{} `{}`: {cause}", I::KIND.word(), self.content.name(id));
                self.faults.push(Fault { entry: (I::KIND, id.index()), cause });
            }
        }
    }
}

const STALLING: &str = "its healing could be repeated by stalling a fight; heal once, on a card with `exhaust = true`";

fn heals(effects: &[Effect]) -> bool {
    flatten(effects).iter().any(|effect| matches!(effect, Effect::Heal { .. }))
}

/// Whether effects hand out healing cards, or a status that heals again and again.
fn grants_healing(content: &Content, effects: &[Effect]) -> bool {
    flatten(effects).iter().any(|effect| match effect {
        Effect::Create { card, .. } => heals(&content.face(*card).effects),
        Effect::Apply { status, turns: None, .. } => {
            content.statuses[*status].triggers.iter().any(|trigger| heals(&trigger.effects))
        }
        _ => false,
    })
}

/// Checks effects that resolve with no chance to ask the player anything.
fn effects(content: &Content, effects: &[Effect], aim: Aim) -> Verdict {
    flatten(effects).into_iter().try_for_each(|effect| {
        require(!effect.asks(), "only a card's own effects can ask for a pick, outside any `if`; add `random = true`")?;
        match effect {
            Effect::Damage { to: To::Target, .. } => {
                require(aim != Aim::Own, "its damage has no enemy to land on; set `target` or `to`")
            }
            Effect::Gather { .. } | Effect::Spread { .. } => {
                require(aim == Aim::Enemy, "it needs `target = \"enemy\"`")
            }
            Effect::Apply { status, turns, .. } => {
                require(
                    *status != content.known.silence || turns.is_some(),
                    "Silence needs `turns`, or it would leave no free turn",
                )?;
                applicable(content, *status)
            }
            _ => Ok(()),
        }
    })
}

pub(super) fn applicable(content: &Content, status: crate::content::id::StatusId) -> Verdict {
    let cause = format!("`{}` is only a keyword, and cannot be applied", content.name(status));
    require(!content.statuses[status].keyword_only, &cause)
}

fn innate(content: &Content, statuses: &[Innate]) -> Verdict {
    statuses.iter().try_for_each(|status| applicable(content, status.key))
}

fn triggers(content: &Content, triggers: &[Trigger]) -> Verdict {
    triggers.iter().try_for_each(|trigger| effects(content, &trigger.effects, trigger.on.aim()))
}

/// The triggers of something that the player keeps from fight to fight.
fn lasting_triggers(content: &Content, list: &[Trigger]) -> Verdict {
    triggers(content, list)?;
    list.iter().try_for_each(|trigger| {
        let repeats = trigger.on != Moment::CombatStart;
        require(!(repeats && (heals(&trigger.effects) || grants_healing(content, &trigger.effects))), STALLING)
    })
}

pub(super) fn companion(content: &Content, unit: UnitId) -> Verdict {
    let cause = format!("the unit `{}` has no [unit.companion] table, so it cannot join", content.name(unit));
    require(content.units[unit].companion.is_some(), &cause)
}

fn item(content: &Content, item: &ItemDef) -> Verdict {
    named(&item.name)?;
    let lasting = item.triggers.len() + item.modifiers.len() + item.on_pickup.len() + item.after_fight.len();
    match item.kind {
        ItemKind::Draught => require(lasting == 0, "a draught has only `effects`")?,
        _ => require(item.effects.is_empty(), "only a draught has `effects`; use `triggers`")?,
    }
    let plain = |gain: &Gain| matches!(gain, Gain::Health(_) | Gain::MaxHealth(_) | Gain::Gold(_) | Gain::Card(_));
    require(
        item.on_pickup.iter().chain(&item.after_fight).all(plain),
        "an item can give only `health`, `max_health`, `gold` and `card`",
    )?;
    effects(content, &item.effects, item.target)?;
    lasting_triggers(content, &item.triggers)
}

fn enemy(content: &Content, enemy: &EnemyDef) -> Verdict {
    named(&enemy.name)?;
    require(enemy.health.least > 0, "it needs at least 1 health")?;
    require(!enemy.phases.is_empty(), "it needs an [[enemy.phase]]")?;
    innate(content, &enemy.statuses)?;
    enemy.phases.iter().try_for_each(|phase| {
        require(!phase.moves.is_empty(), "each phase needs a move")?;
        phase.opening.iter().chain(&phase.moves).try_for_each(|step| effects(content, &step.effects, Aim::Enemy))
    })
}

fn event(content: &Content, event: &EventDef) -> Verdict {
    require(event.stages.len() <= MOST_STAGES, "an event has at most 64 stages")?;
    for (index, stage) in event.stages.iter().enumerate() {
        require(event.stage_named(&stage.id) == Some(index), &format!("two stages have the id `{}`", stage.id))?;
        require((2..=4).contains(&stage.choices.len()), "each stage needs 2 to 4 choices")?;
        for choice in &stage.choices {
            require(!choice.outcomes.is_empty(), &format!("the choice \"{}\" needs an outcome", choice.label))?;
        }
        for outcome in stage.choices.iter().flat_map(|choice| &choice.outcomes) {
            if let Some(next) = &outcome.next {
                let known = event.stages.iter().map(|stage| stage.id.as_str());
                let cause = format!("unknown stage `{next}`{}", crate::content::mistake::did_you_mean(next, known));
                require(event.stage_named(next).is_some(), &cause)?;
            }
            for gain in &outcome.gains {
                if let Gain::Companion(unit) = gain {
                    companion(content, *unit)?;
                }
            }
        }
        require(
            stage.choices.iter().any(|choice| always_leads_out(event, index, choice)),
            "each stage needs a way out: a choice with no cost, need, loss of health, item, companion or pick",
        )?;
    }
    Ok(())
}

/// Whether a choice is open to any party at all, and ends the event or moves on to a later stage.
fn always_leads_out(event: &EventDef, stage: usize, choice: &Choice) -> bool {
    let harmless = |gain: &Gain| match gain {
        Gain::Health(amount) | Gain::MaxHealth(amount) => *amount >= 0,
        Gain::Gold(_) | Gain::Card(_) => true,
        _ => false,
    };
    choice.cost == Price::default()
        && choice.needs.is_empty()
        && choice.outcomes.iter().all(|outcome| {
            outcome.gains.iter().all(harmless) && outcome.next.iter().all(|next| event.stage_named(next) > Some(stage))
        })
}

#[cfg(test)]
mod tests {
    use crate::content::testing::try_bench;

    #[test]
    fn content_that_could_trap_or_be_farmed_is_refused() {
        let card = "[[card]]\nid = \"c\"\nname = \"C\"\nkind = \"skill\"\nrarity = \"common\"\ncost = 1\neffects = ";
        let item = "[[item]]\nid = \"i\"\nname = \"I\"\nkind = \"keepsake\"\ntriggers = ";
        let toll = "[[event.choice]]\nlabel = \"Pay\"\ncost = { gold = 1 }\noutcomes = [{ text = \"Paid.\" }]\n";
        for (text, cause) in [
            (format!("{card}[{{ do = \"heal\", amount = 1 }}]"), "stalling"),
            (format!("{card}[{{ do = \"create\", card = \"bandage\" }}]"), "stalling"),
            (format!("{card}[{{ do = \"damage\", amount = 1 }}]"), "no enemy to land on"),
            (format!("{card}[{{ do = \"apply\", status = \"block\" }}]"), "only a keyword"),
            (format!("{item}[{{ on = \"turn_end\", effects = [{{ do = \"heal\", amount = 1 }}] }}]"), "stalling"),
            (format!("{item}[{{ on = \"turn_end\", effects = [{{ do = \"discard\", amount = 1 }}] }}]"), "pick"),
            (format!("[[event]]\nid = \"e\"\ntitle = \"E\"\ndescription = \"\"\n{toll}{toll}"), "a way out"),
        ] {
            let found = try_bench(&text).err().map(|mistakes| mistakes.to_string()).unwrap_or_default();
            assert!(found.starts_with("mod/data/mod.toml:1: ") && found.contains(cause), "{text}\n{found}");
        }
    }
}
