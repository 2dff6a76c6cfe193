//! The page of runs that were set aside, and the question put to a copy of the game that has fallen behind another.

use crate::content::art::Shelf;
use crate::content::prose::{Prose, Tone};
use crate::rules::run::Run;
use crate::scenes::Painter;
use crate::scenes::action::{Action, FileAction, Panel};
use crate::scenes::kept::{ConflictSummary, KeptAs, KeptRun, RunSummary};
use crate::scenes::parts::dialog;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::stage::STAGE;
use crate::ui::widgets::{Button, Scroll};

const ROW: f32 = 112.0;
const HELP: f32 = 56.0;

pub fn describe(p: &mut Painter, kept: &[KeptRun], scroll: &mut Scroll) {
    let height = kept.len() as f32 * ROW;
    let room = super::page(p, "Kept Runs", 860.0, height.clamp(ROW, 4.5 * ROW) + HELP + 162.0);
    let help = "A run that another replaces is kept here, and so are the last three that you abandoned.\n\
                Bringing one back sets aside the run in progress.";
    p.prose_within(&help.into(), Rect { h: HELP - 8.0, ..room }, p.body().centred().coloured(p.theme.grey));
    let list = rect(room.x, room.y + HELP, room.w, room.h - HELP);
    if kept.is_empty() {
        p.text("No run has been set aside.", list.centre(), p.large().centred());
    }
    scroll.show(p, list, height, |p, whole| {
        for (index, run) in kept.iter().enumerate() {
            row(p, index, run, rect(whole.x, whole.y + ROW * index as f32, whole.w - 12.0, ROW - 6.0));
        }
    });
}

fn row(p: &mut Painter, index: usize, run: &KeptRun, area: Rect) {
    let note = match (run.lacks.is_empty() || run.summary.is_err(), run.kept_as) {
        (false, _) => format!("Played with {}", run.lacks.join(", ")),
        (_, KeptAs::Saved) => "Your saved run".to_owned(),
        (_, KeptAs::SetAside) => "Set aside".to_owned(),
        (_, KeptAs::Abandoned) => "Abandoned".to_owned(),
    };
    p.well(area);
    let id = format!("kept.{index}");
    summary(p, &id, &note, &run.summary, Rect { w: area.w - 200.0, ..area });
    let button = rect(area.right() - 192.0, area.y + 9.0, 182.0, 42.0);
    let role = match &run.summary {
        Ok(_) => Role::Act(Action::File(FileAction::BringBack(index))),
        Err(reason) => Role::Refuse(reason.clone()),
    };
    let label = if run.lacks.is_empty() { "Bring Back" } else { "Play Without" };
    p.button(Button::primary(&format!("{id}.restore"), label), button, role);
    if run.kept_as != KeptAs::Saved {
        let ask = Role::Act(Action::Open(Panel::Delete(index)));
        p.button(Button::secondary(&format!("{id}.delete"), "Delete"), button.moved(point(0.0, 47.0)), ask);
    }
}

/// The hero's figure, beside three lines.
fn summary(p: &mut Painter, id: &str, note: &str, run: &Result<RunSummary, String>, area: Rect) {
    let figure = rect(area.x + 10.0, area.y + 8.0, 84.0, area.h - 16.0);
    let words = rect(figure.right() + 14.0, area.y + 8.0, area.right() - figure.right() - 22.0, area.h - 16.0);
    let mut text = Prose::default();
    match run {
        Ok(run) => {
            p.glow(figure.centre(), 56.0, p.theme.gold.faded(0.25));
            p.picture(p.content.art.or_placeholder(Shelf::Figures, &run.figure), figure);
            text.mark(&run.hero, Tone::Keyword).mark(&format!(" · {note}"), Tone::Quiet);
            text.say(&format!("\n{}\n{}", run.place, run.party));
        }
        Err(reason) => {
            p.icon("lock", figure.centre(), 44.0);
            text.mark(note, Tone::Quiet).say("\n").mark(reason, Tone::Loss);
        }
    }
    p.prose_within(&text, words, p.large());
    p.label(id, area, text.to_string());
}

pub fn ask_to_delete(p: &mut Painter, index: usize) {
    let (text, yes) = ("It cannot be brought back after this.", Action::File(FileAction::Delete(index)));
    dialog::question(p, "Delete this run?", text, ("Delete", yes), Action::Open(Panel::Kept));
}

/// `own` is None when this copy's run has just ended.
pub fn ask_which_run(p: &mut Painter, conflict: &ConflictSummary, own: Option<&Run>) {
    let own = own.map(|run| Ok(RunSummary::of(p.content, run)));
    let (title, text, yes, theirs) = match (conflict, &own) {
        (ConflictSummary::Ended, _) => (
            "This run has ended elsewhere",
            "It was ended in another window or tab. Your place in it here stays in Kept Runs if you leave.",
            "Main Menu",
            None,
        ),
        (ConflictSummary::Saved(theirs), _) => (
            "There is a newer save",
            match own {
                Some(_) => {
                    "Another window or tab has saved since this one did. The run that you leave stays in Kept Runs."
                }
                None => "Another window or tab has saved since this one did, and its run has not ended.",
            },
            "Open the Newer",
            Some(theirs),
        ),
    };
    let runs: Vec<_> = [("conflict.there", "Newer", theirs), ("conflict.here", "Here", own.as_ref())]
        .into_iter()
        .filter_map(|(id, note, run)| Some((id, note, run?)))
        .collect();
    p.cover(0.75);
    let area = Rect::around(STAGE.centre(), 640.0, 240.0 + ROW * runs.len() as f32);
    p.titled_panel(area, title);
    let words = rect(area.x + 36.0, area.y + 82.0, area.w - 72.0, HELP);
    p.prose_within(&text.into(), words, p.body().centred());
    p.label("confirm", words, format!("{title}\n{text}"));
    for (index, (id, note, run)) in runs.into_iter().enumerate() {
        let row = rect(words.x, words.bottom() + 10.0 + ROW * index as f32, words.w, ROW - 6.0);
        p.well(row);
        summary(p, id, note, run, row);
    }
    let no = if own.is_some() { "Play On Here" } else { "Main Menu" };
    dialog::answers(p, area, (yes, Action::File(FileAction::OpenNewer)), (no, Action::File(FileAction::Insist)));
}
