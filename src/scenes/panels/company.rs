//! The company: each member's rank and stats, and the perks that wait to be chosen.

use crate::content::id::StatusId;
use crate::content::prose::{Prose, Tone};
use crate::rules::party::Companion;
use crate::rules::run::{Command, Run};
use crate::scenes::parts::{dialog, entries};
use crate::scenes::{Painter, View};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::stage::STAGE;
use crate::ui::widgets::{Section, Tip};

const ROW: f32 = 150.0;
const PERK_WIDTH: f32 = 196.0;

pub fn describe(p: &mut Painter, view: View, run: &Run) {
    let members: Vec<Companion> = run.party.company(p.content).take(4).collect();
    p.cover(0.7);
    let area = Rect::around(STAGE.centre(), 1220.0, members.len() as f32 * ROW + 178.0);
    p.titled_panel(area, "Company");
    for (pair, rank) in p.content.tuning.perk_ranks.into_iter().enumerate() {
        let at = point(area.x + 372.0 + PERK_WIDTH + 2.0 + pair as f32 * (2.0 * PERK_WIDTH + 28.0), area.y + 86.0);
        p.text(&format!("At rank {rank}, one of two perks"), at, p.body().centred().coloured(p.theme.grey));
    }
    for (index, member) in members.into_iter().enumerate() {
        row(p, view, index, member, rect(area.x + 16.0, area.y + 102.0 + index as f32 * ROW, area.w - 32.0, ROW - 6.0));
    }
    dialog::close_button(p, Rect::around(area.at(0.5, 1.0) - point(0.0, 40.0), 200.0, 48.0), Some(Key::Char('c')));
}

fn row(p: &mut Painter, view: View, index: usize, member: Companion, area: Rect) {
    let (content, def, id) = (p.content, &p.content.units[member.unit], format!("company.{index}"));
    p.well(area);
    p.dimmed(member.wounded, |p| {
        p.picture(content.picture_of(member.unit), rect(area.x + 6.0, area.y + 8.0, 116.0, area.h - 16.0))
    });
    let (left, stats) = (area.x + 130.0, entries::stats_line(member.grown(content).1));
    p.text(&def.name, point(left, area.y + 22.0), p.large().bold().coloured(p.theme.gold).fitted(&def.name, 210.0));
    let rank =
        format!("Rank {} of {}{}", member.rank, content.tuning.top_rank, if member.wounded { ", wounded" } else { "" });
    let mut text = Prose::from(rank);
    text.mark(&format!("\n{stats}"), Tone::Quiet);
    p.prose_within(&text, rect(left, area.y + 40.0, 216.0, area.h - 46.0), p.small());
    p.label(&id, Rect { w: 346.0, ..area }, format!("{}\n{text}", def.name));
    p.explain(|area| {
        let mut sections = entries::of_companion(content, member).sections(content);
        sections[0].footer = vec!["Gains a rank for each skirmish and boss that it sees through".to_owned()];
        Tip::beside(area, sections)
    });
    for (place, &perk) in def.perks.iter().flatten().enumerate() {
        let x = area.x + 356.0 + place as f32 * (PERK_WIDTH + 4.0) + (place / 2) as f32 * 20.0;
        choice(p, view, format!("{id}.perk.{place}"), (member, perk), rect(x, area.y + 6.0, PERK_WIDTH, area.h - 12.0));
    }
}

fn choice(p: &mut Painter, view: View, id: String, (member, perk): (Companion, StatusId), area: Rect) {
    let (content, is_held) = (p.content, member.perks.contains(&Some(perk)));
    let role = if is_held { Role::Label } else { view.role(Command::Learn(member.unit, perk)) };
    let (title, text, is_open) = (&content.statuses[perk].title, content.perk_text(perk), matches!(role, Role::Act(_)));
    p.dimmed(!is_held && !is_open, |p| {
        p.tile(area, is_held || (is_open && p.is_hot(&id)));
        p.picture(content.status_icon(perk), Rect::square(area.corner() + point(22.0, 22.0), 28.0));
        p.text(
            title,
            area.corner() + point(42.0, 22.0),
            p.body().bold().coloured(p.theme.gold).fitted(title, area.w - 70.0),
        );
        p.prose_within(&text, rect(area.x + 8.0, area.y + 40.0, area.w - 16.0, area.h - 46.0), p.small().centred());
    });
    if is_held || is_open {
        p.icon(if is_held { "tick" } else { "rank" }, area.at(1.0, 0.0) + point(-16.0, 20.0), 22.0);
    }
    p.widget(id, area, role).text(format!("{title}\n{text}"));
    p.explain(|area| Tip::above(area, Section::keywords(content, &text)));
}
