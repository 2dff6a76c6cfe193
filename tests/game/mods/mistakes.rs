//! Each mistake names its file, line and cause, and each limit is refused by name.

use super::*;

#[test]
fn each_kind_of_mistake_names_its_file_line_and_cause() {
    let test = TestMod::new();
    for (from, to, cause) in [
        ("stacking =", "stackng =", "unknown field `stackng`; did you mean `stacking`?"),
        ("[\"glowworm\"]", "['glowwurm']", "unknown enemy `glowwurm`; did you mean `glowworm`?"),
        ("status = \"SINGED\", v", "\nstatus = 'SINGD', v", "unknown status `SINGD`; did you mean `SINGED`?"),
        ("[[offer]]", "[[card]]\nid = 'singe'\n[[offer]]", "duplicate card `singe`, first defined at data/mod.toml:"),
        ("price = 13", "price = 'low'", "expected a whole number from 0 to 65535"),
        ("cost = 1\n", "cost = -1\n", "expected a cost from 0 to 99"),
        ("[\"glowworm\"]", "[]", "a line-up has 1 to 5 enemies"),
        ("[[offer]]", "[offer]", "in double brackets"),
        ("\"Hot Coal\"", "“Hot”", "straight quotes"),
        ("price = 13", "price =\u{a0}13", "an invisible character (U+00A0)"),
        ("price = 13", "price = '13'", "write a number without quotes"),
        ("# One of", "```toml\n# One of", "leave out the ``` lines"),
    ] {
        let line = line_of(DATA, from) + usize::from(to.starts_with('\n') || to.starts_with("[[card"));
        let found = test.put("data/mod.toml", DATA.replacen(from, to, 1)).mistakes();
        assert!(found.starts_with(&format!("data/mod.toml:{line}: ")) && found.contains(cause), "{to}\n{found}");
    }
    test.put("data/mod.toml", DATA);
    for (from, to, cause) in [
        ("skeleton", "skelton", "did you mean `skeleton`?"),
        ("\"all\"", "\"hollow_wod\"", "did you mean `hollow_wood`?"),
        ("</data>", "</date>", "not valid XML"),
    ] {
        let found = test.put("maps/glade.tmx", MAP.replacen(from, to, 1)).mistakes();
        assert!(
            found.starts_with(&format!("maps/glade.tmx:{}: ", line_of(&MAP, from))) && found.contains(cause),
            "{found}"
        );
    }
}

#[test]
fn one_load_reports_every_file_and_gives_up_on_a_hopeless_one() {
    let test = TestMod::new();
    test.put("data/a.toml", "[[offer]]\n".repeat(5000)).put("data/b.toml", "[[offer]]").put("art/ui/c.svg", "");
    let found = test.put("maps/d.tmj", "{").mistakes();
    assert!(["a.toml:101: more than 100", "b.toml:1", "c.svg", "d.tmj"].iter().all(|file| found.contains(file)));
    assert_eq!(found.lines().count(), 104);
}

#[test]
fn each_limit_and_each_broken_picture_is_refused_by_name() {
    let nested = |open: &str, close: &str| open.repeat(65) + &close.repeat(65);
    let whole = png(64, 64);
    let cases: [(&str, Vec<u8>, &str); 14] = [
        ("data/big.toml", vec![b'\n'; 8 * 1024 * 1024 + 1], "8 MB"),
        ("data/deep.toml", format!("a = {}", nested("[", "]")).into(), "64 levels"),
        ("scenario.toml", format!("{}a = 1", "a.".repeat(65)).into(), "64 levels"),
        ("maps/deep.tmx", nested("<group>", "</group>").into(), "64 levels"),
        ("maps/deep.tmj", nested("[", "]").into(), "64 levels"),
        ("art/cards/deep.svg", nested("<svg>", "</svg>").into(), "64 levels"),
        ("maps/wide.tmx", MAP.replace("width=\"10\"", "width=\"257\"").into(), "256 × 256"),
        ("art/cards/wide.png", png(4097, 1), "4096 × 4096"),
        ("art/cards/tall.svg", "<svg viewBox='0 0 1 4097'/>".into(), "4096 × 4096"),
        ("art/cards/cut.png", whole[..whole.len() / 2].into(), "damaged or cut short"),
        ("art/cards/page.svg", "<html width='9' height='9'/>".into(), "not <svg>"),
        ("art/cards/flat.svg", "<svg width='0mm' height='9' viewBox='0 0 9 9'/>".into(), "cannot be drawn"),
        ("maps/up.tmx", MAP.replace("my_tiles", "../../my_tiles").into(), "outside the asset and mod folders"),
        ("maps/root.tmx", MAP.replace("my_tiles", "/my_tiles").into(), "outside the asset and mod folders"),
    ];
    for (path, bytes, cause) in cases {
        let test = TestMod::new();
        write(&test.0.path().join("my_tiles.tsx"), &*TILESET);
        let found = test.put(path, bytes).mistakes();
        assert!(found.starts_with(path) && found.contains(cause) && found.lines().count() == 1, "{path}: {found}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_leaves_the_mod_folder_is_refused() {
    for (link, target) in [("data/link.toml", "outside/a.toml"), ("data/link", "outside")] {
        let test = TestMod::new();
        write(&test.0.path().join("outside/a.toml"), "");
        std::os::unix::fs::symlink(test.0.path().join(target), test.root().join(link)).unwrap();
        assert_eq!(test.mistakes(), format!("{link}: it lies outside the asset and mod folders"));
    }
}

#[test]
fn triggers_that_feed_each_other_are_refused_by_name() {
    let item = |id: &str, on: &str, effect: &str| {
        format!(
            "[[item]]\nid = '{id}'\nname = 'I'\nkind = 'keepsake'\n\
             triggers = [{{ on = '{on}', effects = [{{ do = '{effect}', amount = 1, random = true }}] }}]\n"
        )
    };
    let test = TestMod::new();
    assert_eq!(test.put("data/a.toml", item("tongs", "card_discarded", "exhaust")).mistakes(), "");
    let found = test.put("data/b.toml", item("bellows", "card_exhausted", "discard")).mistakes();
    let ring = "feed each other for ever: item `tongs` on `card_discarded` sets off item `bellows` on `card_exhausted`";
    assert!(
        found.starts_with("data/a.toml:2: ") && found.contains("\ndata/b.toml:2: ") && found.contains(ring),
        "{found}"
    );
}

#[test]
fn check_says_why_a_summons_cannot_join_its_user_and_which_turns_fall_short() {
    let summon = "{ do = 'summon', enemy = 'glowworm' }";
    let calling = format!("triggers = [{{ on = 'turn_end', effects = [{summon}] }}]");
    let mixed = "modifiers = [{ of = 'energy', add = 1 }, { of = 'damage_dealt', add = 1 }]";
    let apply = "{ do = 'apply', status = 'S', turns = 2 }";
    for (status, effect, words) in [
        (mixed, summon, "summons cannot join its user"),
        (&calling, apply, "summons cannot join its user"),
        (mixed, apply, "once less than stated"),
    ] {
        let data = format!(
            "[[status]]\nkey = 'S'\ntitle = 'S'\n{status}\n\
             [[card]]\nid = 'c'\nname = 'C'\nkind = 'skill'\nrarity = 'common'\ncost = 1\neffects = [{effect}]"
        );
        let answer = TestMod::new().put("data/more.toml", data).check();
        let said = answer.errors.lines().filter(|line| line.contains("warning: card `c`") && line.contains(words));
        assert_eq!((answer.status, said.count()), (Some(0), 1), "{}", answer.errors);
    }
}
