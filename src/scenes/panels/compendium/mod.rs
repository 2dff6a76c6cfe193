//! Every card, item, enemy, status and unit, modded ones included. It doubles as a contact sheet for art.

mod search;

use std::collections::BTreeMap;

pub use search::Search;

use crate::content::Content;
use crate::content::art::Shelf;
use crate::content::campaign::ActDef;
use crate::content::card::{Card, Rarity};
use crate::content::enemy::{Move, Order, Phase};
use crate::content::id::{ActId, CardId, EnemyId, Id, Table};
use crate::content::line_up::LineUp;
use crate::content::prose::{Prose, Tone, ranged};
use crate::content::status::Innate;
use crate::content::text::message::say;
use crate::rules::encounter::Good;
use crate::rules::record::{Acquaintance, Lore};
use crate::scenes::Painter;
use crate::scenes::action::{Chapter, Panel};
use crate::scenes::parts::heights::Heights;
use crate::scenes::parts::{card_grid, dialog, entries};
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{CardFace, Entry, Pose, Section, Sheet, Tip};

pub fn describe(p: &mut Painter, open: Chapter, lore: &Lore, search: &mut Search, heights: &mut Heights) {
    let content = p.content;
    let chapters = [
        (Chapter::Cards, "compendium.cards", content.words("compendium-cards")),
        (Chapter::Items, "compendium.items", content.words("compendium-items")),
        (Chapter::Enemies, "compendium.enemies", content.words("compendium-enemies")),
        (Chapter::Statuses, "compendium.statuses", content.words("compendium-statuses")),
        (Chapter::Units, "compendium.units", content.words("compendium-units")),
    ];
    let sheet =
        dialog::tabbed(Sheet::new(content.words("compendium-compendium"), 1200.0), &chapters, open, Panel::Compendium);
    dialog::page(p, sheet, None, |p, flow| {
        search.describe(p, flow);
        chapter(p, open, Page { flow, heights, lore, search });
    });
}

fn chapter(p: &mut Painter, open: Chapter, mut page: Page) {
    let content = p.content;
    match open {
        Chapter::Cards => {
            let mut groups = Groups::of(&content.cards, |_, card| match (card.hero, card.rarity) {
                (Some(hero), _) => (hero.index(), content.heroes[hero].name.clone()),
                (None, Rarity::Special) => (usize::MAX, content.words("compendium-companions-cards").into()),
                (None, _) => (usize::MAX - 1, content.words("compendium-any-hero").into()),
            });
            page.narrow(p, &mut groups, |id| {
                faces_of(content, id).fold(content.cards[id].name.clone(), |all, card| {
                    format!("{all} {}", content.card_text(card, None))
                })
            });
            groups.0.values_mut().for_each(|cards| cards.sort_by_key(|&card| content.cards[card].rarity));
            for (index, ((_, heading), ids)) in groups.0.iter().enumerate() {
                page.heading(p, index, heading);
                // A card and its upgrade stand side by side.
                let places = card_grid::places(p, page.flow, 2 * ids.len(), 2);
                for (&id, pair) in ids.iter().zip(places.chunks(2)) {
                    for (card, &place) in faces_of(content, id).zip(pair) {
                        if p.wants(place) {
                            let id = format!("entry.{}", content.card_id(card));
                            p.card(&id, &CardFace::new(content, card, None), place.centre(), 1.0, Role::Label);
                        }
                    }
                    page.mark(p, id, pair[0]);
                }
            }
        }
        Chapter::Items => {
            let groups = Groups::of(&content.items, |_, item| match item.hero {
                Some(hero) => (5 + hero.index(), content.heroes[hero].name.clone()),
                None if item.boss => (4, content.words("compendium-keepsakes-from-bosses").into()),
                None => (item.kind as usize, say!(content, "item-kinds", kind = item.kind.word())),
            });
            page.plaques(p, (5, 96.0), groups, |item| entries::of_good(content, Good::Item(item)));
        }
        Chapter::Enemies => {
            let groups = Groups::of(&content.enemies, |id, _| {
                let heading = |(act, def): (ActId, &ActDef)| {
                    let meets = |line_ups: &[LineUp]| line_ups.iter().any(|it| it.enemies.contains(&id));
                    let ranks = [
                        (meets(&def.easy) || meets(&def.battles), def.name.clone()),
                        (meets(&def.elites), say!(content, "compendium-elites", act = def.name)),
                        (meets(&def.bosses), say!(content, "compendium-bosses", act = def.name)),
                    ];
                    let rank = ranks.iter().position(|&(is_met, _)| is_met)?;
                    Some((act.index() * ranks.len() + rank, ranks[rank].1.clone()))
                };
                content
                    .acts
                    .iter()
                    .find_map(heading)
                    .unwrap_or((usize::MAX, content.words("compendium-summoned-practice").into()))
            });
            page.plaques(p, (4, 180.0), groups, |id| Entry { picture: content.picture_of(id), ..enemy(content, id) });
        }
        Chapter::Statuses => {
            let groups = Groups::of(&content.statuses, |id, def| {
                let is_perk = content.units.iter().any(|(_, unit)| unit.perks.iter().any(|pair| pair.contains(&id)));
                let is_rule =
                    content.difficulties.iter().any(|(_, it)| it.enemy_statuses.iter().any(|it| it.key == id));
                match (def.keyword_only, is_perk, is_rule && id != content.known.strength) {
                    (true, ..) => (0, content.words("compendium-keywords").into()),
                    (_, true, _) => (2, content.words("compendium-perks").into()),
                    (.., true) => (3, content.words("compendium-borne-enemies").into()),
                    _ => (1, content.words("compendium-statuses").into()),
                }
            });
            page.plaques(p, (5, 64.0), groups, |id| {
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
                    (true, _) => (0, content.words("compendium-heroes-companions").into()),
                    (_, false) => (1, content.words("compendium-foes").into()),
                    (_, true) => (2, content.words("compendium-obstacles").into()),
                }
            });
            page.plaques(p, (4, 180.0), groups, |id| {
                let mut entry = entries::of_good(content, Good::Companion(id));
                let def = &content.units[id];
                entry.description.gap("\n").mark(&say!(content, "new-run-health", health = def.health), Tone::Quiet);
                entry
                    .notes
                    .extend(def.phases.iter().map(|it| moves(content, it, |step| content.listed_foe_move_text(step))));
                entry.notes.extend(def.statuses.iter().map(|status| innate(content, status)));
                entry
            });
        }
    }
}

