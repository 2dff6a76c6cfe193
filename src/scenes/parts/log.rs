//! The log of a fight: every event in words, with the sum behind each hit.

use super::{dialog, preview};
use crate::content::Content;
use crate::content::board::{Cell, Trove};
use crate::content::effect::{MOST_CARDS, MOST_HITS, Rule};
use crate::content::prose::{Prose, Tone, counted};
use crate::rules::combat::{Arena, Combat, Side, Who};
use crate::rules::journal::{Cap, Event, Fate, Harm, Journal, Reserve};
use crate::scenes::Painter;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::stage::STAGE;
use crate::ui::widgets::Scroll;
use crate::ui::wrap::wrap;

/// Lines kept; the oldest go first.
const MOST_LINES: usize = 400;

#[derive(Default)]
pub struct Log {
    lines: Vec<Prose>,
    /// What last took health from the hero.
    last_blow: Option<String>,
}

impl Log {
    /// For a fight that was saved, since its log was not.
    pub fn resumed() -> Self {
        let line = Prose::toned("The fight was continued from a save. What came before is not logged.", Tone::Quiet);
        Self { lines: vec![line], last_blow: None }
    }

    pub fn record(&mut self, content: &Content, journal: &Journal) {
        let blows = journal.hits().filter(|hit| hit.to == Who::HERO && hit.lost > 0);
        if let Some((hit, after)) = blows.last().zip(journal.stills.last()) {
            self.last_blow = Some(match (hit.harm.attacker().filter(|&by| by != Who::HERO), hit.source) {
                (Some(by), _) => after[by].name(content).to_owned(),
                (None, Some(origin)) => origin.name(content),
                (None, None) if matches!(hit.harm, Harm::Night(_)) => "The night".to_owned(),
                (None, None) => content.statuses[content.known.poison].title.clone(),
            });
        }
        self.lines.extend(
            journal.events.iter().zip(&journal.stills).filter_map(|(event, after)| line(content, event, after)),
        );
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
    }

    /// After a reload the last blow is not known, so those who were left standing take the blame.
    pub fn cause_of_death(&self, content: &Content, combat: &Combat) -> String {
        let standing =
            || combat.living(Side::Enemy).map(|who| combat[who].name(content)).collect::<Vec<_>>().join(", ");
        self.last_blow.clone().unwrap_or_else(standing)
    }

    pub fn record_undo(&mut self) {
        self.lines.push(Prose::toned("You undo your last move.", Tone::Quiet));
    }

