//! What is counted on a card, item, status or fighter, and what else a fighter carries that is no status.

use crate::content::Content;
use crate::content::effect::{Aim, Effect, Trigger};
use crate::content::label::Period;
use crate::content::prose::Prose;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::{Body, Cast, Combat, Side, Who};
use crate::rules::counters::{Counted, Counters, Keeper, Readiness};
use crate::scenes::Painter;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::widgets::{Section, Tip};

/// A number to show on its owner, and the line that explains it.
pub struct Count {
    pub number: i32,
    pub line: String,
}

fn this(content: &Content, period: Period) -> &str {
    match period {
        Period::Turn => content.words("counts-turn"),
        Period::Fight => content.words("counts-fight"),
        Period::Run => content.words("counts-run"),
    }
}

/// Every count on `keeper`, whose triggers are `triggers`.
pub fn of(content: &Content, counters: &Counters, keeper: Keeper, triggers: &[Trigger]) -> Vec<Count> {
    let mut counts = Vec::new();
    for (_, counted, number) in counters.iter().filter(|&(on, ..)| on == keeper) {
        if let Counted::Named(counter) = counted {
            let def = &content.counters[counter];
            counts.push(Count {
                number,
                line: say!(
                    content,
                    "counts-name-number-when",
                    name = def.name,
                    number = number,
                    when = this(content, def.lasts)
                ),
            });
        }
    }
    for (index, trigger) in (0..=u8::MAX).zip(triggers).filter(|(_, trigger)| trigger.is_counted()) {
        let Readiness { seen, left } = counters.readiness(keeper, index, trigger);
        let towards = |every| Count {
            number: seen,
            line: say!(content, "counts-counted-far", when = this(content, trigger.per), seen = seen, every = every),
        };
        counts.extend(trigger.every.filter(|_| left != Some(0)).map(towards));
        counts.extend(left.map(|left| uses(content, left, trigger.per)));
    }
    counts
}

pub fn uses(content: &Content, left: i32, period: Period) -> Count {
    Count { number: left, line: say!(content, "counts-use-left", count = left, when = this(content, period)) }
}

/// Effects that are waiting, in their user's voice.
pub fn waiting_text(content: &Content, combat: &Combat, cast: &Cast, effects: &[Effect]) -> Prose {
    match cast.target.map(|target| combat[target].side) {
        _ if combat[cast.user].side == Side::Enemy => match combat[cast.user].body {
            Body::Unit(_) => content.foe_move_text(effects, None),
            _ => content.move_text(effects, None),
        },
        None => content.way_text(effects, Aim::AllEnemies),
        Some(Side::Enemy) => content.way_text(effects, Aim::Enemy),
        Some(Side::Player) => content.way_text(effects, Aim::Own),
    }
}

/// A column of chips that rises from `foot`: the fighter's counters, what it has stolen, and what it has put off.
pub fn chips(p: &mut Painter, owner: &str, combat: &Combat, who: Who, foot: Point) {
    let (content, fighter, counters) = (p.content, &combat[who], combat.counters());
    let mut chips: Vec<(&str, Option<i32>, Section)> = Vec::new();
    let own = of(content, counters, Keeper::Held(who, fighter.origin()), fighter.body.passive(content).triggers);
    for Count { number, line } in of(content, counters, Keeper::Fighter(who), &[]).into_iter().chain(own) {
        chips.push(("counter", Some(number), Section::new(fighter.name(content), line)));
    }
    let stolen =
        |text: String| Section::new(content.words("counts-stolen"), text).footer(content.words("counts-comes-back"));
    chips.extend(
        (fighter.loot > 0)
            .then(|| ("gold", Some(fighter.loot), stolen(say!(content, "counts-gold", loot = fighter.loot)))),
    );
    let cards = combat.piles().stolen.iter().filter(|(thief, _)| *thief == who);
    let cards: Vec<String> = cards.map(|(_, copy)| content.card_name(copy.card)).collect();
    chips.extend((!cards.is_empty()).then(|| ("card", Some(cards.len() as i32), stolen(cards.join(", ")))));
    let (mut text, mut lists) = (Prose::default(), 0);
    for (cast, effects) in combat.put_off_by(content, who) {
        lists += 1;
        text.gap("\n").say(&cast.source.name(content)).say(": ").append(&waiting_text(content, combat, cast, effects));
    }
    chips.extend((lists > 0).then(|| {
        ("later", Some(lists).filter(|&lists| lists > 1), Section::new(content.words("counts-next-turn"), text))
    }));

    for (index, (icon, number, section)) in chips.into_iter().enumerate() {
        let side = (p.theme.icon.0 * 0.86).round();
        let area = Rect::square(foot - point(0.0, (side + 4.0) * index as f32), side + 2.0);
        p.fill(area, side, p.theme.ink.faded(0.75));
        p.icon(icon, area.centre(), side);
        let text = number.map(|number| number.to_string()).unwrap_or_default();
        p.outlined(&text, area.at(0.85, 0.72), p.small().bold().centred().coloured(Colour::WHITE));
        p.label(format!("{owner}.note.{index}"), area, text);
        p.speak(|| format!("{}: {}", section.title, section.body));
        p.explain(|area| Tip::beside(area, vec![section]));
    }
}
