//! The row of status icons that hangs from a point in the world. One component serves every kind of fighter.

use smol_str::{SmolStr, format_smolstr};

use super::tip::Tip;
use crate::content::Content;
use crate::content::art::ArtId;
use crate::content::id::StatusId;
use crate::content::theme::{Colour, Theme};
use crate::ui::camera::Camera;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::painter::Painter;
use crate::ui::text::Style;

/// What the row needs to know of one status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Badge {
    pub status: StatusId,
    /// What follows the colon in its key, where a holder can have several.
    pub source: Option<usize>,
    pub count: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    Wrap,
    /// One line, ending in "+2".
    Count,
}

/// Where a row hangs this frame.
#[derive(Clone, Copy, Debug)]
pub struct RowAnchor {
    pub camera: Camera,
    /// The owner's position in the world, which is at its feet.
    pub feet: Point,
    /// World units above the feet.
    pub offset: f32,
    /// The owner's width in stage pixels.
    pub width: f32,
    /// The most that the row may grow. Its icons shrink to keep within that.
    pub depth: f32,
}

/// The size of a row's icons, and how many go on a line and in all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Fit {
    side: f32,
    gap: f32,
    per_line: usize,
    places: usize,
}

impl Fit {
    /// The largest icons that show all `count`, or else the smallest that can be made out.
    fn of(theme: &Theme, anchor: RowAnchor, overflow: Overflow, count: usize) -> Self {
        let at = |side: f32| {
            let gap = if side < theme.status_icon.0 { 1.0 } else { theme.status_gap.0 };
            let per_line = ((anchor.width + gap) / (side + gap)).max(2.0) as usize;
            let lines = if overflow == Overflow::Count { 1 } else { (anchor.depth / (side + gap)).max(1.0) as usize };
            Self { side, gap, per_line, places: per_line.saturating_mul(lines) }
        };
        let least = theme.status_icon.0.min(theme.small_text.0 + 2.0);
        let mut shapes =
            (0..).map(|step| theme.status_icon.0 - 2.0 * step as f32).take_while(|&side| side > least).map(at);
        shapes.find(|shape| shape.places >= count && shape.side <= anchor.depth).unwrap_or(at(least))
    }
}

#[derive(Clone, Debug)]
struct Slot {
    /// Its place among the badges that were given.
    index: usize,
    key: SmolStr,
    art: ArtId,
    count: Option<SmolStr>,
    /// From the anchor, for a row that grows downwards.
    area: Rect,
}

impl Slot {
    fn label<A>(&self, p: &mut Painter<A>, owner: &str, area: Rect) {
        p.label(format_smolstr!("{owner}.status.{}", self.key), area, self.count.clone().unwrap_or_default());
    }
}

#[derive(Clone, Debug)]
pub struct StatusRow {
    pub growth: Growth,
    overflow: Overflow,
    built_from: (Vec<Badge>, Fit),
    slots: Vec<Slot>,
    /// How many did not fit, and where that is said.
    more: Option<(usize, Rect)>,
    #[cfg(test)]
    rebuilds: u32,
}

impl StatusRow {
    pub fn new(growth: Growth, overflow: Overflow) -> Self {
        Self {
            growth,
            overflow,
            built_from: Default::default(),
            slots: Vec::new(),
            more: None,
            #[cfg(test)]
            rebuilds: 0,
        }
    }

