//! Victory and defeat.

use super::action::{Action, Destination, Panel};
use super::parts::{ambience, top_bar};
use super::view::RunKind;
use super::{BarNotes, Painter, Scene, View};
use crate::content::scenario::SceneName;
use crate::content::text::message::say;
use crate::rules::party::Party;
use crate::rules::run::Ending;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::{Layout, STAGE};
use crate::ui::widgets::{Button, Sheet};
use crate::ui::wrap::height;

pub struct RunEnd;

/// The hero in front, and the companions behind, all facing the dawn.
fn company(p: &mut Painter, party: &Party, picture: Rect) {
    let size = picture.w / STAGE.w;
    let places = [point(160.0, 786.0), point(62.0, 786.0), point(396.0, 786.0)];
    let friends = party.companions.iter().zip(places).map(|(friend, feet)| (friend.unit, feet, 0.6));
    for (unit, feet, scale) in friends.chain([(p.content.heroes[party.hero].unit, point(280.0, 792.0), 0.8)]) {
        let art = p.content.picture_of(unit);
        p.picture(
            art,
            p.figure_rect(
                art,
                point(picture.x + feet.x * size, p.bounds.bottom() - (STAGE.h - feet.y) * size),
                scale * size,
            ),
        );
    }
}

impl Scene for RunEnd {
    fn name(&self) -> SceneName {
        SceneName::RunEnd
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let (content, Some(run)) = (p.content, view.run) else { return };
        let (backdrop, light, title, words) = match run.ending() {
            Some(Ending::Victory) => (
                "victory",
                point(263.0, 390.0),
                content.words("word-victory"),
                p.content.heroes[run.party.hero].ending.as_deref().unwrap_or(content.words("run-end-somewhere-bird")),
            ),
            Some(Ending::Defeat) => {
                ("defeat", point(212.0, 678.0), content.words("word-defeat"), content.words("run-end-lantern-rolls"))
            }
            _ => (
                "defeat",
                point(212.0, 678.0),
                content.words("run-end-run-abandoned"),
                content.words("run-end-set-lantern"),
            ),
        };
        // An upright phone has the picture above the panel.
        let window = p.bounds;
        p.bounds.h *= p.layout.pick(1.0, 0.58, 1.0);
        let picture = ambience::lit_backdrop(p, backdrop, light, light.y / STAGE.h);
        p.bounds = window;
        if run.ending() == Some(Ending::Victory) && p.layout != Layout::Upright {
            company(p, &run.party, picture);
        }
        let party = &run.party;
        let record = view.profile.history.last().filter(|_| view.kind == RunKind::Own);
        let cause = record.and_then(|record| record.cause.clone());
        let facts = [
            (
                "map",
                content.words("run-end-reached"),
                say!(content, "bar-floor", place = top_bar::act_name(content, run), floor = run.floor()),
            ),
            ("node_battle", content.words("run-end-fights-won"), run.victories.to_string()),
            ("deck", content.words("run-end-cards"), party.cards(p.content).count().to_string()),
            ("gold", content.words("word-gold"), party.gold.to_string()),
            cause.map_or(
                ("companion", content.words("run-end-companions"), party.companions.len().to_string()),
                |cause| ("skull", content.words("run-end-killed"), cause),
            ),
            ("moon", content.words("run-end-difficulty"), party.difficulty.0.to_string()),
            ("lantern", content.words("run-end-seed"), run.seed.to_string()),
        ];
        let lines = facts.iter().map(|(_, name, value)| format!("{name}: {value}"));
        let text = std::iter::once(words.to_owned()).chain(lines).collect::<Vec<_>>().join("\n");
        // It leaves the lantern in view: on the left, or on an upright phone above.
        let mut room = Space::new(p.room, 0.0);
        room.left(p.room.w * p.layout.pick(0.18, 0.0, 0.3));
        let sheet = Sheet::new(title, p.sized(640.0, 700.0))
            .labelled("ending", &text)
            .undimmed_in(room.rest)
            .button(
                Button::primary("option.0", content.words("word-new-run")),
                Role::Act(Action::Go(Destination::HeroChoice)),
            )
            .button(Button::secondary("deck", content.words("word-deck")), Role::Act(Action::Open(Panel::Deck)))
            .button(
                Button::secondary("leave", content.words("word-main-menu")),
                Role::Act(Action::Go(Destination::Menu)),
            );
        p.sheet(sheet, |p, flow| {
            p.passage(flow, &words.into(), p.sized(p.large(), p.body()).centred());
            p.boxed(flow, |p, flow| {
                for (icon, name, value) in &facts {
                    let (side, style) = (p.theme.icon.0, p.body().bold().right());
                    let (taken, value) = (side + p.aside().width(name) + 2.0 * flow.gap, value.as_str().into());
                    let mut row = p.space(flow.top(height(&value, style, flow.width() - taken - 1.0).max(side)));
                    p.icon(icon, row.left(side).centre(), side);
                    p.text(name, row.left(p.aside().width(name)).at(0.0, 0.5), p.aside());
                    p.prose_within(&value, row.rest, style);
                }
            });
        });
        p.suggest("option.0");
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}
