//! The shop screen.

use super::offer;
use crate::content::art::Shelf;
use crate::content::prose::{Prose, Tone};
use crate::content::scenario::SceneName;
use crate::rules::encounter::{Change, Shop, Ware};
use crate::rules::journal::Journal;
use crate::rules::run::{Command, Run};
use crate::scenes::action::{Action, Panel};
use crate::scenes::parts::results::Results;
use crate::scenes::{Gesture, Painter, Reply, Scene, View};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::stage::STAGE;
use crate::ui::widgets::Button;

const PANEL: Rect = rect(58.0, 58.0, 1164.0, 734.0);
const TILE: Rect = rect(0.0, 0.0, 214.0, 314.0);
const GAP: f32 = 8.0;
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

    fn keeper(&self, p: &mut Painter, view: View, run: &Run, shop: &Shop) {
        let def = &p.content.shops[shop.def];
        let column = rect(PANEL.x + 22.0, PANEL.y + 80.0, 208.0, PANEL.h - 96.0);
        let figure = Rect { h: 196.0, ..column };
        crate::scenes::parts::ambience::flicker(p, figure.centre(), 150.0);
        p.picture(p.content.art.or_placeholder(Shelf::Figures, &def.keeper), figure);

        let speech = rect(column.x, figure.bottom() + 8.0, column.w, 106.0);
        let said = self.feedback.clone().unwrap_or_else(|| format!("“{}”", def.greeting).into());
        p.well(speech);
        p.prose_within(&said, speech.inset(8.0), p.body().centred());
        p.label("shop.feedback", speech, said.to_string());

        let (purse, gold) = (rect(column.x, speech.bottom() + 8.0, column.w, 50.0), format!("{} gold", run.party.gold));
        let style = p.heading().fitted(&gold, purse.w - 70.0);
        p.well(purse);
        p.icon("gold", purse.centre() - point(style.width(&gold) / 2.0 + 4.0, 0.0), 36.0);
        p.text(&gold, purse.centre() + point(20.0, 0.0), style);
        p.label("shop.gold", purse, gold);

        if let Some(oil) = shop.offers.iter().position(|offer| offer.ware == Ware::Oil) {
            offer::describe(p, view, run, shop, oil, rect(column.x, purse.bottom() + 8.0, column.w, 142.0));
        }
        let deck = rect(column.x, column.bottom() - 108.0, column.w, 48.0);
        p.button(Button::secondary("shop.deck", "Your Deck").icon("deck"), deck, Role::Act(Action::Open(Panel::Deck)));
        p.button(
            Button::primary("shop.leave", "Leave Shop"),
            deck.moved(point(0.0, 56.0)),
            view.role(Command::Leave(run.ticket())),
        );
    }
}

impl Scene for ShopScene {
    fn name(&self) -> SceneName {
        SceneName::Shop
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some((run, shop)) = view.shop() else { return };
        p.backdrop(p.content.acts[run.act].shop_backdrop.as_deref().unwrap_or("shop"));
        let name = &p.content.shops[shop.def].name;
        p.titled_panel(PANEL, name);
        p.label("title", Rect { h: 60.0, ..PANEL }, name);
        // The oil, which is last, stands on the counter.
        let shelved = shop.offers.iter().filter(|offer| offer.ware != Ware::Oil).count();
        let rows = shelved.div_ceil(COLUMNS) as f32;
        let corner = PANEL.corner() + point(246.0, 78.0 + (2.0 - rows) * (TILE.h + GAP) / 2.0);
        for index in 0..shelved {
            let place = point((index % COLUMNS) as f32 * (TILE.w + GAP), (index / COLUMNS) as f32 * (TILE.h + GAP));
            offer::describe(p, view, run, shop, index, TILE.moved(corner + place));
        }
        self.keeper(p, view, run, shop);
    }

    fn describe_modal(&mut self, p: &mut Painter, view: View) {
        if self.results.opens_for(result(view)) {
            p.cover(0.6);
        }
        self.results.describe(p, result(view), STAGE.inset(70.0), Action::Dismiss);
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
                Prose::toned(format!("Bought {name} for {} gold.", receipt.paid), Tone::Gain)
            });
        }
    }
}
