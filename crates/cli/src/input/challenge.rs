//! A challenge, read as the game that it starts.

use twenty48_board::{Board, Challenge, CodeError, Game, PasteError, Pasted, Rules, Start};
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

/// The board that a text spells, or else the first board of a challenge in it.
pub(super) fn board_in(text: &str) -> Result<Board, PasteError> {
    Board::from_text(text).or_else(|not_a_board| match Pasted::read(text) {
        Ok(Pasted::Challenge(challenge)) => Ok(start(challenge)?.position().board),
        Err(PasteError::Code(error)) => Err(error.into()),
        _ => Err(not_a_board),
    })
}
