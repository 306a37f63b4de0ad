//! Records and averages, derived from the entries.

use std::collections::BTreeSet;

use super::{Entry, Mode, Peaks, Profile};

/// How the player has done in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// How many games were begun.
    pub games: usize,
    /// How many reached the goal.
    pub wins: usize,
    /// The best of all the games' high points.
    pub peaks: Peaks,
    /// The score of each game that was played to its end, oldest first.
    pub final_scores: Vec<u64>,
}

impl Statistics {
    /// The mean score of the finished games.
    pub fn mean_score(&self) -> Option<u64> {
        let total: u128 = self.final_scores.iter().copied().map(u128::from).sum();
        total.checked_div(self.final_scores.len() as u128).map(|mean| mean as u64)
    }
}

impl Profile {
    /// The modes that have statistics, and the current one.
    pub fn modes_played(&self) -> BTreeSet<Mode> {
        self.counted().map(Entry::mode).chain([self.entry.mode()]).collect()
    }

    /// The statistics of one mode.
    pub fn statistics(&self, mode: Mode) -> Statistics {
        let mut entries: Vec<_> = self.counted().filter(|entry| entry.mode() == mode).collect();
        entries.sort_by_key(|entry| entry.played_at);
        let mut peaks = Peaks::default();
        entries.iter().for_each(|entry| peaks.absorb(&entry.peaks));
        Statistics {
            games: entries.len(),
            wins: entries.iter().filter(|entry| entry.has_won()).count(),
            peaks,
            final_scores: entries.iter().filter_map(|entry| entry.peaks.final_score).collect(),
        }
    }

    fn counted(&self) -> impl Iterator<Item = &Entry> {
        self.entries().filter(|entry| entry.counts() && entry.is_under_way())
    }
}
