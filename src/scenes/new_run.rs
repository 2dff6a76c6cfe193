//! The choice of hero and difficulty.

use super::action::{Action, Destination, Panel};
use super::parts::seed_pad::SeedPad;
use super::parts::{ambience, entries};
use super::view::RunKind;
use super::{BarNotes, Gesture, Painter, Reply, Scene, View};
use crate::content::Content;
use crate::content::card::Card;
use crate::content::difficulty::Level;
use crate::content::id::{ActId, HeroId, Id};
use crate::content::prose::{Prose, Tone};
use crate::content::scenario::SceneName;
use crate::content::text::message::say;
use crate::rules::encounter::Good;
use crate::rules::party::Party;
use crate::rules::record::PastRun;
use crate::ui::frame::{Axis, Role, Voice};
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Scroll, Section, Tip};

pub struct HeroChoice {
    chosen: HeroId,
    level: Level,
    seed: SeedPad,
}

impl HeroChoice {
    /// Offers what was played last. With a `usual_seed`, that is used unless another is typed.
    pub fn after(content: &Content, last: Option<&PastRun>, usual_seed: Option<u64>) -> Self {
        let level = last.map(|last| last.difficulty).filter(|&level| content.levels().any(|known| known == level));
        let chosen = last.and_then(|last| content.find(&last.hero)).filter(|&hero| content.is_in_play(hero));
        let chosen = chosen.unwrap_or_else(|| content.heroes_in_play()[0]);
        Self { chosen, level: level.unwrap_or_default(), seed: SeedPad::new(usual_seed) }
    }

    pub fn again(content: &Content, run: &PastRun) -> Self {
        let mut choice = Self::after(content, Some(run), None);
        choice.seed.seed = Some(run.seed);
        choice
    }

    fn difficulties(&self, p: &mut Painter, flow: &mut Space) {
        let content = p.content;
        let Some(rule) = content.difficulty(self.level) else { return };
        let level = self.level.0;
        let (mut words, own) = (
            Prose::toned(say!(content, "new-run-difficulty", level = level, name = rule.name), Tone::Keyword),
            content.difficulty_text(rule),
        );
        match (own.0.is_empty(), level) {
            (true, _) => words.say(" ").say(entries::usual_rules(content)),
            (_, ..=2) => words.say(" ").append(&own),
            _ => words
                .say(" ")
                .append(&own)
                .say(" ")
                .mark(&say!(content, "new-run-also-rules", level = level - 1), Tone::Quiet),
        };
        p.boxed(flow, |p, flow| {
            let (count, mut keys) = (content.levels().count(), Space::flow(flow.rest, p.theme.gap.0 * 0.6));
            let columns = count.div_ceil(count.div_ceil(keys.columns_of(p.theme.target.0)));
            for (level, place) in content.levels().zip(keys.tiles(count, columns, |_, _| p.theme.target.0)) {
                let (id, label) = (format!("difficulty.{}", level.0), level.0.to_string());
                p.button(Button::switch(&id, &label, level == self.level), place, Role::Act(Action::Difficulty(level)));
                p.speak(|| entries::difficulty_section(content, level).title);
                p.explain(|area| Tip::above(area, vec![entries::difficulty_section(content, level)]));
            }
            flow.top(keys.used());
            p.paragraph(flow, "difficulty", &words, p.body().centred()).voice(Voice::News);
        });
    }

    /// As nearly a square of tiles as fills `height`, or on an upright phone a row. More than fit go on below.
    fn heroes(&self, p: &mut Painter, flow: &mut Space, height: f32) {
        let (content, gap) = (p.content, p.theme.gap.0);
        let heroes = content.heroes_in_play();
        let (count, most) = (heroes.len(), flow.columns_of(p.sized(110.0, 74.0)));
        let columns = if p.layout == Layout::Upright { count } else { (count as f32).sqrt().ceil() as usize }.min(most);
        let share = ((height + gap) / count.div_ceil(columns) as f32 - gap).floor();
        for ((hero, def), tile) in
            heroes
                .iter()
                .map(|&hero| (hero, &content.heroes[hero]))
                .zip(flow.tiles(count, columns, |_, width| share.clamp(width.min(110.0), width * 1.7)))
        {
            let (id, mut space) =
                (format!("hero.{}", content.name(hero)), Space::new(tile.padded(3.0, gap / 2.0), 0.0));
            p.tile(tile, hero == self.chosen || p.is_hot(&id));
            let name = space.bottom(2.0 * p.sized(p.small(), p.least()).line_height());
            ambience::flicker(p, space.rest.at(0.55, 0.45), space.width().min(space.rest.h) * 0.6);
            p.dimmed(hero != self.chosen, |p| p.picture(content.picture_of(def.unit), space.rest));
            p.caption(&def.name, name, p.sized(p.naming(), p.small().bold().coloured(p.theme.gold)).centred());
            p.widget(id, tile, Role::Act(Action::Hero(hero))).text(&def.name).on(hero == self.chosen);
        }
    }

