//! Numbers and dates.

use chrono::{Datelike, NaiveDate};

use super::{Words, msg, say};

/// `128K` for rank 17, counting in steps of 1024 as players do.
pub(crate) fn short_tile(rank: u8) -> String {
    let unit = ["", "K", "M", "G", "T", "P", "E"][usize::from(rank / 10).min(6)];
    format!("{}{unit}", 1 << (rank % 10))
}

pub(crate) fn tile(rank: u8) -> String {
    (1_u128 << rank.min(127)).to_string()
}

/// `31,204`
pub(super) fn grouped(value: u64) -> String {
    let digits = value.to_string();
    Vec::from_iter(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy)).join(",")
}

impl Words {
    pub(crate) fn number(&self, value: u64) -> String {
        grouped(value)
    }

    pub(crate) fn percent(&self, share: f32) -> String {
        match share * 100.0 {
            // Rounding must not turn a small chance into none, or a large one into a certainty.
            small if small > 0.0 && small < 0.5 => self.get(msg::PERCENT_TINY),
            large if (99.5..100.0).contains(&large) => self.get(msg::PERCENT_HUGE),
            percent => say!(self, PERCENT, value = percent.round() as u32),
        }
    }

    /// As [`percent`](Self::percent), where there is room for four characters.
    pub(crate) fn short_percent(&self, share: f32) -> String {
        match share * 100.0 {
            small if small > 0.0 && small < 0.5 => self.get(msg::PERCENT_TINY_SHORT),
            large if (99.5..100.0).contains(&large) => self.get(msg::PERCENT_HUGE_SHORT),
            _ => self.percent(share),
        }
    }

    /// `2:41`
    pub(crate) fn clock(&self, milliseconds: u64) -> String {
        let seconds = milliseconds / 1_000;
        say!(
            self,
            CLOCK,
            minutes = (seconds / 60).to_string(),
            seconds = format!("{:02}", seconds % 60)
        )
    }

    /// `2:41.3`
    pub(crate) fn time(&self, milliseconds: u64) -> String {
        say!(
            self,
            TIME_AND_TENTHS,
            clock = self.clock(milliseconds),
            tenths = milliseconds / 100 % 10
        )
    }

    /// `25 Dec`
    pub(crate) fn day_and_month(&self, date: NaiveDate) -> String {
        say!(self, DAY_AND_MONTH, day = date.day(), month = say!(self, MONTH, month = date.month()))
    }

    /// The letter that heads a day of the week.
    pub(crate) fn weekday(&self, date: NaiveDate) -> String {
        say!(self, WEEKDAY, day = date.weekday().number_from_monday())
    }

    pub(crate) fn date(&self, date: NaiveDate) -> String {
        let month = say!(self, MONTH, month = date.month());
        say!(self, DATE, day = date.day(), month = month, year = date.year().to_string())
    }

    /// A date in as few words as tell it apart, seen from today.
    pub(crate) fn short_date(&self, date: NaiveDate, today: NaiveDate) -> String {
        match date {
            _ if date == today => self.get(msg::TODAY),
            _ if date.year() != today.year() => self.date(date),
            _ => self.day_and_month(date),
        }
    }
}
