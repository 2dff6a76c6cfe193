//! Changing one field, taking an entry out, two mods that change one thing, and words that follow their numbers.

use super::*;

fn patched(patch: &str, scenario: &str) -> Player {
    Player::modded(
        &[("data/a.toml", patch)],
        &format!("scene = 'battle'\n{scenario}\n[[enemies]]\nid = 'training_dummy'"),
    )
}

#[test]
fn a_patch_changes_only_the_fields_that_it_names() {
    let patch = "[[patch]]\ncard = 'strike'\neffects.0.amount = 11\neffects.add = [{ do = 'draw', amount = 1 }]\n\
                 [[patch]]\ncard = 'bandage'\nhero = 'warden'\nunset = ['exhaust', 'upgrade']\neffects.0 = { do = 'block', amount = 2 }\n\
                 [[patch]]\nhero = 'warden'\ngold = 7\ndeck.remove = ['strike', 'defend']\ndeck.add = 'bandage'";
    let hand = "player.hand = ['strike', 'strike+', 'bandage']";
    let (player, plain) = (patched(patch, hand), patched("", hand));
    assert_eq!(player.text("hand.0"), "Strike\nDeal 11 damage. Draw 1 card.");
    assert_eq!((player.text("hand.1"), player.text("hand.2")), (plain.text("hand.1"), "Bandage\nGain 2 Block."));
    let held =
        |it: &Player| ["strike", "defend", "bandage"].map(|id| it.run().deck.iter().filter(|it| *it == id).count());
    let [strikes, defends, bandages] = held(&plain);
    assert_eq!((held(&player), player.run().gold), ([strikes - 1, defends - 1, bandages + 1], 7));
}

#[test]
fn a_mistake_in_a_patch_is_placed_in_the_patch() {
    for (patch, expected) in [
        ("card = 'strik'", "2: unknown card `strik`; did you mean `strike`?"),
        ("crad = 'strike'", "1: a patch begins with what it changes"),
        ("card = 'strike'\ncots = 0", "3: unknown field `cots`; did you mean `cost`?"),
        ("card = 'strike'\neffects.0.amuont = 1", "3: unknown field `amuont`"),
        ("card = 'strike'\neffects.1.amount = 1", "3: `1` is not `add`, `remove` or a place in this list of 1"),
        ("card = 'strike'\ncost.more = 1", "3: there is no table or list here"),
        ("card = 'strike'\nunset = ['retain']", "3: the entry has no `retain` to unset"),
        ("card = 'strike'\nunset = 'cost'", "1: missing field `cost`"),
        ("hero = 'warden'\ndeck.remove = 'smite'", "3: the list has no such id"),
        ("status = 'POISON'\nremove = true", "3: a status cannot be taken out"),
        ("board = 'millpond'\nturns = 3", "2: a board is changed in its map"),
    ] {
        let found = TestMod::new()
            .put("data/p.toml", format!("[[patch]]\n{patch}\n[[patch]]\ncard = 'strike'\nname = 'S'"))
            .mistakes();
        assert!(found.starts_with(&format!("data/p.toml:{expected}")), "{patch}: {found}");
    }
}

#[test]
fn what_is_taken_out_is_met_in_no_run_and_can_still_be_named() {
    let out =
        [("card", "singe"), ("item", "hot_coal"), ("enemy", "glowworm"), ("event", "brazier"), ("board", "glade")];
    let patch: String = out
        .iter()
        .chain(&[("hero", "drover")])
        .map(|(kind, id)| format!("[[patch]]\n{kind} = '{id}'\nremove = true\n"))
        .collect();
    let test = TestMod::new();
    let unmet = |test: &TestMod| {
        let report = wickward(&[&"sim", &"--runs=150", &"--bot=greedy", &"--json", &"--mod", &test.root()]).out;
        serde_json::from_str::<serde_json::Value>(&report).unwrap()["unmet"].to_string()
    };
    let is_listed = |list: &str, id: &str| list.contains(&format!(" {id}\""));
    let (before, after) = (unmet(&test), unmet(test.put("data/out.toml", patch)));
    assert!(out.iter().all(|(_, id)| !is_listed(&before, id) && is_listed(&after, id)), "{before}\n{after}");
    assert!(test.play(BATTLE).text("hand.0").starts_with("Épée"));
    let choosing = test.play("scene = 'new_run'");
    assert!(choosing.has("hero.warden") && !choosing.has("hero.drover"));
}

