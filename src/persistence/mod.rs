//! Saving and loading.

mod medium;

pub use medium::{Fault, Medium, Side};

/// The version of the stored data and of backups that this game writes.
pub const FORMAT_VERSION: u32 = 1;
