//! The shop screen.

use super::offer::{self, Pose};
use crate::content::art::Shelf;
use crate::content::prose::{Prose, Tone};
use crate::content::scenario::SceneName;
use crate::content::text::message::say;
use crate::rules::encounter::{Change, Shop, Ware};
use crate::rules::journal::Journal;
use crate::rules::run::{Command, Run};
use crate::scenes::action::{Action, Panel};
use crate::scenes::parts::ambience;
use crate::scenes::parts::chrome::Chrome;
use crate::scenes::parts::results::Results;
use crate::scenes::{Gesture, Painter, Reply, Scene, View};
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::widgets::{Button, Scroll};

/// The wide layout's shelves.
const COLUMNS: usize = 4;

pub struct ShopScene {
    /// A result is known by how many receipts there are.
    results: Results<usize>,
    receipts: usize,
    /// The answer to the last attempt to buy.
    feedback: Option<Prose>,
}

fn result<'a>(view: View<'a>) -> Option<(usize, &'a [Change])> {
    let (run, shop) = view.shop()?;
    shop.receipts
        .last()
        .filter(|_| run.prompt(view.content).is_none())
        .map(|receipt| (shop.receipts.len(), &receipt.changes[..]))
}

impl ShopScene {
    pub fn new(shop: &Shop) -> Self {
        Self { results: Results::after(shop.receipts.len()), receipts: shop.receipts.len(), feedback: None }
    }

    fn speech(&self, p: &mut Painter, shop: &Shop, area: Rect) {
        let content = p.content;
        let said = self
            .feedback
            .clone()
            .unwrap_or_else(|| say!(content, "shop-greeting", greeting = content.shops[shop.def].greeting).into());
        p.well(area);
        p.prose_within(&said, area.padded(p.theme.gap.0 * 0.7, 2.0), p.sized(p.body(), p.small()).centred());
        p.label("shop.feedback", area, said.to_string()).voice(Voice::News);
    }
}

fn keeper(p: &mut Painter, shop: &Shop, area: Rect) {
    ambience::flicker(p, area.centre(), area.h * 0.75);
    p.picture(p.content.art.or_placeholder(Shelf::Figures, &p.content.shops[shop.def].keeper), area);
}

fn purse(p: &mut Painter, run: &Run, area: Rect) {
    let (gold, side) = (say!(p, "offer-gold", gold = run.party.gold), area.h * 0.72);
    let style = p.sized(p.heading(), p.naming()).left().fitted(&gold, area.w - 1.6 * side);
    let mut row = Space::new(area.narrowed(style.width(&gold) + 1.2 * side), 0.2 * side);
    p.well(area);
    p.icon("gold", row.left(side).centre(), side);
    p.text(&gold, row.rest.at(0.0, 0.5), style);
    p.label("shop.gold", area, gold);
}

/// The offers at these places in the shop's list.
fn shelves(p: &mut Painter, view: View, shop: &Shop, offers: &[usize], room: Rect) {
    let (pose, space) = (p.sized(Pose::Standing, Pose::Lying), p.space(room));
    let (columns, least) = p.sized((COLUMNS, ((room.h - space.gap) / 2.0).floor()), (space.columns_of(250.0), 0.0));
    let entries: Vec<_> = offers.iter().map(|&index| offer::entry(p.content, &shop.offers[index])).collect();
    let places = p
        .flow(room)
        .tiles(offers.len(), columns, |at, width| offer::least_height(p, &entries[at], width, pose).max(least));
    let height = places.last().map_or(0.0, |last| last.bottom() - room.y);
    p.scrolling_flow(Scroll::main("shelves"), room.middle(room.w, room.h.min(height)), |p, flow| {
        let shift = flow.top(height).corner() - room.corner();
        for ((&index, entry), place) in offers.iter().zip(&entries).zip(&places) {
            let place = place.moved(shift);
            if p.wants(place) {
                offer::describe(p, view, index, entry, place, pose);
            }
        }
    });
}

