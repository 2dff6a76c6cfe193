//! A tally by name, as JSON or as tables.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::tally::{Count, Counts, Opponent, Tally};
use crate::content::Content;
use crate::content::id::{Id, Table};
use crate::content::lantern::Brightness;

#[derive(Serialize)]
pub struct Report {
    runs: u64,
    wins: u64,
    battles: u64,
    actions: u64,
    /// Card rewards.
    burnt: u64,
    seconds: f64,
    win_rate: f64,
    /// Wilson's 95% interval.
    win_rate_interval: [f64; 2],
    /// The share of one winning deck's drafted cards that another has too, on average.
    deck_overlap: f64,
    /// Lost runs.
    ends: Vec<End>,
    /// The fights of each kind, taken together.
    kinds: Vec<Fights>,
    fights: Vec<Fights>,
    cards: Vec<Goods>,
    items: Vec<Goods>,
    companions: Vec<Goods>,
    /// Content that no run met, as `kind id`.
    unmet: Vec<String>,
    /// Turns that reached the limit on cards, by the card that was played most in them.
    endless_turns: Vec<Endless>,
}

#[derive(Serialize)]
struct Endless {
    card: String,
    turns: u64,
}

#[derive(Serialize)]
struct End {
    act: usize,
    floor: u8,
    runs: u64,
}

#[derive(Serialize)]
struct Fights {
    act: usize,
    kind: &'static str,
    /// The board, or the enemies joined by `+`.
    name: String,
    fought: i64,
    /// Averages.
    turns: f64,
    health_lost: f64,
    ended: i64,
    tried_alone: i64,
    lost_alone: i64,
    /// How many began Dark, Low, Steady and Bright.
    levels: [i64; 4],
    flared: i64,
    flares: i64,
    flame_spent: i64,
    routed: i64,
    slow: i64,
    forecasts: i64,
    given_up: i64,
}

#[derive(Serialize)]
struct Goods {
    id: String,
    offered: i64,
    taken: i64,
    held: i64,
    won: i64,
}

fn share(part: f64, whole: f64) -> f64 {
    part / whole.max(1.0)
}

/// From how many of so many decks hold each card. A card in `n` of them is shared by `n - 1` others with each.
fn overlap(holders: impl Iterator<Item = f64>, decks: f64) -> f64 {
    let (shared, held) = holders.fold((0.0, 0.0), |(shared, held), n| (shared + n * (n - 1.0), held + n));
    share(shared, held * (decks - 1.0))
}

fn interval(wins: f64, runs: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (centre, spread) = (wins + Z * Z / 2.0, Z * (share(wins * (runs - wins), runs) + Z * Z / 4.0).sqrt());
    [centre - spread, centre + spread].map(|bound| (bound / (runs + Z * Z)).clamp(0.0, 1.0))
}

impl Fights {
    fn new(act: usize, kind: &'static str, name: String, counts: &Counts) -> Self {
        let mean = |count| share(counts.of(count) as f64, counts.of(Count::Fought) as f64);
        Self {
            act,
            kind,
            name,
            fought: counts.of(Count::Fought),
            turns: mean(Count::Turns),
            health_lost: mean(Count::HealthLost),
            ended: counts.of(Count::Ended),
            tried_alone: counts.of(Count::TriedAlone),
            lost_alone: counts.of(Count::LostAlone),
            levels: [Count::Dark, Count::Low, Count::Steady, Count::Bright].map(|level| counts.of(level)),
            flared: counts.of(Count::Flared),
            flares: counts.of(Count::Flares),
            flame_spent: counts.of(Count::FlameSpent),
            routed: counts.of(Count::Routed),
            slow: counts.of(Count::Slow),
            forecasts: counts.of(Count::Forecasts),
            given_up: counts.of(Count::GivenUp),
        }
    }
}

fn goods<I: Id, T>(content: &Content, tally: &Tally, table: &Table<I, T>) -> Vec<Goods> {
    let row = |(id, _): (I, &T)| {
        let counts = tally.goods.get(&(I::KIND, id.index()))?;
        let [offered, taken, held, won] = [Count::Offered, Count::Taken, Count::Held, Count::Won].map(|c| counts.of(c));
        Some(Goods { id: content.name(id).into(), offered, taken, held, won })
    };
    table.iter().filter_map(row).collect()
}

