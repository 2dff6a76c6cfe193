//! What a fight asks of the player, in words.

use crate::content::Content;
use crate::content::effect::Destination;
use crate::rules::combat::Ask;

impl Ask {
    pub fn title(self, content: &Content) -> String {
        let id = match self {
            Self::Move(Destination::Discard) => "ask-move-discard",
            Self::Move(Destination::Exhaust) => "ask-move-exhaust",
            Self::Move(Destination::Hand) => "ask-move-hand",
            Self::Move(Destination::Draw) => "ask-move-draw",
            Self::Move(Destination::Top) => "ask-move-top",
            Self::Copy => "ask-copy",
            Self::Upgrade => "ask-upgrade",
            Self::Transform => "ask-transform",
            Self::Play => "ask-play",
            Self::ChangeCost => "ask-change-cost",
            Self::Offer => "ask-offer",
            Self::Choose => "ask-choose",
        };
        content.message(id).say().to_string()
    }
}
