//! Plays a fight's events back one at a time. It shows the stills that the rules took, and works nothing out itself.

use std::collections::VecDeque;

use super::blazes::Blazes;
use super::sparks::Sparks;
use crate::content::board::Cell;
use crate::content::sound::Cue;
use crate::rules::combat::{Combat, Fighter, Side, Verdict, Who};
use crate::rules::damage::Origin;
use crate::rules::journal::{Event, Fate, Harm, Journal, Reserve};
use crate::scenes::{Pace, View};
use crate::ui::geometry::{Point, point};
use crate::ui::motion::{approach, ease_out, pulse};
use crate::ui::widgets::Health;

const STEP_SECONDS: f32 = 0.075;
const HURT_SECONDS: f32 = 0.3;
const FADE_SECONDS: f32 = 0.35;
const FALL_SECONDS: f32 = 0.65;
/// An attacker draws back and then springs, over this long.
const SWING_SECONDS: f32 = 0.2;
/// A hit of this much or more stops everything for an instant, as does one that kills.
const HEAVY: i32 = 12;
const STOP_SECONDS: f32 = 0.08;
/// The hero, and an enemy with this much health, take longer to fall.
const MIGHTY: i32 = 150;
const MIGHTY_FALL_SECONDS: f32 = 1.3;
/// How long a decided fight stays on screen.
const CURTAIN_SECONDS: f32 = 0.7;

/// What is still fading or draining on one fighter.
#[derive(Clone, Copy)]
struct Afterglow {
    draining: f32,
    hurt: f32,
    /// From 0 when dead or not yet summoned, to 1.
    presence: f32,
}

struct Beat {
    event: Event,
    /// Shown once the wind-up is over.
    still: Option<Combat>,
    age: f32,
}

pub struct Playback {
    shown: Combat,
    /// The fight as it really is, when that is not yet shown.
    last: Option<Combat>,
    beats: VecDeque<Beat>,
    /// Changes whenever `shown` does.
    version: u32,
    afterglows: Vec<Afterglow>,
    curtain: f32,
    /// What is left of the instant for which a heavy hit stops everything.
    stop: f32,
    pub sparks: Sparks,
    pub blazes: Blazes,
    /// The sounds of what has been shown, until they are taken.
    pub cues: Vec<Cue>,
}

/// Seconds of wind-up before an event takes effect, and of pause after.
fn timing(event: &Event) -> (f32, f32) {
    match event {
        Event::Hit(hit) if hit.source == Some(Origin::Collision) => (0.0, 0.14),
        Event::Flared(_) | Event::Rekindled(_) | Event::Kindled { .. } => (0.0, 0.32),
        Event::WoundUp { .. } | Event::Claimed { .. } | Event::Barred(_) => (0.0, 0.3),
        Event::Hit(hit) if hit.harm.attacker().is_some() => (SWING_SECONDS, 0.16),
        Event::Missed { .. } => (SWING_SECONDS, 0.24),
        Event::Moved { path, .. } => (STEP_SECONDS * path.len() as f32, 0.04),
        Event::TurnBegan(Side::Enemy) | Event::NightDeepens => (0.0, 0.45),
        Event::Hit(_) | Event::Died(_) | Event::Summoned(_) | Event::Resisted { .. } => (0.0, 0.3),
        Event::Prevented { .. } | Event::Revived(_) | Event::Fled(_) | Event::Split(_) => (0.0, 0.3),
        Event::Acts(_) | Event::Applied { .. } | Event::Extended { .. } | Event::Removed { .. } => (0.0, 0.18),
        Event::Card { fate: Fate::Drawn | Fate::Created, .. } => (0.0, 0.06),
        Event::Triggered { .. } | Event::Lit { .. } | Event::Engages { .. } | Event::Shoved { .. } => (0.0, 0.0),
        _ => (0.0, 0.1),
    }
}

