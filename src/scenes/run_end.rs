//! Victory and defeat.

use super::action::{Action, Clipping, Control, Destination, Leaf, Panel};
use super::parts::{ambience, score, top_bar};
use super::view::RunKind;
use super::words::past;
use super::{BarNotes, Painter, Scene, Study, View};
use crate::content::prose::{Prose, Tone};
use crate::content::scenario::SceneName;
use crate::content::text::message::say;
use crate::rules::party::Party;
use crate::rules::run::Ending;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::{Layout, STAGE};
use crate::ui::widgets::{Button, Emphasis, Section, Sheet, Tip};
use crate::ui::wrap::height;

pub struct RunEnd;

/// The hero in front, and the companions behind, all facing the dawn.
fn company(p: &mut Painter, party: &Party, picture: Rect) {
    let size = picture.w / STAGE.w;
    let places = [point(128.0, 788.0), point(44.0, 790.0), point(88.0, 748.0)];
    let friends = party.companions.iter().zip(places).rev().map(|(friend, feet)| (friend.unit, feet, 0.6));
    for (unit, feet, scale) in friends.chain([(p.content.heroes[party.hero].unit, point(226.0, 792.0), 0.8)]) {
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

/// Each fact has an icon, a name and a value.
fn list(p: &mut Painter, flow: &mut Space, facts: &[(&str, &str, String)]) {
    p.boxed(flow, |p, flow| {
        for (icon, name, value) in facts {
            let (side, style) = (p.theme.icon.0, p.body().bold().right());
            let (taken, value) = (side + p.aside().width(name) + 2.0 * flow.gap, value.as_str().into());
            let mut row = p.space(flow.top(height(&value, style, flow.width() - taken - 1.0).max(side)));
            p.icon(icon, row.left(side).centre(), side);
            p.text(name, row.left(p.aside().width(name)).at(0.0, 0.5), p.aside());
            p.prose_within(&value, row.rest, style);
        }
    });
}

/// What the run leaves behind, and the ways to look back on it.
fn afterwards(p: &mut Painter, flow: &mut Space, study: &Study) {
    let (content, run, style) = (p.content, &study.run, p.body().centred());
    if run.ending == Ending::Defeat {
        let note = say!(content, "lantern-left", act = run.act, floor = run.floor);
        p.paragraph(flow, "lost_lantern", &Prose::toned(note, Tone::Keyword), style);
    }
    if !study.new_deeds.is_empty() {
        let deeds = || study.new_deeds.iter().map(|&deed| &content.deeds[deed]);
        let names = deeds().map(|deed| deed.name.as_str()).collect::<Vec<_>>().join(", ");
        let note = say!(content, "deeds-new", count = study.new_deeds.len(), names = names);
        p.paragraph(flow, "new_deeds", &Prose::toned(note, Tone::Gain), style);
        p.explain(|area| {
            Tip::beside(area, deeds().map(|deed| Section::new(&deed.name, past::deed(content, deed))).collect())
        });
    }
    let look = match study.review.moments() {
        Some(moments) => say!(content, "look-button", count = moments.len()),
        None => say!(content, "look-button-working", percent = study.percent_done()),
    };
    let emphasis = if study.moment(0).is_some() { Emphasis::Primary } else { Emphasis::Secondary };
    let buttons = [
        (Button::new("second_look", &look, emphasis).icon("search"), Action::Open(Panel::Record(Leaf::SecondLook))),
        (
            Button::secondary("record", content.words("record-title")).icon("log"),
            Action::Open(Panel::Record(Leaf::Journey)),
        ),
        (Button::secondary("copy", content.words("share-copy")), Action::Copy(Clipping::Result)),
    ];
    let mut places = if p.layout.is_phone() { vec![flow.top(p.theme.target.0)] } else { Vec::new() };
    let rest = buttons.len() - places.len();
    places.extend(flow.tiles(rest, rest, |_, _| p.theme.target.0));
    buttons
        .into_iter()
        .zip(places)
        .for_each(|((button, action), place)| _ = p.button(button.small(), place, Role::Act(action)));
    p.explain(|area| Tip::simple(area, content.words("share-copy"), past::shared_line(content, run)));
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
        let study = view.study.filter(|_| view.kind == RunKind::Own);
        let cause = study.and_then(|study| study.run.cause.clone());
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
        if view.kind == RunKind::Replay {
            room.top(p.theme.bar_height.0);
        }
        let sheet = Sheet::new(title, p.sized(if study.is_some() { 900.0 } else { 640.0 }, 700.0))
            .labelled("ending", &text)
            .undimmed_in(room.rest);
        let sheet = match view.kind {
            RunKind::Replay => sheet.button(
                Button::primary("leave", content.words("word-close")),
                Role::Act(Action::Transport(Control::Leave)),
            ),
            _ => sheet
                .button(
                    Button::primary("option.0", content.words("end-another-run")),
                    Role::Act(Action::Go(Destination::HeroChoice)),
                )
                .button(Button::secondary("deck", content.words("word-deck")), Role::Act(Action::Open(Panel::Deck)))
                .button(
                    Button::secondary("leave", content.words("word-main-menu")),
                    Role::Act(Action::Go(Destination::Menu)),
                ),
        };
        p.sheet(sheet, |p, flow| {
            p.passage(flow, &words.into(), p.sized(p.large(), p.body()).centred());
            study.into_iter().for_each(|study| afterwards(p, flow, study));
            let (mut left, mut right) = (p.flow(flow.rest), p.flow(flow.rest));
            let is_split = study.is_some() && p.layout == Layout::Wide;
            if is_split {
                left.rest = right.left(right.column_width(2));
            }
            list(p, &mut left, &facts);
            if !is_split {
                right.top(left.used());
            }
            study.into_iter().for_each(|study| score::describe(p, &mut right, &study.tale.score));
            flow.top(left.used().max(right.used()));
        });
        p.suggest("option.0");
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}
