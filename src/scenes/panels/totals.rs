//! What past runs add up to: totals by hero and difficulty, and the deeds.

use crate::content::id::DeedId;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::record::{Lore, Tally, Totals};
use crate::scenes::Painter;
use crate::scenes::words::past;
use crate::ui::frame::Voice;
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::widgets::Tip;
use crate::ui::wrap::height;

fn figures(tally: Tally) -> [String; 5] {
    let best = tally.best_score.map_or("–".to_owned(), |score| score.to_string());
    let [runs, wins, streak, best_streak] =
        [tally.runs, tally.wins, tally.streak, tally.best_streak].map(|it| it.to_string());
    [runs, wins, streak, best_streak, best]
}

fn in_words(names: [&str; 5], tally: Tally) -> String {
    names.iter().zip(figures(tally)).map(|(name, figure)| format!("{name}: {figure}")).collect::<Vec<_>>().join("\n")
}

pub fn standings(p: &mut Painter, flow: &mut Space, totals: &Totals) {
    let (content, style) = (p.content, p.sized(p.body(), p.small()));
    let names = ["totals-runs", "totals-wins", "totals-streak", "totals-best-streak", "totals-best-score"]
        .map(|id| content.words(id));
    let quiet = p.sized(p.small(), p.least()).centred().coloured(p.theme.grey);
    let area = p.boxed(flow, |p, flow| {
        let (figures_row, names_row) = (flow.top(p.heading().line_height()), flow.top(2.0 * quiet.line_height()));
        let columns = |area: Rect| Space::new(area, 4.0).columns(names.len());
        figures(totals.all())
            .iter()
            .zip(columns(figures_row))
            .for_each(|(figure, area)| p.caption(figure, area, p.heading()));
        names.iter().zip(columns(names_row)).for_each(|(&name, area)| p.prose_within(&name.into(), area, quiet));
    });
    p.label("totals", area, in_words(names, totals.all()));
    p.explain(|area| Tip::simple(area, names[2], content.words("totals-about-streak")));
    for (index, standings) in totals.standings.chunk_by(|a, b| a.hero == b.hero).enumerate() {
        let hero = past::hero(content, &standings[0].hero);
        p.boxed(flow, |p, flow| {
            p.paragraph(flow, format!("totals.{index}"), &hero.as_str().into(), p.naming()).voice(Voice::Heading);
            let mut rows = Space::flow(flow.rest, 2.0);
            let heads = [content.words("run-end-difficulty")].into_iter().chain(names);
            let row = Space::new(rows.top(p.sized(1.0, 2.0) * quiet.line_height()), 2.0).columns(names.len() + 1);
            heads.zip(row).for_each(|(name, area)| _ = p.excerpt(&name.into(), area, quiet));
            for standing in standings {
                let (area, level) = (rows.top(style.line_height() * 1.15), standing.difficulty.0);
                let cells = [level.to_string()].into_iter().chain(figures(standing.tally));
                cells
                    .zip(Space::new(area, 2.0).columns(names.len() + 1))
                    .for_each(|(cell, area)| p.caption(&cell, area, style.centred()));
                let text = format!(
                    "{hero}\n{}\n{}",
                    say!(content, "history-difficulty", level = level),
                    in_words(names, standing.tally)
                );
                p.label(format!("totals.{index}.{level}"), area, text);
            }
            flow.top(rows.used());
        });
    }
}

pub fn deeds(p: &mut Painter, flow: &mut Space, lore: &Lore) {
    let (content, gap, style) = (p.content, p.theme.gap.0, p.sized(p.body(), p.small()));
    let all = content.deeds.select(|id, _| content.is_in_play(id));
    let done = all.iter().filter(|&&deed| lore.has_done(content, deed)).count();
    p.paragraph(
        flow,
        "deeds",
        &say!(content, "deeds-done", done = done, count = all.len()).into(),
        p.aside().centred(),
    );
    let words = |deed: DeedId| {
        let mut words = Prose::from(past::deed(content, &content.deeds[deed]));
        words.gap("\n").mark(&content.deeds[deed].advice, Tone::Quiet);
        words
    };
    let (head, bar, columns) = (p.theme.icon.0.max(p.naming().line_height()), gap * 0.7, flow.columns_of(380.0));
    let needs =
        |index: usize, width: f32| head + bar + height(&words(all[index]), style, width - 2.0 * gap) + 3.0 * gap;
    for (&deed, area) in all.iter().zip(flow.tiles(all.len(), columns, needs)) {
        if !p.wants(area) {
            continue;
        }
        let (def, is_done, mut space) =
            (&content.deeds[deed], lore.has_done(content, deed), Space::new(area.inset(gap), gap / 2.0));
        let (progress, words) = (lore.progress(content, deed), words(deed));
        let count = format!("{progress} / {}", def.reach);
        p.well(area);
        let mut row = p.space(space.top(head));
        p.faded(if is_done { 1.0 } else { 0.3 }, |p| p.icon("deed", row.left(head).centre(), head));
        p.caption(&count, row.right(style.bold().width(&count) + 1.0), style.bold().right());
        if is_done {
            p.icon("tick", row.right(head * 0.7).centre(), head * 0.7);
        }
        p.caption(&def.name, row.rest, p.naming().fitted(&def.name, row.width()));
        let track = space.bottom(bar);
        p.fill(track, bar / 2.0, p.theme.raised);
        let filled = Rect { w: track.w * progress as f32 / f32::from(def.reach.get()), ..track };
        p.fill(filled, bar / 2.0, if is_done { p.theme.gold } else { p.theme.deep_gold });
        p.passage(&mut space, &words, style);
        p.label(format!("deed.{}", content.name(deed)), area, format!("{}\n{words}\n{count}", def.name));
        p.explain(|area| Tip::beside(area, Vec::new()));
    }
}
