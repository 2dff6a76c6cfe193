//! V9 and V10: what items do between fights, gains that outlast a fight, and events.

use super::audit::Audit;
use super::scene::Scene;
use super::stage::{deck, hand};
use crate::content::item::ItemKind;
use crate::rules::combat::{Arena, Verdict};
use crate::rules::encounter::{Purchase, Rest, Ware};
use crate::rules::history::History;
use crate::rules::refusal::Refusal;
use crate::rules::route::NodeKind::{self, Battle, Boss, Camp, Elite, Event, Shop};
use crate::rules::run::{Command, Phase};
use crate::rules::testing::Trial;

const SECOND_ACT: &str = "[[act]]\nid = 'cellar'\nname = 'C'\nbackdrop = 'yard'\nfloors = 10\neasy = [['rat']]\n\
                          battles = [['rat']]\nelites = [['rat']]\nbosses = [['rat']]\nboards = ['yard']\nshop = 'stall'";

impl Scene {
    /// Leaves the encounter, puts the party one step short of a node of `kind`, and takes that step.
    fn enter(mut self, kind: NodeKind) -> Self {
        while self.run().phase != Phase::Map {
            self.leave();
        }
        let Trial { content, history } = self.0.trial;
        let route = &history.run().route;
        let mut steps = route.places().flat_map(|from| route.exits(Some(from)).map(move |to| (from, to)));
        let (from, to) = steps.find(|&(_, to)| route.kind(to) == Some(kind)).expect("the map has such a node");
        let mut saved = history.snapshot(&content);
        saved["state"]["path"] = serde_json::json!([from]);
        let history = History::resume(saved, &content).unwrap().history;
        let mut scene = Self(Audit::new(Trial { content, history }));
        scene.send(Command::Travel(to));
        scene
    }

    #[track_caller]
    fn choose(&mut self, choice: usize) -> &mut Self {
        self.send(Command::Choose(self.run().ticket(), choice))
    }

    fn rest(&self, rest: Rest) -> Command {
        Command::Rest(self.run().ticket(), rest)
    }

    #[track_caller]
    fn deck(&mut self, expected: &str) -> &mut Self {
        self.same(self.party().deck.clone(), expected)
    }

    #[track_caller]
    fn health(&mut self, hp: i32, max_hp: i32) -> &mut Self {
        assert_eq!((self.party().hp, self.party().max_hp), (hp, max_hp));
        self
    }

    fn count(&self, kind: ItemKind) -> usize {
        self.party().items_of(self.content(), kind).count()
    }

    fn open_choices(&self) -> Vec<usize> {
        (0..4).filter(|&choice| self.check(Command::Choose(self.run().ticket(), choice)).is_ok()).collect()
    }
}

fn stall(items: &str, offers: &str) -> Scene {
    deck("strike defend")
        .player("hp = 30\ngold = 200")
        .items(items)
        .open(&format!("scene = 'shop'\noffers = [{offers}]"))
}

fn buy(shop: &Scene, offer: usize) -> Command {
    Command::Buy(shop.run().ticket(), Purchase { offer, card: None })
}

#[test]
fn gold_and_maximum_health_outlast_the_fight() {
    let mut fight = hand("thicken_the_wick candle_ends").player("hp = 30").enemy("rat", "hp = 7").battle();
    fight.play("thicken_the_wick candle_ends").gold(62).leave().health(32, 72);
}

#[test]
fn counts_for_the_run_carry_over_to_the_next_fight() {
    let mut run = deck("smite ram ram").items("third_bell vigil_beads").map().enter(Elite);
    run.block(0, 0).play("ram ram").energy(1).play("smite");
    run.enter(Battle).block(0, 2).play("ram").energy(3).play("ram").energy(2);
}

#[test]
fn a_condition_can_ask_for_the_rank_of_the_fight() {
    deck("ram").items("feast_candle").map().enter(Elite).block(0, 0).status(0, "STRENGTH", 2);
}

#[test]
fn an_item_answers_entering_a_node_up_to_its_limit() {
    let mut run = deck("ram").player("hp = 30").items("milestone_lamp").map().enter(Camp);
    run.gold(60).health(30, 70);
    run.enter(Shop).enter(Shop).gold(70).health(46, 70);
}

#[test]
fn an_item_answers_a_rest_and_a_new_act_and_its_gift_sets_off_no_other() {
    let stage = deck("smite strike").content(SECOND_ACT).player("hp = 10");
    let mut run = stage.items("nightcap stock_book beeswax_salve").map().enter(Camp);
    run.send(run.rest(Rest::Heal)).health(41, 70).offers("strike").pick("strike").deck("smite strike+").health(41, 70);
    let mut run = run.enter(Boss);
    run.play("smite");
    run.enter(Camp).health(75, 75);
}

