//! Hand-written texts whose numbers are not those of the rules that they describe.

use crate::content::Content;
use crate::content::id::StatusId;
use crate::content::mistake::Mistake;
use crate::content::text::template::numbers_in;

impl Content {
    pub(in crate::content) fn untrue_texts(&self) -> Vec<Mistake> {
        let cards = self
            .cards
            .iter()
            .filter_map(|(id, card)| Some(self.remark(id, card.faces().find_map(|face| self.template_doubt(face))?)));
        let statuses = self.statuses.iter().filter_map(|(id, _)| Some(self.remark(id, self.status_doubt(id)?)));
        cards.chain(statuses).collect()
    }

    /// A text may leave a number out, or give one from elsewhere. Doing both is how a changed number looks.
    fn status_doubt(&self, id: StatusId) -> Option<String> {
        let (text, generated) = (self.statuses[id].text.as_ref()?, self.status_workings(id).to_string());
        let (said, meant) = (numbers_in(text), numbers_in(&generated));
        // "1 more per point" and "a card" say 1 in ways of their own.
        let only_in = |one: &[&str], other: &[&str]| one.iter().position(|it| *it != "1" && !other.contains(it));
        let wrong = said[only_in(&said, &meant)?];
        only_in(&meant, &said).map(|_| format!("its text says {wrong}, but its rules say \"{generated}\""))
    }
}
