//! Gives a parsed tree a type, in as little code as serde allows.
//!
//! Serde compiles each derive anew for each deserializer, and for each shape that it might be offered. The parsers' own
//! offer every shape to every type. This one serves both formats and offers a type only the shape that it asks for.
//!
//! An enum with `#[serde(rename = "do")]` is read from a table whose `do` key names the variant. `tag = "do"` reads the
//! same files, but through serde's own buffer, which is one more deserializer and forgets the lines.

use std::marker::PhantomData;
use std::ops::Range;
use std::{fmt, slice};

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, Error, Expected, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};
use serde_json::Value;
use serde_spanned::de::is_spanned;

use super::tree::{Datum, Node};

const TAG: &str = "do";

/// Why a tree is not of the type asked for. Boxed, since every result in every derive has room for one.
#[derive(Debug)]
pub struct Mismatch(Box<(String, Option<Range<usize>>)>);

type Result<T> = std::result::Result<T, Mismatch>;

impl Mismatch {
    pub fn message(&self) -> &str {
        &self.0.0
    }

    pub fn span(&self) -> Option<Range<usize>> {
        self.0.1.clone()
    }

    /// The innermost place is the one that is kept.
    fn at(mut self, node: &Node) -> Self {
        self.0.1.get_or_insert(node.span.clone());
        self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new((message.to_string(), None)))
    }
}

/// In place of `serde_json::from_value`.
pub fn from_json<T: DeserializeOwned>(value: &Value) -> Result<T> {
    Node::of_json(value).typed()
}

impl<'de> Node<'de> {
    pub fn typed<T: DeserializeOwned>(&self) -> Result<T> {
        self.feed(PhantomData)
    }

    fn feed<S: DeserializeSeed<'de>>(&self, seed: S) -> Result<S::Value> {
        seed.deserialize(self).map_err(|mismatch| mismatch.at(self))
    }

    fn is_not(&self, expected: &dyn Expected) -> Mismatch {
        Mismatch::invalid_type(self.datum.unexpected(), expected).at(self)
    }

    fn flag(&self, expected: &dyn Expected) -> Result<bool> {
        let Datum::Bool(flag) = self.datum else { return Err(self.is_not(expected)) };
        Ok(flag)
    }

    fn integer(&self, expected: &dyn Expected) -> Result<i64> {
        match self.datum {
            Datum::Signed(number) => Ok(number),
            Datum::Key(key) => key.parse().map_err(|_| self.is_not(expected)),
            Datum::Unsigned(_) => Err(Mismatch::invalid_value(self.datum.unexpected(), expected)),
            _ => Err(self.is_not(expected)),
        }
    }

    fn float(&self, expected: &dyn Expected) -> Result<f64> {
        match self.datum {
            Datum::Float(number) => Ok(number),
            Datum::Unsigned(number) => Ok(number as f64),
            _ => self.integer(expected).map(|number| number as f64),
        }
    }

    fn word(&self, expected: &dyn Expected) -> Result<&'de str> {
        self.text().ok_or_else(|| self.is_not(expected))
    }

    fn items(&self, expected: &dyn Expected) -> Result<Items<'_, 'de>> {
        let Datum::List(items) = &self.datum else { return Err(self.is_not(expected)) };
        Ok(Items(items.iter()))
    }

    fn entries(&self, expected: &dyn Expected) -> Result<Entries<'_, 'de>> {
        let Datum::Table(entries) = &self.datum else { return Err(self.is_not(expected)) };
        Ok(Entries { rest: entries.iter(), value: self })
    }

    /// In TOML a variant's fields are checked whether or not its enum asks for that. In JSON, whose keys have no
    /// span, they are not: a save may hold a field that has since been dropped.
    fn entries_among(&self, fields: &'static [&'static str], expected: &dyn Expected) -> Result<Entries<'_, 'de>> {
        let entries = self.entries(expected)?;
        let mut keys = entries.rest.clone().map(|(key, _)| (key, key.text().unwrap_or_default()));
        match keys.find(|(key, name)| !key.span.is_empty() && !fields.contains(name)) {
            Some((key, name)) => Err(Mismatch::unknown_field(name, fields).at(key)),
            None => Ok(entries),
        }
    }

    /// The table that a `Spanned` is read from, whose `fields` are its start, its end and its value.
    fn with_its_span(&self, fields: &[&'static str]) -> Self {
        let here = |datum| Self { datum, span: self.span.clone() };
        let [start, end] = [self.span.start, self.span.end].map(|at| here(Datum::Signed(at as i64)));
        here(Datum::Table(fields.iter().map(|field| here(Datum::Key(field))).zip([start, end, self.clone()]).collect()))
    }

    fn variant(&self, name: &str, expected: &dyn Expected) -> Result<Variant<'de>> {
        match &self.datum {
            Datum::Table(entries) if name == TAG => {
                let tag = entries.iter().position(|(key, _)| key.text() == Some(TAG));
                let mut others = entries.clone();
                let (_, name) = others.remove(tag.ok_or_else(|| Mismatch::missing_field(TAG))?);
                Ok(Variant { name, body: Body(Some(Node { datum: Datum::Table(others), span: self.span.clone() })) })
            }
            _ if name == TAG => Err(self.is_not(expected)),
            Datum::Text(_) | Datum::Key(_) => Ok(Variant { name: self.clone(), body: Body(None) }),
            Datum::Table(entries) => match entries.as_slice() {
                [(name, body)] => Ok(Variant { name: name.clone(), body: Body(Some(body.clone())) }),
                [] => Err(Mismatch::custom("wanted exactly 1 element, found 0 elements")),
                _ => Err(Mismatch::custom("wanted exactly 1 element, more than 1 element")),
            },
            _ => Err(Mismatch::custom("wanted string or table")),
        }
    }
}

