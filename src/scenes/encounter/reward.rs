//! The spoils of a fight, and treasure.

use crate::content::Content;
use crate::content::campaign::MOST_COMPANIONS;
use crate::content::scenario::SceneName;
use crate::content::text::message::say;
use crate::rules::encounter::{Change, Good, Reward, Source};
use crate::rules::journal::Journal;
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Phase, Run};
use crate::scenes::action::Action;
use crate::scenes::parts::card_grid::{CardGrid, Shown};
use crate::scenes::parts::chrome::Chrome;
use crate::scenes::parts::{ambience, entries, lantern};
use crate::scenes::{Painter, Scene, View};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::{Axis, Role, Voice};
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, CARD, CardFace, Emphasis, Plaque, Scroll, Tip};

const CARD_SCALE: f32 = 1.4;

pub struct RewardScene {
    treasure: bool,
    /// Seconds since the present round of options was laid out.
    age: f32,
}

impl RewardScene {
    pub fn new(reward: &Reward) -> Self {
        Self { treasure: reward.source == Source::Treasure, age: 0.0 }
    }
}

/// Several keepsakes may each give health, or gold, and one chip says the sum.
fn totals(changes: &[Change]) -> Vec<Change> {
    let mut totals: Vec<Change> = Vec::new();
    for &change in changes {
        let is_added = totals.iter_mut().any(|total| match (total, change) {
            (Change::Health { after: sum, .. }, Change::Health { before, after })
            | (Change::MaxHealth { after: sum, .. }, Change::MaxHealth { before, after })
            | (Change::Gold { after: sum, .. }, Change::Gold { before, after })
            | (Change::Flame { after: sum, .. }, Change::Flame { before, after }) => {
                *sum += after - before;
                true
            }
            _ => false,
        });
        totals.extend((!is_added).then_some(change));
    }
    totals
}

/// What was paid without a choice, as rows of chips.
fn spoils(p: &mut Painter, flow: &mut Space, changes: &[Change]) {
    let (content, changes) = (p.content, totals(changes));
    let style = p.sized(if changes.len() > 5 { p.body() } else { p.large() }, p.small());
    let (height, texts) =
        (style.size * 2.0, Vec::from_iter(changes.iter().map(|&change| entries::summary(content, &[change]))));
    let widths: Vec<f32> = texts.iter().map(|text| style.bold().width(&text.to_string()) + 1.6 * height).collect();
    for (index, (text, chip)) in texts.iter().zip(flow.wrapped(&widths, height)).enumerate() {
        let (entry, mut row) =
            (entries::of_change(content, changes[index]), Space::new(chip.padded(height / 5.0, 0.0), height / 8.0));
        p.fill(chip, height / 2.0, p.theme.ink.faded(0.9));
        p.edge(chip, height / 2.0, 1.5, p.theme.panel_edge);
        p.picture(entry.picture, row.left(height * 0.74).padded(0.0, height * 0.13));
        p.excerpt(text, row.rest, style);
        p.label(format!("spoils.{index}"), chip, text.to_string());
        p.explain(|area| Tip::above(area, entry.sections(content)));
    }
}

/// What is being asked, and the label of the button that passes it by.
fn question<'c>(content: &'c Content, view: View, run: &Run, reward: &Reward) -> (&'c str, &'c str) {
    let (options, is_treasure) = (reward.options(), reward.source == Source::Treasure);
    let ask = match options.first() {
        None => return ("", content.words("word-continue")),
        Some(_) if reward.is_the_lanterns() => content.words("lantern-take"),
        Some(_) if is_treasure && options.len() > 1 => {
            return (content.words("reward-take-two"), content.words("reward-leave-both"));
        }
        Some(_) if is_treasure => return ("", content.words("reward-leave")),
        Some(Good::Card(_)) => content.words("reward-add-card"),
        Some(Good::Companion(_)) if run.party.companions.len() >= MOST_COMPANIONS => {
            content.words("reward-company-full")
        }
        Some(_) if view.check(Command::Take(run.ticket(), 0)) == Err(Refusal::SlotsFull) => {
            content.words("reward-make-room")
        }
        Some(Good::Companion(_)) => content.words("reward-these-will"),
        Some(Good::Item(_)) if options.len() == 1 => content.words("reward-find-more-thing"),
        Some(Good::Item(_)) => content.words("reward-take-one"),
    };
    (ask, content.words("reward-skip"))
}

