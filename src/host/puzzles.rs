//! The daily puzzles, which a browser downloads after the first frame.

use bevy::prelude::*;
use chrono::NaiveDate;
use twenty48_coach::DailyPuzzle;

/// It counts as changed when they arrive.
#[derive(Resource, PartialEq)]
pub(crate) struct Puzzles {
    pub(crate) have_come: bool,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self { have_come: DailyPuzzle::try_on(0).is_some() }
    }
}

impl Puzzles {
    pub(crate) fn on(&self, date: NaiveDate) -> Option<DailyPuzzle> {
        DailyPuzzle::try_on(date.to_epoch_days()).filter(|_| self.have_come)
    }

    /// The par of a puzzle's day.
    pub(crate) fn par(&self, date: Option<NaiveDate>) -> Option<u64> {
        Some(self.on(date?)?.par as u64)
    }
}
