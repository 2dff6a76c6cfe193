//! What the party carries, down the left edge or under an upright phone's bar: draught slots, companions, keepsakes and curses.

use super::chrome::Chrome;
use super::counts::{self, Count};
use super::entries;
use crate::content::Content;
use crate::content::id::ItemId;
use crate::content::item::ItemKind;
use crate::content::label::Period;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::{Combat, Tool, Who};
use crate::rules::counters::{Counted, Counters, Keeper};
use crate::rules::damage::Origin;
use crate::rules::encounter::Good;
use crate::rules::party::{Companion, Party};
use crate::rules::run::Run;
use crate::scenes::action::{Action, Panel, Question};
use crate::scenes::{BarNotes, Painter};
use crate::ui::frame::{Axis, Role, Voice};
use crate::ui::geometry::{Rect, point};
use crate::ui::input::Device;
use crate::ui::motion::pulse;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Scroll, Section, Tip};

/// Keepsakes and curses, each with how many there are of it.
fn kept(content: &Content, party: &Party) -> Vec<(ItemId, usize)> {
    let mut kept: Vec<(ItemId, usize)> = Vec::new();
    for &item in party.items.iter().filter(|&&item| content.items[item].kind != ItemKind::Draught) {
        match kept.iter_mut().find(|(known, _)| *known == item) {
            Some((_, copies)) => *copies += 1,
            None => kept.push((item, 1)),
        }
    }
    kept
}

/// The widget that stands for something that the party has just gained.
pub fn place_of(content: &Content, party: &Party, good: Good) -> String {
    match good {
        Good::Card(_) => "bar.deck".to_owned(),
        Good::Companion(_) => format!("bar.companion.{}", party.companions.len().saturating_sub(1)),
        Good::Item(item) => match kept(content, party).iter().position(|&(known, _)| known == item) {
            Some(index) => format!("bar.item.{index}"),
            None => format!("draught.{}", party.items_of(content, ItemKind::Draught).count().saturating_sub(1)),
        },
    }
}

/// `usable` is false while the player has to wait. What does not fit scrolls.
pub fn describe(p: &mut Painter, run: &Run, notes: &BarNotes, usable: bool) {
    let (content, party, belt, side) = (p.content, &run.party, Chrome::of(p).belt, p.theme.target.0);
    let axis = if p.layout == Layout::Upright { Axis::Across } else { Axis::Down };
    let draughts: Vec<ItemId> = party.items_of(content, ItemKind::Draught).collect();
    let in_hand = draughts.iter().position(|&item| notes.held == Some(Tool::Draught(item)));
    let kept = kept(content, party);
    p.pane(Scroll::lesser("belt", axis), belt, |p, whole| {
        let mut line = Space::new(whole, p.theme.gap.0 * 0.4);
        let next = |line: &mut Space, length| if axis == Axis::Down { line.top(length) } else { line.left(length) };
        next(&mut line, p.sized(6.0, 1.0));
        // A slot that has been taken away keeps the draught that was in it.
        for index in 0..party.draught_slots(content).max(draughts.len()) {
            let slot = next(&mut line, side).middle(side, side);
            match draughts.get(index) {
                Some(&item) => draught(p, run, (index, item), slot, in_hand == Some(index), usable),
                None => empty_slot(p, index, slot),
            }
        }
        for (index, &friend) in party.companions.iter().enumerate() {
            companion(p, run, notes, (index, friend), next(&mut line, side).middle(side, side));
        }
        let is_crowded = kept.len() as f32 * (side + line.gap) > axis.of(point(line.rest.w, line.rest.h));
        let (files, side) = if is_crowded { p.sized((2, side * 0.65), (1, side * 0.8)) } else { (1, side) };
        for (row, pair) in kept.chunks(files).enumerate() {
            let places = next(&mut line, side - if is_crowded { 2.0 } else { 0.0 }).middle(side, side).row(files, 0.0);
            for ((index, &item), slot) in (row * files..).zip(pair).zip(places) {
                keepsake(p, run, notes, (index, item), slot);
            }
        }
        axis.of(line.rest.corner() - whole.corner())
    });
    in_hand.into_iter().for_each(|index| held_draught(p, draughts[index], index));
}

fn empty_slot(p: &mut Painter, index: usize, slot: Rect) {
    let content = p.content;
    p.fill(slot, 9.0, p.theme.ink.faded(0.55));
    p.icon("draught_slot", slot.centre(), slot.w * 0.75);
    p.label(format!("bar.slot.{index}"), slot, "");
    p.speak(|| content.words("belt-empty-slot").to_owned());
    p.explain(|area| {
        Tip::beside(area, vec![Section::new(content.words("belt-empty-slot"), content.words("belt-room-draught"))])
    });
}

fn counters(run: &Run) -> &Counters {
    run.combat().map_or(&run.party.counters, Combat::counters)
}

