//! The page that opens each act.

use super::action::{Action, Destination};
use super::parts::{ambience, top_bar};
use super::{BarNotes, Gesture, Painter, Reply, Scene, View};
use crate::content::prose::Prose;
use crate::content::scenario::SceneName;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::widgets::Button;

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
        let friends = run.party.companions.iter().map(|friend| (friend.unit, 0.72));
        for (index, (unit, scale)) in [(hero.unit, 0.9)].into_iter().chain(friends).enumerate() {
            let art = content.picture_of(unit);
            let feet = point(640.0 + 75.0 * run.party.companions.len() as f32 - 150.0 * index as f32, 450.0);
            if index == 0 {
                ambience::flicker(p, feet + point(50.0, -150.0), 190.0);
            }
            p.picture(art, p.figure_rect(art, feet, scale));
        }
        let title = top_bar::act_name(p, run);
        p.banner(&title, point(640.0, 52.0));

        let area = rect(190.0, 478.0, 900.0, 296.0);
        p.panel(area);
        let tale = hero.opening.iter().filter(|_| run.act_number() == 1).chain(&act.arrival);
        let tale = tale.map(String::as_str).collect::<Vec<_>>().join(" ");
        p.prose_within(
            &tale.as_str().into(),
            rect(area.x + 40.0, area.y + 18.0, area.w - 80.0, 172.0),
            p.large().centred(),
        );
        p.label("opening", area, format!("{title}\n{tale}"));
        let foot = rect(area.x + 24.0, area.bottom() - 96.0, area.w - 48.0, 76.0);
        if let Some(trick) = act.trick {
            let well = Rect { w: foot.w - 220.0, ..foot };
            let mut rule = Prose::from(content.keyword(trick, None));
            p.well(well);
            p.picture(content.status_icon(trick), Rect::square(well.at(0.0, 0.5) + point(38.0, 0.0), 48.0));
            let words = rect(well.x + 76.0, well.y + 4.0, well.w - 88.0, well.h - 8.0);
            p.prose_within(rule.say(": ").append(&content.status_prose(trick, Some(1))), words, p.body());
        }
        let button = Rect::around(foot.at(1.0, 0.5) - point(100.0, 0.0), 200.0, 56.0);
        p.button(Button::primary("opening.continue", "Onward"), button, Role::Act(ONWARD));
        p.suggest("opening.continue");
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        if *gesture == Gesture::Back { Reply::Ask(ONWARD) } else { Reply::Pass }
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}
