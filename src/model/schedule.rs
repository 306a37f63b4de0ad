//! The order of a frame.

use bevy::prelude::*;

/// The steps of a frame, in order. An input passes through all of them before the frame is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameSystems {
    /// Touches, clicks, keys and the device's events become intents.
    Input,
    /// Pasted text and links become intents too.
    Request,
    /// Each intent is carried out by its owner.
    Logic,
    /// What follows from it: the replay, the coach and the review go on.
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
