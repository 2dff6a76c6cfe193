//! Says why each file of a mod that plays no part in the game does not.

use rustc_hash::{FxHashMap, FxHashSet};
use toml::de::{DeTable, DeValue};

use super::art::{Shelf, is_drawn};
use super::board::MAP_EXTENSIONS;
use super::document::Document;
use super::files::{Bytes, Folder, MANIFEST, Need, extension, file_name, stem};
use super::fonts::WEIGHTS;
use super::language::Language;
use super::mistake::{Mistake, decode, did_you_mean};
use super::overlap::Change;
use super::{language, survey, tiled};
use crate::content::Content;
use crate::content::sound::Cue;
use crate::content::text::message::ids_in;

/// Finding the nearest spelling reads every name, and no one reads so many warnings.
const MOST_WARNINGS: usize = 100;
const PICTURES: [&str; 2] = ["svg", "png"];

/// Whether it is for people, for an editor or for the system, and plainly not for the game.
fn is_incidental(path: &str) -> bool {
    const EXTENSIONS: [&str; 8] = ["md", "bak", "swp", "orig", "tmp", "tiled-project", "tiled-session", "world"];
    const STEMS: [&str; 7] = ["ofl", "readme", "license", "licence", "credits", "thumbs", "desktop"];
    let is_a_note = !PICTURES.contains(&extension(path).as_str()) && STEMS.contains(&&*stem(path).to_lowercase());
    path.ends_with('~') || EXTENSIONS.contains(&extension(path).as_str()) || is_a_note
}

/// What `find` makes of a file's top table, if the file is TOML.
fn in_toml<T>(bytes: &[u8], find: impl FnOnce(&DeTable) -> Option<T>) -> Option<T> {
    find(DeTable::parse(&Document::read("", bytes).ok()?.text).ok()?.get_ref())
}

/// Whether a TOML file has a key at its top for which `test` holds, given whether that is of a table or a list.
fn has_key(bytes: &[u8], test: &dyn Fn(&str, bool) -> bool) -> bool {
    let is_a_table = |value: &DeValue| value.is_array() || value.is_table();
    in_toml(bytes, |top| Some(top.iter().any(|(key, it)| test(key.get_ref(), is_a_table(it.get_ref()))))) == Some(true)
}

fn is_a_scenario(bytes: &[u8]) -> bool {
    has_key(bytes, &|key, _| key == "scene")
}

/// What a scenario's `map` says. The rest of the file, such as a comment, makes use of nothing.
fn map_in(bytes: &[u8]) -> Option<String> {
    in_toml(bytes, |top| Some(top.get("map")?.get_ref().as_str()?.to_owned()))
}

/// Whether it has a table that only a data file or a translation can.
fn is_data(bytes: &[u8]) -> bool {
    !is_a_scenario(bytes) && has_key(bytes, &|key, is_a_table| is_a_table && survey::tables().any(|it| it == key))
}

/// The shelf that a picture is on, if it is on any.
fn shelf_of(path: &str) -> Option<Shelf> {
    let (folder, _) = path.strip_prefix("art/")?.split_once('/')?;
    Shelf::ALL.into_iter().find(|shelf| shelf.folder() == folder).filter(|_| PICTURES.contains(&&*extension(path)))
}

/// What a file is the picture, the board, the font or the sound of, which no other file of its folder can be too.
fn role_of(path: &str, bytes: &[u8]) -> Option<String> {
    let is_a_map = || path.starts_with("maps/") && MAP_EXTENSIONS.contains(&&*extension(path));
    match shelf_of(path) {
        Some(shelf) => Some(format!("{}/{}", shelf.folder(), stem(path).to_lowercase())),
        None if Need::of(path) == Need::Optional && (path.starts_with("fonts/") || path.starts_with("sounds/")) => {
            Some(format!("{}/{}", path.split('/').next()?, stem(path).to_lowercase()))
        }
        None => (is_a_map() && !tiled::is_companion_file(bytes)).then(|| stem(path).to_lowercase()),
    }
}

