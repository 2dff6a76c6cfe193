//! The screens between fights: events, the shop, rewards and camps.

mod camp;
mod event;
mod offer;
mod reward;
mod shop;

pub use camp::CampScene;
pub use event::EventScene;
pub use reward::RewardScene;
pub use shop::ShopScene;
