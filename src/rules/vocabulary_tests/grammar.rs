//! A strategy that writes content, and a fight to meet it in, from the whole vocabulary.
//!
//! A tape of bytes picks among each rule's alternatives. The first is always the plainest, so shrinking the tape
//! shrinks the text.

use proptest::prelude::*;

/// `<name>` stands for one of that rule's alternatives, which bars divide. `<name*3>` is so many, with commas between.
const RULES: &str = include_str!("grammar.txt");
/// From this depth on every choice is the first, which ends the recursion.
const DEEPEST: usize = 10;

/// The text that the rule `start` comes to.
pub fn written(start: &'static str) -> impl Strategy<Value = String> {
    proptest::collection::vec(any::<u8>(), 2_000).prop_map(move |tape| expand(start, &mut tape.into_iter(), 0))
}

fn alternatives(name: &str) -> Vec<&'static str> {
    let mut rules = RULES.split("\n@").skip(1).filter_map(|rule| rule.split_once(char::is_whitespace));
    let (_, body) = rules.find(|(key, _)| *key == name).unwrap_or_else(|| panic!("there is no rule `{name}`"));
    body.split('|').map(str::trim).collect()
}

fn expand(name: &str, tape: &mut impl Iterator<Item = u8>, depth: usize) -> String {
    let all = alternatives(name);
    let choice = if depth < DEEPEST && all.len() > 1 { tape.next().unwrap_or(0) } else { 0 };
    let (mut rest, mut text) = (all[usize::from(choice) * all.len() / 256], String::new());
    while let Some((before, after)) = rest.split_once('<') {
        let (hole, after) = after.split_once('>').expect("a hole is closed");
        let (name, times) = hole.split_once('*').unwrap_or((hole, "1"));
        let parts: Vec<String> = (0..times.parse().unwrap()).map(|_| expand(name, tape, depth + 1)).collect();
        text += &(before.to_owned() + &parts.join(", "));
        rest = after;
    }
    text + rest
}
