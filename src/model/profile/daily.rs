//! The daily game, the daily puzzle, and the streak that either extends.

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

    /// The attempt that is the result of a date's puzzle: the first.
    pub(crate) fn puzzle_result(&self, date: NaiveDate) -> Option<&Entry> {
        let attempts =
            self.entries().filter(|it| it.puzzle_date() == Some(date) && it.is_under_way());
        // Two devices may each have a first. Looking at one must not change which it is.
        attempts.min_by_key(|it| (it.retry, it.done_at.unwrap_or(i64::MAX), it.id))
    }

    /// Whether the player knew a game's tiles from an earlier one.
    pub(crate) fn is_retry(&self, entry: &Entry) -> bool {
        let first = entry.puzzle_date().and_then(|date| self.puzzle_result(date));
        entry.retry || first.is_some_and(|first| first.id != entry.id)
    }

    /// Ends the other attempts at the puzzle on the board, which could profit from this one.
    pub(crate) fn give_up_other_attempts(&mut self) {
        let Some(date) = self.entry.puzzle_date() else { return };
        let open = self.others().filter(|it| it.puzzle_date() == Some(date) && !it.is_settled());
        for id in Vec::from_iter(open.map(|it| it.id)) {
            self.find_mut(id).into_iter().for_each(Entry::give_up);
        }
    }

    /// The days whose full game or puzzle was won or played to its end, by the end of the next.
    pub(crate) fn streak_days(&self) -> BTreeSet<NaiveDate> {
        self.entries()
            .filter(|entry| entry.is_done() && !entry.late)
            .filter_map(Entry::day)
            .collect()
    }

    /// How many days in a row the daily game or puzzle was done in time, up to `today`.
    ///
    /// A streak still stands on a day whose game is yet to be played.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = self.streak_days();
        let backwards = std::iter::successors(Some(today), NaiveDate::pred_opt);
        let backwards = backwards.skip(usize::from(!days.contains(&today)));
        backwards.take_while(|day| days.contains(day)).count()
    }
}
