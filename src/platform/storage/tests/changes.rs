//! A save of today's format, opened after its content has changed.

use super::super::{Flaw, Save};
use crate::bots::{Bot, Thinker};
use crate::content::Content;
use crate::content::testing::{bench, bench_folder, folder};
use crate::rules::combat::{Play, Tool, Who};
use crate::rules::history::History;
use crate::rules::journal::Detail;
use crate::rules::position::Gone;
use crate::rules::run::{Command, Phase, Run};
use crate::rules::testing::Trial;

const YARD: &str = include_str!("../../../content/bench/yard.tmx");

/// Plays until `stop` holds, and also gives the run as it was on entering that encounter.
fn play_until(content: &Content, stop: impl Fn(&Run) -> bool) -> (History, Run) {
    for seed in 0..50 {
        let run = Run::new(content, content.id("warden"), Default::default(), seed);
        let (mut entered, mut history, mut bot) = (run.clone(), History::new(run), Thinker::greedy(seed, None));
        while history.run().ending().is_none() {
            if stop(history.run()) {
                return (history, entered);
            }
            let command = bot.choose(content, history.run(), &history.run().legal(content));
            history.apply(content, command, Detail::None).unwrap();
            if let Command::Travel(_) = command {
                entered = history.run().clone();
            }
        }
    }
    panic!("no run got there");
}

fn rat(moves: &str) -> String {
    format!("[[enemy]]\nid = 'rat'\nname = 'Rat'\nhealth = 40\n[[enemy.phase]]\nmoves = [{moves}]\n")
}

#[test]
fn a_battle_whose_move_has_gone_starts_again_with_the_health_and_hand_that_it_began_with() {
    let bite = |name: &str| format!("{{ name = '{name}', effects = [{{ do = 'damage', amount = 14 }}] }}");
    let (before, after) = (bench(&rat(&bite("Bite"))), bench(&rat(&bite("Gnaw"))));
    let shows_bite = |run: &Run| format!("{:?}", run.landmarks(&before)).contains("Bite");
    let (history, entered) =
        play_until(&before, |run| shows_bite(run) && run.combat().is_some_and(|fight| fight.turn() == 3));
    assert!(history.run().party.hp < entered.party.hp);
    let resumed = Save::of(&history, &before, &[]).open(&after, &[]).unwrap();
    let run = resumed.history.run();
    assert_eq!((resumed.restarted, &run.party, &run.phase), (Some(Gone::Move), &entered.party, &entered.phase));
    assert_eq!((&run.path, run.battles), (&entered.path, entered.battles));
}

#[test]
fn an_event_whose_choice_has_gone_gives_back_what_the_choice_took_and_gave() {
    let well = |label: &str| {
        format!(
            "[[event]]\nid = 'well'\ntitle = 'W'\ndescription = ''\nchoice = [\
             {{ label = '{label}', cost.health = 1, outcomes = [{{ text = 'Gold.', gains = [{{ gold = 500 }}] }}] }},\
             {{ label = 'Go', outcomes = [{{ text = 'Gone.' }}] }}]"
        )
    };
    let (before, after) = (bench(&well("Dive")), bench(&well("Climb")));
    let chosen = |run: &Run| matches!(&run.phase, Phase::Event(happening) if happening.resolution.is_some());
    let (history, entered) = play_until(&before, chosen);
    assert_eq!(history.run().party.gold, entered.party.gold + 500);
    let resumed = Save::of(&history, &before, &[]).open(&after, &[]).unwrap();
    let run = resumed.history.run();
    assert_eq!((resumed.restarted, &run.party, &run.phase), (Some(Gone::Choice), &entered.party, &entered.phase));
}