fn companion(p: &mut Painter, run: &Run, notes: &BarNotes, (index, friend): (usize, Companion), slot: Rect) {
    let content = p.content;
    p.fill(slot, 9.0, p.theme.raised.faded(0.85));
    glint(p, notes, Origin::Unit(friend.unit), slot);
    p.dimmed(friend.wounded, |p| p.picture(content.picture_of(friend.unit), slot.inset(1.0)));
    if friend.wounded {
        p.icon("wounded", slot.at(0.74, 0.74), slot.w * 0.55);
    } else if friend.rank > 0 {
        count(p, slot, friend.rank.into());
    }
    p.label(format!("bar.companion.{index}"), slot, &content.units[friend.unit].name);
    p.explain(|area| {
        let mut sections = entries::of_companion(content, friend).sections(content);
        let state = if friend.wounded {
            content.words("belt-wounded-absent").into()
        } else {
            say!(content, "belt-companion-rank", rank = friend.rank)
        };
        let triggers = content.units[friend.unit].companion.as_ref().map_or(&[][..], |def| &def.triggers);
        let counts = counts::of(content, counters(run), Keeper::Held(Who::HERO, Origin::Unit(friend.unit)), triggers);
        sections[0].footer = [state].into_iter().chain(counts.into_iter().map(|count| count.line)).collect();
        Tip::beside(area, sections)
    });
}

fn keepsake(
    p: &mut Painter,
    run: &Run,
    notes: &BarNotes,
    (index, (item, copies)): (usize, (ItemId, usize)),
    slot: Rect,
) {
    let (content, counters) = (p.content, counters(run));
    p.fill(slot, slot.w, p.theme.ink.faded(0.55));
    glint(p, notes, Origin::Item(item), slot);
    p.picture(content.picture_of(item), slot.inset(if slot.w < p.theme.target.0 { 0.0 } else { 2.0 }));
    if copies > 1 {
        count(p, slot, copies);
    }
    let (def, keeper) = (&content.items[item], Keeper::item(item));
    let mut counts = counts::of(content, counters, keeper, &def.triggers);
    let journeys = (0..=u8::MAX).zip(&def.journey).map(|(index, trigger)| (Counted::Journey(index), trigger.limit));
    let limits = journeys.chain(def.camp.as_ref().map(|choice| (Counted::Camp, choice.limit)));
    let left = limits.filter_map(|(counted, limit)| counters.left(keeper, counted, limit));
    counts.extend(left.map(|left| counts::uses(content, left, Period::Run)));
    p.label(format!("bar.item.{index}"), slot, &def.name);
    p.explain(|area| {
        let mut sections = entries::of_good(content, Good::Item(item)).sections(content);
        sections[0].footer.extend((copies > 1).then(|| say!(content, "belt-copies-each-counts", copies = copies)));
        sections[0].footer.extend(counts.iter().map(|count| count.line.clone()));
        Tip::beside(area, sections)
    });
    if let Some(Count { number, .. }) = counts.first() {
        p.outlined(&number.to_string(), slot.at(1.0, 0.2), p.small().bold().right().coloured(p.theme.gold));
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
    p.widget(id, slot, role).text(&content.items[item].name).on(in_hand).draggable = playable;
    let device = p.attention.device.word();
    p.explain(|area| {
        let mut sections = entries::of_good(content, Good::Item(item)).sections(content);
        sections[0].footer.push(say!(
            content,
            if playable { "how-to-drink" } else { "how-to-pour-out" },
            device = device
        ));
        Tip::beside(area, sections)
    });
}

/// Beside the belt: a way to throw it away, and what to do otherwise.
fn held_draught(p: &mut Painter, item: ItemId, index: usize) {
    let (content, Chrome { belt, open, .. }, height) = (p.content, Chrome::of(p), p.theme.target.0);
    let Some(slot) = p.area_of(&format!("draught.{index}")) else { return };
    let beside = Rect { x: belt.right(), w: p.safe.right() - belt.right(), ..slot };
    let mut row =
        p.space(p.layout.pick(beside, Rect { h: height, ..open.inset(p.theme.gap.0) }, beside.moved(point(2.0, 0.0))));
    let button = Button::secondary("throw_away", content.words("belt-throw-away"));
    let area = row.left(p.button_width(button) + p.theme.gap.0);
    p.button(button, area, Role::Act(Action::Open(Panel::Confirm(Question::ThrowAway(item)))));
    let mut prompt = say!(content, "belt-choose-target", item = content.items[item].name);
    // A finger opens no tooltip.
    if p.attention.device == Device::Touch {
        prompt = format!("{prompt}\n{}", content.item_text(item));
    }
    row.rest.w =
        row.width().min(prompt.lines().map(|line| p.body().width(line)).fold(0.0, f32::max) + 4.0 * p.theme.gap.0);
    p.pill_under(&mut row, "held", &prompt, p.body()).voice(Voice::News);
}
