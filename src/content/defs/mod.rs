//! What a card, status, unit or board is: plain types, which use nothing else of `content`.

/// The JSON Schema of a type whose reading is written by hand.
macro_rules! described {
    ($name:ident, |$generator:ident| $schema:expr) => {
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $schema
            }
        }
    };
}

pub mod amount;
pub mod board;
pub mod campaign;
pub mod card;
pub mod condition;
pub mod deed;
pub mod difficulty;
pub mod effect;
pub mod enemy;
pub mod event;
pub mod face;
pub mod filter;
pub mod gift;
pub mod ground;
pub mod id;
pub mod interest;
pub mod item;
pub mod journey;
pub mod label;
pub mod lantern;
pub mod line_up;
pub mod modifier;
pub mod passive;
pub mod picture;
pub mod scenario;
pub mod scenery;
pub mod selector;
pub mod sound;
pub mod spelling;
pub mod status;
pub mod target;
pub mod theme;
pub mod trigger;
pub mod unit;
pub mod words;
