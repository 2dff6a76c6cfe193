//! Reads a mod from a zip, never inflating more than the limits allow.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::files::{
    Bytes, Folder, MOST_BYTES, MOST_FOLDER_LEVELS, Need, Unreadable, extension, is_absolute, is_hidden, within_a_mod,
};
use super::mistake::Mistake;

pub const MOST_ZIP_BYTES: u64 = 32 << 20;
pub const TOO_LARGE: &str = "the zip is larger than the limit of 32 MB";
const MOST_INFLATED: u64 = 64 << 20;
/// Of all that lies under `text/`, since parsing it takes thirty times as much memory. A whole language is 0.25 MB.
const MOST_TEXT: u64 = 3 << 20;
/// Of the Fluent files among that, whose shortest messages take 140 times as much.
const MOST_MESSAGES: u64 = 1 << 20;
const MOST_FILES: usize = 10_000;
/// A zip has one end, and one for each zip that is stored in it. The reader searches back from each.
const MOST_ENDS: usize = 16;

/// With forward slashes. None if it leads out of the zip.
fn confined(name: &str) -> Option<String> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let escapes = is_absolute(name) || parts.contains(&"..");
    (!escapes).then(|| parts.join("/"))
}

/// The folders that the mod lies in: the fewest that leave something which the game loads.
fn wrapper<'a>(paths: impl Iterator<Item = &'a str>) -> Result<&'a str, &'static str> {
    let around = |path: &'a str| {
        let starts = std::iter::once(0).chain(path.match_indices('/').map(|(at, _)| at + 1));
        starts.map(|at| path.split_at(at)).rfind(|(_, rest)| Need::of(&within_a_mod(rest)) != Need::Stray)
    };
    let mut found: Vec<&str> = paths.filter_map(around).map(|(wrapper, _)| wrapper).collect();
    let depth = |wrapper: &&str| wrapper.matches('/').count();
    let least =
        found.iter().map(depth).min().ok_or("it holds no mod: there is no `data`, `text`, `art` or `maps` in it")?;
    found.retain(|wrapper| depth(wrapper) == least);
    if found.iter().all(|it| *it == found[0]) { Ok(found[0]) } else { Err("it holds several mods; zip each by itself") }
}

impl Folder {
    pub fn unzip(label: &str, bytes: &[u8]) -> Result<Self, Mistake> {
        let refuse = |cause: &str| Mistake::in_file(label, cause);
        if bytes.len() as u64 > MOST_ZIP_BYTES {
            return Err(refuse(TOO_LARGE));
        } else if !bytes.starts_with(b"PK") {
            return Err(refuse("it is not a zip"));
        }
        // Counted first, since each entry that is listed takes far more memory than it does in the file.
        let count = |signature: &[u8; 4]| bytes.windows(4).filter(|word| word == signature).count();
        if count(b"PK\x01\x02") > MOST_FILES {
            return Err(refuse(&format!("it holds more than the limit of {MOST_FILES} files")));
        } else if count(b"PK\x05\x06") > MOST_ENDS {
            return Err(refuse("the zip is damaged, or is made of other zips"));
        }
        let damaged = |error: zip::result::ZipError| refuse(&format!("the zip is damaged or cut short: {error}"));
        let (mut zip, mut listed) = (ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, Vec::new());
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            // macOS writes UTF-8 without saying so.
            let name = String::from_utf8(entry.name_raw().to_vec()).unwrap_or_else(|_| entry.name().to_owned());
            let path = confined(&name).filter(|_| !entry.is_symlink());
            let path = path.ok_or_else(|| refuse(&format!("`{name}` names a path outside the zip")))?;
            if path.matches('/').count() > MOST_FOLDER_LEVELS {
                return Err(refuse(&format!("folders are nested more than {MOST_FOLDER_LEVELS} deep")));
            } else if !name.ends_with(['/', '\\']) && !path.split('/').any(is_hidden) {
                listed.push((index, path, entry.size()));
            }
        }
        let wrapper = wrapper(listed.iter().map(|it| it.1.as_str())).map_err(refuse)?;
        let (mut folder, mut rooms) = (Self::new(label, BTreeMap::new()), [MOST_INFLATED, MOST_TEXT, MOST_MESSAGES]);
        for (index, path, size) in &listed {
            let path = path.strip_prefix(wrapper).map_or_else(|| format!("../{path}"), within_a_mod);
            let (file, is_stray) = (folder.describe(&path), Need::of(&path) == Need::Stray);
            let refuse = |cause: String| Mistake::in_file(&file, cause);
            let mut inflated = Vec::new();
            if !is_stray || extension(&path) == "toml" {
                if *size > MOST_BYTES {
                    return Err(refuse(Unreadable::TooLarge.to_string()));
                }
                let limits = [
                    (true, "the zip inflates past the limit of 64 MB"),
                    (path.starts_with("text/"), "the zip has more than the limit of 3 MB under `text`"),
                    (extension(&path) == "ftl", "the zip has more than the limit of 1 MB of Fluent files"),
                ];
                for (room, (_, cause)) in rooms.iter_mut().zip(limits).filter(|(_, (applies, _))| *applies) {
                    *room = room.checked_sub(*size).ok_or_else(|| refuse(cause.into()))?;
                }
                let entry = zip.by_index(*index).map_err(|error| refuse(format!("it cannot be unzipped: {error}")))?;
                let read = entry.take(size + 1).read_to_end(&mut inflated);
                if read.ok() != Some(*size as usize) {
                    return Err(refuse("it is damaged, or is not of the size that the zip says".into()));
                }
            }
            let files = if is_stray { &mut folder.strays } else { &mut folder.files };
            files.insert(path, Bytes::from(inflated));
        }
        Ok(folder)
    }
}
