//! The figures of a card battle, each with its health display and its status row.

use smol_str::format_smolstr;

use super::row::{self, Row};
use crate::content::art::ArtId;
use crate::content::prose::Prose;
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::{Body, Combat, Side, Tool, Who};
use crate::rules::damage::Origin;
use crate::rules::forecast::Outlook;
use crate::rules::route::NodeKind;
use crate::rules::run::Run;
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::scenes::parts::chrome::Chrome;
use crate::scenes::parts::playback::Playback;
use crate::scenes::parts::poses::Figure;
use crate::scenes::parts::{ambience, counts, preview, statuses};
use crate::ui::camera::Camera;
use crate::ui::frame::Role;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::input::Device;
use crate::ui::motion::{approach, pulse};
use crate::ui::stage::Layout;
use crate::ui::widgets::{Growth, Overflow, RowAnchor, Section, StatusRow, Tip};

const WIDEST: f32 = 400.0;
/// How far neighbours' pictures may overlap.
const CROWDING: f32 = 1.3;
/// Where companions stand, from the hero's feet, and how wide they are, in widths of the hero's room.
const COMPANION_FEET: [Point; 3] = [point(-0.53, -0.09), point(0.52, -0.09), point(0.77, -0.18)];
const PHONE_COMPANION_FEET: [Point; 3] = [point(-0.5, -0.02), point(-0.36, -0.3), point(0.4, -0.12)];
const COMPANION_WIDTH: f32 = 0.44;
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
    feet: Point,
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
    fn arrange(&mut self, p: &Painter, playback: &Playback, row: &Row) {
        let (combat, known) = (playback.shown(), self.actors.len());
        self.actors.resize_with(combat.fighters().len(), || {
            let row = StatusRow::new(Growth::Down, Overflow::Wrap);
            Actor { feet: Point::default(), width: 0.0, scale: 1.0, shown: 1.0, picture: Rect::default(), row }
        });
        let natural = |who: Who| p.figure_rect(figure(p, combat[who].body), Point::default(), 1.0);
        for (who, actor) in combat.everyone().zip(&mut self.actors) {
            let (size, slot, ground) = (natural(who), row.settled(combat[who].at.x), row.ground);
            let stepped = |scale: f32| (scale.min(1.0) * 40.0).floor().max(1.0) / 40.0;
            actor.feet = row.feet(playback.position(who).x);
            if who == Who::HERO {
                (actor.width, actor.scale) =
                    (ground.hero_display.w, stepped((slot.h / size.h).min(slot.w * CROWDING / size.w)));
            } else if combat[who].alive() {
                let x = slot.centre().x;
                let others = || combat.living(Side::Enemy).filter(|&other| other != who);
                let gaps = || others().map(|other| (other, (row.settled(combat[other].at.x).centre().x - x).abs()));
                let room = 2.0 * (p.room.right() - x).min(x - ground.places.x + p.layout.pick(44.0, 0.0, 12.0));
                let share =
                    gaps().map(|(other, gap)| 2.0 * gap * size.w / (size.w + natural(other).w)).fold(room, f32::min);
                let widest = p.sized(room.min(WIDEST).min(size.w.max(slot.w) + 14.0), slot.w);
                actor.width = gaps().map(|(_, gap)| gap).fold(widest, f32::min);
                let tallest = (slot.h - p.theme.icon.0 * p.sized(1.4, 1.1)) / size.h;
                actor.scale = stepped((share * CROWDING / size.w).min(tallest).min(p.sized(1.0, slot.h / 290.0)));
            }
            actor.shown = if who.index() < known { actor.shown } else { actor.scale };
        }
    }

    pub fn describe(&mut self, p: &mut Painter, run: &Run, look: Look) {
        let combat = look.playback.shown();
        self.arrange(p, look.playback, look.row);
        let (ground, shake) = (look.row.ground, look.playback.sparks.shake(p) * look.row.ground.size);
        let (rest, zoom) = (ground.places.at(0.5, 1.0), p.theme.world_unit.0 * p.sized(1.0, 0.7));
        let (still, camera) = (
            Camera { focus: Point::default(), screen: rest, zoom },
            Camera { focus: Point::default(), screen: rest + shake, zoom },
        );
        let lunge = |who: Who| {
            let lunge = look.playback.lunge(who).filter(|_| !p.calm).map_or(0.0, |(_, share)| share * LUNGE);
            point(if who == Who::HERO { lunge } else { -lunge }, 0.0)
        };
        let feet: Vec<Point> =
            combat.everyone().zip(&self.actors).map(|(who, actor)| still.unproject(actor.feet) + lunge(who)).collect();
        let hero_display = still.unproject(ground.hero_display.at(0.5, 0.0)) + lunge(Who::HERO);
        // An upright phone's hero stands below the backdrop's own ground, in a pool of the lantern's light.
        if p.layout == Layout::Upright {
            let pool =
                Rect::around(ground.hero.at(0.4, 0.96), (ground.hero.w * 2.6).round(), (ground.hero.w * 0.62).round());
            p.ornament("glow", pool, p.theme.deep_gold.faded(0.75));
        }
        for (friend, apart) in run.party.present().zip(p.sized(COMPANION_FEET, PHONE_COMPANION_FEET)) {
            let (art, at) = (figure(p, Body::Unit(friend.unit)), ground.hero.at(0.5, 1.0) + apart * ground.hero.w);
            let scale = (COMPANION_WIDTH * ground.hero.w / p.figure_rect(art, at, 1.0).w).min(0.62 * ground.size);
            let area = p.figure_rect(art, Point::default(), scale);
            // It springs forward as its passive acts.
            let glint = look.playback.sparks.glints.iter().rfind(|(origin, _)| *origin == Origin::Unit(friend.unit));
            let acting = glint.map_or(0.0, |&(_, share)| pulse(share));
            let feet = at + shake + point(34.0, -20.0) * if p.calm { 0.0 } else { acting * ground.size };
            p.glow(feet - point(0.0, area.h / 2.0), area.h, p.theme.gold.faded(0.7 * acting));
            p.tinted(p.theme.grey.mix(Colour::WHITE, 0.35 + 0.65 * acting), |p| {
                Figure::new(art, area, Colour::WHITE).sway(p, Placement::at(feet), at.x)
            });
        }
        // The larger stand behind.
        let mut present: Vec<Who> = combat.everyone().filter(|&who| look.playback.presence(who) > 0.0).collect();
        present.sort_by_key(|&who| (who != Who::HERO, -combat[who].max_hp / 60));
        for who in present {
            self.body(p, look, who, camera.project(feet[who.index()]));
        }
        for who in combat.everyone().filter(|&who| combat[who].alive()) {
            self.display(p, look, who, camera, if who == Who::HERO { hero_display } else { feet[who.index()] });
        }
        let mut notable =
            combat.living(Side::Enemy).filter(|_| matches!(run.node(), Some(NodeKind::Elite | NodeKind::Boss)));
        let mightiest = combat.fighters()[1..].iter().map(|enemy| enemy.max_hp).max();
        if let Some(who) = notable.find(|&who| Some(combat[who].max_hp) == mightiest) {
            let at = camera.project(feet[who.index()]) - point(0.0, 10.0);
            // On a phone it would hide a neighbour's Block.
            if !p.layout.is_phone() || combat.living(Side::Enemy).count() == 1 {
                p.pill(
                    combat[who].name(p.content),
                    at - point(0.0, p.sized(0.0, 6.0)),
                    p.sized(p.body(), p.least()).bold().coloured(p.theme.gold),
                );
            }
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
                Rect::around(
                    feet - point(0.0, 4.0),
                    area.w.min(actor.width).min(220.0),
                    36.0 * look.row.ground.size.sqrt(),
                ),
                p.theme.gold.faded(strength),
            );
        }
        if who == Who::HERO {
            ambience::flicker(
                p,
                actor.picture.at(0.82, 0.3),
                (70.0 + 12.0 * combat.flame() as f32) * look.row.ground.size * look.playback.presence(who),
            );
        }
        let hurt = look.playback.hurt(who);
        let tint = Colour::WHITE
            .mix(p.theme.raised_edge, 0.7 * look.row.shadow(fighter.at.x))
            .mix(p.theme.foe, hurt)
            .faded(look.playback.presence(who));
        let shudder = if p.calm { 0.0 } else { (hurt * 25.0).sin() * hurt * 7.0 };
        let (figure, behind) = (Figure::new(art, area, tint), if who == Who::HERO { -1.0 } else { 1.0 });
        if fighter.gone {
            let away = if p.calm { 0.0 } else { 1.0 - look.playback.presence(who) };
            return figure.sway(p, Placement::at(feet + point(away * away * 240.0, 0.0)), who.0.into());
        } else if !fighter.alive() {
            return figure.fall(p, feet, behind, look.playback.presence(who));
        }
        let lunge = look.playback.lunge(who).filter(|_| !p.calm).map_or(0.0, |(_, share)| share);
        let (at, angle) = (feet + point(shudder, 0.0), -behind * lunge * if lunge < 0.0 { 0.3 } else { 0.08 });
        figure.sway(p, Placement { at, angle, scale: actor.shown / actor.scale, detail: 1.0 }, who.0.into());
        let (ground, target) = (look.row.ground, p.theme.target.0);
        let width = area.w.min(actor.width).min(if who == Who::HERO { ground.hero.w } else { f32::MAX }).max(target);
        let mut reach =
            Rect::around(feet, width, 0.0).between(actor.picture.y.min(feet.y - target), feet.y + 30.0 * ground.size);
        // A card that is let go on an enemy's intent or statuses is meant for that enemy.
        if look.held.is_some() && who != Who::HERO {
            reach = Rect::around(feet, actor.width, 0.0)
                .between(reach.y - 2.0 * p.theme.icon.0, feet.y + ground.depth - target / 4.0);
        }
        p.widget(id, reach.within(Chrome::of(p).open), role).text(fighter.name(content)).lit = Some(fighter.lit);
        p.speak(|| {
            let health = say!(content, "cast-health", hp = fighter.hp, most = fighter.max_hp);
            let place = Some(row::spoken_place(content, fighter.at, fighter.lit)).filter(|_| who != Who::HERO);
            [Some(fighter.name(content).to_owned()), Some(health), place]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(", ")
        });
        if let (Body::Enemy(enemy), None) = (fighter.body, look.held) {
            p.explain(|area| {
                let (mut text, passive) =
                    (Prose::from(content.enemies[enemy].about.as_str()), content.enemy_text(enemy));
                if !passive.0.is_empty() {
                    text.gap("\n").append(&passive);
                }
                let mut section = Section::new(fighter.name(content), text);
                section.footer.push(row::spoken_place(content, fighter.at, fighter.lit));
                section.footer.extend(fighter.leader.then(|| content.words("cast-fight-won").to_owned()));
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
        let (height, guard) = (p.small().size + p.sized(6.0, 2.0), p.theme.icon.0 * p.sized(1.3, 1.1));
        let width = p
            .sized(if hero { 190.0 } else { (actor.width - 50.0).clamp(104.0, 220.0) }, (actor.width - 8.0).min(140.0));
        let bar = Rect::around(camera.project(feet) + point(0.0, p.sized(height, height * 0.8)), width, height);
        p.health_bar(
            format_smolstr!("{id}.hp"),
            bar,
            look.playback.health(who, preview::coming_loss(look.outlook, who)),
        );
        // Only the wide layout has a line to spare for the hero's Block and Armour.
        let has_line = hero && !p.layout.is_phone();
        let apart = point(if fighter.block > 0 && fighter.armour > 0 { guard * 0.6 } else { 0.0 }, 0.0);
        let (block, armour) = match p.layout.is_phone() {
            true => {
                (bar.corner() + point(guard * 0.4, -guard * 0.4), bar.at(1.0, 0.0) - point(guard * 0.4, guard * 0.4))
            }
            false if has_line => (bar.at(0.5, 1.9) - apart, bar.at(0.5, 1.9) + apart),
            false => (bar.at(0.0, 0.4) - point(6.0, 0.0), bar.at(1.0, 0.4) + point(6.0, 0.0)),
        };
        statuses::guard(p, format_smolstr!("{id}.block"), known.block, fighter.block, block, guard);
        statuses::guard(p, format_smolstr!("{id}.armour"), known.armour, fighter.armour, armour, guard);
        counts::chips(p, &id, combat, who, bar.corner() + p.sized(point(4.0, -26.0), point(guard * 0.4, -guard * 1.4)));
        let offset = if has_line { p.theme.player_status_offset } else { p.theme.enemy_status_offset };
        let depth = look.row.ground.depth + offset * camera.zoom;
        statuses::row(
            p,
            &mut actor.row,
            &id,
            RowAnchor { camera, feet, offset, width: actor.width - 3.0, depth },
            combat,
            who,
        );
    }

    /// A shade of each enemy where the aimed play would leave it.
    pub fn shades(&self, p: &mut Painter, row: &Row, combat: &Combat, outlook: &Outlook) {
        for (who, actor) in combat.everyone().zip(&self.actors).filter(|(who, _)| combat[*who].alive()) {
            let Some(at) = outlook.of_fighter(who).and_then(|it| it.at).filter(|&at| at != combat[who].at) else {
                continue;
            };
            let (art, feet) = (figure(p, combat[who].body), row.feet(at.x.into()));
            p.stretched(art, p.figure_rect(art, feet, actor.scale), p.theme.gold.faded(0.5));
            let lift = point(0.0, -96.0 * row.ground.size);
            preview::arrow(p, &[actor.feet + lift, feet + lift], p.theme.gold);
        }
    }

    /// What the aimed play would do, on each fighter that it touches.
    pub fn previews(&self, p: &mut Painter, combat: &Combat, outlook: &Outlook) {
        let touched: Vec<_> = combat
            .everyone()
            .filter_map(|who| Some((who, preview::of_play(p.content, combat, outlook, who)?)))
            .collect();
        // With nothing to forecast, a finger would have no sign of where a card for oneself goes.
        let is_unmarked = touched.is_empty() && p.attention.device == Device::Touch && !p.attention.dragging;
        if let Some(hero) = self.actors.get(Who::HERO.index()).filter(|_| is_unmarked && p.acts("player")) {
            let words = p.words("cast-tap-to-play").into();
            // On its side, a phone has the selected card over the hero.
            let foot = hero.feet + point(0.0, p.theme.icon.0 * p.layout.pick(-0.6, -0.6, 1.6));
            preview::callout(p, "player.prompt".into(), &words, foot, 260.0);
        }
        let crowded = touched.iter().filter(|(who, _)| *who != Who::HERO).count() > 1;
        for (who, text) in touched {
            let (Some(actor), id) = (self.actors.get(who.index()), id(combat, who)) else { continue };
            let (is_squeezed, label) = (crowded && who != Who::HERO, format!("{id}.preview"));
            if is_squeezed && p.layout.is_phone() && !p.attention.is_on(&id) {
                preview::brief_callout(
                    p,
                    label,
                    &text,
                    preview::coming_loss(Some(outlook), who),
                    actor.feet - point(0.0, p.theme.icon.0 * 1.6),
                );
            } else {
                // A finger would hide it at the feet.
                let lift = p.layout.pick(0.0, 2.2, if who == Who::HERO { 0.6 } else { 0.9 });
                let foot = actor.feet + point(0.0, p.sized(2.0, -p.theme.icon.0 * lift));
                preview::callout(
                    p,
                    label,
                    &text,
                    foot,
                    p.sized(if is_squeezed { actor.width - 4.0 } else { 420.0 }, 260.0),
                );
            }
        }
    }
}
