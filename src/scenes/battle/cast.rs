//! The figures of a card battle, each with its health display and its status row.

use super::row::{self, GROUND, PITCH, Row};
use crate::content::art::ArtId;
use crate::content::prose::Prose;
use crate::content::theme::Colour;
use crate::rules::combat::{Body, Combat, Side, Tool, Who};
use crate::rules::damage::Origin;
use crate::rules::forecast::Outlook;
use crate::rules::route::NodeKind;
use crate::rules::run::Run;
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::parts::playback::Playback;
use crate::scenes::parts::{ambience, counts, preview, statuses};
use crate::ui::camera::Camera;
use crate::ui::frame::Role;
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::motion::{approach, pulse, scatter};
use crate::ui::stage::STAGE;
use crate::ui::widgets::{Growth, Overflow, RowAnchor, Section, StatusRow, Tip};

const HERO_WIDTH: f32 = 256.0;
const WIDEST: f32 = 400.0;
/// How far neighbours' pictures may overlap.
const CROWDING: f32 = 1.3;
const TALLEST: f32 = 350.0;
const COMPANION_FEET: [Point; 3] = [point(104.0, 428.0), point(372.0, 428.0), point(436.0, 404.0)];
const COMPANION_WIDTH: f32 = 112.0;
const LUNGE: f32 = 1.1;

pub fn id(combat: &Combat, who: Who) -> String {
    if who == Who::HERO { "player".to_owned() } else { format!("enemy.{}", statuses::enemy_index(combat, who)) }
}

#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub playback: &'a Playback,
    pub held: Option<Tool>,
    pub row: &'a Row,
    /// What a click on a fighter does.
    pub role: &'a dyn Fn(Who) -> Role<Action>,
    /// The loss that health bars mark.
    pub outlook: Option<&'a Outlook>,
}

struct Actor {
    /// On the stage, with the camera at rest.
    x: f32,
    /// The room that it has for its bar and its statuses.
    width: f32,
    /// `shown` glides to `scale` as neighbours come and go.
    scale: f32,
    shown: f32,
    /// Where its picture was last drawn.
    picture: Rect,
    row: StatusRow,
}

#[derive(Default)]
pub struct Cast {
    actors: Vec<Actor>,
}

fn figure(p: &Painter, body: Body) -> Option<ArtId> {
    match body {
        Body::Unit(unit) => p.content.picture_of(unit),
        Body::Enemy(enemy) => p.content.picture_of(enemy),
    }
}

impl Cast {
    pub fn advance(&mut self, seconds: f32) {
        for actor in &mut self.actors {
            actor.shown += (actor.scale - actor.shown) * approach(seconds / 2.0);
        }
    }

    pub fn head(&self, who: Who) -> Option<Point> {
        self.actors.get(who.index()).map(|actor| actor.picture.at(0.5, 0.0))
    }

    pub fn chest(&self, who: Who) -> Option<Point> {
        self.actors.get(who.index()).map(|actor| actor.picture.at(0.5, 0.5))
    }

    /// Stands each on its place, as large as its neighbours allow. The dead keep the size that they had.
    fn arrange(&mut self, p: &Painter, playback: &Playback) {
        let (combat, known) = (playback.shown(), self.actors.len());
        self.actors.resize_with(combat.fighters().len(), || {
            let row = StatusRow::new(Growth::Down, Overflow::Wrap);
            Actor { x: 0.0, width: HERO_WIDTH, scale: 1.0, shown: 1.0, picture: Rect::default(), row }
        });
        let natural = |who: Who| p.figure_rect(figure(p, combat[who].body), GROUND, 1.0);
        for (who, actor) in combat.everyone().zip(&mut self.actors) {
            actor.x = row::x_of(playback.position(who).x);
            if who == Who::HERO {
                actor.scale = (TALLEST / natural(who).h).min(1.0);
            } else if combat[who].alive() {
                let (own, x) = (natural(who).w, row::x_of(combat[who].at.x.into()));
                let gaps = || {
                    combat
                        .living(Side::Enemy)
                        .filter(|&other| other != who)
                        .map(|other| (other, combat.distance(who, other) as f32 * PITCH))
                };
                let room = 2.0 * (STAGE.w - x).min(x - HERO_WIDTH - 150.0);
                let share = gaps().map(|(other, gap)| 2.0 * gap * own / (own + natural(other).w)).fold(room, f32::min);
                actor.width = gaps().map(|(_, gap)| gap).fold(room.min(WIDEST).min(own.max(PITCH) + 14.0), f32::min);
                actor.scale =
                    (((share * CROWDING / own).min(TALLEST / natural(who).h).min(1.0)) * 20.0).floor().max(1.0) / 20.0;
            }
            actor.shown = if who.index() < known { actor.shown } else { actor.scale };
        }
    }

