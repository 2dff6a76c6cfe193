//! A fighter's statuses, Block and Armour, as icons that explain themselves.

use smol_str::SmolStr;

use crate::content::Content;
use crate::content::effect::Stat;
use crate::content::id::StatusId;
use crate::content::status::{Count, Stacking};
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::{Combat, Side, Who};
use crate::rules::counters::Keeper;
use crate::rules::damage::Origin;
use crate::rules::status::Mark;
use crate::scenes::Painter;
use crate::ui::geometry::{Point, Rect};
use crate::ui::text::Style;
use crate::ui::widgets::{Badge, RowAnchor, Section, StatusRow, Tip};

/// An enemy's place among the enemies, which is how ids and keys name it.
pub fn enemy_index(combat: &Combat, who: Who) -> usize {
    combat.fighters()[..who.index()].iter().filter(|fighter| fighter.side == Side::Enemy).count()
}

pub fn row(
    p: &mut Painter,
    row: &mut StatusRow,
    owner: &str,
    anchor: RowAnchor,
    combat: &Combat,
    who: Who,
) -> Option<Rect> {
    let content = p.content;
    // A cell has room for few icons. What lasts the whole fight anyway is left to the unit's panel and tooltip.
    let is_cramped = owner.starts_with("unit.") && combat[who].side == Side::Player;
    let is_standing = |mark: &Mark| {
        is_perk(content, combat, who, mark.id())
            || content.acts.iter().any(|(_, act)| act.trick == Some(mark.id()) && mark.count(content).is_none())
    };
    let marks: Vec<Mark> = combat[who].statuses.marks().filter(|mark| !(is_cramped && is_standing(mark))).collect();
    let badge = |mark: &Mark| Badge {
        status: mark.id(),
        source: mark.source().map(|source| enemy_index(combat, source)),
        count: mark.count(content),
    };
    let badges: Vec<Badge> = marks.iter().map(badge).collect();
    row.show(p, owner, anchor, &badges, |shown, area| {
        let sections = shown
            .iter()
            .map(|&index| marks[index])
            .flat_map(|mark| section(content, combat, who, mark).with_cards_of(content, mark.id()));
        Tip::above(area, sections.collect())
    })
}

pub fn is_perk(content: &Content, combat: &Combat, who: Who, status: StatusId) -> bool {
    combat[who].body.unit(content).is_some_and(|unit| unit.perks.iter().flatten().any(|&perk| perk == status))
}

pub fn remaining(content: &Content, turns: Option<u16>) -> String {
    turns.map_or_else(
        || content.words("statuses-lasts-until").into(),
        |count| say!(content, "boards-turn-remaining", count = count),
    )
}

fn section(content: &Content, combat: &Combat, who: Who, mark: Mark) -> Section {
    let def = &content.statuses[mark.id()];
    let title = if def.count == Count::Turns { def.title.clone() } else { format!("{} {}", def.title, mark.value()) };
    let mut section = Section::new(title, content.status_text(mark.id(), Some(mark.value())));
    if let Some(source) = mark.source().filter(|_| combat.living(Side::Enemy).count() > 1) {
        section.footer.push(say!(content, "statuses-from", source = combat[source].name(content)));
    }
    let keeper = Keeper::Held(who, Origin::Status(mark.id()));
    section.footer.extend(
        super::counts::of(content, combat.counters(), keeper, &def.triggers).into_iter().map(|count| count.line),
    );
    for modifier in def.modifiers.iter().filter_map(|modifier| modifier.percent) {
        let potency = combat.modified(content, modifier.into(), Stat::Potency(mark.id()), who);
        section.footer.extend(
            (!potency.is_plain()).then(|| say!(content, "statuses-multiplier", sum = potency.working(content, ""))),
        );
    }
    match def.stacking {
        Stacking::Groups => {
            section.footer.extend(mark.0.iter().map(|group| {
                format!("{}: {}", say!(content, "count-stacks", count = group.value), remaining(content, group.turns))
            }));
        }
        _ if content.known.emboldened == Some(mark.id()) => {
            section.footer.push(content.words("statuses-lasts-while-unlit").into())
        }
        _ => section.footer.push(remaining(content, mark.turns())),
    }
    section
}

/// Block or Armour: its icon with the amount on it. Nothing is shown for none.
pub fn guard(p: &mut Painter, id: SmolStr, keyword: StatusId, amount: i32, centre: Point, side: f32) {
    if amount == 0 {
        return;
    }
    let (content, area, text) = (p.content, Rect::square(centre, side), amount.to_string());
    p.picture(content.status_icon(keyword), area);
    let style = Style { size: (side * 0.7).round().clamp(p.least().size, p.body().size), ..p.body() };
    let style = style.bold().centred().coloured(Colour::WHITE).fitted(&text, side);
    if keyword == content.known.armour {
        // White does not show on steel.
        p.fill(Rect::around(centre, style.width(&text) + 7.0, style.size - 1.0), 7.0, p.theme.ink.faded(0.8));
    }
    p.outlined(&text, centre, style);
    p.label(id, area, text);
    p.speak(|| format!("{} {amount}", content.statuses[keyword].title));
    p.explain(|area| {
        Tip::simple(area, format!("{} {amount}", content.statuses[keyword].title), content.status_text(keyword, None))
    });
}
