//! What is refused, what is only warned of, and what passes.

use crate::content::Content;
use crate::content::files::Folder;
use crate::content::testing::{bench_folder, try_bench, vocabulary_folder};

const UNIT: &str = "[[unit]]\nid = 'u'\nname = 'U'\nhealth = 9\n\
                    stats = { atk = 1, def = 1, hit = 90, eva = 0, spd = 1, move = 1, range = [1, 1] }\n";
const FRIEND: &str = "companion = { card = 'ram' }\n";
const HEAL: &str = "{ do = 'heal', amount = 1 }";
const GOLD: &str = "{ do = 'gold', amount = 1 }";
const APPLY: &str = "{ do = 'apply', status = 'S' }";
const LEAVE: &str = "{ label = 'Leave', outcomes = [{ text = 'Gone.' }] }";

fn card(effects: &str, more: &str) -> String {
    format!(
        "[[card]]\nid = 'c'\nname = 'C'\nkind = 'skill'\nrarity = 'common'\ncost = 0\neffects = [{effects}]\n{more}\n"
    )
}

fn item(fields: &str) -> String {
    format!("[[item]]\nid = 'i'\nname = 'I'\nkind = 'keepsake'\n{fields}\n")
}

fn status(fields: &str) -> String {
    format!("[[status]]\nkey = 'S'\ntitle = 'S'\n{fields}\n")
}

fn enemy(moves: &str) -> String {
    format!("[[enemy]]\nid = 'e'\nname = 'E'\nhealth = 9\nphase = [{{ moves = [{moves}] }}]\n")
}

fn event(first: &str, second: &str) -> String {
    format!("[[event]]\nid = 'e'\ntitle = 'E'\ndescription = ''\nchoice = [{first}, {second}]\n")
}

fn on(moment: &str, more: &str, effect: &str) -> String {
    format!("triggers = [{{ on = '{moment}', {more} effects = [{effect}] }}]\n")
}

fn counter(id: &str) -> String {
    format!("[[counter]]\nid = '{id}'\nname = 'N'\nlasts = 'run'\n")
}

#[track_caller]
fn refused(cases: &[(String, &str)]) {
    for (text, cause) in cases {
        let found = try_bench(text).err().map(|mistakes| mistakes.to_string()).unwrap_or_default();
        assert!(found.starts_with("mod/data/mod.toml:1: ") && found.contains(cause), "{text}\n{found}");
    }
}

/// Those about the mod, other than for its art or for what no run meets.
fn warnings(text: &str) -> Vec<String> {
    let content = try_bench(text).unwrap_or_else(|mistakes| panic!("{text}\n{mistakes}"));
    let own = content.warnings().into_iter().filter(|warning| warning.file.starts_with("mod/"));
    own.map(|warning| warning.cause)
        .filter(|cause| !cause.contains("picture") && !cause.contains("never appear"))
        .collect()
}

#[test]
fn a_gain_that_stalling_could_repeat_is_refused() {
    let regrowth = status(&on("turn_end", "", HEAL));
    let cases = [
        card(HEAL, ""),
        card(GOLD, ""),
        card("{ do = 'max_health', amount = 1 }", ""),
        card("{ do = 'revive', percent = 9 }", ""),
        card(&format!("{{ do = 'later', effects = [{HEAL}] }}"), ""),
        card(
            &format!(
                "{{ do = 'choose', ways = [{{ name = 'A', effects = [] }}, {{ name = 'B', effects = [{GOLD}] }}] }}"
            ),
            "",
        ),
        card("{ do = 'create', card = 'bandage' }", "exhaust = true"),
        card("{ do = 'transform', cards = {}, card = 'bandage' }", ""),
        card("", &format!("held = [{GOLD}]")),
        card("", &on("card_drawn", "", HEAL)),
        card(APPLY, "exhaust = true") + &regrowth,
        card(APPLY, "exhaust = true") + &status(&on("turn_end", "", GOLD)),
        card(APPLY, "") + &status(&on("combat_end", "", GOLD)),
        card("{ do = 'deploy', unit = 'u' }", "") + UNIT + &on("death", "limit = 1,", GOLD),
        item(&on("turn_end", "", HEAL)),
        item(&on("kill", "limit = 1, per = 'turn',", GOLD)),
        enemy(&format!("{{ name = 'Tip', effects = [{GOLD}] }}")),
        format!("{UNIT}{FRIEND}{}", on("turn_end", "", HEAL)),
        format!("{UNIT}{FRIEND}ability = {{ name = 'Mend', effects = [{HEAL}] }}"),
        format!("[[terrain]]\nid = 't'\nname = 'T'\ncolour = '#000000'\n{}", on("turn_end", "", HEAL)),
    ];
    refused(&cases.map(|text| (text, "stalling")));
}