#[test]
fn a_skirmish_starts_again_only_if_someone_has_lost_their_footing() {
    let content = bench("");
    let in_skirmish = |run: &Run| matches!(&run.phase, Phase::Skirmish(skirmish) if skirmish.combat.turn() == 2 && !skirmish.combat.is_over());
    let (history, entered) = play_until(&content, in_skirmish);
    let (save, board) = (Save::of(&history, &content, &[]), &content.boards[content.id("yard")]);
    let stood: Vec<_> =
        history.run().combat().unwrap().fighters().iter().filter(|unit| unit.alive()).map(|unit| unit.at).collect();
    let mut outcomes = [0, 0];
    for cell in board.cells() {
        let (head, rest) = YARD.split_once("encoding=\"csv\">").unwrap();
        let (tiles, tail) = rest.split_once("</data>").unwrap();
        let mut tiles: Vec<&str> = tiles.split(',').collect();
        tiles[board.index(cell).unwrap()] = "0";
        let map = format!("{head}encoding=\"csv\">{}</data>{tail}", tiles.join(","));
        // A hole under a start or a foe's post is a mistake in the map.
        let Ok(holed) = Content::load(&[bench_folder(), folder("mod", &[("maps/yard.tmx", &map)])]) else { continue };
        let resumed = save.open(&holed, &[]).unwrap();
        let expected = if stood.contains(&cell) { &entered } else { history.run() };
        assert_eq!(resumed.restarted, stood.contains(&cell).then_some(Gone::Cell), "{cell}");
        assert_eq!(
            (&resumed.history.run().party, &resumed.history.run().phase),
            (&expected.party, &expected.phase),
            "{cell}"
        );
        outcomes[usize::from(resumed.restarted.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&times| times > 0), "{outcomes:?}");
}

#[test]
fn a_pick_goes_on_from_the_effect_that_asked_wherever_that_now_stands() {
    let card = |effects: &str| {
        format!("[[card]]\nid = 'c'\nname = 'C'\nkind = 'skill'\nrarity = 'rare'\ncost = 0\neffects = [{effects}]")
    };
    let (block, discard, armour) =
        ("{ do = 'block', amount = 3 }", "{ do = 'discard', amount = 1 }", "{ do = 'armour', amount = 2 }");
    let mut trial =
        Trial::new(&card(&format!("{discard}, {armour}")), "scene = 'battle'\nplayer.hand = ['c', 'strike', 'defend']");
    let tool = Tool::Card(trial.combat().piles().hand[0].serial);
    trial.apply(Command::Play(Play::on(tool, Who::HERO))).unwrap();
    let save = Save::of(&trial.history, &trial.content, &[]);

    let longer = bench(&card(&format!("{block}, {discard}, {armour}")));
    let mut history = save.open(&longer, &[]).unwrap().history;
    history.apply(&longer, Command::Pick(0), Detail::None).unwrap();
    let combat = history.run().combat().unwrap();
    assert_eq!((combat[Who::HERO].block, combat[Who::HERO].armour, combat.piles().hand.len()), (0, 2, 1));
    assert_eq!(save.open(&bench(&card(armour)), &[]).unwrap().restarted, Some(Gone::Pick));
}

#[test]
fn a_run_needs_the_mod_whose_enemy_it_faces_but_not_one_whose_enemy_it_has_beaten() {
    let line_up = "[[line_up]]\nrank = 'easy'\nenemies = ['vole']\n";
    let content = bench(&(rat("{ name = 'Squeak' }").replace("'rat'", "'vole'") + line_up));
    let (mods, plain) = (["voles".to_owned()], bench(""));
    let faces = |run: &Run| format!("{:?}", run.landmarks(&content)).contains("Squeak");
    let (mut history, _) = play_until(&content, faces);
    let refusal = Save::of(&history, &content, &mods).open(&plain, &[]).err();
    assert_eq!(refusal, Some(Flaw::MissingMods(mods.to_vec())));

    let mut bot = Thinker::greedy(1, None);
    while history.run().phase != Phase::Map {
        let command = bot.choose(&content, history.run(), &history.run().legal(&content));
        history.apply(&content, command, Detail::None).unwrap();
    }
    let resumed = Save::of(&history, &content, &mods).open(&plain, &[]).unwrap();
    assert_eq!(resumed.history.run().party, history.run().party);
}
