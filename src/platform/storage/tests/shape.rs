//! The shape of everything that is stored, which may not change without a new version.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_reflection::{ContainerFormat, Samples, Tracer, TracerConfig};

use super::super::migration::VERSION;
use super::fixtures;
use crate::content::id::Names;
use crate::rules::combat::Combat;
use crate::rules::encounter::{Happening, Reward, Shop};
use crate::rules::run::{Landmarks, Outset, Phase, Run};
use crate::scenes::profile::{Record, Settings};

/// One pass meets one variant of each enum, so this makes more than any enum has variants.
fn trace<T: DeserializeOwned>(tracer: &mut Tracer) {
    for _ in 0..200 {
        tracer.trace_type_once::<T>(&Samples::new()).unwrap();
        // The tracer moves on to an enum's next variant only when it is asked how far it has got.
        for name in ENUMS.split(' ') {
            tracer.check_incomplete_enum(name);
        }
    }
}

const ENUMS: &str = "Arena Ask Body Change Ending Gear Good NodeKind Phase Purpose Side Source Speed Verdict Ware";

/// A line for each type, as serde reads it.
fn shape() -> String {
    let config = TracerConfig::default().is_human_readable(true).default_u8_value(1);
    let mut tracer = Tracer::new(config.default_borrowed_str_value("x").default_string_value("x".into()));
    Names::one_of_each("x").scope(|| {
        // What lies within a variant is traced first, since a variant is entered only until it is known.
        let steps: [fn(&mut Tracer); 10] = [
            trace::<Reward>,
            trace::<Shop>,
            trace::<Happening>,
            trace::<Combat>,
            trace::<Phase>,
            trace::<Run>,
            trace::<Outset>,
            trace::<Landmarks>,
            trace::<Settings>,
            trace::<Record>,
        ];
        steps.into_iter().for_each(|step| step(&mut tracer));
    });
    let types: BTreeMap<String, ContainerFormat> =
        tracer.registry().expect("every enum is listed, and is traced whole");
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
