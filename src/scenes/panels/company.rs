//! The company: each member's rank and stats, and the perks that wait to be chosen.

use crate::content::id::StatusId;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::party::Companion;
use crate::rules::run::{Command, Run};
use crate::scenes::parts::{dialog, entries};
use crate::scenes::{Painter, View};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Section, Sheet, Tip};
use crate::ui::wrap::height;

pub fn describe(p: &mut Painter, view: View, run: &Run) {
    let content = p.content;
    let [first, second] = content.tuning.perk_ranks;
    let note = say!(content, "company-each-chooses", first = first, second = second);
    dialog::page(
        p,
        Sheet::new(content.words("word-company"), 1240.0).note(&note),
        Some(Shortcut::Company),
        |p, flow| {
            for (index, member) in run.party.company(content).enumerate() {
                p.boxed(flow, |p, flow| row(p, flow, view, &format!("company.{index}"), member));
            }
        },
    );
}

/// The member, with its two pairs of perks beside it, or on a phone below it.
fn row(p: &mut Painter, flow: &mut Space, view: View, id: &str, member: Companion) {
    let (content, def, mut perks) = (p.content, &p.content.units[member.unit], p.flow(flow.rest));
    let mut about = p.flow(if p.layout.is_phone() { flow.rest } else { perks.left(flow.width() * 0.28) });
    let (rank, top, side) = (member.rank, content.tuning.top_rank, 3.6 * p.theme.icon.0);
    let mut text = Prose::from(if member.wounded {
        say!(content, "company-rank-wounded", rank = rank, top = top)
    } else {
        say!(content, "company-rank", rank = rank, top = top)
    });
    let stats = entries::stats_line(content, member.grown(content).1);
    text.gap("\n").mark(&if p.layout == Layout::Sideways { stats.replace('\n', " · ") } else { stats }, Tone::Quiet);
    let (whole, figure) = (about.rest, about.left(side));
    about.gap = 0.0;
    p.passage(&mut about, &def.name.as_str().into(), p.naming());
    p.passage(&mut about, &text, p.small());
    let area = Rect { h: about.used(), ..whole };
    p.dimmed(member.wounded, |p| p.picture(content.picture_of(member.unit), Rect { h: area.h, ..figure }));
    p.label(id, area, format!("{}\n{text}", def.name));
    p.explain(|area| {
        let mut sections = entries::of_companion(content, member).sections(content);
        sections[0].footer = vec![content.words("company-gains-rank").to_owned()];
        Tip::beside(area, sections)
    });
    if p.layout.is_phone() {
        perks.top(area.h);
    }
    let all: Vec<StatusId> = def.perks.iter().flatten().copied().collect();
    let needs = |place: usize, width: f32| {
        let words = height(&content.perk_text(all[place]), p.small(), width - 2.0 * p.theme.gap.0);
        (words + head_height(p) + 2.0 * p.theme.gap.0).max(p.sized(area.h, 0.0))
    };
    for (place, area) in perks.tiles(all.len(), p.layout.pick(4, 2, 4), needs).into_iter().enumerate() {
        // The two of a pair stand closer than the pairs do.
        let area = area.moved(point(p.layout.pick(1.0, 0.0, 0.5) * if place % 2 == 0 { 3.0 } else { -3.0 }, 0.0));
        choice(p, view, format!("{id}.perk.{place}"), (member, all[place]), area);
    }
    flow.top(perks.used().max(area.h));
}

fn head_height(p: &Painter) -> f32 {
    2.0 * p.least().line_height()
}

fn choice(p: &mut Painter, view: View, id: String, (member, perk): (Companion, StatusId), area: Rect) {
    let (content, is_held) = (p.content, member.perks.contains(&Some(perk)));
    let role = if is_held { Role::Label } else { view.role(Command::Learn(member.unit, perk)) };
    let (title, text, is_open) = (&content.statuses[perk].title, content.perk_text(perk), matches!(role, Role::Act(_)));
    let (mut space, side) = (Space::new(area.inset(p.theme.gap.0), 0.0), p.theme.icon.0);
    let mut head = Space::new(space.top(head_height(p)), p.theme.gap.0 / 2.0);
    p.dimmed(!is_held && !is_open, |p| {
        p.tile(area, is_held || (is_open && p.is_hot(&id)));
        p.picture(content.status_icon(perk), head.left(side));
        p.caption(title, head.rest, p.body().bold().coloured(p.theme.gold));
        p.prose_within(&text, space.rest, p.small().centred());
    });
    if is_held || is_open {
        p.icon(if is_held { "tick" } else { "rank" }, area.at(1.0, 0.0) + point(-side, side) * 0.25, side * 0.8);
    }
    p.widget(id, area, role).text(format!("{title}\n{text}"));
    p.speak(|| if is_held { say!(content, "company-chosen", title = title, text = text) } else { String::new() });
    p.explain(|area| Tip::above(area, Section::keywords(content, &text)));
}
