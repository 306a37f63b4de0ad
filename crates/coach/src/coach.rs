//! Advice on one board, at once or in slices.

use twenty48_board::{Board, Rules};

use crate::{
    Advice, Effort,
    deepening::{Deepening, Plan},
    general::General,
};

/// Finds good moves under one set of rules.
///
/// It costs nothing until it is first asked. It remembers no positions, so the same board, rules
/// and effort always give the same advice.
#[derive(Debug)]
pub struct Coach {
    rules: Rules,
}

impl Coach {
    /// A coach that expects new tiles to follow `rules`. It takes boards of any size.
    pub fn new(rules: Rules) -> Self {
        Self { rules }
    }

    /// Rates the legal moves on `board`.
    pub fn advise(&mut self, board: &Board, effort: Effort) -> Advice {
        let mut thinker = Thinker::new(self.rules, *board, effort);
        loop {
            if let Some(advice) = thinker.think(self) {
                return advice;
            }
        }
    }
}

/// [`Coach::advise`] in slices. Drop it to cancel.
#[derive(Debug)]
pub struct Thinker {
    rules: Rules,
    board: Board,
    search: Deepening<Board>,
}

impl Thinker {
    /// Prepares to think about `board`. The board's size replaces that of the rules.
    pub fn new(rules: Rules, board: Board, effort: Effort) -> Self {
        Self::with_plan(rules, board, effort.into())
    }

    pub(crate) fn with_plan(rules: Rules, board: Board, plan: Plan) -> Self {
        let rules = Rules { size: board.size(), ..rules };
        Self { rules, board, search: Deepening::new(board, rules.tiles, plan) }
    }

    /// The board in question.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Does a millisecond's work or less, and returns the advice once it is ready.
    ///
    /// The coach only lends its tables: any will do, whatever its rules.
    pub fn think(&mut self, _coach: &mut Coach) -> Option<Advice> {
        self.search.advance(&General(self.rules))
    }
}
