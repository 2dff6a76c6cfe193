//! Keeps the game's hand-written words true when a mod changes a status and leaves them as they were.

use toml::de::{DeTable, DeValue};

use super::files::Folder;
use super::mistake::Mistake;
use super::survey::Survey;
use crate::content::id::{Id, Kind, Names, StatusId, Table};
use crate::content::status::StatusDef;

/// Those of a status's passive, in order of size.
fn numbers(status: &DeTable) -> Vec<String> {
    let mut open: Vec<&DeValue> =
        ["triggers", "modifiers", "rules"].iter().filter_map(|&key| Some(status.get(key)?.get_ref())).collect();
    let mut found = Vec::new();
    while let Some(value) = open.pop() {
        match value {
            DeValue::Integer(number) => found.push(number.as_str().to_owned()),
            DeValue::Array(items) => open.extend(items.iter().map(|it| it.get_ref())),
            DeValue::Table(fields) => open.extend(fields.values().map(|it| it.get_ref())),
            _ => {}
        }
    }
    found.sort_unstable();
    found
}

fn words<'a>(status: &'a DeTable, key: &str) -> Option<&'a str> {
    status.get(key)?.get_ref().as_str()
}

/// Gives each status that has been retitled its former title, and drops a text that no longer fits, with a warning.
pub(super) fn follow(statuses: &mut Table<StatusId, StatusDef>, names: &Names, survey: &Survey) -> Vec<Mistake> {
    let (built_in, mut warnings) = (Folder::built_in(), Vec::new());
    let files =
        built_in.list("data/statuses", &["toml"]).filter_map(|(_, it)| DeTable::parse(str::from_utf8(it).ok()?).ok());
    for file in files {
        let rows = file.get_ref().get("status").and_then(|rows| rows.get_ref().as_array());
        for shipped in rows.into_iter().flatten().filter_map(|row| row.get_ref().as_table()) {
            let Some(id) = words(shipped, "key").and_then(|key| names.find::<StatusId>(key)) else { continue };
            let Some((entry, status)) = survey.entry((Kind::Status, id.index())).zip(statuses.chosen_mut(&[id]).next())
            else {
                continue;
            };
            let now = entry.table.get_ref();
            if let Some(title) = words(shipped, "title").filter(|&title| Some(title) != words(now, "title")) {
                status.former_title =
                    Some(survey.translation.book.find(Kind::Status, title).map_or(title, |it| it).to_owned());
            }
            let is_unchanged = words(now, "text").is_some() && words(now, "text") == words(shipped, "text");
            if is_unchanged
                && !numbers(shipped).is_empty()
                && numbers(now) != numbers(shipped)
                && !numbers(now).is_empty()
            {
                status.text = None;
                let cause =
                    "its numbers have changed and its `text` has not, so a generated one is shown; rewrite or unset it";
                warnings.push(entry.mistake(format!("status `{}`: {cause}", names.name(id))));
            }
        }
    }
    warnings
}
