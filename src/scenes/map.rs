//! The map between encounters.

use super::parts::route_view::RouteView;
use super::{Gesture, Painter, Reply, Scene, View};
use crate::content::scenario::SceneName;

#[derive(Default)]
pub struct MapScene(RouteView);

impl Scene for MapScene {
    fn name(&self) -> SceneName {
        SceneName::Map
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        view.run.into_iter().for_each(|run| self.0.describe(p, view, run, true));
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        self.0.react(gesture);
        Reply::Pass
    }
}