impl Scene for ShopScene {
    fn name(&self) -> SceneName {
        SceneName::Shop
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some((run, shop)) = view.shop() else { return };
        p.backdrop(p.content.acts[run.act].shop_backdrop.as_deref().unwrap_or("shop"));
        let (content, theme, panel) = (p.content, p.theme, Chrome::of(p).room);
        let (name, mark, mut offers) = (&content.shops[shop.def].name, p.mark(), Vec::from_iter(0..shop.offers.len()));
        let buttons = [
            (
                Button::secondary("shop.deck", content.words("shop-deck")).icon("deck"),
                Role::Act(Action::Open(Panel::Deck)),
            ),
            (Button::primary("shop.leave", content.words("shop-leave-shop")), view.role(Command::Leave(run.ticket()))),
        ];
        let inner = if p.layout == Layout::Sideways {
            p.panel(panel);
            panel.inset(theme.padding.0)
        } else {
            p.titled_panel(panel, name)
        };
        let (mut space, mut title) = (Space::new(inner, theme.gap.0 * 1.4), panel.between(panel.y, inner.y));
        let places: [Rect; 2] = match p.layout {
            // The keeper's counter is a column, on which the oil stands.
            Layout::Wide => {
                let mut counter = p.space(space.left(theme.button_width.0 * 1.1));
                let places = p.space(counter.bottom(2.0 * theme.button_height.0)).stack();
                if let Some(oil) = offers.pop_if(|last| shop.offers[*last].ware == Ware::Oil) {
                    let entry = offer::entry(content, &shop.offers[oil]);
                    let area = counter.bottom(offer::least_height(p, &entry, counter.width(), Pose::Lying));
                    offer::describe(p, view, oil, &entry, area, Pose::Lying);
                }
                purse(p, run, counter.bottom(theme.button_height.0));
                self.speech(p, shop, counter.bottom(5.2 * p.body().line_height()));
                keeper(p, shop, counter.rest);
                places
            }
            Layout::Upright => {
                let mut counter = p.space(space.top(2.2 * theme.target.0));
                keeper(p, shop, counter.left(1.8 * theme.target.0));
                purse(p, run, counter.bottom(p.large().line_height() + 4.0));
                self.speech(p, shop, counter.rest);
                p.space(space.bottom(theme.button_height.0)).split()
            }
            Layout::Sideways => {
                let mut counter = p.space(space.left((inner.w * 0.27).max(theme.button_width.0)));
                let places = p.space(counter.bottom(2.0 * theme.target.0 + theme.gap.0)).stack();
                let mut head = p.space(counter.top(counter.rest.h * 0.28));
                keeper(p, shop, head.left(head.rest.h));
                title = head.rest;
                p.prose_within(&name.as_str().into(), title, p.naming());
                purse(p, run, counter.bottom(p.large().line_height() + 2.0));
                self.speech(p, shop, counter.rest);
                places
            }
        };
        p.behind(mark, |p| _ = p.label("title", title, name).voice(Voice::Heading));
        shelves(p, view, shop, &offers, space.rest);
        buttons.into_iter().zip(places).for_each(|((button, role), place)| _ = p.button(button, place, role));
    }

    fn describe_modal(&mut self, p: &mut Painter, view: View) {
        if self.results.opens_for(result(view)) {
            p.cover(0.6);
        }
        self.results.describe(p, result(view), p.room, Action::Dismiss);
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        if let Gesture::Refused(reason) = gesture {
            self.feedback = Some(Prose::toned(reason, Tone::Loss));
        }
        if self.results.react(gesture) { Reply::Done } else { Reply::Pass }
    }

    fn witness(&mut self, _: Journal, view: View) {
        let Some((_, shop)) = view.shop() else { return };
        let before = std::mem::replace(&mut self.receipts, shop.receipts.len());
        if before != self.receipts {
            self.feedback = shop.receipts.get(before).map(|receipt| {
                let name = offer::entry(view.content, &shop.offers[receipt.offer]).name;
                Prose::toned(say!(view.content, "shop-bought-gold", name = name, paid = receipt.paid), Tone::Gain)
            });
        }
    }
}
