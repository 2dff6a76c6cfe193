//! The hand: which card is picked up, where each card is on its way to, and what each says.

mod faces;
mod fan;
mod tray;

use std::collections::BTreeMap;

pub use faces::face_in_fight;
pub use tray::tray_height;

use super::chrome::Chrome;
use super::playback::Playback;
use crate::content::Content;
use crate::content::text::Quote;
use crate::content::theme::Colour;
use crate::rules::combat::{Combat, Play, Serial, Target, Tool, Who};
use crate::rules::refusal::Refusal;
use crate::rules::run::Command;
use crate::scenes::action::Action;
use crate::scenes::{Gesture, Pace, Painter, Reply};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::{Region, Role};
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::motion::approach;
use crate::ui::widgets::{CARD, CardFace};

/// No more than keeps a raised card under the statuses.
const RAISED_SCALE: f32 = 1.06;
const SMALL_SCALE: f32 = 0.25;
const THROWN_SCALE: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct HandLayout {
    /// Where resting cards lie: whole and fanned if it is as high as a card, and otherwise as tiles in a tray.
    pub area: Rect,
    /// Draw, discard and exhaust.
    pub piles: [Rect; 3],
    /// Where a phone shows the selected card large. The wide layout raises it instead.
    pub showcase: Option<Rect>,
    /// A touch on as much of that card as lies in here goes through to the fight.
    pub see_through: Rect,
}

struct Moving {
    face: CardFace,
    /// Its face before any note, and the numbers that it was written with.
    plain: (CardFace, Vec<Quote>),
    now: Placement,
    goal: Placement,
    /// The target of a card that has been played, which it visits first.
    by_way_of: Option<Placement>,
    /// The middle of its top edge, where an arrow starts.
    tip: Point,
    /// It has left the hand, and goes once it reaches its pile.
    leaving: bool,
    /// It is neither held nor pointed at.
    resting: bool,
    playable: Result<(), Refusal>,
}

/// All that the faces depend on.
#[derive(Clone, Copy, PartialEq)]
struct Occasion {
    version: u32,
    is_current: bool,
    aimed: Option<Play>,
    armed: bool,
}