#[test]
fn a_gain_that_comes_once_or_is_the_enemys_passes() {
    for text in [
        card(GOLD, "exhaust = true"),
        card("{ do = 'gold', amount = -5 }", ""),
        card("", &on("card_drawn", "limit = 1,", HEAL)),
        card(APPLY, "exhaust = true") + &status(&on("combat_end", "", GOLD)),
        card("{ do = 'apply', status = 'S', turns = 3 }", "exhaust = true") + &status(&on("turn_end", "", HEAL)),
        item(&on("dying", "limit = 1, per = 'run',", "{ do = 'revive', percent = 50 }")),
        item(&on("turn_start", "", "{ do = 'discard', amount = 1 }")),
        item("on_pickup = [{ pick = 'remove' }, { random = 'keepsake' }]"),
        enemy(&format!("{{ name = 'Mend', effects = [{HEAL}, {{ do = 'revive', percent = 50 }}] }}")),
        format!("{UNIT}{}", on("turn_end", "", HEAL)),
        format!("{UNIT}{FRIEND}ability = {{ name = 'Mend', uses = 2, effects = [{HEAL}] }}"),
    ] {
        assert_eq!(warnings(&text), [""; 0], "{text}");
    }
}

#[test]
fn a_card_that_gives_a_lasting_gain_through_a_status_is_lasting_too() {
    let content = try_bench(&(card(APPLY, "exhaust = true") + &status(&on("combat_end", "", GOLD)))).unwrap();
    assert_eq!(content.cards.select(|_, card| card.lasting), [content.id("bandage"), content.id("c")]);
}

