//! Every card, item, enemy, status and unit, modded ones included. It doubles as a contact sheet for art.

use std::collections::BTreeMap;

use crate::content::Content;
use crate::content::art::Shelf;
use crate::content::campaign::ActDef;
use crate::content::card::{Card, Rarity};
use crate::content::enemy::{Move, Order, Phase};
use crate::content::id::{ActId, EnemyId, Id, Table};
use crate::content::line_up::LineUp;
use crate::content::prose::{Prose, Tone, ranged};
use crate::content::status::Innate;
use crate::rules::encounter::Good;
use crate::scenes::Painter;
use crate::scenes::action::{Action, Chapter, Panel};
use crate::scenes::parts::entries;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::widgets::{Button, CARD, CardFace, Emphasis, Entry, Scroll, Section};

const HEADING: f32 = 40.0;
const CHAPTERS: [(Chapter, &str); 5] = [
    (Chapter::Cards, "Cards"),
    (Chapter::Items, "Items"),
    (Chapter::Enemies, "Enemies"),
    (Chapter::Statuses, "Statuses"),
    (Chapter::Units, "Units"),
];

pub fn describe(p: &mut Painter, open: Chapter, scroll: &mut Scroll) {
    let content = p.content;
    let room = super::page(p, "Compendium", 1200.0, 780.0);
    for ((chapter, name), tab) in
        CHAPTERS.into_iter().zip(Rect::around(room.at(0.5, 0.0) + point(0.0, 18.0), 170.0, 42.0).row(5, 10.0))
    {
        let (id, emphasis) = (
            format!("compendium.{}", name.to_lowercase()),
            if chapter == open { Emphasis::Primary } else { Emphasis::Secondary },
        );
        p.button(Button::new(&id, name, emphasis), tab, Role::Act(Action::Open(Panel::Compendium(chapter))));
    }
    let view = rect(room.x, room.y + 50.0, room.w, room.h - 50.0);
    let mut page = Page { scroll, view };
    match open {
        Chapter::Cards => {
            let mut groups = Groups::of(&content.cards, |_, card| match (card.hero, card.rarity) {
                (Some(hero), _) => (hero.index(), content.heroes[hero].name.clone()),
                (None, Rarity::Special) => (usize::MAX, "Companions' cards, and others that are given".into()),
                (None, _) => (usize::MAX - 1, "Any hero".into()),
            });
            groups.0.values_mut().for_each(|cards| cards.sort_by_key(|&card| content.cards[card].rarity));
            // A card and its upgrade share a place.
            page.grid(p, (3, CARD.h + 24.0), &groups, |p, id, place| {
                let card = Card::plain(id);
                for (card, aside) in
                    [(card, -1.0), (card.upgrade(), 1.0)].into_iter().take(content.cards[id].faces().count())
                {
                    let (id, centre) =
                        (format!("entry.{}", content.card_id(card)), place.centre() + point(85.0 * aside, 0.0));
                    p.card(&id, &CardFace::new(content, card, None), centre, 1.0, Role::Label);
                }
            });
        }
        Chapter::Items => {
            let groups = Groups::of(&content.items, |_, item| match item.hero {
                Some(hero) => (4 + hero.index(), content.heroes[hero].name.clone()),
                None if item.boss => (3, "Keepsakes from bosses".into()),
                None => (item.kind as usize, format!("{}s", item.kind.word())),
            });
            page.plaques(p, (5, 260.0), &groups, |item| entries::of_good(content, Good::Item(item)));
        }
        Chapter::Enemies => {
            let groups = Groups::of(&content.enemies, |id, _| {
                let heading = |(act, def): (ActId, &ActDef)| {
                    let meets = |line_ups: &[LineUp]| line_ups.iter().any(|it| it.enemies.contains(&id));
                    let ranks = [
                        (meets(&def.easy) || meets(&def.battles), ""),
                        (meets(&def.elites), ": elites"),
                        (meets(&def.bosses), ": bosses"),
                    ];
                    let rank = ranks.iter().position(|&(is_met, _)| is_met)?;
                    Some((act.index() * ranks.len() + rank, format!("{}{}", def.name, ranks[rank].1)))
                };
                content.acts.iter().find_map(heading).unwrap_or((usize::MAX, "Summoned, or for practice".into()))
            });
            page.plaques(p, (4, 370.0), &groups, |id| Entry { picture: content.picture_of(id), ..enemy(content, id) });
        }
        Chapter::Statuses => {
            let groups = Groups::of(&content.statuses, |id, def| {
                let is_perk = content.units.iter().any(|(_, unit)| unit.perks.iter().any(|pair| pair.contains(&id)));
                let is_rule =
                    content.difficulties.iter().any(|(_, it)| it.enemy_statuses.iter().any(|it| it.key == id));
                match (def.keyword_only, is_perk, is_rule && id != content.known.strength) {
                    (true, ..) => (0, "Keywords".into()),
                    (_, true, _) => (2, "Perks".into()),
                    (.., true) => (3, "Borne by enemies at higher difficulties".into()),
                    _ => (1, "Statuses".into()),
                }
            });
            page.plaques(p, (5, 230.0), &groups, |id| {
                let def = &content.statuses[id];
                let stand_in = content.art.find(Shelf::Icons, if def.keyword_only { "card" } else { "missing" });
                let entry = entries::plain(content, &def.title, "", content.status_rules(id, None));
                Entry { picture: content.status_icon(id).or(stand_in), ..entry }
            });
        }
        Chapter::Units => {
            let groups = Groups::of(&content.units, |id, def| {
                let friendly = def.companion.is_some() || content.heroes.iter().any(|(_, hero)| hero.unit == id);
                match (friendly, def.obstacle) {
                    (true, _) => (0, "Heroes and companions".into()),
                    (_, false) => (1, "Foes".into()),
                    (_, true) => (2, "Obstacles".into()),
                }
            });
            page.plaques(p, (4, 370.0), &groups, |id| {
                let mut entry = entries::of_good(content, Good::Companion(id));
                let def = &content.units[id];
                entry.description.gap("\n").mark(&format!("{} health", def.health), Tone::Quiet);
                entry.notes.extend(def.phases.iter().map(|it| moves(it, |step| content.listed_foe_move_text(step))));
                entry.notes.extend(def.statuses.iter().map(|status| innate(content, status)));
                entry
            });
        }
    }
}

