//! The combat forecast. It reads only the proposal that it was given, and drops it on closing.

use crate::content::Content;
use crate::content::effect::Rule;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::chance::Odds;
use crate::rules::combat::Who;
use crate::rules::forecast::{Combatant, Proposal};
use crate::scenes::action::Action;
use crate::scenes::parts::{entries, preview};
use crate::scenes::{Gesture, Painter};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Health, Section, Sheet, Tip};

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
        let content = p.content;
        let is_fatal = proposal.terms.attacker == Who::HERO && proposal.defender.defeats != Odds::NEVER;
        let warning = if is_fatal { content.words("forecast-could-fatal") } else { "" };
        let sheet = Sheet::new(content.words("forecast-combat-forecast"), p.sized(540.0, 690.0))
            .labelled("forecast", warning)
            .centred_in(p.room)
            .button(
                Button::primary("forecast.fight", content.words("word-fight")).shortcut(Shortcut::Fight),
                Role::Act(Action::Confirm),
            )
            .button(
                Button::secondary("forecast.cancel", content.words("word-cancel")).goes_back(),
                Role::Act(Action::Dismiss),
            );
        p.sheet(sheet, |p, flow| {
            if is_fatal {
                p.passage(flow, &Prose::toned(warning, Tone::Loss), p.body().centred());
            }
            let [left, right] = Space::new(flow.rest, p.theme.icon.0).split();
            let attacker = column(p, true, (&proposal.attacker, &proposal.defender), left);
            let area = flow.top(attacker.max(column(p, false, (&proposal.defender, &proposal.attacker), right)));
            let swords = Rect::square(area.at(0.5, 0.0), 1.2 * p.theme.icon.0).moved(point(0.0, 5.0 * p.large().size));
            p.icon("node_battle", swords.centre(), swords.w);
            p.label("forecast.endings", swords, "");
            p.speak(|| content.words("forecast-every-way").to_owned());
            p.explain(|area| {
                let mut section = Section::new(
                    content.words("forecast-every-way"),
                    format!("{} · {}", proposal.attacker.name, proposal.defender.name),
                );
                let endings = proposal.endings.iter().take(12);
                section.footer.extend(endings.map(|end| {
                    say!(
                        content,
                        "forecast-health",
                        odds = end.odds,
                        attacker_hp = end.attacker_hp,
                        defender_hp = end.defender_hp
                    )
                }));
                Tip::above(area, vec![section])
            });
        });
        p.suggest("forecast.fight");
    }
}

fn working(content: &Content, side: &Combatant) -> String {
    side.blows.sum.working(content, &format!(" {}", content.words("word-atk")))
}

/// Whatever else bears on the result: multipliers, Block, Armour, and what the weapon does.
fn notes(content: &Content, side: &Combatant) -> Prose {
    let mut text = Prose::default();
    if side.blows.strikes > 0 && (side.blows.sum.is_multiplied() || side.blows.sum.cap().is_some()) {
        text.say(&working(content, side));
    }
    for &(origin, rule) in &side.rules {
        let words = match rule {
            Rule::StrikesFirst => content.words("forecast-strikes-first"),
            Rule::StrikesTwice => content.words("forecast-strikes-twice"),
            Rule::Uncountered => content.words("forecast-cannot-countered"),
            _ => content.words("forecast-can-move"),
        };
        let from = origin.name(content);
        text.gap("\n").mark(words, Tone::Keyword).say(&if *from == *side.name {
            String::new()
        } else {
            format!(" ({from})")
        });
    }
    side.guard.iter().for_each(|guard| _ = text.gap("\n").say(&say!(content, "forecast-takes-hits", guard = guard)));
    if let Some(guards) = preview::guards(content, side.block, side.armour) {
        let words = say!(content, "forecast-absorbs", guards = guards, both = side.block > 0 && side.armour > 0);
        text.gap("\n").append(&content.mark_keywords(&words.into()));
    }
    if let Some(on_hit) = side.weapon.filter(|_| side.blows.strikes > 0).and_then(|unit| entries::on_hit(content, unit))
    {
        text.gap("\n").append(&on_hit);
    }
    text
}

