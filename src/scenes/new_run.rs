//! The choice of hero and difficulty.

use super::action::{Action, Destination};
use super::parts::seed_pad::SeedPad;
use super::parts::{ambience, entries};
use super::profile::Record;
use super::view::RunKind;
use super::{BarNotes, Gesture, Painter, Reply, Scene, View};
use crate::content::Content;
use crate::content::card::Card;
use crate::content::difficulty::Level;
use crate::content::id::{ActId, HeroId, Id};
use crate::content::prose::{Prose, Tone};
use crate::content::scenario::SceneName;
use crate::rules::encounter::Good;
use crate::rules::party::Party;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::widgets::{Button, Emphasis, Section, Tip};

pub struct HeroChoice {
    chosen: HeroId,
    level: Level,
    seed: SeedPad,
}

impl HeroChoice {
    /// Offers what was played last. With a `usual_seed`, that is used unless another is typed.
    pub fn after(content: &Content, last: Option<&Record>, usual_seed: Option<u64>) -> Self {
        let level = last.map(|last| last.difficulty).filter(|&level| content.levels().any(|known| known == level));
        let chosen = last.and_then(|last| content.find(&last.hero)).unwrap_or(HeroId::at(0));
        Self { chosen, level: level.unwrap_or_default(), seed: SeedPad::new(usual_seed) }
    }

    fn difficulties(&self, p: &mut Painter, area: Rect) {
        let content = p.content;
        let Some(rule) = content.difficulty(self.level) else { return };
        let (count, keys) = (content.levels().count(), rect(area.x + 10.0, area.y + 12.0, 500.0, area.h - 24.0));
        p.well(area);
        let key = Rect::around(keys.centre(), (keys.w + 6.0) / count as f32 - 6.0, keys.h);
        for (level, place) in content.levels().zip(key.row(count, 6.0)) {
            let (id, label) = (format!("difficulty.{}", level.0), level.0.to_string());
            let emphasis = if level == self.level { Emphasis::Primary } else { Emphasis::Secondary };
            p.button(Button::new(&id, &label, emphasis), place, Role::Act(Action::Difficulty(level)));
            p.explain(|area| Tip::above(area, vec![entries::difficulty_section(content, level)]));
        }
        let (mut words, own) = (
            Prose::toned(format!("Difficulty {}, {}. ", self.level.0, rule.name), Tone::Keyword),
            content.difficulty_text(rule),
        );
        match (own.0.is_empty(), self.level.0) {
            (true, _) => words.say(entries::USUAL_RULES),
            (_, ..=2) => words.append(&own),
            (_, level) => words.append(&own).mark(&format!(" Also the rules of {}.", level - 1), Tone::Quiet),
        };
        let text = rect(area.x + 526.0, area.y + 6.0, area.w - 538.0, area.h - 12.0);
        p.prose_within(&words, text, p.body());
        p.label("difficulty", text, words.to_string());
    }

    fn heroes(&self, p: &mut Painter, area: Rect) {
        let content = p.content;
        let count = content.heroes.iter().count();
        let (columns, rows) = if count <= 2 { (count, 1) } else { (count.div_ceil(2), 2) };
        let (width, height) = ((area.w + 10.0) / columns as f32, (area.h + 10.0) / rows as f32);
        for (index, (hero, def)) in content.heroes.iter().enumerate() {
            let (x, y) = ((index % columns) as f32 * width, (index / columns) as f32 * height);
            let tile = rect(area.x + x, area.y + y, width - 10.0, height - 10.0);
            let id = format!("hero.{}", content.name(hero));
            p.tile(tile, hero == self.chosen || p.is_hot(&id));
            let figure = rect(tile.x + 10.0, tile.y + 8.0, tile.w - 20.0, tile.h - 48.0);
            ambience::flicker(p, figure.at(0.55, 0.45), figure.w.min(figure.h) * 0.6);
            p.dimmed(hero != self.chosen, |p| p.picture(content.picture_of(def.unit), figure));
            p.text(
                &def.name,
                tile.at(0.5, 1.0) - point(0.0, 24.0),
                p.large().bold().centred().coloured(p.theme.gold).fitted(&def.name, tile.w - 16.0),
            );
            p.widget(id, tile, Role::Act(Action::Hero(hero))).text(&def.name);
        }
    }

