//! The choice of twists for a custom run.

use crate::content::id::ItemId;
use crate::content::text::message::say;
use crate::rules::encounter::Good;
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::parts::{dialog, entries};
use crate::ui::frame::Role;
use crate::ui::widgets::{Plaque, Sheet};

pub fn describe(p: &mut Painter, chosen: &[ItemId]) {
    let (content, twists) = (p.content, p.content.twists());
    let note = say!(content, "twists-chosen", count = chosen.len());
    dialog::page(p, Sheet::new(content.words("twists-title"), 1160.0).note(&note).full_if(true), None, |p, flow| {
        let plaques = twists.iter().map(|&twist| Plaque {
            id: format!("twist.{}", content.name(twist)),
            entry: entries::of_good(content, Good::Item(twist)),
            role: Role::Act(Action::Twist(twist)),
            on: Some(chosen.contains(&twist)),
        });
        let columns = flow.columns_of(330.0);
        p.lying_plaques(flow, plaques.collect(), columns, p.theme.icon.0 * 2.0);
    });
}
