//! The past run that is open, with its record once that has been fetched, and the second look at it.

use crate::bots::{Moment, Review};
use crate::content::Content;
use crate::content::id::DeedId;
use crate::rules::record::{Leg, PastRun, Record, Tale};

// No run comes near these, and someone's file cannot make a page endless.
const MOST_STOPS: usize = 500;
const MOST_LISTED: usize = 60;

pub enum Legs {
    /// The key that has been asked for.
    Awaited(u64),
    /// Why there are none, if it is for any reason but age.
    Gone(Option<String>),
    Held(Vec<Leg>),
}

pub struct Study {
    pub run: PastRun,
    pub tale: Tale,
    pub legs: Legs,
    pub review: Review,
    /// Those that a run which has just ended was the first to do.
    pub new_deeds: Vec<DeedId>,
}

impl Study {
    /// In the units of [`Review::work`].
    pub const WORK_A_FRAME: usize = 200;

    pub fn of(run: PastRun, legs: Legs) -> Self {
        let mut tale = run.tale().unwrap_or_default();
        tale.stops.truncate(MOST_STOPS);
        tale.score.truncate(MOST_LISTED);
        for stop in &mut tale.stops {
            stop.enemies.truncate(MOST_LISTED);
            stop.picks.truncate(MOST_LISTED);
            stop.picks.iter_mut().for_each(|pick| pick.passed.truncate(MOST_LISTED));
        }
        Self { run, tale, legs, review: Review::default(), new_deeds: Vec::new() }
    }

    pub fn held(&self) -> Option<&[Leg]> {
        if let Legs::Held(legs) = &self.legs { Some(legs) } else { None }
    }

    /// The same, or why it cannot be watched.
    pub fn watchable(&self, content: &Content) -> Result<&[Leg], String> {
        match &self.legs {
            Legs::Held(legs) if !legs.is_empty() => Ok(legs),
            Legs::Held(_) => Err(content.words("record-no-moves").to_owned()),
            Legs::Awaited(_) => Err(content.words("record-awaited").to_owned()),
            Legs::Gone(Some(why)) => Err(why.clone()),
            Legs::Gone(None) if self.run.story.is_none() => Err(content.words("record-before-records").to_owned()),
            Legs::Gone(None) => Err(content.words("record-too-old").to_owned()),
        }
    }

    pub fn record(&self) -> Option<Record> {
        Some(Record { run: self.run.clone(), legs: self.held()?.to_vec() })
    }

    pub fn moment(&self, index: usize) -> Option<&Moment> {
        self.review.moments()?.get(index)
    }

    pub fn is_working(&self) -> bool {
        self.held().is_some() && self.review.moments().is_none()
    }

    pub fn percent_done(&self) -> usize {
        self.review.percent_done(self.held().unwrap_or_default())
    }

    pub fn work(&mut self, content: &Content, allowance: usize) {
        if let Legs::Held(legs) = &self.legs {
            self.review.work(content, legs, allowance);
        }
    }

    /// The content has been replaced.
    pub fn forget_ids(&mut self) {
        (self.review, self.new_deeds) = Default::default();
    }
}
