//! One offer in the shop. Its four states differ by word and shape as well as by colour.

use crate::content::Content;
use crate::content::art::Shelf;
use crate::content::prose::capitalised;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::encounter::{Good, Offer, OfferState, Purchase, Ware};
use crate::rules::run::{Command, Run};
use crate::scenes::action::{Action, Errand, Panel};
use crate::scenes::parts::entries;
use crate::scenes::{Painter, View};
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::space::Space;
use crate::ui::widgets::ART_SHAPE;
use crate::ui::widgets::{Button, CardFace, Entry, Section, Tip};
use crate::ui::wrap::height;

pub fn entry(content: &Content, offer: &Offer) -> Entry {
    let mut entry = match &offer.ware {
        Ware::Good(good) => entries::of_good(content, *good),
        Ware::Removal => Entry {
            picture: content.art.or_placeholder(Shelf::Cards, "removal"),
            ..entries::plain(content, content.words("offer-card-removal"), "", content.words("offer-remove-card"))
        },
        Ware::Oil => Entry {
            picture: content.art.or_placeholder(Shelf::Cards, "oil"),
            ..entries::plain(
                content,
                content.words("offer-flask-oil"),
                "",
                content.mark_keywords(&say!(content, "offer-gain-flame", oil_flame = content.tuning.oil_flame).into()),
            )
        },
        Ware::Missing(id) => entries::plain(content, id, "missing", content.words("offer-game-no")),
    };
    if let Some(picture) = &offer.picture {
        entry.picture = content.art.or_placeholder(Shelf::Cards, picture);
    }
    entry
}

/// A tile that is this wide has its state, its price and its button on one line.
const BROAD: f32 = 300.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    /// Its picture is above its words.
    Standing,
    /// Its picture is beside them.
    Lying,
}

/// The parts of a tile.
struct Parts {
    picture: Rect,
    name: Rect,
    description: Rect,
    state: Rect,
    stock: Rect,
    price: Rect,
    button: Rect,
}

impl Parts {
    fn of(p: &Painter, area: Rect, pose: Pose, entry: &Entry) -> Self {
        let (gap, target, line) = (p.theme.gap.0, p.theme.target.0, p.small().line_height());
        let mut space = Space::new(area.inset(gap * 0.9), gap / 3.0);
        let mut foot = Space::new(space.bottom(target), gap / 2.0);
        let button = foot.right((foot.width() * if area.w >= BROAD { 0.3 } else { 0.5 }).max(target));
        let price = foot.right(if area.w >= BROAD { 1.8 * target } else { foot.width() });
        let [state, stock] = if area.w >= BROAD {
            Space::new(foot.rest, 0.0).stack()
        } else {
            let mut row = Space::new(space.bottom(line + 2.0), 0.0);
            [row.left(row.width() * 0.7), row.rest]
        };
        let words = |width: f32| p.body().line_height() + gap + height(&entry.description, p.small(), width);
        let picture = match pose {
            // It gives up as much as half of its height to the words.
            Pose::Standing => {
                let full = space.width() / ART_SHAPE;
                space.top((space.rest.h - words(space.width())).clamp(full / 2.0, full).floor())
            }
            Pose::Lying => {
                let side = (space.width() * 0.36).min(2.8 * target).floor();
                Rect { w: side, h: (side / ART_SHAPE).round(), ..space.left(side + gap / 2.0) }
            }
        };
        let name = space.top(
            p.body().line_height() * if p.body().bold().width(&entry.name) * 0.8 > space.width() { 1.6 } else { 1.0 }
                + 2.0,
        );
        Self { picture, name, description: space.rest, state, stock, price, button }
    }
}

/// What a tile needs at this width. A standing one has a better picture if it is given more.
pub fn least_height(p: &Painter, entry: &Entry, width: f32, pose: Pose) -> f32 {
    let area = Rect { w: width, h: 1000.0, ..Rect::default() };
    let Parts { picture, description, .. } = Parts::of(p, area, pose, entry);
    let end = (description.y + height(&entry.description, p.small(), description.w) + 2.0).max(picture.bottom());
    end + area.h - description.bottom() - if pose == Pose::Standing { picture.h / 2.0 - 6.0 } else { 0.0 }
}

