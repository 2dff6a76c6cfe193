//! The page of runs that were set aside, and the question put to a copy of the game that has fallen behind another.

use crate::content::art::Shelf;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::run::Run;
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction, Panel};
use crate::scenes::kept::{ConflictSummary, KeptAs, KeptRun, RunSummary};
use crate::scenes::parts::dialog;
use crate::ui::frame::Role;
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Sheet};

pub fn describe(p: &mut Painter, kept: &[KeptRun]) {
    let content = p.content;
    let help = content.words("kept-run-another");
    dialog::page(p, Sheet::new(content.words("menu-kept-runs"), 860.0), None, |p, flow| {
        p.paragraph(flow, "kept.help", &help.into(), p.aside().centred());
        if kept.is_empty() {
            p.paragraph(flow, "kept.none", &content.words("kept-no-run").into(), p.large().centred());
        }
        kept.iter().enumerate().for_each(|(index, run)| _ = p.boxed(flow, |p, flow| row(p, flow, index, run)));
    });
}

fn row(p: &mut Painter, flow: &mut Space, index: usize, run: &KeptRun) {
    let note = match (run.lacks.is_empty() || run.summary.is_err(), run.kept_as) {
        (false, _) => say!(p, "kept-played", mods = run.lacks.join(", ")),
        (_, KeptAs::Saved) => p.words("kept-saved-run").to_owned(),
        (_, KeptAs::SetAside) => p.words("kept-set-aside").to_owned(),
        (_, KeptAs::Abandoned) => p.words("word-abandoned").to_owned(),
    };
    let (id, mut words, target) = (format!("kept.{index}"), p.flow(flow.rest), p.theme.target.0);
    // An upright phone has the buttons under the words.
    let beside = (p.layout != Layout::Upright)
        .then(|| Rect { h: 2.0 * target + words.gap, ..words.right(p.theme.button_width.0 * 0.9) });
    summary(p, &mut words, &id, &note, &run.summary);
    let [restore, delete] = beside.map_or_else(|| p.space(words.top(target)).split(), |area| p.space(area).stack());
    flow.top(words.used().max(beside.map_or(0.0, |area| area.h)));
    let role = match &run.summary {
        Ok(_) => Role::Act(Action::File(FileAction::BringBack(index))),
        Err(reason) => Role::Refuse(reason.clone()),
    };
    let label = if run.lacks.is_empty() { p.words("kept-bring-back") } else { p.words("kept-play-without") };
    p.button(Button::primary(&format!("{id}.restore"), label), restore, role);
    if run.kept_as != KeptAs::Saved {
        let ask = Role::Act(Action::Open(Panel::Delete(index)));
        p.button(Button::secondary(&format!("{id}.delete"), p.words("word-delete")), delete, ask);
    }
}

/// The hero's figure, beside three lines.
fn summary(p: &mut Painter, flow: &mut Space, id: &str, note: &str, run: &Result<RunSummary, String>) {
    let (side, mut words) = (3.0 * p.theme.icon.0, p.flow(flow.rest));
    let figure = Rect { h: side, ..words.left(side * 0.9) };
    let mut text = Prose::default();
    match run {
        Ok(run) => {
            p.glow(figure.centre(), side * 0.66, p.theme.gold.faded(0.25));
            p.picture(p.content.art.or_placeholder(Shelf::Figures, &run.figure), figure);
            text.mark(&run.hero, Tone::Keyword).mark(&format!(" · {note}"), Tone::Quiet);
            text.say(&format!("\n{}\n{}", run.place, run.party));
        }
        Err(reason) => {
            p.icon("lock", figure.centre(), side / 2.0);
            text.mark(note, Tone::Quiet).say("\n").mark(reason, Tone::Loss);
        }
    }
    p.passage(&mut words, &text, p.sized(p.large(), p.body()));
    p.label(id, flow.top(words.used().max(side)), text.to_string());
}

pub fn ask_to_delete(p: &mut Painter, index: usize) {
    let (text, yes) = (p.words("kept-cannot-brought"), Action::File(FileAction::Delete(index)));
    dialog::question(p, p.words("kept-delete-run"), text, (p.words("word-delete"), yes), Action::Open(Panel::Kept));
}

/// `own` is None when this copy's run has just ended.
pub fn ask_which_run(p: &mut Painter, conflict: &ConflictSummary, own: Option<&Run>) {
    let own = own.map(|run| Ok(RunSummary::of(p.content, run)));
    let (title, text, yes, theirs) = match (conflict, &own) {
        (ConflictSummary::Ended, _) => {
            (p.words("kept-run-ended-elsewhere"), p.words("kept-was-ended"), p.words("word-main-menu"), None)
        }
        (ConflictSummary::Saved(theirs), _) => (
            p.words("kept-newer-save"),
            match own {
                Some(_) => p.words("kept-another-window-tab"),
                None => p.words("kept-another-window"),
            },
            p.words("kept-open-newer"),
            Some(theirs),
        ),
    };
    let runs: Vec<_> =
        [("conflict.there", p.words("kept-newer"), theirs), ("conflict.here", p.words("kept-here"), own.as_ref())]
            .into_iter()
            .filter_map(|(id, note, run)| Some((id, note, run?)))
            .collect();
    let no = if own.is_some() { p.words("kept-play-here") } else { p.words("word-main-menu") };
    dialog::ask(
        p,
        (title, text),
        (yes, Action::File(FileAction::OpenNewer)),
        (no, Action::File(FileAction::Insist)),
        |p, flow| {
            runs.iter().for_each(|&(id, note, run)| _ = p.boxed(flow, |p, flow| summary(p, flow, id, note, run)));
        },
    );
}
