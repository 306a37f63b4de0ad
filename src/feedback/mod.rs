//! What the game gives back besides its picture: sound, vibration, speech, a description and the trace.

mod audio;
mod description;
mod haptics;
mod requests;
mod speech;
mod trace;

pub use audio::{MAX_EFFECTS, PEAK, SAMPLE_RATE, Samples, Sound};
use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        audio::plugin,
        description::plugin,
        haptics::plugin,
        requests::plugin,
        speech::plugin,
        trace::plugin,
    ));
}
