//! Commands and assertions that chain. Fighters go by number, with the hero as 0.

use super::audit::Audit;
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::card::Card;
use crate::content::unit::Stats;
use crate::rules::combat::{Body, CardCopy, Combat, Pile, Play, Side, Target, Tool, Who};
use crate::rules::journal::Event;
use crate::rules::party::Party;
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Phase, Prompt, Run};
use crate::rules::skirmish::Order;

pub struct Scene(pub Audit);

/// Assertions of one number about a fighter.
macro_rules! reserves {
    ($($field:ident)*) => {$(
        #[track_caller]
        pub fn $field(&mut self, who: u16, expected: i32) -> &mut Self {
            assert_eq!(self.combat()[Who(who)].$field, expected, "{} of {who}", stringify!($field));
            self
        }
    )*};
}

/// What is there.
impl Scene {
    pub fn content(&self) -> &Content {
        &self.0.trial.content
    }

    pub fn run(&self) -> &Run {
        self.0.trial.run()
    }

    pub fn party(&self) -> &Party {
        &self.run().party
    }

    pub fn combat(&self) -> &Combat {
        self.0.trial.combat()
    }

    pub fn cards(&self, pile: Pile) -> Vec<Card> {
        self.combat().piles().pile(pile).iter().map(|copy| copy.card).collect()
    }

    pub fn hand(&self) -> Vec<Card> {
        self.combat().piles().hand.iter().map(|copy| copy.card).collect()
    }

    pub fn stats(&self, who: u16) -> Stats {
        self.combat().stats(self.content(), Who(who))
    }

    #[track_caller]
    pub fn offered(&self) -> Vec<Card> {
        match self.run().prompt(self.content()) {
            Some(Prompt::Fight { cards, .. }) => cards,
            Some(Prompt::Deck { places, .. }) => places.into_iter().map(|place| self.party().deck[place]).collect(),
            other => panic!("no cards are offered, but {other:?}"),
        }
    }

    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        self.run().check(self.content(), command)
    }

    pub fn can_walk(&self, who: u16, x: i16, y: i16) -> bool {
        self.check(Command::Order(Order::Move { who: Who(who), to: Cell { x, y } })).is_ok()
    }

    #[track_caller]
    fn tool(&self, card: &str) -> Tool {
        let is_it = |copy: &&CardCopy| copy.card == self.content().card(card);
        Tool::Card(self.combat().piles().hand.iter().find(is_it).expect("the card is in the hand").serial)
    }

    pub fn check_aim(&self, card: &str, who: u16) -> Result<(), Refusal> {
        self.check(Command::Play(Play::on(self.tool(card), Who(who))))
    }

    #[track_caller]
    pub fn refusal(&self, card: &str) -> Refusal {
        self.combat().check_tool(self.content(), self.tool(card)).unwrap_err()
    }
}

/// Commands, each of which has to go through.
impl Scene {
    #[track_caller]
    pub fn events(&mut self, command: Command) -> Vec<Event> {
        self.0.apply(command).unwrap()
    }

    #[track_caller]
    pub fn send(&mut self, command: Command) -> &mut Self {
        self.events(command);
        self
    }

    /// On the first target that will do.
    #[track_caller]
    fn use_tool(&mut self, tool: Tool) -> &mut Self {
        self.combat().check_tool(self.content(), tool).unwrap();
        let play = self.combat().plays(self.content(), tool).next().unwrap();
        self.send(Command::Play(play))
    }

    #[track_caller]
    pub fn play(&mut self, cards: &str) -> &mut Self {
        for card in cards.split_whitespace() {
            self.use_tool(self.tool(card));
        }
        self
    }

    #[track_caller]
    pub fn drink(&mut self, draught: &str) -> &mut Self {
        self.use_tool(Tool::Draught(self.content().id(draught)))
    }

    #[track_caller]
    pub fn aim(&mut self, card: &str, who: u16) -> &mut Self {
        self.send(Command::Play(Play::on(self.tool(card), Who(who))))
    }

    pub fn flaring(&self, card: &str, who: u16) -> Command {
        Command::Play(Play::on(self.tool(card), Who(who)).flared(true))
    }

    #[track_caller]
    pub fn flare(&mut self, card: &str, who: u16) -> &mut Self {
        self.send(self.flaring(card, who))
    }

    #[track_caller]
    pub fn kindle(&mut self, who: u16, x: i16, y: i16) -> &mut Self {
        self.send(Command::Order(Order::Kindle {
            who: Who(who),
            brazier: Cell { x, y },
            from: self.combat()[Who(who)].at,
        }))
    }

    #[track_caller]
    pub fn aim_at(&mut self, card: &str, x: i16, y: i16) -> &mut Self {
        self.send(Command::Play(Play::at(self.tool(card), Target::Cell(Cell { x, y }))))
    }

