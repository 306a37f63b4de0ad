//! What each day of the week asks of its puzzle.

use std::ops::RangeInclusive;

/// How often the casual player tries a puzzle.
pub const CASUAL_TRIES: usize = 20;

/// The bounds on one weekday's puzzles.
pub struct Weekday {
    /// The ranks of its goals.
    pub goals: RangeInclusive<u8>,
    pub par: RangeInclusive<usize>,
    /// Out of [`CASUAL_TRIES`].
    pub casual_wins: RangeInclusive<usize>,
}

/// From Monday to Sunday.
pub const WEEK: [Weekday; 7] = [
    Weekday { goals: 8..=9, par: 14..=28, casual_wins: 15..=20 },
    Weekday { goals: 8..=9, par: 18..=32, casual_wins: 12..=17 },
    Weekday { goals: 8..=10, par: 20..=36, casual_wins: 10..=15 },
    Weekday { goals: 9..=10, par: 24..=42, casual_wins: 9..=14 },
    Weekday { goals: 10..=11, par: 28..=46, casual_wins: 7..=12 },
    Weekday { goals: 10..=11, par: 30..=54, casual_wins: 2..=8 },
    Weekday { goals: 11..=11, par: 40..=60, casual_wins: 1..=6 },
];