#[test]
fn what_has_no_meaning_is_refused() {
    let many = |one: &str| [one; 201].join(",");
    let count = |id: &str| format!("{{ do = 'count', counter = '{id}' }},");
    refused(&[
        (card("{ do = 'damage', amount = 1 }", ""), "no enemy to land on"),
        (card("{ do = 'damage', amount = 1 }", "target = 'cell'"), "no enemy to land on"),
        (card("{ do = 'apply', status = 'block' }", ""), "only a keyword"),
        (card("{ do = 'damage', amount = 1, to = 'self', pierce = true, flat = true }", ""), "not both"),
        (card("{ do = 'change_cost', cards = {}, by = 1, lasts = 'run' }", ""), "not the `run`"),
        (card("{ do = 'choose', ways = [{ name = 'A', effects = [] }] }", ""), "2 to 4 ways"),
        (card("{ do = 'offer', among = 6 }", ""), "1 to 5 cards"),
        (card("{ do = 'offer', cards = { from = 'draw' } }", ""), "`from` means nothing"),
        (card("", &on("turn_end", "", "")), "a card's triggers answer"),
        (card("", &on("card_drawn", "per = 'run',", "")), "not the `run`"),
        (card(&(count("a") + &count("b")), "") + &counter("a") + &counter("b"), "only one counter"),
        (card("{ do = 'block', amount = { per = { target_counter = 'a' } } }", "") + &counter("a"), "`on_fighter"),
        (card("", &format!("upgrades = [{}]", many("{}"))), "200 upgrades"),
        (item(&on("hurt", "cards = { kind = 'skill' },", "")), "a trigger's `cards`"),
        (item(&on("hurt", "status = 'poison',", "")), "a trigger's `status`"),
        (item(&format!("triggers = [{}]", many("{ on = 'hurt', limit = 1, effects = [] }"))), "200 triggers"),
        (item(&format!("journey = [{}]", many("{ on = 'rest', gains = [] }"))), "200 `journey`"),
        (item("journey = [{ on = 'rest', cards = {}, gains = [] }]"), "in `journey`"),
        (item("on_pickup = [{ companion = 'skeleton' }]"), "cannot join"),
        (item("modifiers = [{ of = 'draw', cards = {} }]"), "a modifier's `cards`"),
        (item("modifiers = [{ of = 'prices', when = 'target_died' }]"), "between fights"),
        (item("modifiers = [{ of = 'radius', add = 1, when = 'target_lit' }]"), "judged by the light"),
        (item("rules = [{ exhausts = { from = 'top' } }]"), "`from` means nothing"),
        (item("rules = ['keep_block']").replace("keepsake", "draught"), "a draught has only"),
        (status("rules = ['guarded']"), "per_source"),
        (enemy("{ name = 'M', effects = [{ do = 'split', count = 1 }] }"), "2 to 5"),
        (enemy("{ name = 'M', when = 'target_died' }"), "no `when`"),
        (format!("{UNIT}ability = {{ name = 'A', target = 'enemy', effects = [] }}"), "needs a `range`"),
        (format!("{UNIT}{FRIEND}obstacle = true"), "cannot be a companion"),
    ]);
    let walled = try_bench(&(UNIT.replace("'u'", "'warden'") + "obstacle = true")).err().unwrap().to_string();
    assert!(walled.contains("hero `warden`: its `unit` cannot be an obstacle"), "{walled}");
}

#[test]
fn an_event_that_could_trap_or_mean_two_things_is_refused() {
    let choice = |fields: &str| format!("{{ label = 'L', {fields}, outcomes = [{{ text = 'T' }}] }}");
    let outcome = |fields: &str| format!("{{ label = 'L', outcomes = [{{ text = 'T', {fields} }}] }}");
    let twice = |choice: String| (event(&choice, &choice), "a way out");
    refused(&[
        twice(choice("cost = { gold = 1 }")),
        twice(choice("cost = { card = {} }")),
        twice(choice("shown_if = ['curse']")),
        twice(choice("hidden_if = ['curse']")),
        twice(outcome("fight = { enemies = ['rat'] }")),
        (event(&choice("cost = { card = {}, item = 'draught' }"), LEAVE), "not both"),
        (event(&outcome("fight = {}"), LEAVE), "either 1 to 5"),
        (event(&outcome("fight = { enemies = ['rat'], board = 'yard' }"), LEAVE), "either 1 to 5"),
        (event(&outcome("fight = { board = 'yard' }, next = ''"), LEAVE), "no `next`"),
    ]);
}