pub fn describe(p: &mut Painter, view: View, index: usize, entry: &Entry, area: Rect, pose: Pose) {
    let Some((run, shop)) = view.shop() else { return };
    let (content, theme, offer, id) = (p.content, p.theme, &shop.offers[index], format!("offer.{index}"));
    let state = shop.state(content, &run.party, index);
    let (gone, parts) =
        (matches!(state, OfferState::Sold | OfferState::Unavailable(_)), Parts::of(p, area, pose, entry));
    let card = if let Ware::Good(Good::Card(card)) = offer.ware { Some(card) } else { None };
    p.dimmed(gone, |p| {
        let picture = parts.picture;
        p.tile(area, state == OfferState::Available && (p.is_hot(&id) || p.is_hot(&format!("{id}.buy"))));
        p.fill(picture, 0.0, theme.ink);
        p.glow(picture.centre(), picture.h * 0.6, theme.gold.faded(0.3));
        let is_scene = card.is_some() || matches!(offer.ware, Ware::Removal | Ware::Oil);
        p.dimmed(gone, |p| match is_scene {
            true => p.cropped(entry.picture, picture, ART_SHAPE),
            false => p.picture(entry.picture, picture.inset(picture.h * 0.08)),
        });
        p.edge(picture.inset(-1.0), 4.0, 2.0, theme.ink);
        if let Some(card) = card {
            let side = theme.icon.0 * 1.3;
            p.cost(card, content.face(card).cost, picture.corner() + point(side, side) * 0.36, side);
            p.kind_tag(content.cards[card.id].kind, picture.at(0.0, 1.0) + point(3.0, -9.0));
        }
        p.caption(&entry.name, parts.name, p.body().bold().centred().coloured(theme.gold));
        p.prose_within(&entry.description, parts.description, p.small().centred());
    });
    p.label(&id, area.between(area.y, parts.state.y), format!("{}\n{}", entry.name, entry.description));
    card.into_iter().for_each(|card| p.speak(|| CardFace::new(content, card, None).spoken(content)));
    p.explain(|_| {
        let kind = (!entry.kind.is_empty() && card.is_none())
            .then(|| Section::new(&entry.kind, entry.duration.clone().unwrap_or_default()));
        let why = state
            .check()
            .err()
            .map(|refusal| Section::new(capitalised(&state_word(content, state)), refusal.reason(content)));
        Tip::beside(area, why.into_iter().chain(kind).chain(entry.keyword_sections(content)).collect())
    });
    if let Some(usual) = offer.usual_price.filter(|_| !gone) {
        let (text, style) = (
            say!(content, "offer-sale-was", usual = usual),
            p.sized(p.small(), p.least()).bold().centred().coloured(theme.ink),
        );
        let size = (style.width(&text).min(parts.picture.w) + theme.gap.0, style.size + theme.gap.0 * 0.8);
        let ribbon = parts.picture.inset(p.sized(4.0, -2.0)).placed(size, 1.0, p.sized(0.0, 0.55));
        p.fill(ribbon, 5.0, theme.gold);
        p.edge(ribbon, 5.0, 2.0, theme.ink);
        p.caption(&text, ribbon, style);
        p.label(format!("{id}.sale"), ribbon, text);
        p.explain(|area| {
            Tip::simple(
                area,
                content.words("offer-sale"),
                say!(content, "offer-marked-down", usual = usual, marked_price = offer.marked_price),
            )
        });
    }
    if state == OfferState::Sold {
        let style = p
            .sized(p.heading(), p.heading().times(0.9))
            .coloured(theme.loss)
            .fitted(content.words("offer-sold"), parts.picture.w);
        p.placed(Placement { angle: -0.2, ..Placement::at(parts.picture.centre()) }, |p| {
            let band = Rect::around(
                Point::default(),
                style.width(content.words("offer-sold")) + 2.0 * theme.gap.0,
                style.size * 1.4,
            );
            p.fill(band, 6.0, theme.ink.faded(0.85));
            p.edge(band, 6.0, 3.0, theme.loss);
            p.text(content.words("offer-sold"), band.centre(), style);
        });
    }
    terms(p, view, (run, offer), index, &entry.name, state, &parts);
}

fn state_word(content: &Content, state: OfferState) -> String {
    say!(content, "offer-state", state = state.word())
}

/// The foot of a tile: the offer's state, its stock, its price and its button.
fn terms(
    p: &mut Painter,
    view: View,
    (run, offer): (&Run, &Offer),
    index: usize,
    name: &str,
    state: OfferState,
    parts: &Parts,
) {
    let (content, theme, id) = (p.content, p.theme, format!("offer.{index}"));
    let price = offer.price(content, &run.party);
    let (icon, colour) = match state {
        OfferState::Available => ("tick", theme.gain),
        OfferState::Unaffordable(_) => ("gold", theme.loss),
        OfferState::Sold => ("cross", theme.grey),
        OfferState::Unavailable(_) => ("lock", theme.grey),
    };
    let (word, mut row) = (state_word(content, state), Space::new(parts.state, 3.0));
    p.icon(icon, row.left(parts.state.h).centre(), parts.state.h);
    p.caption(&word, row.rest, p.small().bold().coloured(colour));
    p.label(format!("{id}.state"), parts.state, word);
    let (stock, style) = (say!(content, "offer-left", stock = offer.stock), p.small().coloured(theme.grey));
    p.caption(&stock, parts.stock, if parts.stock.x > parts.state.x { style.right() } else { style });
    p.label(format!("{id}.stock"), parts.stock, stock);
    let (text, mut row) = (price.total().to_string(), Space::new(parts.price, 4.0));
    p.icon("gold", row.left(theme.icon.0).centre(), theme.icon.0);
    let colour: Colour = if matches!(state, OfferState::Unaffordable(_)) { theme.loss } else { theme.paper };
    p.caption(&text, row.rest, p.large().bold().coloured(colour));
    p.label(format!("{id}.price"), parts.price, text);
    p.speak(|| say!(content, "offer-gold", gold = price.total()));
    p.explain(|area| {
        Tip::simple(area, content.words("offer-price"), say!(content, "offer-gold", gold = price.working(content, "")))
    });
    let action = match offer.ware {
        Ware::Removal => Action::Open(Panel::Pick(Errand::Removal { offer: index })),
        _ => Action::Do(Command::Buy(run.ticket(), Purchase { offer: index, card: None })),
    };
    p.button(
        Button::primary(&format!("{id}.buy"), content.words("offer-buy")),
        parts.button,
        view.role_if(state.check(), action),
    );
    p.speak(|| say!(content, "offer-buy-gold", name = name, gold = price.total()));
}
