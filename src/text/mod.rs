//! Every word that the player sees or hears, from the message catalogue in `assets/text`.

mod catalogue;
mod coach;
mod contests;
mod following;
mod game;
mod lessons;
mod numbers;
mod speech;
mod trouble;

/// A [`Key`] for each message of the catalogue, written by `build.rs`.
pub(crate) mod msg {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

use bevy::prelude::*;
pub(crate) use catalogue::{Key, Phrase, Value, Words, say};
pub(crate) use coach::{habit, label, rating};
pub(crate) use contests::verdict;
pub(crate) use game::{difficulty, direction, tile_set};
pub(crate) use lessons::lesson;
pub(crate) use numbers::{short_tile, tile};
pub use trouble::{parse_board, parse_size};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(following::plugin);
}
