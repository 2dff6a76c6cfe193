//! What the game's own content has to keep to, whatever its numbers are tuned to.

use std::collections::BTreeSet;

use super::Content;
use super::card::{CardDef, Cost, Face, Rarity};
use super::effect::{Aim, Amount, Effect, To, any_effect, flatten};
use super::files::Folder;
use super::id::{HeroId, Id, StatusId};
use super::item::{ItemDef, ItemKind};
use super::testing::{bench, shipped};

#[test]
fn there_is_enough_of_everything() {
    let content =
        Content::load(&[Folder { proven: false, ..Folder::built_in() }]).map_err(|all| all.to_string()).unwrap();
    assert!(content.cards.iter().count() >= 260 && content.cards.iter().all(|(_, card)| !card.upgrades.is_empty()));
    for (hero, def) in content.heroes.iter() {
        assert!(content.cards.select(|_, card| card.hero == Some(hero)).len() >= 55 && def.builds.len() == 3);
        assert!(content.items.select(|_, item| item.hero == Some(hero) && item.rarity.is_found()).len() >= 3);
        assert!(def.opening.is_some() && def.ending.is_some());
    }
    let items = [ItemKind::Keepsake, ItemKind::Draught, ItemKind::Curse]
        .map(|kind| content.items.select(|_, item| item.kind == kind).len());
    let companions = content.units.select(|_, unit| unit.companion.is_some()).len();
    let foes: BTreeSet<_> = content.boards.iter().flat_map(|(_, board)| &board.foes).map(|foe| foe.unit).collect();
    let found = [
        items[0],
        items[1],
        items[2],
        content.events.iter().count(),
        content.acts.iter().map(|(_, act)| act.boards.len() + act.boss_boards.len()).sum(),
        companions,
        foes.len(),
    ];
    assert!(found.iter().zip([100, 20, 10, 45, 30, 12, 24]).all(|(found, least)| *found >= least), "{found:?}");
    assert_eq!((content.heroes.iter().count(), content.acts.iter().count(), content.levels().count()), (4, 3, 11));
    for (_, act) in content.acts.iter() {
        let ordinary: BTreeSet<_> = act.easy.iter().chain(&act.battles).flat_map(|line_up| &line_up.enemies).collect();
        assert!(ordinary.len() >= 12 && act.elites.len() >= 3 && act.bosses.len() >= 3, "{}", act.name);
        assert!(act.trick.is_some() && act.boss_music.is_some());
        assert!(act.easy.len() + act.battles.len() + act.elites.len() + act.bosses.len() >= 15, "{}", act.name);
    }
}

#[test]
fn a_third_of_each_heros_cards_use_the_world_and_no_two_cards_differ_only_in_numbers() {
    let content = shipped();
    for (hero, def) in content.heroes.iter() {
        let own = content.cards.select(|_, card| card.hero == Some(hero));
        let worldly = own.iter().filter(|&&card| content.uses_the_world(&content.cards[card]));
        assert!(worldly.count() * 3 >= own.len(), "{}", def.name);
        let in_builds: BTreeSet<_> = def.builds.iter().flat_map(|build| &build.cards).collect();
        assert!(
            own.iter().all(|card| in_builds.contains(card) || !content.cards[*card].rarity.is_found()),
            "{}",
            def.name
        );
    }
    assert!(!content.uses_the_world(&content.cards[content.id("strike")]));
    assert_eq!(content.lookalikes(), Vec::<Vec<_>>::new());
    let card = |id: &str, turns: u8| {
        format!(
            "[[card]]\nid = '{id}'\nname = 'C'\nkind = 'skill'\nrarity = 'rare'\ncost = 7\neffects = [{{ do = 'extend', turns = {turns} }}]\n"
        )
    };
    let twins = bench(&(card("short", 1) + &card("long", 12)));
    assert!(twins.lookalikes().contains(&vec![twins.id("short"), twins.id("long")]));
}

