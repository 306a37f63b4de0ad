//! 2048 on Bevy.

pub mod launch;
pub mod options;
pub mod persistence;
pub mod platform;
