//! Typed ids: names in files, indices in memory.
//!
//! Serde cannot hand context to a field, so [`Names::scope`] lends the names to the current thread while a file is
//! read or written. An unknown id then fails inside the parser, which knows the line.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::spelling::did_you_mean;

pub trait Id: Copy {
    const KIND: Kind;
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($id:ident $kind:ident $word:literal,)*) => {
        /// A kind of thing that has ids.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind { $($kind,)* }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$kind,)*];

            /// The kind's name in messages, and of its `[[table]]` in data files.
            pub fn word(self) -> &'static str {
                match self { $(Kind::$kind => $word,)* }
            }

            /// The field of an entry that holds its id.
            pub fn id_field(self) -> &'static str {
                if self == Kind::Status { "key" } else { "id" }
            }
        }

        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            pub struct $id(u16);

            impl Id for $id {
                const KIND: Kind = Kind::$kind;
                fn at(index: usize) -> Self { Self(index as u16) }
                #[inline]
                fn index(self) -> usize { self.0.into() }
            }

            described!($id, |them| them.subschema_for::<String>());

            impl Serialize for $id {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.serialize_str(&spell(*self).map_err(ser::Error::custom)?)
                }
            }

            impl<'de> Deserialize<'de> for $id {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    deserializer.deserialize_str(IdVisitor(PhantomData))
                }
            }
        )*
    };
}

ids! {
    StatusId Status "status",
    CardId Card "card",
    EnemyId Enemy "enemy",
    ItemId Item "item",
    EventId Event "event",
    GiftId Gift "gift",
    UnitId Unit "unit",
    TerrainId Terrain "terrain",
    GroundId Ground "ground",
    HeroId Hero "hero",
    ActId Act "act",
    DifficultyId Difficulty "difficulty",
    ShopId Shop "shop",
    CounterId Counter "counter",
    TagId Tag "tag",
    MarkId Mark "mark",
    DeedId Deed "deed",
    SoundId Sound "sound",
    MusicId Music "music",
    BoardId Board "board",
}

/// The most ids of one kind.
pub const MOST_IDS: usize = u16::MAX as usize;

/// Every id's name, by kind, in the order of first definition.
#[derive(Clone, Default)]
pub struct Names {
    lists: [Vec<String>; Kind::ALL.len()],
    indices: [FxHashMap<String, usize>; Kind::ALL.len()],
}

thread_local! {
    static SCOPE: RefCell<Option<Arc<Names>>> = const { RefCell::new(None) };
    /// The ids that have been written, while [`Names::written_by`] is listening.
    static WRITTEN: RefCell<Option<BTreeSet<(Kind, usize)>>> = const { RefCell::new(None) };
}

impl Names {
    /// The index of `name`, which is added if it is new.
    pub(in crate::content) fn declare(&mut self, kind: Kind, name: &str) -> usize {
        let name = canonical(kind, name);
        let list = &mut self.lists[kind as usize];
        *self.indices[kind as usize].entry(name.clone()).or_insert_with(|| {
            list.push(name);
            list.len() - 1
        })
    }

    pub fn name<I: Id>(&self, id: I) -> &str {
        &self.of_kind(I::KIND)[id.index()]
    }

    pub(in crate::content) fn of_kind(&self, kind: Kind) -> &[String] {
        &self.lists[kind as usize]
    }

    pub fn find<I: Id>(&self, name: &str) -> Option<I> {
        self.indices[I::KIND as usize].get(&canonical(I::KIND, name)).map(|&index| I::at(index))
    }

    pub(in crate::content) fn all<I: Id>(&self) -> Vec<I> {
        (0..self.lists[I::KIND as usize].len()).map(I::at).collect()
    }

    /// Like [`Names::find`], with a message for a name that is unknown.
    pub fn require<I: Id>(&self, name: &str) -> Result<I, String> {
        self.require_of(I::KIND, name).map(I::at)
    }

    pub(in crate::content) fn require_of(&self, kind: Kind, name: &str) -> Result<usize, String> {
        let key = canonical(kind, name);
        self.indices[kind as usize].get(&key).copied().ok_or_else(|| {
            let known = self.lists[kind as usize].iter().map(String::as_str);
            format!("unknown {} `{name}`{}", kind.word(), did_you_mean(&key, known))
        })
    }

    /// Runs `work` with these names serving every id that serde reads or writes.
    pub fn scope<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> T {
        let outer = SCOPE.replace(Some(Arc::clone(self)));
        let result = work();
        SCOPE.set(outer);
        result
    }

    /// Every id that serde writes during `work`.
    pub(in crate::content) fn written_by(self: &Arc<Self>, work: impl FnOnce()) -> BTreeSet<(Kind, usize)> {
        WRITTEN.set(Some(BTreeSet::new()));
        self.scope(work);
        WRITTEN.take().unwrap_or_default()
    }
}

/// Status keys ignore letter case and everything from a colon on.
fn canonical(kind: Kind, name: &str) -> String {
    match kind {
        Kind::Status => name.split(':').next().unwrap_or(name).to_uppercase(),
        _ => name.to_owned(),
    }
}

fn in_scope<T>(work: impl FnOnce(&Names) -> Result<T, String>) -> Result<T, String> {
    SCOPE.with_borrow(|names| work(names.as_deref().ok_or("ids were used with no content loaded")?))
}

/// Resolves a name against the names in scope.
pub fn resolve<I: Id>(name: &str) -> Result<I, String> {
    in_scope(|names| names.require(name))
}

/// An id's name among the names in scope.
pub(in crate::content) fn spell<I: Id>(id: I) -> Result<String, String> {
    WRITTEN.with_borrow_mut(|written| written.as_mut().map(|written| written.insert((I::KIND, id.index()))));
    in_scope(|names| Ok(names.name(id).to_owned()))
}

struct IdVisitor<I>(PhantomData<I>);

impl<I: Id> de::Visitor<'_> for IdVisitor<I> {
    type Value = I;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the id of a {}, in quotes", I::KIND.word())
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<I, E> {
        resolve(name).map_err(E::custom)
    }
}

/// The definitions of one kind, in the order of their ids.
pub struct Table<I, T> {
    rows: Vec<T>,
    id: PhantomData<I>,
}

impl<I: Id, T> Table<I, T> {
    pub(in crate::content) fn new(rows: Vec<T>) -> Self {
        Self { rows, id: PhantomData }
    }

    pub(in crate::content) fn push(&mut self, row: T) -> I {
        self.rows.push(row);
        I::at(self.rows.len() - 1)
    }

    /// The rows with these ids, or every row when there are none.
    pub(in crate::content) fn chosen_mut(&mut self, ids: &[I]) -> impl Iterator<Item = &mut T> {
        let chosen = move |index: usize| ids.is_empty() || ids.iter().any(|id| id.index() == index);
        self.rows.iter_mut().enumerate().filter(move |(index, _)| chosen(*index)).map(|(_, row)| row)
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.rows.iter().enumerate().map(|(index, row)| (I::at(index), row))
    }

    /// The ids of the rows that pass `test`.
    pub fn select(&self, test: impl Fn(I, &T) -> bool) -> Vec<I> {
        self.iter().filter(|&(id, row)| test(id, row)).map(|(id, _)| id).collect()
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn nth(&self, index: usize) -> Option<I> {
        (index < self.rows.len()).then(|| I::at(index))
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.rows[id.index()]
    }
}