fn cue(event: &Event) -> Option<Cue> {
    Some(match event {
        Event::TurnBegan(Side::Enemy) | Event::NightDeepens => Cue::EnemyTurn,
        Event::Played { .. } | Event::Drank(_) => Cue::CardPlay,
        Event::Card { .. } => Cue::CardDraw,
        Event::Hit(hit) if matches!(hit.harm, Harm::Poison(_)) => Cue::Poison,
        Event::Hit(hit) if hit.lost == 0 => Cue::Absorbed,
        Event::Hit(_) => Cue::Hit,
        Event::Missed { .. } => Cue::Miss,
        Event::Gained { what: Reserve::Health, .. } => Cue::Heal,
        Event::Gained { .. } => Cue::Block,
        Event::Applied { .. } | Event::Extended { .. } | Event::Summoned(_) => Cue::Status,
        Event::Multiplied { .. } | Event::Roused(_) | Event::PutOff(_) => Cue::Status,
        Event::Flared(_) => Cue::Flare,
        Event::Rekindled(_) | Event::Kindled { lit: true, .. } | Event::Flame(1..) => Cue::Kindle,
        Event::Kindled { .. } | Event::Flame(..=-1) => Cue::Douse,
        Event::Collided { .. } | Event::Falls(_) => Cue::Collision,
        Event::Laid { .. } | Event::WoundUp { .. } => Cue::Status,
        Event::Claimed { .. } => Cue::Gold,
        Event::Gold(_) => Cue::Gold,
        Event::Fled(_) => Cue::Step,
        Event::Died(_) => Cue::Death,
        Event::Moved { .. } => Cue::Step,
        _ => return None,
    })
}

impl Playback {
    pub fn new(combat: &Combat) -> Self {
        let afterglow = |fighter: &Fighter| Afterglow {
            draining: fighter.hp as f32,
            hurt: 0.0,
            presence: if fighter.alive() { 1.0 } else { 0.0 },
        };
        let afterglows = combat.fighters().iter().map(afterglow).collect();
        Self {
            shown: combat.clone(),
            last: None,
            beats: VecDeque::new(),
            version: 0,
            afterglows,
            curtain: 0.0,
            stop: 0.0,
            sparks: Sparks::default(),
            blazes: Blazes::default(),
            cues: Vec::new(),
        }
    }

