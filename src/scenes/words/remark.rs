//! What the second look has to say about a turn.

use super::{moves, past};
use crate::bots::{Moment, Way};
use crate::content::Content;
use crate::content::text::message::say;
use crate::rules::chance::Odds;
use crate::rules::combat::{Arena, Combat, Side, Who};
use crate::rules::forecast::Spread;
use crate::rules::run::{Command, Move};
use crate::rules::skirmish::Order;
use crate::scenes::parts::boards;

#[derive(Default)]
pub struct Remark {
    /// Where it was.
    pub title: String,
    pub headline: String,
    /// What else the better line does and costs, and how the figures were found.
    pub notes: Vec<String>,
    pub played: Vec<String>,
    pub better: Vec<String>,
}

fn is_sure(spread: Spread) -> bool {
    spread.bounds().least == spread.bounds().most
}

/// "14", or "about 9 (0–14)".
pub fn amount(content: &Content, spread: Spread) -> String {
    say!(content, "remark-amount", sure = is_sure(spread), mean = spread.mean(), range = spread.bounds())
}

/// The name of whom a remark is about, unless it is about everyone.
pub fn rescued<'c>(content: &'c Content, moment: &Moment) -> Option<&'c str> {
    moment.rescued.zip(moment.state.combat()).map(|(who, combat)| combat[who].name(content))
}

/// Odds from playouts are given to the nearest 5%, and never claim to be certain.
fn chance(content: &Content, way: &Way, odds: Odds) -> String {
    match way.toll.sample {
        None => odds.to_string(),
        Some(_) => say!(content, "remark-about-percent", percent = (odds.share_of(40) + 1) / 2 * 5),
    }
}

fn list(content: &Content, combat: &Combat, way: &Way) -> Vec<String> {
    let is_idle = |step: &Move| matches!(step.command, Command::EndTurn | Command::Order(Order::Wait(_)));
    // Waiting is news only where it is all that is done.
    let only_waits = way.line.moves.iter().all(is_idle);
    let is_news = |step: &&Move| step.command != Command::EndTurn && (only_waits || !is_idle(step));
    let (moves, mut lines, mut walked) = (&way.line.moves, Vec::<(String, usize)>::new(), Vec::new());
    for (index, &step) in moves.iter().enumerate().filter(|(_, step)| is_news(step)) {
        let line = moves::in_fight(content, combat, &walked, step);
        match (step.command, moves.get(index + 1).map(|next| next.command)) {
            // A walk and the blow that follows it are told as one.
            (Command::Order(Order::Move { who, .. }), Some(Command::Order(Order::Fight(terms))))
                if terms.attacker == who =>
            {
                continue;
            }
            (Command::Order(Order::Move { who, to }), _) => walked.push((who, to)),
            (Command::Order(Order::Fight(terms)), _) => walked.push((terms.attacker, terms.from)),
            _ => {}
        }
        match lines.last_mut() {
            Some((last, count)) if Some(&*last) == line.as_ref() => *count += 1,
            _ => lines.extend(line.map(|line| (line, 1))),
        }
    }
    if lines.is_empty() {
        return vec![content.words("remark-only-end-turn").to_owned()];
    }
    lines.into_iter().map(|(line, count)| if count > 1 { format!("{line} × {count}") } else { line }).collect()
}

fn headline(content: &Content, combat: &Combat, moment: &Moment) -> String {
    let ([lost, saved], ways) = (moment.health(), [&moment.played, &moment.better]);
    let Some((who, falls)) = moment.rescued.zip(moment.falls()) else {
        let who = if moment.played.toll.losses.len() > 1 { "company" } else { "hero" };
        let played = say!(content, "remark-lost", who = who, sure = is_sure(lost), amount = amount(content, lost));
        return format!("{played} {}", say!(content, "remark-loses", amount = amount(content, saved)));
    };
    let (name, who) = (combat[who].name(content), if who == Who::HERO { "hero" } else { "friend" });
    let is = |index: usize, odds| ways[index].toll.sample.is_none() && falls[index] == odds;
    let [was, now] = [0, 1].map(|index| chance(content, ways[index], falls[index]));
    let played = say!(content, "remark-fell", who = who, name = name, sure = is(0, Odds::CERTAIN), chance = was);
    format!(
        "{played} {}",
        say!(content, "remark-stands", who = who, name = name, sure = is(1, Odds::NEVER), chance = now)
    )
}

