//! A command in words, as a replay announces it and a second look lists it.

use super::past;
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::effect::Aim;
use crate::content::text::message::say;
use crate::rules::combat::{Arena, Combat, Play, Side, Target, Tool, Who};
use crate::rules::record::Pick;
use crate::rules::run::{Command, Move, State};
use crate::rules::skirmish::Order;
use crate::scenes::parts::legend;

/// In the row, one of two that share a name is told by its place.
fn name(content: &Content, combat: &Combat, who: Who) -> String {
    let Some(fighter) = combat.get(who) else { return content.words("move-newcomer").to_owned() };
    let has_twin = combat.living(Side::Enemy).any(|other| other != who && combat[other].body == fighter.body);
    match has_twin && combat.arena() == Arena::Row {
        true => say!(content, "move-at-place", name = fighter.name(content), place = fighter.at.x),
        false => fighter.name(content).to_owned(),
    }
}

/// "2 left, 1 up".
fn steps(content: &Content, from: Cell, to: Cell) -> String {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let legs = [(across, if across < 0 { "left" } else { "right" }), (down, if down < 0 { "up" } else { "down" })];
    let legs = legs.into_iter().filter(|&(count, _)| count != 0);
    legs.map(|(count, way)| say!(content, "move-steps", count = count.abs(), way = way)).collect::<Vec<_>>().join(", ")
}

fn play(content: &Content, combat: &Combat, step: Move, Play { tool, target, flared }: Play) -> String {
    let (what, aim) = match (tool, step.card) {
        (Tool::Draught(item), _) => (content.items[item].name.clone(), content.items[item].target),
        (_, Some(copy)) => (content.card_name(copy.card), content.face(copy.card).target),
        (Tool::Card(_), None) => (content.words("word-card").to_owned(), Aim::Own),
    };
    let what = if flared { say!(content, "move-flared", card = what) } else { what };
    let on = match target {
        Target::Cell(cell) => match combat.occupant(cell) {
            Some(who) => name(content, combat, who),
            None if combat.arena() == Arena::Row => say!(content, "move-place", place = cell.x),
            None => content.words("move-ground").to_owned(),
        },
        Target::Fighter(_) if aim == Aim::Enemy && combat.living(Side::Enemy).nth(1).is_none() => return what,
        Target::Fighter(who) if aim == Aim::Enemy || (aim.is_friendly() && who != Who::HERO) => {
            name(content, combat, who)
        }
        Target::Fighter(_) => return what,
    };
    say!(content, "move-on", what = what, target = on)
}

/// `combat` is the fight as it stood at any earlier point of the same turn, and `walked` is where units have gone since.
pub fn in_fight(content: &Content, combat: &Combat, walked: &[(Who, Cell)], step: Move) -> Option<String> {
    let name = |who| name(content, combat, who);
    let walk = |who: Who, to: Cell| {
        let from =
            walked.iter().rfind(|(walker, _)| *walker == who).map(|&(_, at)| at).or(combat.get(who).map(|it| it.at));
        from.filter(|&from| from != to).map(|from| steps(content, from, to))
    };
    let after_walking = |who, to, deed: String| match walk(who, to) {
        Some(steps) => say!(content, "move-walks-and", unit = name(who), steps = steps, deed = deed),
        None => say!(content, "move-does", unit = name(who), deed = deed),
    };
    Some(match step.command {
        Command::Play(it) => play(content, combat, step, it),
        Command::Order(Order::Move { who, to }) => {
            say!(content, "move-walks", unit = name(who), steps = walk(who, to).unwrap_or_default())
        }
        Command::Order(Order::Fight(terms)) => {
            let deed = say!(content, "move-attacks", target = name(terms.defender));
            after_walking(terms.attacker, terms.from, deed)
        }
        Command::Order(Order::Ability { who, target }) => {
            let ability = &combat.get(who).and(combat.ability(content, who))?.name;
            say!(content, "move-uses", unit = name(who), ability = ability, target = name(target))
        }
        Command::Order(Order::Kindle { who, from, .. }) => {
            after_walking(who, from, content.words("move-kindles").to_owned())
        }
        Command::Order(Order::Wait(who)) => say!(content, "move-waits", unit = name(who)),
        Command::Pick(option) => match step.card {
            Some(copy) => say!(content, "move-picks", card = content.card_name(copy.card)),
            None => say!(content, "move-answers", number = option + 1),
        },
        Command::EndTurn => content.words("word-end-turn").to_owned(),
        _ => return None,
    })
}

/// Any command, in the state that it is about to be applied to.
pub fn announce(content: &Content, state: &State, command: Command) -> String {
    let fought = state.combat().and_then(|combat| in_fight(content, combat, &[], Move::of(content, state, command)));
    fought.unwrap_or_else(|| match (command, Pick::of(content, state, command)) {
        (Command::Travel(to), _) => {
            let kind = state.route.kind(to).map(|kind| legend::word(content, kind)).unwrap_or_default();
            say!(content, "move-travels", floor = to.floor, kind = kind)
        }
        (Command::Abandon, _) => content.words("pause-abandon-run").to_owned(),
        (_, Some(Pick { taken: Some(thing), .. })) => past::thing(content, &thing),
        (_, Some(_)) => content.words("move-takes-nothing").to_owned(),
        (_, None) => content.words("word-continue").to_owned(),
    })
}
