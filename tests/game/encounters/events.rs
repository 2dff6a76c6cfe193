//! The event screen: its words, its layout, the outcome, Results and pickers.

use std::collections::BTreeSet;

use super::{enabled, go_on, in_event, see_event_out};
use crate::player::{Player, write};

#[test]
fn at_one_health_the_shrine_refuses_blood_with_a_reason() {
    let mut player = Player::in_fixture("shrine");
    let before = player.run().clone();
    assert_eq!(enabled(&player, "choice."), ["choice.1", "choice.2", "choice.3"]);
    for attempt in ["click choice.0", "key 1"] {
        player.send(attempt);
        assert!(player.text("refusal").contains("could kill") && player.text("choice.0").contains("could kill"));
        assert!(*player.run() == before && !player.has("outcome") && !player.has("results"));
    }
    player.send("click choice.3; click outcome.continue");
    assert_eq!(player.scene(), "menu");
}

#[test]
fn an_event_shows_its_title_story_and_each_choices_costs_gains_and_odds() {
    let mut player = in_event("well", "");
    assert_eq!((player.text("title"), player.text("description")), ("The Well", "It is deep."));
    assert_eq!(player.text("choice.0"), "Drink\nHeal 20");
    assert_eq!(player.text("choice.1"), "Climb down\nCosts 5 health\nGain 30 gold, go on");
    go_on(player.send("click choice.1"));
    assert_eq!((player.text("title"), player.text("description")), ("The Well", "It is dark."));
    assert_eq!(player.text("choice.0"), "Dig\n75%: gain 10 gold\n25%: lose 4 health");
}

#[test]
fn two_or_three_choices_take_one_row_and_four_take_two() {
    let layouts: [(_, &[usize]); 4] = [("well", &[2]), ("bench", &[3]), ("shrine", &[2, 2]), ("mine", &[2, 2])];
    for (event, expected) in layouts {
        let mut player = in_event(event, "");
        for (width, height) in [(1280, 800), (864, 540), (900, 1200)] {
            player.send(&format!("resize {width} {height}"));
            let rects: Vec<_> = (0..).map_while(|i| player.find(&format!("choice.{i}"))).map(|w| w.rect).collect();
            let rows: Vec<_> = rects.chunk_by(|a, b| a[1] == b[1]).collect();
            assert_eq!(rows.iter().map(|row| row.len()).collect::<Vec<_>>(), expected, "{event}");
            assert!(rows.iter().all(|row| row.windows(2).all(|pair| pair[0][0] + pair[0][2] <= pair[1][0])));
            assert!(rows.windows(2).all(|pair| pair[0][0][1] + pair[0][0][3] <= pair[1][0][1]));
            assert!(rects.iter().all(|&[x, y, w, h]| x >= 0 && y >= 0 && x + w <= width && y + h <= height));
        }
    }
}

#[test]
fn the_outcome_and_its_continue_appear_only_after_a_choice_and_no_second_choice_counts() {
    let mut player = in_event("well", "");
    assert!(!player.has("outcome") && !player.has("outcome.continue"));
    player.send("click choice.1; click results.close");
    assert_eq!(player.text("outcome"), "Coins.\n−5 health · +30 gold");
    player.send("click choice.1; click choice.0; key 1; key 2");
    assert_eq!((player.run().hp, player.run().gold, enabled(&player, "choice.").len()), (65, 80, 0));
    assert!(!player.has("results"), "a result that was closed stays closed");
}

#[test]
fn results_report_the_real_change_and_do_not_open_for_none() {
    let mut player = in_event("well", "hp = 65\nmax_hp = 70");
    player.send("click choice.0");
    assert_eq!(player.text("results"), "Results\nHealth\nFrom 65 to 70.\n+5");
    let mut player = in_event("well", "");
    player.send("click choice.0");
    assert!(!player.has("results") && player.text("outcome") == "Cold." && player.widget("outcome.continue").enabled);
}

#[test]
fn every_way_on_from_results_opens_the_next_stage_and_applies_nothing_again() {
    for way in [
        "click results.continue",
        "key tab; key enter",
        "click results.close; click outcome.continue",
        "key escape; key tab; key enter",
        "rclick results; click outcome.continue",
    ] {
        let mut player = in_event("well", "");
        player.send("click choice.1").send(way);
        assert_eq!((player.text("description"), player.run().hp, player.run().gold), ("It is dark.", 65, 80), "{way}");
        assert!(!player.has("results") && !player.has("outcome"), "{way} left the old result on screen");
        player.send("click choice.1");
        assert_eq!(player.text("results"), "Results\nGold\nFrom 80 to 81.\n+1");
    }
}