    #[track_caller]
    pub fn answer(&mut self, option: usize) -> &mut Self {
        self.send(Command::Pick(option))
    }

    #[track_caller]
    pub fn pick(&mut self, card: &str) -> &mut Self {
        let option = self.offered().iter().position(|&offered| offered == self.content().card(card));
        self.answer(option.expect("the card is offered"))
    }

    /// Picks no more.
    #[track_caller]
    pub fn stop(&mut self) -> &mut Self {
        self.answer(self.offered().len())
    }

    #[track_caller]
    pub fn end(&mut self) -> &mut Self {
        self.send(Command::EndTurn)
    }

    #[track_caller]
    pub fn leave(&mut self) -> &mut Self {
        self.send(Command::Leave(self.run().ticket()))
    }

    #[track_caller]
    pub fn walk(&mut self, who: u16, x: i16, y: i16) -> &mut Self {
        self.send(Command::Order(Order::Move { who: Who(who), to: Cell { x, y } }))
    }

    #[track_caller]
    pub fn attack(&mut self, who: u16, foe: u16) -> &mut Self {
        let Phase::Skirmish(skirmish) = &self.run().phase else { panic!("no skirmish is on") };
        let proposal = skirmish.create_proposal(self.content(), Who(who), Who(foe), self.combat()[Who(who)].at);
        self.send(Command::Order(Order::Fight(proposal.unwrap().terms)))
    }

    #[track_caller]
    pub fn ability(&mut self, who: u16, target: u16) -> &mut Self {
        self.send(ability(who, target))
    }
}

pub fn ability(who: u16, target: u16) -> Command {
    Command::Order(Order::Ability { who: Who(who), target: Who(target) })
}

/// Assertions.
impl Scene {
    reserves!(hp block armour);

    #[track_caller]
    pub fn energy(&mut self, expected: i32) -> &mut Self {
        assert_eq!(self.combat().energy(), expected, "energy");
        self
    }

    #[track_caller]
    pub fn flame(&mut self, expected: i32) -> &mut Self {
        assert_eq!(self.run().combat().map_or(self.party().flame, Combat::flame), expected, "Flame");
        self
    }

    #[track_caller]
    pub fn lit(&mut self, who: u16, expected: bool) -> &mut Self {
        assert_eq!(self.combat()[Who(who)].lit, expected, "whether {who} is lit");
        self
    }

    #[track_caller]
    pub fn gold(&mut self, expected: i32) -> &mut Self {
        assert_eq!(self.party().gold, expected, "gold");
        self
    }

    #[track_caller]
    pub fn status(&mut self, who: u16, key: &str, total: i32) -> &mut Self {
        assert_eq!(self.combat()[Who(who)].statuses.total(self.content().id(key)), total, "{key} on {who}");
        self
    }

    #[track_caller]
    pub fn at(&mut self, who: u16, x: i16, y: i16) -> &mut Self {
        assert_eq!(self.combat()[Who(who)].at, Cell { x, y }, "the place of {who}");
        self
    }

    /// Each living enemy, as its id, a colon and its health.
    #[track_caller]
    pub fn foes(&mut self, expected: &str) -> &mut Self {
        let (content, combat) = (self.content(), self.combat());
        let spelt = combat.living(Side::Enemy).map(|who| match combat[who].body {
            Body::Enemy(id) => format!("{}:{}", content.name(id), combat[who].hp),
            Body::Unit(id) => format!("{}:{}", content.name(id), combat[who].hp),
        });
        assert_eq!(spelt.collect::<Vec<_>>().join(" "), expected);
        self
    }

    /// In any order.
    #[track_caller]
    pub fn same(&mut self, cards: Vec<Card>, expected: &str) -> &mut Self {
        let mut found: Vec<String> = cards.into_iter().map(|card| self.content().card_id(card)).collect();
        let mut expected: Vec<&str> = expected.split_whitespace().collect();
        found.sort_unstable();
        expected.sort_unstable();
        assert_eq!(found, expected);
        self
    }

    #[track_caller]
    pub fn pile(&mut self, pile: Pile, expected: &str) -> &mut Self {
        self.same(self.cards(pile), expected)
    }

    #[track_caller]
    pub fn in_hand(&mut self, expected: &str) -> &mut Self {
        self.same(self.hand(), expected)
    }

    #[track_caller]
    pub fn offers(&mut self, expected: &str) -> &mut Self {
        self.same(self.offered(), expected)
    }

    /// The known top of the draw pile, first drawn first.
    #[track_caller]
    pub fn top(&mut self, expected: &str) -> &mut Self {
        let top = self.combat().piles().top().iter().rev().map(|copy| self.content().card_id(copy.card));
        assert_eq!(top.collect::<Vec<_>>().join(" "), expected);
        self
    }
}
