//! What each kind of entry has to keep to, apart from its effects and passives.

use super::effect::placeless;
use super::{MOST_PARTS, Verdict, applicable, companion, event, named, require};
use crate::content::Content;
use crate::content::board::Objective;
use crate::content::campaign::{ActDef, HeroDef, MOST_COMPANIONS, MOST_OFFERS};
use crate::content::effect::{Aim, To, any_effect};
use crate::content::enemy::{EnemyDef, MOST_ENEMIES, Phase};
use crate::content::event::Gain;
use crate::content::id::{BoardId, Id, Kind, Table};
use crate::content::item::{ItemDef, ItemKind};
use crate::content::unit::{MOST_PERKS, UnitDef};

/// Each entry that is at fault, with the cause.
type Faults = Vec<((Kind, usize), String)>;

pub(super) fn faults(content: &Content) -> Faults {
    [
        each(content, &content.cards, |card| {
            named(&card.name)?;
            require(card.upgrades.len() <= MOST_PARTS, "it has more than 200 upgrades")
        }),
        each(content, &content.statuses, |status| require(!status.title.trim().is_empty(), "it needs a title")),
        each(content, &content.items, item),
        each(content, &content.enemies, enemy),
        each(content, &content.events, event::check),
        each(content, &content.gifts, event::gift),
        each(content, &content.units, |def| unit(content, def)),
        each(content, &content.grounds, |ground| named(&ground.name)),
        each(content, &content.counters, |counter| named(&counter.name)),
        each(content, &content.tags, |tag| named(&tag.name)),
        each(content, &content.marks, |mark| named(&mark.name)),
        each(content, &content.heroes, |def| hero(content, def)),
        each(content, &content.acts, |def| act(content, def)),
        each(content, &content.difficulties, |rule| {
            named(&rule.name)?;
            let lasting = rule.items.iter().all(|&item| content.items[item].kind != ItemKind::Draught);
            require(lasting, "its `items` can be keepsakes and curses, but not draughts")
        }),
        each(content, &content.deeds, |deed| {
            named(&deed.name)?;
            require(deed.until != Some(deed.count), "what it is to `count` cannot also be its `until`")?;
            let is_known = deed.difficulty.is_none_or(|least| content.levels().any(|level| level >= least));
            require(is_known, "there is no such `difficulty`")
        }),
        each(content, &content.shops, |shop| {
            let offers: usize =
                [shop.staples_shown, shop.cards, shop.keepsakes, shop.draughts].map(usize::from).iter().sum();
            require(shop.sale_percent < 100, "its `sale_percent` is at most 99")?;
            require(offers < MOST_OFFERS, "it has room for 7 offers besides card removal")
        }),
    ]
    .concat()
}

fn each<I: Id, T>(content: &Content, table: &Table<I, T>, check: impl Fn(&T) -> Verdict) -> Faults {
    let fault = |(id, row): (I, &T)| {
        let cause = check(row).err()?;
        Some(((I::KIND, id.index()), format!("{} `{}`: {cause}", I::KIND.word(), content.name(id))))
    };
    table.iter().filter_map(fault).collect()
}

fn item(item: &ItemDef) -> Verdict {
    named(&item.name)?;
    let between_fights = item.on_pickup.len() + item.after_fight.len() + item.journey.len();
    let lasts = !item.passive().is_empty() || between_fights > 0 || item.camp.is_some();
    match item.kind {
        ItemKind::Draught => require(!lasts, "a draught has only `effects`")?,
        ItemKind::Keepsake | ItemKind::Curse | ItemKind::Twist => {
            require(item.effects.is_empty(), "only a draught has `effects`; use `triggers`")?;
        }
    }
    let asks = item.on_pickup.iter().any(|gain| matches!(gain, Gain::Pick(_)));
    require(!asks || item.kind != ItemKind::Twist, "a twist's `on_pickup` cannot ask for a `pick`")?;
    require(!item.boss || item.kind == ItemKind::Keepsake, "only a keepsake can be a `boss`'s")?;
    require(item.journey.len() <= MOST_PARTS, "it has more than 200 `journey` triggers")?;
    for trigger in &item.journey {
        if let Some(cards) = &trigger.cards {
            let cause = "in `journey`, `cards` needs `card_gained`, `card_removed` or `card_upgraded`";
            require(trigger.on.is_of_a_card(), cause)?;
            placeless(cards)?;
        }
    }
    require(item.camp.iter().all(|choice| !choice.label.written.trim().is_empty()), "its `camp` choice needs a label")
}

fn enemy(enemy: &EnemyDef) -> Verdict {
    named(&enemy.name)?;
    require(enemy.health.least > 0, "it needs at least 1 health")?;
    require(!enemy.phases.is_empty(), "it needs an [[enemy.phase]]")?;
    enemy.phases.iter().try_for_each(phase)
}

fn phase(phase: &Phase) -> Verdict {
    require(!phase.moves.is_empty(), "each phase needs a move")?;
    require(phase.moves.iter().any(|step| step.when.is_none()), "each phase needs one of its `moves` to have no `when`")
}

fn unit(content: &Content, unit: &UnitDef) -> Verdict {
    named(&unit.name)?;
    require(!(unit.obstacle && unit.companion.is_some()), "an obstacle cannot be a companion")?;
    if let Some(ability) = &unit.ability {
        require(ability.target != Aim::Place, "an ability is aimed at a unit, and not at a `place`")?;
        require(!ability.name.trim().is_empty(), "its ability needs a name")?;
        require(
            ability.target != Aim::Enemy || ability.range.is_some(),
            "an ability aimed at an enemy needs a `range`",
        )?;
    }
    require(unit.perks.len() <= MOST_PERKS, "its `perks` are at most two pairs")?;
    unit.perks.iter().flatten().try_for_each(|&perk| applicable(content, perk))?;
    for step in unit.phases.iter().flat_map(Phase::all_moves).filter(|step| step.wind_up.is_some()) {
        let strays = any_effect(&step.effects, &|effect| effect.list(0).is_none() && effect.to() != Some(To::Target));
        require(!step.effects.is_empty() && !strays, "a move with a `wind_up` has effects, all on its `target`")?;
    }
    unit.phases.iter().try_for_each(phase)
}

fn hero(content: &Content, hero: &HeroDef) -> Verdict {
    require(!hero.deck.is_empty(), "its deck needs a card")?;
    require(!content.units[hero.unit].obstacle, "its `unit` cannot be an obstacle")?;
    require(hero.companions.len() <= MOST_COMPANIONS, "it can start with at most 3 companions")?;
    hero.companions.iter().try_for_each(|&unit| companion(content, unit))
}

fn act(content: &Content, act: &ActDef) -> Verdict {
    require((10..=30).contains(&act.floors), "it needs 10 to 30 floors")?;
    require(!act.boards.is_empty(), "it needs a board")?;
    let is_led = |&board: &BoardId| content.boards[board].objective == Objective::Leader;
    require(act.boss_boards.iter().all(is_led), "each of its `boss_boards` needs the objective `leader`")?;
    require(act.trick != Some(content.known.silence), "Silence cannot be a trick, as it would leave no free turn")?;
    [&act.easy, &act.battles, &act.elites, &act.bosses].into_iter().try_for_each(|list| {
        require(!list.is_empty(), "`easy`, `battles`, `elites` and `bosses` each need a line-up")?;
        require(
            list.iter().all(|foes| (1..=MOST_ENEMIES).contains(&foes.enemies.len())),
            "a line-up has 1 to 5 enemies",
        )
    })
}
