//! JSON Schemas for the files that people write, from the types that load them.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::addition::{AddedLineUp, WrittenOffer};
use super::manifest::Manifest;
use super::patch::PATCH;
use crate::content::Rulebook;
use crate::content::defs::{
    campaign, deed, difficulty, enemy, event, face, gift, ground, item, label, sound, status, theme, unit,
};
use crate::content::id::Kind;
use crate::content::scenario::Scenario;

/// Each with the name of its file. The ids in `content` are offered, though any other is allowed.
pub fn all(content: &Rulebook) -> [(&'static str, Value); 3] {
    let whole = |describe: fn(&mut SchemaGenerator) -> Value| {
        // Editors know draft 7 best.
        let mut generator = SchemaSettings::draft07().into_generator();
        let mut schema = describe(&mut generator);
        let mut definitions = generator.take_definitions(true);
        for &kind in Kind::ALL {
            let known = json!({ "anyOf": [{ "enum": content.names.of_kind(kind) }, { "type": "string" }] });
            let definition = definitions.get_mut(&format!("{kind:?}Id"));
            definition
                .filter(|_| !content.names.of_kind(kind).is_empty())
                .into_iter()
                .for_each(|it| *it = known.clone());
        }
        definitions.get_mut("Effect").into_iter().for_each(allow_the_alias);
        (schema["$schema"], schema["definitions"]) = (json!(generator.settings().meta_schema), definitions.into());
        schema
    };
    [("content.json", whole(data_file)), ("scenario.json", whole(of::<Scenario>)), ("mod.json", whole(of::<Manifest>))]
}

fn of<T: JsonSchema>(generator: &mut SchemaGenerator) -> Value {
    let mut schema = T::json_schema(generator);
    generator.transforms_mut().for_each(|transform| transform.transform(&mut schema));
    schema.to_value()
}

/// The effect `ground` may call its ground `id`, which is an alias that schemars does not read.
fn allow_the_alias(effect: &mut Value) {
    let variants = effect["oneOf"].as_array_mut().into_iter().flatten();
    for variant in variants.filter(|it| it["properties"]["do"]["const"] == "ground") {
        variant["properties"]["id"] = variant["properties"]["ground"].clone();
        variant["required"] = json!(["do"]);
        variant["oneOf"] = json!([{ "required": ["ground"] }, { "required": ["id"] }]);
    }
}

fn entry(kind: Kind) -> Option<fn(&mut SchemaGenerator) -> Value> {
    Some(match kind {
        Kind::Status => of::<status::StatusDef>,
        Kind::Card => of::<face::CardDef>,
        Kind::Enemy => of::<enemy::EnemyDef>,
        Kind::Item => of::<item::ItemDef>,
        Kind::Event => of::<event::EventDef>,
        Kind::Gift => of::<gift::GiftDef>,
        Kind::Unit => of::<unit::UnitDef>,
        Kind::Terrain => of::<unit::TerrainDef>,
        Kind::Ground => of::<ground::GroundDef>,
        Kind::Hero => of::<campaign::HeroDef>,
        Kind::Act => of::<campaign::ActDef>,
        Kind::Difficulty => of::<difficulty::DifficultyDef>,
        Kind::Shop => of::<campaign::ShopDef>,
        Kind::Counter => of::<label::CounterDef>,
        Kind::Tag | Kind::Mark => of::<label::Label>,
        Kind::Deed => of::<deed::DeedDef>,
        Kind::Sound => of::<sound::SoundDef>,
        Kind::Music => of::<sound::MusicDef>,
        Kind::Board => return None,
    })
}

fn data_file(generator: &mut SchemaGenerator) -> Value {
    let (mut tables, list) = (Map::new(), |row: Value| json!({ "type": "array", "items": row }));
    for (kind, describe) in Kind::ALL.iter().filter_map(|&kind| Some((kind, entry(kind)?))) {
        let (mut row, field) = (describe(generator), kind.id_field());
        row["properties"][field] = json!({ "type": "string", "description": "A known one replaces that entry." });
        let others = row["required"].as_array().cloned().unwrap_or_default();
        row["required"] = [vec![field.into()], others].concat().into();
        tables.insert(kind.word().into(), list(row));
    }
    for (name, mut table) in [("theme", of::<theme::Theme>(generator)), ("tuning", of::<campaign::Tuning>(generator))] {
        // A mod names only the keys that it changes.
        table["required"] = json!([]);
        tables.insert(name.into(), table);
    }
    tables.insert("line_up".into(), list(of::<AddedLineUp>(generator)));
    tables.insert("offer".into(), list(of::<WrittenOffer>(generator)));
    tables.insert(PATCH.into(), list(patch(&tables)));
    json!({ "type": "object", "properties": tables, "additionalProperties": false })
}

/// A dotted key can reach into any field, so only the fields' names are known.
fn patch(tables: &Map<String, Value>) -> Value {
    let of_kind = |kind: &Kind| {
        let own = tables.get(kind.word()).and_then(|table| table["items"]["properties"].as_object());
        let mut fields: Map<String, Value> =
            own.into_iter().flatten().map(|(name, _)| (name.clone(), json!({}))).collect();
        fields.remove(kind.id_field());
        fields.insert(
            kind.word().into(),
            json!({ "type": "string", "description": "What it changes. This comes first." }),
        );
        fields.insert("remove".into(), json!({ "type": "boolean", "description": "Takes it out of play." }));
        fields.insert("unset".into(), json!({ "type": ["string", "array"], "description": "Fields to leave out." }));
        json!({ "type": "object", "required": [kind.word()], "properties": fields, "additionalProperties": false })
    };
    json!({ "anyOf": Kind::ALL.iter().map(of_kind).collect::<Value>() })
}