fn unmet<I: Id>(content: &Content, tally: &Tally, ids: Vec<I>) -> Vec<String> {
    let unmet = ids.into_iter().filter(|id| !tally.met.contains(&(I::KIND, id.index())));
    unmet.map(|id| format!("{} {}", I::KIND.word(), content.name(id))).collect()
}

fn opponent_name(content: &Content, opponent: &Opponent) -> String {
    match opponent {
        Opponent::LineUp(enemies) => enemies.iter().map(|&enemy| content.name(enemy)).collect::<Vec<_>>().join("+"),
        Opponent::Board(board) => content.name(*board).into(),
    }
}

fn all_unmet(content: &Content, tally: &Tally) -> Vec<String> {
    let line_ups = content.acts.iter().flat_map(|(id, act)| {
        let all = act.line_ups();
        all.map(|line_up| Opponent::LineUp(line_up.enemies.clone()))
            .filter(move |line_up| !tally.fights.keys().any(|(act, _, opponent)| (*act, opponent) == (id, line_up)))
    });
    let lists = [
        unmet(content, tally, content.cards.select(|_, _| true)),
        unmet(content, tally, content.items.select(|_, _| true)),
        unmet(content, tally, content.enemies.select(|id, _| !content.is_for_practice(id))),
        unmet(content, tally, content.units.select(|id, _| !content.is_for_practice(id))),
        unmet(content, tally, content.events.select(|_, _| true)),
        unmet(content, tally, content.gifts.select(|_, _| true)),
        unmet(content, tally, content.boards.select(|_, board| !board.retired)),
        unmet(content, tally, content.statuses.select(|_, status| !status.keyword_only)),
        line_ups.map(|line_up| format!("line_up {}", opponent_name(content, &line_up))).collect(),
    ];
    lists.concat()
}

impl Report {
    pub fn of(content: &Content, tally: &Tally, seconds: f64) -> Self {
        let (mut kinds, mut fights) = (BTreeMap::<_, Counts>::new(), Vec::new());
        for ((act, kind, opponent), counts) in &tally.fights {
            kinds.entry((act.index() + 1, *kind)).or_default().absorb(counts);
            fights.push(Fights::new(act.index() + 1, kind.word(), opponent_name(content, opponent), counts));
        }
        let Tally { runs, wins, battles, actions, .. } = *tally;
        Self {
            runs,
            wins,
            battles,
            actions,
            burnt: tally.burnt,
            seconds,
            win_rate: share(wins as f64, runs as f64),
            win_rate_interval: interval(wins as f64, runs as f64),
            deck_overlap: overlap(tally.goods.values().map(|counts| counts.of(Count::Drafted) as f64), wins as f64),
            ends: tally.ends.iter().map(|(&(act, floor), &runs)| End { act, floor, runs }).collect(),
            kinds: kinds.iter().map(|(&(act, kind), all)| Fights::new(act, kind.word(), "all".into(), all)).collect(),
            cards: goods(content, tally, &content.cards),
            items: goods(content, tally, &content.items),
            companions: goods(content, tally, &content.units),
            unmet: if fights.is_empty() { Vec::new() } else { all_unmet(content, tally) },
            endless_turns: (tally.endless.iter())
                .map(|(&card, &turns)| Endless { card: content.name(card).into(), turns })
                .collect(),
            fights,
        }
    }

