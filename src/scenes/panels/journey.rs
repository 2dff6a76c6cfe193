//! A past run floor by floor: its health and Flame as a chart, its path, and each pick.

use crate::content::Content;
use crate::content::id::ActId;
use crate::content::lantern::MOST_FLAME;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::record::Stop;
use crate::rules::route::NodeKind;
use crate::scenes::action::{Action, Programme};
use crate::scenes::parts::heights::Heights;
use crate::scenes::parts::{entries, legend};
use crate::scenes::words::past;
use crate::scenes::{Painter, Study};
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::widgets::{Button, Section, Tip};

/// The most things that one floor's tooltip explains.
const MOST_EXPLAINED: usize = 7;
/// A short run takes only as much of the chart as this many floors would.
const LEAST_COLUMNS: usize = 13;

pub fn describe(p: &mut Painter, flow: &mut Space, study: &Study, heights: &mut Heights) {
    let (stops, width) = (&study.tale.stops, flow.width());
    if stops.is_empty() {
        return act(p, flow, study.run.act, &study.run.path);
    }
    chart(p, flow, stops);
    let measure = |p: &mut Painter| {
        let stops = stops.iter().enumerate();
        stops.map(|(index, _)| p.measure(width, |p, flow| floor(p, flow, study, index))).collect()
    };
    let (heights, mut first) = (heights.at(p, width, measure), 0);
    for same in stops.chunk_by(|a, b| a.act == b.act) {
        act(p, flow, same[0].act.into(), &same.iter().filter_map(|stop| stop.node).collect::<Vec<_>>());
        for (index, &height) in heights.iter().enumerate().skip(first).take(same.len()) {
            let area = flow.top(height);
            if p.wants(area) {
                floor(p, &mut p.flow(area), study, index);
            }
        }
        first += same.len();
    }
}

/// An act's name, over the nodes that were entered in it.
fn act(p: &mut Painter, flow: &mut Space, number: usize, path: &[NodeKind]) {
    let (content, side) = (p.content, p.theme.icon.0 * 1.2);
    let name = content.acts.nth(number.wrapping_sub(1)).map_or("", |act: ActId| &content.acts[act].name);
    let title = say!(content, "record-act", number = number, known = !name.is_empty(), name = name);
    p.paragraph(flow, format!("record.act.{number}"), &title.into(), p.naming().centred()).voice(Voice::Heading);
    let area = flow.top(side).narrowed(side * 1.3 * path.len() as f32);
    for (kind, place) in path.iter().zip(Space::new(area, 0.0).columns(path.len())) {
        p.icon(&legend::icon_name(*kind), place.centre(), side.min(place.w));
    }
    let words: Vec<String> = path.iter().map(|&kind| legend::word(content, kind)).collect();
    p.label(format!("record.path.{number}"), area, words.join(", "));
}

fn chart(p: &mut Painter, flow: &mut Space, stops: &[Stop]) {
    let (content, theme, tall) = (p.content, p.theme, p.theme.icon.0 * p.sized(3.4, 2.6));
    let most = stops.iter().map(|stop| stop.max_hp).max().unwrap_or(1).max(1);
    p.boxed(flow, |p, flow| {
        let health = ("record.health", content.words("word-health"), "heart");
        bars(p, flow.top(tall), health, (most, theme.health), stops, |stop| (stop.hp, stop.max_hp));
        let flame = ("record.flame", content.words("word-flame"), "flame");
        bars(p, flow.top(tall * 0.6), flame, (MOST_FLAME, theme.gold), stops, |stop| (stop.flame, MOST_FLAME));
        let (mut axis, style) = (p.space(flow.top(p.least().line_height())), p.least().coloured(theme.grey));
        axis.left(theme.icon.0);
        let pitch = axis.width() / stops.len().max(LEAST_COLUMNS) as f32;
        for (index, stop) in stops.iter().enumerate() {
            let at = point(axis.rest.x + pitch * (index as f32 + 0.5), axis.rest.centre().y);
            if stop.node.is_some()
                && (pitch > style.width("00") + 2.0 || stop.floor % 4 == 1 && stop.node != Some(NodeKind::Boss))
            {
                p.text(&stop.floor.to_string(), at, style.centred());
            }
        }
    });
}

