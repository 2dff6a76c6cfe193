//! What an act and a difficulty bring to a fight.

use super::{SECOND_ACT, enter, fresh, skip_rewards, win};
use crate::content::Content;
use crate::content::difficulty::Level;
use crate::content::testing::bench;
use crate::rules::combat::{Body, Fighter, Who};
use crate::rules::encounter::Camp;
use crate::rules::route::NodeKind;
use crate::rules::run::Run;

const LADDER: &str = r#"
    difficulty = [
      { id = "d0", name = "Soft", max_health = 10, enemy_health_percent = 50 },
      { id = "d1", name = "Usual" },
      { id = "d2", name = "Keen", fights = ["boss", "skirmish"], enemy_statuses = [{ key = "STRENGTH", value = 2 }] },
      { id = "d3", name = "Lean", camp_heal_percent = 10, items = ["brand_of_the_damned"] },
    ]
"#;

fn at(content: &Content, level: u8) -> Run {
    Run::new(content, content.id("warden"), Level(level), fresh(content).seed)
}

fn first_enemy(content: &Content, level: u8, kind: NodeKind) -> Fighter {
    let mut run = at(content, level);
    enter(content, &mut run, kind);
    run.combat().unwrap().fighters().last().unwrap().clone()
}

#[test]
fn each_difficulty_adds_to_those_below_it_but_the_gentle_one_stands_alone() {
    let content = &bench(LADDER);
    let usual = at(content, 1).party.max_hp;
    let health = |level| first_enemy(content, level, NodeKind::Battle).hp;
    assert_eq!([0, 2, 3].map(|level| at(content, level).party.max_hp), [usual + 10, usual, usual]);
    assert_eq!([0, 2, 3].map(health), [health(1) / 2, health(1), health(1)]);
    for (kind, covered) in [(NodeKind::Battle, 0), (NodeKind::Elite, 0), (NodeKind::Boss, 2), (NodeKind::Skirmish, 2)] {
        let strength = |level| first_enemy(content, level, kind).statuses.total(content.known.strength);
        assert_eq!([0, 1, 2, 3].map(strength), [0, 0, covered, covered], "{kind:?}");
    }
    let [keen, lean] = [2, 3].map(|level| at(content, level).party.clone());
    assert_eq!([&keen, &lean].map(|party| Camp::healing(content, party).0.total()), [usual * 3 / 10, usual / 10]);
    assert_eq!((keen.items, lean.items), (vec![], vec![content.id("brand_of_the_damned")]));
}

#[test]
fn a_difficultys_rule_is_written_from_its_numbers() {
    let content = bench(LADDER);
    let rules: Vec<String> =
        content.difficulties.iter().map(|(_, rule)| content.difficulty_text(rule).to_string()).collect();
    assert_eq!(
        rules,
        [
            "Enemies start with 50% less health. You have 10 more health.",
            "",
            "Bosses and skirmish foes start with 2 Strength.",
            "Camps heal 10%. You carry Brand of the Damned. Every Strength gain is 1 less.",
        ]
    );
    assert_eq!(content.levels().collect::<Vec<_>>(), [0, 1, 2, 3].map(Level));
    assert_eq!(bench("").levels().collect::<Vec<_>>(), [Level(1)]);
}

#[test]
fn an_acts_trick_is_held_in_its_fights_and_its_boss_is_the_one_on_the_map() {
    let act = SECOND_ACT.replace(r#"[["rat", "rat"]]"#, r#"[["rat", "rat"], ["rat", "rat", "rat"]]"#);
    let content = &bench(&format!("{act}trick = 'STRENGTH'"));
    let mut sizes = std::collections::BTreeSet::new();
    for mut run in super::runs(content).take(12) {
        let tricked = |run: &Run| run.combat().unwrap()[Who::HERO].statuses.has(content.known.strength);
        enter(content, &mut run, NodeKind::Boss);
        assert!(!tricked(&run));
        win(content, &mut run);
        skip_rewards(content, &mut run);
        let (promised, mut field) = (run.boss.clone(), run.clone());
        enter(content, &mut run, NodeKind::Boss);
        enter(content, &mut field, NodeKind::Skirmish);
        let met = run.combat().unwrap().fighters()[1..].iter().map(|fighter| fighter.body);
        assert!(met.eq(promised.iter().map(|&enemy| Body::Enemy(enemy))) && tricked(&run) && tricked(&field));
        sizes.insert(promised.len());
    }
    assert_eq!(sizes.len(), 2);
}

#[test]
fn a_run_that_names_no_boss_meets_one_all_the_same() {
    let content = &bench("");
    let mut run = fresh(content);
    let named = std::mem::take(&mut run.state.boss);
    enter(content, &mut run, NodeKind::Boss);
    assert_eq!(run.combat().unwrap().fighters()[1].body, Body::Enemy(named[0]));
}
