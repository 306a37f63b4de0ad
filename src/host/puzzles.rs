//! The daily puzzles, which a browser downloads after the first frame.

use bevy::prelude::*;
use chrono::NaiveDate;
use twenty48_coach::DailyPuzzle;

use crate::model::Notice;

/// It counts as changed when they arrive, or fail to.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) enum Puzzles {
    Here,
    Coming,
    #[allow(dead_code, reason = "only the web has to download them")]
    Failed,
}

impl Default for Puzzles {
    fn default() -> Self {
        if DailyPuzzle::try_on(0).is_some() { Self::Here } else { Self::Coming }
    }
}

impl Puzzles {
    /// A date's puzzle, or why there is none.
    pub(crate) fn on(&self, date: NaiveDate) -> Result<DailyPuzzle, Notice> {
        match self {
            Self::Here => DailyPuzzle::try_on(date.to_epoch_days()).ok_or(Notice::NoPuzzles),
            Self::Coming => Err(Notice::PuzzlesComing),
            Self::Failed => Err(Notice::NoPuzzles),
        }
    }

    /// The par of a puzzle's day.
    pub(crate) fn par(&self, date: Option<NaiveDate>) -> Option<u64> {
        Some(self.on(date?).ok()?.par as u64)
    }
}
