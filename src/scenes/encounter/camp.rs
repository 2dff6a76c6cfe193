//! The camp screen.

use crate::content::event::Purpose;
use crate::content::label::Period;
use crate::content::prose::{Prose, Tone};
use crate::content::scenario::SceneName;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::encounter::{Camp, Rest};
use crate::rules::run::{Command, Phase};
use crate::scenes::action::{Action, Errand, Panel};
use crate::scenes::parts::{ambience, counts, entries};
use crate::scenes::{Painter, Scene, View};
use crate::ui::geometry::{Rect, point};
use crate::ui::stage::STAGE;
use crate::ui::widgets::Button;

pub struct CampScene;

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
        p.banner("Camp", point(x, 100.0));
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
