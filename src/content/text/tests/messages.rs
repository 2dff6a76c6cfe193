//! The messages themselves, what mods can do to them, and the spans that they make.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::content::Content;
use crate::content::files::Folder;
use crate::content::mistake::Mistakes;
use crate::content::testing::{bench, bench_folder, folder};
use crate::content::text::message::ids_in;

fn reworded(messages: &str) -> Result<Content, Mistakes> {
    Content::load(&[bench_folder(), folder("mod", &[("text/en/mine.ftl", messages)])])
}

fn text(content: &Content, card: &str) -> String {
    content.card_text(content.card(card), None).to_string()
}

fn keywords(content: &Content, card: &str) -> Vec<(String, Option<i32>)> {
    let found = content.card_text(content.card(card), None).keywords();
    found.iter().map(|keyword| (content.name(keyword.status).to_owned(), keyword.value)).collect()
}

fn skill(id: &str, name: &str, rest: &str) -> String {
    format!("[[card]]\nid = '{id}'\nname = '{name}'\nkind = 'skill'\nrarity = 'rare'\ncost = 1\n{rest}\n")
}

/// Each file under `folder`, without its tests and its comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Err(_) => sources(&path),
        Ok(code) => {
            let lines =
                code.split("\nmod tests {").next().unwrap().lines().filter(|line| !line.trim_start().starts_with("//"));
            vec![(path, lines.collect::<Vec<_>>().join("\n"))]
        }
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("tests"))
        .flat_map(read)
        .collect()
}

#[test]
fn no_screen_has_words_of_its_own() {
    let mut found = Vec::new();
    for (path, code) in
        ["scenes", "ui"].iter().flat_map(|part| sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(part)))
    {
        // `fit` writes for modders, as `check` does.
        let code = if path.ends_with("fit.rs") { String::new() } else { code.replace("'\"'", "") };
        for (before, literal) in code.split('"').collect::<Vec<_>>().chunks_exact(2).map(|pair| (pair[0], pair[1])) {
            let words: String = literal.replace("\\n", " ").split(['{', '}']).step_by(2).collect();
            let is_prose =
                words.contains(char::is_lowercase) && (words.contains(' ') || words.starts_with(char::is_uppercase));
            found.extend(
                (is_prose && !["expect(", "matches(", "reason = "].iter().any(|code| before.ends_with(code)))
                    .then(|| literal.to_owned()),
            );
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn every_message_that_is_asked_for_exists_and_every_one_is_used() {
    let is_id = |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    let mut code = String::new();
    for part in ["content/text", "scenes", "ui", "platform/app", "platform/web"] {
        code.extend(
            sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(part)).into_iter().map(|(_, code)| code),
        );
    }
    for file in ["platform/storage/format.rs", "platform/storage/trouble.rs", "cli/play.rs"] {
        code += &fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(file)).unwrap();
    }
    let files = Folder::built_in().files.into_iter().filter(|(path, _)| path.starts_with("text/en/"));
    let messages: String = files.map(|(_, bytes)| String::from_utf8(bytes.to_vec()).unwrap()).collect();
    let defined: Vec<&str> = messages.lines().filter_map(|line| Some(line.split_once(" =")?.0)).filter(is_id).collect();
    let asked = code.split('"').filter(is_id).filter(|word| word.contains('-'));
    let referred = messages.split("{ ").filter_map(|rest| Some(rest.split_once(" }")?.0)).filter(is_id);
    // The list of languages reads each one's name without loading it.
    let used: BTreeSet<&str> = asked.chain(referred).chain(["language-name"]).collect();
    let distinct: BTreeSet<&str> = defined.iter().copied().collect();
    assert_eq!(used.symmetric_difference(&distinct).collect::<Vec<_>>(), [&""; 0]);
    assert_eq!(defined.len(), distinct.len(), "a message is defined twice");
}

#[test]
fn a_mod_replaces_a_message_by_id_and_keeps_the_rest() {
    let content = reworded("effect-draw = take { $amount } card{ plural } from the top\n").unwrap();
    assert_eq!(text(&content, "sift"), "Take 2 cards from the top. Discard 2 cards. Gain 1 Block.");
}

#[test]
fn a_broken_file_of_messages_is_a_mistake_with_its_line() {
    for broken in ["effect-draw = draw { $amount ? }".to_owned(), format!("deep = {}", "{".repeat(100_000))] {
        let mistakes = reworded(&format!("# Mine.\n{broken}\n")).err().unwrap().to_string();
        assert!(mistakes.starts_with("mod/text/en/mine.ftl:2: "), "{mistakes}");
    }
}