    fn details(&self, p: &mut Painter, flow: &mut Space) {
        let (content, party, side) = (p.content, Party::new(p.content, self.chosen, self.level), p.theme.icon.0);
        let about = content.mark_keywords(&content.heroes[self.chosen].about.as_str().into());
        p.paragraph(flow, "about", &about, p.sized(p.large(), p.body())).voice(Voice::News);
        let figures = [
            ("heart", "health", say!(content, "new-run-health", health = party.max_hp)),
            ("gold", "gold", say!(content, "offer-gold", gold = party.gold)),
        ];
        for ((icon, id, text), area) in figures.into_iter().zip(p.space(flow.top(side)).columns(2)) {
            let mut row = p.space(area);
            p.icon(icon, row.left(side).centre(), side);
            p.caption(&text, row.rest, p.large().bold());
            p.label(format!("starter.{id}"), area, text);
        }
        p.paragraph(flow, "starter", &content.words("new-run-sets-out").into(), p.body().bold().coloured(p.theme.gold));
        let mut goods: Vec<(Good, usize)> =
            party.companions.iter().map(|friend| (Good::Companion(friend.unit), 1)).collect();
        goods.extend(party.items.iter().map(|&item| (Good::Item(item), 1)));
        let cards: Vec<Card> = party.cards(content).collect();
        goods.extend(cards.chunk_by(|a, b| a == b).map(|same| (Good::Card(same[0]), same.len())));
        let places = flow.tiles(goods.len(), 2, |_, _| p.layout.pick(2.1, 1.65, 1.4) * side);
        for (index, ((good, copies), area)) in goods.into_iter().zip(places).enumerate() {
            let (entry, mut row) = (entries::of_good(content, good), p.space(area.inset(3.0)));
            let name = if copies > 1 { format!("{} × {copies}", entry.name) } else { entry.name.clone() };
            p.well(area);
            p.picture(entry.picture, row.left(area.h * 1.3));
            p.caption(&name, row.rest, p.body());
            p.label(format!("starter.{index}"), area, name);
            p.explain(|area| {
                let sections = match good {
                    Good::Card(card) => [vec![Section::card(content, card)], entry.keyword_sections(content)].concat(),
                    _ => entry.sections(content),
                };
                Tip::beside(area, sections)
            });
        }
    }
}

impl Scene for HeroChoice {
    fn name(&self) -> SceneName {
        SceneName::NewRun
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        p.backdrop(&p.content.acts[ActId::at(0)].backdrop);
        let (content, theme) = (p.content, p.theme);
        let (title, area) = (
            content.words("new-run-who-carries-lantern"),
            p.room.inset(p.sized(theme.padding.0, theme.gap.0 / 2.0)).narrowed(1040.0),
        );
        let mut space = if p.layout == Layout::Sideways {
            p.panel(area);
            p.space(area.inset(theme.padding.0))
        } else {
            let inner = p.titled_panel(area, title);
            p.space(inner.padded(p.sized(theme.padding.0, 0.0), 0.0))
        };
        p.label("title", Rect { h: p.title_height(), ..area }, title).voice(Voice::Heading);
        let [back, seed, twists, start] =
            Space::new(space.bottom(theme.button_height.0), p.sized(3.0, 0.6) * theme.gap.0).split();
        let unsaved = |p: &mut Painter, flow: &mut Space| {
            if view.kind != RunKind::Own {
                let note = Prose::toned(content.words("new-run-run-begins"), Tone::Loss);
                p.paragraph(flow, "unsaved", &note, p.body().centred());
            } else if let Some(fallen) =
                view.profile.history.fallen().filter(|run| run.story.is_some() && view.run.is_none())
            {
                let note = say!(
                    content,
                    "lantern-waits",
                    seeded = self.seed.is_fixed(),
                    act = fallen.act,
                    floor = fallen.floor
                );
                p.paragraph(flow, "lost_lantern", &Prose::toned(note, Tone::Keyword), p.body().centred());
            }
        };
        let rules = |p: &mut Painter, flow: &mut Space| {
            self.difficulties(p, flow);
            unsaved(p, flow);
        };
        // The wide layout has the difficulty under both columns, and a phone has it after the hero's details.
        let under =
            (!p.layout.is_phone()).then(|| space.bottom(p.measure(space.width(), rules).max(2.8 * theme.target.0)));
        space.gap *= 2.4;
        let column = (p.layout != Layout::Upright).then(|| space.left(space.width() * 0.38));
        if let Some(column) = column {
            p.scrolling_flow(Scroll::lesser("heroes", Axis::Down), column, |p, flow| self.heroes(p, flow, column.h));
        }
        p.scrolling_flow(Scroll::main("details"), space.rest, |p, flow| {
            if column.is_none() {
                self.heroes(p, flow, space.rest.h * 0.22);
            }
            self.details(p, flow);
            if under.is_none() {
                rules(p, flow);
            }
        });
        under.into_iter().for_each(|under| rules(p, &mut p.flow(under)));
        p.button(
            Button::secondary("back", content.words("new-run-back")).goes_back(),
            back,
            Role::Act(Action::Go(Destination::Menu)),
        );
        self.seed.button(p, seed);
        let label = say!(content, "twists-button", count = view.twists.len());
        let role = match content.twists().is_empty() {
            true => Role::Refuse(content.words("twists-none").to_owned()),
            false => Role::Act(Action::Open(Panel::Twists)),
        };
        p.button(Button::secondary("twists", &label), twists, role);
        let set_out = Action::Go(Destination::Start(self.chosen, self.level, self.seed.seed));
        p.button(Button::primary("start", content.words("new-run-set-out")), start, Role::Act(set_out));
        p.suggest("start");
    }

    fn describe_modal(&mut self, p: &mut Painter, _: View) {
        self.seed.describe_modal(p);
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        match *gesture {
            _ if self.seed.react(gesture) => {}
            Gesture::Click(Action::Hero(hero)) => self.chosen = hero,
            Gesture::Click(Action::Difficulty(level)) => self.level = level,
            Gesture::Back => return Reply::Ask(Action::Go(Destination::Menu)),
            _ => return Reply::Pass,
        }
        Reply::Done
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}