/// All that a lost run had: its cards, and then its keepsakes.
fn lanterns_goods(p: &mut Painter, flow: &mut Space, goods: &[Good], role: impl Fn(usize) -> Role<Action>) {
    let card = |good: &Good| if let Good::Card(card) = *good { Some(card) } else { None };
    let cards: Vec<Shown> =
        goods.iter().map_while(card).enumerate().map(|(index, card)| Shown::plain(card, role(index))).collect();
    let first = cards.len();
    CardGrid { prefix: "option", cards, fight: None }.describe(p, flow);
    let rest =
        goods.iter().enumerate().skip(first).map(|(index, &good)| {
            Plaque::new(format!("option.{index}"), entries::of_good(p.content, good), role(index))
        });
    let (plaques, columns): (Vec<_>, _) = (rest.collect(), flow.columns_of(300.0));
    p.lying_plaques(flow, plaques, columns, p.theme.icon.0 * 2.0);
}

impl RewardScene {
    /// `room` is the height that they can have without scrolling.
    fn options(&self, p: &mut Painter, flow: &mut Space, view: View, (run, reward): (&Run, &Reward), room: f32) {
        let (content, goods) = (p.content, reward.options());
        let role = |index| view.role(Command::Take(run.ticket(), index));
        if reward.is_the_lanterns() {
            return lanterns_goods(p, flow, goods, role);
        }
        let face =
            |good: &Good| if let Good::Card(card) = *good { Some(CardFace::new(content, card, None)) } else { None };
        let Some(faces) = goods.iter().map(face).collect::<Option<Vec<_>>>() else {
            let entry = |good| match good {
                Good::Companion(unit) => entries::of_recruit(content, unit, run.party.rank),
                _ => entries::of_good(content, good),
            };
            let options: Vec<_> = goods.iter().enumerate().map(|(index, &good)| (entry(good), role(index))).collect();
            let size = if self.treasure { (340.0, 86.0) } else { (330.0, 170.0) };
            return p.faded(self.age / 0.25, |p| p.plaques(flow, "option", &options, size));
        };
        let (count, gap) = (faces.len(), flow.gap);
        let pitch = p.layout.pick(CARD.w * CARD_SCALE + 3.0 * gap, flow.width(), CARD.w * 1.15);
        let mut row = p.flow(flow.rest.narrowed(p.layout.pick(pitch * count as f32, pitch, pitch * count as f32)));
        let columns = p.layout.pick(count.min(row.columns_of(CARD.w * 1.2)), 1, count.min(row.columns_of(96.0)));
        let share = ((room + gap) / count as f32 - gap).min(CARD.w * 0.9).floor();
        let places = row.tiles(count, columns, |index, width| match p.layout {
            Layout::Wide => CARD.h * CARD_SCALE + gap,
            Layout::Upright => p.lying_card_height(&faces[index], width).max(share).max(2.0 * p.theme.target.0),
            Layout::Sideways => room.clamp(CARD.w, CARD.h * 1.1).floor(),
        });
        flow.top(row.used());
        for (index, (face, area)) in faces.iter().zip(places).enumerate() {
            // They are dealt one after another, rising into place.
            let (id, arrived) = (format!("option.{index}"), ((self.age - 0.08 * index as f32) / 0.25).clamp(0.0, 1.0));
            let area = area.moved(point(0.0, if p.calm { 0.0 } else { (1.0 - arrived).powi(2) * 40.0 }));
            p.faded(arrived, |p| match p.layout {
                Layout::Wide => _ = p.card(&id, face, area.centre(), CARD_SCALE.min(area.w / CARD.w), role(index)),
                _ => p.large_card(&id, face, area, role(index)),
            });
        }
    }
}

/// Take or Burn where they apply, and the way past.
fn buttons(p: &mut Painter, view: View, (run, reward): (&Run, &Reward), pass: &str, area: Rect) {
    let (content, options, mut party) = (p.content, reward.options(), run.party.clone());
    party.feed_lantern(content, &mut Vec::new());
    let (before, after, most) = (run.party.flame, party.flame, content.tuning.burn_flame);
    let burn = say!(content, "reward-burn-flame", gain = after - before);
    let take = options.first().filter(|_| reward.source == Source::Treasure);
    let take = take.map(|&good| say!(content, "reward-take", name = entries::of_good(content, good).name));
    let emphasis = if options.is_empty() { Emphasis::Primary } else { Emphasis::Secondary };
    let leave = (Button::new("leave", pass, emphasis), view.role(Command::Leave(run.ticket())));
    if reward.check_burn().is_ok() {
        let [first, second] = p
            .space(area.narrowed(p.layout.pick(2.4 * p.theme.button_width.0, area.w, 2.4 * p.theme.button_width.0)))
            .split();
        let (button, title) = (
            Button::secondary("burn", &burn).icon("flame"),
            p.with_press(content.words("reward-burn"), Shortcut::Burn),
        );
        p.button(button.shortcut(Shortcut::Burn), first, view.role(Command::Burn(run.ticket())));
        p.explain(|area| {
            Tip::simple(area, title, say!(content, "reward-take-no", most = most, before = before, after = after))
        });
        p.button(leave.0, second, leave.1);
    } else {
        let take = take.as_ref().map(|label| {
            (
                Button::new("take", label, if options.len() > 1 { Emphasis::Secondary } else { Emphasis::Primary }),
                view.role(Command::Take(run.ticket(), 0)),
            )
        });
        p.button_row(area, take.into_iter().chain([leave]).collect());
    }
}

