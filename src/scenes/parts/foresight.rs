//! A forecast that is worked out over as many frames as it needs, so that no click waits for it.

use crate::content::Content;
use crate::rules::forecast::{Answers, Survey};

/// The futures that one frame goes through for one forecast. Most have fewer, and are known at once.
pub const FUTURES_A_FRAME: usize = 120;

pub enum Foresight<I: Answers> {
    Working(Box<Survey<I>>),
    Known(I::Answer),
}

impl<I: Answers> Foresight<I> {
    pub fn new(content: &Content, survey: Survey<I>) -> Self {
        let mut foresight = Self::Working(Box::new(survey));
        foresight.work(content, FUTURES_A_FRAME);
        foresight
    }

    pub fn work(&mut self, content: &Content, futures: usize) {
        if let Self::Working(survey) = self
            && let Some(answer) = survey.work(content, futures)
        {
            *self = Self::Known(answer);
        }
    }

    pub fn known(&self) -> Option<&I::Answer> {
        match self {
            Self::Working(_) => None,
            Self::Known(answer) => Some(answer),
        }
    }
}
