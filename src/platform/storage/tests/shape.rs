//! The shape of everything that is stored, which may not change without a new version.

use serde::de::DeserializeOwned;
use serde_reflection::{Tracer, TracerConfig};

use super::super::migration::VERSION;
use super::fixtures;
use crate::content::deed::Feat;
use crate::content::effect::{Destination, Fight};
use crate::content::event::{Gain, Lot, Purpose};
use crate::content::id::Names;
use crate::content::label::Period;
use crate::content::lantern::Brightness;
use crate::rules::combat::{Afterwards, Arena, Ask, Body, Gear, Progress, Side, Target, Tool, Verdict};
use crate::rules::counters::{Counted, Keeper};
use crate::rules::damage::Origin;
use crate::rules::encounter::{Change, Good, Rest, Source, Ware};
use crate::rules::record::{Annals, Course, Merit, Outing, Tale, Thing};
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Ending, Guard, Landmarks, Outset, Phase, Run};
use crate::rules::skirmish::Order;
use crate::scenes::profile::{Settings, Speed};

fn trace<T: DeserializeOwned>(tracer: &mut Tracer) {
    tracer.trace_simple_type::<T>().unwrap();
}

/// A line for each type, as serde reads it.
fn shape() -> String {
    let config = TracerConfig::default().is_human_readable(true).default_u8_value(1);
    let mut tracer = Tracer::new(config.default_borrowed_str_value("x").default_string_value("x".into()));
    // The tracer finds every struct by itself, but all of an enum's variants only if it is named, before what holds it.
    let enums = [
        trace::<Brightness>,
        trace::<Period>,
        trace::<Origin>,
        trace::<Counted>,
        trace::<Keeper>,
        trace::<Destination>,
        trace::<Fight>,
        trace::<Lot>,
        trace::<Afterwards>,
        trace::<Arena>,
        trace::<Ask>,
        trace::<Body>,
        trace::<Ending>,
        trace::<Gear>,
        trace::<Good>,
        trace::<NodeKind>,
        trace::<Purpose>,
        trace::<Side>,
        trace::<Source>,
        trace::<Speed>,
        trace::<Verdict>,
        trace::<Gain>,
        trace::<Progress>,
        trace::<Change>,
        trace::<Ware>,
        trace::<Phase>,
        trace::<Guard>,
        trace::<Feat>,
        trace::<Merit>,
        trace::<Outing>,
        trace::<Thing>,
        trace::<Tool>,
        trace::<Target>,
        trace::<Order>,
        trace::<Rest>,
        trace::<Command>,
    ];
    let stored = [
        trace::<Run>,
        trace::<Outset>,
        trace::<Landmarks>,
        trace::<Settings>,
        trace::<Annals>,
        trace::<Tale>,
        trace::<Course>,
    ];
    Names::one_of_each("x").scope(|| enums.into_iter().chain(stored).for_each(|trace| trace(&mut tracer)));
    let types = tracer.registry().expect("a stored enum is new: name it above, and add a step in storage/migration.rs");
    types.iter().map(|(name, format)| format!("{name} {}\n", serde_json::to_string(format).unwrap())).collect()
}

#[test]
fn the_stored_shape_is_that_of_its_version() {
    let (path, now) = (fixtures::folder(VERSION).join("shape.txt"), shape());
    if !path.exists() {
        std::fs::create_dir_all(fixtures::folder(VERSION)).and_then(|()| std::fs::write(&path, &now)).unwrap();
        panic!("version {VERSION} is new, so its shape has been written to {}; commit it", path.display());
    }
    let kept = std::fs::read_to_string(path).unwrap();
    let changed: Vec<&str> = now.lines().filter(|line| kept.lines().all(|known| known != *line)).collect();
    assert!(now.lines().eq(kept.lines()), "these need a new step in storage/migration.rs: {changed:#?}");
}