    fn write_fights(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "\nact kind     {:48} fought  turns health  ended of lost  lost alone", "fight")?;
        for row in self.kinds.iter().chain(&self.fights) {
            let Fights { act, kind, name, fought, turns, health_lost, ended, .. } = row;
            let ending = 100.0 * share(*ended as f64, (self.runs - self.wins) as f64);
            write!(f, "{act:3} {kind:8} {name:48} {fought:6} {turns:6.1} {health_lost:6.1} {ended:6} {ending:6.1}%")?;
            match row.tried_alone {
                0 => writeln!(f)?,
                tried => writeln!(f, " {:10.0}%", 100.0 * share(row.lost_alone as f64, tried as f64))?,
            }
        }
        Ok(())
    }

    fn write_flame(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let total = |read: &dyn Fn(&Fights) -> i64| self.kinds.iter().map(read).sum::<i64>() as f64;
        let levels = Brightness::ALL.map(|level| {
            let began = total(&|fights| fights.levels[level as usize]);
            format!("{} {:.0}%", level.word(), 100.0 * share(began, total(&|fights| fights.fought)))
        });
        let [flares, spent, burnt] = [total(&|it| it.flares), total(&|it| it.flame_spent), self.burnt as f64]
            .map(|all| share(all, self.runs as f64));
        writeln!(f, "Fights began {}", levels.join(", "))?;
        writeln!(f, "In a run: {flares:.1} Flares, {spent:.1} Flame that did not come back, {burnt:.1} rewards burnt")
    }

    fn write_goods(&self, f: &mut fmt::Formatter, title: &str, rows: &[Goods]) -> fmt::Result {
        writeln!(f, "\n{title:24} offered   taken    held  won with  in wins")?;
        rows.iter().try_for_each(|Goods { id, offered, taken, held, won }| {
            let [with, among] = [*held as f64, self.wins as f64].map(|whole| 100.0 * share(*won as f64, whole));
            writeln!(f, "{id:24} {offered:7} {taken:7} {held:7} {with:8.0}% {among:7.0}%")
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { runs, wins, battles, actions, seconds, .. } = self;
        let ([least, most], rate) = (self.win_rate_interval.map(|bound| bound * 100.0), self.win_rate * 100.0);
        writeln!(f, "{runs} runs, {wins} won; {battles} battles and {actions} commands in {seconds:.2} s")?;
        write!(f, "Win rate {rate:.1}% (95% interval {least:.1}% to {most:.1}%)")?;
        for Endless { card, turns } in &self.endless_turns {
            write!(f, "\nTurns that `{card}` took to the limit on cards: {turns}")?;
        }
        if self.fights.is_empty() {
            return Ok(());
        }
        writeln!(f)?;
        for act in self.ends.chunk_by(|a, b| a.act == b.act) {
            let floors: Vec<String> = act.iter().map(|end| format!("{}: {}", end.floor, end.runs)).collect();
            writeln!(f, "Lost in act {}, by floor: {}", act[0].act, floors.join(", "))?;
        }
        writeln!(f, "Two winning decks share {:.0}% of their drafted cards", 100.0 * self.deck_overlap)?;
        let (forecasts, given_up) =
            self.kinds.iter().fold((0, 0), |all, it| (all.0 + it.forecasts, all.1 + it.given_up));
        if forecasts > 0 {
            writeln!(f, "Of {forecasts} forecasts, {given_up} gave up")?;
        }
        self.write_flame(f)?;
        self.write_fights(f)?;
        self.write_goods(f, "card", &self.cards)?;
        self.write_goods(f, "item", &self.items)?;
        self.write_goods(f, "companion", &self.companions)?;
        write!(f, "\nNever met: {}", if self.unmet.is_empty() { "nothing".into() } else { self.unmet.join(", ") })
    }
}

#[cfg(test)]
mod tests {
    use super::{interval, overlap};

    #[test]
    fn decks_overlap_by_the_share_of_one_that_another_has() {
        // Three decks of two cards: ab, ab and ac.
        assert_eq!(overlap([3.0, 2.0, 1.0].into_iter(), 3.0), 2.0 / 3.0);
        assert_eq!([overlap([1.0; 4].into_iter(), 2.0), overlap([2.0; 4].into_iter(), 2.0)], [0.0, 1.0]);
    }

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |wins, runs| interval(wins, runs).map(|bound| (bound * 1000.0).round() as u32);
        assert_eq!([rounded(50.0, 100.0), rounded(0.0, 20.0), rounded(0.0, 0.0)], [[404, 596], [0, 161], [0, 1000]]);
    }
}
