//! Victory and defeat.

use super::action::{Action, Destination, Panel};
use super::parts::{ambience, top_bar};
use super::view::RunKind;
use super::{BarNotes, Painter, Scene, View};
use crate::content::scenario::SceneName;
use crate::rules::party::Party;
use crate::rules::run::Ending;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::stage::STAGE;
use crate::ui::widgets::Button;

pub struct RunEnd;

/// The hero in front, and the companions behind, all facing the dawn.
fn company(p: &mut Painter, party: &Party) {
    let places = [point(160.0, 786.0), point(62.0, 786.0), point(396.0, 786.0)];
    let friends = party.companions.iter().zip(places).map(|(friend, feet)| (friend.unit, feet, 0.6));
    for (unit, feet, scale) in friends.chain([(p.content.heroes[party.hero].unit, point(280.0, 792.0), 0.8)]) {
        let art = p.content.picture_of(unit);
        p.picture(art, p.figure_rect(art, feet, scale));
    }
}

impl Scene for RunEnd {
    fn name(&self) -> SceneName {
        SceneName::RunEnd
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some(run) = view.run else { return };
        let (backdrop, light, title, words) = match run.ending() {
            Some(Ending::Victory) => (
                "victory",
                point(263.0, 390.0),
                "Victory",
                p.content.heroes[run.party.hero].ending.as_deref().unwrap_or(
                    "Somewhere a bird tries a note, and then another. You had forgotten what colour the trees were.",
                ),
            ),
            Some(Ending::Defeat) => (
                "defeat",
                point(212.0, 678.0),
                "Defeat",
                "The lantern rolls away and gutters. It is not quite out. Someone will find it.",
            ),
            _ => (
                "defeat",
                point(212.0, 678.0),
                "Run Abandoned",
                "You set the lantern down where the next traveller will see it.",
            ),
        };
        ambience::lit_backdrop(p, backdrop, light);
        if run.ending() == Some(Ending::Victory) {
            company(p, &run.party);
        }
        let area = Rect::around(STAGE.centre() + point(110.0, 0.0), 600.0, 630.0);
        p.titled_panel(area, title);
        let story = rect(area.x + 40.0, area.y + 84.0, area.w - 80.0, 130.0);
        p.prose_within(&words.into(), story, p.large().centred());

        let party = &run.party;
        let record = view.profile.history.last().filter(|_| view.kind == RunKind::Own);
        let cause = record.and_then(|record| record.cause.clone());
        let facts = [
            ("map", "Reached", format!("{} · Floor {}", top_bar::act_name(p, run), run.floor())),
            ("node_battle", "Fights won", run.victories.to_string()),
            ("deck", "Cards", party.cards(p.content).count().to_string()),
            ("gold", "Gold", party.gold.to_string()),
            cause.map_or(("companion", "Companions", party.companions.len().to_string()), |cause| {
                ("skull", "Killed by", cause)
            }),
            ("moon", "Difficulty", party.difficulty.0.to_string()),
            ("lantern", "Seed", run.seed.to_string()),
        ];
        let table = rect(area.x + 32.0, area.y + 228.0, area.w - 64.0, 285.0);
        p.well(table);
        let mut lines = vec![title.to_owned(), words.to_owned()];
        for (index, (icon, name, value)) in facts.into_iter().enumerate() {
            let y = table.y + 26.0 + 39.0 * index as f32;
            p.icon(icon, point(table.x + 28.0, y), 28.0);
            p.text(name, point(table.x + 54.0, y), p.body().coloured(p.theme.grey));
            p.text(&value, point(table.right() - 18.0, y), p.body().bold().right().fitted(&value, 320.0));
            lines.push(format!("{name}: {value}"));
        }
        p.label("ending", table, lines.join("\n"));
        let button = Rect::around(area.at(0.5, 1.0) - point(0.0, 58.0), 170.0, 54.0);
        p.button(
            Button::primary("option.0", "New Run"),
            button.moved(point(-183.0, 0.0)),
            Role::Act(Action::Go(Destination::HeroChoice)),
        );
        p.button(
            Button::secondary("leave", "Main Menu"),
            button.moved(point(183.0, 0.0)),
            Role::Act(Action::Go(Destination::Menu)),
        );
        p.button(Button::secondary("deck", "Deck"), button, Role::Act(Action::Open(Panel::Deck)));
        p.suggest("option.0");
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}
