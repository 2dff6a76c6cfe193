//! The camp screen.

use crate::content::event::Purpose;
use crate::content::id::UnitId;
use crate::content::label::Period;
use crate::content::prose::{Prose, Tone};
use crate::content::scenario::SceneName;
use crate::content::theme::Colour;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::encounter::{Camp, Rest};
use crate::rules::party::Party;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Phase, Run};
use crate::scenes::action::{Action, Errand, Panel};
use crate::scenes::parts::{ambience, counts, entries};
use crate::scenes::{Painter, Scene, View};
use crate::ui::frame::Shape;
use crate::ui::geometry::{Rect, point};
use crate::ui::stage::STAGE;
use crate::ui::widgets::Button;

pub struct CampScene;

/// The hero and the companions round the fire, each facing it.
fn company(p: &mut Painter, party: &Party) {
    let places = [point(470.0, 492.0), point(812.0, 492.0), point(330.0, 498.0), point(950.0, 498.0)];
    for (member, feet) in party.company(p.content).zip(places) {
        let Some(art) = p.content.picture_of(member.unit) else { continue };
        let (rect, mirrored) = (p.figure_rect(Some(art), feet, 0.66), feet.x > STAGE.centre().x);
        let tint = Colour::WHITE.mix(p.theme.gold, 0.25);
        p.dimmed(member.wounded, |p| p.draw(Shape::Picture { art, rect, tint, mirrored }));
        if member.wounded {
            p.icon("wounded", rect.at(0.5, 0.0), 30.0);
        }
    }
}

/// One of the companions speaks, each in turn from camp to camp.
fn remark(p: &mut Painter, run: &Run) {
    let content = p.content;
    let line = |unit: UnitId| Some((&content.units[unit].name, content.units[unit].companion.as_ref()?.line.as_ref()?));
    let lines: Vec<_> = run.party.companions.iter().filter_map(|friend| line(friend.unit)).collect();
    let camps = run.act_number() + run.trail().filter(|&node| node == NodeKind::Camp).count();
    let Some((name, line)) = lines.iter().cycle().nth(camps) else { return };
    let text = format!("{name}: “{line}”");
    let area = p.pill(&text, point(STAGE.centre().x, 216.0), p.body().fitted(&text, STAGE.w - 160.0));
    p.label("camp.line", area, text);
}

impl Scene for CampScene {
    fn name(&self) -> SceneName {
        SceneName::Camp
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some((run, Phase::Camp(camp))) = view.run.map(|run| (run, &run.phase)) else { return };
        let (content, party, x) = (p.content, &run.party, STAGE.centre().x);
        ambience::lit_backdrop(
            p,
            content.acts[run.act].camp_backdrop.as_deref().unwrap_or("camp"),
            point(646.0, 400.0),
        );
        company(p, party);
        p.banner("Camp", point(x, 100.0));
        let warmth = format!("The fire gives the lantern up to {} Flame", content.tuning.camp_flame);
        let area = p.pill(&warmth, point(x, 166.0), p.body().coloured(p.theme.gold));
        p.label("camp.flame", area, warmth);
        remark(p, run);
        let leave = Rect::around(point(x, 750.0), 220.0, 52.0);
        let onward = view.role(Command::Leave(run.ticket()));

        if let Some(changes) = &camp.changes {
            let panel = Rect::around(point(x, 600.0), 720.0, changes.len().max(1) as f32 * 74.0 + 22.0);
            let panel = panel.moved(point(0.0, (leave.y - 14.0 - panel.bottom()).min(0.0)));
            p.panel(panel);
            for (index, &change) in changes.iter().enumerate() {
                let row = Rect { y: panel.y + 14.0 + index as f32 * 74.0, h: 68.0, ..panel.inset(14.0) };
                p.entry_row(format!("result.{index}"), &entries::of_change(content, change), row);
            }
            p.button(Button::primary("leave", "Continue"), leave, onward);
            return p.suggest("leave");
        }

        let (offered, healed) = Camp::healing(content, party);
        let mut heal = Prose::toned(format!("Heal {healed}"), Tone::Gain);
        let limit = match offered.is_plain() {
            true if healed == offered.total() => String::new(),
            _ => format!(" is {}", offered.working(content, "")),
        };
        heal.say(&format!(" ({}% of {}{limit}).", content.camp_heal_percent(party.difficulty), party.max_hp));
        let rest = |rest| Command::Rest(run.ticket(), rest);
        let first = party.pickable(content, Purpose::Upgrade).first().copied().unwrap_or(0);
        let upgrade = view.role_if(view.check(rest(Rest::Upgrade(first))), Action::Open(Panel::Pick(Errand::Upgrade)));
        let mut options = vec![
            (entries::plain(content, "Rest", "heart", heal), view.role(rest(Rest::Heal))),
            (entries::plain(content, "Mend", "upgrade", "Upgrade a card."), upgrade),
            (
                entries::plain(content, "Tend", "wounded", "Bring back every wounded companion."),
                view.role(rest(Rest::Tend)),
            ),
        ];
        for item in Camp::extras(content, party) {
            let Some(choice) = &content.items[item].camp else { continue };
            let mut entry = entries::plain(content, &choice.label, "", content.gains_text(&choice.gains).capitalised());
            entry.picture = content.picture_of(item);
            let left = party.counters.left(Keeper::item(item), Counted::Camp, choice.limit);
            left.into_iter().for_each(|left| {
                _ = entry.description.gap("\n").mark(&counts::uses(left, Period::Run).line, Tone::Quiet)
            });
            options.push((entry, view.role(rest(Rest::Use(item)))));
        }
        let pitch = ((STAGE.w - 120.0) / options.len() as f32).min(294.0);
        let gap = if pitch < 294.0 { 10.0 } else { 24.0 };
        let places = Rect::around(point(x, 604.0), pitch - gap, 200.0).row(options.len(), gap);
        for (index, ((entry, role), area)) in options.into_iter().zip(places).enumerate() {
            p.plaque(&format!("option.{index}"), &entry, area, role);
        }
        p.button(Button::secondary("leave", "Move On"), leave, onward);
        p.suggest("option.0");
    }
}
