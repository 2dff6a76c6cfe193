//! What the party carries, down the left edge: draught slots, companions, keepsakes and curses.

use super::counts::{self, Count};
use super::{entries, top_bar};
use crate::content::id::ItemId;
use crate::content::item::ItemKind;
use crate::content::label::Period;
use crate::content::theme::Colour;
use crate::rules::combat::{Combat, Tool, Who};
use crate::rules::counters::{Counted, Keeper};
use crate::rules::damage::Origin;
use crate::rules::encounter::Good;
use crate::rules::run::Run;
use crate::scenes::action::{Action, Panel, Question};
use crate::scenes::{BarNotes, Painter};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::motion::pulse;
use crate::ui::widgets::{Button, Section, Tip};

const SIDE: f32 = 40.0;
const PITCH: f32 = 44.0;
/// What a fight's controls take from the bottom of the window.
const FOOT: f32 = 128.0;
/// Keepsakes with less room than this each stand in two staggered files, at the smaller size.
const TIGHT: f32 = 32.0;

/// `usable` is false while the player has to wait.
pub fn describe(p: &mut Painter, run: &Run, notes: &BarNotes, usable: bool) {
    let (content, party) = (p.content, &run.party);
    let corner = p.bounds.corner() + point(8.0, top_bar::HEIGHT + 10.0);
    let mut slots = (0..).map(|index| rect(corner.x, corner.y + index as f32 * PITCH, SIDE, SIDE));
    let mut draughts = party.items_of(content, ItemKind::Draught);
    let mut held = notes.held;
    // A slot that has been taken away keeps the draught that was in it.
    let room = party.draught_slots(content).max(party.items_of(content, ItemKind::Draught).count());
    let counters = run.combat().map_or(&party.counters, Combat::counters);
    for (index, slot) in slots.by_ref().take(room).enumerate() {
        match draughts.next() {
            Some(item) => {
                let in_hand = held.take_if(|held| *held == Tool::Draught(item)).is_some();
                draught(p, run, (index, item), slot, in_hand, usable);
            }
            None => {
                p.fill(slot, 9.0, p.theme.ink.faded(0.55));
                p.icon("draught_slot", slot.centre(), 30.0);
                p.label(format!("bar.slot.{index}"), slot, "");
                p.explain(|area| {
                    Tip::beside(
                        area,
                        vec![Section::new("Empty slot", "Room for a draught, which is used once, in a fight.")],
                    )
                });
            }
        }
    }

    for ((index, &friend), slot) in party.companions.iter().enumerate().zip(slots.by_ref()) {
        p.fill(slot, 9.0, p.theme.raised.faded(0.85));
        glint(p, notes, Origin::Unit(friend.unit), slot);
        p.dimmed(friend.wounded, |p| p.picture(content.picture_of(friend.unit), slot.inset(1.0)));
        if friend.wounded {
            p.icon("wounded", slot.at(0.78, 0.76), 22.0);
        } else if friend.rank > 0 {
            count(p, slot, friend.rank.into());
        }
        p.label(format!("bar.companion.{index}"), slot, &content.units[friend.unit].name);
        p.explain(|area| {
            let mut sections = entries::of_companion(content, friend).sections(content);
            let state = if friend.wounded {
                "Wounded: absent until tended at a camp".into()
            } else {
                format!("Companion, rank {}", friend.rank)
            };
            let triggers = content.units[friend.unit].companion.as_ref().map_or(&[][..], |def| &def.triggers);
            let counts = counts::of(content, counters, Keeper::Held(Who::HERO, Origin::Unit(friend.unit)), triggers);
            sections[0].footer = [state].into_iter().chain(counts.into_iter().map(|count| count.line)).collect();
            Tip::beside(area, sections)
        });
    }

    let mut kept: Vec<(ItemId, usize)> = Vec::new();
    for &item in party.items.iter().filter(|&&item| content.items[item].kind != ItemKind::Draught) {
        match kept.iter_mut().find(|(known, _)| *known == item) {
            Some((_, copies)) => *copies += 1,
            None => kept.push((item, 1)),
        }
    }
    let top = slots.next().map_or(corner.y, |slot| slot.y);
    let pitch = ((p.bounds.bottom() - FOOT - top - TIGHT / 2.0) / kept.len() as f32).clamp(4.0, PITCH).floor();
    for (index, (item, copies)) in kept.into_iter().enumerate() {
        let side = pitch.max(TIGHT) - 4.0;
        let aside = if pitch < TIGHT { (index % 2) as f32 * 22.0 - 4.0 } else { (SIDE - side) / 2.0 };
        let slot = rect(corner.x + aside, top + index as f32 * pitch, side, side);
        p.fill(slot, SIDE / 2.0, p.theme.ink.faded(0.55));
        glint(p, notes, Origin::Item(item), slot);
        p.picture(content.picture_of(item), slot.inset(if side < SIDE { 0.0 } else { 2.0 }));
        if copies > 1 {
            count(p, slot, copies);
        }
        let (def, keeper) = (&content.items[item], Keeper::item(item));
        let mut counts = counts::of(content, counters, keeper, &def.triggers);
        let journeys = (0..=u8::MAX).zip(&def.journey).map(|(index, trigger)| (Counted::Journey(index), trigger.limit));
        let limits = journeys.chain(def.camp.as_ref().map(|choice| (Counted::Camp, choice.limit)));
        let left = limits.filter_map(|(counted, limit)| counters.left(keeper, counted, limit));
        counts.extend(left.map(|left| counts::uses(left, Period::Run)));
        p.label(format!("bar.item.{index}"), slot, &def.name);
        p.explain(|area| {
            let mut sections = entries::of_good(content, Good::Item(item)).sections(content);
            sections[0].footer.extend((copies > 1).then(|| format!("{copies} copies, and each counts")));
            sections[0].footer.extend(counts.iter().map(|count| count.line.clone()));
            Tip::beside(area, sections)
        });
        if let Some(Count { number, .. }) = counts.first() {
            p.outlined(&number.to_string(), slot.at(1.0, 0.15), p.small().bold().right().coloured(p.theme.gold));
        }
    }
}

