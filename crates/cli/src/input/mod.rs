//! Reading cases, boards and share codes.
//!
//! Cases have a reader of their own because serde_json holds a whole string in memory, and one
//! string can be a hundred million moves.

mod case;
mod code;
mod encoding;
mod items;
mod json;
mod moves;
mod source;

pub use case::{board_from_text, read_case};
pub use code::CodeArg;
pub use items::{Item, read_items};
pub use json::MAX_NESTING;
pub use moves::{HeldMoves, MAX_HELD_MOVES, MoveSink, moves_from_text, read_moves};
pub use source::Source;