fn notes(content: &Content, combat: &Combat, moment: &Moment) -> Vec<String> {
    let (played, better, [lost, saved]) = (&moment.played.toll, &moment.better.toll, moment.health());
    let draughts = past::tally(moment.draughts_spent().into_iter().map(|item| content.items[item].name.clone()));
    let (dealt, kills) = (better.dealt.mean() - played.dealt.mean(), better.kills.mean() - played.kills.mean());
    let (wins, is_exact) = (better.wins > played.wins, is_sure(better.dealt) && is_sure(played.dealt));
    let is_chancy = [lost, saved, played.dealt, better.dealt].into_iter().any(|spread| !is_sure(spread));
    let way = if dealt < 0 { "less" } else { "more" };
    let notes = [
        (moment.flame_spent() > 0).then(|| {
            let sure = is_sure(played.flame_spent) && is_sure(better.flame_spent);
            say!(content, "remark-spends-flame", sure = sure, flame = moment.flame_spent())
        }),
        (!draughts.is_empty()).then(|| say!(content, "remark-spends-draughts", draughts = draughts)),
        moment.rescued.filter(|_| played.losses.len() > 1).map(|_| {
            say!(content, "remark-company", was = amount(content, played.health), now = amount(content, better.health))
        }),
        wins.then(|| {
            let sure = better.sample.is_none() && better.wins == Odds::CERTAIN;
            say!(content, "remark-wins", sure = sure, chance = chance(content, &moment.better, better.wins))
        }),
        (kills > 0 && better.wins != Odds::CERTAIN).then(|| {
            say!(content, "remark-kills", sure = is_sure(better.kills) && is_sure(played.kills), count = kills)
        }),
        (dealt != 0).then(|| say!(content, "remark-deals", sure = is_exact, amount = dealt.abs(), way = way)),
        moment.is_midway.then(|| content.words("remark-midway").to_owned()),
        match played.sample.or(better.sample) {
            Some(count) => Some(say!(content, "remark-sampled", count = count)),
            None => is_chancy.then(|| content.words("remark-exact").to_owned()),
        },
    ];
    let risks = moment.endangered().map(|(who, [was, now])| {
        let (was, now) = (chance(content, &moment.played, was), chance(content, &moment.better, now));
        say!(content, "remark-endangers", name = combat[who].name(content), was = was, now = now)
    });
    risks.chain(notes.into_iter().flatten()).collect()
}

impl Remark {
    pub fn of(content: &Content, moment: &Moment) -> Self {
        let (state, Some(combat)) = (&moment.state, moment.state.combat()) else { return Self::default() };
        let against = match combat.arena() {
            Arena::Field { board } => boards::name(content, board),
            Arena::Row => past::tally(combat.living(Side::Enemy).map(|who| combat[who].name(content).to_owned())),
        };
        let (act, floor, turn) = (state.act_number(), state.floor(), moment.turn());
        Self {
            title: say!(content, "remark-title", act = act, floor = floor, turn = turn, against = against),
            headline: headline(content, combat, moment),
            notes: notes(content, combat, moment),
            played: list(content, combat, &moment.played),
            better: list(content, combat, &moment.better),
        }
    }

    /// Of a whole review, which found so many and could not read so many encounters.
    pub fn summing_up(content: &Content, found: usize, unread: usize) -> String {
        let unread = (unread > 0).then(|| say!(content, "look-unread", count = unread));
        [say!(content, "look-found", count = found)].into_iter().chain(unread).collect::<Vec<_>>().join(" ")
    }
}
