//! One move against the best.

use twenty48_board::Direction;

use super::{Analysis, Prospect};
use crate::Flaw;

/// A move that adds this much to the risk throws the game away, whatever its chance was.
const RECKLESS: f32 = 0.5;

/// How bad a move was, by the chance that it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Label {
    /// 5 points or more.
    Inaccuracy,
    /// 10 points or more.
    Mistake,
    /// 20 points or more of a calibrated chance. Under any rules, also a move that may lose at once
    /// where another could not, or that adds 50 points to the exact risk.
    Blunder,
}

/// The coach's opinion of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The best move, which may be the played one.
    pub best: Direction,
    /// The chance after the best move.
    pub before: f32,
    /// The chance after the played move.
    pub after: f32,
    /// How bad the move is and why, or `None` if it is the best or as good.
    pub fault: Option<(Label, Flaw)>,
}

impl Analysis {
    /// Judges a move, or returns `None` if it is blocked.
    pub fn judge(&self, played: Direction) -> Option<Judgement> {
        let (best, _) = self.board.slide(played).and(self.best)?;
        let (good, bad) = (self.prospect(best), self.prospect(played));
        let flaw = || Flaw::of(&self.board, played, best, bad.risk, good.risk);
        let fault = bad.label.map(|label| (label, flaw()));
        Some(Judgement { best, before: good.chance, after: bad.chance, fault })
    }
}

/// The label of a legal move. `has_safe_move` is whether any legal move cannot lose at once.
pub(super) fn label(
    best: Prospect,
    played: Prospect,
    has_safe_move: bool,
    calibrated: bool,
) -> Option<Label> {
    let gambles = played.sudden_risk > 0.0 && played.risk > best.risk && has_safe_move;
    match best.chance - played.chance {
        _ if gambles || played.risk - best.risk >= RECKLESS => Some(Label::Blunder),
        0.2.. if calibrated => Some(Label::Blunder),
        0.1.. => Some(Label::Mistake),
        0.05.. => Some(Label::Inaccuracy),
        _ => None,
    }
}