/// What the game has a use for.
struct Uses {
    /// Names in lower case, by shelf.
    pictures: [FxHashSet<String>; Shelf::ALL.len()],
    /// The ids that a recording can have.
    sounds: Vec<String>,
    /// The game's own message files.
    messages: Vec<String>,
    /// All text that can name a map, a tileset, a template or a tile's picture, in lower case.
    mentions: String,
}

impl Uses {
    fn of(content: &Content, folders: &[Folder]) -> Self {
        let (mut pictures, built_in) = (<[FxHashSet<String>; Shelf::ALL.len()]>::default(), Folder::built_in());
        let mut add = |shelf: Shelf, name: &str| _ = pictures[shelf as usize].insert(name.to_lowercase());
        content.each_picture_asked_for(&mut |shelf, name, _| add(shelf, name));
        content.statuses.iter().for_each(|(id, _)| add(Shelf::Icons, content.icon_name(id)));
        built_in.files.keys().for_each(|path| shelf_of(path).into_iter().for_each(|shelf| add(shelf, stem(path))));
        let messages = built_in.list("text/", &["ftl"]).filter_map(|(_, bytes)| decode(bytes)).collect();
        let files = folders.iter().flat_map(|folder| folder.files.iter().chain(&folder.strays));
        let texts = files.filter_map(|(path, bytes)| match extension(path).as_str() {
            "toml" if !path.starts_with("data/") => map_in(bytes),
            ending if path.starts_with("maps/") && !PICTURES.contains(&ending) => decode(bytes),
            _ => None,
        });
        let pieces = content.music.iter().map(|(id, _)| content.name(id));
        let sounds = Cue::ALL
            .iter()
            .map(|cue| cue.id())
            .chain(pieces)
            .chain(content.acts.iter().map(|(id, _)| content.name(id)));
        Self {
            pictures,
            sounds: sounds.map(str::to_lowercase).collect(),
            messages,
            mentions: texts.collect::<String>().to_lowercase(),
        }
    }

    fn is_mentioned(&self, path: &str) -> bool {
        let name = file_name(path).to_lowercase();
        // XML and JSON may each escape a letter of the name.
        !name.is_ascii() || name.contains(['&', '\'']) || self.mentions.contains(&name)
    }

