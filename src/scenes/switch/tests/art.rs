//! Which picture an offer or an event shows.

use std::collections::HashSet;

use super::{Game, modded, open};
use crate::content::art::{ArtId, Shelf};
use crate::content::id::ShopId;
use crate::content::testing::shipped;
use crate::ui::frame::Shape;

/// Whether `art` is drawn, larger than any icon, within the widget.
fn shows(game: &Game, id: &str, art: Option<ArtId>) -> bool {
    let (area, wanted) = (game.frame().find(id).unwrap().rect, art.expect("the picture exists"));
    game.frame().items.iter().any(|item| match item.shape {
        Shape::Picture { art, rect, .. } => art == wanted && rect.h > 60.0 && area.contains(rect.centre()),
        _ => false,
    })
}

#[test]
fn an_offer_finds_its_art_from_its_card_or_item_and_shows_a_placeholder_without() {
    let offers = "{ card = 'strike' }, { card = 'defend+' }, { item = 'warriors_crest' }, { card = 'unpainted' }, \
                  { card = 'no_such_card' }";
    let game = open(modded(), &format!("scene = 'shop'\noffers = [{offers}]"), 1);
    let pictures = [
        (Shelf::Cards, "strike"),
        (Shelf::Cards, "defend"),
        (Shelf::Items, "warriors_crest"),
        (Shelf::Icons, "missing"),
        (Shelf::Icons, "missing"),
    ];
    for (index, (_, own)) in pictures.iter().enumerate() {
        for (shelf, name) in &pictures {
            let shown = shows(&game, &format!("offer.{index}"), game.content().art.find(*shelf, name));
            assert_eq!(shown, name == own, "{name} on offer {index}");
        }
    }
    assert!(game.frame().is_enabled(game.frame().find("offer.3.buy").unwrap()), "missing art stops no sale");
}

#[test]
fn a_picture_that_the_shop_names_replaces_the_cards_own() {
    let game = open(modded(), "scene = 'shop'", 1);
    assert!(game.frame().find("offer.0").unwrap().text.starts_with("Strike"));
    let shown = ["defend", "strike"].map(|name| shows(&game, "offer.0", game.content().art.find(Shelf::Cards, name)));
    assert_eq!(shown, [true, false]);
}

#[test]
fn the_six_plain_cards_are_in_the_shops_pool_with_their_own_art() {
    let content = shipped();
    let staples = &content.shops[content.id::<ShopId>("pedlar")].staples;
    let pictures = ["bandage", "defend", "expose", "inner_focus", "poison_dagger", "strike"].map(|name| {
        let staple = staples.iter().find(|staple| content.name(staple.card) == name).expect(name);
        content.art.find(Shelf::Cards, staple.picture.as_deref().unwrap_or(name)).expect(name)
    });
    assert_eq!(HashSet::from(pictures).len(), 6);
}

#[test]
fn every_event_shows_its_own_picture_and_one_with_none_a_placeholder() {
    let mut content = modded();
    let names: Vec<String> = content.events.iter().map(|(id, _)| content.name(id).to_owned()).collect();
    for name in names {
        let game = open(content, &format!("scene = 'event'\nevent = '{name}'"), 1);
        let (shelf, picture) = if name == "workshop" { (Shelf::Icons, "missing") } else { (Shelf::Events, &*name) };
        let wanted = game.content().art.find(shelf, picture).expect(picture);
        let mut shapes = game.frame().items.iter().map(|item| &item.shape);
        assert!(shapes.any(|shape| matches!(shape, Shape::Picture { art, .. } if *art == wanted)), "{name}");
        content = game.content;
    }
}