/// Returns its height.
fn column(p: &mut Painter, attacks: bool, (side, other): (&Combatant, &Combatant), from: Rect) -> f32 {
    let (content, theme, id) = (p.content, p.theme, if attacks { "forecast.attacker" } else { "forecast.defender" });
    let (mark, mut flow) = (p.mark(), Space::flow(from, theme.gap.0 / 2.0));
    let health = Health { coming_loss: (0, side.hp - side.lowest_hp), ..Health::steady(side.hp, side.max_hp) };
    let stats = [
        (content.words("word-atk"), side.atk.to_string(), content.words("forecast-attack-strength").to_owned()),
        (content.words("word-def"), side.def.to_string(), content.words("forecast-defence-terrain").to_owned()),
        (
            content.words("forecast-hit"),
            format!("{}%", side.blows.hit),
            say!(content, "forecast-hit-eva", hit = side.aim.0, eva = side.aim.1),
        ),
        (
            content.words("word-spd"),
            side.spd.to_string(),
            say!(content, "forecast-side-leads", own = side.spd, other = other.spd),
        ),
    ];
    let blows = match side.blows.strikes {
        0 => content.words("forecast-cannot-counter").to_owned(),
        strikes => say!(content, "forecast-damage-damage", damage = side.damage, strikes = strikes),
    };
    let (odds, notes) = (say!(content, "forecast-defeat", odds = side.defeats), notes(content, side));
    let fields = stats.iter().map(|(name, value, _)| format!("{name}: {value}"));
    let lines = [side.name.clone(), health.text()].into_iter().chain(fields).chain([
        blows.clone(),
        odds.clone(),
        notes.to_string(),
    ]);
    let text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    p.caption(&side.name, flow.top(p.large().line_height() + 4.0), p.large().bold().centred());
    p.health_bar(format!("{id}.hp"), flow.top(p.large().size).padded(theme.gap.0, 0.0), health);
    // The panel lies over the board, so it shows who is fighting. On its side, a phone has the figures in two columns.
    let (style, is_low) = (p.large(), p.layout == Layout::Sideways);
    let mut block = Space::new(flow.top(if is_low { 3.0 } else { 4.2 } * style.line_height()), 2.0);
    let width = block.width() * if is_low { 0.24 } else { 0.36 };
    let figure = if attacks { block.left(width) } else { block.right(width) };
    p.picture(side.weapon.and_then(|unit| content.picture_of(unit)), figure);
    let (columns, rows) = if is_low { (2, 2.0) } else { (1, 4.0) };
    let height = (block.rest.h + block.gap) / rows - block.gap;
    for ((key, (name, value, about)), area) in
        ["atk", "def", "hit", "spd"].into_iter().zip(stats).zip(block.tiles(4, columns, |_, _| height))
    {
        let mut words = Prose::toned(format!("{name}: "), Tone::Quiet);
        p.prose_within(words.say(&value), area.middle(area.w, style.line_height()), style.centred());
        p.label(format!("{id}.{key}"), area, words.to_string());
        p.explain(|area| Tip::beside(area, vec![Section::new(name, about)]));
    }
    let welcome = attacks == (side.defeats != Odds::NEVER);
    let colour = if side.defeats == Odds::NEVER {
        theme.grey
    } else if welcome {
        theme.gain
    } else {
        theme.loss
    };
    let result = p.boxed(&mut flow, |p, flow| {
        flow.gap /= 3.0;
        p.passage(flow, &blows.as_str().into(), p.body().centred());
        p.passage(flow, &odds.into(), p.body().bold().centred().coloured(colour));
    });
    p.label(format!("{id}.damage"), result, blows);
    p.explain(|area| {
        let text = if side.blows.strikes == 0 {
            match other.rules.iter().any(|&(_, rule)| rule == Rule::Uncountered) {
                true => content.words("forecast-other-cannot-countered").into(),
                false => content.words("forecast-other-stands").into(),
            }
        } else {
            working(content, side)
        };
        let mut section = Section::new(content.words("forecast-damage"), text);
        let mortal = side.blows.strikes > 0 && other.defeats != Odds::NEVER;
        section.footer.extend(mortal.then(|| content.words("forecast-strikes-only").to_owned()));
        Tip::beside(area, vec![section])
    });
    p.passage(&mut flow, &notes, p.small().centred());
    p.behind(mark, |p| _ = p.label(id, Rect { h: flow.used(), ..from }, text));
    flow.used()
}
