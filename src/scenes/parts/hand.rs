//! The fanned hand: which card is picked up, where each card is on its way to, and what each says.

use std::collections::BTreeMap;

use super::counts;
use super::playback::Playback;
use crate::content::Content;
use crate::content::card::{CardKind, Cost};
use crate::content::effect::Aim;
use crate::content::label::Period;
use crate::content::text::Quote;
use crate::content::theme::Colour;
use crate::rules::combat::{CardCopy, Combat, Play, Serial, Tool, Who};
use crate::rules::counters::{Counted, Keeper};
use crate::rules::refusal::Refusal;
use crate::rules::run::Command;
use crate::scenes::action::Action;
use crate::scenes::{Gesture, Pace, Painter, Reply};
use crate::ui::frame::Role;
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::motion::approach;
use crate::ui::widgets::{CARD, CardFace};

const RAISED_SCALE: f32 = 1.15;
const SMALL_SCALE: f32 = 0.25;
/// How far past a card's left edge the one beneath may show, since both lean and have round corners.
const SLANT: f32 = 18.0;

#[derive(Clone, Copy)]
pub struct HandLayout {
    /// The strip that resting cards lie in. Whatever of a card is lower than the window is hidden until it is raised.
    pub area: Rect,
    pub draw_pile: Point,
    pub discard_pile: Point,
    pub exhaust_pile: Point,
}

struct Moving {
    face: CardFace,
    now: Placement,
    goal: Placement,
    /// It has left the hand, and goes once it reaches its pile.
    leaving: bool,
    /// It is neither held nor pointed at.
    resting: bool,
    playable: Result<(), Refusal>,
}

#[derive(Default)]
pub struct Hand {
    held: Option<Tool>,
    dragged: bool,
    /// The next card will be flared.
    armed: bool,
    cards: BTreeMap<Serial, Moving>,
    /// The playback's version, the play being aimed and `armed`, when the faces were last written.
    written_for: Option<(u32, Option<Play>, bool)>,
}

impl Hand {
    pub fn held(&self) -> Option<Tool> {
        self.held
    }

    pub fn is_armed(&self) -> bool {
        self.armed
    }

    /// `play`, flared if it is of a card and a Flare is armed.
    pub fn as_armed(&self, play: Play) -> Play {
        play.flared(self.armed && matches!(play.tool, Tool::Card(_)))
    }

    /// After any change to the fight. A Flare stays armed through the rest of the turn, for as long as it can be paid.
    pub fn witness(&mut self, content: &Content, before: &Combat, now: &Combat) {
        self.put_back();
        self.armed &= before.turn() == now.turn() && now.check_flare(content).is_ok();
    }

    pub fn put_back(&mut self) {
        (self.held, self.dragged) = (None, false);
    }

    /// The card that is held, or else the one that is pointed at.
    pub fn considered(&self, p: &Painter, combat: &Combat) -> Option<Tool> {
        let pointed = || combat.piles().hand.iter().enumerate().find(|(index, _)| p.is_hot(&format!("hand.{index}")));
        self.held.or_else(|| pointed().map(|(_, copy)| Tool::Card(copy.serial)))
    }

    pub fn react(&mut self, gesture: &Gesture) -> Reply {
        match *gesture {
            Gesture::Grab(Action::Hold(tool)) => (self.held, self.dragged) = (Some(tool), true),
            Gesture::Click(Action::Hold(tool)) => {
                (self.held, self.dragged) = (Some(tool).filter(|_| self.held != Some(tool)), false)
            }
            Gesture::Click(Action::Flare) => self.armed = !self.armed,
            Gesture::Back if self.armed && self.held.is_none() => self.armed = false,
            Gesture::Drop | Gesture::Back if self.held.is_some() => self.put_back(),
            // A drag ends where it is let go, whatever comes of that.
            Gesture::Refused(_) | Gesture::Click(_) if self.dragged => {
                let aimed = matches!(gesture, Gesture::Click(Action::Do(Command::Play(_))) | Gesture::Refused(_));
                self.put_back();
                return if aimed { Reply::Pass } else { Reply::Done };
            }
            _ => return Reply::Pass,
        }
        Reply::Done
    }

    pub fn advance(&mut self, seconds: f32) {
        let share = approach(seconds);
        for Moving { now, goal, .. } in self.cards.values_mut() {
            let (at, angle) = (now.at.towards(goal.at, share), now.angle + (goal.angle - now.angle) * share);
            let scale = now.scale + (goal.scale - now.scale) * share;
            let arrived = (goal.at - at).length() < 0.5 && (goal.scale - scale).abs() < 0.003;
            *now = if arrived { *goal } else { Placement { at, angle, scale, detail: goal.detail } };
        }
        self.cards.retain(|_, card| !card.leaving || (card.goal.at - card.now.at).length() > 24.0);
    }