#[test]
fn results_list_twelve_mixed_entries_and_scroll_above_the_outcome() {
    let mut player = in_event("hoard", "max_hp = 70\nhp = 50\ndeck = ['strike']");
    player.send("click choice.0");
    let rows: Vec<Vec<&str>> =
        (0..).map_while(|i| player.find(&format!("result.{i}"))).map(|row| row.text.lines().collect()).collect();
    assert_eq!(rows.len(), 12);
    assert_eq!(rows[0], ["Health", "From 50 to 45.", "−5"]);
    assert_eq!(rows[2], ["Maximum health", "From 70 to 68.", "−2", "Rest of the run"]);
    assert_eq!(rows[3], ["Strike", "Deal 6 damage.", "+1", "Rest of the run"]);
    assert_eq!([rows[7][0], rows[8][0], rows[11][0]], ["Warrior's Crest", "Brand of the Damned", "Iron Oath+"]);
    assert_eq!(rows[9][rows[9].len() - 2..], ["+1", "One use"]);
    assert!(rows.iter().all(|row| row.len() >= 3 && row.iter().all(|field| !field.is_empty())), "{rows:?}");

    let bottom = |player: &Player, id| player.widget(id).rect[1] + player.widget(id).rect[3];
    assert!(bottom(&player, "results") <= player.widget("outcome").rect[1], "the outcome stays in view");
    assert_eq!(player.enabled(), ["results.continue", "results.close"]);
    let buttons = player.widget("results.close").rect[1];
    assert!(bottom(&player, "result.11") > buttons);
    player.send("hover results; wheel -100");
    assert!(bottom(&player, "result.11") <= buttons, "the last entry can be scrolled into view");
}

#[test]
fn a_cancelled_picker_costs_nothing_and_leaves_no_purpose_behind() {
    for cancel in ["click pick.cancel", "key escape", "rclick pick.0"] {
        let mut player = in_event("bench", "gold = 50\ndeck = ['strike', 'defend', 'expose']");
        let before = player.run().clone();
        player.send("click choice.0").send(cancel);
        assert!(*player.run() == before && !player.has("pick.0") && !player.has("outcome"), "{cancel}");
        player.send("click choice.1; click pick.1");
        assert!(player.run().deck == ["strike", "expose"] && player.run().gold == 30);
        assert!(player.text("result.1").starts_with("Defend\nGain 5 Block.\n−1"));
    }
}

#[test]
fn a_choice_with_no_card_to_pick_says_so_and_opens_no_picker() {
    let mut player = in_event("bench", "deck = ['strike+']");
    assert_eq!(enabled(&player, "choice."), ["choice.2"]);
    for (choice, reason) in [("click choice.0", "No card can be upgraded."), ("click choice.1", "must keep its last")] {
        player.send(choice);
        assert!(player.text("refusal").contains(reason) && !player.has("pick.cancel"));
    }
}

#[test]
fn reloading_neither_refunds_nor_rerolls_a_gamble() {
    let [mut plain, mut reloaded] = [(); 2].map(|()| in_event("well", ""));
    plain.send("click choice.1; click results.continue; click choice.0");
    reloaded.send("click choice.1; reload; click results.continue; reload; click choice.0; reload");
    assert_eq!((reloaded.run(), reloaded.text("outcome")), (plain.run(), plain.text("outcome")));
    assert_eq!(enabled(reloaded.send("click results.close"), "choice."), [""; 0]);
}

/// Clicks every choice of every stage that one seed leads to, and notes each by its story and place.
fn try_every_choice(event: &str, party: &str, seed: u64, tried: &mut BTreeSet<(String, usize)>) {
    let mut ways = vec![Vec::new()];
    while let Some(way) = ways.pop() {
        for choice in 0..4 {
            let mut player = Player::with(|setup, folder| {
                write(&folder.join("s.toml"), format!("scene = 'event'\nevent = '{event}'\n[player]\n{party}"));
                (setup.seed, setup.scenario) = (Some(seed), Some(folder.join("s.toml")));
            });
            way.iter().for_each(|earlier| go_on(player.send(&format!("click choice.{earlier}"))));
            let Some(open) = player.find(&format!("choice.{choice}")).map(|widget| widget.enabled) else { break };
            let (before, new) = (player.run().clone(), tried.insert((player.text("description").to_owned(), choice)));
            player.send(&format!("click choice.{choice}"));
            if open {
                assert!(player.run().hp > 0 && !player.text("outcome").is_empty(), "{event} {way:?} {choice}");
                go_on(&mut player);
                if new && player.scene() == "event" {
                    ways.push([&way[..], &[choice]].concat());
                }
            } else {
                assert!(*player.run() == before && !player.text("refusal").is_empty(), "{event} {way:?} {choice}");
            }
            see_event_out(&mut player);
            assert_eq!(player.scene(), "menu");
        }
    }
}

#[test]
fn every_choice_of_every_event_can_be_clicked_and_the_event_left_even_by_a_desperate_party() {
    let events = enabled(Player::seeded(1).send("click menu.demo_event"), "picker.");
    let events: Vec<_> = events.iter().map(|id| &id[7..]).filter(|id| !matches!(*id, "random" | "cancel")).collect();
    assert!(events.len() >= 8);
    let parties = ["gold = 99\nitems = ['brand_of_the_damned']", "hp = 1\ngold = 0\ndeck = ['strike']"];
    for (first, party) in parties.into_iter().enumerate() {
        let step = crate::player::count(2, 1) as usize;
        for event in events.iter().skip(first % step).step_by(step) {
            let mut tried = BTreeSet::new();
            try_every_choice(event, party, 1, &mut tried);
            assert!(tried.len() >= 2, "{event}");
        }
    }
}

#[test]
fn the_candle_game_can_be_pushed_through_every_stage_at_one_health() {
    let reached = (1..=20).find(|&seed| {
        let mut tried = BTreeSet::new();
        try_every_choice("candle_game", "hp = 1\ngold = 99\ndeck = ['strike']", seed, &mut tried);
        tried.iter().filter(|(_, choice)| *choice == 0).count() >= 3
    });
    assert!(reached.is_some());
}