impl Scene for RewardScene {
    fn name(&self) -> SceneName {
        if self.treasure { SceneName::Treasure } else { SceneName::Reward }
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some((run, Phase::Reward(reward))) = view.run.map(|run| (run, &run.phase)) else { return };
        let content = p.content;
        if self.treasure {
            let backdrop = content.acts[run.act].treasure_backdrop.as_deref().unwrap_or("treasure");
            ambience::lit_backdrop(p, backdrop, point(640.0, 315.0), 0.4);
        } else {
            p.dimmed(true, |p| {
                p.dimmed(true, |p| p.backdrop(content.acts[run.act].backdrop_of(reward.source == Source::Boss)))
            });
            ambience::fireflies(p, p.bounds, 24);
        }
        let (mut space, (ask, pass)) = (p.space(Chrome::of(p).room), question(content, view, run, reward));
        let head = |p: &mut Painter, flow: &mut Space| {
            let (title, area) = (
                match reward.is_the_lanterns() {
                    true => content.words("lantern-title"),
                    false if self.treasure => content.words("reward-treasure"),
                    false => content.words("word-victory"),
                },
                flow.top(p.banner_height()),
            );
            p.banner(title, area);
            p.label("heading", area, title).voice(Voice::Heading);
            spoils(p, flow, &reward.changes);
            if let Some(bonus) = lantern::bonus(content, reward.level).filter(|_| reward.check_burn().is_ok()) {
                let text =
                    say!(content, "reward-begun", level = lantern::level_name(content, reward.level), bonus = bonus);
                p.pill_under(flow, "reward.bonus", &text, p.small().coloured(p.theme.gold));
            }
        };
        // On its side, a phone has what was paid in a column of its own.
        let column =
            (p.layout == Layout::Sideways && !reward.options().is_empty()).then(|| space.left(space.width() * 0.24));
        column
            .into_iter()
            .for_each(|area| p.scrolling_flow(Scroll::lesser("spoils", Axis::Down), area.padded(4.0, 4.0), head));
        let foot = space.bottom(p.layout.pick(p.theme.button_height.0, p.theme.button_height.0, p.theme.target.0));
        let room = space.rest.padded(2.0, 4.0);
        p.scrolling_flow(Scroll::main(ask), room, |p, flow| {
            if column.is_none() {
                head(p, flow);
            }
            let left = room.h - flow.used() - flow.gap;
            let choice = |p: &mut Painter, flow: &mut Space| {
                let top = flow.rest.y;
                match ask.is_empty() {
                    true => _ = p.label("title", Rect { h: 0.0, ..flow.rest }, ""),
                    false => _ = p.pill_under(flow, "title", ask, p.sized(p.large(), p.small())).voice(Voice::News),
                }
                self.options(p, flow, view, (run, reward), left - (flow.rest.y - top));
            };
            // A treasure's choice stays clear of the chest.
            let spare = (left - p.measure(flow.width(), choice)) * if self.treasure { 1.0 } else { 0.5 };
            flow.rest.y += spare.max(0.0).floor();
            choice(p, flow);
        });
        buttons(p, view, (run, reward), pass, foot);
        reward.options().first().into_iter().for_each(|_| p.suggest("option.0"));
        p.suggest("leave");
    }

    fn witness(&mut self, _: Journal, _: View) {
        self.age = 0.0;
    }

    fn advance(&mut self, seconds: f32, _: View) -> Option<Action> {
        self.age += seconds;
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gains_of_one_kind_share_a_chip() {
        let (health, gold) = (|before, after| Change::Health { before, after }, Change::Gold { before: 0, after: 9 });
        assert_eq!(totals(&[health(10, 13), gold, health(13, 20)]), [health(10, 20), gold]);
    }
}
