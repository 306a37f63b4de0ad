//! Which game is on the board at launch.

use bevy::prelude::*;
use rand::RngExt;
use twenty48_board::{Game, Rules};

use super::Games;
use crate::game::{
    host::Luck,
    model::{Kind, Mode, Options, Profile},
};

pub(super) fn plugin(app: &mut App) {
    let for_a_newcomer = first_game.run_if(not(resource_exists::<Profile>));
    app.add_systems(PreStartup, (for_a_newcomer, follow_options).chain());
}

fn first_game(mut commands: Commands, mut luck: ResMut<Luck>) {
    commands.insert_resource(Profile::first(luck.0.random()));
}

fn follow_options(options: Res<Options>, mut games: Games) {
    // A seed must give the same game everywhere, whatever rules were last played here.
    let standard = Rules { size: options.size.unwrap_or_default(), ..default() };
    match (options.board, options.seed, options.size) {
        (Some(board), seed, _) => {
            let seed = seed.unwrap_or_else(|| games.luck.0.random());
            games.begin(Kind::Practice, Game::from_position(standard, seed, board.into()));
        }
        (None, Some(seed), _) => games.replace(Kind::Regular, Game::new(standard, seed)),
        (None, None, Some(size)) => {
            games.play(Mode::Rules(Rules { size, ..games.profile.game().rules() }))
        }
        (None, None, None) => {}
    }
}