#[test]
fn few_keepsakes_are_plain_and_each_of_a_boss_switches_a_rule() {
    let content = shipped();
    let keepsakes =
        |test: fn(&ItemDef) -> bool| content.items.select(|_, it| it.kind == ItemKind::Keepsake && test(it)).len();
    assert!(keepsakes(ItemDef::is_a_plain_bonus) * 3 <= keepsakes(|_| true));
    assert!(content.items[content.id("warriors_crest")].is_a_plain_bonus());
    assert!(keepsakes(|it| it.boss) >= 16 && keepsakes(|it| it.boss && it.rules.is_empty()) == 0);
}

#[test]
fn events_fight_and_remember_and_every_companion_has_a_part() {
    let content = shipped();
    assert!(content.events.select(|_, event| event.is_involved()).len() * 3 >= content.events.count());
    assert!(content.events.select(|_, event| content.begins_a_story(event)).len() >= 3);
    assert_eq!(content.units.select(|id, unit| unit.companion.is_some() && !content.has_a_part(id)), []);
}

#[test]
fn every_hero_has_cards_for_the_ground_and_every_unit_of_the_company_has_perks() {
    let content = shipped();
    for (hero, def) in content.heroes.iter() {
        let uses_space = |card: &CardDef| any_effect(&card.plain.effects, &Effect::uses_space);
        assert!(
            content.cards.select(|_, card| card.hero == Some(hero) && uses_space(card)).len() >= 12,
            "{}",
            def.name
        );
        let strongest = |rank| content.units[def.unit].at_rank(rank);
        for (_, unit) in content.units.iter().filter(|(_, unit)| unit.companion.is_some()) {
            let (health, stats) = unit.at_rank(content.tuning.top_rank);
            assert!(unit.perks.len() == 2 && content.units[def.unit].perks.len() == 2, "{}", unit.name);
            assert!(
                stats.atk <= strongest(content.tuning.top_rank).1.atk && health <= def.health.get().into(),
                "{}",
                unit.name
            );
        }
    }
}

#[test]
fn every_board_of_an_act_is_small_and_has_its_twist() {
    let content = shipped();
    for (id, act) in content.acts.iter() {
        assert_eq!(act.boss_boards.len(), id.index().min(1));
        for board in act.boards.iter().map(|&board| &content.boards[board]) {
            let has = [board.braziers.len(), board.side_goals.len(), board.reinforcements.len()].map(|count| count > 0);
            assert!(
                board.width <= 10 && board.height <= 7 && board.foes.len() <= 6 && has.contains(&true),
                "{:?}",
                board.name
            );
        }
    }
}

/// A word that is not one of its row's spellings would be replaced by the title: "lit" for "unlit".
#[test]
fn every_word_that_a_message_marks_as_a_keyword_is_a_spelling_of_its_row() {
    let (content, mut marked) = (shipped(), 0);
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text/en")).unwrap() {
        for call in std::fs::read_to_string(file.unwrap().path()).unwrap().split("KEYWORD(\"").skip(1) {
            let parts: Vec<&str> = call.splitn(4, '"').collect();
            let Some(row) = content.names.find::<StatusId>(parts[0]).map(|id| &content.statuses[id]) else { continue };
            assert!(row.aliases.iter().chain([&row.title]).any(|it| it.eq_ignore_ascii_case(parts[2])), "{}", parts[2]);
            marked += 1;
        }
    }
    assert!(marked >= 30, "{marked}");
}

#[test]
fn nothing_is_warned_of() {
    assert_eq!(shipped().warnings(), []);
}

#[test]
fn each_basic_status_is_applied_by_every_side_for_which_it_means_something() {
    let content = shipped();
    let applied = |effects: Vec<&[Effect]>| -> BTreeSet<&str> {
        let all = effects.into_iter().flat_map(flatten);
        all.filter_map(
            |effect| if let Effect::Apply { status, .. } = effect { Some(content.name(*status)) } else { None },
        )
        .collect()
    };
    let phases = content.enemies.iter().flat_map(|(_, enemy)| &enemy.phases);
    let by_enemies = applied(phases.flat_map(|phase| &phase.moves).map(|step| &step.effects[..]).collect());
    let by_cards = applied(content.cards.iter().map(|(_, card)| &card.plain.effects[..]).collect());
    for key in ["POISON", "VULNERABLE", "FEEBLE", "STRENGTH", "DAMAGE_ON_CARD_PLAY"] {
        assert!(by_enemies.contains(key) && by_cards.contains(key), "{key}");
    }
    assert!(by_enemies.contains("SILENCE") && by_enemies.contains("TAUNT"));
}