    pub fn describe(&mut self, p: &mut Painter, run: &Run, look: Look) {
        let combat = look.playback.shown();
        self.arrange(p, look.playback);
        let unit = p.theme.world_unit.0;
        let camera = Camera { focus: Point::default(), screen: GROUND + look.playback.sparks.shake(p), zoom: unit };
        let feet: Vec<Point> = (combat.everyone().zip(&self.actors))
            .map(|(who, actor)| {
                let lunge = look.playback.lunge(who).filter(|_| !p.calm).map_or(0.0, |(_, share)| share * LUNGE);
                point((actor.x - GROUND.x) / unit + if who == Who::HERO { lunge } else { -lunge }, 0.0)
            })
            .collect();

        for (friend, at) in run.party.present().zip(COMPANION_FEET) {
            let art = figure(p, Body::Unit(friend.unit));
            let area =
                p.figure_rect(art, Point::default(), (COMPANION_WIDTH / p.figure_rect(art, at, 1.0).w).min(0.62));
            // It springs forward as its passive acts.
            let glint = look.playback.sparks.glints.iter().rfind(|(origin, _)| *origin == Origin::Unit(friend.unit));
            let acting = glint.map_or(0.0, |&(_, share)| pulse(share));
            let feet = at + (camera.screen - GROUND) + point(34.0, -20.0) * if p.calm { 0.0 } else { acting };
            p.glow(feet - point(0.0, area.h / 2.0), area.h, p.theme.gold.faded(0.7 * acting));
            p.tinted(p.theme.grey.mix(Colour::WHITE, 0.35 + 0.65 * acting), |p| {
                sway(p, art, area, feet, at.x, Colour::WHITE)
            });
        }
        // The larger stand behind.
        let mut present: Vec<Who> = combat.everyone().filter(|&who| look.playback.presence(who) > 0.0).collect();
        present.sort_by_key(|&who| (who != Who::HERO, -combat[who].max_hp / 60));
        for who in present {
            self.body(p, look, who, camera.project(feet[who.index()]));
        }
        for who in combat.everyone().filter(|&who| combat[who].alive()) {
            self.display(p, look, who, camera, feet[who.index()]);
        }
        let mut notable =
            combat.living(Side::Enemy).filter(|_| matches!(run.node(), Some(NodeKind::Elite | NodeKind::Boss)));
        let mightiest = combat.fighters()[1..].iter().map(|enemy| enemy.max_hp).max();
        if let Some(who) = notable.find(|&who| Some(combat[who].max_hp) == mightiest) {
            let at = camera.project(feet[who.index()]) - point(0.0, 10.0);
            p.pill(combat[who].name(p.content), at, p.body().bold().coloured(p.theme.gold));
        }
    }

