//! The date and the time zone, for one test at a time.

use std::cell::Cell;

use chrono::{DateTime, FixedOffset, NaiveDate};
use twenty48::logic::Calendar;

use super::Player;

thread_local! {
    pub static NOW: Cell<DateTime<FixedOffset>> = Cell::default();
}

pub fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).expect("a date")
}

/// Sets the clock, and runs a frame.
pub fn set(player: &mut Player, time: &str) {
    NOW.set(DateTime::parse_from_rfc3339(time).expect("a valid time"));
    player.app.insert_resource(Calendar(|| NOW.get()));
    player.frames(1);
}