/// A card as it is plain, and upgraded once if it can be.
fn faces_of(content: &Content, id: CardId) -> impl Iterator<Item = Card> + use<> {
    [Card::plain(id), Card::plain(id).upgrade()].into_iter().take(content.cards[id].faces().count())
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
    flow: &'a mut Space,
    heights: &'a mut Heights,
    lore: &'a Lore,
    search: &'a mut Search,
}

impl Page<'_> {
    fn heading(&mut self, p: &mut Painter, index: usize, heading: &str) {
        p.paragraph(self.flow, format!("heading.{index}"), &heading.into(), p.naming().centred()).voice(Voice::Heading);
    }

    /// Leaves in `groups` what the search finds in each one's `words`, and says how much of that is known.
    fn narrow<I: Id>(&mut self, p: &mut Painter, groups: &mut Groups<I>, words: impl Fn(I) -> String) {
        for ids in groups.0.values_mut() {
            ids.retain(|&id| self.search.finds(id.index(), || words(id)));
        }
        groups.0.retain(|_, ids| !ids.is_empty());
        let known: Vec<_> = groups.0.values().flatten().map(|&id| self.lore.acquaintance(p.content, id)).collect();
        let (met, won) =
            (known.iter().flatten().count(), known.iter().filter(|&&it| it == Some(Acquaintance::Won)).count());
        let text = say!(p, "compendium-known", count = known.len(), met = met, won = won);
        p.paragraph(self.flow, "known", &text.into(), p.small().centred().coloured(p.theme.grey)).voice(Voice::News);
    }

    /// On the corner of an entry that a run has met.
    fn mark<I: Id>(&self, p: &mut Painter, id: I, entry: Rect) {
        let Some(known) = Some(entry).filter(|&area| p.wants(area)).and_then(|_| self.lore.acquaintance(p.content, id))
        else {
            return;
        };
        let (content, side) = (p.content, p.theme.icon.0);
        let (icon, name, about) = match known {
            Acquaintance::Met => ("met", "compendium-met", "compendium-about-met"),
            Acquaintance::Won => ("won", "compendium-won", "compendium-about-won"),
        };
        let area = Rect::square(entry.at(1.0, 0.0) + point(-0.3, 0.3) * side, side);
        p.disc(area.centre(), side * 0.56, p.theme.ink);
        p.icon(icon, area.centre(), side * 0.85);
        p.label(format!("mark.{}", content.name(id).to_lowercase()), area, content.words(name));
        p.explain(|area| Tip::simple(area, content.words(name), content.words(about)));
    }

    /// `shape` is the wide layout's columns, and the height of its pictures.
    fn plaques<I: Id>(
        &mut self,
        p: &mut Painter,
        shape: (usize, f32),
        mut groups: Groups<I>,
        entry: impl Fn(I) -> Entry,
    ) {
        self.narrow(p, &mut groups, |id| {
            let entry = entry(id);
            entry.notes.iter().fold(entry.text(), |all, note| format!("{all} {}", note.body))
        });
        let columns = if p.layout == Layout::Wide { shape.0 } else { self.flow.columns_of(280.0) };
        let (pose, width) = (
            p.sized(Pose::Standing(shape.1), Pose::Lying((shape.1 * 0.6).clamp(44.0, 92.0))),
            self.flow.column_width(columns),
        );
        let measure = |p: &mut Painter| {
            groups.0.values().flatten().map(|&id| p.plaque_height(&entry(id), &Role::Label, width, pose)).collect()
        };
        let heights = self.heights.at(p, width, measure).to_vec();
        let mut before = 0;
        for (index, ((_, heading), ids)) in groups.0.iter().enumerate() {
            self.heading(p, index, heading);
            for (&id, place) in ids.iter().zip(self.flow.tiles(ids.len(), columns, |at, _| heights[before + at])) {
                if p.wants(place) {
                    p.plaque(
                        &format!("entry.{}", p.content.name(id).to_lowercase()),
                        &entry(id),
                        place,
                        Role::Label,
                        pose,
                    );
                    self.mark(p, id, place);
                }
            }
            before += ids.len();
        }
    }
}