    fn body(&mut self, p: &mut Painter, look: Look, who: Who, feet: Point) {
        let (content, combat, actor) = (p.content, look.playback.shown(), &mut self.actors[who.index()]);
        let (fighter, id, art) = (&combat[who], id(combat, who), figure(p, combat[who].body));
        let area = p.figure_rect(art, Point::default(), actor.scale);
        actor.picture = p.figure_rect(art, feet, actor.shown);
        let role = (look.role)(who);
        if matches!(role, Role::Act(_)) {
            let strength = if p.attention.is_on(&id) { 1.0 } else { 0.45 + 0.15 * (p.time * 5.0).sin() };
            p.glow(actor.picture.centre(), area.h * 0.7, p.theme.gold.faded(0.35 * strength));
            p.ornament(
                "ring",
                Rect::around(feet - point(0.0, 4.0), actor.width.min(220.0), 36.0),
                p.theme.gold.faded(strength),
            );
        }
        if who == Who::HERO {
            ambience::flicker(
                p,
                actor.picture.at(0.82, 0.3),
                (70.0 + 12.0 * combat.flame() as f32) * look.playback.presence(who),
            );
        }
        let hurt = look.playback.hurt(who);
        let tint = Colour::WHITE
            .mix(p.theme.raised_edge, 0.7 * look.row.shadow(fighter.at.x))
            .mix(p.theme.foe, hurt)
            .faded(look.playback.presence(who));
        let shudder = if p.calm { 0.0 } else { (hurt * 25.0).sin() * hurt * 7.0 };
        if fighter.gone {
            let away = if p.calm { 0.0 } else { 1.0 - look.playback.presence(who) };
            return sway(p, art, area, feet + point(away * away * 240.0, 0.0), who.0.into(), tint);
        } else if !fighter.alive() {
            return fall(p, art, area, feet, who, look.playback.presence(who));
        }
        sway_at(
            p,
            art,
            area,
            Placement { scale: actor.shown / actor.scale, ..Placement::at(feet + point(shudder, 0.0)) },
            who.0.into(),
            tint,
        );
        let width = area.w.min(actor.width);
        p.widget(id, rect(feet.x - width / 2.0, actor.picture.y, width, feet.y + 30.0 - actor.picture.y), role)
            .text(fighter.name(content))
            .lit = Some(fighter.lit);
        if let (Body::Enemy(enemy), None) = (fighter.body, look.held) {
            p.explain(|area| {
                let (mut text, passive) =
                    (Prose::from(content.enemies[enemy].about.as_str()), content.enemy_text(enemy));
                if !passive.0.is_empty() {
                    text.gap("\n").append(&passive);
                }
                let mut section = Section::new(fighter.name(content), text);
                section.footer.push(format!(
                    "Place {}, {}",
                    fighter.at.x,
                    if fighter.lit { "lit" } else { "in the dark" }
                ));
                section.footer.extend(fighter.leader.then(|| "The fight is won when it dies".to_owned()));
                Tip::beside(
                    area.inset(10.0),
                    [vec![section], Section::keywords(content, &passive), row::sections(content, combat, fighter.at)]
                        .concat(),
                )
            });
        }
    }

    /// The health display and the status row both hang from the feet, so neither ever moves the other.
    fn display(&mut self, p: &mut Painter, look: Look, who: Who, camera: Camera, feet: Point) {
        let (combat, actor, known) = (look.playback.shown(), &mut self.actors[who.index()], p.content.known);
        let (fighter, id, hero) = (&combat[who], id(combat, who), who == Who::HERO);
        let bar = Rect::around(
            camera.project(feet) + point(0.0, 22.0),
            if hero { 190.0 } else { (actor.width - 50.0).clamp(104.0, 220.0) },
            22.0,
        );
        p.health_bar(format!("{id}.hp"), bar, look.playback.health(who, preview::coming_loss(look.outlook, who)));
        let (block, armour) = match hero {
            false => (bar.at(0.0, 0.5) - point(10.0, 2.0), bar.at(1.0, 0.5) + point(10.0, -2.0)),
            true => {
                let (line, apart) =
                    (bar.centre() + point(0.0, 31.0), if fighter.block > 0 && fighter.armour > 0 { 21.0 } else { 0.0 });
                (line - point(apart, 0.0), line + point(apart, 0.0))
            }
        };
        statuses::guard(p, format!("{id}.block"), known.block, fighter.block, block, 36.0);
        statuses::guard(p, format!("{id}.armour"), known.armour, fighter.armour, armour, 36.0);
        counts::chips(p, &id, combat, who, bar.at(0.0, 0.0) + point(4.0, -22.0));
        let offset = if hero { p.theme.player_status_offset } else { p.theme.enemy_status_offset };
        statuses::row(
            p,
            &mut actor.row,
            &id,
            RowAnchor { camera, feet, offset, width: actor.width - 4.0 },
            combat,
            who,
        );
    }

