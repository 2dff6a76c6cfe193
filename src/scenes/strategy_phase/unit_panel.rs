//! The panel at the bottom left, and the words that explain a unit or a cell.

use crate::content::Content;
use crate::content::board::{Cell, Objective};
use crate::content::effect::Stat;
use crate::content::prose::{Prose, Tone, ranged};
use crate::content::text::message::say;
use crate::content::unit::Stats;
use crate::rules::combat::{Body, Who};
use crate::rules::skirmish::Skirmish;
use crate::rules::status::Mark;
use crate::scenes::Painter;
use crate::scenes::parts::playback::Playback;
use crate::scenes::parts::{entries, statuses};
use crate::ui::camera::Camera;
use crate::ui::geometry::{Point, Rect};
use crate::ui::space::Space;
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
    pub fn describe(&mut self, p: &mut Painter, skirmish: &Skirmish, playback: &Playback, who: Who, area: Rect) {
        let (content, combat, gap) = (p.content, playback.shown(), p.theme.gap.0);
        let (fighter, stats, mark) = (&combat[who], combat.stats(content, who), p.mark());
        let (name, health) = (fighter.name(content), playback.health(who, (0, 0)));
        p.panel(area);
        let mut space = Space::new(area.padded(gap, gap * 0.7), gap / 2.0);
        if let (Body::Unit(unit), false) = (fighter.body, p.layout.is_phone()) {
            p.picture(content.picture_of(unit), space.left(area.w * 0.25));
        }
        // A phone's panel has the name and the bar on one line.
        let head = space.top(p.sized(p.large(), p.small()).line_height());
        let [title, bar] = if p.layout.is_phone() { p.space(head).split() } else { [head, space.top(p.large().size)] };
        let title = Rect { w: title.w * p.sized(1.0, 1.2), ..title };
        let bar = if p.layout.is_phone() { bar.placed((bar.w * 0.85, bar.h), 1.0, 0.0) } else { bar };
        p.clipped_name(name, title, p.sized(p.naming(), p.small().bold().coloured(p.theme.gold)));
        let def = i32::from(stats.def) + skirmish.cover(content, fighter.at).0;
        let range = ranged(stats.range.near.into(), stats.range.far.into());
        let lines = [
            say!(content, "unit-atk-def-spd", atk = skirmish.atk(content, who), def = def, spd = stats.spd),
            say!(content, "unit-move-range", movement = stats.movement, range = range),
        ];
        for (line, place) in lines.iter().zip(Space::new(space.rest, 0.0).rows(2)) {
            p.caption(line, place, p.sized(p.small(), p.least()).coloured(p.theme.grey));
        }
        p.label("unit_panel", area, format!("{name}\n{}\n{}", health.text(), lines.join("\n")));
        p.explain(|area| {
            Tip::above(area, vec![section(content, skirmish, who), terrain_section(content, skirmish, fighter.at)])
        });
        p.health_bar("unit_panel.hp", bar, health);
        let camera = Camera { focus: Point::default(), screen: area.at(0.5, 0.0), zoom: 1.0 };
        let depth = p.theme.status_icon.0 * p.sized(2.3, 1.5);
        let anchor = RowAnchor { camera, feet: Point::default(), offset: 0.0, width: area.w - 2.0 * gap, depth };
        if let Some(row) = statuses::row(p, &mut self.row, "unit_panel", anchor, combat, who) {
            // A tab behind the row keeps it from reading as part of the board.
            let tab = row.inset(-gap * 0.6).between(row.y - gap * 0.6, area.y + 2.0 * gap);
            p.behind(mark, |p| p.fill(tab, gap, p.theme.panel.faded(0.9)));
        }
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
        body.gap("\n").mark(&say!(content, "unit-next-place-attack", name = step.name.shown()), Tone::Loss).say(" ");
        body.append(&content.foe_move_text(&step.effects, None)).say(" ").append(&content.manner_text(step));
    }
    for perk in fighter.statuses.marks().map(Mark::id).filter(|&id| statuses::is_perk(content, combat, who, id)) {
        body.gap("\n").mark(&content.statuses[perk].title, Tone::Keyword).say(": ").append(&content.perk_text(perk));
    }
    let mut section = Section::new(fighter.name(content), body).footer(say!(
        content,
        "unit-health",
        hp = fighter.hp,
        max_hp = fighter.max_hp
    ));
    section.footer.push(entries::stats_line(content, combat.stats(content, who)));
    let Stats { atk, def, hit, eva, spd, movement, range } = fighter.stats;
    for (name, stat, base) in [
        (content.words("word-atk"), Stat::Atk, atk),
        (content.words("word-def"), Stat::Def, def),
        (content.words("unit-hit"), Stat::Hit, hit),
        (content.words("unit-eva"), Stat::Eva, eva),
        (content.words("word-spd"), Stat::Spd, spd),
        (content.words("unit-move"), Stat::Move, movement),
        (content.words("unit-range"), Stat::Range, range.far),
    ] {
        let sum = combat.modified(content, base.into(), stat, who);
        section.footer.extend((!sum.is_plain()).then(|| format!("{name}: {}", sum.working(content, ""))));
    }
    section.footer.extend((fighter.steps > 0).then(|| say!(content, "unit-may-step", count = fighter.steps)));
    section.footer.extend(fighter.leader.then(|| content.words("unit-leader-defeat-win").to_owned()));
    section.footer.extend(fighter.mind.holding.then(|| content.words("unit-holds-until").to_owned()));
    section
}

pub fn terrain_section(content: &Content, skirmish: &Skirmish, cell: Cell) -> Section {
    let board = skirmish.ground(content);
    let name = board.terrain(cell).map_or(content.words("unit-out-bounds"), |terrain| &content.terrains[terrain].name);
    let text = match (board.cost(cell), skirmish.cover(content, cell)) {
        (None, _) => content.words("unit-impassable").to_owned(),
        (Some(cost), (0, 0)) => say!(content, "unit-costs-move-enter", cost = cost),
        (Some(cost), (def, eva)) => say!(content, "unit-costs-move", cost = cost, def = def, eva = eva),
    };
    let mut text = Prose::from(text);
    let more = board.terrain(cell).map(|terrain| content.terrain_text(terrain)).filter(|more| !more.0.is_empty());
    more.into_iter().for_each(|more| _ = text.gap(" ").append(&more));
    let mut section = Section::new(name, text);
    let is_goal = board.objective == Objective::Reach && board.goals.contains(&cell);
    section.footer.push(
        if skirmish.combat.light(content).covers(cell) {
            content.words("unit-lit")
        } else {
            content.words("unit-dark")
        }
        .to_owned(),
    );
    section.footer.extend(is_goal.then(|| content.words("unit-goal-bring").to_owned()));
    section
}