    fn shelf_for(&self, path: &str) -> Option<&'static str> {
        let name = stem(path).to_lowercase();
        Shelf::ALL.into_iter().find(|&shelf| self.pictures[shelf as usize].contains(&name)).map(Shelf::folder)
    }

    /// Why a file is not used, if it is not.
    fn doubt(&self, path: &str, bytes: &Bytes) -> Option<String> {
        let (ending, inner) = (extension(path), extension(stem(path)));
        let (part, is_a_picture) = (path.split_once('/').map_or("", |(part, _)| part), PICTURES.contains(&&*ending));
        let is_doubled = ["toml", "ftl", "svg", "png", "tmx", "tmj", "ttf", "otf", "wav", "ogg"].contains(&&*inner);
        let advice = |cause: &str| Some(cause.to_owned());
        match (part, ending.as_str()) {
            ("data", "toml") => None,
            _ if language::of_file(path).is_some() => None,
            ("maps", _) if role_of(path, bytes).is_some() || self.is_mentioned(path) => None,
            ("art", "jpg" | "jpeg") if self.is_mentioned(path) => None,
            ("fonts", "ttf" | "otf") => {
                let is_named = WEIGHTS.iter().any(|weight| weight.eq_ignore_ascii_case(stem(path)));
                (!is_named).then(|| format!("a font has to be named `regular.{ending}` or `bold.{ending}`"))
            }
            ("sounds", "wav" | "ogg") => (!self.sounds.contains(&stem(path).to_lowercase())).then(|| {
                let hint = did_you_mean(stem(path), self.sounds.iter().map(String::as_str));
                format!("the game has no sound or music of that name{hint}")
            }),
            _ if path == MANIFEST => None,
            _ if is_incidental(path) => None,
            _ if let Some(shelf) = shelf_of(path) => {
                let names = &self.pictures[shelf as usize];
                (!names.contains(&stem(path).to_lowercase())).then(|| match self.shelf_for(path) {
                    _ if is_doubled => format!("its name ends in both `.{inner}` and `.{ending}`"),
                    Some(home) => format!("move it into `art/{home}/`"),
                    None => {
                        let hint = did_you_mean(stem(path), names.iter().map(String::as_str));
                        format!("nothing has a picture of that name{hint}")
                    }
                })
            }
            _ if is_doubled => Some(format!("its name ends in `.{ending}`, after `.{inner}`")),
            _ if file_name(path).eq_ignore_ascii_case(MANIFEST) => advice("move it to the top of the mod"),
            (_, "ttf" | "otf") => advice("move it into `fonts/`"),
            (_, "wav" | "ogg") => advice("move it into `sounds/`"),
            ("text", "toml") => advice("a translation has to be in the folder of its language, such as `text/es/`"),
            (_, "toml") if is_data(bytes) => advice("move it into `data/`"),
            (_, "ftl") => advice("move it into `text/en/`, or the folder of another language"),
            (_, "tmx" | "tmj") if !self.is_mentioned(path) => advice("move it into `maps/`"),
            _ if is_a_picture && let Some(home) = self.shelf_for(path) => Some(format!("move it into `art/{home}/`")),
            ("art", _) if is_a_picture => advice("a picture has to be in a folder such as `art/cards/`, in lower case"),
            ("art", _) => advice("a picture has to be a `.svg` or `.png` file"),
            ("fonts", _) => advice("a font has to be a `.ttf` or `.otf` file"),
            ("sounds", _) => advice("a sound has to be a `.wav` or `.ogg` file"),
            ("", "toml") if has_key(bytes, &|key, _| key == "version") => advice("a mod says what it is in `mod.toml`"),
            ("data", _) => advice("data has to be in a `.toml` file"),
            ("text", _) => advice("words have to be in a `.ftl` file, in a folder such as `text/en/`"),
            ("maps", _) => advice("it is not a Tiled map, and no map names it"),
            _ => None,
        }
    }

    /// The messages of a file that nothing asks for. `own` is all the words of its folder.
    fn unknown_messages(&self, document: &Document, own: &str) -> Vec<Mistake> {
        let known: FxHashSet<&str> = self.messages.iter().flat_map(|file| ids_in(file)).collect();
        let is_quoted = |id: &str| [format!("{{{id}"), format!("{{ {id}")].iter().any(|it| own.contains(it));
        let unknown = ids_in(&document.text).filter(|id| !known.contains(id) && !is_quoted(id));
        let warn = |id: &str| {
            let (at, hint) =
                (id.as_ptr().addr() - document.text.as_ptr().addr(), did_you_mean(id, known.iter().copied()));
            document.mistake_over(at..at + id.len(), format!("the game has no message `{id}`{hint}"))
        };
        unknown.take(MOST_WARNINGS).map(warn).collect()
    }
}