    /// `tip` explains the badges at some places in `badges`, for an icon at a rectangle. Returns where the row lies.
    pub fn show<A>(
        &mut self,
        p: &mut Painter<A>,
        owner: &str,
        anchor: RowAnchor,
        badges: &[Badge],
        tip: impl Fn(&[usize], Rect) -> Tip,
    ) -> Option<Rect> {
        let shape = Fit::of(p.theme, anchor, self.overflow, badges.len());
        if (self.built_from.0.as_slice(), self.built_from.1) != (badges, shape) {
            self.rebuild(p.content, badges, shape);
        }
        let origin = anchor.camera.project(anchor.feet + point(0.0, anchor.offset));
        let place = |area: Rect| match self.growth {
            Growth::Down => area.moved(origin),
            Growth::Up => Rect { y: -area.bottom(), ..area }.moved(origin),
        };
        let size = (p.body().size * shape.side / p.theme.status_icon.0).round().max(p.least().size);
        let style = Style { size, ..p.body() }.bold().right().coloured(Colour::WHITE);
        let shown = self.slots.len() - self.more.map_or(0, |(hidden, _)| hidden);
        for slot in &self.slots[..shown] {
            let area = place(slot.area);
            p.picture(Some(slot.art), area);
            if let Some(count) = &slot.count {
                p.outlined(
                    count,
                    area.at(1.0, 1.0) + point(shape.gap / 2.0, -size / 3.0),
                    style.fitted(count, shape.side + shape.gap),
                );
            }
            slot.label(p, owner, area);
            p.speak(|| tip(&[slot.index], area).gist());
            p.explain(|area| tip(&[slot.index], area));
        }
        if let Some((hidden, area)) = self.more {
            let (text, area) = (format!("+{hidden}"), place(area));
            p.outlined(&text, area.centre(), style.centred());
            // A script or a screen reader still finds each one, under the count.
            for slot in &self.slots[shown..] {
                slot.label(p, owner, area);
                p.speak(|| tip(&[slot.index], area).gist());
            }
            p.label(format!("{owner}.more_statuses"), area, text);
            let rest: Vec<usize> = self.slots[shown..].iter().map(|slot| slot.index).collect();
            p.speak(|| tip(&rest, area).gist());
            p.explain(|area| tip(&rest, area));
        }
        let (first, last) = (self.slots.first()?.area, self.more.map_or(self.slots.last()?.area, |(_, area)| area));
        Some(place(rect(first.x, first.y, -2.0 * first.x, last.bottom() - first.y)))
    }