/// Lights up whatever has just acted.
fn glint(p: &mut Painter, notes: &BarNotes, origin: Origin, slot: Rect) {
    if let Some(&(_, share)) = notes.glints.iter().rfind(|(acted, _)| *acted == origin) {
        p.glow(slot.centre(), slot.w * 1.5, p.theme.gold.faded(pulse(share) * 1.5));
        p.edge(slot.inset(-2.0), slot.w, 3.0, p.theme.gold.faded(pulse(share) * 1.5));
    }
}

fn count(p: &mut Painter, slot: Rect, count: usize) {
    p.outlined(&count.to_string(), slot.at(1.0, 0.8), p.body().bold().right().coloured(Colour::WHITE));
}

/// A click picks a draught up where it can be used, and otherwise offers to throw it away.
fn draught(p: &mut Painter, run: &Run, (index, item): (usize, ItemId), slot: Rect, in_hand: bool, usable: bool) {
    let (content, id) = (p.content, format!("draught.{index}"));
    let throw_away = Action::Open(Panel::Confirm(Question::ThrowAway(item)));
    let playable = run.combat().is_some_and(|combat| combat.check_tool(content, Tool::Draught(item)).is_ok());
    let role = match (usable, playable) {
        (false, _) => Role::Solid,
        (true, true) => Role::Act(Action::Hold(Tool::Draught(item))),
        (true, false) => Role::Act(throw_away),
    };
    p.tile(slot, in_hand || p.is_hot(&id));
    p.picture(content.picture_of(item), slot.inset(3.0));
    p.widget(id, slot, role).text(&content.items[item].name).draggable = playable;
    p.explain(|area| {
        let mut sections = entries::of_good(content, Good::Item(item)).sections(content);
        let how = if playable { "Click it, then its target." } else { "For use in a fight. Click to throw it away." };
        sections[0].footer.push(how.into());
        Tip::beside(area, sections)
    });
    if in_hand {
        p.button(
            Button::secondary("throw_away", "Throw Away"),
            rect(slot.right() + 8.0, slot.y, 130.0, SIDE),
            Role::Act(throw_away),
        );
        let prompt = format!("{}: choose a target", content.items[item].name);
        p.pill(&prompt, slot.at(1.0, 0.5) + point(162.0 + p.body().width(&prompt) / 2.0, 0.0), p.body());
    }
}
