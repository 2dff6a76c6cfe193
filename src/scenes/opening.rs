//! The page that opens each act.

use super::action::{Action, Destination};
use super::parts::{ambience, top_bar};
use super::{BarNotes, Gesture, Painter, Reply, Scene, View};
use crate::content::prose::Prose;
use crate::content::scenario::SceneName;
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Scroll};

const ONWARD: Action = Action::Go(Destination::Map);

pub struct Opening;

impl Scene for Opening {
    fn name(&self) -> SceneName {
        SceneName::Map
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some(run) = view.run else { return };
        let content = p.content;
        let (act, hero) = (&content.acts[run.act], &content.heroes[run.party.hero]);
        let picture = p.backdrop(&act.backdrop);
        ambience::fireflies(p, Rect::around(picture.at(0.5, 0.4), picture.w * 0.9, picture.h * 0.4), 16);
        let (title, theme, mut space) = (
            top_bar::act_name(content, run),
            p.theme,
            p.space(p.room.inset(p.sized(p.theme.padding.0, p.theme.gap.0))),
        );
        let tale = hero.opening.iter().filter(|_| run.act_number() == 1).chain(&act.arrival);
        let tale = tale.map(String::as_str).collect::<Vec<_>>().join(" ");
        let words = |p: &mut Painter, flow: &mut Space| {
            let area = p.passage(flow, &tale.as_str().into(), p.sized(p.large(), p.body()).centred());
            p.label("opening", area, format!("{title}\n{tale}")).voice(Voice::News);
            if let Some(trick) = act.trick {
                let mut rule = Prose::from(content.keyword(trick, None));
                rule.say(": ").append(&content.status_prose(trick, Some(1)));
                p.boxed(flow, |p, flow| {
                    let icon = flow.left(1.5 * theme.icon.0);
                    let area = p.paragraph(flow, "opening.trick", &rule, p.body()).rect;
                    p.picture(
                        content.status_icon(trick),
                        Rect::square(point(icon.centre().x, area.centre().y), icon.w.min(area.h + flow.gap)),
                    );
                });
            }
        };
        p.banner(&title, space.top(p.banner_height()));
        // On its side, a phone has the company beside the tale.
        let column =
            if p.layout == Layout::Sideways { space.right(space.width() * 0.66) } else { space.rest.narrowed(900.0) };
        let needed = p.measure(column.w - 2.0 * theme.padding.0, words).ceil()
            + theme.button_height.0
            + 2.0 * theme.padding.0
            + space.gap;
        let area = column.placed((column.w, needed.min(column.h * p.layout.pick(0.6, 0.75, 1.0))), 0.5, 1.0);
        let stand = p.layout.pick(
            space.rest.between(space.rest.y, area.y - theme.padding.0),
            space.rest.between(space.rest.y, area.y),
            space.rest.padded(0.0, space.rest.h * 0.2),
        );
        let count = run.party.companions.len() as f32;
        let size = (stand.h / 330.0).min(stand.w / (260.0 + 130.0 * count)).min(1.0);
        let friends = run.party.companions.iter().map(|friend| (friend.unit, 0.72));
        for (index, (unit, scale)) in [(hero.unit, 0.9)].into_iter().chain(friends).enumerate() {
            let (art, feet) = (
                content.picture_of(unit),
                stand.at(0.5, 1.0) + point(75.0 * count - 150.0 * index as f32, -8.0) * size,
            );
            if index == 0 {
                ambience::flicker(p, feet + point(50.0, -150.0) * size, 190.0 * size);
            }
            p.picture(art, p.figure_rect(art, feet, scale * size));
        }
        p.panel(area);
        let mut inner = p.space(area.inset(theme.padding.0));
        let foot = inner.bottom(theme.button_height.0);
        p.scrolling_flow(Scroll::main("tale"), inner.rest, words);
        p.button_row(
            foot,
            vec![(Button::primary("opening.continue", content.words("opening-onward")).goes_back(), Role::Act(ONWARD))],
        );
        p.suggest("opening.continue");
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        if *gesture == Gesture::Back { Reply::Ask(ONWARD) } else { Reply::Pass }
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}