    fn rebuild(&mut self, content: &Content, badges: &[Badge], shape: Fit) {
        #[cfg(test)]
        {
            self.rebuilds += 1;
        }
        self.built_from = (badges.to_vec(), shape);
        let mut order: Vec<(usize, Badge, ArtId)> = badges
            .iter()
            .enumerate()
            .filter_map(|(index, &badge)| Some((index, badge, content.status_icon(badge.status)?)))
            .collect();
        order.sort_by_key(|&(_, badge, _)| badge);

        let Fit { side, gap, per_line, places } = shape;
        let (overflows, places) = (order.len() > places, places.min(order.len()));
        let area = |place: usize| {
            let (line, column) = (place / per_line, place % per_line);
            let in_line = places.saturating_sub(line * per_line).min(per_line) as f32;
            let left = -(in_line * (side + gap) - gap) / 2.0;
            rect(left + column as f32 * (side + gap), gap + line as f32 * (side + gap), side, side)
        };
        self.more = overflows.then(|| (order.len() - (places - 1), area(places - 1)));
        let slots = order.iter().enumerate().map(|(place, &(index, badge, art))| {
            let mut key = content.name(badge.status).to_lowercase();
            // The first of a kind goes by its plain key, so that a script finds it without knowing its source.
            if let Some(source) = badge.source.filter(|_| place > 0 && order[place - 1].1.status == badge.status) {
                key += &format!(":{source}");
            }
            Slot {
                index,
                key: key.into(),
                art,
                count: badge.count.map(|count| format_smolstr!("{count}")),
                area: area(place),
            }
        });
        self.slots = slots.collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::testing::bench;
    use crate::ui::controls::Attention;
    use crate::ui::frame::{Frame, Shape};
    use crate::ui::stage::Stage;

    const CAMERA: Camera = Camera { focus: point(0.0, 0.0), screen: point(640.0, 400.0), zoom: 56.0 };
    const ANCHOR: RowAnchor =
        RowAnchor { camera: CAMERA, feet: point(1.0, 0.0), offset: -0.5, width: 150.0, depth: 200.0 };

    struct Rig {
        content: Content,
        row: StatusRow,
        stage: Stage,
    }

    impl Rig {
        fn new(growth: Growth, overflow: Overflow) -> Self {
            let content = bench("[[status]]\nkey = \"UNDRAWN\"\ntitle = \"Undrawn\"");
            Self { content, row: StatusRow::new(growth, overflow), stage: Stage::new(1280.0, 800.0) }
        }

        fn frame(&mut self, anchor: RowAnchor, statuses: &[(&str, i32)]) -> Frame<()> {
            let badge =
                |&(key, count): &(&str, i32)| Badge { status: self.content.id(key), source: None, count: Some(count) };
            let badges: Vec<Badge> = statuses.iter().map(badge).collect();
            let attention = Attention::default();
            let mut painter = Painter::new(&self.content, self.stage, &attention);
            self.row.show(&mut painter, "it", anchor, &badges, |_, area| Tip::above(area, Vec::new()));
            painter.finish()
        }
    }

    fn ids(frame: &Frame<()>) -> Vec<&str> {
        frame.widgets.iter().map(|widget| widget.id.trim_start_matches("it.status.")).collect()
    }

    const FIVE: [(&str, i32); 5] = [("taunt", 1), ("strength", 2), ("poison", 7), ("silence", 1), ("feeble", 3)];

    #[test]
    fn a_count_is_four_black_copies_a_pixel_out_under_a_white_one() {
        for (width, step) in [(1280.0, 1.0), (960.0, 1.0 / 0.75), (3840.0, 1.0)] {
            let mut rig = Rig::new(Growth::Down, Overflow::Wrap);
            rig.stage = Stage::new(width, width * 0.625);
            let frame = rig.frame(ANCHOR, &[("poison", 7)]);
            let [picture, texts @ ..] = frame.items.as_slice() else { panic!("nothing was drawn") };
            assert!(matches!(picture.shape, Shape::Picture { .. }));
            let texts: Vec<(Point, Colour)> = (texts.iter())
                .map(|item| match &item.shape {
                    Shape::Text { text, at, style } if &**text == "7" => (*at, style.colour),
                    other => panic!("a count has no box, but {other:?} was drawn"),
                })
                .collect();
            let centre = texts[4].0;
            let black = [(-step, 0.0), (step, 0.0), (0.0, -step), (0.0, step)]
                .map(|(x, y)| (centre + point(x, y), Colour::BLACK));
            assert_eq!(texts, [&black[..], &[(centre, Colour::WHITE)]].concat());
        }
    }

    #[test]
    fn the_row_centres_on_its_projected_anchor_and_grows_after_a_gap() {
        let moved =
            RowAnchor { camera: CAMERA.panned(point(30.0, -10.0)).zoomed(112.0, point(670.0, 390.0)), ..ANCHOR };
        for (growth, anchor, expected) in [
            (Growth::Down, ANCHOR, rect(680.0, 432.0, 32.0, 32.0)),
            (Growth::Up, ANCHOR, rect(680.0, 392.0, 32.0, 32.0)),
            (Growth::Down, moved, rect(766.0, 450.0, 32.0, 32.0)),
        ] {
            let found = Rig::new(growth, Overflow::Wrap).frame(anchor, &[("poison", 1)]).widgets[0].rect;
            assert!((found.corner() - expected.corner()).length() < 0.01, "{found:?}");
        }
    }

    #[test]
    fn the_row_rebuilds_on_a_countdown_and_not_on_an_unchanged_frame() {
        let mut rig = Rig::new(Growth::Down, Overflow::Wrap);
        rig.frame(ANCHOR, &[("feeble", 2)]);
        rig.frame(RowAnchor { feet: point(3.0, 1.0), ..ANCHOR }, &[("feeble", 2)]);
        assert_eq!(rig.row.rebuilds, 1);
        assert_eq!(rig.frame(ANCHOR, &[("feeble", 1)]).widgets[0].text, "1");
        assert_eq!(rig.row.rebuilds, 2);
    }

    #[test]
    fn icons_follow_the_table_and_wrap_at_the_owners_width() {
        let frame = Rig::new(Growth::Down, Overflow::Wrap).frame(ANCHOR, &FIVE);
        assert_eq!(ids(&frame), ["poison", "feeble", "strength", "silence", "taunt"]);
        assert_eq!(
            frame.widgets.iter().map(|widget| widget.rect.y).collect::<Vec<_>>(),
            [432.0, 432.0, 432.0, 432.0, 468.0]
        );
        assert_eq!(frame.widgets[4].rect.centre().x, 696.0);
    }

    #[test]
    fn icons_shrink_to_fit_one_line_and_then_become_a_count() {
        let frame = Rig::new(Growth::Down, Overflow::Count).frame(ANCHOR, &FIVE);
        assert_eq!((frame.widgets.len(), frame.widgets[4].rect.w), (5, 28.0));
        let frame = Rig::new(Growth::Down, Overflow::Count).frame(RowAnchor { width: 76.0, ..ANCHOR }, &FIVE);
        assert_eq!(ids(&frame), ["poison", "feeble", "strength", "silence", "taunt", "it.more_statuses"]);
        assert_eq!((frame.widgets[5].text.as_str(), frame.widgets[5].rect), ("+2", frame.widgets[3].rect));
    }

    #[test]
    fn an_icon_with_no_picture_is_skipped_and_leaves_no_gap() {
        let frame = Rig::new(Growth::Down, Overflow::Wrap).frame(ANCHOR, &[("undrawn", 1), ("poison", 2)]);
        assert_eq!((ids(&frame), frame.widgets[0].rect.centre().x), (vec!["poison"], 696.0));
    }
}
