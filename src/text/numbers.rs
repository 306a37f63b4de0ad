//! Numbers and dates.

use chrono::{Datelike, NaiveDate};

/// `31,204`
pub(crate) fn number(value: u64) -> String {
    let digits = value.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `128K` for rank 17, counting in steps of 1024 as players do.
pub(crate) fn short_tile(rank: u8) -> String {
    let unit = ["", "K", "M", "G", "T", "P", "E"][usize::from(rank / 10).min(6)];
    format!("{}{unit}", 1 << (rank % 10))
}

pub(crate) fn tile(rank: u8) -> String {
    (1_u128 << rank.min(127)).to_string()
}

pub(crate) fn gain(points: u64) -> String {
    format!("+{}", number(points))
}

pub(crate) fn percent(share: f32) -> String {
    match share * 100.0 {
        // Rounding must not turn a small chance into none, or a large one into a certainty.
        small if small > 0.0 && small < 0.5 => "under 1%".into(),
        large if (99.5..100.0).contains(&large) => "over 99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

pub(crate) fn date(date: NaiveDate) -> String {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    format!("{}\u{a0}{}\u{a0}{}", date.day(), MONTHS[date.month0() as usize], date.year())
}

pub(super) fn count(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", number(count as u64), if count == 1 { one } else { many })
}