#[derive(Default)]
pub struct Hand {
    held: Option<Tool>,
    dragged: bool,
    /// What has just been played, until its card is sent on its way.
    thrown: Option<Play>,
    /// The next card will be flared.
    armed: bool,
    cards: BTreeMap<Serial, Moving>,
    written_for: Option<Occasion>,
    /// The card that is held or pointed at, with its place in the hand.
    raised: Option<(usize, Serial)>,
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
        if let Gesture::Click(Action::Do(Command::Play(play))) = *gesture {
            self.thrown = Some(play);
        }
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
        for Moving { now, goal, by_way_of, .. } in self.cards.values_mut() {
            by_way_of.take_if(|target| share >= 1.0 || (target.at - now.at).length() < 10.0);
            let goal = by_way_of.as_ref().unwrap_or(goal);
            let (at, angle) = (now.at.towards(goal.at, share), now.angle + (goal.angle - now.angle) * share);
            let scale = now.scale + (goal.scale - now.scale) * share;
            let arrived = (goal.at - at).length() < 0.5 && (goal.scale - scale).abs() < 0.003;
            *now = if arrived { *goal } else { Placement { at, angle, scale, detail: goal.detail } };
        }
        self.cards.retain(|_, card| {
            !card.leaving || card.by_way_of.is_some() || (card.goal.at - card.now.at).length() > 24.0
        });
    }

    /// Sends a card that has just been played to where `place` says that its target is.
    pub fn send_thrown(&mut self, place: impl FnOnce(Target) -> Option<Point>) {
        let Some(Play { tool: Tool::Card(serial), target, .. }) = self.thrown.take() else { return };
        if let Some((card, at)) = self.cards.get_mut(&serial).zip(place(target)) {
            let angle = 0.2 * (at - card.now.at).unit().x;
            card.by_way_of = Some(Placement { at, angle, scale: THROWN_SCALE, ..card.now });
        }
    }

    /// `aimed` is the play whose numbers its card should show.
    pub fn describe(&mut self, p: &mut Painter, playback: &Playback, layout: HandLayout, aimed: Option<Play>) {
        let (combat, open) = (playback.shown(), playback.pace() != Pace::Blocking);
        let now = Occasion { version: playback.version(), is_current: playback.is_current(), aimed, armed: self.armed };
        let last = self.written_for.replace(now);
        if last != Some(now) {
            // Quoting a hand is too slow to do for every event, so its numbers wait for the last.
            let keeps_numbers =
                !now.is_current && last.is_some_and(|last| (last.aimed, last.armed) == (aimed, self.armed));
            self.write_faces(p, combat, layout, aimed, keeps_numbers);
        }
        let is_raised = |&(index, serial): &(usize, Serial)| match self.held {
            Some(held) => held == Tool::Card(serial),
            None => open && p.is_hot(&format!("hand.{index}")),
        };
        self.raised = combat.piles().hand.iter().map(|copy| copy.serial).enumerate().find(is_raised);
        p.in_region(Region::Hand, |p| match layout.area.h >= CARD.h && !p.layout.is_phone() {
            true => self.fan(p, combat, layout.area, open),
            false => self.tray(p, combat, layout, open),
        });
    }

    /// A card's widget. `shown` is where its words are to be read, which its keywords stand beside.
    fn offer(&self, p: &mut Painter, (index, serial): (usize, Serial), area: Rect, shown: Rect, open: bool) {
        let (content, tool, Some(card)) = (p.content, Tool::Card(serial), self.cards.get(&serial)) else { return };
        let role = match card.playable {
            _ if !open => Role::Solid,
            Ok(()) => Role::Act(Action::Hold(tool)),
            Err(refusal) => Role::Refuse(refusal.reason(content)),
        };
        let widget = p.widget(format!("hand.{index}"), area, role).text(card.face.text());
        widget.shortcut(Shortcut::slot(index)).on(self.held == Some(tool)).draggable = true;
        p.speak(|| card.face.spoken(content));
        if open && self.held.is_none() {
            p.explain(|_| card.face.tip(content, shown));
        }
    }

    /// The raised card whole at `placement`, under the reason why it cannot be played.
    fn raise(&self, p: &mut Painter, placement: impl FnOnce(&Moving) -> Placement) {
        let Some(card) = self.raised.and_then(|(_, serial)| self.cards.get(&serial)) else { return };
        let placement = placement(card);
        p.dimmed(card.playable.is_err(), |p| p.card_face(&card.face, placement, card.playable.is_ok()));
        self.why_not(p, outline(placement).at(0.5, 0.0) - point(0.0, p.theme.icon.0));
    }

    fn why_not(&self, p: &mut Painter, at: Point) {
        let refused = self.raised.and_then(|(index, serial)| Some((index, self.cards.get(&serial)?.playable.err()?)));
        if let Some((index, refusal)) = refused {
            let reason = refusal.reason(p.content);
            let area = p.pill(&reason, at, p.small().coloured(p.theme.loss));
            p.label(format!("hand.{index}.why"), area, reason);
        }
    }

    fn write_faces(
        &mut self,
        p: &Painter,
        combat: &Combat,
        layout: HandLayout,
        aimed: Option<Play>,
        keeps_numbers: bool,
    ) {
        let content = p.content;
        let small = |pile: Rect| Placement { scale: SMALL_SCALE, detail: RAISED_SCALE, ..Placement::at(pile.centre()) };
        let [draw_pile, discard_pile, exhaust_pile] = layout.piles;
        for (serial, card) in self.cards.iter_mut().filter(|(serial, _)| combat.piles().in_hand(**serial).is_none()) {
            let spent = content.face(card.face.card).exhaust
                || combat.piles().exhaust.iter().any(|copy| copy.serial == *serial);
            if !std::mem::replace(&mut card.leaving, true) {
                card.goal = small(if spent { exhaust_pile } else { discard_pile });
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
            let known = self.cards.remove(&copy.serial);
            let (now, by_way_of) =
                known.as_ref().map_or((small(draw_pile), None), |known| (known.now, known.by_way_of));
            let card = faces::grown(content, combat, *copy);
            let written = known.filter(|known| known.plain.0.card == card);
            let quotes = match &written {
                Some(known) if keeps_numbers && !known.leaving => known.plain.1.clone(),
                _ if flared => combat.quote_flare(content, tool, target),
                _ => combat.quote_tool(content, tool, target),
            };
            // Writing is the slow part, and few events change a card's numbers.
            let plain = written.map(|known| known.plain).filter(|plain| plain.1 == quotes);
            let plain = plain.unwrap_or_else(|| (CardFace::new(content, card, Some(&quotes)), quotes));
            let mut face = faces::annotated(content, combat, *copy, plain.0.clone());
            face.notes.extend(flared.then(|| content.words("hand-flared-happens").to_owned()));
            // A pick that is under way, or a fight that is won, is no reason to dim the hand.
            let playable = combat
                .check_tool(content, tool)
                .and(flare.unwrap_or(Ok(())))
                .or_else(|refusal| combat.check_free().map_or(Ok(()), |()| Err(refusal)));
            let face = CardFace { flared: flared && playable.is_ok(), ..face };
            self.cards.insert(
                copy.serial,
                Moving {
                    face,
                    plain,
                    now,
                    goal: now,
                    by_way_of,
                    tip: now.at,
                    leaving: false,
                    resting: false,
                    playable,
                },
            );
        }
    }

    /// An arc of beads from what is held to `to`.
    pub fn arrow(&self, p: &mut Painter, to: Point, on_target: bool) {
        let from = match self.held {
            Some(Tool::Card(serial)) => self.cards.get(&serial).map(|card| card.tip),
            Some(Tool::Draught(_)) => Some(Chrome::of(p).belt.corner() + point(1.4, 1.3) * p.theme.target.0),
            None => None,
        };
        let Some(from) = from.filter(|&from| (to - from).length() > 60.0 && to.y < from.y.max(p.safe.at(0.0, 0.65).y))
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

fn outline(placement: Placement) -> Rect {
    Rect::around(placement.at, CARD.w * placement.scale, CARD.h * placement.scale)
}

/// A whole card, raised from the foot of the window.
fn raised_at(p: &Painter, x: f32) -> Placement {
    Placement::scaled(point(x, p.safe.bottom() - CARD.h * RAISED_SCALE / 2.0 - 2.0), RAISED_SCALE)
}

/// The play of `tool`, when there is only one that it can have.
pub fn only_play(content: &Content, combat: &Combat, tool: Tool) -> Option<Play> {
    let mut plays = combat.plays(content, tool);
    plays.next().filter(|_| plays.next().is_none())
}
