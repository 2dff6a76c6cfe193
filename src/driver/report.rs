//! The line of JSON that answers each command.

use serde::Serialize;

use crate::content::scenario::SceneName;
use crate::scenes::Game;

#[derive(Serialize)]
struct Report<'a> {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    scene: SceneName,
    widgets: Vec<WidgetReport<'a>>,
    run: Option<RunReport<'a>>,
}

#[derive(Serialize)]
struct WidgetReport<'a> {
    id: &'a str,
    rect: [i32; 4],
    text: &'a str,
    enabled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    lit: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text_size: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    focused: bool,
}

#[derive(Serialize)]
struct RunReport<'a> {
    hp: i32,
    max_hp: i32,
    gold: i32,
    flame: i32,
    act: usize,
    floor: u8,
    deck: Vec<String>,
    items: Vec<&'a str>,
    companions: Vec<&'a str>,
    seed: u64,
}

pub fn write(game: &Game, error: Option<String>) -> String {
    let (content, frame) = (game.content(), game.frame());
    // Words that are not drawn on a widget are in its tooltip.
    let tooltip_text = game.profile().settings.theme(content, frame.stage.layout).small_text.0;
    let widgets = frame.widgets.iter().filter(|widget| !widget.id.is_empty()).map(|widget| {
        let area = frame.stage.rect_to_window(widget.rect);
        let [left, top, right, bottom] = [area.x, area.y, area.right(), area.bottom()].map(|edge| edge.round() as i32);
        let rect = [left, top, right - left, bottom - top];
        WidgetReport {
            id: &widget.id,
            rect,
            lit: widget.lit,
            focused: game.focused() == Some(&widget.id),
            text_size: (!widget.text.is_empty()).then(|| {
                let size = frame.text_size(widget).unwrap_or(tooltip_text) * frame.stage.scale;
                (f64::from(size) * 10.0).round() / 10.0
            }),
            text: &widget.text,
            enabled: frame.is_enabled(widget) && !game.is_fading(),
        }
    });
    let run = game.run().map(|run| RunReport {
        hp: run.party.hp,
        max_hp: run.party.max_hp,
        gold: run.party.gold,
        flame: run.party.flame,
        act: run.act_number(),
        floor: run.floor(),
        deck: (run.party.cards(content)).map(|card| content.card_id(card)).collect(),
        items: run.party.items.iter().map(|&item| content.name(item)).collect(),
        companions: run.party.companions.iter().map(|friend| content.name(friend.unit)).collect(),
        seed: run.seed,
    });
    let report = Report { ok: error.is_none(), error, scene: game.scene_name(), widgets: widgets.collect(), run };
    serde_json::to_string(&report).expect("a report holds only text, numbers and lists")
}