    /// `aimed` is the play whose numbers its card should show.
    pub fn describe(&mut self, p: &mut Painter, playback: &Playback, layout: HandLayout, aimed: Option<Play>) {
        let (content, combat) = (p.content, playback.shown());
        if self.written_for.replace((playback.version(), aimed, self.armed)) != self.written_for {
            self.write_faces(p, combat, layout, aimed);
        }
        let open = playback.pace() != Pace::Blocking;
        let count = combat.piles().hand.len();
        let pitch = ((layout.area.w - CARD.w) / (count.max(2) - 1) as f32).min(CARD.w + 4.0);
        let (mut raised, peeping) = (None, layout.area.bottom() > p.bounds.bottom());
        for (index, copy) in combat.piles().hand.iter().enumerate() {
            let next = combat.piles().hand.get(index + 1).and_then(|next| self.cards.get(&next.serial));
            let cover = next.filter(|next| next.resting && next.now == next.goal).map(|next| next.now.at.x + CARD.x);
            let Some(card) = self.cards.get_mut(&copy.serial) else { continue };
            let (id, tool) = (format!("hand.{index}"), Tool::Card(copy.serial));
            let from_middle = index as f32 - (count - 1) as f32 / 2.0;
            let lean = if peeping { 0.0 } else { from_middle * pitch / (layout.area.w / 2.0) };
            let rest = point(
                (layout.area.centre().x + from_middle * pitch).round(),
                (layout.area.y + CARD.h / 2.0 + lean * lean * 14.0).round(),
            );
            let (held, lifted) = (self.held == Some(tool), open && self.held.is_none() && p.is_hot(&id));
            let follows = p.attention.pointer.filter(|_| {
                held && self.dragged && !matches!(combat.aim(content, tool), Some(Aim::Enemy | Aim::Cell | Aim::Place))
            });
            let up = point(rest.x, p.bounds.bottom() - CARD.h * RAISED_SCALE / 2.0 - 10.0);
            card.goal = match follows {
                Some(pointer) => Placement::at(pointer + point(0.0, CARD.h * 0.4)),
                // Where the hand only peeps over the edge, a raised card would hide the targets behind it.
                None if held && peeping && !p.is_hot(&id) => Placement::at(rest - point(0.0, 18.0)),
                None if held || lifted => Placement::scaled(up, RAISED_SCALE),
                None if lean == 0.0 => Placement::at(rest),
                // It is resampled anyway, so it uses the pictures that it will need once it is raised.
                None => Placement { angle: lean * 0.06, detail: RAISED_SCALE, ..Placement::at(rest) },
            };
            card.resting = !held && !lifted;
            if held || lifted {
                raised = Some((index, copy.serial));
            } else {
                let exposed = if index + 1 < count { pitch } else { CARD.w };
                // What the next card is sure to hide is not drawn.
                let seen =
                    cover.filter(|_| card.now == card.goal && !peeping).map_or(p.bounds.right(), |edge| edge + SLANT);
                p.clipped(Rect { w: seen - p.bounds.x, ..p.bounds }, |p| {
                    p.dimmed(open && card.playable.is_err(), |p| {
                        p.overlapped_card(&card.face, card.now, exposed);
                        if peeping {
                            p.card_gist(&card.face, card.now, exposed);
                        }
                    })
                });
            }

            // The exposed strip does not move with the picture, so sweeping along the hand never flickers.
            let top = if lifted { up.y - CARD.h * RAISED_SCALE / 2.0 } else { rest.y + CARD.y };
            let bottom = if lifted { p.bounds.bottom() } else { (top + CARD.h).min(p.bounds.bottom()) };
            let strip =
                rect(rest.x + CARD.x, top, if index + 1 < count { pitch.min(CARD.w) } else { CARD.w }, bottom - top);
            let role = match card.playable {
                _ if !open => Role::Solid,
                Ok(()) => Role::Act(Action::Hold(tool)),
                Err(refusal) => Role::Refuse(refusal.reason(content)),
            };
            p.widget(id, strip, role).text(card.face.text()).key(Key::nth(index)).draggable = true;
            if open && self.held.is_none() {
                p.explain(|_| card.face.tip(content, outline(card.now)));
            }
        }
        for card in self.cards.values().filter(|card| card.leaving) {
            p.faded((card.now.scale - SMALL_SCALE) * 4.0 + 0.3, |p| p.card_face(&card.face, card.now, false));
        }
        if let Some((index, card)) = raised.and_then(|(index, serial)| Some((index, self.cards.get(&serial)?))) {
            p.dimmed(card.playable.is_err(), |p| p.card_face(&card.face, card.now, card.playable.is_ok()));
            if let Err(refusal) = card.playable {
                let reason = refusal.reason(content);
                let area = p.pill(
                    &reason,
                    outline(card.now).at(0.5, 0.0) - point(0.0, 28.0),
                    p.small().coloured(p.theme.loss),
                );
                p.label(format!("hand.{index}.why"), area, reason);
            }
        }
    }

