//! The workshop key.

use super::*;

#[test]
fn anything_that_is_found_joins_the_throwaway_fight() {
    let mut player = TestMod::new().play(BATTLE);
    player.send("click hand.0; click enemy.0");
    let wounded = player.text("enemy.0.hp").to_owned();
    assert!(player.send("key f2").has("workshop.card.singe"));
    assert!(!player.send("type poisonda").has("workshop.card.singe"));
    player.send("click workshop.card.poison_dagger; key f2; type dew; click workshop.item.dew_flask");
    assert!(player.text("hand.2").starts_with("Poison Dagger") && player.has("draught.0"));
    assert_eq!(player.text("enemy.0.hp"), wounded);

    for _ in 0..6 {
        player.send("key f2; type barrowh; click workshop.enemy.barrow_hound");
    }
    assert!(player.has("enemy.4") && !player.has("enemy.5"));
    player.send("key f2; type millpond; click workshop.board.millpond");
    assert!(player.scene() == "skirmish" && player.text("hand.2").starts_with("Poison Dagger"));
    assert_eq!(player.send("click end_turn; click confirm.yes").scene(), "skirmish");
}

#[test]
fn it_never_touches_a_real_run_and_is_not_there_without_a_mod() {
    let (test, home) = (TestMod::new(), TempDir::new().unwrap());
    let mut player = Player::with(|setup, _| {
        (setup.seed, setup.mods, setup.data_dir) = (Some(1), vec![test.root()], Some(home.path().into()));
    });
    player.send("click menu.new; click start");
    let node = player.enabled().into_iter().find(|id| id.starts_with("node.")).unwrap().to_owned();
    let real = player.send(&format!("click {node}; move 0 0")).screen.clone();
    let saved = || std::fs::read(home.path().join("run.json")).unwrap();
    let before = saved();
    player.send("key f2; click workshop.item.hot_coal; click end_turn");
    assert!(player.run().items.contains(&"hot_coal".into()) && saved() == before);
    assert_eq!(player.send("click bar.menu; click pause.menu; click menu.continue; move 0 0").screen, real);
    assert!(!Player::seeded(1).send("key f2").has("workshop.help"));
}
