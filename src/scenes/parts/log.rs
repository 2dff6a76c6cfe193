//! The log of a fight: every event in words, with the sum behind each hit.

use super::{dialog, preview};
use crate::content::Content;
use crate::content::board::{Cell, Trove};
use crate::content::effect::{MOST_CARDS, MOST_HITS, Rule};
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::combat::{Arena, Combat, Side, Who};
use crate::rules::journal::{Cap, Event, Fate, Harm, Journal, Reserve};
use crate::scenes::Painter;
use crate::ui::bindings::Shortcut;
use crate::ui::space::Space;
use crate::ui::widgets::{Scroll, Sheet};
use crate::ui::wrap::wrap;

/// Lines kept; the oldest go first.
const MOST_LINES: usize = 400;

#[derive(Default)]
pub struct Log {
    lines: Vec<Prose>,
    /// What last took health from the hero.
    last_blow: Option<String>,
    /// It is of a fight that was saved, and its log was not.
    resumed: bool,
    /// How many of the last lines have not been said aloud.
    unsaid: usize,
}

impl Log {
    pub fn resumed() -> Self {
        Self { resumed: true, ..Self::default() }
    }

    /// What has happened since the last call.
    pub fn take_news(&mut self) -> impl Iterator<Item = String> {
        self.lines[self.lines.len().saturating_sub(std::mem::take(&mut self.unsaid))..].iter().map(Prose::to_string)
    }

    pub fn record(&mut self, content: &Content, journal: &Journal) {
        let blows = journal.hits().filter(|hit| hit.to == Who::HERO && hit.lost > 0);
        if let Some((hit, after)) = blows.last().zip(journal.stills.last()) {
            self.last_blow = Some(match (hit.harm.attacker().filter(|&by| by != Who::HERO), hit.source) {
                (Some(by), _) => after[by].name(content).to_owned(),
                (None, Some(origin)) => origin.name(content),
                (None, None) if matches!(hit.harm, Harm::Night(_)) => content.words("log-night").to_owned(),
                (None, None) => content.statuses[content.known.poison].title.clone(),
            });
        }
        let before = self.lines.len();
        self.lines.extend(
            journal.events.iter().zip(&journal.stills).filter_map(|(event, after)| line(content, event, after)),
        );
        self.unsaid += self.lines.len() - before;
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
    }

    /// After a reload the last blow is not known, so those who were left standing take the blame.
    pub fn cause_of_death(&self, content: &Content, combat: &Combat) -> String {
        let standing =
            || combat.living(Side::Enemy).map(|who| combat[who].name(content)).collect::<Vec<_>>().join(", ");
        self.last_blow.clone().unwrap_or_else(standing)
    }

    pub fn record_undo(&mut self, content: &Content) {
        self.unsaid += 1;
        self.lines.push(Prose::toned(content.words("log-undo-last-move"), Tone::Quiet));
    }

    pub fn describe(&self, p: &mut Painter) {
        let content = p.content;
        let opening = match (self.resumed, self.lines.is_empty()) {
            (true, _) => Some(content.words("log-fight-was")),
            (false, true) => Some(content.words("log-nothing-happened-yet")),
            (false, false) => None,
        };
        let mut text = Prose::default();
        text.mark(opening.unwrap_or_default(), Tone::Quiet);
        self.lines.iter().for_each(|line| _ = text.gap("\n").append(line));
        // It opens at its end, which is nearer than this.
        let sheet = Sheet::new(content.words("log-fight-log"), 900.0)
            .full_if(true)
            .scroll(Scroll::main("log").starting_at(1e5));
        let lines = |p: &mut Painter, flow: &mut Space| {
            flow.gap /= 3.0;
            for line in wrap(&text, p.body(), flow.width()).chunks(1) {
                let row = flow.top(p.body().line_height());
                if p.wants(row) {
                    p.lines(line, row, p.body());
                }
            }
        };
        dialog::page(p, sheet, Some(Shortcut::Log), |p, flow| {
            let area = p.boxed(flow, lines);
            p.label("log", area, text.to_string());
        });
    }
}

