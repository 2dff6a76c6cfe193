//! The brief effects of a fight: floating numbers, slashes, bursts, and the banner for a new turn.

use super::entries::signed;
use crate::content::Content;
use crate::content::art::{ArtId, Shelf};
use crate::content::board::Trove;
use crate::content::effect::Rule;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::{Side, Who};
use crate::rules::damage::Origin;
use crate::rules::journal::{Event, Fate, Harm, Reserve};
use crate::scenes::Painter;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::motion::{ease_out, pulse, scatter};
use crate::ui::text::Style;

const FLOAT_SECONDS: f32 = 1.0;
const BURST_SECONDS: f32 = 0.3;
const GLINT_SECONDS: f32 = 0.7;
const NOTICE_SECONDS: f32 = 4.0;
const BANNER_SECONDS: f32 = 0.8;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Slash,
    /// A blow that nothing absorbs.
    Thrust,
    Wound,
    Note,
}

struct Floater {
    who: Who,
    text: String,
    colour: Colour,
    icon: Option<ArtId>,
    kind: Kind,
    /// Floaters that start together start at different heights.
    lane: f32,
    age: f32,
}

#[derive(Default)]
pub struct Sparks {
    floaters: Vec<Floater>,
    banner: Option<(String, f32)>,
    /// One of the rules' limits was met.
    notice: Option<(String, f32)>,
    shake: f32,
    /// Whatever has just been triggered, and how far through its glint it is, from 0 to 1.
    pub glints: Vec<(Origin, f32)>,
}