#[test]
fn what_meets_a_cap_does_nothing_or_has_always_loaded_is_warned_of() {
    let deck = format!(
        "[[hero]]\nid = 'h'\nname = 'H'\nabout = ''\nhealth = 9\ngold = 0\nunit = 'warden'\ndeck = {:?}",
        ["ram"; 2001]
    );
    for (text, words) in [
        (card("{ do = 'damage', amount = 1, times = 9999 }", "target = 'enemy'"), "at most 999 times"),
        (card("{ do = 'create', card = 'thorn', amount = 2001 }", ""), "at most 2000 cards"),
        (deck, "at most 2000 cards"),
        (item("modifiers = [{ of = 'hand_size', add = 5 }]"), "at most 14, not 15"),
        (item("modifiers = [{ of = 'draught_slots', percent = 200 }]"), "at most 5, not 6"),
        (item("modifiers = [{ of = 'cards_offered', add = 3 }]"), "at most 5, not 6"),
        (item(&format!("triggers = [{}]", ["{ on = 'hurt', effects = [] }"; 201].join(","))), "200 triggers"),
        (card("{ do = 'create', card = 'c' }", ""), "100 cards a turn"),
        (
            card("{ do = 'move', cards = { from = 'this' }, into = 'top' }, { do = 'draw', amount = 1 }", ""),
            "100 cards a turn",
        ),
        (card("{ do = 'flee' }", ""), "nothing to the hero"),
        (card("{ do = 'split' }", ""), "nothing to the hero"),
        (card("{ do = 'steal', gold = 5 }", ""), "nothing on the player's side"),
        (card("{ do = 'summon', enemy = 'rat' }", ""), "cannot join its user"),
        (card("{ do = 'change_cost', cards = {} }", ""), "neither `set` nor `by`"),
        (card("{ do = 'offer', cards = { kind = 'junk' } }", ""), "fits its `offer`"),
        (
            card("{ do = 'block', amount = { per = { counter = 'a' } } }", "")
                + &item(&on("hurt", "", "{ do = 'count', counter = 'a' }"))
                + &counter("a"),
            "never counts it",
        ),
        (counter("a"), "nothing counts it"),
        ("[[mark]]\nid = 'm'\nname = 'M'".into(), "nothing sets it"),
        (card("{ do = 'apply', status = 'S', turns = 2 }", "") + &status(&on("turn_end", "", HEAL)), "stalling"),
        (item(&on("combat_start", "", APPLY)) + &status(&on("turn_end", "", HEAL)), "stalling"),
        (format!("{UNIT}{FRIEND}on_hit = [{HEAL}]"), "stalling"),
    ] {
        let found = warnings(&text);
        assert!(found.len() == 1 && found[0].contains(words), "{text}\n{found:?}");
    }
}

#[test]
fn content_is_met_through_every_way_of_naming_it() {
    let fight = |fields: &str| {
        event(&format!("{{ label = 'L', outcomes = [{{ text = 'T', fight = {{ {fields} }} }}] }}"), LEAVE)
    };
    let hidden =
        [UNIT, &enemy("{ name = 'M' }"), &status(""), &card("", "").replace("common", "special").replace("'c'", "'x'")]
            .concat();
    for (text, met) in [
        (card("{ do = 'deploy', unit = 'u' }", ""), "unit `u`"),
        (card("{ do = 'transform', cards = {}, card = 'x' }", ""), "card `x`"),
        (card("", &on("card_drawn", "", APPLY)), "status `S`"),
        (item("journey = [{ on = 'rest', gains = [{ card = 'x' }] }]"), "card `x`"),
        (item("camp = { label = 'L', gains = [{ card = 'x' }] }"), "card `x`"),
        (fight("enemies = ['e']"), "enemy `e`"),
        (fight("board = 'yard', prize = [{ card = 'x' }]"), "card `x`"),
        (
            enemy("{ name = 'M', effects = [{ do = 'split', enemy = 'e' }] }").replace("id = 'e'", "id = 'rat'"),
            "enemy `e`",
        ),
        (
            format!("[[terrain]]\nid = 'road'\nname = 'T'\ncost = 1\ncolour = '#000000'\n{}", on("moved", "", APPLY)),
            "status `S`",
        ),
    ] {
        let unmet = |text: &str| {
            let all = try_bench(text).unwrap().warnings();
            all.iter().any(|warning| warning.cause.starts_with(&format!("{met}: it can never appear")))
        };
        assert!(unmet(&hidden) && !unmet(&(text.clone() + &hidden)), "{text}");
    }
}

#[test]
fn the_vocabulary_mod_lacks_only_pictures_and_replaces_nothing() {
    for base in [bench_folder(), Folder::built_in()] {
        let plain = Content::load(std::slice::from_ref(&base)).unwrap();
        let content = Content::load(&[base, vocabulary_folder()]).unwrap_or_else(|mistakes| panic!("{mistakes}"));
        let mut warnings = content.warnings();
        warnings.retain(|warning| warning.file.starts_with("vocabulary/") && !warning.cause.contains("no picture"));
        assert_eq!(warnings, []);
        assert!(plain.layers.keys().all(|entry| content.layers[entry] == 0));
    }
}
