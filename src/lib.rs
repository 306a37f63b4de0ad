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

// The layers, from the bottom up. Each uses only those before it; `tests/game/layers.rs` checks.
// One that shares its name with a released path is public, but only for that path's items.

mod model;

mod host;

mod text;

#[doc(hidden)]
pub mod persistence;

#[doc(hidden)]
pub mod logic;

#[doc(hidden)]
pub mod input;

#[doc(hidden)]
pub mod ui;

#[doc(hidden)]
pub mod tween;

mod feedback;

#[doc(hidden)]
pub mod platform;

mod released;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

pub use model::{GameSystems, Language};
pub use platform::{launch::add_game, main as run};
#[doc(hidden)]
pub use released::*;
