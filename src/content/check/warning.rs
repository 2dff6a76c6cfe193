//! What loads and plays but is probably not meant: missing art, futile effects, caps, and content that can never appear.

use super::reach::{Reach, open_stages};
use super::stalling::Ledger;
use super::{caps, futile, parts};
use crate::content::Content;
use crate::content::id::{Id, Kind};
use crate::content::language::ENGLISH;
use crate::content::mistake::Mistake;

impl Content {
    /// What `remark` has to say of each entry, given all of its words as they are shown.
    pub fn remarks_on_words(&self, remark: &dyn Fn(&str) -> Option<String>) -> Vec<Mistake> {
        let of_entry = |all: &[(Kind, usize, String)]| {
            let shown = all.iter().map(|(kind, _, words)| self.phrasebook.find(*kind, words).unwrap_or(words).as_str());
            Some(self.remark_on((all[0].0, all[0].1), &remark(&shown.collect::<String>())?))
        };
        self.written_words.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).filter_map(of_entry).collect()
    }

    /// A warning for each name or story that the language has no translation of.
    pub fn untranslated(&self) -> Vec<Mistake> {
        let lacking = self.written_words.iter().filter(|(kind, _, words)| self.phrasebook.find(*kind, words).is_none());
        let warn = |(kind, index, words): &(Kind, usize, String)| {
            self.remark_on((*kind, *index), &format_args!("text/{}/ has no translation of {words:?}", self.language))
        };
        lacking.filter(|_| self.language != ENGLISH).map(warn).collect()
    }

    pub fn warnings(&self) -> Vec<Mistake> {
        let all = parts::of(self);
        let ledger = Ledger::of(self, &all);
        let farmed = all.iter().filter_map(|parts| ledger.warning(parts)).collect();
        let found = [futile::find(self, &all), farmed, caps::find(self, &all), self.passed_over.clone()].concat();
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
        for id in ids.into_iter().filter(|&id| !self.content.is_for_practice(id)) {
            let cause = match (self.content.is_in_play(id), self.reach.has(id)) {
                (true, false) => format!("it can never appear in a run; {advice}"),
                (false, true) => "it is taken out of play, but another entry or a board still brings it in".to_owned(),
                _ => continue,
            };
            self.found.push(self.content.remark(id, cause));
        }
    }
}