    fn write_faces(&mut self, p: &Painter, combat: &Combat, layout: HandLayout, aimed: Option<Play>) {
        let content = p.content;
        let small = |at| Placement { scale: SMALL_SCALE, ..Placement::at(at) };
        for (serial, card) in self.cards.iter_mut().filter(|(serial, _)| combat.piles().in_hand(**serial).is_none()) {
            let spent = content.face(card.face.card).exhaust
                || combat.piles().exhaust.iter().any(|copy| copy.serial == *serial);
            if !std::mem::replace(&mut card.leaving, true) {
                card.goal = small(if spent { layout.exhaust_pile } else { layout.discard_pile });
            }
        }
        for copy in &combat.piles().hand {
            let tool = Tool::Card(copy.serial);
            let target: Option<Who> = aimed.filter(|play| play.tool == tool).and_then(|play| play.target.fighter());
            let flare = if self.armed && combat.check_flare(content).is_ok() {
                Some(combat.check_flare_of(content, tool))
            } else {
                None
            };
            let flared = flare == Some(Ok(()));
            let quotes = if flared {
                combat.quote_flare(content, tool, target)
            } else {
                combat.quote_tool(content, tool, target)
            };
            let mut face = CardFace { flared, ..face_in_fight(content, combat, *copy, &quotes) };
            face.notes
                .extend(flared.then(|| "Flared: it happens twice, and each number is both passes together".to_owned()));
            let now = self.cards.get(&copy.serial).map_or(small(layout.draw_pile), |known| known.now);
            // A pick that is under way, or a fight that is won, is no reason to dim the hand.
            let playable = combat
                .check_tool(content, tool)
                .and(flare.unwrap_or(Ok(())))
                .or_else(|refusal| combat.check_free().map_or(Ok(()), |()| Err(refusal)));
            let face = CardFace { flared: flared && playable.is_ok(), ..face };
            self.cards.insert(copy.serial, Moving { face, now, goal: now, leaving: false, resting: false, playable });
        }
    }

    /// An arc of beads from what is held to `to`.
    pub fn arrow(&self, p: &mut Painter, to: Point, on_target: bool) {
        let from = match self.held {
            Some(Tool::Card(serial)) => self.cards.get(&serial).map(|card| outline(card.now).at(0.5, 0.0)),
            Some(Tool::Draught(_)) => Some(p.bounds.corner() + point(56.0, 100.0)),
            None => None,
        };
        let Some(from) =
            from.filter(|&from| (to - from).length() > 60.0 && to.y < from.y.max(p.bounds.bottom() - 280.0))
        else {
            return;
        };
        let bend = point(from.x + (to.x - from.x) * 0.2, from.y.min(to.y) - 70.0);
        let along = |share: f32| from.towards(bend, share).towards(bend.towards(to, share), share);
        let (beads, colour) = (
            ((to - from).length() / 26.0).clamp(4.0, 22.0) as usize,
            if on_target { p.theme.gold } else { p.theme.paper },
        );
        for bead in 1..beads {
            let share = bead as f32 / beads as f32;
            p.disc(along(share), 5.0 + 3.5 * share, p.theme.ink);
            p.disc(along(share), 3.0 + 3.5 * share, colour);
        }
        let heading = to - along(0.93);
        let placement = Placement { angle: heading.y.atan2(heading.x), ..Placement::at(to) };
        p.placed(placement, |p| p.ornament("arrow_head", rect(-34.0, -22.0, 44.0, 44.0), Colour::WHITE));
    }
}

/// A card with its live numbers, its present cost, and a note on whatever else has become of it.
pub fn face_in_fight(content: &Content, combat: &Combat, copy: CardCopy, quotes: &[Quote]) -> CardFace {
    let (keeper, def) = (Keeper::Card(copy.serial), content.face(copy.card));
    // What it has grown in this fight is shown as part of its tally.
    let mut counters = combat.counters().clone();
    let is_tally = |counted: Counted| matches!(counted, Counted::Named(_)) && counted.period(content) == Period::Run;
    let growth: i32 =
        counters.iter().filter(|&(on, counted, _)| on == keeper && is_tally(counted)).map(|count| count.2).sum();
    counters.forget(|_, counted| is_tally(counted));
    let mut face = CardFace::new(content, copy.card.grown(growth), Some(quotes));
    face.cost = combat.cost(content, copy);
    let counts = counts::of(content, &counters, keeper, &def.triggers);
    face.count = face.count.or(counts.first().map(|count| count.number));
    face.notes.extend(counts.into_iter().map(|count| count.line));
    let working = combat.cost_working(content, copy).filter(|sum| !sum.is_plain());
    face.notes.extend(working.map(|sum| format!("Cost: {}", sum.working(content, ""))));
    face.notes
        .extend(combat.repeater(content, copy).map(|by| format!("{}: it will be played twice", by.name(content))));
    let is_spent = !def.exhaust && content.cards[copy.card.id].kind != CardKind::Power && face.cost != Cost::Unplayable;
    face.notes.extend((is_spent && combat.exhausts(content, copy)).then(|| "Playing it will exhaust it".to_owned()));
    face
}

fn outline(placement: Placement) -> Rect {
    Rect::around(placement.at, CARD.w * placement.scale, CARD.h * placement.scale)
}

/// The play of `tool`, when there is only one that it can have.
pub fn only_play(content: &Content, combat: &Combat, tool: Tool) -> Option<Play> {
    let mut plays = combat.plays(content, tool);
    plays.next().filter(|_| plays.next().is_none())
}