#[test]
fn check_names_what_two_mods_both_change_unless_one_needs_the_other() {
    let [first, second] = [(); 2].map(|()| TestMod(TempDir::new().unwrap()));
    for (test, own) in [(&first, "name = 'Jab'"), (&second, "retain = true")] {
        test.put("data/a.toml", format!("[theme]\ngold = '#ffff00'\n[[patch]]\ncard = 'strike'\ncost = 0\n{own}"));
        test.put("art/cards/defend.svg", &*PICTURE).put("text/en/a.ftl", "word-on = Yes");
    }
    first.put("mod.toml", "name = 'First'");
    let warnings = || wickward(&[&"check", &first.root(), &second.root()]).errors;
    let named = warnings();
    for both in ["`gold` of [theme]", "`cost` of card `strike`", "`cards/defend`", "the message `word-on`"] {
        assert!(named.contains(&format!("also changes {both}")), "{both}: {named}");
    }
    assert_eq!(named.matches("warning").count(), 4, "{named}");
    second.put("mod.toml", "needs = ['first']");
    assert_eq!(warnings(), "");
    assert!(second.check().errors.contains("it needs the mod `first`, which is not switched on"));
}

#[test]
fn a_card_s_own_text_keeps_its_numbers_live_and_its_keywords_explained() {
    let patch = "[[patch]]\ncard = 'poison_dagger'\ntext = 'Nick for {1}, and leave {2} Poison for {2.turns} turns!'\n\
                 effects = [{ do = 'damage', amount = 4 }, { do = 'apply', status = 'POISON', value = 3, turns = 2 }]";
    let mut player =
        patched(patch, "player.hand = ['poison_dagger']\nplayer.statuses = [{ key = 'STRENGTH', value = 2 }]");
    assert_eq!(player.text("hand.0"), "Poison Dagger\nNick for 6, and leave 3 Poison for 2 turns!");
    assert!(player.send("hover hand.0").text("tooltip").contains("Deals 1 damage per stack"));
}

#[test]
fn words_whose_numbers_are_no_longer_true_are_warned_of() {
    for (data, expected) in [
        ("card = 'strike'\ntext = 'Deal 99 damage.'", "its text says 99, but its effects say"),
        ("card = 'strike'\ntext = 'Deal {2} damage.'", "`{2}` in its text is no number"),
        ("card = 'strike'\ntext = 'Deal {1}.'\neffects.0.amount = { per = 'block', each = 2 }", "add `{1.per}`"),
        ("status = 'FEEBLE'\ntext = 'Deals 35% less.'", "its text says 35, but its rules say"),
        ("status = 'FEEBLE'\nmodifiers.0.percent = 60", "its numbers have changed and its `text` has not"),
    ] {
        let answer = TestMod::new().put("data/p.toml", format!("[[patch]]\n{data}")).check();
        assert!(answer.status == Some(0) && answer.errors.contains(expected), "{data}: {}", answer.errors);
    }
}

#[test]
fn a_tooltip_follows_a_changed_number_and_a_changed_title() {
    let patch =
        "[[patch]]\nstatus = 'VULNERABLE'\nmodifiers.0.percent = 175\n[[patch]]\nstatus = 'BLOCK'\ntitle = 'Guard'";
    let mut player =
        patched(patch, "player.statuses = [{ key = 'VULNERABLE', turns = 2 }, { key = 'POISON', turns = 2 }]");
    let tooltip = player.send("hover player.status.vulnerable").text("tooltip");
    assert!(tooltip.contains("75%") && !tooltip.contains("50%"), "{tooltip}");
    let tooltip = player.send("hover player.status.poison").text("tooltip");
    assert!(tooltip.contains("Ignores Guard and Armour") && !tooltip.contains("Block"), "{tooltip}");
}
