//! Every outcome of every choice of the game's own events, for parties from the richest to the most desperate.

use crate::content::Content;
use crate::content::event::{Gain, Need};
use crate::content::id::{EventId, HeroId, Id};
use crate::content::item::ItemKind;
use crate::content::testing::shipped;
use crate::rules::chance::{Chance, Streams};
use crate::rules::encounter::Happening;
use crate::rules::encounter::{Good, Shop, Ware};
use crate::rules::party::{Companion, Party};

/// A party to which the choice is open: healthy, rich, cursed, and with whatever it asks for.
fn fit_for(content: &Content, needs: &[Need]) -> Party {
    let curse = content.id("brand_of_the_damned");
    let mut party = Party {
        gold: 999,
        items: vec![curse, content.id("warriors_crest"), content.id("dew_flask")],
        ..Party::new(content, HeroId::at(0), Default::default())
    };
    for need in needs {
        match *need {
            Need::Item(item) => party.items.push(item),
            Need::Companion(unit) => party.companions = vec![Companion::new(unit)],
            Need::Hero(hero) => party.hero = hero,
            Need::Mark(mark) => party.marks.push(mark),
            Need::Flame(least) => party.flame = least.into(),
            Need::Level(level) => party.flame = *level.flames().start(),
            Need::Gold(_) | Need::AnyCompanion | Need::Curse => {}
        }
    }
    party
}

/// Makes a choice and answers its picks, if it is open. A refusal has to change nothing.
fn attempt(content: &Content, stage: &Happening, party: &Party, choice: usize, seed: u64) -> Option<Happening> {
    let (mut happening, mut after, streams) = (stage.clone(), party.clone(), &mut Streams::new(seed));
    let chosen = happening.choose(content, &mut after, choice, &mut Chance::rolling(streams));
    assert_eq!(chosen, stage.check(content, party, choice), "{stage:?}, choice {choice}");
    if chosen.is_err() {
        assert_eq!((&happening, &after, &*streams), (stage, party, &Streams::new(seed)));
        return None;
    }
    if let Some(&paid) = happening.asking_price(content, &after).first() {
        happening.pay(content, &mut after, paid, &mut Chance::rolling(streams)).unwrap();
    }
    while let Some(purpose) = happening.asking(content, &after) {
        let place = after.pickable(content, purpose)[0];
        happening.pick(content, &mut after, place).unwrap();
    }
    let is_owed_a_card = after.due.iter().any(|due| due.instead_of.is_some());
    let sound = (1..=after.max_hp).contains(&after.hp) && after.gold >= 0 && (!after.deck.is_empty() || is_owed_a_card);
    assert!(sound, "{happening:?} left {after:?}");
    Some(happening)
}

/// Plays into every stage of an event, and meets every outcome on the way.
fn stages(content: &Content, event: EventId) -> Vec<Happening> {
    let (mut stages, mut done) = (vec![Happening::new(event)], 0);
    while let Some(stage) = stages.get(done).cloned() {
        for (index, choice) in stage.stage(content).choices.iter().enumerate() {
            let party = fit_for(content, &[&choice.needs[..], &choice.shown_if].concat());
            for outcome in &choice.outcomes {
                let met = (0..2000)
                    .filter_map(|seed| attempt(content, &stage, &party, index, seed))
                    .find(|resolved| std::ptr::eq(resolved.outcome(content).unwrap(), outcome))
                    .unwrap_or_else(|| panic!("no seed gives \"{}\"", outcome.text.written));
                stages.extend(met.next(content).filter(|next| !stages.contains(next)));
            }
        }
        done += 1;
    }
    stages
}

#[test]
fn every_stage_choice_and_outcome_of_every_event_can_be_met() {
    let content = shipped();
    assert!(content.events.iter().count() >= 8);
    for (id, event) in content.events.iter() {
        assert_eq!(stages(&content, id).len(), event.stages.len(), "{}", event.title);
    }
}

#[test]
fn no_choice_kills_and_every_stage_can_be_left_however_poor_or_laden_the_party() {
    let content = &shipped();
    let usual = || Party::new(content, HeroId::at(0), Default::default());
    let of_kind = |kind| content.items.select(|_, item| item.kind == kind);
    let one_card = || vec![content.card("strike+")];
    let parties = [
        Party { hp: 1, ..usual() },
        Party { gold: 0, ..usual() },
        Party { deck: one_card(), ..usual() },
        Party { hp: 1, max_hp: 1, gold: 0, deck: one_card(), companions: Vec::new(), ..usual() },
        Party { items: [of_kind(ItemKind::Keepsake), vec![of_kind(ItemKind::Draught)[0]; 3]].concat(), ..usual() },
    ];
    for party in &parties {
        let mut refusals = 0;
        for stage in content.events.iter().flat_map(|(id, _)| stages(content, id)) {
            let choices = stage.stage(content).choices.len();
            for seed in 0..20 {
                let open: Vec<_> = (0..choices).filter_map(|c| attempt(content, &stage, party, c, seed)).collect();
                assert!(open.iter().any(|resolved| resolved.next(content).is_none()), "{stage:?} traps {party:?}");
                refusals += choices - open.len();
            }
        }
        assert!(refusals > 0, "{party:?} was never short of anything");
    }
}

#[test]
fn the_shrine_offers_blood_a_brand_a_draining_curse_or_nothing() {
    let content = shipped();
    let choices = |name| &content.events[content.id::<EventId>(name)].stages[0].choices;
    assert_eq!(choices("mine").len(), 4);
    let [bleed, brand, drain, leave] = &choices("shrine")[..] else { panic!("the Shrine has four choices") };
    assert!(bleed.cost.health > 0 && matches!(bleed.outcomes[0].gains[..], [Gain::Gold(1..)]));
    let [[Gain::Gold(some), Gain::Item(mark)], [Gain::Gold(more), Gain::Item(curse)]] =
        [&brand.outcomes[0].gains[..], &drain.outcomes[0].gains[..]]
    else {
        panic!("each curse comes with gold")
    };
    assert!(more > some && content.name(*mark) == "brand_of_the_damned");
    let curse = &content.items[*curse];
    assert!(curse.kind == ItemKind::Curse && matches!(curse.after_fight[..], [Gain::Health(..0)]));
    assert!(leave.outcomes[0].gains.is_empty());
}

#[test]
fn a_shop_is_stocked_for_the_hero_with_one_sale_and_no_plain_starter_card() {
    let content = shipped();
    for ((hero, def), seed) in content.heroes.iter().flat_map(|hero| (0..20).map(move |seed| (hero, seed))) {
        let party = Party::new(&content, hero, Default::default());
        let shop = Shop::stocked(&content, &party, content.id("pedlar"), &mut Chance::rolling(&mut Streams::new(seed)));
        let sales: Vec<_> = shop.offers.iter().filter_map(|it| Some((it.usual_price?, it.marked_price))).collect();
        assert!(matches!(sales[..], [(usual, now)] if now == usual * 60 / 100), "{sales:?}");
        for offer in &shop.offers {
            let Ware::Good(Good::Card(card)) = offer.ware else { continue };
            let is_a_starter = def.deck.iter().any(|first| first.id == card.id);
            assert!(if is_a_starter { card.is_upgraded() } else { content.cards[card.id].hero == Some(hero) });
        }
    }
}
