//! The title and main menu, with the picker of events to try.

use super::action::{Action, Chapter, Destination, FileAction, Panel, Question};
use super::parts::ambience;
use super::profile::Profile;
use super::{BarNotes, Gesture, Painter, Reply, Scene, View};
use crate::content::scenario::SceneName;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::stage::STAGE;
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Emphasis, Scroll};
use crate::ui::wrap::wrap;

const COLUMN_X: f32 = 310.0;

#[derive(Default)]
pub struct Menu {
    /// The picker of events, while it is open.
    picker: Option<Scroll>,
}

impl Scene for Menu {
    fn name(&self) -> SceneName {
        SceneName::Menu
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        ambience::lit_backdrop(p, "title", point(1001.0, 397.0));
        let (at, style) = (point(COLUMN_X, 205.0), Style::new(p.theme.title_text, p.theme.gold).bold().centred());
        p.glow(at, 260.0, p.theme.gold.faded(0.1));
        p.text("Wickward", at + point(2.0, 5.0), style.coloured(p.theme.ink));
        p.text("Wickward", at, style);
        p.label("menu.title", Rect::around(at, style.width("Wickward"), style.size), "Wickward");
        p.flourish(at + point(0.0, 66.0), style.width("Wickward"));
        p.outlined("One lantern, and a night that will not end", at + point(0.0, 98.0), p.large().centred());

        let go = |destination| Role::Act(Action::Go(destination));
        let (resume, begin) = match view.run {
            Some(_) => (go(Destination::Continue), Role::Act(Action::Open(Panel::Confirm(Question::ReplaceRun)))),
            None => (Role::Refuse("There is no run in progress.".into()), go(Destination::HeroChoice)),
        };
        let first = if view.run.is_some() { "menu.continue" } else { "menu.new" };
        for (index, (id, label, role)) in
            [("menu.new", "New Run", begin), ("menu.continue", "Continue", resume)].into_iter().enumerate()
        {
            let button = Button::new(id, label, if id == first { Emphasis::Primary } else { Emphasis::Secondary });
            p.button(button, Rect::around(point(COLUMN_X, 384.0 + 70.0 * index as f32), 350.0, 58.0), role);
        }
        let open = |panel| Role::Act(Action::Open(panel));
        let unsaved = view.profile.warning.is_some() && view.run.is_some();
        let quit = if unsaved { open(Panel::Confirm(Question::QuitUnsaved)) } else { go(Destination::Quit) };
        // A page in a browser has no folder of mods, and nothing to quit to.
        let desktop = !cfg!(target_arch = "wasm32");
        let lesser = [
            Some(("menu.compendium", "Compendium", open(Panel::Compendium(Chapter::Cards)))),
            Some(("menu.history", "Past Runs", open(Panel::History))),
            Some(("menu.kept", "Kept Runs", open(Panel::Kept))),
            Some(("menu.settings", "Settings", open(Panel::Settings))),
            Some(("menu.demo_event", "Demo Event", Role::Act(Action::ListEvents))),
            Some(("menu.shop_preview", "Shop Preview", go(Destination::ShopPreview))),
            desktop.then(|| ("menu.mods", "Mods", open(Panel::Mods))),
            desktop.then_some(("menu.quit", "Quit", quit)),
        ];
        let mut lesser = lesser.into_iter().flatten();
        for row in 0..4 {
            let pair: Vec<_> = lesser.by_ref().take(2).collect();
            let places = Rect::around(point(COLUMN_X, 530.0 + 55.0 * row as f32), 170.0, 45.0).row(pair.len(), 10.0);
            for ((id, label, role), place) in pair.into_iter().zip(places) {
                p.button(Button::secondary(id, label), place, role);
            }
        }
        notices(p, view.profile);
        if view.profile.fragile && (view.run.is_some() || !view.profile.history.is_empty()) {
            offer_export(p);
        }
        p.suggest(first);
        let credit = concat!(
            "Version ",
            env!("CARGO_PKG_VERSION"),
            " · Set in Libertinus Serif, under the SIL Open Font License"
        );
        p.text(credit, p.bounds.at(0.0, 1.0) + point(18.0, -20.0), p.small().coloured(p.theme.grey.faded(0.7)));
    }