#[test]
fn a_retitled_keyword_is_retitled_on_cards() {
    let row = |key, title| format!("[[status]]\nkey = '{key}'\ntitle = '{title}'\ntext = 'So.'\nkeyword_only = true\n");
    let content = bench(&(row("BLOCK", "Guard") + &row("EXHAUST", "Burn")));
    assert_eq!([text(&content, "defend"), text(&content, "bandage")], ["Gain 5 Guard.", "Heal 6. Burn."]);
    assert!(text(&content, "poison_blade").contains("ignoring Guard and Armour"));
}

#[test]
fn a_keyword_whose_row_is_missing_is_plain_words() {
    let mut assets = bench_folder();
    let table = assets.files.get_mut("data/0-statuses.toml").unwrap();
    *table = String::from_utf8_lossy(table).replace("INNATE", "OTHER").as_bytes().into();
    let content = Content::load(&[assets, folder("mod", &[("data/a.toml", &skill("early", "E", "innate = true"))])]);
    let content = content.unwrap();
    assert_eq!((text(&content, "early").as_str(), keywords(&content, "early")), ("Innate.", vec![]));
}

#[test]
fn keywords_and_cards_come_from_spans_and_not_from_the_words() {
    let content = bench(&skill("maker", "M", "effects = [{ do = 'create', card = 'poison_dagger' }]"));
    let rules = content.card_text(content.card("maker"), None);
    assert_eq!(rules.to_string(), "Add 1 Poison Dagger to your hand.");
    assert_eq!((rules.keywords(), rules.cards().collect()), (vec![], vec![content.card("poison_dagger")]));
    let expected = [("BLOCK", None), ("ARMOUR", None), ("POISON", Some(4))];
    assert_eq!(keywords(&content, "poison_blade"), expected.map(|(key, value)| (key.to_owned(), value)));
}

#[test]
fn a_negation_is_carried_down_to_each_plain_condition() {
    let needs = "needs.not.all = [{ has = 'POISON' }, { any = [{ at_least = { count = 3, of = 'block' } }, { fight = 'boss' }] }]";
    assert_eq!(
        text(&bench(&skill("picky", "P", needs)), "picky"),
        "Play only if you have no Poison or both you have at most 2 Block and this is not a boss fight."
    );
}

#[test]
fn spanish_has_every_message_name_and_story_and_nothing_else() {
    let (content, game) = (Content::load_in(&[Folder::built_in()], &["es-MX".into()]).unwrap(), Folder::built_in());
    assert_eq!((content.language.as_str(), &content.broken, content.untranslated()), ("es", &vec![], vec![]));
    let written: BTreeSet<_> = content.written_words.iter().map(|(kind, _, words)| (*kind, words.clone())).collect();
    assert_eq!(content.phrasebook.0.keys().filter(|key| !written.contains(key)).collect::<Vec<_>>(), Vec::<&_>::new());

    let [english, spanish] = ["text/en/", "text/es/"].map(|folder| {
        let files = game.files.iter().filter(|(path, _)| path.starts_with(folder) && path.ends_with(".ftl"));
        files.map(|(_, bytes)| str::from_utf8(bytes).unwrap()).collect::<String>()
    });
    let quoted = |all: &str, id: &str| all.contains(&format!("{{ {id} }}"));
    let (ids, own): (Vec<&str>, Vec<&str>) = (ids_in(&english).collect(), ids_in(&spanish).collect());
    let code: String = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).into_iter().map(|it| it.1).collect();
    let is_wanted = |id: &str| (id.contains('-') && code.contains(&format!("\"{id}\""))) || quoted(&spanish, id);
    assert_eq!(ids.iter().filter(|id| is_wanted(id) && !own.contains(id)).collect::<Vec<_>>(), [&""; 0]);
    assert_eq!(own.iter().filter(|id| !ids.contains(id) && !quoted(&spanish, id)).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn english_stands_in_for_a_message_that_a_language_lacks() {
    let french = folder("mod", &[("text/fr/a.ftl", "plural = x\neffect-heal = soigne { $amount } niveau{ plural }")]);
    let content = Content::load_in(&[bench_folder(), french], &["de".into(), "fr_FR.UTF-8".into()]).unwrap();
    assert_eq!(text(&content, "bandage"), "Soigne 6 niveaux. Exhaust.");
    assert_eq!(text(&content, "sift"), "Draw 2 cards. Discard 2 cards. Gain 1 Block.");
}