fn enemy(content: &Content, id: EnemyId) -> Entry {
    let def = &content.enemies[id];
    let mut text = content.about_text(&def.about);
    text.gap("\n").mark(
        &say!(content, "new-run-health", health = ranged(def.health.least.into(), def.health.most.into())),
        Tone::Quiet,
    );
    if def.armour > 0 {
        let armour = Prose::from(content.keyword(content.known.armour, None)).in_tone(Tone::Quiet);
        text.mark(&format!(", {} ", def.armour), Tone::Quiet).append(&armour);
    }
    let phases = def.phases.iter().map(|phase| moves(content, phase, |step| content.listed_move_text(step)));
    let rules = Some(content.enemy_text(id))
        .filter(|text| !text.0.is_empty())
        .map(|text| Section::new(content.words("compendium-always"), text));
    Entry {
        notes: phases.chain(rules).chain(def.statuses.iter().map(|status| innate(content, status))).collect(),
        ..entries::plain(content, &def.name, "", text)
    }
}

fn innate(content: &Content, status: &Innate) -> Section {
    Section::new(&content.statuses[status.key].title, content.status_rules(status.key, Some(status.value.into())))
}

fn moves(content: &Content, phase: &Phase, text: impl Fn(&Move) -> Prose) -> Section {
    let mut moves = Prose::default();
    for (index, step) in phase.opening.iter().chain(&phase.moves).enumerate() {
        moves.gap("\n").mark(step.name.shown(), Tone::Keyword);
        if index < phase.opening.len() {
            moves.say(" ").mark(content.words("compendium-once"), Tone::Quiet);
        }
        moves.say(": ").append(&text(step).in_tone(Tone::Plain));
    }
    let title = if phase.below >= 100 {
        content.words("compendium-moves").to_owned()
    } else {
        say!(content, "compendium-from-health", below = phase.below)
    };
    Section::new(title, moves).footer(match phase.order {
        Order::Cycle => content.words("compendium-order"),
        Order::Staggered => content.words("compendium-order-from"),
        Order::Random => content.words("compendium-random-never"),
        Order::First => content.words("compendium-first-these-can"),
    })
}
