//! A run's score, with the sum behind it.

use crate::rules::record::ScoreLine;
use crate::scenes::Painter;
use crate::scenes::words::past;
use crate::ui::space::Space;

pub fn describe(p: &mut Painter, flow: &mut Space, lines: &[ScoreLine]) {
    let (content, style) = (p.content, p.body());
    p.boxed(flow, |p, flow| {
        let (total, side, name) = (ScoreLine::total(lines).to_string(), p.theme.icon.0, content.words("score-title"));
        let head = flow.top(side.max(p.large().line_height()));
        let mut row = p.space(head);
        p.icon("score", row.left(side).centre(), side);
        p.caption(name, row.rest, p.naming());
        p.caption(&total, row.rest, p.naming().right());
        p.label("score", head, format!("{name}: {total}"));
        let mut rows = Space::flow(flow.rest, 1.0);
        for (index, &line) in lines.iter().enumerate() {
            let ((name, sum), points) = (past::score_line(content, line), line.points().to_string());
            let area = rows.top(style.line_height());
            let mut row = Space::new(area, 4.0);
            p.caption(&points, row.right(style.size * 2.8), style.bold().right());
            p.caption(&sum, row.right(style.width(&sum).min(row.width() * 0.4)), style.right().coloured(p.theme.grey));
            p.caption(&name, row.rest, style.fitted(&name, row.width()));
            p.label(format!("score.{index}"), area, format!("{name}: {sum} = {points}"));
        }
        flow.top(rows.used());
    });
}
