//! One thing gained, lost or on offer, whatever its kind.

use super::tip::{Section, Tip};
use crate::content::Content;
use crate::content::art::ArtId;
use crate::content::prose::{Prose, Tone};
use crate::ui::frame::{Role, Widget};
use crate::ui::geometry::{Rect, point};
use crate::ui::painter::Painter;
use crate::ui::space::Space;
use crate::ui::text::Style;
use crate::ui::wrap::height;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub name: String,
    /// "Card", "Keepsake", "Gold"…
    pub kind: String,
    pub description: Prose,
    pub picture: Option<ArtId>,
    /// Such as "+1" or "−8", and whether that is welcome.
    pub quantity: Option<(String, Tone)>,
    /// How long it lasts.
    pub duration: Option<String>,
    /// Whatever its tooltip says besides its keywords.
    pub notes: Vec<Section>,
}

impl Entry {
    /// A line for each field.
    pub fn text(&self) -> String {
        let quantity = self.quantity.as_ref().map(|(quantity, _)| quantity.clone());
        let fields = [Some(self.name.clone()), Some(self.description.to_string()), quantity, self.duration.clone()];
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
        let own = Section::new(&self.name, self.description.clone()).footer(&self.kind);
        std::iter::once(own).chain(self.keyword_sections(content)).collect()
    }
}

/// How a plaque holds its picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    /// Above its words, and at least this high.
    Standing(f32),
    /// Beside them, and this wide.
    Lying(f32),
}

/// An entry as a widget.
pub struct Plaque<A> {
    pub id: String,
    pub entry: Entry,
    pub role: Role<A>,
    /// For a switch: whether it is in force.
    pub on: Option<bool>,
}

impl<A> Plaque<A> {
    pub fn new(id: String, entry: Entry, role: Role<A>) -> Self {
        Self { id, entry, role, on: None }
    }
}

/// Its description, and why it cannot be chosen.
fn plaque_words<A>(entry: &Entry, role: &Role<A>) -> Prose {
    let mut words = entry.description.clone();
    if let Role::Refuse(reason) = role {
        words.gap("\n").mark(reason, Tone::Loss);
    }
    words
}

