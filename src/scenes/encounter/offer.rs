//! One offer in the shop. Its four states differ by word and shape as well as by colour.

use crate::content::Content;
use crate::content::art::Shelf;
use crate::content::prose::capitalised;
use crate::content::theme::Colour;
use crate::rules::encounter::{Good, Offer, OfferState, Purchase, Shop, Ware};
use crate::rules::run::{Command, Run};
use crate::scenes::action::{Action, Errand, Panel};
use crate::scenes::parts::entries;
use crate::scenes::{Painter, View};
use crate::ui::geometry::{Placement, Rect, point, rect};
use crate::ui::widgets::{Button, Entry, Section, Tip};

pub fn entry(content: &Content, offer: &Offer) -> Entry {
    let mut entry = match &offer.ware {
        Ware::Good(good) => entries::of_good(content, *good),
        Ware::Removal => Entry {
            picture: content.art.or_placeholder(Shelf::Cards, "removal"),
            ..entries::plain(content, "Card Removal", "", "Remove a card from your deck. The price rises each time.")
        },
        Ware::Oil => Entry {
            picture: content.art.or_placeholder(Shelf::Cards, "oil"),
            ..entries::plain(
                content,
                "Flask of Oil",
                "",
                content.mark_keywords(&format!("Gain {} Flame.", content.tuning.oil_flame).into()),
            )
        },
        Ware::Missing(id) => entries::plain(content, id, "missing", "The game has no such card or item."),
    };
    if let Some(picture) = &offer.picture {
        entry.picture = content.art.or_placeholder(Shelf::Cards, picture);
    }
    entry
}

pub fn describe(p: &mut Painter, view: View, run: &Run, shop: &Shop, index: usize, area: Rect) {
    let offer = &shop.offers[index];
    let (content, theme, id) = (p.content, p.theme, format!("offer.{index}"));
    let (entry, state) = (entry(content, offer), shop.state(content, &run.party, index));
    let gone = matches!(state, OfferState::Sold | OfferState::Unavailable(_));
    // A low tile has its picture beside its words.
    let (inner, is_low) = (area.inset(9.0), area.h < area.w);
    let picture = if is_low { Rect { w: 84.0, h: 52.0, ..inner } } else { Rect { h: inner.w * 86.0 / 140.0, ..inner } };
    let words = match is_low {
        true => rect(picture.right() + 2.0, inner.y - 2.0, inner.w - picture.w, 58.0),
        false => rect(inner.x, picture.bottom(), inner.w, area.h - picture.h - 82.0),
    };
    p.dimmed(gone, |p| {
        p.tile(area, state == OfferState::Available && (p.is_hot(&id) || p.is_hot(&format!("{id}.buy"))));
        p.fill(picture, 0.0, theme.ink);
        p.glow(picture.centre(), picture.h * 0.6, theme.gold.faded(0.3));
        p.dimmed(gone, |p| {
            p.picture(
                entry.picture,
                picture.inset(if entry.kind == "Card" || matches!(offer.ware, Ware::Removal | Ware::Oil) {
                    0.0
                } else {
                    10.0
                }),
            )
        });
        p.edge(picture.inset(-1.0), 4.0, 2.0, theme.ink);
        if let Ware::Good(Good::Card(card)) = offer.ware {
            p.cost(card, content.face(card).cost, picture.corner() + point(14.0, 14.0));
            p.kind_tag(content.cards[card.id].kind, picture.at(0.0, 1.0) + point(3.0, -9.0));
        }
        let name = p.body().bold().centred().coloured(theme.gold).fitted(&entry.name, words.w);
        p.text(&entry.name, words.at(0.5, 0.0) + point(0.0, 15.0), name);
        p.prose_within(&entry.description, Rect { y: words.y + 26.0, h: words.h - 26.0, ..words }, p.small().centred());
    });
    p.label(&id, Rect { h: area.h - 74.0, ..area }, format!("{}\n{}", entry.name, entry.description));
    p.explain(|_| {
        let kind = (!entry.kind.is_empty() && entry.kind != "Card")
            .then(|| Section::new(entry.kind, entry.duration.unwrap_or_default()));
        let why = state.check().err().map(|refusal| Section::new(capitalised(state.word()), refusal.reason(content)));
        Tip::beside(area, why.into_iter().chain(kind).chain(entry.keyword_sections(content)).collect())
    });
    if let Some(usual) = offer.usual_price.filter(|_| !gone) {
        let (text, ribbon) =
            (format!("Sale: was {usual}"), rect(picture.right() - 124.0, picture.y + 4.0, 120.0, 26.0));
        p.fill(ribbon, 5.0, theme.gold);
        p.edge(ribbon, 5.0, 2.0, theme.ink);
        p.text(&text, ribbon.centre(), p.small().bold().centred().coloured(theme.ink).fitted(&text, ribbon.w - 8.0));
        p.label(format!("{id}.sale"), ribbon, text);
        p.explain(|area| {
            Tip::simple(area, "On sale", format!("Marked down from {usual} to {} gold.", offer.marked_price))
        });
    }
    if state == OfferState::Sold {
        let stamp = Placement { angle: -0.2, scale: picture.w / inner.w, ..Placement::at(picture.centre()) };
        p.placed(stamp, |p| {
            let band = Rect::around(point(0.0, 0.0), 130.0, 44.0);
            p.fill(band, 6.0, theme.ink.faded(0.85));
            p.edge(band, 6.0, 3.0, theme.loss);
            p.text("SOLD", band.centre(), p.heading().coloured(theme.loss));
        });
    }
    terms(p, view, run, shop, index, area);
}