#[test]
fn an_item_answers_purchases_and_changes_to_the_deck() {
    let mut shop = stall("chandlers_dozen stock_book", "{ card = 'defend', price = 10 }, { card = 'ram', price = 10 }");
    assert_eq!(shop.send(buy(&shop, 0)).gold(190).count(ItemKind::Draught), 1);
    assert_eq!(shop.send(buy(&shop, 1)).gold(186).count(ItemKind::Draught), 1);

    let mut run = deck("strike defend").player("hp = 30").items("stock_book").map().enter(Camp);
    run.send(run.rest(Rest::Upgrade(0))).health(33, 70);
    let mut run = run.enter(Shop);
    let Phase::Shop(shop) = &run.run().phase else { panic!("no shop is open") };
    let offer = shop.offers.iter().position(|offer| offer.ware == Ware::Removal).unwrap();
    run.send(Command::Buy(run.run().ticket(), Purchase { offer, card: Some(1) })).deck("strike+").health(35, 72);
}

#[test]
fn picking_an_item_up_can_give_a_pick_and_another_item() {
    let mut shop = stall("", "{ item = 'parcel_of_lights', price = 10 }");
    assert_eq!(shop.send(buy(&shop, 0)).pick("defend").deck("strike defend defend").count(ItemKind::Draught), 1);
}

#[test]
fn slots_and_rewards_can_be_widened_and_gold_ruled_out() {
    for (apron, bought) in [("", Err(Refusal::SlotsFull)), ("deep_apron", Ok(()))] {
        let shop = stall(&format!("tonic tonic tonic {apron}"), "{ item = 'tonic' }");
        assert_eq!(shop.check(buy(&shop, 0)), bought);
    }
    let paid = |item: &str| {
        let run = deck("ram").items(item).open("scene = 'reward'");
        let Phase::Reward(reward) = &run.run().phase else { panic!("no reward is open") };
        (run.party().gold - 50, reward.options().len())
    };
    let usual = paid("").0;
    assert_eq!([paid("guild_seal"), paid("holed_purse")], [(usual * 3 / 2, 4), (0, 3)]);
    hand("candle_ends").items("holed_purse").enemy("rat", "hp = 7").battle().play("candle_ends").gold(50);
}

#[test]
fn an_item_can_add_a_choice_to_the_camp_or_take_some_away() {
    let mut run = deck("strike").player("hp = 30").items("travelling_mould sleepless_lamp").map().enter(Camp);
    for rest in [Rest::Heal, Rest::Upgrade(0)] {
        assert!(matches!(run.check(run.rest(rest)), Err(Refusal::Forbidden(_))));
    }
    let recast = Rest::Use(run.content().id("travelling_mould"));
    let deck = run.send(run.rest(recast)).pick("strike").party().deck.clone();
    assert!(deck.len() == 1 && run.content().cards[deck[0].id].rarity.is_found());
    let run = run.enter(Camp);
    assert_eq!(run.check(run.rest(recast)), Err(Refusal::UsedUp));
}

#[test]
fn an_event_shows_and_hides_choices_by_who_is_there() {
    let open = |line| deck("ram ram").player(line).event("lamplighters_ladder").open_choices();
    assert_eq!(open(""), [0, 2, 3]);
    assert_eq!(open("companions = ['archer']\nitems = ['holed_purse']"), [0, 1, 3]);
}

#[test]
fn an_event_starts_a_fight_with_its_own_prize() {
    let mut run = deck("smite").event("lamplighters_ladder");
    assert_eq!(run.choose(0).leave().foes("trick_candle:20").play("smite").combat().verdict(), Some(Verdict::Won));
    run.leave().gold(95);
    assert_eq!(run.party().items, [run.content().id("spare_wick")]);
    let mut run = deck("ram ram").player("companions = ['archer']").event("lamplighters_ladder");
    run.choose(1).leave();
    assert_eq!(run.combat().arena(), Arena::Field { board: run.content().id("lamp_quay") });
}

#[test]
fn an_event_that_needs_a_mark_appears_only_once_it_is_set() {
    for (choice, appears) in [(2, true), (3, false)] {
        let (mut run, mut met) = (deck("ram ram").map(), Vec::new());
        for _ in 0..6 {
            run = run.enter(Event);
            let Phase::Event(happening) = &run.run().phase else { panic!("no event is open") };
            let name = run.content().name(happening.event).to_owned();
            run.choose(if name == "well" {
                0
            } else if name == "lamplighters_ladder" {
                choice
            } else {
                3
            });
            met.push(name);
        }
        let first = |name: &str| met.iter().position(|event| event == name);
        assert_eq!(first("lamplighters_shed") > first("lamplighters_ladder"), appears, "{met:?}");
        assert_eq!(first("lamplighters_shed").is_some(), appears);
    }
}

#[test]
fn an_event_takes_a_chosen_card_or_item_as_its_price_and_transforms_a_card() {
    let shed = || deck("strike ram defend").items("third_bell tonic ash_sieve").event("lamplighters_shed");
    shed().choose(0).offers("strike ram").pick("ram").deck("strike defend notched_snuffer");
    let mut run = shed();
    run.choose(1).gold(50).answer(1).gold(130);
    assert!(!run.party().items.contains(&run.content().id("ash_sieve")));
    assert_eq!((run.count(ItemKind::Keepsake), run.count(ItemKind::Curse)), (1, 1));
    let mut run = shed();
    let cards = run.choose(2).pick("defend").party().deck.clone();
    assert!(cards.len() == 3 && !cards.contains(&run.content().card("defend")));
    assert_eq!(deck("defend defend").event("lamplighters_shed").open_choices(), [2, 3]);
}
