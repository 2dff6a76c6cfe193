//! What the map's nodes are, and the legend that lists them with the act's boss, trick and difficulty.

use super::{boards, entries, lantern};
use crate::content::Content;
use crate::content::art::{ArtId, Shelf};
use crate::content::id::Id;
use crate::content::lantern::Brightness;
use crate::content::prose::capitalised;
use crate::content::text::message::say;
use crate::rules::route::{NodeKind, Place};
use crate::rules::run::{Arrival, Guard, LostLantern, Run};
use crate::scenes::Painter;
use crate::ui::frame::{Region, Voice};
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::widgets::{Section, Tip};

/// In lower case.
pub fn word(content: &Content, kind: NodeKind) -> String {
    say!(content, "node-kind", kind = kind.word())
}

pub fn icon_name(kind: NodeKind) -> String {
    format!("node_{}", kind.word())
}

fn name(content: &Content, kind: NodeKind) -> String {
    capitalised(&word(content, kind))
}

fn about(content: &Content, run: &Run, kind: NodeKind) -> String {
    match kind {
        NodeKind::Battle => content.words("legend-card-battle").into(),
        NodeKind::Elite => content.words("legend-harder-card").into(),
        NodeKind::Skirmish => content.words("legend-company-fights").into(),
        NodeKind::Event => content.words("legend-chance-encounter").into(),
        NodeKind::Shop => content.words("legend-cards-items").into(),
        NodeKind::Camp => {
            let (flame, percent) = (content.tuning.camp_flame, content.camp_heal_percent(run.party.difficulty));
            say!(content, "legend-gives-flame", flame = flame, percent = percent)
        }
        NodeKind::Treasure => content.words("legend-gold-two").into(),
        NodeKind::Boss => content.words("legend-master-act").into(),
    }
}

/// `place` is None for the legend.
pub fn explain(p: &mut Painter, run: &Run, kind: NodeKind, place: Option<Place>) {
    let (content, mut section) = (p.content, Section::new(name(p.content, kind), about(p.content, run, kind)));
    p.explain(|area| {
        if let Some(Arrival { flame, toll }) = place.and_then(|place| run.arrival(content, place)) {
            let [least, most] =
                [flame.least, flame.most].map(|flame| lantern::level_name(content, Brightness::of(flame)));
            let level = if least == most { most } else { say!(content, "legend-to", least = least, most = most) };
            let is_next = run.route.exits(run.place()).any(|next| Some(next) == place);
            section.footer.push(match is_next {
                true => say!(content, "legend-on-arriving-flame", flame = flame, level = level),
                false => say!(content, "legend-arriving-flame", flame = flame, level = level),
            });
            section.footer.extend((toll > 0).then(|| say!(content, "legend-no-flame", toll = toll)));
            let is_a_fight = matches!(kind, NodeKind::Battle | NodeKind::Elite | NodeKind::Skirmish | NodeKind::Boss);
            let bonus = lantern::bonus(content, Brightness::of(flame.most)).filter(|_| is_a_fight && is_next);
            section.footer.extend(bonus.map(|bonus| say!(content, "legend-reward", bonus = bonus)));
        }
        let board = place.and_then(|place| run.board_at(content, place));
        let mut sections = vec![section];
        sections
            .extend(place.and_then(|place| run.lost_lantern_at(place)).map(|lantern| lost_lantern(content, lantern)));
        sections.extend(master(content, run).filter(|_| kind == NodeKind::Boss).map(|(_, section)| section));
        sections.extend(board.into_iter().flat_map(|board| boards::sections(content, board)));
        Tip::beside(area, sections)
    });
}

