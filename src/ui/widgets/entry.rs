//! One thing gained, lost or on offer, whatever its kind.

use super::tip::{Section, Tip};
use crate::content::Content;
use crate::content::art::ArtId;
use crate::content::prose::{Prose, Tone};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::painter::Painter;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub name: String,
    /// "Card", "Keepsake", "Gold"…
    pub kind: &'static str,
    pub description: Prose,
    pub picture: Option<ArtId>,
    /// Such as "+1" or "−8", and whether that is welcome.
    pub quantity: Option<(String, Tone)>,
    /// How long it lasts.
    pub duration: Option<&'static str>,
    /// Whatever its tooltip says besides its keywords.
    pub notes: Vec<Section>,
}

impl Entry {
    /// A line for each field.
    pub fn text(&self) -> String {
        let quantity = self.quantity.as_ref().map(|(quantity, _)| quantity.clone());
        let fields =
            [Some(self.name.clone()), Some(self.description.to_string()), quantity, self.duration.map(Into::into)];
        fields.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    /// What there is to explain when the entry itself is in view.
    pub fn keyword_sections(&self, content: &Content) -> Vec<Section> {
        let mut text = self.description.clone();
        self.notes.iter().for_each(|note| _ = text.append(&note.body));
        let unsaid = |keyword: &Section| self.notes.iter().all(|note| note.title != keyword.title);
        self.notes.iter().cloned().chain(Section::keywords(content, &text).into_iter().filter(unsaid)).collect()
    }

    /// The whole entry as a tooltip, for when only its picture is in view.
    pub fn sections(&self, content: &Content) -> Vec<Section> {
        let own = Section::new(&self.name, self.description.clone()).footer(self.kind);
        std::iter::once(own).chain(self.keyword_sections(content)).collect()
    }
}

impl<A> Painter<'_, A> {
    /// A row of a list: picture, name and description, with quantity and duration apart on the right.
    pub fn entry_row(&mut self, id: String, entry: &Entry, area: Rect) {
        let (content, theme) = (self.content, self.theme);
        self.well(area);
        self.picture(entry.picture, rect(area.x + 10.0, area.y + 8.0, 92.0, area.h - 16.0));
        let words = rect(area.x + 114.0, area.y + 30.0, area.w - 250.0, area.h - 34.0);
        let name = self.body().bold().coloured(theme.gold).fitted(&entry.name, words.w - 90.0);
        self.text(&entry.name, point(words.x, area.y + 19.0), name);
        if entry.kind != entry.name {
            self.text(
                entry.kind,
                point(words.x + name.width(&entry.name) + 10.0, area.y + 20.0),
                self.small().coloured(theme.grey),
            );
        }
        self.prose_within(&entry.description, words, self.small());
        let right = area.at(1.0, 0.5) - point(14.0, 0.0);
        let lift = if entry.duration.is_some() { 12.0 } else { 0.0 };
        if let Some((quantity, tone)) = &entry.quantity {
            let colour = self.colour_of(*tone).unwrap_or(theme.paper);
            self.text(quantity, right - point(0.0, lift), self.large().bold().right().coloured(colour));
        }
        if let Some(duration) = entry.duration {
            self.text(duration, right + point(0.0, 14.0), self.small().right().coloured(theme.grey));
        }
        self.label(id, area, entry.text());
        self.explain(|area| Tip::beside(area, entry.keyword_sections(content)));
    }

    /// An upright tablet to choose, with the picture above its words.
    pub fn plaque(&mut self, id: &str, entry: &Entry, area: Rect, role: Role<A>) {
        let (content, theme) = (self.content, self.theme);
        let lit = matches!(role, Role::Act(_)) && self.is_hot(id);
        let reason = match &role {
            Role::Refuse(reason) => Some(reason.clone()),
            _ => None,
        };
        let picture = rect(area.x + 16.0, area.y + 14.0, area.w - 32.0, (area.h - 150.0).clamp(56.0, 190.0));
        self.edge(area.inset(-3.0), 13.0, 4.0, theme.ink.faded(0.6));
        self.dimmed(reason.is_some(), |p| {
            p.tile(area, lit);
            p.glow(picture.centre(), picture.h * 0.7, theme.gold.faded(if lit { 0.45 } else { 0.22 }));
            p.picture(entry.picture, picture);
            let name = p.large().bold().centred().coloured(theme.gold).fitted(&entry.name, area.w - 24.0);
            p.text(&entry.name, picture.at(0.5, 1.0) + point(0.0, 20.0), name);
        });
        let mut words = entry.description.clone();
        if let Some(reason) = &reason {
            words.gap("\n").mark(reason, Tone::Loss);
        }
        let top = picture.bottom() + 36.0;
        self.prose_within(
            &words,
            rect(area.x + 14.0, top, area.w - 28.0, area.bottom() - top - 10.0),
            self.body().centred(),
        );
        self.widget(id, area, role).text(format!("{}\n{words}", entry.name));
        self.explain(|area| Tip::beside(area, entry.keyword_sections(content)));
    }
}