/// The foot of a tile: the offer's state, its stock, its price and its button.
fn terms(p: &mut Painter, view: View, run: &Run, shop: &Shop, index: usize, area: Rect) {
    let (content, theme, offer, id) = (p.content, p.theme, &shop.offers[index], format!("offer.{index}"));
    let (state, price) = (shop.state(content, &run.party, index), offer.price(content, &run.party));
    let (inner, line) = (area.inset(9.0), area.bottom() - 61.0);
    let (icon, colour) = match state {
        OfferState::Available => ("tick", theme.gain),
        OfferState::Unaffordable(_) => ("gold", theme.loss),
        OfferState::Sold => ("cross", theme.grey),
        OfferState::Unavailable(_) => ("lock", theme.grey),
    };
    p.icon(icon, point(inner.x + 10.0, line), 20.0);
    p.text(state.word(), point(inner.x + 25.0, line), p.small().bold().coloured(colour));
    p.label(format!("{id}.state"), rect(inner.x, line - 11.0, 125.0, 22.0), state.word());
    let stock = format!("{} left", offer.stock);
    p.text(&stock, point(inner.right() - 2.0, line), p.small().right().coloured(theme.grey));
    p.label(format!("{id}.stock"), rect(inner.right() - 60.0, line - 11.0, 60.0, 22.0), stock);

    let tag = rect(inner.x, area.bottom() - 46.0, 92.0, 38.0);
    let text = price.total().to_string();
    p.icon("gold", tag.at(0.0, 0.5) + point(13.0, 0.0), 26.0);
    let colour: Colour = if matches!(state, OfferState::Unaffordable(_)) { theme.loss } else { theme.paper };
    p.text(&text, tag.at(0.0, 0.5) + point(31.0, 0.0), p.large().bold().coloured(colour).fitted(&text, 58.0));
    p.label(format!("{id}.price"), tag, text);
    p.explain(|area| Tip::simple(area, "Price", format!("{} gold", price.working(content, ""))));
    let action = match offer.ware {
        Ware::Removal => Action::Open(Panel::Pick(Errand::Removal { offer: index })),
        _ => Action::Do(Command::Buy(run.ticket(), Purchase { offer: index, card: None })),
    };
    let button = rect(tag.right(), tag.y, inner.right() - tag.right(), tag.h);
    p.button(Button::primary(&format!("{id}.buy"), "Buy"), button, view.role_if(state.check(), action));
}
