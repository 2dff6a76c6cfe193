//! A frame as a screen reader is given it: each widget with a role, a name and its states, in an order that makes sense.

use serde::Serialize;

use super::frame::{Frame, Region, Role, Voice, Widget};
use crate::content::Content;
use crate::content::text::message::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Heading,
    Button,
    /// It does nothing, but takes the focus to be explained.
    Stop,
    Text,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Node {
    pub id: String,
    pub kind: Kind,
    pub name: String,
    /// Why it is disabled, and its tooltip.
    pub about: String,
    pub disabled: bool,
    pub on: Option<bool>,
    /// It is said aloud as it appears or changes.
    pub news: bool,
    /// In real pixels, for exploring by touch.
    pub rect: [i32; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Group {
    pub name: String,
    pub nodes: Vec<Node>,
}

/// Whatever a modal panel covers is left out, and so is the tooltip, since each node carries its own.
pub fn groups<A>(content: &Content, frame: &Frame<A>) -> Vec<Group> {
    let is_read = |widget: &&Widget<A>| {
        !widget.covered && widget.speech.region != Region::Unspoken && !widget.id.is_empty() && widget.id != "tooltip"
    };
    let widgets: Vec<&Widget<A>> = frame.widgets.iter().filter(is_read).collect();
    // A fighter's health, statuses and intent are drawn apart from it, and read with it.
    let owner = |id: &str| {
        let fronts = id.match_indices('.').map(|(at, _)| &id[..at]).chain([id]);
        fronts.into_iter().find_map(|front| widgets.iter().position(|widget| widget.id == front))
    };
    let mut order: Vec<_> = widgets.iter().map(|it| ((it.speech.region, owner(&it.id)), *it)).collect();
    order.sort_by_key(|&(place, _)| place);
    let group = |same: &[((Region, _), &Widget<A>)]| Group {
        name: say!(content, "reader-region", region = format!("{:?}", same[0].0.0).to_lowercase()),
        nodes: same.iter().filter_map(|(_, widget)| node(frame, widget)).collect(),
    };
    order.chunk_by(|a, b| a.0.0 == b.0.0).map(group).filter(|group| !group.nodes.is_empty()).collect()
}

fn node<A>(frame: &Frame<A>, widget: &Widget<A>) -> Option<Node> {
    let speech = &widget.speech;
    let name = if speech.name.is_empty() { widget.text.as_str() } else { &speech.name };
    let (kind, reason) = match &widget.role {
        Role::Act(_) => (Kind::Button, None),
        Role::Refuse(reason) => (Kind::Button, Some(reason.as_str())),
        _ if speech.voice == Voice::Heading => (Kind::Heading, None),
        _ if widget.explains => (Kind::Stop, None),
        _ => (Kind::Text, None),
    };
    let about = reason.into_iter().chain(speech.about.lines()).filter(|line| !name.contains(line));
    let area = frame.stage.rect_to_window(widget.clip.map_or(widget.rect, |clip| widget.rect.within(clip)));
    (!name.is_empty()).then(|| Node {
        id: widget.id.to_string(),
        kind,
        name: name.to_owned(),
        about: about.collect::<Vec<_>>().join("\n"),
        disabled: reason.is_some(),
        on: speech.on,
        news: speech.voice == Voice::News,
        rect: [area.x, area.y, area.w, area.h].map(|length| length as i32),
    })
}
