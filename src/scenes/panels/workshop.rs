//! The modder's page that brings any card, item, enemy or board into a throwaway fight.

use super::compendium::Search;
use crate::content::Content;
use crate::content::card::Card;
use crate::content::id::{Id, Table};
use crate::content::text::message::say;
use crate::rules::run::Prop;
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::parts::{boards, dialog};
use crate::ui::frame::{Role, Voice};
use crate::ui::widgets::{Button, Sheet};

/// Of each kind. The search brings the rest within reach.
const MOST_SHOWN: usize = 12;

struct Offered<'a> {
    id: &'a str,
    name: String,
    prop: Prop,
}

/// What the mods define comes first, since that is what is being worked on.
fn offered<'a, I: Id, T>(
    content: &'a Content,
    table: &Table<I, T>,
    describe: fn(&Content, I) -> (String, Prop),
) -> Vec<Offered<'a>> {
    let (modded, own): (Vec<I>, Vec<I>) = table.iter().map(|(id, _)| id).partition(|&id| content.is_a_mods(id));
    let offer = |id: I| {
        let (name, prop) = describe(content, id);
        Offered { id: content.name(id), name, prop }
    };
    modded.into_iter().chain(own).map(offer).collect()
}

pub fn describe(p: &mut Painter, search: &mut Search) {
    let content = p.content;
    let kinds = [
        ("card", offered(content, &content.cards, |it, id| (it.cards[id].name.clone(), Prop::Card(Card::plain(id))))),
        ("item", offered(content, &content.items, |it, id| (it.items[id].name.clone(), Prop::Item(id)))),
        ("enemy", offered(content, &content.enemies, |it, id| (it.enemies[id].name.clone(), Prop::Enemy(id)))),
        ("board", offered(content, &content.boards, |it, id| (boards::name(it, id), Prop::Board(id)))),
    ];
    let mut first = None;
    dialog::page(p, Sheet::new(content.words("workshop-title"), 900.0), None, |p, flow| {
        p.paragraph(flow, "workshop.help", &content.words("workshop-help").into(), p.aside().centred());
        search.describe(p, flow);
        let mut place = 0..;
        for (kind, all) in &kinds {
            let finds = |(it, place): &(&Offered, usize)| search.finds(*place, || format!("{} {}", it.name, it.id));
            let found: Vec<&Offered> = all.iter().zip(&mut place).filter(finds).map(|(it, _)| it).collect();
            if found.is_empty() {
                continue;
            }
            let (shown, columns) = (found.len().min(MOST_SHOWN), flow.columns_of(p.sized(190.0, 150.0)));
            let heading = say!(content, "workshop-heading", kind = kind, shown = shown, count = found.len());
            p.paragraph(flow, format!("workshop.{kind}"), &heading.into(), p.naming().centred()).voice(Voice::Heading);
            for (it, area) in found.iter().zip(flow.tiles(shown, columns, |_, _| p.theme.target.0)) {
                let id = format!("workshop.{kind}.{}", it.id);
                p.button(Button::secondary(&id, &it.name).small(), area, Role::Act(Action::Bring(it.prop)));
                first.get_or_insert(id);
            }
        }
    });
    first.into_iter().for_each(|id| p.suggest(&id));
}
