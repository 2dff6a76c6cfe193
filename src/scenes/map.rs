//! The map between encounters.

use super::parts::choice::{self, Offered, Standing};
use super::parts::chrome::Chrome;
use super::parts::route_view;
use super::{Painter, Scene, View};
use crate::content::scenario::SceneName;
use crate::rules::run::{Command, Run};
use crate::ui::frame::Axis;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::Scroll;

/// The parting gifts: in the wide layout a row beside their heading, and otherwise a list under it.
fn gifts(p: &mut Painter, flow: &mut Space, view: View, run: &Run) {
    let (content, mark, padding) = (p.content, p.mark(), p.sized(p.theme.padding.0 * 0.7, p.theme.gap.0));
    let icons: Vec<String> =
        run.gifts.iter().map(|&gift| format!("gift_{}", content.gifts[gift].kind.word())).collect();
    let offered = run.gifts.iter().zip(&icons).enumerate().map(|(index, (&gift, icon))| Offered {
        index,
        choice: &content.gifts[gift].choice,
        role: view.role(Command::Accept(index)),
        standing: Standing::Open,
        icon,
    });
    let (offered, mut inner): (Vec<_>, _) = (offered.collect(), p.flow(flow.rest.inset(padding)));
    let mut beside = (!p.layout.is_phone()).then(|| p.flow(inner.left(p.theme.button_width.0)));
    let words = beside.as_mut().unwrap_or(&mut inner);
    p.paragraph(words, "title", &content.words("map-parting-gifts").into(), p.naming().centred());
    p.paragraph(words, "gifts", &content.words("map-take-before").into(), p.sized(p.body(), p.small()).centred());
    choice::describe_all(
        p,
        &mut inner,
        "gift",
        &offered,
        p.sized(offered.len(), 1),
        p.theme.button_height.0 * p.sized(2.4, 1.0),
    );
    let area = flow.top(inner.used().max(beside.map_or(0.0, Space::used)) + 2.0 * padding);
    p.behind(mark, |p| p.panel(area));
}

pub struct MapScene;

impl Scene for MapScene {
    fn name(&self) -> SceneName {
        SceneName::Map
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some(run) = view.run else { return };
        let (Chrome { open, room, .. }, list) =
            (Chrome::of(p), |p: &mut Painter, flow: &mut Space| gifts(p, flow, view, run));
        let (mut space, has_gifts) =
            (p.space(p.sized(room, open).between(open.y + 2.0, open.bottom())), !run.gifts.is_empty());
        route_view::backdrop(p, run);
        // On its side, a phone has them over the legend.
        if has_gifts && p.layout != Layout::Sideways {
            let height = p.measure(room.w, list).ceil().min(open.h * 0.62);
            space.bottom(0.0);
            let strip = space.bottom(height).narrowed(room.w);
            p.scrolling_flow(Scroll::lesser("gifts", Axis::Down), strip, list);
        }
        route_view::describe(p, view, run, true, space.rest, |p, flow| {
            if has_gifts && p.layout == Layout::Sideways {
                list(p, flow);
            }
        });
    }
}
