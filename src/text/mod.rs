//! Every word that the player sees or hears. A translation changes this module alone.

mod game;
mod numbers;
pub(crate) mod pages;
pub(crate) mod speech;
mod trouble;

pub(crate) use game::*;
pub(crate) use numbers::*;
pub(crate) use trouble::*;
