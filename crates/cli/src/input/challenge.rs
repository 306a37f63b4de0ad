//! A challenge, read as the game that it starts.

use twenty48_board::{Challenge, CodeError, Game, Rules, Start};
use twenty48_coach::{Coach, DailyPuzzle, DrillMaker};

/// The unplayed game that a challenge asks for.
pub(super) fn start(challenge: Challenge) -> Result<Game, CodeError> {
    match challenge.parts().0 {
        Start::Puzzle { day } => Ok(DailyPuzzle::on(day).start()),
        Start::Train { seed } => {
            let first = DrillMaker::new(seed, 0).finish(&mut Coach::new(Rules::default()));
            Ok(Game::from_position(Rules::default(), seed, first.board.into()))
        }
        start => start.deal().ok_or(CodeError::Newer),
    }
}
