//! The choice of twists for a custom run.

use crate::content::id::ItemId;
use crate::content::text::message::say;
use crate::rules::encounter::Good;
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::parts::{dialog, entries};
use crate::ui::frame::Role;
use crate::ui::geometry::point;
use crate::ui::widgets::{Pose, Sheet};

pub fn describe(p: &mut Painter, chosen: &[ItemId]) {
    let (content, twists, pose) = (p.content, p.content.twists(), Pose::Lying(p.theme.icon.0 * 2.0));
    let note = say!(content, "twists-chosen", count = chosen.len());
    dialog::page(p, Sheet::new(content.words("twists-title"), 1160.0).note(&note).full_if(true), None, |p, flow| {
        let entries: Vec<_> = twists.iter().map(|&twist| entries::of_good(content, Good::Item(twist))).collect();
        let places = flow.tiles(twists.len(), flow.columns_of(330.0), |at, width| {
            p.plaque_height(&entries[at], &Role::Label, width, pose)
        });
        for ((&twist, entry), place) in twists.iter().zip(&entries).zip(places) {
            let is_on = chosen.contains(&twist);
            p.plaque(&format!("twist.{}", content.name(twist)), entry, place, Role::Act(Action::Twist(twist)), pose)
                .on(is_on);
            if is_on {
                let side = p.theme.icon.0;
                p.edge(place, 10.0, 3.0, p.theme.gold);
                p.icon("tick", place.corner() + point(0.7, 0.7) * side, side);
            }
        }
    });
}
