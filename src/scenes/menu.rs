//! The title and main menu, with the picker of events to try.

use super::action::{Action, Chapter, Destination, FileAction, Panel, Question, Tab};
use super::parts::ambience;
use super::profile::Profile;
use super::{BarNotes, Gesture, Painter, Reply, Scene, View};
use crate::content::prose::Prose;
use crate::content::scenario::SceneName;
use crate::content::text::message::say;
use crate::ui::frame::{Axis, Role, Voice};
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Emphasis, Scroll, Sheet};
use crate::ui::wrap::height;

/// Where the lantern is in the title's backdrop.
const LANTERN: Point = point(1001.0, 397.0);

#[derive(Default)]
pub struct Menu {
    /// The picker of events is open.
    picking: bool,
}

fn title(p: &mut Painter, space: &mut Space) {
    let (content, size) = (p.content, p.layout.pick(1.0, 1.0, 0.8));
    let name = content.words("menu-wickward");
    let style = Style::new(p.theme.title_text, p.theme.gold)
        .bold()
        .centred()
        .times(size)
        .fitted(name, p.sized(600.0, space.width()));
    let area = space.top(style.size * p.layout.pick(1.0, 1.0, 0.85)).middle(style.width(name), style.size);
    p.glow(area.centre(), area.w * 0.56, p.theme.gold.faded(0.1));
    p.text(name, area.centre() + point(0.02, 0.05) * style.size, style.coloured(p.theme.ink));
    p.text(name, area.centre(), style);
    p.label("menu.title", area, name).voice(Voice::Heading);
    if p.layout != Layout::Sideways {
        p.flourish(space.top(p.theme.gap.0).centre(), area.w);
    }
    let (motto, style) = (content.words("menu-lantern-night"), p.sized(p.large(), p.small()).centred());
    let (area, style) = (space.top(style.line_height()), style.fitted(motto, p.sized(600.0, space.width())));
    p.outlined(motto, area.centre(), style);
    p.label("menu.motto", area, motto);
}

fn buttons(p: &mut Painter, flow: &mut Space, view: View) {
    let (content, go, open) =
        (p.content, |destination| Role::Act(Action::Go(destination)), |panel| Role::Act(Action::Open(panel)));
    let (resume, begin) = match view.run {
        Some(_) => (go(Destination::Continue), open(Panel::Confirm(Question::ReplaceRun(Destination::HeroChoice)))),
        None => (Role::Refuse(content.words("menu-no-run-progress").into()), go(Destination::HeroChoice)),
    };
    let (first, height) = (if view.run.is_some() { "menu.continue" } else { "menu.new" }, p.theme.button_height.0);
    let tonight = match view.run {
        Some(_) => open(Panel::Confirm(Question::ReplaceRun(Destination::Tonight))),
        None => go(Destination::Tonight),
    };
    let main = [
        ("menu.new", content.words("word-new-run"), begin),
        ("menu.continue", content.words("word-continue"), resume),
        ("menu.daily", content.words("tonight-title"), tonight),
    ];
    let tall = height * p.layout.pick(1.1, 1.1, 1.0);
    let mut places = flow.tiles(p.layout.pick(3, 2, 3), p.layout.pick(1, 2, 3), |_, _| tall);
    places.extend((places.len() < main.len()).then(|| flow.top(p.theme.target.0)));
    for ((id, label, role), place) in main.into_iter().zip(places) {
        p.button(
            Button::new(id, label, if id == first { Emphasis::Primary } else { Emphasis::Secondary }),
            place,
            role,
        );
    }
    let unsaved = view.profile.warning.is_some() && view.run.is_some();
    let quit = if unsaved { open(Panel::Confirm(Question::QuitUnsaved)) } else { go(Destination::Quit) };
    // A page in a browser has nothing to quit to.
    let desktop = !cfg!(target_arch = "wasm32");
    let lesser = [
        Some(("menu.compendium", content.words("menu-compendium"), open(Panel::Compendium(Chapter::Cards)))),
        Some(("menu.history", content.words("menu-past-runs"), open(Panel::History(Tab::Runs)))),
        Some(("menu.kept", content.words("menu-kept-runs"), open(Panel::Kept))),
        Some(("menu.settings", content.words("word-settings"), open(Panel::Settings))),
        Some(("menu.demo_event", content.words("menu-demo-event"), Role::Act(Action::ListEvents))),
        Some(("menu.shop_preview", content.words("menu-shop-preview"), go(Destination::ShopPreview))),
        Some(("menu.mods", content.words("menu-mods"), open(Panel::Mods))),
        desktop.then_some(("menu.quit", content.words("menu-quit"), quit)),
    ];
    let lesser: Vec<_> = lesser.into_iter().flatten().collect();
    let places = flow.tiles(lesser.len(), p.layout.pick(2, 2, 3), |_, _| p.sized(height * 0.9, p.theme.target.0));
    for ((id, label, role), place) in lesser.into_iter().zip(places) {
        p.button(Button::secondary(id, label), place, role);
    }
    p.suggest(first);
}

