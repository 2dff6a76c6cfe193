//! Whose effects are being worded, and what "you", "it", "the target" and "this card" then stand for.

use super::message::Message;
use crate::content::Content;
use crate::content::effect::{Aim, Moment, To};

/// What an effect's numbers come to in the present state of a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Quote {
    pub amount: i32,
    pub times: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Voice {
    /// The user is "you".
    Player,
    /// The user is "it", and "you" are its target.
    Enemy,
    /// The user is "it", on either side of a board.
    Unit,
}

/// What `to = "target"` stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Own,
    Enemy,
    AllEnemies,
    Attacker,
    /// The enemy that the user has just killed, or given a status.
    Victim,
    Friend,
    /// A cell or place, and the enemy who may stand there.
    Place,
}

impl From<Aim> for Target {
    fn from(aim: Aim) -> Self {
        match aim {
            Aim::Enemy => Self::Enemy,
            Aim::AllEnemies => Self::AllEnemies,
            Aim::Own | Aim::Cell => Self::Own,
            Aim::Place => Self::Place,
        }
    }
}

#[derive(Clone)]
pub(super) struct Writer<'a> {
    pub content: &'a Content,
    pub voice: Voice,
    pub target: Target,
    /// One for each flattened effect that is yet to be worded.
    pub quotes: std::slice::Iter<'a, Quote>,
    /// It says what "it" does, where a move or a card gives an order: "it gains", not "gain".
    pub reports: bool,
    /// The value of the status whose trigger is being worded.
    pub value: Option<i32>,
    /// Of the trigger that is being worded.
    pub moment: Option<Moment>,
    /// The text is a card's own, so `this` is that card.
    pub on_card: bool,
    /// The effect being worded lands on several, each measured apart.
    pub on_each: bool,
    /// The clause will be part of a longer sentence.
    pub nested: bool,
    /// What the last effect on cards did with them: a variant of `cards-handled`.
    pub handled: &'static str,
    /// Whom an earlier sentence has dealt damage to, so that a branch does not seem to replace it.
    pub struck: Option<To>,
}

impl<'a> Writer<'a> {
    pub fn new(content: &'a Content, voice: Voice, aim: Aim) -> Self {
        Self {
            content,
            voice,
            target: aim.into(),
            quotes: [].iter(),
            reports: false,
            value: None,
            moment: None,
            on_card: false,
            on_each: false,
            nested: false,
            handled: "moved",
            struck: None,
        }
    }

    pub fn quoting(self, live: Option<&'a [Quote]>) -> Self {
        Self { quotes: live.unwrap_or_default().iter(), ..self }
    }

    /// For what something does by itself.
    pub fn of_passive(content: &'a Content, voice: Voice) -> Self {
        Self { reports: voice != Voice::Player, ..Self::new(content, voice, Aim::Own) }
    }

    /// A message that knows the voice, and whose `$who` is the user.
    pub fn message(&self, id: &'static str) -> Message<'a> {
        self.about(id, To::Own)
    }

    /// A message whose `$who` is those that an effect lands on.
    pub fn about(&self, id: &'static str, to: To) -> Message<'a> {
        (self.content.message(id))
            .key("user", if self.voice == Voice::Player { "you" } else { "it" })
            .key("mood", if self.reports { "report" } else { "order" })
            .key("who", self.party(to))
    }

    /// A message whose `$who` is the one that a measure or a condition calls the target.
    pub fn about_target(&self, id: &'static str) -> Message<'a> {
        let who = match self.target {
            _ if self.on_each => "each",
            Target::Own | Target::AllEnemies if self.voice == Voice::Enemy => "player",
            Target::Own | Target::AllEnemies => "target",
            Target::Enemy | Target::Attacker | Target::Victim | Target::Friend | Target::Place => {
                self.party(To::Target)
            }
        };
        self.message(id).key("who", who)
    }

    /// `to`, with `Target` replaced by what it stands for, unless that is one other fighter.
    pub fn settle(&self, to: To) -> To {
        match (to, self.target) {
            (To::Target, Target::Own) => To::Own,
            (To::Target, Target::AllEnemies) => To::AllEnemies,
            _ => to,
        }
    }

    pub fn is_own(&self, to: To) -> bool {
        self.settle(to) == To::Own
    }

    /// A variant of the message `object`.
    fn party(&self, to: To) -> &'static str {
        let by_enemy = self.voice == Voice::Enemy;
        match (self.settle(to), self.target) {
            (To::Own, _) if self.voice == Voice::Player => "yourself",
            (To::Own, _) => "itself",
            (To::Target, Target::Friend) => "friend",
            (To::Target, Target::Enemy) if by_enemy && !self.reports => "player",
            (To::Target | To::AllEnemies | To::RandomEnemy | To::Adjacent | To::Line, _) if by_enemy => "you",
            (To::Target, Target::Place) => "there",
            (To::Target, Target::Attacker) => "attacker",
            (To::Target, Target::Victim) => "victim",
            (To::Target, _) => "target",
            (To::AllEnemies, _) => "enemies",
            (To::RandomEnemy, _) => "random",
            (To::Allies, _) => "allies",
            (To::OtherAllies, _) => "others",
            (To::WeakestAlly, _) => "weakest",
            (To::BesideTarget, Target::Own) => "neighbours",
            (To::BesideTarget, _) => "beside",
            (To::Adjacent, _) => "adjacent",
            (To::Line, _) => "line",
            (To::Lit, _) => "lit",
            (To::Unlit, _) => "unlit",
        }
    }
}
