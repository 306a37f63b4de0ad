//! 2048 on Bevy.
//!
//! [`run`] is the whole program. [`add_game`] adds the game to an app that needs no window, so
//! tests run it headless. Within each frame, data goes one way through [`GameSystems`]:
//!
//! ```text
//! input --Intent--> logic --Outcome--> ui, tween, feedback, persistence
//! ```
//!
//! The feature `unstable` adds hooks for this project's own tests. Any release may change them.

/// The layers, from the bottom up. Each uses only those before it; `tests/game/layers.rs` checks.
///
/// They are wrapped in a module because release 1.0.0 took several of their names for public paths.
#[path = "."]
mod game {
    pub(crate) mod model;

    pub(crate) mod host;

    pub(crate) mod text;

    pub(crate) mod persistence;

    pub(crate) mod logic;

    pub(crate) mod input;

    pub(crate) mod ui;

    pub(crate) mod tween;

    pub(crate) mod feedback;

    pub(crate) mod platform;
}

mod released;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

pub use game::{
    model::{GameSystems, Language},
    platform::{add_game, main as run},
};
#[doc(hidden)]
pub use released::*;
