//! What loads and plays but is probably not meant: missing art, futile effects, caps, and content that can never appear.

use super::reach::{Reach, open_stages};
use super::stalling::Ledger;
use super::{caps, futile, parts};
use crate::content::Content;
use crate::content::board::Board;
use crate::content::id::Id;
use crate::content::mistake::Mistake;

const STANDING_BY: [&str; 3] = ["training_dummy", "sparring_partner", "skeleton"];

impl Board {
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let cause = |path| format!("its tileset's picture `{path}` is missing, so it shows in plain colours");
        self.scenery.missing.iter().map(cause).chain(self.doubts.iter().cloned())
    }
}

impl Content {
    /// Whether something exists for scenarios and maps to name, and need not appear in runs.
    pub fn is_for_practice<I: Id>(&self, id: I) -> bool {
        STANDING_BY.contains(&self.name(id))
    }

    /// The warnings of files, and parts of maps, that are not used. They are quick enough to find at every reload.
    pub fn passed_over(&self) -> Vec<Mistake> {
        let boards = self.boards.iter().flat_map(|(id, board)| board.warnings().map(move |it| self.remark(id, it)));
        self.unused.iter().cloned().chain(boards).collect()
    }

    pub fn warnings(&self) -> Vec<Mistake> {
        let all = parts::of(self);
        let ledger = Ledger::of(self, &all);
        let farmed = all.iter().filter_map(|parts| ledger.warning(parts)).collect();
        let found = [futile::find(self, &all), farmed, caps::find(self, &all), self.passed_over()].concat();
        let mut warner = Warner { content: self, reach: Reach::of(self, &all), found };
        warner.missing_art();
        warner.never_met();
        warner.found
    }
}

struct Warner<'a> {
    content: &'a Content,
    reach: Reach<'a>,
    found: Vec<Mistake>,
}

impl Warner<'_> {
    fn missing_art(&mut self) {
        self.content.each_picture_asked_for(&mut |shelf, name, remark| {
            if self.content.art.find(shelf, name).is_none() {
                let (folder, name) = (shelf.folder(), name.to_lowercase());
                self.found.push(remark(format!("it has no picture; add art/{folder}/{name}.svg or .png")));
            }
        });
    }

    fn never_met(&mut self) {
        let content = self.content;
        let by_rarity = "its rarity keeps it out of rewards, and nothing gives it";
        self.unmet(content.cards.select(|_, _| true), by_rarity);
        self.unmet(content.items.select(|_, _| true), by_rarity);
        self.unmet(content.enemies.select(|_, _| true), "add it to a [[line_up]]");
        self.unmet(content.units.select(|_, _| true), "place it on a board that is in an act");
        self.unmet(content.shops.select(|_, _| true), "name it as an act's `shop`");
        self.unmet(content.grounds.select(|_, _| true), "nothing in play lays it");
        // A scenario's own map is in no act, and has no place among the assets.
        let boards = content.boards.select(|id, board| !board.retired && !content.name(id).starts_with('/'));
        self.unmet(boards, "give the map the property `acts`, with an act's id or `all`");
        self.unmet(content.statuses.select(|_, status| !status.keyword_only), "nothing in play applies it");
        for (id, event) in content.events.iter() {
            let open = open_stages(event);
            for (_, stage) in event.stages.iter().enumerate().filter(|(index, _)| !open.contains(index)) {
                let cause = format!("its stage `{}` can never appear; name it as an outcome's `next`", stage.id);
                self.found.push(content.remark(id, cause));
            }
        }
    }

    fn unmet<I: Id>(&mut self, ids: Vec<I>, advice: &str) {
        let unmet = ids.into_iter().filter(|&id| !self.reach.has(id) && !self.content.is_for_practice(id));
        self.found.extend(unmet.map(|id| self.content.remark(id, format!("it can never appear in a run; {advice}"))));
    }
}