fn lost_lantern(content: &Content, lantern: &LostLantern) -> Section {
    let guard = match &lantern.guard {
        Guard::Battle(enemies) | Guard::Elite(enemies) => {
            enemies.iter().map(|&enemy| content.enemies[enemy].name.as_str()).collect::<Vec<_>>().join(", ")
        }
        Guard::Skirmish(board) => boards::name(content, *board),
    };
    let (act, floor) = (lantern.act.index() + 1, lantern.place.map_or(lantern.floor, |place| place.floor));
    Section::new(content.words("lantern-title"), say!(content, "lantern-about", guard = guard)).footer(say!(
        content,
        "lantern-lies",
        placed = lantern.place.is_some(),
        act = act,
        floor = floor
    ))
}

/// The act's boss: the name of its picture, and a section on it.
pub fn master<'c>(content: &'c Content, run: &Run) -> Option<(&'c str, Section)> {
    if let Some(unit) = run.boss_board.and_then(|board| boards::leader(content, board)) {
        let section = Section::new(&content.units[unit].name, content.units[unit].about.as_str());
        return Some((content.name(unit), section.footer(content.words("legend-fought-board"))));
    }
    let &boss = run.boss.first()?;
    Some((content.name(boss), Section::new(&content.enemies[boss].name, content.enemies[boss].about.as_str())))
}

/// A panel in a flow, with as many columns as that has room for.
pub fn describe(p: &mut Painter, flow: &mut Space, run: &Run) {
    let content = p.content;
    let icon = |name: &str| content.art.find(Shelf::Icons, name);
    let mut extras: Vec<(&str, Option<ArtId>, String, Vec<Section>)> = Vec::new();
    if let Some((_, section)) = master(content, run) {
        extras.push((
            "legend.master",
            icon("skull"),
            section.title.clone(),
            vec![section.footer(content.words("legend-waits-end-act"))],
        ));
    }
    if let Some(trick) = content.acts[run.act].trick {
        let title = &content.statuses[trick].title;
        let section =
            Section::new(title, content.status_text(trick, Some(1))).footer(content.words("legend-every-fight-act"));
        extras.push(("legend.trick", content.status_icon(trick), title.clone(), section.with_cards_of(content, trick)));
    }
    if let Some(lantern) = &run.lost_lantern {
        let title = content.words("lantern-title").to_owned();
        extras.push(("legend.lantern", icon("lost_lantern"), title, vec![lost_lantern(content, lantern)]));
    }
    if let Some(difficulty) = content.difficulty(run.party.difficulty) {
        let sections = vec![entries::difficulty_section(content, run.party.difficulty)];
        extras.push(("legend.difficulty", icon("moon"), difficulty.name.clone(), sections));
    }
    let (mark, padding, height) = (p.mark(), p.theme.padding.0, p.theme.icon.0 * 1.4);
    let mut inner = Space::flow(flow.rest.padded(padding, 0.0), 0.0);
    inner.top(p.title_height() + p.theme.gap.0 / 2.0);
    let columns = inner.columns_of(130.0).min(2);
    p.in_region(Region::Controls, |p| {
        for (kind, area) in NodeKind::ALL.into_iter().zip(inner.tiles(NodeKind::ALL.len(), columns, |_, _| height)) {
            row(p, &format!("legend.{}", kind.word()), area, icon(&icon_name(kind)), &name(content, kind));
            explain(p, run, kind, None);
        }
        let rule = inner.top(height * 0.6);
        p.flourish(rule.centre(), rule.w);
        for (id, art, name, sections) in extras {
            row(p, id, inner.top(height), art, &name);
            p.explain(|area| Tip::beside(area, sections));
        }
    });
    let area = flow.top(inner.used() + padding);
    let title = content.words("legend-legend");
    p.behind(mark, |p| {
        p.titled_panel(area, title);
        p.label("legend", Rect { h: p.title_height(), ..area }, title).voice(Voice::Heading).speech.region =
            Region::Controls;
    });
}

fn row(p: &mut Painter, id: &str, area: Rect, art: Option<ArtId>, name: &str) {
    let mut row = p.space(area);
    p.picture(art, row.left(area.h * 0.82));
    p.caption(name, row.rest, p.body());
    p.label(id, area, name);
}
