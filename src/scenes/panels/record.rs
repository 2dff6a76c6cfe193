//! The page of one past run: its journey, what it ended with, and the second look.

use super::{journey, second_look};
use crate::content::id::HeroId;
use crate::content::item::ItemKind;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::encounter::Good;
use crate::rules::record::{Outing, PastRun};
use crate::scenes::action::{Action, Clipping, Destination, FileAction, Leaf, Panel, Programme, Question};
use crate::scenes::parts::card_grid::{CardGrid, Shown};
use crate::scenes::parts::heights::Heights;
use crate::scenes::parts::{dialog, entries, score};
use crate::scenes::words::past;
use crate::scenes::{Painter, Study, View};
use crate::ui::frame::{Role, Voice};
use crate::ui::space::Space;
use crate::ui::widgets::{Button, Plaque, Sheet};

/// `has_run` says that playing it again would abandon another.
pub fn describe(p: &mut Painter, view: View, open: Leaf, has_run: bool, heights: &mut Heights) {
    let (content, Some(study)) = (p.content, view.study) else { return };
    let leaves = [
        (Leaf::Journey, "record.journey", content.words("record-journey")),
        (Leaf::Deck, "record.deck", content.words("word-deck")),
        (Leaf::SecondLook, "record.look", content.words("look-title")),
    ];
    let sheet = dialog::tabbed(Sheet::new(content.words("record-title"), 1060.0), &leaves, open, Panel::Record);
    dialog::page(p, sheet, None, |p, flow| match open {
        Leaf::Journey => {
            super::file_news(p, flow, "record.news", &view.profile.transfer);
            summary(p, flow, study, has_run);
            journey::describe(p, flow, study, heights);
            if study.run.story.is_some() {
                score::describe(p, flow, &study.tale.score);
            }
        }
        Leaf::Deck => belongings(p, flow, &study.run),
        Leaf::SecondLook => second_look::describe(p, flow, study),
    });
}

fn summary(p: &mut Painter, flow: &mut Space, study: &Study, has_run: bool) {
    let (content, run, (fate, tone)) = (p.content, &study.run, past::fate(p.content, &study.run));
    let facts = [
        Some(past::hero(content, &run.hero)),
        if let Some(Outing::Daily(day)) = run.outing() {
            Some(say!(content, "history-daily", date = day))
        } else {
            None
        },
        Some(say!(content, "record-reached", act = run.act, floor = run.floor)),
        Some(say!(content, "history-difficulty", level = run.difficulty.0)),
        past::twists(content, run),
        Some(say!(content, "history-seed", seed = run.seed)),
        run.score().map(|score| say!(content, "history-score", score = score)),
    ];
    p.paragraph(flow, "record.fate", &Prose::toned(fate, tone), p.large().bold().centred());
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    p.paragraph(flow, "record.facts", &facts.into(), p.sized(p.body(), p.small()).centred());
    let if_held = |action| study.watchable(content).map_or_else(Role::Refuse, |_| Role::Act(action));
    let again = match content.find::<HeroId>(&run.hero) {
        None => Role::Refuse(content.words("record-no-hero").to_owned()),
        Some(_) if has_run => Role::Act(Action::Open(Panel::Confirm(Question::ReplaceRun(Destination::Again)))),
        Some(_) => Role::Act(Action::Go(Destination::Again)),
    };
    let buttons = [
        (Button::primary("record.watch", content.words("record-watch")), if_held(Action::Watch(Programme::Floor(0)))),
        (Button::secondary("record.again", content.words("record-again")), again),
        (
            Button::secondary("record.copy_seed", content.words("record-copy-seed")),
            Role::Act(Action::Copy(Clipping::Seed)),
        ),
        (Button::secondary("record.copy", content.words("share-copy")), Role::Act(Action::Copy(Clipping::Result))),
        (Button::secondary("record.save", content.words("record-save")), if_held(Action::File(FileAction::SaveRecord))),
    ];
    let places = flow.tiles(buttons.len(), p.sized(5, 3), |_, _| p.theme.target.0);
    buttons.into_iter().zip(places).for_each(|((button, role), place)| _ = p.button(button.small(), place, role));
    let note = match (study.watchable(content), study.review.unread()) {
        (Err(why), _) => Prose::toned(why, Tone::Quiet),
        (_, 0) => return,
        (_, count) => Prose::toned(say!(content, "record-some-differ", count = count), Tone::Loss),
    };
    p.paragraph(flow, "record.note", &note, p.sized(p.body(), p.small()).centred());
}

fn belongings(p: &mut Painter, flow: &mut Space, run: &PastRun) {
    let (content, mut cards) = (p.content, run.cards(p.content));
    let heading = |p: &mut Painter, flow: &mut Space, id: &str, text: String| {
        p.paragraph(flow, id, &text.into(), p.naming().centred()).voice(Voice::Heading);
    };
    heading(p, flow, "record.cards", say!(content, "count-cards", count = run.deck.len()));
    cards.sort_unstable();
    let cards = cards.into_iter().map(|card| Shown::plain(card, Role::Label)).collect();
    CardGrid { prefix: "card", cards, fight: None }.describe(p, flow);
    let kinds = [ItemKind::Twist, ItemKind::Keepsake, ItemKind::Curse, ItemKind::Draught];
    let items = kinds.into_iter().flat_map(|kind| run.items_of(content, kind));
    let items: Vec<_> = items
        .enumerate()
        .map(|(index, item)| {
            Plaque::new(format!("record.item.{index}"), entries::of_good(content, Good::Item(item)), Role::Label)
        })
        .collect();
    if !items.is_empty() {
        heading(p, flow, "record.items", content.words("history-items").to_owned());
    }
    let columns = flow.columns_of(300.0);
    p.lying_plaques(flow, items, columns, p.theme.icon.0 * 2.0);
    let missing = past::tally(run.missing(content).map(past::plain));
    if !missing.is_empty() {
        p.paragraph(
            flow,
            "record.missing",
            &say!(content, "record-missing", list = missing).into(),
            p.aside().centred(),
        );
    }
}
