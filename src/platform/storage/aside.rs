//! Files that were set aside in place of being overwritten, as `STEM.kept-N.json` or `run.abandoned-N.json`.

use super::{Store, StoredFile, Trouble};

/// The player ended these, so only the last few stay. No other is ever removed unasked.
const MOST_ABANDONED: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Kept,
    Abandoned,
}

impl Cause {
    fn word(self) -> &'static str {
        match self {
            Self::Kept => ".kept",
            Self::Abandoned => ".abandoned",
        }
    }
}

fn cause_and_number(name: &str) -> Option<(Cause, u32)> {
    let (front, number) = name.strip_suffix(".json")?.rsplit_once('-')?;
    let cause = [Cause::Kept, Cause::Abandoned].into_iter().find(|cause| front.ends_with(cause.word()))?;
    Some((cause, number.parse().ok()?))
}

pub fn is_abandoned(name: &str) -> bool {
    matches!(cause_and_number(name), Some((Cause::Abandoned, _)))
}

/// With their numbers, newest first.
fn list(store: &dyn Store, stem: &str) -> Result<Vec<(u32, String)>, Trouble> {
    let mut files: Vec<(u32, String)> = Vec::new();
    for name in store.names()?.into_iter().filter(|name| name.starts_with(stem)) {
        if let Some((_, number)) = cause_and_number(&name) {
            files.insert(files.partition_point(|(other, _)| *other > number), (number, name));
        }
    }
    Ok(files)
}

pub fn free_name(store: &dyn Store, stem: &str, cause: Cause) -> Result<String, Trouble> {
    let last = list(store, stem)?.first().map_or(0, |(number, _)| *number);
    Ok(format!("{stem}{}-{}.json", cause.word(), last.checked_add(1).ok_or(Trouble::TooManyKept)?))
}

/// By renaming, so that a file need not be readable to be kept.
pub fn set_aside(store: &mut dyn Store, name: &str, cause: Cause) -> Result<(), Trouble> {
    let stem = name.split('.').next().unwrap_or(name);
    let kept = free_name(store, stem, cause)?;
    store.rename(name, &kept)?;
    let abandoned = list(store, stem)?.into_iter().filter(|(_, name)| is_abandoned(name));
    abandoned.skip(MOST_ABANDONED).try_for_each(|(_, name)| store.remove(&name))
}

/// Newest first.
pub fn runs(store: &dyn Store) -> Vec<StoredFile> {
    list(store, "run").unwrap_or_default().iter().filter_map(|(_, name)| StoredFile::read(store, name)).collect()
}