fn line(content: &Content, event: &Event, after: &Combat) -> Option<Prose> {
    let name = |who: Who| {
        let twins: Vec<Who> = after.everyone().filter(|&other| after[other].body == after[who].body).collect();
        let number = twins.iter().position(|&twin| twin == who).filter(|_| twins.len() > 1);
        format!("{}{}", after[who].name(content), number.map(|index| format!(" {}", index + 1)).unwrap_or_default())
    };
    let title = |status| &content.statuses[status].title;
    let text = match *event {
        Event::TurnBegan(Side::Player) => {
            return Some(Prose::toned(say!(content, "log-turn", turn = after.turn()), Tone::Keyword));
        }
        Event::TurnBegan(Side::Enemy) => return Some(Prose::toned(content.words("log-enemy-turn"), Tone::Loss)),
        Event::Played { card, .. } => say!(content, "log-play", card = content.card_name(card)),
        Event::Drank(item) => say!(content, "log-use", item = content.items[item].name),
        Event::Triggered { who, origin } => say!(content, "log-acts", origin = origin.name(content), who = name(who)),
        Event::Hit(ref hit) => {
            let (who, sum, lost) = (name(hit.to), preview::working(content, hit), hit.lost);
            match hit.harm.attacker().filter(|&by| by != hit.to) {
                Some(by) => say!(content, "log-hits-loses-health", by = name(by), who = who, sum = sum, lost = lost),
                None => say!(content, "log-loses-health", who = who, sum = sum, lost = lost),
            }
        }
        Event::Missed { by, to } => say!(content, "log-misses", by = name(by), to = name(to)),
        Event::Gained { who, what: Reserve::Health, amount, .. } => {
            say!(content, "log-heals", who = name(who), amount = amount)
        }
        Event::Gained { who, what, amount, .. } => {
            let guard = if what == Reserve::Block { content.known.block } else { content.known.armour };
            say!(content, "log-gains-who", who = name(who), amount = amount, guard = title(guard))
        }
        Event::BlockLost(who) => say!(content, "log-loses-all", who = name(who), status = title(content.known.block)),
        Event::Applied { who, status, value, turns } => match (name(who), content.status_noun(status, value), turns) {
            (who, status, Some(count)) => say!(content, "log-gains-turn", who = who, status = status, count = count),
            (who, status, None) => say!(content, "log-gains", who = who, status = status),
        },
        Event::Resisted { who, status } => {
            say!(content, "log-shakes-off", who = name(who), status = title(status))
        }
        Event::Extended { who, status, turns } => {
            say!(content, "log-lasts-turn-longer", status = title(status), who = name(who), count = turns)
        }
        Event::Removed { who, status } => say!(content, "log-loses-all", who = name(who), status = title(status)),
        Event::Multiplied { who, status, value } => {
            say!(content, "log-now-has", who = name(who), value = value, status = title(status))
        }
        Event::Prevented { who, rule, origin } => prevented(content, rule, origin.name(content), name(who)),
        Event::Guarded { who, by } => say!(content, "log-takes-hit", by = name(by), who = name(who)),
        Event::Counted { who, owner, counter, value } => {
            let keeper = owner.map_or_else(|| name(who), |owner| owner.name(content));
            say!(content, "log-now", counter = content.counters[counter].name, keeper = keeper, value = value)
        }
        Event::PutOff(who) => say!(content, "log-something-store", who = name(who)),
        Event::Gold(amount @ ..0) => say!(content, "log-lose-gold", amount = amount.abs()),
        Event::Gold(amount) => say!(content, "log-gain-gold", amount = amount),
        Event::MaxHealth { who, amount: amount @ ..0 } => {
            say!(content, "log-loses-maximum-health", who = name(who), amount = amount.abs())
        }
        Event::MaxHealth { who, amount } => say!(content, "log-gains-maximum-health", who = name(who), amount = amount),
        Event::Roused(who) => say!(content, "log-can-move", who = name(who)),
        Event::Revived(who) => say!(content, "log-rises-again", who = name(who)),
        Event::Fled(who) => say!(content, "log-flees", who = name(who)),
        Event::Split(who) => say!(content, "log-split", who = name(who)),
        Event::Capped(cap) => return Some(Prose::toned(capped(content, cap), Tone::Loss)),
        Event::Died(who) => say!(content, "log-falls", who = name(who)),
        Event::Summoned(who) => say!(content, "log-joins-fight", who = name(who)),
        Event::Energy(amount @ ..0) => say!(content, "log-lose-energy", amount = amount.abs()),
        Event::Energy(amount) => say!(content, "log-gain-energy", amount = amount),
        Event::Card { card, fate } => return Some(fate_of(content, &content.card_name(card), fate)),
        Event::Reshuffled => content.words("log-discards-become").into(),
        Event::Moved { who, .. } => {
            say!(content, "log-moves", who = name(who), spot = spot(content, after, after[who].at))
        }
        Event::Flame(amount @ ..0) => say!(content, "log-lose-flame", amount = amount.abs()),
        Event::Flame(amount) => say!(content, "log-gain-flame", amount = amount),
        Event::Flared(paid) => say!(content, "log-flare-flame", paid = paid),
        Event::Rekindled(amount) => say!(content, "log-second-pass", amount = amount),
        Event::Lit { who, lit: true } => say!(content, "log-lit", who = name(who)),
        Event::Lit { who, .. } => say!(content, "log-dark", who = name(who)),
        Event::Collided { who, with: Some(other), .. } => {
            say!(content, "log-collides", who = name(who), other = name(other))
        }
        Event::Collided { who, .. } => say!(content, "log-stopped-short", who = name(who)),
        Event::MayStep(who) => say!(content, "log-may-step-cell", who = name(who), count = after[who].steps),
        Event::Laid { at, ground } => {
            say!(content, "log-laid", ground = content.grounds[ground].name, spot = spot(content, after, at))
        }
        Event::Cleared { at, ground } => {
            say!(content, "log-gone", ground = content.grounds[ground].name, spot = spot(content, after, at))
        }
        Event::Kindled { by, at, lit: true } => say!(content, "log-lights-brazier", by = name(by), at = at),
        Event::Kindled { by, at, .. } => say!(content, "log-puts-out-brazier", by = name(by), at = at),
        Event::WoundUp { who, at } => say!(content, "log-winds-up-blow", who = name(who), at = name(at)),
        Event::Falls(_) => content.words("log-blow-falls").into(),
        Event::Barred(who) => say!(content, "log-stands-way-reinforcement", who = name(who)),
        Event::Claimed { who, kind: Trove::Chest } => say!(content, "log-empties-chest", who = name(who)),
        Event::Claimed { who, .. } => say!(content, "log-frees-captive", who = name(who)),
        Event::NightDeepens => content.words("log-night-deepens").into(),
        Event::Acts(_) | Event::Shoved { .. } | Event::Engages { .. } => return None,
    };
    Some(text.into())
}