/// A bar for each floor, in a trough as high as it could have been. `read` gives both.
fn bars(
    p: &mut Painter,
    area: Rect,
    (id, name, icon): (&str, &str, &str),
    (most, colour): (i32, Colour),
    stops: &[Stop],
    read: fn(&Stop) -> (i32, i32),
) {
    let (mut space, side) = (p.space(area), p.theme.icon.0);
    let scale = space.left(side);
    p.text(
        &most.to_string(),
        scale.at(0.5, 0.0) + point(0.0, p.least().size / 2.0),
        p.least().centred().coloured(p.theme.grey).fitted(&most.to_string(), side),
    );
    p.icon(icon, scale.at(0.5, 1.0) - point(0.0, side * 0.45), side * 0.85);
    let columns = Space::new(space.rest, 0.0).columns(stops.len().max(LEAST_COLUMNS));
    for (index, (stop, column)) in stops.iter().zip(columns).enumerate() {
        let ((value, full), bar) = (read(stop), column.padded((column.w * 0.14).max(0.5), 0.0));
        let up_to = |value: i32| bar.placed((bar.w, bar.h * value.clamp(0, most) as f32 / most as f32), 0.5, 1.0);
        p.fill(up_to(full), 2.0, p.theme.raised.faded(0.7));
        p.fill(up_to(value), 2.0, colour);
        if index > 0 && stops[index - 1].act != stop.act {
            p.line(column.at(0.0, -0.04), column.at(0.0, 1.04), 1.5, p.theme.paper.faded(0.7));
        }
    }
    let (content, figures) = (p.content, stops.iter().map(|stop| read(stop).0.to_string()).collect::<Vec<_>>());
    p.label(id, area, format!("{name}: {}", figures.join(", ")));
    p.explain(|area| Tip::simple(area, name, content.words("record-about-chart")));
}

fn explanations(content: &Content, stop: &Stop) -> Vec<Section> {
    let taken = stop.picks.iter().filter_map(|pick| pick.taken.as_ref());
    let goods = taken.chain(stop.picks.iter().flat_map(|pick| &pick.passed)).filter_map(|it| past::good(content, it));
    let entries = goods.take(MOST_EXPLAINED).map(|good| entries::of_good(content, good));
    entries.map(|entry| Section::new(entry.name, entry.description)).collect()
}

fn floor(p: &mut Painter, flow: &mut Space, study: &Study, index: usize) {
    let (content, theme, stop) = (p.content, p.theme, &study.tale.stops[index]);
    let (differs, style) = (study.review.matches(index) == Some(false), p.sized(p.body(), p.small()));
    let title = say!(content, "record-floor", floor = stop.floor, encounter = past::encounter(content, stop));
    let mut lines = vec![Prose::toned(past::result(content, stop), Tone::Plain)];
    lines.extend(stop.picks.iter().map(|pick| past::pick(content, pick)));
    let (mut place, mut words) = (Rect::default(), Rect::default());
    let area = p.boxed(flow, |p, flow| {
        let mut row = *flow;
        place = Rect { h: theme.target.0, ..row.right(p.sized(theme.button_width.0 * 0.55, theme.target.0)) };
        let icon = Rect { h: theme.icon.0, ..row.left(theme.icon.0) };
        p.icon(&stop.node.map_or("map".to_owned(), legend::icon_name), icon.centre(), icon.w);
        let mut column = Space::flow(row.rest, 2.0);
        p.passage(&mut column, &title.as_str().into(), p.body().bold());
        lines.iter().for_each(|line| _ = p.passage(&mut column, line, style));
        words = Rect { h: flow.top(column.used().max(place.h)).h, ..row.rest };
    });
    if differs {
        p.edge(area, 8.0, 2.0, theme.loss);
    }
    let said = differs.then(|| content.words("record-differs-note").to_owned());
    let text = [title].into_iter().chain(lines.iter().map(Prose::to_string)).chain(said).collect::<Vec<_>>();
    p.label(format!("record.floor.{index}"), words, text.join("\n"));
    p.explain(|area| Tip::beside(area, explanations(content, stop)));
    if study.held().is_some_and(|legs| index < legs.len()) {
        let (label, icon) = if differs { ("record-differs", "danger") } else { ("record-watch", "watch_play") };
        let id = format!("record.floor.{index}.watch");
        let button = Button::secondary(&id, content.words(label)).icon(icon).small().brief_if(p.layout.is_phone(), "");
        p.button(button, place, Role::Act(Action::Watch(Programme::Floor(index))));
        p.speak(|| format!("{}: {}", content.words(label), text[0]));
    }
}