impl Scene for Menu {
    fn name(&self) -> SceneName {
        SceneName::Menu
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let (content, padding) = (p.content, p.theme.padding.0);
        ambience::lit_backdrop(p, "title", LANTERN, 0.42);
        if p.layout == Layout::Upright {
            // The title lies across the moon.
            p.shade(
                p.bounds.between(p.bounds.y, p.safe.at(0.0, 0.4).y),
                0.0,
                p.theme.ink.faded(0.9),
                p.theme.ink.faded(0.0),
            );
        }
        let (mut page, style) =
            (Space::new(p.safe.padded(padding, padding / 2.0), padding / 2.0), p.sized(p.small(), p.least()));
        let credit = say!(content, "menu-version-set", version = env!("CARGO_PKG_VERSION"));
        let (credit, style) = (Prose::from(credit), style.coloured(p.theme.grey.faded(0.8)));
        let foot = page.bottom(height(&credit, style, page.width()));
        // The picture has its lantern on the right, or on an upright phone between the title and the buttons.
        let mut rest = Space::new(page.rest.within(p.room), padding);
        let column = match p.layout {
            Layout::Wide => rest.left(rest.width() * 0.47).narrowed(350.0),
            Layout::Upright => rest.rest,
            Layout::Sideways => rest.left(rest.width() * 0.56).narrowed(400.0),
        };
        let needed = p.measure(column.w, |p, flow| buttons(p, flow, view));
        let spare = (column.h - needed - p.measure(column.w, title)).max(0.0);
        let mut column = p.space(column.between(column.y + spare * p.layout.pick(0.62, 0.1, 0.45), column.bottom()));
        title(p, &mut column);
        let list = column.rest.placed((column.width(), needed), 0.5, p.layout.pick(0.5, 1.0, 0.3));
        buttons(p, &mut p.flow(list), view);
        notices(
            p,
            view.profile,
            view.run.is_some(),
            p.layout.pick(rest.rest, column.rest.between(column.rest.y, list.y - padding), rest.rest),
        );
        p.prose_within(&credit, foot, if p.layout == Layout::Upright { style.centred() } else { style });
        p.label("menu.credit", foot, credit.to_string());
    }

    fn describe_modal(&mut self, p: &mut Painter, _: View) {
        if !self.picking {
            return;
        }
        let content = p.content;
        let random = match content.events.nth(0) {
            Some(_) => Role::Act(Action::Go(Destination::DemoEvent(None))),
            None => Role::Refuse(content.words("menu-these-assets").into()),
        };
        let (count, gap) = (content.events.iter().count(), p.theme.gap.0);
        let sheet = Sheet::new(content.words("menu-demo-event"), 1060.0)
            .full_if(count > 8)
            .button(Button::primary("picker.random", content.words("menu-random-event")), random)
            .button(
                Button::secondary("picker.cancel", content.words("word-cancel")).goes_back(),
                Role::Act(Action::Dismiss),
            );
        p.sheet(sheet, |p, flow| {
            let (columns, name) = (flow.columns_of(p.sized(230.0, 150.0)), 2.0 * p.small().line_height());
            for ((event, def), tile) in
                content.events.iter().zip(flow.tiles(count, columns, |_, width| width * 0.64 + name + gap))
            {
                if p.wants(tile) {
                    let (id, mut space) =
                        (format!("picker.{}", content.name(event)), Space::new(tile.inset(gap * 0.8), 0.0));
                    p.tile(tile, p.is_hot(&id));
                    p.caption(&def.title, space.bottom(name), p.body().bold().centred());
                    p.picture(content.picture_of(event), space.rest);
                    p.widget(id, tile, Role::Act(Action::Go(Destination::DemoEvent(Some(event))))).text(&def.title);
                }
            }
        });
        p.suggest("picker.random");
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        self.picking = match gesture {
            Gesture::Click(Action::ListEvents) => true,
            Gesture::Click(Action::Dismiss) | Gesture::Back => false,
            _ => return Reply::Pass,
        };
        Reply::Done
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}

/// Why a stored file could not be used, and an offer to export what a browser may clear, at the foot of `room`.
fn notices(p: &mut Painter, profile: &Profile, has_run: bool, room: Rect) {
    let (content, padding) = (p.content, p.theme.padding.0);
    let notices: Vec<&str> = profile.notices.iter().chain(&profile.run_notice).map(String::as_str).collect();
    let is_at_risk = profile.fragile && (has_run || !profile.history.runs.is_empty());
    if notices.is_empty() && !is_at_risk {
        return;
    }
    let fill = |p: &mut Painter, flow: &mut Space| {
        if !notices.is_empty() {
            let (text, style) = (Prose::from(notices.join("\n")), p.body().coloured(p.theme.loss));
            p.paragraph(flow, "menu.notice", &text, style).voice(Voice::News);
        }
        if is_at_risk {
            let (button, text) = (
                Button::secondary("menu.export", content.words("word-export")),
                content.words("menu-browser-may").into(),
            );
            let width = p.button_width(button) + p.theme.gap.0;
            let mut row =
                p.space(flow.top(height(&text, p.small(), flow.width() - width - flow.gap).max(p.theme.target.0)));
            let place = row.right(width).middle(width, p.theme.target.0);
            p.prose_within(&text, row.rest, p.small());
            p.label("menu.fragile", row.rest, text.to_string());
            p.button(button, place, Role::Act(Action::File(FileAction::Export)));
        }
    };
    let room = room.inset(padding);
    let view = room.placed((room.w, p.measure(room.w, fill).ceil().min(room.h)), 0.5, 1.0);
    p.panel(view.inset(-padding));
    p.scrolling_flow(Scroll::lesser("notices", Axis::Down), view, fill);
}