fn at_least(more: Amount, less: Amount) -> bool {
    let scales = match (more.scaling, less.scaling) {
        (Some(more), Some(less)) => more.per == less.per && more.each >= less.each && more.every <= less.every,
        (_, less) => less.is_none(),
    };
    more.base >= less.base && scales
}

/// Whether one effect does all that another does.
fn covers(better: &Effect, worse: &Effect) -> bool {
    use Effect::{Apply, Armour, Block, Damage, Draw, Energy};
    match (better, worse) {
        (
            Damage { amount: a, times: m, to: x, pierce: p, flat: f, strength: s },
            Damage { amount: b, times: n, to: y, pierce: q, flat: g, strength: t },
        ) => at_least(*a, *b) && at_least(*m, *n) && (x, p, f) == (y, q, g) && s >= t,
        (Block { amount: a, .. }, Block { amount: b, .. })
        | (Armour { amount: a, .. }, Armour { amount: b, .. })
        | (Draw { amount: a }, Draw { amount: b })
        | (Energy { amount: a }, Energy { amount: b }) => at_least(*a, *b),
        (Apply { status: s, value: a, turns: m, to: x }, Apply { status: t, value: b, turns: n, to: y }) => {
            (s, x) == (t, y) && at_least(*a, *b) && m.is_none_or(|m| n.is_some_and(|n| m >= n))
        }
        _ => better == worse,
    }
}

fn is_drawback(content: &Content, face: &Face, effect: &Effect) -> bool {
    match *effect {
        Effect::LoseHealth { to, .. } | Effect::LoseBlock { to } => to == To::Own,
        Effect::Discard { .. } | Effect::Exhaust { .. } => true,
        Effect::Create { card, .. } => content.face(card).cost == Cost::Unplayable,
        Effect::Apply { status, to, .. } => {
            (to == To::Own || face.target == Aim::Own)
                && ["SILENCE", "VULNERABLE", "FEEBLE", "HOODED"].contains(&content.name(status))
        }
        _ => false,
    }
}

/// Pairs of ids, the better first, among the cards that one hero can be offered at one cost and rarity.
fn outclassed(content: &Content) -> Vec<(&str, &str)> {
    let offered = |card: &CardDef| !matches!(card.rarity, Rarity::Starter | Rarity::Special);
    let together = |a: Option<HeroId>, b: Option<HeroId>| a.zip(b).is_none_or(|(a, b)| a == b);
    let outclasses = |a: &Face, b: &Face| {
        let reaches = a.target == b.target || b.target == Aim::Own || a.target == Aim::AllEnemies;
        let mut gains = b.effects.iter().filter(|effect| !is_drawback(content, b, effect));
        let mut drawbacks = a.effects.iter().filter(|effect| is_drawback(content, a, effect));
        (a.cost == b.cost && reaches && a.exhaust <= b.exhaust && a.retain >= b.retain)
            && gains.all(|worse| a.effects.iter().any(|better| covers(better, worse)))
            && drawbacks.all(|drawback| b.effects.contains(drawback))
    };
    let pairs = content.cards.iter().flat_map(|a| content.cards.iter().map(move |b| (a, b)));
    let rivals =
        pairs.filter(|((i, a), (j, b))| i != j && offered(a) && a.rarity == b.rarity && together(a.hero, b.hero));
    let beaten = rivals.filter(|((_, a), (_, b))| a.faces().zip(b.faces()).any(|(a, b)| outclasses(a, b)));
    beaten.map(|((better, _), (worse, _))| (content.name(better), content.name(worse))).collect()
}

#[test]
fn no_card_is_strictly_worse_than_another_of_its_hero_cost_and_rarity() {
    assert_eq!(outclassed(&shipped()), []);
    let card = |id: &str, block: u8| {
        format!(
            "[[card]]\nid = '{id}'\nname = 'C'\nkind = 'skill'\nrarity = 'rare'\ncost = 7\neffects = [{{ do = 'block', amount = {block} }}]\n"
        )
    };
    assert!(outclassed(&bench(&(card("thin", 3) + &card("thick", 4)))).contains(&("thick", "thin")));
}
