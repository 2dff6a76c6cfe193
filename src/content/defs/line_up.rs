//! The enemies of one card battle, and where they stand.

use std::fmt;

use schemars::{JsonSchema, json_schema};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::{Deserialize, Deserializer, de};

use super::enemy::MOST_ENEMIES;
use super::id::EnemyId;

/// Written as a list of ids, or as `{ enemies, places }`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineUp {
    pub enemies: Vec<EnemyId>,
    /// One for each enemy. Empty leaves them to [`usual_places`].
    pub places: Vec<u8>,
}

/// One enemy stands on 3, two on 2 and 3, and more from 1 on.
pub fn usual_places(count: usize) -> impl Iterator<Item = u8> {
    (4usize.saturating_sub(count).max(1) as u8..).take(count)
}

impl LineUp {
    pub fn of(enemies: Vec<EnemyId>) -> Self {
        Self { enemies, places: Vec::new() }
    }

    pub fn placed(enemies: Vec<EnemyId>, places: Vec<u8>) -> Result<Self, &'static str> {
        let is_open = |(index, place): (usize, &u8)| {
            (1..=MOST_ENEMIES).contains(&usize::from(*place)) && !places[..index].contains(place)
        };
        let is_sound = places.is_empty() || (places.len() == enemies.len() && places.iter().enumerate().all(is_open));
        is_sound.then_some(Self { enemies, places }).ok_or("`places` gives each enemy a place of its own, from 1 to 5")
    }

    /// Each enemy, with its place.
    pub fn standing(&self) -> impl Iterator<Item = (EnemyId, u8)> {
        let places = self.places.iter().copied().chain(usual_places(self.enemies.len()));
        self.enemies.iter().copied().zip(places)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PlacedLineUp {
    enemies: Vec<EnemyId>,
    #[serde(default)]
    places: Vec<u8>,
}

described!(
    LineUp,
    |them| json_schema!({ "anyOf": [them.subschema_for::<Vec<EnemyId>>(), them.subschema_for::<PlacedLineUp>()] })
);

impl<'de> Deserialize<'de> for LineUp {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LineUpVisitor)
    }
}

struct LineUpVisitor;

impl<'de> de::Visitor<'de> for LineUpVisitor {
    type Value = LineUp;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of enemies' ids, or { enemies, places }")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<LineUp, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(LineUp::of)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<LineUp, A::Error> {
        let PlacedLineUp { enemies, places } = PlacedLineUp::deserialize(MapAccessDeserializer::new(map))?;
        LineUp::placed(enemies, places).map_err(de::Error::custom)
    }
}
