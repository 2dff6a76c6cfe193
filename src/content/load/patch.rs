//! `[[patch]]`, which changes some fields of an entry or takes it out of play.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeArray, DeString, DeTable, DeValue};

use super::document::Document;
use super::entry::Entry;
use super::mistake::{Mistake, did_you_mean};
use crate::content::Rulebook;
use crate::content::card::Rarity;
use crate::content::id::{CardId, Id, ItemId, Kind, Names};
use crate::content::line_up::LineUp;

pub(super) const PATCH: &str = "patch";
/// What a run comes upon. Anything else is there only because something names it.
const REMOVABLE: [Kind; 9] =
    [Kind::Card, Kind::Item, Kind::Enemy, Kind::Unit, Kind::Event, Kind::Gift, Kind::Board, Kind::Hero, Kind::Deed];

type Value<'a> = Spanned<DeValue<'a>>;

pub(super) struct Patch<'a> {
    pub entry: (Kind, usize),
    pub place: Mistake,
    pub removes: bool,
    document: &'a Document,
    span: Range<usize>,
    /// Fields that go back to their usual values.
    unset: Vec<Value<'a>>,
    fields: DeTable<'a>,
}

impl<'a> Patch<'a> {
    /// The first key names the entry, since a later one such as `hero` may be one of its fields.
    pub fn read(Entry { document, table }: Entry<'a>, names: &Names) -> Result<Self, Mistake> {
        let (span, mut fields) = (table.span(), table.into_inner());
        let first = fields.keys().min_by_key(|key| key.span().start).map(|key| key.get_ref().to_string());
        let (first, words) = (first.unwrap_or_default(), Kind::ALL.iter().map(|kind| kind.word()));
        let kind = Kind::ALL.iter().copied().find(|kind| kind.word() == first);
        let named = fields.remove(first.as_str());
        let Some((kind, named, name)) =
            kind.zip(named.as_ref()).and_then(|(kind, it)| Some((kind, it, it.get_ref().as_str()?)))
        else {
            let hint = if kind.is_none() { did_you_mean(&first, words) } else { String::new() };
            let cause = format!("a patch begins with what it changes, such as `card = \"strike\"`{hint}");
            return Err(document.mistake_over(span, cause));
        };
        let place = document.mistake_over(named.span(), "");
        let entry = (kind, names.require_of(kind, name).map_err(|cause| place.saying(cause))?);
        let refuse = |at: &Value, cause: &str| document.mistake_over(at.span(), cause);
        let removes = match fields.remove("remove") {
            Some(it) if !REMOVABLE.contains(&kind) => {
                return Err(refuse(&it, &format!("a {first} cannot be taken out; patch whatever names it")));
            }
            Some(it) => it.get_ref().as_bool().ok_or_else(|| refuse(&it, "`remove` is true or false"))?,
            None => false,
        };
        let unset = fields.remove("unset").map(listed).unwrap_or_default();
        Ok(Self { entry, place, removes, document, span, unset, fields })
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.unset.is_empty()
    }

    /// The entry with the changes made, and the path of each field that they touch.
    pub fn on(&self, entry: &Entry<'a>) -> Result<(Entry<'a>, Vec<String>), Mistake> {
        // What is kept is placed at the patch, so that all of the result is in one file.
        let mut whole = moved(&DeValue::Table(entry.table.get_ref().clone()), &self.span);
        let mut touched = Vec::new();
        for path in &self.unset {
            let written = path.get_ref().as_str().unwrap_or_default();
            let missing = || self.refuse(path.span(), format!("the entry has no `{written}` to unset"));
            unset(whole.get_mut(), written).ok_or_else(missing)?;
            touched.push(written.to_owned());
        }
        self.merge(whole.get_mut(), &self.fields, "", &mut touched)?;
        let table = if let DeValue::Table(table) = whole.into_inner() { table } else { DeTable::new() };
        Ok((Entry { document: self.document, table: Spanned::new(self.span.clone(), table) }, touched))
    }

    fn refuse(&self, span: Range<usize>, cause: String) -> Mistake {
        self.document.mistake_over(span, cause)
    }

