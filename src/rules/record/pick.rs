//! What a command between fights chose, and what it passed over.

use serde::{Deserialize, Serialize};

use crate::content::Rulebook;
use crate::content::event::Purpose;
use crate::rules::encounter::{Good, Happening, Purchase, Rest, Ware};
use crate::rules::run::{Command, Phase, Prompt, State};

/// Each has an id, but for an event's choice, which has only its label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Card(String),
    Item(String),
    Unit(String),
    Perk(String),
    Gift(String),
    Choice(String),
    Alter(Purpose, String),
    Dismiss(String),
    /// An item that is handed over or poured out.
    Part(String),
    Heal,
    Tend,
    Oil,
    Burn,
}

impl Thing {
    pub fn of(content: &Rulebook, good: Good) -> Self {
        match good {
            Good::Card(card) => Self::Card(content.card_id(card)),
            Good::Item(item) => Self::Item(content.name(item).into()),
            Good::Companion(unit) => Self::Unit(content.name(unit).into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pick {
    pub taken: Option<Thing>,
    pub passed: Vec<Thing>,
}

/// What a reward or a shop still has.
pub(super) fn on_offer(content: &Rulebook, state: &State) -> Vec<Thing> {
    let goods = match &state.phase {
        Phase::Reward(reward) => reward.options().to_vec(),
        Phase::Shop(shop) => {
            let left = shop.offers.iter().filter(|offer| offer.stock > 0);
            left.filter_map(|offer| if let Ware::Good(good) = offer.ware { Some(good) } else { None }).collect()
        }
        _ => Vec::new(),
    };
    goods.into_iter().map(|good| Thing::of(content, good)).collect()
}

impl Pick {
    fn among(mut options: Vec<Thing>, taken: Option<usize>) -> Option<Self> {
        let taken = taken.filter(|&index| index < options.len()).map(|index| options.remove(index));
        (taken.is_some() || !options.is_empty()).then_some(Self { taken, passed: options })
    }

    /// `state` is the one that `command` is about to be applied to.
    pub fn of(content: &Rulebook, state: &State, command: Command) -> Option<Self> {
        let (party, alone) = (&state.party, |thing| Some(Self { taken: Some(thing), passed: Vec::new() }));
        let alter = |purpose, place: usize| alone(Thing::Alter(purpose, content.card_id(*party.deck.get(place)?)));
        let gifts = || state.gifts.iter().map(|&gift| Thing::Gift(content.name(gift).into())).collect();
        match (command, &state.phase) {
            (Command::Accept(option), _) => Self::among(gifts(), Some(option)),
            (Command::Travel(_), _) => Self::among(gifts(), None),
            // The lost run's own page lists all that its lantern held.
            (Command::Take(_, option), Phase::Reward(reward)) if reward.is_the_lanterns() => {
                alone(Thing::of(content, *reward.options().get(option)?))
            }
            (Command::Leave(_), Phase::Reward(reward)) if reward.is_the_lanterns() => None,
            (Command::Take(_, option), _) => Self::among(on_offer(content, state), Some(option)),
            (Command::Leave(_), _) => Self::among(on_offer(content, state), None),
            (Command::Burn(_), _) => Some(Self { taken: Some(Thing::Burn), passed: on_offer(content, state) }),
            (Command::Choose(_, chosen), Phase::Event(happening)) => {
                let choices = &happening.stage(content).choices;
                let others = choices.iter().enumerate().filter(|&(index, _)| index != chosen).map(|(_, other)| other);
                let shown = others.filter(|choice| Happening::is_shown(content, party, choice));
                let labels = choices.get(chosen).into_iter().chain(shown);
                Self::among(labels.map(|choice| Thing::Choice(choice.label.written.clone())).collect(), Some(0))
            }
            (Command::Buy(_, Purchase { offer, card }), Phase::Shop(shop)) => match shop.offers.get(offer)?.ware {
                Ware::Good(good) => alone(Thing::of(content, good)),
                Ware::Removal => alter(Purpose::Remove, card?),
                Ware::Oil => alone(Thing::Oil),
                Ware::Missing(_) => None,
            },
            (Command::Rest(_, Rest::Heal), _) => alone(Thing::Heal),
            (Command::Rest(_, Rest::Tend), _) => alone(Thing::Tend),
            (Command::Rest(_, Rest::Upgrade(place)), _) => alter(Purpose::Upgrade, place),
            (Command::Rest(_, Rest::Use(item)), _) => {
                alone(Thing::Choice(content.items[item].camp.as_ref()?.label.written.clone()))
            }
            (Command::Learn(unit, perk), _) => {
                let pair = content.units[unit].perks.iter().find(|pair| pair.contains(&perk))?;
                let perks = pair.iter().map(|&perk| Thing::Perk(content.name(perk).into())).collect();
                Self::among(perks, pair.iter().position(|&other| other == perk))
            }
            (Command::ThrowAway(item), _) => alone(Thing::Part(content.name(item).into())),
            (Command::Pick(option), _) => match state.prompt(content)? {
                Prompt::Deck { purpose, places } => alter(purpose, *places.get(option)?),
                Prompt::Item(items) => alone(Thing::Part(content.name(*items.get(option)?).into())),
                Prompt::Dismiss(units) => alone(Thing::Dismiss(content.name(*units.get(option)?).into())),
                Prompt::Fight { .. } | Prompt::Ways(_) => None,
            },
            _ => None,
        }
    }
}
