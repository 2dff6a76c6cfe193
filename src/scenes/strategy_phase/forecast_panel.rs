//! The combat forecast. It reads only the proposal that it was given, and drops it on closing.

use crate::content::Content;
use crate::content::effect::Rule;
use crate::content::prose::{Prose, Tone};
use crate::rules::chance::Odds;
use crate::rules::forecast::{Combatant, Proposal};
use crate::scenes::action::Action;
use crate::scenes::parts::entries;
use crate::scenes::{Gesture, Painter};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::stage::STAGE;
use crate::ui::widgets::{Button, Health, Section, Tip};
use crate::ui::wrap::wrap;

const COLUMN: f32 = 224.0;
const ROW: f32 = 26.0;
/// A column down to the end of its result box.
const COLUMN_HEIGHT: f32 = 236.0;

#[derive(Debug, PartialEq)]
pub enum Answer {
    Fight(Box<Proposal>),
    Cancelled,
}

#[derive(Default)]
pub struct ForecastPanel(Option<Box<Proposal>>);

impl ForecastPanel {
    pub fn open(&mut self, proposal: Proposal) {
        self.0 = Some(Box::new(proposal));
    }

    pub fn proposal(&self) -> Option<&Proposal> {
        self.0.as_deref()
    }

    pub fn react(&mut self, gesture: &Gesture) -> Option<Answer> {
        match gesture {
            Gesture::Click(Action::Confirm) => self.0.take().map(Answer::Fight),
            Gesture::Click(Action::Dismiss) | Gesture::Back => self.0.take().map(|_| Answer::Cancelled),
            _ => None,
        }
    }

    pub fn describe(&self, p: &mut Painter) {
        let Some(proposal) = self.proposal() else { return };
        p.cover(0.0);
        let sides = [
            ("forecast.attacker", &proposal.attacker, &proposal.defender),
            ("forecast.defender", &proposal.defender, &proposal.attacker),
        ];
        let note_lines = sides.map(|(_, side, _)| wrap(&notes(p.content, side), p.small(), COLUMN).len());
        let height = COLUMN_HEIGHT + note_lines[0].max(note_lines[1]) as f32 * p.small().line_height();
        let area = Rect::around(STAGE.centre(), 2.0 * COLUMN + 84.0, height + 166.0);
        p.titled_panel(area, "COMBAT FORECAST");
        p.label("forecast", area, "COMBAT FORECAST");
        for (index, (id, side, other)) in sides.into_iter().enumerate() {
            column(
                p,
                id,
                side,
                other,
                rect(area.x + 26.0 + index as f32 * (COLUMN + 32.0), area.y + 76.0, COLUMN, height),
            );
        }
        let swords = Rect::square(area.at(0.5, 0.0) + point(0.0, 186.0), 44.0);
        p.icon("node_battle", swords.centre(), swords.w);
        p.label("forecast.endings", swords, "");
        p.explain(|area| {
            let mut section = Section::new(
                "Every way it can end",
                format!("{} · {}", proposal.attacker.name, proposal.defender.name),
            );
            let endings = proposal.endings.iter().take(12);
            section
                .footer
                .extend(endings.map(|end| format!("{}: health {} · {}", end.odds, end.attacker_hp, end.defender_hp)));
            Tip::above(area, vec![section])
        });
        let button = Rect::around(area.at(0.5, 1.0) - point(0.0, 48.0), 190.0, 52.0);
        p.button(
            Button::primary("forecast.fight", "Fight"),
            button.moved(point(-104.0, 0.0)),
            Role::Act(Action::Confirm),
        )
        .key(Key::Char('f'));
        p.button(
            Button::secondary("forecast.cancel", "Cancel"),
            button.moved(point(104.0, 0.0)),
            Role::Act(Action::Dismiss),
        );
        p.suggest("forecast.fight");
    }
}

/// Whatever else bears on the result: multipliers, Block, Armour, and what the weapon does.
fn notes(content: &Content, side: &Combatant) -> Prose {
    let mut text = Prose::default();
    if side.blows.strikes > 0 && (side.blows.sum.is_multiplied() || side.blows.sum.cap().is_some()) {
        text.say(&side.blows.sum.working(content, " ATK"));
    }
    for &(origin, rule) in &side.rules {
        let words = match rule {
            Rule::StrikesFirst => "Strikes first",
            Rule::StrikesTwice => "Strikes twice",
            Rule::Uncountered => "Cannot be countered",
            _ => "Can move again afterwards",
        };
        let from = origin.name(content);
        text.gap("\n").mark(words, Tone::Keyword).say(&if *from == *side.name {
            String::new()
        } else {
            format!(" ({from})")
        });
    }
    side.guard.iter().for_each(|guard| _ = text.gap("\n").say(&format!("{guard} takes its hits")));
    let guards = [(side.block, "Block"), (side.armour, "Armour")].into_iter().filter(|(amount, _)| *amount > 0);
    let guards: Vec<String> = guards.map(|(amount, name)| format!("{amount} {name}")).collect();
    if !guards.is_empty() {
        let words =
            format!("Its {} {} first", guards.join(" and "), if guards.len() > 1 { "absorb" } else { "absorbs" });
        text.gap("\n").append(&content.mark_keywords(&words.into()));
    }
    if let Some(on_hit) = side.weapon.filter(|_| side.blows.strikes > 0).and_then(|unit| entries::on_hit(content, unit))
    {
        text.gap("\n").append(&on_hit);
    }
    text
}

