//! Which game is on the board at launch.

use bevy::prelude::*;
use rand::RngExt;
use twenty48_board::{Game, Rules};

use super::{Luck, Table};
use crate::{
    options::Options,
    profile::{Kind, Mode, Profile},
};

pub(super) fn first_game(mut commands: Commands, mut luck: ResMut<Luck>) {
    commands.insert_resource(Profile::first(luck.0.random()));
}

pub(super) fn follow_options(options: Res<Options>, mut table: Table) {
    // A seed must give the same game everywhere, whatever rules were last played here.
    let standard = Rules { size: options.size.unwrap_or_default(), ..default() };
    match (options.board, options.seed, options.size) {
        (Some(board), seed, _) => {
            let seed = seed.unwrap_or_else(|| table.luck.0.random());
            table.begin(Kind::Practice, Game::from_position(standard, seed, board.into()));
        }
        (None, Some(seed), _) => table.begin(Kind::Regular, Game::new(standard, seed)),
        (None, None, Some(size)) => {
            table.play(Mode::Rules(Rules { size, ..table.profile.game().rules() }))
        }
        (None, None, None) => {}
    }
}
