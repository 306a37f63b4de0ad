//! Which game is on the board at launch.

use bevy::prelude::*;
use rand::RngExt;
use twenty48_board::{Board, Cell, Direction, Game, Rules};

use super::{Games, Opening, study};
use crate::{
    host::Luck,
    model::{Kind, Mode, Options, Profile},
};

pub(super) fn plugin(app: &mut App) {
    let for_a_newcomer = first_game.run_if(not(resource_exists::<Profile>));
    app.add_systems(PreStartup, (for_a_newcomer, follow_options, study::reopen).chain());
}

/// A swipe that joins two tiles, and the first cell of an empty lane in which to show it.
pub(crate) fn first_swipe(board: &Board) -> Option<(Direction, Cell)> {
    let joins = |&way: &Direction| board.slide(way).is_some_and(|slide| slide.gained > 0);
    let way = Direction::ALL.into_iter().find(joins)?;
    let lane = |cell: Cell| if way.offset().0 == 0 { cell.x } else { cell.y };
    let start =
        board.size().cells().find(|&start| board.tiles().all(|it| lane(it.cell) != lane(start)))?;
    Some((way, start))
}

/// A newcomer's first board has a pair to join.
fn first_game(mut commands: Commands, mut luck: ResMut<Luck>) {
    let mut deals = std::iter::repeat_with(|| Profile::first(luck.0.random()));
    if let Some(profile) = deals.find(|it| first_swipe(&it.game().position().board).is_some()) {
        commands.insert_resource(profile);
    }
}

fn follow_options(options: Res<Options>, mut games: Games) {
    // A seed must give the same game everywhere, whatever rules were last played here.
    let standard = Rules { size: options.size.unwrap_or_default(), ..default() };
    match (options.board, options.seed, options.size) {
        (Some(board), seed, _) => {
            let seed = seed.unwrap_or_else(|| games.luck.0.random());
            games.take_up(Opening::Given(
                Kind::Practice,
                Game::from_position(standard, seed, board.into()),
            ));
        }
        (None, Some(seed), _) => {
            games.replace(Opening::Given(Kind::Regular, Game::new(standard, seed)))
        }
        (None, None, Some(size)) => {
            games.play(Mode::Rules(Rules { size, ..games.profile.chosen_rules() }))
        }
        (None, None, None) => {}
    }
}