fn column(p: &mut Painter, id: &str, side: &Combatant, other: &Combatant, area: Rect) {
    let (content, theme, top) = (p.content, p.theme, area.at(0.5, 0.0));
    let health = Health { coming_loss: (0, side.hp - side.lowest_hp), ..Health::steady(side.hp, side.max_hp) };
    let stats = [
        ("ATK", side.atk.to_string(), "Attack, with Strength and whatever else adds to its damage.".to_owned()),
        ("DEF", side.def.to_string(), "Defence, with terrain. It is taken from the other's ATK.".to_owned()),
        (
            "HIT",
            format!("{}%", side.blows.hit),
            format!("{} hit − {} eva (with terrain), held between 0 and 100.", side.aim.0, side.aim.1),
        ),
        (
            "SPD",
            side.spd.to_string(),
            format!("A side that leads by 4 or more strikes twice. This is {} against {}.", side.spd, other.spd),
        ),
    ];
    let blows = match side.blows.strikes {
        0 => "Cannot counter".to_owned(),
        strikes => format!("{} damage × {strikes}", side.damage),
    };
    let (odds, notes) = (format!("{} to defeat", side.defeats), notes(content, side));
    let fields = stats.iter().map(|(name, value, _)| format!("{name}: {value}"));
    let lines = [side.name.clone(), health.text()].into_iter().chain(fields).chain([
        blows.clone(),
        odds.clone(),
        notes.to_string(),
    ]);
    p.label(id, area, lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"));

    p.text(&side.name, top + point(0.0, 14.0), p.large().bold().centred().fitted(&side.name, area.w));
    p.health_bar(format!("{id}.hp"), Rect::around(top + point(0.0, 42.0), area.w - 20.0, 22.0), health);
    // The panel lies over the board, so it shows who is fighting.
    let outward = if id == "forecast.attacker" { -1.0 } else { 1.0 };
    let figure = side.weapon.and_then(|unit| content.picture_of(unit));
    p.picture(figure, Rect::around(top + point(68.0 * outward, 111.0), 92.0, 106.0));
    for (index, (name, value, about)) in stats.into_iter().enumerate() {
        let at = top + point(-36.0 * outward, 72.0 + ROW * index as f32);
        p.text(&format!("{name}:"), at - point(2.0, 0.0), p.large().right().coloured(theme.grey));
        p.text(&value, at + point(5.0, 0.0), p.large().bold());
        p.label(format!("{id}.{}", name.to_lowercase()), Rect::around(at, 110.0, ROW), format!("{name}: {value}"));
        p.explain(|area| Tip::beside(area, vec![Section::new(name, about)]));
    }
    let result = rect(area.x, area.y + 170.0, area.w, 60.0);
    p.well(result);
    p.text(&blows, result.at(0.5, 0.3), p.body().centred());
    let welcome = (id == "forecast.attacker") == (side.defeats != Odds::NEVER);
    let colour = if side.defeats == Odds::NEVER {
        theme.grey
    } else if welcome {
        theme.gain
    } else {
        theme.loss
    };
    p.text(&odds, result.at(0.5, 0.7), p.body().bold().centred().coloured(colour));
    p.label(format!("{id}.damage"), result, blows);
    p.explain(|area| {
        let text = if side.blows.strikes == 0 {
            match other.rules.iter().any(|&(_, rule)| rule == Rule::Uncountered) {
                true => "The other cannot be countered.".into(),
                false => "The other stands outside its weapon's range.".into(),
            }
        } else {
            side.blows.sum.working(content, " ATK")
        };
        let mut section = Section::new("Damage", text);
        let mortal = side.blows.strikes > 0 && other.defeats != Odds::NEVER;
        section.footer.extend(mortal.then(|| "It strikes only while it stands. The odds count that.".to_owned()));
        Tip::beside(area, vec![section])
    });
    p.prose(&notes, Rect { y: area.y + COLUMN_HEIGHT, ..area }, p.small().centred());
}
