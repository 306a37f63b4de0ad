//! Brings the coach into the game. It thinks in slices between frames, on every platform alike,
//! so it needs no threads and never holds up an input.

pub(super) mod advice;
pub(super) mod review;

use std::time::Duration;

pub use advice::Hint;
use bevy::{platform::time::Instant, prelude::*};
pub use review::Reviewing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((advice::plugin, review::plugin));
}

/// Repeats a slice of work until it has an answer or this frame's share of time is spent.
fn work_for<T>(share: Duration, mut slice: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let answer = slice();
        if answer.is_some() || start.elapsed() >= share {
            return answer;
        }
    }
}