/// What an SVG has that is left out when it is drawn.
fn undrawn(file: &str, bytes: &[u8]) -> Vec<Mistake> {
    let Ok(document) = Document::decode(file, bytes) else { return Vec::new() };
    let text = document.text.trim_start();
    let might = ["<text", "<image"].iter().any(|tag| text.contains(tag));
    let Some(Ok(tree)) = might.then(|| tiled::parse_xml(text)) else { return Vec::new() };
    let first = |name: &str, is_left_out: &dyn Fn(&str) -> bool, cause: &str| {
        let mut named = tree.descendants().filter(|node| node.tag_name().name() == name);
        let node =
            named.find(|it| is_left_out(it.attributes().find(|it| it.name() == "href").map_or("", |it| it.value())))?;
        Some(document.mistake(document.text.len() - text.len() + node.range().start, cause))
    };
    let image = "this image is not drawn; embed it as a PNG or JPEG of at most 4096 × 4096 pixels";
    [
        first("text", &|_| true, "its text is not drawn; convert it to paths"),
        first("image", &|href| !is_drawn(href), image),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// A language with no name is as likely a slip in the name of a folder. The warning is at its first file.
fn nameless(language: &Language, folders: &[Folder]) -> Option<Mistake> {
    let Language { code, .. } = Some(language).filter(|it| it.name == it.code)?;
    let is_its = |path: &&String| language::of_file(path).as_ref() == Some(code);
    let file = folders.iter().find_map(|folder| Some(folder.describe(folder.files.keys().find(is_its)?)))?;
    let cause =
        format!("`{code}` is a new language with no name; add the message `language-name`, or rename the folder");
    Some(Mistake::in_file(file, cause))
}

/// The pictures, messages and other files that each mod has. They can only overlap if there are two.
pub(super) fn files_replaced(folders: &[Folder]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (layer, folder) in folders.iter().enumerate().skip(1).filter(|_| folders.len() > 2) {
        for (path, bytes) in &folder.files {
            let subjects = match (language::of_file(path), role_of(path, bytes)) {
                (Some(code), _) if extension(path) == "ftl" => {
                    let text = decode(bytes).unwrap_or_default();
                    ids_in(&text).map(|id| format!("the message `{id}` in text/{code}/")).collect()
                }
                (_, Some(role)) if !path.starts_with("maps/") => vec![format!("`{role}`")],
                (_, None) if path.starts_with("maps/") && extension(path) != "tiled-project" => {
                    vec![format!("`{path}`")]
                }
                _ => Vec::new(),
            };
            let place = Mistake::in_file(folder.describe(path), "");
            let change = |subject| Change { layer, subject, field: String::new(), place: place.clone() };
            changes.extend(subjects.into_iter().map(change));
        }
    }
    changes
}

impl Content {
    /// `folders` are those that it was loaded from.
    pub fn note_unused(&mut self, folders: &[Folder]) {
        if folders.iter().all(|folder| folder.proven) {
            return;
        }
        self.passed_over.extend(self.languages.iter().filter_map(|it| nameless(it, folders)).take(MOST_WARNINGS));
        let (uses, built_in) = (Uses::of(self, folders), Folder::built_in());
        for folder in folders.iter().filter(|folder| !folder.proven) {
            let holders: FxHashMap<String, &String> =
                folder.files.iter().filter_map(|(path, bytes)| Some((role_of(path, bytes)?, path))).collect();
            let words: String = folder.list("text/", &["ftl"]).filter_map(|(_, it)| decode(it)).collect();
            for (path, bytes) in folder.files.iter().chain(&folder.strays) {
                let (file, holder) = (folder.describe(path), role_of(path, bytes).and_then(|role| holders.get(&role)));
                let hidden = holder.filter(|&&holder| holder != path).map(|it| format!("`{it}` is used in its place"));
                if self.passed_over.len() >= MOST_WARNINGS
                    || (hidden.is_none() && built_in.files.get(path) == Some(bytes))
                {
                    continue;
                }
                match (hidden.or_else(|| uses.doubt(path, bytes)), extension(path).as_str()) {
                    (Some(why), _) => self.passed_over.push(Mistake::in_file(file, format!("it is not used: {why}"))),
                    (None, "svg") => self.passed_over.extend(undrawn(&file, bytes)),
                    (None, "ftl") if let Ok(document) = Document::decode(&file, bytes) => {
                        self.passed_over.extend(uses.unknown_messages(&document, &words));
                    }
                    (None, _) => {}
                }
            }
        }
    }
}
