//! The pictures that entries ask for by name.

use crate::content::Content;
use crate::content::art::{Pictured, Shelf};
use crate::content::id::Table;
use crate::content::mistake::Mistake;

/// Is given a shelf, a name, and a way to remark on the entry that asks.
type Visit<'v, 'c> = &'v mut dyn FnMut(Shelf, &'c str, &dyn Fn(String) -> Mistake);

impl Content {
    pub(in crate::content) fn each_picture_asked_for<'c>(&'c self, visit: Visit<'_, 'c>) {
        self.pictures(&self.cards, visit);
        self.pictures(&self.items, visit);
        self.pictures(&self.enemies, visit);
        self.pictures(&self.units, visit);
        self.pictures(&self.grounds, visit);
        self.pictures(&self.events, visit);
        for (id, _) in self.statuses.iter().filter(|(_, status)| !status.keyword_only) {
            visit(Shelf::Icons, self.icon_name(id), &|cause| self.remark(id, cause));
        }
        for (id, act) in self.acts.iter() {
            let others =
                [&act.boss_backdrop, &act.map_backdrop, &act.camp_backdrop, &act.shop_backdrop, &act.treasure_backdrop];
            for backdrop in std::iter::once(&act.backdrop).chain(others.into_iter().flatten()) {
                visit(Shelf::Backdrops, backdrop, &|cause| self.remark(id, cause));
            }
        }
        for (id, shop) in self.shops.iter() {
            visit(Shelf::Figures, &shop.keeper, &|cause| self.remark(id, cause));
            for picture in shop.staples.iter().flat_map(|staple| &staple.picture) {
                visit(Shelf::Cards, picture, &|cause| self.remark(id, cause));
            }
        }
    }

    fn pictures<'c, I: Pictured, T>(&'c self, table: &Table<I, T>, visit: Visit<'_, 'c>) {
        table.iter().for_each(|(id, _)| visit(I::SHELF, self.name(id), &|cause| self.remark(id, cause)));
    }
}
