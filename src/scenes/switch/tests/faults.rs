//! What can be out of place in a frame.

use crate::content::Content;
use crate::content::art::Shelf;
use crate::scenes::action::Action;
use crate::ui::frame::{Brush, Frame, Item, Role, Shape, Widget};
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::reading::Group;
use crate::ui::stage::Layout;
use crate::ui::widgets::CARD;

/// In stage pixels, which on a phone are no smaller than points.
const LEAST_TEXT: f32 = 12.0;
const LEAST_BODY_TEXT: f32 = 14.0;
const LEAST_TARGET: f32 = 40.0;
/// The widgets whose text is read at length.
const BODIES: [&str; 13] = [
    "description",
    "outcome",
    "hint",
    "confirm",
    "about",
    "opening",
    "log",
    "choice.",
    "gift.",
    "option.",
    "pick.",
    "selected_card",
    "ending",
];

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-1.0);
    outer.contains(inner.corner()) && outer.contains(inner.at(1.0, 1.0))
}

/// The frontmost solid thing that a piece of text starts on: a filled box, or a card.
fn box_under(content: &Content, behind: &[Item], brush: Brush, start: Point) -> Option<Rect> {
    let frames = ["card_attack", "card_skill", "card_power", "card_junk"].map(|name| content.art.find(Shelf::Ui, name));
    // What has scrolled out of its pane is drawn on nothing that lies outside it.
    let in_view = brush.clip.is_none_or(|clip| clip.contains(start));
    let alike = behind
        .iter()
        .rev()
        .filter(|item| item.brush.placement == brush.placement && (in_view || item.brush.clip == brush.clip));
    let mut boxes = alike.filter_map(|item| match item.shape {
        Shape::Fill { rect, top, .. } if top.0[3] > 150 && rect.h > 14.0 => Some(rect),
        Shape::Picture { art, .. } if frames.contains(&Some(art)) => Some(CARD),
        _ => None,
    });
    boxes.find(|area| area.contains(start))
}

pub fn of_text(content: &Content, frame: &Frame<Action>) -> Vec<String> {
    let mut faults: Vec<String> = frame.cut.iter().map(|text| format!("“{text}” is cut")).collect();
    for (index, item) in frame.items.iter().enumerate() {
        let Shape::Text { ref text, at, style } = item.shape else { continue };
        let area = rect(at.x, at.y - style.size * 0.65, style.width(text.trim_end()), style.size * 0.65);
        // A count lies across its icon or its bar, and not in a box.
        let is_count = !text.contains(char::is_alphabetic);
        let own = || box_under(content, &frame.items[..index], item.brush, area.at(0.0, 0.5) + point(1.0, 0.0));
        if !is_count && own().is_some_and(|own| !holds(own, area)) {
            faults.push(format!("“{text}” leaves its box"));
        }
        if item.brush.placement == Placement::NONE && item.brush.clip.is_none() && !holds(frame.stage.safe(), area) {
            faults.push(format!("“{text}” leaves the window"));
        }
        if style.size * item.brush.placement.scale < LEAST_TEXT {
            faults.push(format!("“{text}” is shrunk to {}", style.size));
        }
    }
    faults
}

fn shown(frame: &Frame<Action>) -> impl Iterator<Item = &Widget<Action>> + Clone {
    frame.widgets.iter().filter(|widget| !widget.id.is_empty() && !widget.covered)
}

pub fn of_body_text(frame: &Frame<Action>) -> Vec<String> {
    let is_body = |widget: &&Widget<Action>| {
        BODIES.iter().any(|&id| widget.id == id || (id.ends_with('.') && widget.id.starts_with(id)))
    };
    // A card's kind is a tag, however its rules are set.
    let size = |widget: &Widget<Action>| {
        frame.text_size(&Widget {
            text: widget.text.replace("Attack", "").replace("Skill", "").into(),
            ..widget.clone()
        })
    };
    let bodies = shown(frame).filter(is_body).filter(|widget| frame.stage.layout.is_phone() && widget.is_in_view());
    bodies
        .filter(|it| size(it).is_some_and(|size| size < LEAST_BODY_TEXT))
        .map(|it| format!("`{}` is in small type", it.id))
        .collect()
}

