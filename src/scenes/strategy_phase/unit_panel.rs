//! The panel at the bottom left, and the words that explain a unit or a cell.

use crate::content::Content;
use crate::content::board::{Cell, Objective};
use crate::content::effect::Stat;
use crate::content::prose::{Prose, Tone, counted, ranged};
use crate::content::unit::Stats;
use crate::rules::combat::{Body, Who};
use crate::rules::skirmish::Skirmish;
use crate::rules::status::Mark;
use crate::scenes::Painter;
use crate::scenes::parts::playback::Playback;
use crate::scenes::parts::{entries, statuses};
use crate::ui::camera::Camera;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::widgets::{Growth, Overflow, RowAnchor, Section, StatusRow, Tip};

pub struct UnitPanel {
    row: StatusRow,
}

impl Default for UnitPanel {
    fn default() -> Self {
        Self { row: StatusRow::new(Growth::Up, Overflow::Wrap) }
    }
}

impl UnitPanel {
    pub fn describe(&mut self, p: &mut Painter, skirmish: &Skirmish, playback: &Playback, who: Who) {
        let (content, combat) = (p.content, playback.shown());
        let (fighter, stats) = (&combat[who], combat.stats(content, who));
        let area = rect(p.bounds.x + 10.0, p.bounds.bottom() - 126.0, 312.0, 118.0);
        let (pitch, icons) = (p.theme.status_icon.0 + p.theme.status_gap.0, fighter.statuses.marks().count() as f32);
        let per_line = (area.w / pitch).floor().max(2.0);
        if icons > 0.0 {
            // A tab behind the row keeps it from reading as part of the board.
            let height = (icons / per_line).ceil() * pitch + 6.0;
            p.panel(Rect::around(
                area.at(0.5, 0.0) - point(0.0, height / 2.0 - 8.0),
                icons.min(per_line) * pitch + 16.0,
                height + 16.0,
            ));
        }
        p.panel(area);
        if let Body::Unit(unit) = fighter.body {
            p.picture(content.picture_of(unit), rect(area.x + 6.0, area.y + 8.0, 92.0, 104.0));
        }
        let (left, name, health) = (area.x + 104.0, fighter.name(content), playback.health(who, (0, 0)));
        p.text(name, point(left, area.y + 21.0), p.large().bold().coloured(p.theme.gold).fitted(name, 196.0));
        let def = i32::from(stats.def) + skirmish.cover(content, fighter.at).0;
        let lines = [
            format!("ATK {} · DEF {def} · SPD {}", skirmish.atk(content, who), stats.spd),
            format!("Move {} · Range {}", stats.movement, ranged(stats.range.near.into(), stats.range.far.into())),
        ];
        for (index, line) in lines.iter().enumerate() {
            p.text(
                line,
                point(left, area.y + 77.0 + 21.0 * index as f32),
                p.small().coloured(p.theme.grey).fitted(line, 198.0),
            );
        }
        p.label("unit_panel", area, format!("{name}\n{}\n{}", health.text(), lines.join("\n")));
        p.explain(|area| {
            Tip::above(area, vec![section(content, skirmish, who), terrain_section(content, skirmish, fighter.at)])
        });
        p.health_bar("unit_panel.hp", rect(left, area.y + 39.0, 196.0, 22.0), health);
        let camera = Camera { focus: Point::default(), screen: area.at(0.5, 0.0), zoom: 1.0 };
        let anchor = RowAnchor { camera, feet: Point::default(), offset: 0.0, width: area.w };
        statuses::row(p, &mut self.row, "unit_panel", anchor, combat, who);
    }
}

pub fn section(content: &Content, skirmish: &Skirmish, who: Who) -> Section {
    let (combat, fighter) = (&skirmish.combat, &skirmish.combat[who]);
    let mut body = Prose::default();
    if let Body::Unit(id) = fighter.body {
        body.say(&content.units[id].about);
        entries::on_hit(content, id).into_iter().for_each(|text| _ = body.gap("\n").append(&text));
        Some(content.unit_text(id))
            .filter(|text| !text.0.is_empty())
            .into_iter()
            .for_each(|text| _ = body.gap("\n").append(&text));
    }
    if let Some(step) = combat.planned(content, who).filter(|step| !step.effects.is_empty()) {
        body.gap("\n").mark(&format!("Next, in place of its attack, {}: ", step.name), Tone::Loss);
        body.append(&content.foe_move_text(&step.effects, None)).say(" ").append(&content.manner_text(step));
    }
    for perk in fighter.statuses.marks().map(Mark::id).filter(|&id| statuses::is_perk(content, combat, who, id)) {
        body.gap("\n").mark(&content.statuses[perk].title, Tone::Keyword).say(": ").append(&content.perk_text(perk));
    }
    let mut section =
        Section::new(fighter.name(content), body).footer(format!("Health {} / {}", fighter.hp, fighter.max_hp));
    section.footer.push(entries::stats_line(combat.stats(content, who)));
    let Stats { atk, def, hit, eva, spd, movement, range } = fighter.stats;
    for (name, stat, base) in [
        ("ATK", Stat::Atk, atk),
        ("DEF", Stat::Def, def),
        ("Hit", Stat::Hit, hit),
        ("Eva", Stat::Eva, eva),
        ("SPD", Stat::Spd, spd),
        ("Move", Stat::Move, movement),
        ("Range", Stat::Range, range.far),
    ] {
        let sum = combat.modified(content, base.into(), stat, who);
        section.footer.extend((!sum.is_plain()).then(|| format!("{name}: {}", sum.working(content, ""))));
    }
    section.footer.extend(
        (fighter.steps > 0).then(|| format!("May step {} once its move is spent", counted(fighter.steps, "cell"))),
    );
    section.footer.extend(fighter.leader.then(|| "Leader: defeat it to win".to_owned()));
    section.footer.extend(fighter.mind.holding.then(|| "Holds until it is hurt, or can strike".to_owned()));
    section
}

pub fn terrain_section(content: &Content, skirmish: &Skirmish, cell: Cell) -> Section {
    let board = skirmish.ground(content);
    let name = board.terrain(cell).map_or("Out of bounds", |terrain| &content.terrains[terrain].name);
    let text = match (board.cost(cell), skirmish.cover(content, cell)) {
        (None, _) => "Impassable.".to_owned(),
        (Some(cost), (0, 0)) => format!("Costs {cost} move to enter."),
        (Some(cost), (def, eva)) => format!("Costs {cost} move to enter. Adds {def} DEF and {eva} eva."),
    };
    let mut text = Prose::from(text);
    let more = board.terrain(cell).map(|terrain| content.terrain_text(terrain)).filter(|more| !more.0.is_empty());
    more.into_iter().for_each(|more| _ = text.gap(" ").append(&more));
    let mut section = Section::new(name, text);
    let is_goal = board.objective == Objective::Reach && board.goals.contains(&cell);
    section.footer.push(if skirmish.combat.light(content).covers(cell) { "Lit" } else { "In the dark" }.to_owned());
    section.footer.extend(is_goal.then(|| "Goal: bring the hero here to win".to_owned()));
    section
}