    pub fn describe(&self, p: &mut Painter, scroll: &mut Scroll) {
        p.cover(0.7);
        let area = Rect::around(STAGE.centre(), 900.0, 700.0);
        p.titled_panel(area, "Fight log");
        let view = rect(area.x + 24.0, area.y + 82.0, area.w - 48.0, area.h - 164.0);
        p.well(view);
        let mut text = Prose::default();
        self.lines.iter().for_each(|line| _ = text.gap("\n").append(line));
        if self.lines.is_empty() {
            text.mark("Nothing has happened yet.", Tone::Quiet);
        }
        let (style, pitch) = (p.body(), p.body().line_height() + 5.0);
        let lines = wrap(&text, style, view.w - 44.0);
        scroll.show(p, view, lines.len() as f32 * pitch + 24.0, |p, whole| {
            for (index, line) in lines.iter().enumerate() {
                let row = rect(whole.x + 16.0, whole.y + 14.0 + index as f32 * pitch, whole.w - 44.0, pitch);
                if row.overlaps(view) {
                    p.lines(std::slice::from_ref(line), row, style);
                }
            }
        });
        p.label("log", view, text.to_string());
        dialog::close_button(p, Rect::around(area.at(0.5, 1.0) - point(0.0, 42.0), 200.0, 48.0), Some(Key::Char('l')));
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
        Event::TurnBegan(Side::Player) => return Some(Prose::toned(format!("Turn {}", after.turn()), Tone::Keyword)),
        Event::TurnBegan(Side::Enemy) => return Some(Prose::toned("Enemy turn", Tone::Loss)),
        Event::Played { card, .. } => format!("You play {}.", content.card_name(card)),
        Event::Drank(item) => format!("You use the {}.", content.items[item].name),
        Event::Triggered { who, origin } => format!("{} acts for {}.", origin.name(content), name(who)),
        Event::Hit(ref hit) => {
            let by =
                hit.harm.attacker().filter(|&by| by != hit.to).map(|by| format!("{} hits {}", name(by), name(hit.to)));
            format!("{}: {}. Loses {} health.", by.unwrap_or(name(hit.to)), preview::working(content, hit), hit.lost)
        }
        Event::Missed { by, to } => format!("{} misses {}.", name(by), name(to)),
        Event::Gained { who, what: Reserve::Health, amount, .. } => format!("{} heals {amount}.", name(who)),
        Event::Gained { who, what, amount, .. } => {
            format!("{} gains {amount} {}.", name(who), if what == Reserve::Block { "Block" } else { "Armour" })
        }
        Event::BlockLost(who) => format!("{} loses all Block.", name(who)),
        Event::Applied { who, status, value, turns } => {
            let lasting = turns.map(|turns| format!(" for {}", counted(turns, "turn"))).unwrap_or_default();
            format!("{} gains {}{lasting}.", name(who), content.status_noun(status, value))
        }
        Event::Resisted { who, status } => {
            format!("{} shakes off {}, which cannot hold two turns running.", name(who), title(status))
        }
        Event::Extended { who, status, turns } => {
            format!("{} on {} lasts {} longer.", title(status), name(who), counted(turns, "turn"))
        }
        Event::Removed { who, status } => format!("{} loses all {}.", name(who), title(status)),
        Event::Multiplied { who, status, value } => format!("{} now has {value} {}.", name(who), title(status)),
        Event::Prevented { who, rule, origin } => {
            format!("{} keeps {} from {}.", origin.name(content), name(who), prevented(content, rule))
        }
        Event::Guarded { who, by } => format!("{} takes the hit for {}.", name(by), name(who)),
        Event::Counted { who, owner, counter, value } => {
            let keeper = owner.map_or_else(|| name(who), |owner| owner.name(content));
            format!("{} on {keeper} is now {value}.", content.counters[counter].name)
        }
        Event::PutOff(who) => format!("{} has something in store for next turn.", name(who)),
        Event::Gold(amount) => format!("You {} {} gold.", if amount < 0 { "lose" } else { "gain" }, amount.abs()),
        Event::MaxHealth { who, amount } => {
            format!("{} {} {} maximum health.", name(who), if amount < 0 { "loses" } else { "gains" }, amount.abs())
        }
        Event::Roused(who) => format!("{} can move and act again.", name(who)),
        Event::Revived(who) => format!("{} rises again.", name(who)),
        Event::Fled(who) => format!("{} flees.", name(who)),
        Event::Split(who) => format!("{} has split.", name(who)),
        Event::Capped(cap) => return Some(Prose::toned(capped(cap), Tone::Loss)),
        Event::Moved { who, .. } if after.arena() == Arena::Row => {
            format!("{} moves to place {}.", name(who), after[who].at.x)
        }
        Event::Died(who) => format!("{} falls.", name(who)),
        Event::Summoned(who) => format!("{} joins the fight.", name(who)),
        Event::Energy(amount) => format!("You {} {} energy.", if amount < 0 { "lose" } else { "gain" }, amount.abs()),
        Event::Card { card, fate } => {
            let verb = match fate {
                Fate::Drawn => {
                    return Some(Prose::toned(format!("You draw {}.", content.card_name(card)), Tone::Quiet));
                }
                Fate::Created => "is added to your cards",
                Fate::Recalled => "returns to your hand",
                Fate::Discarded => "is discarded",
                Fate::Exhausted => "is exhausted",
                Fate::Shuffled => "is shuffled into your draw pile",
                Fate::PutOnTop => "is put on top of your draw pile",
                Fate::Upgraded => "is upgraded for this fight",
                Fate::Transformed => "takes the place of another card",
                Fate::CostChanged => "has its cost changed",
                Fate::PlayedAgain => "is played again",
                Fate::Stolen => "is stolen",
            };
            format!("{} {verb}.", content.card_name(card))
        }
        Event::Reshuffled => "Your discards become the draw pile.".into(),
        Event::Moved { who, .. } => format!("{} moves to {}.", name(who), after[who].at),
        Event::Flame(amount) => format!("You {} {} Flame.", if amount < 0 { "lose" } else { "gain" }, amount.abs()),
        Event::Flared(paid) => format!("You Flare it for {paid} Flame."),
        Event::Rekindled(amount) => format!("The second pass kills, and {amount} Flame comes back."),
        Event::Lit { who, lit } => format!("{} is {}.", name(who), if lit { "lit" } else { "in the dark" }),
        Event::Collided { who, with: Some(other), .. } => format!("{} collides with {}.", name(who), name(other)),
        Event::Collided { who, .. } => format!("{} is stopped short.", name(who)),
        Event::MayStep(who) => format!("{} may step {}.", name(who), counted(after[who].steps, "cell")),
        Event::Laid { at, ground } => format!("{} is laid on {}.", content.grounds[ground].name, spot(after, at)),
        Event::Cleared { at, ground } => {
            format!("The {} on {} is gone.", content.grounds[ground].name, spot(after, at))
        }
        Event::Kindled { by, at, lit } => {
            format!("{} {} the brazier on {at}.", name(by), if lit { "lights" } else { "puts out" })
        }
        Event::WoundUp { who, at } => format!("{} winds up a blow at {}.", name(who), name(at)),
        Event::Falls(_) => "The blow falls.".into(),
        Event::Barred(who) => format!("{} stands in the way of a reinforcement.", name(who)),
        Event::Claimed { who, kind: Trove::Chest } => format!("{} empties the chest.", name(who)),
        Event::Claimed { who, .. } => format!("{} frees the captive.", name(who)),
        Event::NightDeepens => "Night deepens.".into(),
        Event::Acts(_) | Event::Shoved { .. } | Event::Engages { .. } => return None,
    };
    Some(text.into())
}

fn spot(combat: &Combat, cell: Cell) -> String {
    if combat.arena() == Arena::Row { format!("place {}", cell.x) } else { cell.to_string() }
}

fn prevented(content: &Content, rule: Rule) -> String {
    match rule {
        Rule::Immune(status) => format!("gaining {}", content.statuses[status].title),
        Rule::NoBlock => format!("gaining {}", content.statuses[content.known.block].title),
        Rule::NoDraw => "drawing".into(),
        _ => "gaining gold".into(),
    }
}

pub fn capped(cap: Cap) -> String {
    match cap {
        Cap::Hits => format!("An effect hits at most {MOST_HITS} times."),
        Cap::Cards => format!("A fight holds at most {MOST_CARDS} cards."),
        Cap::Fighters => "No more can join this fight.".into(),
        Cap::Triggers => "Effects that set each other off were cut short.".into(),
    }
}
