//! The camp screen.

use crate::content::Content;
use crate::content::event::Purpose;
use crate::content::id::UnitId;
use crate::content::label::Period;
use crate::content::prose::{Prose, Tone};
use crate::content::scenario::SceneName;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::encounter::{Camp, Rest};
use crate::rules::party::Party;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Phase, Run};
use crate::scenes::action::Action;
use crate::scenes::action::{Errand, Panel};
use crate::scenes::parts::chrome::Chrome;
use crate::scenes::parts::{ambience, counts, entries};
use crate::scenes::{Painter, Scene, View};
use crate::ui::frame::{Role, Shape, Voice};
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::stage::Layout;
use crate::ui::stage::STAGE;
use crate::ui::widgets::{Button, Entry};

pub struct CampScene;

/// Where the fire is in the backdrop, and where the company's feet are from there.
const FIRE: Point = point(646.0, 400.0);
const SEATS: [Point; 4] = [point(-176.0, 92.0), point(166.0, 92.0), point(-316.0, 98.0), point(304.0, 98.0)];

/// The hero and the companions round the fire, each facing it. They draw closer on an upright phone.
fn company(p: &mut Painter, party: &Party, picture: Rect) {
    let scale = picture.w / STAGE.w;
    let closeness = (p.room.w / (780.0 * scale)).min(1.0);
    for (member, seat) in party.company(p.content).zip(SEATS) {
        let Some(art) = p.content.picture_of(member.unit) else { continue };
        let feet = picture.corner() + (FIRE + point(seat.x * closeness, seat.y * closeness.sqrt())) * scale;
        let (rect, mirrored) = (p.figure_rect(Some(art), feet, 0.66 * scale * closeness.powf(0.8)), seat.x > 0.0);
        let tint = Colour::WHITE.mix(p.theme.gold, 0.25);
        p.dimmed(member.wounded, |p| p.draw(Shape::Picture { art, rect, tint, mirrored }));
        if member.wounded {
            p.icon("wounded", rect.at(0.5, 0.0), p.theme.icon.0);
        }
    }
}

/// One of the companions speaks, each in turn from camp to camp.
fn remark(content: &Content, run: &Run) -> Option<String> {
    let line = |unit: UnitId| Some((&content.units[unit].name, content.units[unit].companion.as_ref()?.line.as_ref()?));
    let lines: Vec<_> = run.party.companions.iter().filter_map(|friend| line(friend.unit)).collect();
    let camps = run.act_number() + run.trail().filter(|&node| node == NodeKind::Camp).count();
    lines.iter().cycle().nth(camps).map(|(name, line)| say!(content, "camp-name-line", name = name, line = line))
}

fn options(view: View, run: &Run) -> Vec<(Entry, Role<Action>)> {
    let (content, party) = (view.content, &run.party);
    let (offered, healed) = Camp::healing(content, party);
    let mut heal = Prose::toned(say!(content, "camp-heal", healed = healed), Tone::Gain);
    let (percent, most) = (content.camp_heal_percent(party.difficulty), party.max_hp);
    heal.say(" ").say(&match offered.is_plain() {
        true if healed == offered.total() => say!(content, "camp-of", percent = percent, most = most),
        _ => say!(content, "camp-of-is", percent = percent, most = most, sum = offered.working(content, "")),
    });
    let rest = |rest| Command::Rest(run.ticket(), rest);
    let first = party.pickable(content, Purpose::Upgrade).first().copied().unwrap_or(0);
    let upgrade = view.role_if(view.check(rest(Rest::Upgrade(first))), Action::Open(Panel::Pick(Errand::Upgrade)));
    let mut options = vec![
        (entries::plain(content, content.words("camp-rest"), "heart", heal), view.role(rest(Rest::Heal))),
        (entries::plain(content, content.words("camp-mend"), "upgrade", content.words("camp-upgrade-card")), upgrade),
        (
            entries::plain(content, content.words("camp-tend"), "wounded", content.words("camp-bring-back")),
            view.role(rest(Rest::Tend)),
        ),
    ];
    for item in Camp::extras(content, party) {
        let Some(choice) = &content.items[item].camp else { continue };
        let mut entry =
            entries::plain(content, choice.label.shown(), "", content.gains_text(&choice.gains).capitalised());
        entry.picture = content.picture_of(item);
        let left = party.counters.left(Keeper::item(item), Counted::Camp, choice.limit);
        left.into_iter().for_each(|left| {
            _ = entry.description.gap("\n").mark(&counts::uses(content, left, Period::Run).line, Tone::Quiet)
        });
        options.push((entry, view.role(rest(Rest::Use(item)))));
    }
    options
}

impl Scene for CampScene {
    fn name(&self) -> SceneName {
        SceneName::Camp
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some((run, Phase::Camp(camp))) = view.run.map(|run| (run, &run.phase)) else { return };
        let (content, mut space) = (p.content, p.space(Chrome::of(p).room));
        let backdrop = content.acts[run.act].camp_backdrop.as_deref().unwrap_or("camp");
        let picture = ambience::lit_backdrop(p, backdrop, FIRE, 0.47);
        company(p, &run.party, picture);
        // On its side, a phone has the way on beside the title.
        let mut head = p.space(space.top(p.banner_height().max(p.theme.target.0)));
        let foot = if p.layout == Layout::Sideways {
            head.right(p.theme.button_width.0)
        } else {
            space.bottom(p.theme.button_height.0)
        };
        p.banner(
            content.words("camp-camp"),
            if p.layout == Layout::Sideways { head.left(head.width() * 0.26) } else { head.rest },
        );
        p.label("title", head.rest, content.words("camp-camp")).voice(Voice::Heading);
        let warmth = say!(content, "camp-fire-gives", camp_flame = content.tuning.camp_flame);
        let style = p.sized(p.body(), p.small());
        p.pill_under(
            if p.layout == Layout::Sideways { &mut head } else { &mut space },
            "camp.flame",
            &warmth,
            style.coloured(p.theme.gold),
        );
        remark(content, run).into_iter().for_each(|line| _ = p.pill_under(&mut space, "camp.line", &line, style));
        let onward = view.role(Command::Leave(run.ticket()));
        if let Some(changes) = &camp.changes {
            let room = space.rest.narrowed(720.0).inset(p.theme.gap.0);
            let (mark, entries) = (p.mark(), changes.iter().map(|&change| entries::of_change(content, change)));
            let area = p.settled_flow("camp", room, 1.0, |p, flow| {
                entries
                    .clone()
                    .enumerate()
                    .for_each(|(index, entry)| p.entry_row(flow, format!("result.{index}"), &entry));
            });
            if !changes.is_empty() {
                p.behind(mark, |p| p.panel(area.inset(-p.theme.gap.0)));
            }
            p.button_row(foot, vec![(Button::primary("leave", content.words("word-continue")), onward)]);
            return p.suggest("leave");
        }
        let options = options(view, run);
        p.settled_flow("camp", space.rest.padded(2.0, 4.0), 1.0, |p, flow| {
            p.plaques(flow, "option", &options, (270.0, 64.0))
        });
        p.button_row(foot, vec![(Button::secondary("leave", content.words("camp-move")), onward)]);
        p.suggest("option.0");
    }
}
