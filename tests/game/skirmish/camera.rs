//! Panning, zooming and picking, and the status rows that follow the camera.

use super::{foe, friend, hero, skirmish};
use crate::battle::gestures::{Gestures, assert_says, bottom, is_inside, overlap, right};

const ZOOM_IN: &str = "click zoom.in; click zoom.in; click zoom.in";

#[test]
fn a_status_row_stays_under_its_unit_through_pans_zooms_and_moves() {
    let mut player = skirmish(&[], &[hero([2, 2], "statuses = [{ key = 'FEEBLE', turns = 2 }]"), foe([7, 1], "")]);
    let mut places = Vec::new();
    for (commands, at) in [
        ("look", "2.2"),
        ("click zoom.out", "2.2"),
        (ZOOM_IN, "2.2"),
        ("move 700 300; down; move 660 240; up", "2.2"),
        ("wheel -1", "2.2"),
        ("click cell.2.2; click cell.3.2", "3.2"),
    ] {
        player.send(commands);
        let [cell, bar, icon] = [format!("cell.{at}"), format!("unit.{at}.hp"), format!("unit.{at}.status.feeble")]
            .map(|id| player.widget(&id));
        assert!((icon.centre().0 - cell.centre().0).abs() <= 1, "{commands}");
        assert!((0..=16).contains(&(icon.rect[1] - bottom(bar))), "{commands}: {icon:?} under {bar:?}");
        assert!(!places.contains(&icon.rect), "`{commands}` moved nothing");
        places.push(icon.rect);
    }
    assert_says(player.explain("unit.3.2.status.feeble"), "2 turns remaining");
}

#[test]
fn what_does_not_fit_one_line_is_counted_and_the_unit_panel_has_it_all() {
    let statuses = "statuses = [{ key = 'POISON' }, { key = 'VULNERABLE' }, { key = 'FEEBLE' }, { key = 'STRENGTH' }, \
                    { key = 'SILENCE' }, { key = 'FERVOUR' }]";
    let mut player = skirmish(&[], &[hero([2, 2], statuses), foe([7, 1], "")]);
    player.send("click cell.2.2");
    let (count, statuses) = (player.widget("unit.2.2.more_statuses"), player.under("unit.2.2.status"));
    let (shown, hidden) = (statuses.iter().filter(|status| status.rect != count.rect).count(), count.text.clone());
    assert!(shown >= 2 && hidden == format!("+{}", 6 - shown), "{shown} and {hidden}");
    assert_eq!(player.under("unit_panel.status").len(), 6);
    assert!(player.explain("unit.2.2.more_statuses").contains("Fervour"));
}

#[test]
fn a_status_tooltip_flips_under_an_icon_near_the_top() {
    let groups: Vec<_> = (1..=4).map(|turns| format!("{{ key = 'POISON', turns = {turns} }}")).collect();
    let mut player = skirmish(&[], &[hero([2, 0], &format!("statuses = [{}]", groups.join(", "))), foe([7, 1], "")]);
    player.send(ZOOM_IN).send("hover cell.2.0");
    player.send("move 700 300; down; move 700 240; up; hover unit.2.0.status.poison");
    let (tooltip, icon) = (player.widget("tooltip"), player.widget("unit.2.0.status.poison"));
    assert!(tooltip.rect[3] > icon.rect[1], "there has to be no room above {icon:?} for {tooltip:?}");
    assert!((0..=16).contains(&(tooltip.rect[1] - bottom(icon))));
}

#[test]
fn a_click_just_inside_any_corner_of_a_corner_cell_picks_it_at_every_scale() {
    let corners = [[0, 0], [7, 0], [0, 4], [7, 4]];
    let foes: Vec<_> = corners.iter().zip(11..).map(|(&at, hp)| foe(at, &format!("hp = {hp}"))).collect();
    let mut player = skirmish(&[], &[hero([3, 2], ""), foes.concat()]);
    for (width, height) in [(1280, 800), (1600, 1000), (1920, 1200), (2560, 1600), (2560, 1080), (640, 400)] {
        player.send(&format!("resize {width} {height}"));
        for ([column, row], hp) in corners.into_iter().zip(11..) {
            let cell = player.widget(&format!("cell.{column}.{row}")).clone();
            let (left, top) = (cell.rect[0], cell.rect[1]);
            for (x, outwards) in [(left + 1, -3), (right(&cell) - 2, 4)] {
                for y in [top + 1, bottom(&cell) - 2] {
                    let picked = format!("{hp} / 30");
                    player.send(&format!("move {x} {y}; down; up"));
                    assert_eq!(player.text("unit_panel.hp"), picked, "{x}, {y} at {width}");
                    player.send(&format!("key escape; move {} {y}; down; up", x + outwards));
                    assert_ne!(player.text("unit_panel.hp"), picked, "beside {x}, {y} at {width}");
                }
            }
        }
    }
}

#[test]
fn dragging_the_board_gives_no_order() {
    let mut player = skirmish(&[], &[hero([2, 2], ""), foe([7, 1], "")]);
    let before = player.send(ZOOM_IN).send("click cell.2.2").facts();
    assert_eq!(player.carry("cell.3.2", "cell.3.1").send("up").facts(), before);
}

#[test]
fn naming_a_cell_that_is_out_of_view_pans_to_it() {
    let mut player = skirmish(&[], &[hero([0, 1], ""), foe([7, 4], "")]);
    assert!(!is_inside(player.send(ZOOM_IN).send("hover cell.0.0").widget("cell.7.4"), 1280, 800));
    assert_says(player.send("click cell.7.4").text("unit_panel"), "Skeleton");
    assert!(is_inside(player.widget("cell.7.4"), 1280, 800));
}

#[test]
fn a_click_on_the_unit_panel_does_not_reach_the_board_beneath() {
    let mut player = skirmish(&[], &[hero([1, 3], ""), foe([7, 1], "")]);
    let before = player.send(ZOOM_IN).send("click cell.1.3; hover cell.0.0").facts();
    let (panel, cell) = (player.widget("unit_panel"), player.widget("cell.1.4"));
    assert!(overlap(panel, cell));
    let (x, y) = (panel.rect[0].max(cell.rect[0]) + 4, panel.rect[1].max(cell.rect[1]) + 4);
    assert_eq!(player.send(&format!("move {x} {y}; down; up")).facts(), before);
}

#[test]
fn a_status_row_does_not_hang_over_the_unit_below() {
    let player = skirmish(&[], &[hero([2, 2], "statuses = [{ key = 'FEEBLE' }]"), friend([2, 3]), foe([7, 1], "")]);
    assert!(bottom(player.widget("unit.2.2.status.feeble")) <= player.widget("unit.2.2.hp").rect[1]);
}
