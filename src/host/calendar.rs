//! What differs from run to run: the date, the time that work takes, and luck.

use std::{sync::LazyLock, time::Duration};

use bevy::{platform::time::Instant, prelude::*};
use chrono::{DateTime, FixedOffset, NaiveDate, Timelike};
use rand::{
    SeedableRng,
    rngs::{StdRng, SysRng},
};

/// The local date and time. Tests replace it.
#[derive(Resource, Clone, Copy)]
pub struct Calendar(pub fn() -> DateTime<FixedOffset>);

impl Default for Calendar {
    fn default() -> Self {
        Self(|| chrono::Local::now().fixed_offset())
    }
}

impl Calendar {
    /// The player's date.
    pub fn today(&self) -> NaiveDate {
        self.0().date_naive()
    }

    /// The player's date and time, as a count of seconds.
    pub(crate) fn second(&self) -> i64 {
        self.0().naive_local().and_utc().timestamp()
    }

    /// The player's date at a time from an entry.
    pub fn date_at(&self, millis: i64) -> NaiveDate {
        // The limit leaves room for any time zone's offset.
        let time = DateTime::from_timestamp_millis(millis.clamp(0, 1 << 47)).unwrap_or_default();
        time.with_timezone(self.0().offset()).date_naive()
    }

    /// How long the player's day still lasts, at least.
    pub(crate) fn until_midnight(&self) -> Duration {
        Duration::from_secs(86_400 - u64::from(self.0().num_seconds_from_midnight()))
    }

    pub(crate) fn millis(&self) -> i64 {
        self.0().timestamp_millis()
    }
}

/// Times work within a frame. Tests replace it, so that a frame does as much on any machine.
#[derive(Resource, Clone, Copy)]
pub struct Stopwatch(pub fn() -> Duration);

impl Default for Stopwatch {
    fn default() -> Self {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self(|| START.elapsed())
    }
}

/// Where seeds and the names of games come from. Tests replace it.
#[derive(Resource)]
pub struct Luck(pub StdRng);

impl Default for Luck {
    fn default() -> Self {
        let from_clock = |_| StdRng::seed_from_u64(Calendar::default().millis() as u64);
        Self(StdRng::try_from_rng(&mut SysRng).unwrap_or_else(from_clock))
    }
}
