//! Why a command was refused, in words.

use crate::content::Content;
use crate::content::event::{Lot, Purpose};
use crate::rules::refusal::Refusal;

impl Refusal {
    pub fn reason(self, content: &Content) -> String {
        let say = |id| content.message(id);
        let message = match self {
            Self::Energy { needs, has } => say("refusal-energy").number("needs", needs).number("has", has),
            Self::Gold { needs, has } => say("refusal-gold").number("needs", needs).number("has", has),
            Self::Flame { needs, has } => say("refusal-flame").number("needs", needs).number("has", has),
            Self::Rank(rank) => say("refusal-needs-rank").number("rank", rank.into()),
            Self::AlreadyFlared => say("refusal-already-flared"),
            Self::Lasting => say("refusal-lasting"),
            Self::NotACard => say("refusal-not-a-card"),
            Self::HeroOnly => say("refusal-hero-only"),
            Self::NeedsPlace => say("refusal-needs-place"),
            Self::NothingToBurn => say("refusal-nothing-to-burn"),
            Self::LanternFull => say("refusal-lantern-full"),
            Self::AlreadyLit => say("refusal-already-lit"),
            Self::InFight => say("refusal-in-fight"),
            Self::Needs(need) => say("refusal-needs").text("need", &content.need_noun(need)),
            Self::Unmet(card) => return content.needs_text(card).to_string(),
            Self::CardLimit { most, by: None } => say("refusal-turn-limit").number("count", most.into()),
            Self::CardLimit { most, by: Some(origin) } => {
                say("refusal-card-limit").text("origin", &origin.name(content)).number("count", most.into())
            }
            Self::Forbidden(origin) => say("refusal-forbidden").text("origin", &origin.name(content)),
            Self::Silenced => say("refusal-silenced").status("status", content.known.silence),
            Self::Taunted => say("refusal-taunted").status("status", content.known.taunt),
            Self::UsedUp => say("refusal-used-up"),
            Self::NothingToPay => say("refusal-nothing-to-pay"),
            Self::NeedsCell => say("refusal-needs-cell"),
            Self::NoCardTo(Purpose::Transform) => say("refusal-no-card-to-transform"),
            Self::Stale => say("refusal-stale"),
            Self::NoSuchThing => say("refusal-no-such-thing"),
            Self::PickFirst => say("refusal-pick-first"),
            Self::NoPath => say("refusal-no-path"),
            Self::Unplayable => say("refusal-unplayable"),
            Self::NeedsEnemy => say("refusal-needs-enemy"),
            Self::NeedsFriend => say("refusal-needs-friend"),
            Self::OutOfReach => say("refusal-out-of-reach"),
            Self::NoOneInReach => say("refusal-no-one-in-reach"),
            Self::NotInFight => say("refusal-not-in-fight"),
            Self::AlreadyMoved => say("refusal-already-moved"),
            Self::AlreadyActed => say("refusal-already-acted"),
            Self::CannotStandThere => say("refusal-cannot-stand-there"),
            Self::TooFar => say("refusal-too-far"),
            Self::Incalculable => say("refusal-incalculable"),
            Self::AlreadyChosen => say("refusal-already-chosen"),
            Self::ChooseFirst => say("refusal-choose-first"),
            Self::CouldKill => say("refusal-could-kill"),
            Self::NoCardTo(Purpose::Upgrade) => say("refusal-no-card-to-upgrade"),
            Self::NoCardTo(Purpose::Remove) => say("refusal-no-card-to-remove"),
            Self::NoCardTo(Purpose::Copy) => say("refusal-no-card-to-copy"),
            Self::NoneLeft(Lot::Companion) => say("refusal-no-companion-left"),
            Self::NoneLeft(_) => say("refusal-none-left"),
            Self::SlotsFull => say("refusal-slots-full"),
            Self::AlreadyInCompany => say("refusal-already-in-company"),
            Self::NoOneWounded => say("refusal-no-one-wounded"),
            Self::FullHealth => say("refusal-full-health"),
            Self::SoldOut => say("refusal-sold-out"),
            Self::Undefined => say("refusal-undefined"),
            Self::NothingToUndo => say("refusal-nothing-to-undo"),
            Self::Reloaded => say("refusal-reloaded"),
        };
        message.say().to_string()
    }
}