impl<A> Painter<'_, A> {
    /// A row of a list: picture, name and description, with quantity and duration apart on the right.
    pub fn entry_row(&mut self, flow: &mut Space, id: String, entry: &Entry) {
        let (content, theme) = (self.content, self.theme);
        let area = self.boxed(flow, |p, flow| {
            let (side, mut row) = (2.2 * theme.icon.0, *flow);
            let picture = row.left(side * 1.3);
            let mut figures = Space::flow(row.right(p.sized(122.0, 84.0)), 0.0);
            let mut words = Space::flow(row.rest, 2.0);
            let mut name = Prose::toned(&entry.name, Tone::Keyword);
            if !entry.kind.is_empty() && entry.kind != entry.name {
                name.mark(&format!(" · {}", entry.kind), Tone::Quiet);
            }
            p.passage(&mut words, &name, p.body());
            p.passage(&mut words, &entry.description, p.small());
            if let Some((quantity, tone)) = &entry.quantity {
                let style = p.large().bold().right().coloured(p.colour_of(*tone).unwrap_or(theme.paper));
                p.text(
                    quantity,
                    figures.top(style.line_height()).at(1.0, 0.5),
                    style.fitted(quantity, figures.width()),
                );
            }
            if let Some(duration) = &entry.duration {
                p.passage(&mut figures, &duration.as_str().into(), p.small().right().coloured(theme.grey));
            }
            let row = flow.top(words.used().max(figures.used()).max(side * 0.9));
            p.picture(entry.picture, picture.between(row.y, row.bottom()).middle(picture.w, side * 0.9));
        });
        self.label(id, area, entry.text());
        self.speak(|| [entry.kind.clone(), entry.text()].join("\n").trim_start().to_owned());
        self.explain(|area| Tip::beside(area, entry.keyword_sections(content)));
    }

    /// Those of a plaque's name and of its words.
    fn plaque_styles(&self, pose: Pose) -> (Style, Style) {
        let (name, words) = (self.naming(), self.sized(self.body(), self.small()));
        if let Pose::Standing(_) = pose { (name.centred(), words.centred()) } else { (name, words) }
    }

    /// What a plaque needs at this width.
    pub fn plaque_height(&self, entry: &Entry, role: &Role<A>, width: f32, pose: Pose) -> f32 {
        let (gap, (name, style)) = (self.theme.gap.0, self.plaque_styles(pose));
        let width = width - 2.6 * gap - if let Pose::Lying(side) = pose { side + gap } else { 0.0 };
        let name = height(&entry.name.as_str().into(), name.fitted(&entry.name, width), width).max(name.line_height());
        let words = name + gap / 2.0 + height(&plaque_words(entry, role), style, width);
        2.6 * gap
            + match pose {
                Pose::Standing(least) => least + gap / 2.0 + words,
                Pose::Lying(side) => words.max(side * 0.8),
            }
    }

    /// A tablet to choose. Its area is at least as high as it needs.
    pub fn plaque(&mut self, id: &str, entry: &Entry, area: Rect, role: Role<A>, pose: Pose) -> &mut Widget<A> {
        let (content, theme, gap) = (self.content, self.theme, self.theme.gap.0);
        let (lit, words) = (matches!(role, Role::Act(_)) && self.is_hot(id), plaque_words(entry, &role));
        let ((name, style), mut space) = (self.plaque_styles(pose), Space::new(area.inset(1.3 * gap), gap / 2.0));
        let picture = match pose {
            Pose::Standing(least) => space.top(least),
            Pose::Lying(side) => {
                Rect { w: side, ..space.left(side + gap / 2.0) }.middle(side, space.rest.h.min(side * 1.2))
            }
        };
        let (fitted, width) = (name.fitted(&entry.name, space.width()), space.width());
        let name_height = height(&entry.name.as_str().into(), fitted, width).max(name.line_height());
        if let Pose::Lying(_) = pose {
            space.rest = space.rest.middle(width, name_height + space.gap + height(&words, style, width));
        }
        self.edge(area.inset(-3.0), 13.0, 4.0, theme.ink.faded(0.6));
        self.dimmed(matches!(role, Role::Refuse(_)), |p| {
            p.tile(area, lit);
            p.glow(picture.centre(), picture.h.min(picture.w) * 0.7, theme.gold.faded(if lit { 0.45 } else { 0.22 }));
            p.picture(entry.picture, picture);
            p.prose_within(&entry.name.as_str().into(), space.top(name_height), fitted);
        });
        self.prose_within(&words, space.rest, style);
        let place = self.frame.widgets.len();
        self.widget(id, area, role).text(format!("{}\n{words}", entry.name));
        self.explain(|area| Tip::beside(area, entry.keyword_sections(content)));
        &mut self.frame.widgets[place]
    }

    /// In rows of `columns`, with pictures that are `side` wide. One that is in force is edged in gold, and ticked.
    pub fn lying_plaques(&mut self, flow: &mut Space, plaques: Vec<Plaque<A>>, columns: usize, side: f32) {
        let (theme, pose) = (self.theme, Pose::Lying(side));
        let needs =
            |index: usize, width: f32| self.plaque_height(&plaques[index].entry, &plaques[index].role, width, pose);
        let places = flow.tiles(plaques.len(), columns, needs);
        for (Plaque { id, entry, role, on }, place) in plaques.into_iter().zip(places) {
            self.plaque(&id, &entry, place, role, pose).speech.on = on;
            if on == Some(true) {
                self.edge(place, 10.0, 3.0, theme.gold);
                self.icon("tick", place.corner() + point(0.7, 0.7) * theme.icon.0, theme.icon.0);
            }
        }
    }

    /// Plaques to choose from, as `<family>.<i>`: standing side by side, or lying in a list on an upright phone.
    /// In the wide layout each is `size.0` wide at most, with a picture that is `size.1` high.
    pub fn plaques(&mut self, flow: &mut Space, family: &str, options: &[(Entry, Role<A>)], size: (f32, f32))
    where
        A: Clone,
    {
        let side = 2.6 * self.theme.icon.0;
        let columns = options.len().min(self.layout.pick(flow.columns_of(190.0), 1, flow.columns_of(170.0)));
        let is_broad = flow.column_width(columns) >= 4.4 * side;
        let pose = match self.layout.pick(Pose::Standing(size.1), Pose::Lying(side), Pose::Standing(side * 0.7)) {
            Pose::Standing(_) if self.layout.is_phone() && is_broad => Pose::Lying(side),
            pose => pose,
        };
        let mut row = Space::flow(flow.rest, self.sized(2.0, 1.0) * flow.gap);
        row.rest = row.rest.narrowed((self.sized(size.0, 400.0) + row.gap) * columns as f32);
        let needs = |index: usize, width| self.plaque_height(&options[index].0, &options[index].1, width, pose);
        let places = row.tiles(options.len(), columns, needs);
        flow.top(places.last().map_or(0.0, |last| last.bottom() - flow.rest.y));
        for (index, ((entry, role), place)) in options.iter().zip(places).enumerate() {
            self.plaque(&format!("{family}.{index}"), entry, place, role.clone(), pose);
        }
    }
}
