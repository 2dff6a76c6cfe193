//! The second look's remarks, and what it says once a turn has been tried again.

use crate::bots::Moment;
use crate::content::art::ArtId;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::combat::{Body, Side};
use crate::scenes::action::{Action, Control, Programme};
use crate::scenes::words::remark::{self, Remark};
use crate::scenes::{Painter, Study, View};
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Sheet};

pub fn describe(p: &mut Painter, flow: &mut Space, study: &Study) {
    let (content, style) = (p.content, p.sized(p.body(), p.small()).centred());
    let moments = match (study.watchable(content), study.review.moments()) {
        (Err(why), _) => {
            p.paragraph(flow, "look.none", &why.into(), p.aside().centred());
            return;
        }
        (_, None) => return progress(p, flow, study.percent_done()),
        (_, Some(moments)) => moments,
    };
    let summary = Remark::summing_up(content, moments.len(), study.review.unread());
    let style = if moments.is_empty() { p.large().centred() } else { style };
    p.paragraph(flow, "look.summary", &summary.into(), style).voice(Voice::News);
    moments.iter().enumerate().for_each(|(index, moment)| remark(p, flow, index, moment));
    p.paragraph(flow, "look.about", &content.words("look-about").into(), p.small().centred().coloured(p.theme.grey));
}

fn progress(p: &mut Painter, flow: &mut Space, percent: usize) {
    p.paragraph(flow, "look.progress", &say!(p, "look-working", percent = percent).into(), p.large().centred());
    let track = flow.top(p.theme.gap.0 * 1.4).narrowed(2.0 * p.theme.button_width.0);
    p.fill(track, track.h / 2.0, p.theme.ink);
    p.fill(Rect { w: track.w * percent as f32 / 100.0, ..track }, track.h / 2.0, p.theme.gold);
}

/// Whoever was rescued, or else the greatest of the enemies.
fn figure(p: &Painter, moment: &Moment) -> Option<ArtId> {
    let combat = moment.state.combat()?;
    let who = moment.rescued.or(combat.living(Side::Enemy).max_by_key(|&who| combat[who].max_hp))?;
    match combat[who].body {
        Body::Unit(unit) => p.content.picture_of(unit),
        Body::Enemy(enemy) => p.content.picture_of(enemy),
    }
}

fn remark(p: &mut Painter, flow: &mut Space, index: usize, moment: &Moment) {
    let (content, theme, style) = (p.content, p.theme, p.sized(p.body(), p.small()));
    let (Remark { title, headline, notes, played, better }, id) =
        (Remark::of(content, moment), |part| format!("look.{index}{part}"));
    p.boxed(flow, |p, flow| {
        let picture =
            (p.layout == Layout::Wide).then(|| Rect { h: theme.icon.0 * 5.0, ..flow.left(theme.icon.0 * 5.0) });
        picture.into_iter().for_each(|area| p.picture(figure(p, moment), area));
        flow.gap /= 2.0;
        p.paragraph(flow, id(".title"), &title.as_str().into(), style.coloured(theme.grey)).voice(Voice::Heading);
        p.paragraph(flow, id(""), &headline.as_str().into(), p.sized(p.large(), p.body()).bold().coloured(theme.gold));
        let lists = [
            (".moves.played", "look-you-played", Tone::Loss, &played),
            (".moves.better", "look-better", Tone::Gain, &better),
        ];
        let mut tallest = 0.0f32;
        for ((part, heading, tone, moves), column) in lists.into_iter().zip(p.space(flow.rest).columns(2)) {
            let (mut column, mut words) = (p.flow(column), Prose::toned(content.words(heading), tone));
            (1..)
                .zip(moves)
                .for_each(|(number, line)| _ = words.gap("\n").mark(&format!("{number}. "), Tone::Quiet).say(line));
            p.paragraph(&mut column, id(part), &words, style);
            tallest = tallest.max(column.used());
        }
        flow.top(tallest);
        if !notes.is_empty() {
            p.paragraph(flow, id(".notes"), &notes.join(" ").into(), style.coloured(theme.grey));
        }
        flow.gap *= 2.0;
        flow.rest.y += flow.gap / 2.0;
        let [watch_played, watch_better, again] = [".played", ".better", ".try"].map(id);
        let buttons = [
            (Button::secondary(&watch_played, content.words("look-watch-played")), Programme::Played(index)),
            (Button::primary(&watch_better, content.words("look-watch-better")), Programme::Better(index)),
            (Button::secondary(&again, content.words("look-try")), Programme::Retry(index)),
        ];
        let columns = if flow.columns_of(140.0) >= buttons.len() { buttons.len() } else { 2 };
        for ((button, programme), place) in
            buttons.into_iter().zip(flow.tiles(buttons.len(), columns, |_, _| theme.target.0))
        {
            p.button(button.small(), place, Role::Act(Action::Watch(programme)));
        }
    });
}

/// `lost` is what the turn has cost this time.
pub fn verdict(p: &mut Painter, view: View, study: &Study, (programme, lost): (Programme, Option<i32>)) {
    let (Programme::Retry(index), Some(lost)) = (programme, lost) else { return };
    let (content, Some(moment)) = (p.content, study.moment(index)) else { return };
    let [before, best] = moment.health().map(|health| health.mean());
    let grade = [(lost <= best, "best"), (lost < before, "better"), (true, "same")]
        .into_iter()
        .find(|it| it.0)
        .map_or("", |it| it.1);
    let (who, title) = (remark::rescued(content, moment), say!(content, "verdict-title", grade = grade));
    let [before, best] = moment.health().map(|health| remark::amount(content, health));
    let text = say!(content, "verdict-lost", named = who.is_some(), name = who.unwrap_or_default(), lost = lost);
    let mut sheet = Sheet::new(&title, 760.0)
        .labelled("verdict", &text)
        .button(Button::secondary("verdict.again", content.words("look-try")), Role::Act(Action::Watch(programme)));
    if view.run.and_then(|run| run.combat()).is_some_and(|combat| !combat.is_over()) {
        sheet = sheet.button(
            Button::secondary("verdict.on", content.words("verdict-play-on")).goes_back(),
            Role::Act(Action::Close),
        );
    }
    let sheet = sheet.button(
        Button::primary("verdict.done", content.words("word-done")),
        Role::Act(Action::Transport(Control::Leave)),
    );
    p.sheet(sheet, |p, flow| {
        p.passage(flow, &text.as_str().into(), p.large().bold().centred());
        p.paragraph(
            flow,
            "verdict.before",
            &say!(content, "verdict-before", before = before, best = best).into(),
            p.aside().centred(),
        );
    });
    p.suggest("verdict.done");
}
