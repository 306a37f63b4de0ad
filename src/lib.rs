//! 2048 on Bevy.
//!
//! [`add_game`] adds the whole game to an app and needs no window, so tests run it headless.
//! [`launch`] puts it in a real one. Within each frame, data goes one way through [`GameSystems`]:
//!
//! ```text
//! input --Intent--> logic --Outcome--> ui, tween, audio, persistence
//! ```

pub mod audio;
pub mod coaching;
pub mod input;
pub mod launch;
pub mod logic;
pub mod messages;
pub mod navigation;
pub mod options;
pub mod pacing;
pub mod persistence;
pub mod platform;
pub mod profile;
pub mod replay;
pub mod tween;
pub mod ui;

mod feedback;
mod text;
mod trace;
mod transfer;

use bevy::prelude::*;

use crate::{launch::Launch, platform::Host};

/// The steps of a frame, in order. An input passes through all of them before the frame is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameSystems {
    /// Touches, clicks, keys and the device's events become intents.
    Input,
    /// Pasted codes, replays and the store turn into intents for the game.
    Request,
    /// The game changes.
    Logic,
    /// What follows from it: the screen in front, the coach, the layout and the palette.
    Derive,
    /// The interface is brought up to date.
    Ui,
    /// Tiles are set moving.
    Tween,
    /// Changes go to the store.
    Persistence,
    /// Sound, vibration, speech and the trace.
    Feedback,
}

/// Adds the game to an app that has the plugins of [`launch::headless_plugins`] or a superset.
pub fn add_game(app: &mut App, launch: Launch) {
    use GameSystems::*;
    let order = (Input, Request, Logic, Derive, Ui, Tween, Persistence, Feedback);
    app.configure_sets(Update, order.chain())
        .insert_resource(launch.options)
        .insert_resource(launch.inbox)
        .insert_non_send(Host(launch.device))
        .add_plugins((messages::plugin, pacing::plugin));
    persistence::attach(app, launch.medium);
    app.add_plugins((
        input::plugin,
        transfer::plugin,
        replay::plugin,
        logic::plugin,
        navigation::plugin,
        coaching::plugin,
        ui::plugin,
        tween::plugin,
        audio::plugin,
        feedback::plugin,
        trace::plugin,
    ));
}