impl Sparks {
    pub fn strike(&mut self, content: &Content, event: &Event) {
        let (theme, known) = (&content.theme, content.known);
        let icon = |status| content.status_icon(status);
        let named = |name| content.art.find(Shelf::Icons, name);
        let (who, text, colour, icon, kind) = match *event {
            Event::TurnBegan(Side::Enemy) => {
                return self.banner = Some((content.words("floater-enemy-turn").into(), 0.0));
            }
            Event::NightDeepens => return self.banner = Some((content.words("floater-night-deepens").into(), 0.0)),
            Event::Hit(ref hit) if hit.lost == 0 => {
                let guard = if hit.armoured > 0 { known.armour } else { known.block };
                let absorbed = hit.blocked + hit.armoured > 0;
                (
                    hit.to,
                    if absorbed { content.words("floater-absorbed") } else { "0" }.into(),
                    theme.block,
                    icon(guard).filter(|_| absorbed),
                    Kind::Note,
                )
            }
            Event::Hit(ref hit) => {
                self.shake = self.shake.max((hit.lost as f32 / 14.0).min(1.0));
                let (colour, icon, kind) = match hit.harm {
                    Harm::Poison(_) => (theme.poison, icon(known.poison), Kind::Wound),
                    Harm::Piercing { .. } => (theme.armour, named("intent_pierce"), Kind::Thrust),
                    _ => (theme.loss, None, if hit.harm.attacker().is_some() { Kind::Slash } else { Kind::Wound }),
                };
                (hit.to, format!("−{}", hit.lost), colour, icon, kind)
            }
            Event::Died(_) => return self.shake = self.shake.max(0.7),
            Event::Collided { .. } | Event::Falls(_) => return self.shake = 1.4,
            Event::Flame(amount) => (Who::HERO, signed(amount).0, theme.gold, named("flame"), Kind::Note),
            Event::Rekindled(_) => {
                (Who::HERO, content.words("floater-flame-comes-back").into(), theme.gold, named("flame"), Kind::Note)
            }
            Event::MayStep(who) => (who, content.words("floater-step").into(), theme.gain, named("step"), Kind::Note),
            Event::WoundUp { who, .. } => {
                (who, content.words("floater-winds-up").into(), theme.loss, named("wind_up"), Kind::Note)
            }
            Event::Claimed { who, kind } => (
                who,
                if kind == Trove::Chest { content.words("floater-taken") } else { content.words("floater-freed") }
                    .into(),
                theme.gold,
                None,
                Kind::Note,
            ),
            Event::Missed { to, .. } => (to, content.words("floater-miss").into(), theme.paper, None, Kind::Note),
            Event::Gained { who, what, amount, .. } => {
                let (colour, icon) = match what {
                    Reserve::Health => (theme.gain, content.art.find(Shelf::Icons, "heart")),
                    Reserve::Block => (theme.block, icon(known.block)),
                    Reserve::Armour => (theme.armour, icon(known.armour)),
                };
                (who, format!("+{amount}"), colour, icon, Kind::Note)
            }
            Event::Applied { who, status, value, .. } => {
                (who, content.status_noun(status, value), theme.gold, icon(status), Kind::Note)
            }
            Event::Extended { who, status, turns } => {
                (who, say!(content, "count-more-turns", count = turns), theme.gold, icon(status), Kind::Note)
            }
            Event::Triggered { origin, .. } => return self.glints.push((origin, 0.0)),
            Event::Resisted { who, status } => {
                (who, content.words("floater-shaken-off").into(), theme.paper, icon(status), Kind::Note)
            }
            Event::Multiplied { who, status, value } => {
                (who, say!(content, "floater-now", value = value), theme.gold, icon(status), Kind::Note)
            }
            Event::Prevented { who, rule, origin } => {
                self.glints.push((origin, 0.0));
                let text = match rule {
                    Rule::Immune(_) => content.words("floater-immune").into(),
                    Rule::NoBlock => say!(content, "floater-no", status = content.statuses[known.block].title),
                    Rule::NoDraw => content.words("floater-no-draw").into(),
                    _ => content.words("floater-no-gold").into(),
                };
                (who, text, theme.paper, None, Kind::Note)
            }
            Event::Guarded { by, .. } => (by, content.words("floater-guards").into(), theme.block, None, Kind::Note),
            Event::Counted { who, owner: None, counter, value } => {
                (who, format!("{} {value}", content.counters[counter].name), theme.gold, named("counter"), Kind::Note)
            }
            Event::Counted { owner: Some(origin), .. } => return self.glints.push((origin, 0.0)),
            Event::PutOff(who) => {
                (who, content.words("counts-next-turn").into(), theme.gold, named("later"), Kind::Note)
            }
            Event::Gold(amount) => (Who::HERO, signed(amount).0, theme.gold, named("gold"), Kind::Note),
            Event::MaxHealth { who, amount } => (who, signed(amount).0, theme.gold, named("max_health"), Kind::Note),
            Event::Roused(who) => (who, content.words("floater-again").into(), theme.gain, None, Kind::Note),
            Event::Revived(who) => (who, content.words("floater-rises").into(), theme.gain, None, Kind::Note),
            Event::Fled(who) => {
                (who, content.words("floater-flees").into(), theme.paper, named("intent_flee"), Kind::Note)
            }
            Event::Card { fate: Fate::PlayedAgain, .. } => {
                (Who::HERO, content.words("floater-again").into(), theme.gold, named("card"), Kind::Note)
            }
            Event::Card { card, fate: Fate::Stolen } => (
                Who::HERO,
                say!(content, "floater-stolen", card = content.card_name(card)),
                theme.loss,
                named("card"),
                Kind::Note,
            ),
            Event::Capped(cap) => return self.notice = Some((super::log::capped(content, cap), 0.0)),
            _ => return,
        };
        let lane = self.floaters.iter().filter(|other| other.who == who && other.age < 0.45).count() % 4;
        self.floaters.push(Floater { who, text, colour, icon, kind, lane: lane as f32, age: 0.0 });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.floaters.iter_mut().for_each(|floater| floater.age += seconds);
        self.floaters.retain(|floater| floater.age < FLOAT_SECONDS);
        self.banner =
            self.banner.take().map(|(text, age)| (text, age + seconds)).filter(|(_, age)| *age < BANNER_SECONDS);
        self.notice =
            self.notice.take().map(|(text, age)| (text, age + seconds)).filter(|(_, age)| *age < NOTICE_SECONDS);
        self.glints.iter_mut().for_each(|(_, share)| *share += seconds / GLINT_SECONDS);
        self.glints.retain(|(_, share)| *share < 1.0);
        self.shake = (self.shake - seconds * 4.0).max(0.0);
    }

