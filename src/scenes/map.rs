//! The map between encounters.

use super::parts::choice::{self, Standing};
use super::parts::route_view::RouteView;
use super::{Gesture, Painter, Reply, Scene, View};
use crate::content::scenario::SceneName;
use crate::rules::run::{Command, Run};
use crate::ui::geometry::{Rect, point, rect};

const GIFTS_HEIGHT: f32 = 170.0;

/// The parting gifts, in a strip under the chart.
fn gifts(p: &mut Painter, view: View, run: &Run) {
    if run.gifts.is_empty() {
        return;
    }
    let strip = rect(30.0, p.bounds.bottom() - GIFTS_HEIGHT + 4.0, 1220.0, GIFTS_HEIGHT - 12.0);
    let (words, about) =
        (rect(strip.x + 16.0, strip.y + 52.0, 176.0, 92.0), "Take one before your first step, or set out without.");
    p.panel(strip);
    p.text("Parting Gifts", words.at(0.5, 0.0) - point(0.0, 16.0), p.large().bold().centred().coloured(p.theme.gold));
    p.prose_within(&about.into(), words, p.body().centred());
    p.label("gifts", words, about);
    let tile = Rect::around(strip.centre() + point(94.0, 0.0), 328.0, strip.h - 28.0);
    for (index, (&gift, area)) in run.gifts.iter().zip(tile.row(run.gifts.len(), 10.0)).enumerate() {
        let (gift, role) = (&p.content.gifts[gift], view.role(Command::Accept(index)));
        choice::describe(p, ("gift", index), &gift.choice, area, role, Standing::Open);
        p.icon(&format!("gift_{}", gift.kind.word()), area.corner() + point(28.0, 26.0), 36.0);
    }
}

#[derive(Default)]
pub struct MapScene(RouteView);

impl Scene for MapScene {
    fn name(&self) -> SceneName {
        SceneName::Map
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some(run) = view.run else { return };
        self.0.describe(p, view, run, true, if run.gifts.is_empty() { 0.0 } else { GIFTS_HEIGHT });
        gifts(p, view, run);
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        self.0.react(gesture);
        Reply::Pass
    }
}