    /// A shade of each enemy where the aimed play would leave it.
    pub fn shades(&self, p: &mut Painter, combat: &Combat, outlook: &Outlook) {
        for (who, actor) in combat.everyone().zip(&self.actors).filter(|(who, _)| combat[*who].alive()) {
            let Some(at) = outlook.of_fighter(who).and_then(|it| it.at).filter(|&at| at != combat[who].at) else {
                continue;
            };
            let (art, feet) = (figure(p, combat[who].body), point(row::x_of(at.x.into()), GROUND.y));
            p.stretched(art, p.figure_rect(art, feet, actor.scale), p.theme.gold.faded(0.5));
            let lift = point(0.0, -96.0);
            preview::arrow(p, &[point(actor.x, GROUND.y) + lift, feet + lift], p.theme.gold);
        }
    }

    /// What the aimed play would do, on each fighter that it touches.
    pub fn previews(&self, p: &mut Painter, combat: &Combat, outlook: &Outlook) {
        let touched: Vec<_> = combat
            .everyone()
            .filter_map(|who| Some((who, preview::of_play(p.content, combat, outlook, who)?)))
            .collect();
        let crowded = touched.iter().filter(|(who, _)| *who != Who::HERO).count() > 1;
        for (who, text) in touched {
            if let Some(actor) = self.actors.get(who.index()) {
                let width = if crowded && who != Who::HERO { actor.width - 4.0 } else { 420.0 };
                preview::callout(
                    p,
                    format!("{}.preview", id(combat, who)),
                    &text,
                    point(actor.x, GROUND.y + 2.0),
                    width,
                );
            }
        }
    }
}

/// Draws a figure leaning and breathing about its feet. `phase` keeps neighbours out of step.
fn sway(p: &mut Painter, art: Option<ArtId>, area: Rect, feet: Point, phase: f32, tint: Colour) {
    sway_at(p, art, area, Placement::at(feet), phase, tint);
}

fn sway_at(p: &mut Painter, art: Option<ArtId>, area: Rect, rest: Placement, phase: f32, tint: Colour) {
    let time = p.time + phase * 1.7;
    let placement =
        Placement { angle: (time * 1.1).sin() * 0.009, scale: rest.scale + (time * 1.9).sin() * 0.007, ..rest };
    p.placed(placement, |p| p.stretched(art, area, tint));
}

/// Draws a figure keeling over and going up in sparks, as its `presence` runs down to 0.
fn fall(p: &mut Painter, art: Option<ArtId>, area: Rect, feet: Point, who: Who, presence: f32) {
    let gone = if p.calm { 0.0 } else { 1.0 - presence };
    let placement = Placement {
        angle: gone * gone * if who == Who::HERO { -0.5 } else { 0.35 },
        scale: 1.0 - 0.15 * gone,
        ..Placement::at(feet)
    };
    let tint = Colour::WHITE.mix(p.theme.ink, 1.0 - presence).faded(presence * 2.0);
    p.placed(placement, |p| p.stretched(art, area, tint));
    for spark in 0..(area.w / 12.0) as u32 {
        let from = area.moved(feet).at(0.15 + 0.7 * scatter(spark), 0.25 + 0.7 * scatter(spark + 99));
        let at = from - point(0.0, gone * (40.0 + 90.0 * scatter(spark + 7)));
        p.ornament("spark", Rect::square(at, 18.0), p.theme.gold.faded(pulse(gone)));
    }
}