fn fate_of(content: &Content, card: &str, fate: Fate) -> Prose {
    Prose::from(match fate {
        Fate::Drawn => return Prose::toned(say!(content, "log-draw", card = card), Tone::Quiet),
        Fate::Created => say!(content, "log-added-cards", card = card),
        Fate::Recalled => say!(content, "log-returns-hand", card = card),
        Fate::Discarded => say!(content, "log-discarded", card = card),
        Fate::Exhausted => say!(content, "log-exhausted", card = card),
        Fate::Shuffled => say!(content, "log-shuffled-into", card = card),
        Fate::PutOnTop => say!(content, "log-put-top", card = card),
        Fate::Upgraded => say!(content, "log-upgraded-fight", card = card),
        Fate::Transformed => say!(content, "log-takes-place", card = card),
        Fate::CostChanged => say!(content, "log-cost-changed", card = card),
        Fate::PlayedAgain => say!(content, "log-played-again", card = card),
        Fate::Stolen => say!(content, "log-stolen", card = card),
    })
}

fn spot(content: &Content, combat: &Combat, cell: Cell) -> String {
    if combat.arena() == Arena::Row { say!(content, "log-place", place = cell.x) } else { cell.to_string() }
}

fn prevented(content: &Content, rule: Rule, origin: String, who: String) -> String {
    let status = match rule {
        Rule::Immune(status) => status,
        Rule::NoBlock => content.known.block,
        Rule::NoDraw => return say!(content, "log-keeps-from-drawing", origin = origin, who = who),
        _ => return say!(content, "log-keeps-from", origin = origin, who = who),
    };
    say!(content, "log-keeps-from-gaining", origin = origin, who = who, status = content.statuses[status].title)
}

pub fn capped(content: &Content, cap: Cap) -> String {
    match cap {
        Cap::Hits => say!(content, "log-effect-hits", most = MOST_HITS),
        Cap::Cards => say!(content, "log-fight-holds", most = MOST_CARDS),
        Cap::Fighters => content.words("log-no-more").into(),
        Cap::Triggers => content.words("log-effects-set").into(),
    }
}
