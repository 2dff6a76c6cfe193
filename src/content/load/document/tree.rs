//! A parsed file as one plain tree, whichever format it was in.

use std::ops::Range;

use serde::de::Unexpected;
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

#[derive(Clone)]
pub struct Node<'a> {
    pub datum: Datum<'a>,
    /// Its bytes in the file. Empty where the parser does not say.
    pub span: Range<usize>,
}

#[derive(Clone)]
pub enum Datum<'a> {
    Null,
    Bool(bool),
    Signed(i64),
    /// Only what is too large to be signed.
    Unsigned(u64),
    Float(f64),
    Text(&'a str),
    /// Text that names a value in a table, and so may stand for a number.
    Key(&'a str),
    List(Vec<Node<'a>>),
    Table(Vec<(Node<'a>, Node<'a>)>),
    /// Something that no type takes, in words.
    Other(&'static str),
}

impl<'a> Node<'a> {
    pub fn of_toml_table(table: &'a Spanned<DeTable>) -> Self {
        Self { datum: Datum::of_toml_table(table.get_ref()), span: table.span() }
    }

    fn of_toml(value: &'a Spanned<DeValue>) -> Self {
        let datum = match value.get_ref() {
            DeValue::String(text) => Datum::Text(text),
            DeValue::Integer(number) => (i64::from_str_radix(number.as_str(), number.radix()).map(Datum::Signed))
                .or_else(|_| u64::from_str_radix(number.as_str(), number.radix()).map(Datum::Unsigned))
                .unwrap_or(Datum::TOO_LARGE),
            DeValue::Float(number) => match number.as_str().parse::<f64>() {
                Ok(float) if !float.is_infinite() || number.as_str().contains("inf") => Datum::Float(float),
                _ => Datum::TOO_LARGE,
            },
            DeValue::Boolean(flag) => Datum::Bool(*flag),
            DeValue::Datetime(_) => Datum::Other("a date or time"),
            DeValue::Array(items) => Datum::List(items.iter().map(Self::of_toml).collect()),
            DeValue::Table(table) => Datum::of_toml_table(table),
        };
        Self { datum, span: value.span() }
    }

    pub fn of_json(value: &'a Value) -> Self {
        let unplaced = |datum| Self { datum, span: 0..0 };
        unplaced(match value {
            Value::Null => Datum::Null,
            Value::Bool(flag) => Datum::Bool(*flag),
            Value::Number(number) => (number.as_i64().map(Datum::Signed))
                .or(number.as_u64().map(Datum::Unsigned))
                .or(number.as_f64().map(Datum::Float))
                .unwrap_or(Datum::TOO_LARGE),
            Value::String(text) => Datum::Text(text),
            Value::Array(items) => Datum::List(items.iter().map(Self::of_json).collect()),
            Value::Object(fields) => Datum::Table(
                fields.iter().map(|(key, value)| (unplaced(Datum::Key(key)), Self::of_json(value))).collect(),
            ),
        })
    }

    pub fn text(&self) -> Option<&'a str> {
        match self.datum {
            Datum::Text(text) | Datum::Key(text) => Some(text),
            _ => None,
        }
    }
}

impl<'a> Datum<'a> {
    const TOO_LARGE: Self = Self::Other("a number that is far too large");

    fn of_toml_table(table: &'a DeTable) -> Self {
        let entries = table
            .iter()
            .map(|(key, value)| (Node { datum: Self::Key(key.get_ref()), span: key.span() }, Node::of_toml(value)));
        Self::Table(entries.collect())
    }

    /// As serde's messages describe it.
    pub fn unexpected(&self) -> Unexpected<'a> {
        match *self {
            Self::Null => Unexpected::Other("null"),
            Self::Bool(flag) => Unexpected::Bool(flag),
            Self::Signed(number) => Unexpected::Signed(number),
            Self::Unsigned(number) => Unexpected::Unsigned(number),
            Self::Float(number) => Unexpected::Float(number),
            Self::Text(text) | Self::Key(text) => Unexpected::Str(text),
            Self::List(_) => Unexpected::Seq,
            Self::Table(_) => Unexpected::Map,
            Self::Other(words) => Unexpected::Other(words),
        }
    }
}