    /// A dotted key reaches into what is there, and a value in braces replaces it.
    fn reaching<'v>(&self, value: &'v Value<'a>) -> Option<&'v DeTable<'a>> {
        let is_braced = self.document.text.get(value.span()).is_some_and(|text| text.starts_with('{'));
        value.get_ref().as_table().filter(|_| !is_braced)
    }

    fn merge(
        &self,
        into: &mut DeValue<'a>,
        fields: &DeTable<'a>,
        above: &str,
        touched: &mut Vec<String>,
    ) -> Result<(), Mistake> {
        // Places in a list are those that it had before anything was added or removed, and digits sort first.
        for (key, value) in fields {
            let path = format!("{above}{}", key.get_ref());
            let Some(slot) = self.slot(into, key, value)? else { continue };
            match self.reaching(value) {
                Some(inner) => self.merge(slot.get_mut(), inner, &format!("{path}."), touched)?,
                None => {
                    *slot = value.clone();
                    touched.push(path);
                }
            }
        }
        Ok(())
    }

    /// Where `key` leads. None for `add` and `remove` on a list, which are done here, and which two mods can both do.
    fn slot<'v>(
        &self,
        into: &'v mut DeValue<'a>,
        key: &Spanned<DeString<'a>>,
        value: &Value<'a>,
    ) -> Result<Option<&'v mut Value<'a>>, Mistake> {
        let word: &str = key.get_ref();
        match into {
            DeValue::Table(table) => {
                let adds =
                    self.reaching(value).and_then(|inner| inner.get("add")).is_some_and(|it| it.get_ref().is_array());
                let blank = if adds { DeValue::Array(DeArray::new()) } else { DeValue::Table(DeTable::new()) };
                Ok(Some(table.entry(key.clone()).or_insert(Spanned::new(value.span(), blank))))
            }
            DeValue::Array(list) if word == "add" => {
                listed(value.clone()).into_iter().for_each(|item| list.push(item));
                Ok(None)
            }
            DeValue::Array(list) if word == "remove" => {
                for item in listed(value.clone()) {
                    let same = |it: &Value| it.get_ref().as_str().is_some_and(|it| Some(it) == item.get_ref().as_str());
                    let at = list.iter().position(same);
                    take_out(
                        list,
                        at.ok_or_else(|| self.refuse(item.span(), "the list has no such id to remove".into()))?,
                    );
                }
                Ok(None)
            }
            DeValue::Array(list) => {
                let count = list.len();
                let cause =
                    format!("`{word}` is not `add`, `remove` or a place in this list of {count}, counted from 0");
                let found = word.parse::<usize>().ok().and_then(|index| list.get_mut(index));
                found.map(Some).ok_or_else(|| self.refuse(key.span(), cause))
            }
            _ => Err(self.refuse(key.span(), format!("there is no table or list here, so there is no `{word}` in it"))),
        }
    }
}

/// A list's items, or a single value as one.
fn listed(value: Value) -> Vec<Value> {
    match value.get_ref() {
        DeValue::Array(items) => items.to_vec(),
        _ => vec![value],
    }
}

fn take_out(list: &mut DeArray, at: usize) {
    *list = list.iter().enumerate().filter(|&(index, _)| index != at).map(|(_, item)| item.clone()).collect();
}

fn unset(from: &mut DeValue, path: &str) -> Option<()> {
    match (from, path.split_once('.')) {
        (DeValue::Table(table), None) => table.remove(path).map(drop),
        (DeValue::Table(table), Some((key, rest))) => unset(table.get_mut(key)?.get_mut(), rest),
        (DeValue::Array(list), None) => path.parse().ok().filter(|&at| at < list.len()).map(|at| take_out(list, at)),
        (DeValue::Array(list), Some((key, rest))) => unset(list.get_mut(key.parse::<usize>().ok()?)?.get_mut(), rest),
        _ => None,
    }
}

/// A copy in which everything lies at `span`.
fn moved<'a>(value: &DeValue<'a>, span: &Range<usize>) -> Value<'a> {
    let field = |(key, value): (&Spanned<DeString<'a>>, &Value<'a>)| {
        (Spanned::new(span.clone(), key.get_ref().clone()), moved(value.get_ref(), span))
    };
    let copy = match value {
        DeValue::Table(table) => DeValue::Table(table.iter().map(field).collect()),
        DeValue::Array(list) => DeValue::Array(list.iter().map(|item| moved(item.get_ref(), span)).collect()),
        plain => plain.clone(),
    };
    Spanned::new(span.clone(), copy)
}

/// Takes what is out of play out of every pool and list. It keeps its id, so a save that has it still opens.
pub(super) fn withdraw(content: &mut Rulebook) {
    let withdrawn = content.withdrawn.clone();
    let stays = |kind: Kind, index: usize| !withdrawn.contains(&(kind, index));
    for &(kind, index) in &withdrawn {
        match kind {
            Kind::Card => content.cards.chosen_mut(&[CardId::at(index)]).for_each(|it| it.rarity = Rarity::Special),
            Kind::Item => content.items.chosen_mut(&[ItemId::at(index)]).for_each(|it| it.rarity = Rarity::Special),
            _ => {}
        }
    }
    for hero in content.heroes.chosen_mut(&[]) {
        hero.deck.retain(|card| stays(Kind::Card, card.id.index()));
        hero.items.retain(|item| stays(Kind::Item, item.index()));
        hero.companions.retain(|unit| stays(Kind::Unit, unit.index()));
    }
    content.shops.chosen_mut(&[]).for_each(|shop| shop.staples.retain(|it| stays(Kind::Card, it.card.index())));
    for act in content.acts.chosen_mut(&[]) {
        let is_whole = |line_up: &LineUp| line_up.enemies.iter().all(|enemy| stays(Kind::Enemy, enemy.index()));
        [&mut act.easy, &mut act.battles, &mut act.elites, &mut act.bosses]
            .into_iter()
            .for_each(|it| it.retain(is_whole));
        for boards in [&mut act.boards, &mut act.boss_boards] {
            boards.retain(|board| stays(Kind::Board, board.index()));
        }
    }
}