    fn describe_modal(&mut self, p: &mut Painter, _: View) {
        let Some(scroll) = &mut self.picker else { return };
        p.cover(0.6);
        let (content, pitch) = (p.content, point(250.0, 206.0));
        let height = content.events.iter().count().div_ceil(4) as f32 * pitch.y;
        let area = Rect::around(STAGE.centre(), 1060.0, height.min(520.0) + 176.0);
        p.titled_panel(area, "Demo Event");
        scroll.show(p, rect(area.x + 18.0, area.y + 86.0, area.w - 36.0, area.h - 176.0), height, |p, whole| {
            for (index, (event, def)) in content.events.iter().enumerate() {
                let id = format!("picker.{}", content.name(event));
                let tile = rect(
                    whole.x + 18.0 + (index % 4) as f32 * pitch.x,
                    whole.y + 4.0 + (index / 4) as f32 * pitch.y,
                    238.0,
                    196.0,
                );
                p.tile(tile, p.is_hot(&id));
                p.picture(content.picture_of(event), rect(tile.x + 9.0, tile.y + 9.0, 220.0, 150.0));
                p.text(
                    &def.title,
                    tile.at(0.5, 1.0) - point(0.0, 19.0),
                    p.body().bold().centred().fitted(&def.title, 220.0),
                );
                p.widget(id, tile, Role::Act(Action::Go(Destination::DemoEvent(Some(event))))).text(&def.title);
            }
        });
        let button = Rect::around(area.at(0.5, 1.0) - point(0.0, 48.0), 220.0, 52.0);
        let random = match content.events.nth(0) {
            Some(_) => Role::Act(Action::Go(Destination::DemoEvent(None))),
            None => Role::Refuse("These assets have no events.".into()),
        };
        p.button(Button::primary("picker.random", "Random Event"), button.moved(point(-120.0, 0.0)), random);
        p.button(
            Button::secondary("picker.cancel", "Cancel"),
            button.moved(point(120.0, 0.0)),
            Role::Act(Action::Dismiss),
        );
        p.suggest("picker.random");
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        self.picker.iter_mut().for_each(|scroll| scroll.react(gesture));
        self.picker = match gesture {
            Gesture::Click(Action::ListEvents) => Some(Scroll::default()),
            Gesture::Click(Action::Dismiss) | Gesture::Back => None,
            _ => return Reply::Pass,
        };
        Reply::Done
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}

/// Why a stored file could not be used.
fn notices(p: &mut Painter, profile: &Profile) {
    let notices: Vec<&str> = profile.notices.iter().chain(&profile.run_notice).map(String::as_str).collect();
    if notices.is_empty() {
        return;
    }
    let (text, style) = (notices.join("\n"), p.body().coloured(p.theme.loss));
    let height = (wrap(&text.as_str().into(), style, 640.0).len() as f32 * style.line_height()).min(400.0) + 36.0;
    let area = rect(560.0, 750.0 - height, 680.0, height);
    p.panel(area);
    p.prose_within(&text.as_str().into(), area.inset(18.0), style);
    p.label("menu.notice", area, text);
}

fn offer_export(p: &mut Painter) {
    let text = "This browser may clear its saves if you stay away.";
    let area = rect(p.bounds.right() - 370.0, p.bounds.y + 20.0, 350.0, 68.0);
    p.panel(area);
    let words = rect(area.x + 14.0, area.y + 4.0, 210.0, area.h - 8.0);
    p.prose_within(&text.into(), words, p.small());
    p.label("menu.fragile", words, text);
    let button = rect(area.right() - 118.0, area.y + 10.0, 108.0, area.h - 20.0);
    p.button(Button::secondary("menu.export", "Export"), button, Role::Act(Action::File(FileAction::Export)));
}