    fn details(&self, p: &mut Painter, area: Rect) {
        let (content, party) = (p.content, Party::new(p.content, self.chosen, self.level));
        let about = Rect { h: 104.0, ..area };
        p.prose_within(&content.mark_keywords(&content.heroes[self.chosen].about.as_str().into()), about, p.large());
        p.label("about", about, &content.heroes[self.chosen].about);
        for (x, icon, text) in
            [(0.0, "heart", format!("{} health", party.max_hp)), (170.0, "gold", format!("{} gold", party.gold))]
        {
            p.icon(icon, area.corner() + point(x + 15.0, 132.0), 30.0);
            p.text(&text, area.corner() + point(x + 38.0, 132.0), p.large().bold());
        }
        p.text("Sets out with", area.corner() + point(0.0, 178.0), p.body().bold().coloured(p.theme.gold));

        let mut goods: Vec<(Good, usize)> =
            party.companions.iter().map(|friend| (Good::Companion(friend.unit), 1)).collect();
        goods.extend(party.items.iter().map(|&item| (Good::Item(item), 1)));
        let cards: Vec<Card> = party.cards(content).collect();
        goods.extend(cards.chunk_by(|a, b| a == b).map(|same| (Good::Card(same[0]), same.len())));
        let rows = goods.len().div_ceil(2).max(4);
        let pitch = (area.h - 196.0) / rows as f32;
        for (index, (good, copies)) in goods.into_iter().enumerate() {
            let row = rect(
                area.x + (index / rows) as f32 * (area.w / 2.0 + 4.0),
                area.y + 198.0 + (index % rows) as f32 * pitch,
                area.w / 2.0 - 4.0,
                pitch - 6.0,
            );
            let entry = entries::of_good(content, good);
            let name = if copies > 1 { format!("{} × {copies}", entry.name) } else { entry.name.clone() };
            p.well(row);
            p.picture(entry.picture, rect(row.x + 5.0, row.y + 4.0, 76.0, row.h - 8.0));
            p.text(&name, row.at(0.0, 0.5) + point(92.0, 0.0), p.body().fitted(&name, row.w - 100.0));
            p.label(format!("starter.{index}"), row, name);
            p.explain(|area| {
                let sections = match good {
                    Good::Card(card) => [Section::card(content, card)]
                        .into_iter()
                        .chain(entry.keyword_sections(content))
                        .collect::<Vec<Section>>(),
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
        let area = rect(120.0, 36.0, 1040.0, 728.0);
        p.titled_panel(area, "Who carries the lantern?");
        self.heroes(p, rect(area.x + 36.0, area.y + 96.0, 380.0, 434.0));
        self.details(p, rect(area.x + 446.0, area.y + 96.0, 558.0, 440.0));
        self.difficulties(p, rect(area.x + 36.0, area.y + 548.0, 968.0, 72.0));
        let button = Rect::around(area.at(0.5, 1.0) - point(0.0, 56.0), 240.0, 56.0);
        p.button(
            Button::secondary("back", "Back"),
            button.moved(point(-360.0, 0.0)),
            Role::Act(Action::Go(Destination::Menu)),
        );
        p.button(
            Button::primary("start", "Set Out"),
            button.moved(point(360.0, 0.0)),
            Role::Act(Action::Go(Destination::Start(self.chosen, self.level, self.seed.seed))),
        );
        self.seed.button(p, Rect::around(button.centre(), 320.0, 56.0));
        if view.kind != RunKind::Own {
            let note = "This run begins from a scenario, and is not saved";
            let place = p.pill(note, area.at(0.5, 1.0), p.body().coloured(p.theme.loss));
            p.label("unsaved", place, note);
        }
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
