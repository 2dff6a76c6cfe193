//! The page of past runs, newest first, with their totals and the deeds behind it.

use super::totals;
use crate::content::Content;
use crate::content::text::message::say;
use crate::rules::record::{Outing, PastRun};
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction, Panel, Tab};
use crate::scenes::parts::{dialog, legend};
use crate::scenes::profile::Profile;
use crate::scenes::words::past;
use crate::ui::frame::Role;
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::widgets::{Button, Section, Sheet, Tip};

fn belongings(content: &Content, run: &PastRun) -> Vec<Section> {
    let lists = [
        (content.words("word-deck"), past::tally(run.deck.iter().map(|id| past::card(content, id)))),
        (content.words("history-items"), past::tally(run.items.iter().map(|id| past::item(content, id)))),
    ];
    lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(title, list)| Section::new(title, list)).collect()
}

pub fn describe(p: &mut Painter, profile: &Profile, open: Tab) {
    let (content, annals) = (p.content, &profile.history);
    let tabs = [
        (Tab::Runs, "annals.runs", content.words("history-runs")),
        (Tab::Totals, "annals.totals", content.words("history-totals")),
        (Tab::Deeds, "annals.deeds", content.words("history-deeds")),
    ];
    let sheet = dialog::tabbed(Sheet::new(content.words("menu-past-runs"), 900.0), &tabs, open, Panel::History).button(
        Button::secondary("annals.open", content.words("record-open")),
        Role::Act(Action::File(FileAction::ChooseRecord)),
    );
    dialog::page(p, sheet, None, |p, flow| {
        super::file_news(p, flow, "annals.news", &profile.transfer);
        match open {
            Tab::Deeds => totals::deeds(p, flow, &annals.lore),
            _ if annals.runs.is_empty() => {
                let style = p.large().centred().coloured(p.theme.grey);
                p.paragraph(flow, "history.none", &content.words("history-no-run").into(), style);
            }
            Tab::Totals => totals::standings(p, flow, &annals.totals()),
            Tab::Runs => list(p, flow, &annals.runs),
        }
    });
}

fn list(p: &mut Painter, flow: &mut Space, runs: &[PastRun]) {
    let lines = p.large().line_height() + p.body().line_height() + p.small().line_height();
    for (index, (place, run)) in runs.iter().enumerate().rev().enumerate() {
        let area = flow.top(lines + p.theme.icon.0 + 2.0 * flow.gap);
        if p.wants(area) {
            row(p, format!("history.{index}"), run, area, Action::Study(place));
        }
    }
}

fn row(p: &mut Painter, id: String, run: &PastRun, area: Rect, action: Action) {
    let (content, theme, (fate, tone)) = (p.content, p.theme, past::fate(p.content, run));
    let (place, seed) = (
        say!(content, "history-act-floor", hero = past::hero(content, &run.hero), act = run.act, floor = run.floor),
        say!(content, "history-seed", seed = run.seed),
    );
    let difficulty = say!(content, "history-difficulty", level = run.difficulty.0);
    let score = run.score().map(|score| say!(content, "history-score", score = score));
    let kind = match run.outing() {
        Some(Outing::Daily(day)) => say!(content, "history-daily", date = day),
        _ => difficulty.clone(),
    };
    p.tile(area, p.is_hot(&id));
    let (mut space, side) = (Space::new(area.inset(theme.gap.0), 0.0), theme.icon.0);
    let size = format!("{kind} · {} · {seed}", say!(content, "count-cards", count = run.deck.len()));
    let mut head = p.space(space.top(p.large().line_height()));
    if let Some(score) = &score {
        p.caption(score, head.right(p.body().bold().width(score) + 1.0), p.body().bold().right().coloured(theme.gold));
    }
    p.excerpt(&fate.as_str().into(), head.rest, p.large().bold().coloured(p.colour_of(tone).unwrap_or(theme.paper)));
    for (text, style) in [(&place, p.body()), (&size, p.small().coloured(theme.grey))] {
        p.excerpt(&text.as_str().into(), space.top(style.line_height()), style);
    }
    let pitch = (space.width() / run.path.len().max(1) as f32).min(side * 1.15);
    for kind in &run.path {
        p.icon(&legend::icon_name(*kind), space.left(pitch).centre(), side * 0.9);
    }
    let path = run.path.iter().map(|&kind| legend::word(content, kind)).collect::<Vec<_>>().join(", ");
    let belongings = belongings(content, run);
    let gist = format!("{fate}\n{place}\n{size}");
    let lines = [fate, place, seed, path].into_iter().chain(belongings.iter().map(|section| section.body.to_string()));
    let lines = lines.chain([difficulty]).chain(score);
    p.widget(id, area, Role::Act(action)).text(lines.collect::<Vec<_>>().join("\n"));
    p.speak(|| gist);
    p.explain(|area| Tip::beside(area, belongings));
}
