//! Reading cases, boards and share codes.
//!
//! Cases have a reader of their own because serde_json holds a whole string in memory, and one
//! string can be a hundred million moves. struson streams strings, and is little slower, but it
//! holds whole keys, refuses input that we promise to take (a byte-order mark between cases, a tab
//! in a string, NaN under an unknown key), and keeps its buffer to itself, which bare boards need.

mod board;
mod case;
mod challenge;
mod code;
mod items;
mod json;
mod moves;
mod source;

pub use board::board_option;
pub use case::read_case;
pub use code::CodeArg;
pub use items::{Item, read_items};
pub use json::MAX_NESTING;
pub use moves::{HeldMoves, MAX_HELD_MOVES, MoveSink, moves_from_text, read_moves};
pub use source::Source;
