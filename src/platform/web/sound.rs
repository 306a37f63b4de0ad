//! Tells the page when there is something to hear.
//!
//! Bevy mixes without pause on the page's only thread, silence included. `web/sound.js` therefore
//! runs the audio context only while it is told that something is sounding.

use bevy::prelude::*;

/// Reports each change to the page.
pub fn plugin(app: &mut App) {
    app.add_systems(Last, report);
}

/// The game removes a sound's player as soon as the sound has ended.
fn report(players: Query<(), With<AudioSink>>, mut was_sounding: Local<bool>) {
    let is_sounding = !players.is_empty();
    if std::mem::replace(&mut *was_sounding, is_sounding) != is_sounding {
        super::page::tell("sounding", is_sounding);
    }
}