    /// How far the camera is jolted, in stage pixels.
    pub fn shake(&self, p: &Painter) -> Point {
        let (time, strength) = (p.time, if p.calm { 0.0 } else { self.shake * 8.0 });
        point((time * 71.0).sin(), (time * 53.0).cos() * 0.6) * strength
    }

    /// `chest` says where a fighter is, and `size` how large fighters are beside those of a card battle.
    pub fn describe(&self, p: &mut Painter, size: f32, chest: impl Fn(Who) -> Option<Point>) {
        for floater in &self.floaters {
            let Some(chest) = chest(floater.who) else { continue };
            if floater.age < BURST_SECONDS && !p.calm {
                burst(p, floater, chest, size);
            }
            let style = if floater.kind == Kind::Note { p.large().bold() } else { p.heading() };
            let style = Style { size: style.size * if floater.kind == Kind::Note { 1.0 } else { 1.25 }, ..style };
            let at = chest
                + point(
                    0.0,
                    floater.lane * p.theme.icon.0 - (20.0 + 70.0 * ease_out(floater.age / FLOAT_SECONDS)) * size.sqrt(),
                );
            let at = Rect::around(at, style.width(&floater.text) + 52.0, style.size).kept_inside(p.safe).centre();
            p.faded((FLOAT_SECONDS - floater.age) * 4.0, |p| {
                let shift = point(if floater.icon.is_some() { 16.0 } else { 0.0 }, 0.0);
                p.fill(
                    Rect::around(at, style.width(&floater.text) + 20.0 + shift.x * 2.0, style.size + 6.0),
                    style.size,
                    p.theme.ink.faded(0.6),
                );
                p.picture(
                    floater.icon,
                    Rect::square(at - point(style.width(&floater.text) / 2.0 + 2.0, 0.0), p.theme.icon.0),
                );
                p.outlined(&floater.text, at + shift, style.centred().coloured(floater.colour));
            });
        }
        if let Some((text, age)) = &self.notice {
            let (at, style) = (p.safe.at(0.5, 0.2), p.body().coloured(p.theme.loss));
            p.faded((NOTICE_SECONDS - age) * 4.0, |p| p.pill(text, at, style));
        }
        if let Some((text, age)) = &self.banner {
            // Down here lies only the hand, which has just been discarded.
            let area = p.safe.placed((p.safe.w, p.banner_height()), 0.5, p.sized(0.95, 0.97));
            p.faded(pulse(age / BANNER_SECONDS) * 2.0, |p| {
                p.fill(area.middle(2.0 * p.bounds.w, area.h * 1.2), 0.0, p.theme.ink.faded(0.75));
                p.banner(text, area);
            });
        }
    }
}

fn burst(p: &mut Painter, floater: &Floater, chest: Point, size: f32) {
    let share = floater.age / BURST_SECONDS;
    p.glow(chest, (60.0 + 70.0 * share) * size, floater.colour.faded(0.55 * (1.0 - share)));
    if floater.kind == Kind::Slash {
        let placement =
            Placement { angle: share * 0.35, scale: (0.8 + 0.6 * ease_out(share)) * size, ..Placement::at(chest) };
        p.placed(placement, |p| {
            p.ornament("slash", Rect::square(Point::default(), 160.0), p.theme.paper.faded(1.4 - 1.4 * share))
        });
    }
    if floater.kind == Kind::Thrust {
        let along = |share: f32| chest + point(150.0, 40.0) * (size * (2.0 * ease_out(share) - 1.0));
        p.line(along(share - 0.25), along(share + 0.1), 3.0 + 5.0 * size, p.theme.paper.faded(1.4 - 1.4 * share));
    }
    for spark in 0..7 {
        let (sin, cos) = ((spark as f32 + scatter(spark)) * 0.9).sin_cos();
        let at = chest + point(cos, sin) * ((50.0 + 50.0 * scatter(spark + 9)) * ease_out(share) * size);
        p.ornament("spark", Rect::square(at, 18.0), floater.colour.faded(1.0 - share));
    }
}