    pub fn shown(&self) -> &Combat {
        &self.shown
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn queue(&mut self, view: View, journal: Journal, now: &Combat) {
        let beats = journal.events.into_iter().zip(journal.stills);
        self.beats.extend(beats.map(|(event, still)| Beat { event, still: Some(still), age: 0.0 }));
        self.last = Some(now.clone());
        self.advance(view, 0.0);
    }

    /// Whether what is shown is the fight as it really is.
    pub fn is_current(&self) -> bool {
        self.last.is_none()
    }

    pub fn pace(&self) -> Pace {
        let real = self.last.as_ref().unwrap_or(&self.shown);
        if real.is_over() || real.turn() != self.shown.turn() || self.shown.acting() == Side::Enemy {
            Pace::Blocking
        } else if self.is_current() {
            Pace::Still
        } else {
            Pace::Moving
        }
    }

    /// Whether the fight is decided, and has been seen to be.
    pub fn is_finished(&self) -> bool {
        let fallen = |who: Who| self.shown[who].alive() || self.presence(who) == 0.0;
        self.curtain >= CURTAIN_SECONDS && self.shown.everyone().all(fallen)
    }

    pub fn advance(&mut self, view: View, seconds: f32) {
        let stopped = self.stop.min(seconds);
        self.stop -= stopped;
        let (content, seconds) = (view.content, seconds - stopped);
        let mut left = seconds;
        while let Some(mut beat) = self.beats.pop_front() {
            let (wind_up, pause) = timing(&beat.event);
            beat.age += left;
            if let Some(still) = beat.still.take_if(|_| beat.age >= wind_up) {
                self.show(still);
                self.sparks.strike(content, &beat.event);
                self.blazes.strike(&beat.event, &self.shown);
                self.cues.extend(cue(&beat.event));
                if let Event::Hit(hit) = &beat.event {
                    self.afterglows[hit.to.index()].hurt = if hit.lost > 0 { HURT_SECONDS } else { 0.0 };
                    let is_heavy = hit.lost >= HEAVY || self.shown[hit.to].hp <= 0;
                    if is_heavy && !view.profile.settings.reduced_motion {
                        let spent = (beat.age - wind_up).min(STOP_SECONDS);
                        (self.stop, beat.age) = (STOP_SECONDS - spent, beat.age - spent);
                    }
                }
            }
            left = beat.age - wind_up - pause;
            if left < 0.0 {
                self.beats.push_front(beat);
                break;
            }
        }
        if let Some(last) = self.last.take_if(|_| self.beats.is_empty()) {
            self.show(last);
        }
        if self.is_current() && self.shown.is_over() {
            let fanfare = if self.shown.verdict() == Some(Verdict::Won) { Cue::Victory } else { Cue::Defeat };
            self.cues.extend((self.curtain == 0.0 && seconds > 0.0).then_some(fanfare));
            self.curtain += seconds;
        }
        self.sparks.advance(seconds);
        self.blazes.advance(seconds);
        for (afterglow, who) in self.afterglows.iter_mut().zip(self.shown.everyone()) {
            let fighter = &self.shown[who];
            afterglow.hurt = (afterglow.hurt - seconds).max(0.0);
            afterglow.draining += (fighter.hp as f32 - afterglow.draining) * approach(seconds / 3.0);
            let falling = if who == Who::HERO || fighter.max_hp >= MIGHTY { MIGHTY_FALL_SECONDS } else { FALL_SECONDS };
            let change = if fighter.alive() { seconds / FADE_SECONDS } else { -seconds / falling };
            afterglow.presence = (afterglow.presence + change).clamp(0.0, 1.0);
        }
    }

    fn show(&mut self, still: Combat) {
        self.afterglows.resize(still.fighters().len(), Afterglow { draining: 0.0, hurt: 0.0, presence: 0.0 });
        (self.shown, self.version) = (still, self.version.wrapping_add(1));
    }

    pub fn event(&self) -> Option<&Event> {
        self.beats.front().map(|beat| &beat.event)
    }

    pub fn health(&self, who: Who, coming_loss: (i32, i32)) -> Health {
        let fighter = &self.shown[who];
        Health { hp: fighter.hp, max_hp: fighter.max_hp, draining: self.afterglows[who.index()].draining, coming_loss }
    }

    pub fn presence(&self, who: Who) -> f32 {
        self.afterglows[who.index()].presence
    }

    /// From 1 at the moment of a wound, down to 0.
    pub fn hurt(&self, who: Who) -> f32 {
        self.afterglows[who.index()].hurt / HURT_SECONDS
    }

    /// Whom `who` is lunging at, and how far out they are: 1 as the blow lands, and below 0 while they draw back.
    pub fn lunge(&self, who: Who) -> Option<(Who, f32)> {
        let beat = self.beats.front()?;
        let (by, to) = match &beat.event {
            Event::Hit(hit) if hit.source != Some(Origin::Collision) => {
                (hit.harm.attacker().filter(|&by| by != hit.to)?, hit.to)
            }
            Event::Missed { by, to } => (*by, *to),
            Event::WoundUp { who: by, at } if *by == who => {
                return Some((*at, -0.5 * pulse(beat.age / timing(&beat.event).1)));
            }
            _ => return None,
        };
        let share = match beat.age / SWING_SECONDS {
            early @ ..0.6 => -0.35 * ease_out(early / 0.6),
            late @ ..1.0 => -0.35 + 1.35 * (late - 0.6) / 0.4,
            after => 1.0 - ease_out((after - 1.0) / 0.8),
        };
        (by == who).then_some((to, share))
    }

    /// Where `who` is on the board, in cells, which is between two while they walk.
    pub fn position(&self, who: Who) -> Point {
        let at = |cell: &Cell| point(cell.x.into(), cell.y.into());
        if let Some(Beat { event: Event::Moved { who: walker, path }, still: Some(_), age }) = self.beats.front()
            && *walker == who
            && let steps = age / STEP_SECONDS
            && let Some(from) = path.get(steps as usize).or(path.last())
        {
            return at(from).towards(at(path.get(steps as usize + 1).unwrap_or(from)), steps.fract());
        }
        at(&self.shown[who].at)
    }
}
