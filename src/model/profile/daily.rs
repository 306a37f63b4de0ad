//! The daily game.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};
use twenty48_board::{Game, Rules};

use super::{Entry, Kind, Profile};

/// The game that everybody gets on a date. Its seed is the date as a number, such as 20261225.
pub fn daily_game(date: NaiveDate) -> Game {
    let seed =
        u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day());
    Game::new(Rules::default(), seed)
}

impl Profile {
    /// The last attempt at a date's game, unless it has been deleted.
    pub fn daily_in_progress(&self, date: NaiveDate) -> Option<&Entry> {
        self.waiting(|entry| entry.kind == Kind::Daily(date))
    }

    /// How many days in a row the daily game was won or played to its end, up to `today`.
    ///
    /// A streak still stands on a day whose game is yet to be played.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let done =
            self.entries().filter(|entry| entry.has_won() || entry.peaks.final_score.is_some());
        let days: BTreeSet<_> = done
            .filter_map(|entry| match entry.kind {
                Kind::Daily(date) => Some(date),
                _ => None,
            })
            .collect();
        let backwards = std::iter::successors(Some(today), NaiveDate::pred_opt);
        let backwards = backwards.skip(usize::from(!days.contains(&today)));
        backwards.take_while(|day| days.contains(day)).count()
    }
}