pub fn of_widgets(frame: &Frame<Action>) -> Vec<String> {
    let (mut faults, safe, layout) = (Vec::new(), frame.stage.safe(), frame.stage.layout);
    for widget in shown(frame) {
        let (id, area, is_pressed) = (&widget.id, widget.rect, matches!(widget.role, Role::Act(_) | Role::Refuse(_)));
        // What scrolls is in the window as long as the pane that it scrolls in is, and is not too wide for that.
        let in_pane = frame
            .pane_of(widget)
            .filter(|pane| pane.is_main)
            .is_none_or(|pane| holds(pane.view, Rect { y: pane.view.y, h: 1.0, ..area }));
        if !(holds(safe, widget.clip.map_or(area, |clip| clip.within(safe))) && in_pane) {
            faults.push(format!("`{id}` leaves the window"));
        }
        // A board runs under the controls, and is moved to bring a cell out.
        let is_cell = id.starts_with("cell.");
        if matches!(widget.role, Role::Act(_)) && widget.is_in_view() && !is_cell && !frame.is_enabled(widget) {
            faults.push(format!("`{id}` is covered"));
        }
        if layout.is_phone() && is_pressed && area.w.min(area.h) < LEAST_TARGET - 0.01 {
            faults.push(format!("`{id}` is too small to press"));
        }
        let is_for_a_thumb = id == "end_turn" || (id.starts_with("hand.") && !id.ends_with(".why"));
        if is_for_a_thumb && area.centre().y < safe.at(0.0, if layout == Layout::Upright { 0.66 } else { 0.6 }).y {
            faults.push(format!("`{id}` is not under the thumb"));
        }
    }
    let slits = frame.panes.iter().filter(|pane| pane.is_main && pane.most > 0.0 && pane.view.h < 2.0 * LEAST_TARGET);
    faults.into_iter().chain(slits.map(|pane| format!("the pane “{}” is a slit", pane.id))).collect()
}

/// Whose health, statuses, Block, Armour or next move a widget shows.
fn owner(id: &str) -> Option<&str> {
    let parts = [".hp", ".status.", ".more_statuses", ".block", ".armour", ".intent", ".plan"];
    let is_a_fighters = ["player.", "enemy.", "unit."].iter().any(|start| id.starts_with(start));
    parts.iter().find_map(|part| Some(&id[..id.find(part)?])).filter(|_| is_a_fighters)
}

/// No fighter's display lies under a neighbour's, or in a battle under the hand or a control.
pub fn of_displays(frame: &Frame<Action>) -> Vec<String> {
    let mut faults = Vec::new();
    for (widget, whose) in shown(frame).filter_map(|widget| Some((widget, owner(&widget.id)?))) {
        let is_a_control = |id: &str| {
            let controls = ["hand.", "end_turn", "energy", "flare", "undo", "pile.", "selected_card"];
            widget.clip.is_none() && controls.iter().any(|start| id.starts_with(start)) && !id.ends_with(".why")
        };
        let rivals =
            shown(frame).filter(|other| owner(&other.id).map_or(is_a_control(&other.id), |theirs| theirs != whose));
        let over = rivals.filter(|other| other.rect.overlaps(widget.rect.inset(2.0)));
        faults.extend(over.map(|other| format!("`{}` meets `{}`", widget.id, other.id)));
    }
    faults
}

/// A screen reader is given every button, and every word that is drawn in the scene or on its frontmost panel.
pub fn of_reading(content: &Content, frame: &Frame<Action>, groups: &[Group]) -> Vec<String> {
    let nodes = || groups.iter().flat_map(|group| &group.nodes);
    let pressed = shown(frame).filter(|widget| matches!(widget.role, Role::Act(_) | Role::Refuse(_)));
    let is_named = |id: &str| nodes().any(|node| node.id == id && node.name.contains(char::is_alphanumeric));
    let mut faults: Vec<String> =
        pressed.filter(|widget| !is_named(&widget.id)).map(|widget| format!("`{}` has no name", widget.id)).collect();
    let said = nodes().flat_map(|node| [&*node.name, &node.about]).chain(shown(frame).map(|widget| &*widget.text));
    let said = said.fold(String::new(), |all, more| all + " " + more).to_lowercase();
    let corner = content.art.find(Shelf::Ui, "corner");
    let is_a_panel = |item: &Item| matches!(item.shape, Shape::Picture { art, .. } if Some(art) == corner);
    let is_modal = frame.widgets.iter().any(|widget| widget.covered);
    for item in &frame.items[frame.items.iter().rposition(is_a_panel).filter(|_| is_modal).unwrap_or(0)..] {
        if let Shape::Text { text, .. } = &item.shape
            && text
                .split(|letter: char| !letter.is_alphabetic())
                .any(|word| !text.ends_with('…') && !said.contains(&word.to_lowercase()))
        {
            faults.push(format!("“{text}” is not read out"));
        }
    }
    faults
}