/// Methods that each offer one shape.
macro_rules! offer {
    ($visit:ident($shape:ident): $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            let shape = self.$shape(&visitor)?;
            visitor.$visit(shape)
        }
    )*};
}

impl<'de> Deserializer<'de> for &Node<'de> {
    type Error = Mismatch;

    offer!(visit_bool(flag): deserialize_bool);
    offer!(visit_i64(integer): deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    offer!(visit_i64(integer): deserialize_u8 deserialize_u16 deserialize_u32);
    offer!(visit_f64(float): deserialize_f32 deserialize_f64);
    offer!(visit_borrowed_str(word): deserialize_char deserialize_str deserialize_string deserialize_identifier);
    offer!(visit_seq(items): deserialize_seq);
    offer!(visit_map(entries): deserialize_map);
    serde::forward_to_deserialize_any!(i128 u128 bytes byte_buf unit unit_struct);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.datum {
            Datum::Null => visitor.visit_unit(),
            Datum::Bool(flag) => visitor.visit_bool(flag),
            Datum::Signed(number) => visitor.visit_i64(number),
            Datum::Unsigned(number) => visitor.visit_u64(number),
            Datum::Float(number) => visitor.visit_f64(number),
            Datum::Text(text) | Datum::Key(text) => visitor.visit_borrowed_str(text),
            Datum::List(_) => self.deserialize_seq(visitor),
            Datum::Table(_) => self.deserialize_map(visitor),
            Datum::Other(_) => Err(self.is_not(&visitor)),
        }
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if let Datum::Unsigned(number) = self.datum { visitor.visit_u64(number) } else { self.deserialize_i64(visitor) }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if matches!(self.datum, Datum::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &[&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let spanned = is_spanned(name).then(|| self.with_its_span(fields));
        spanned.as_ref().unwrap_or(self).deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, name: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        let variant = self.variant(name, &visitor)?;
        visitor.visit_enum(variant)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }
}

struct Items<'a, 'de>(slice::Iter<'a, Node<'de>>);

impl<'de> SeqAccess<'de> for Items<'_, 'de> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(item) = self.0.next() else { return Ok(None) };
        item.feed(seed).map(Some)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

struct Entries<'a, 'de> {
    rest: slice::Iter<'a, (Node<'de>, Node<'de>)>,
    /// Of the key that was last handed out.
    value: &'a Node<'de>,
}

impl<'de> MapAccess<'de> for Entries<'_, 'de> {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.value = value;
        key.feed(seed).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        self.value.feed(seed)
    }
}

struct Variant<'de> {
    name: Node<'de>,
    body: Body<'de>,
}

/// None where a variant is written as its name alone.
struct Body<'de>(Option<Node<'de>>);

impl<'de> EnumAccess<'de> for Variant<'de> {
    type Error = Mismatch;
    type Variant = Body<'de>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Body<'de>)> {
        Ok((self.name.feed(seed)?, self.body))
    }
}

impl<'de> Body<'de> {
    fn required(&self, kind: &str) -> Result<&Node<'de>> {
        self.0.as_ref().ok_or_else(|| Mismatch::invalid_type(de::Unexpected::UnitVariant, &kind))
    }
}

impl<'de> VariantAccess<'de> for Body<'de> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<()> {
        match &self.0 {
            None | Some(Node { datum: Datum::Null, .. }) => Ok(()),
            Some(Node { datum: Datum::List(items), .. }) if items.is_empty() => Ok(()),
            Some(body) => body.entries_among(&[], &"an empty table").map(drop),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        self.required("newtype variant")?.feed(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let items = self.required("tuple variant")?.items(&visitor)?;
        if items.0.len() > length {
            return Err(Mismatch::invalid_length(items.0.len(), &visitor));
        }
        visitor.visit_seq(items)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &'static [&'static str], visitor: V) -> Result<V::Value> {
        let body = self.required("struct variant")?;
        let entries = body.entries_among(fields, &visitor)?;
        visitor.visit_map(entries).map_err(|mismatch| mismatch.at(body))
    }
}
