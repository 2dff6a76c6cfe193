//! The one tooltip. It knows sections of text and a rectangle to stand by, and nothing of what they are about.

use std::rc::Rc;

use super::tip::{GAP, Tip};
use crate::content::prose::Prose;
use crate::content::theme::Colour;
use crate::ui::geometry::{point, rect};
use crate::ui::painter::Painter;
use crate::ui::text::Style;
use crate::ui::wrap::{Line, wrap};

/// A wrapped line, and how far it stands below the one before.
struct Row {
    /// Its passage, and its place in that.
    line: (Rc<[Line]>, usize),
    style: Style,
    lead: f32,
}

fn height(rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.lead + row.style.line_height()).sum()
}

impl<A> Painter<'_, A> {
    pub(in crate::ui) fn tooltip(&mut self, tip: &Tip) {
        let theme = self.theme;
        let (bounds, padding) = (self.safe.inset(GAP / 2.0), theme.tooltip_padding.0);
        let fitting = |width: f32| (((bounds.w + GAP) / (width + GAP)) as usize).max(1);
        let mut width = theme.tooltip_width.0.min(bounds.w);
        let mut columns = self.tooltip_columns(tip, width - 2.0 * padding, bounds.h - 2.0 * padding, self.small());
        // A phone has room for few columns, so there they widen, and at last the type shrinks, before any is lost.
        for style in [self.small(), self.least()] {
            if self.layout.is_phone() && columns.len() > fitting(width) {
                width = ((bounds.w + GAP) / fitting(width) as f32 - GAP - 0.01).floor();
                columns = self.tooltip_columns(tip, width - 2.0 * padding, bounds.h - 2.0 * padding, style);
            }
        }
        if columns.len() > fitting(width) {
            self.frame.cut.push(tip.text());
            columns.truncate(fitting(width));
        }
        let tallest = columns.iter().map(|rows| height(rows)).fold(0.0, f32::max);
        let area = tip.place(columns.len() as f32 * (width + GAP) - GAP, tallest + 2.0 * padding, bounds);
        for (index, rows) in columns.iter().enumerate() {
            let column = rect(area.x + index as f32 * (width + GAP), area.y, width, height(rows) + 2.0 * padding);
            self.fill(column.inset(-2.0).moved(point(0.0, 2.0)), 10.0, Colour::BLACK.faded(0.35));
            self.fill(column, 8.0, theme.panel.mix(theme.ink, 0.4));
            self.edge(column, 8.0, 1.5, theme.panel_edge);
            let mut at = column.inset(padding);
            for row in rows {
                at.y += row.lead;
                at.y += self.lines(&row.line.0[row.line.1..][..1], at, row.style);
            }
        }
        self.label("tooltip", area, tip.text());
    }

    /// A section moves whole to the next column, unless it is taller than a column by itself.
    fn tooltip_columns(&self, tip: &Tip, width: f32, room: f32, style: Style) -> Vec<Vec<Row>> {
        let title = Style { size: style.size + self.body().size - self.small().size, ..style };
        let styles =
            [title.bold().coloured(self.theme.gold), style.coloured(Colour::WHITE), style.coloured(self.theme.grey)];
        let mut columns: Vec<Vec<Row>> = Vec::new();
        for section in &tip.sections {
            let parts: [Prose; 3] =
                [section.title.as_str().into(), section.body.clone(), section.footer.join("\n").into()];
            let mut rows = Vec::new();
            for (part, style) in parts.iter().zip(styles) {
                let lead = if rows.is_empty() { self.sized(11.0, 7.0) } else { self.sized(4.0, 2.0) };
                let lines = wrap(part, style, width);
                let row =
                    |index| Row { line: (Rc::clone(&lines), index), style, lead: if index == 0 { lead } else { 1.0 } };
                rows.extend((0..lines.len()).map(row));
            }
            let mut needed = height(&rows);
            for row in rows {
                needed = needed.max(row.lead + row.style.line_height());
                match columns.last_mut().filter(|column| height(column) + needed <= room) {
                    Some(column) => column.push(row),
                    None => columns.push(vec![Row { lead: 0.0, ..row }]),
                }
                needed = 0.0;
            }
        }
        columns
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::content::testing::bench;
    use crate::ui::controls::{Controls, Gesture};
    use crate::ui::frame::{Frame, Role, Shape};
    use crate::ui::geometry::Rect;
    use crate::ui::input::Input;
    use crate::ui::motion::scatter;
    use crate::ui::stage::Stage;
    use crate::ui::widgets::Section;

    /// A button that fills the window, under an open tooltip.
    fn open(content: &Content, stage: Stage, tip: Tip) -> Frame<&'static str> {
        let attention = crate::ui::controls::Attention { hot: Some("target".into()), ..Default::default() };
        let mut painter = Painter::new(content, stage, &attention);
        painter.widget("beneath", stage.bounds(), Role::Act("clicked"));
        painter.label("target", tip.target, "");
        painter.explain(|_| tip);
        painter.finish()
    }

    fn placed(tip: Tip) -> Rect {
        open(&bench(""), Stage::new(1280.0, 800.0), tip).find("tooltip").unwrap().rect
    }

    fn sections(count: usize, words: usize) -> Vec<Section> {
        (0..count)
            .map(|index| Section::new(format!("Title {index}"), "lantern ".repeat(words)).footer("Footer"))
            .collect()
    }

    #[test]
    fn a_tooltip_is_wholly_inside_any_window_and_lets_clicks_through() {
        let content = bench("");
        let mut rolls = (0..).map(scatter);
        let mut roll = |least: f32, most: f32| least + (most - least) * rolls.next().unwrap();
        let corners = [(640.0, 400.0), (3840.0, 2160.0), (640.0, 2160.0), (3840.0, 400.0)];
        for case in 0..3_000 {
            let (width, height) =
                corners.get(case % 16).copied().unwrap_or_else(|| (roll(640.0, 3840.0), roll(400.0, 2160.0)));
            let stage = Stage::new(width.round(), height.round());
            let target =
                Rect::around(stage.bounds().at(roll(-0.1, 1.1), roll(-0.1, 1.1)), roll(1.0, 400.0), roll(1.0, 400.0));
            let sections =
                sections(roll(1.0, 13.0) as usize, roll(1.0, if case % 50 == 0 { 400.0 } else { 25.0 }) as usize);
            let frame = open(
                &content,
                stage,
                if case % 2 == 0 { Tip::above(target, sections) } else { Tip::beside(target, sections) },
            );

            let area = frame.find("tooltip").unwrap().rect;
            let shown = stage.rect_to_window(area);
            assert!(
                shown.x >= 0.0 && shown.y >= 0.0 && shown.right() <= stage.size.x && shown.bottom() <= stage.size.y,
                "{case}"
            );
            for item in &frame.items {
                if let Shape::Text { text, at, style } = &item.shape {
                    assert!(area.contains(*at) && at.x + style.width(text) <= area.right(), "case {case}: {text}");
                }
            }
            let mut controls = Controls::default();
            let gestures = [Input::Move(shown.centre()), Input::Down, Input::Up]
                .map(|input| controls.feed(input, &frame, &Default::default()));
            assert_eq!(gestures[2], Some(Gesture::Click("clicked")), "case {case}");
        }
    }

    #[test]
    fn a_tooltip_stands_centred_above_and_flips_underneath() {
        let (low, high) = (rect(600.0, 400.0, 32.0, 32.0), rect(600.0, 30.0, 32.0, 32.0));
        let above = placed(Tip::above(low, sections(1, 9)));
        assert_eq!((above.w, above.centre().x, above.bottom()), (240.0, 616.0, low.y - GAP));
        assert_eq!(placed(Tip::above(high, sections(1, 9))).y, high.bottom() + GAP);
    }

    #[test]
    fn a_keyword_panel_stands_at_the_top_right_and_falls_back_to_the_left() {
        let (middle, edge) = (rect(500.0, 500.0, 160.0, 228.0), rect(1000.0, 500.0, 160.0, 228.0));
        assert_eq!(placed(Tip::beside(middle, sections(1, 9))).corner(), point(middle.right() + GAP, 500.0));
        assert_eq!(placed(Tip::beside(edge, sections(1, 9))).at(1.0, 0.0), point(edge.x - GAP, 500.0));
    }

    #[test]
    fn twelve_keywords_go_on_in_a_second_column_in_each_corner_of_the_smallest_wide_window() {
        let content = bench("");
        let titles: Vec<&str> = content.statuses.iter().take(12).map(|(_, status)| status.title.as_str()).collect();
        let sections = Section::keywords(&content, &content.written(&format!("{}, poison", titles.join(", "))).into());
        assert_eq!(sections.iter().map(|section| section.title.as_str()).collect::<Vec<_>>(), titles);
        let stage = Stage::new(864.0, 540.0);
        for (x, y) in [(0.0, 0.0), (1120.0, 0.0), (0.0, 572.0), (1120.0, 572.0)] {
            let card = rect(x, y, 160.0, 228.0);
            let frame = open(&content, stage, Tip::beside(card, sections.clone()));
            let area = frame.find("tooltip").unwrap().rect;
            assert!(area.w == 488.0 && area.kept_inside(stage.bounds()) == area && !area.overlaps(card));
            let drawn = |title: &str| {
                let is_title =
                    |shape: &Shape| matches!(shape, Shape::Text { text, style, .. } if &**text == title && style.bold);
                frame.items.iter().filter(|item| is_title(&item.shape)).count()
            };
            assert!(titles.iter().all(|title| drawn(title) == 1));
        }
    }
}