/// Ids under their headings, each of which comes with its place in the order.
struct Groups<I>(BTreeMap<(usize, String), Vec<I>>);

impl<I: Id> Groups<I> {
    fn of<T>(table: &Table<I, T>, heading: impl Fn(I, &T) -> (usize, String)) -> Self {
        let mut groups = BTreeMap::<_, Vec<I>>::new();
        table.iter().for_each(|(id, row)| groups.entry(heading(id, row)).or_default().push(id));
        Self(groups)
    }
}

struct Page<'a> {
    scroll: &'a mut Scroll,
    view: Rect,
}

impl Page<'_> {
    /// `shape` is the number of columns and the height of a row.
    fn grid<I: Id>(
        &mut self,
        p: &mut Painter,
        shape: (usize, f32),
        groups: &Groups<I>,
        draw: impl Fn(&mut Painter, I, Rect),
    ) {
        let ((columns, height), view) = (shape, self.view);
        let width = (view.w - 12.0) / columns as f32;
        let depth = |ids: &Vec<I>| HEADING + ids.len().div_ceil(columns) as f32 * height;
        self.scroll.show(p, view, groups.0.values().map(depth).sum::<f32>() + 8.0, |p, whole| {
            let mut top = whole.y;
            for ((_, heading), ids) in &groups.0 {
                p.text(
                    heading,
                    point(whole.centre().x, top + HEADING / 2.0),
                    p.large().bold().centred().coloured(p.theme.gold),
                );
                for (index, &id) in ids.iter().enumerate() {
                    let (column, row) = ((index % columns) as f32, (index / columns) as f32);
                    let place = rect(whole.x + column * width, top + HEADING + row * height, width, height);
                    if p.thorough || place.overlaps(view.inset(-height / 2.0)) {
                        draw(p, id, place);
                    }
                }
                top += depth(ids);
            }
        });
    }

    fn plaques<I: Id>(&mut self, p: &mut Painter, shape: (usize, f32), groups: &Groups<I>, entry: impl Fn(I) -> Entry) {
        self.grid(p, shape, groups, |p, id, place| {
            p.plaque(
                &format!("entry.{}", p.content.name(id).to_lowercase()),
                &entry(id),
                place.inset(7.0),
                Role::Label,
            );
        });
    }
}

fn enemy(content: &Content, id: EnemyId) -> Entry {
    let def = &content.enemies[id];
    let mut text = content.about_text(&def.about);
    text.gap("\n").mark(&format!("{} health", ranged(def.health.least.into(), def.health.most.into())), Tone::Quiet);
    if def.armour > 0 {
        let armour = Prose::from(content.keyword(content.known.armour, None)).in_tone(Tone::Quiet);
        text.mark(&format!(", {} ", def.armour), Tone::Quiet).append(&armour);
    }
    let phases = def.phases.iter().map(|phase| moves(phase, |step| content.listed_move_text(step)));
    let rules = Some(content.enemy_text(id)).filter(|text| !text.0.is_empty()).map(|text| Section::new("Always", text));
    Entry {
        notes: phases.chain(rules).chain(def.statuses.iter().map(|status| innate(content, status))).collect(),
        ..entries::plain(content, &def.name, "", text)
    }
}

fn innate(content: &Content, status: &Innate) -> Section {
    Section::new(&content.statuses[status.key].title, content.status_rules(status.key, Some(status.value.into())))
}

fn moves(phase: &Phase, text: impl Fn(&Move) -> Prose) -> Section {
    let mut moves = Prose::default();
    for (index, step) in phase.opening.iter().chain(&phase.moves).enumerate() {
        moves
            .gap("\n")
            .mark(&step.name, Tone::Keyword)
            .mark(if index < phase.opening.len() { " (once)" } else { "" }, Tone::Quiet);
        moves.say(": ").append(&text(step).in_tone(Tone::Plain));
    }
    let title = if phase.below >= 100 { "Moves".to_owned() } else { format!("From {}% health", phase.below) };
    Section::new(title, moves).footer(match phase.order {
        Order::Cycle => "In this order",
        Order::Staggered => "In this order, from a random start",
        Order::Random => "At random, never twice running",
        Order::First => "The first of these that it can",
    })
}
