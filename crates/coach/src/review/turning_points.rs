//! Which mistakes a review shows.

use twenty48_board::{Board, Direction};

use super::{Reason, Review, reason::LEAST_HEALTH_GAP, verdict::ON_COURSE};
use crate::{Analysis, Cause, Flaw, Judgement, Label, Why};

const SHOWN: usize = 3;

/// Mistakes fewer turns apart than this belong to one turning point.
const APART: usize = 10;

/// A move that was clearly worse than another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many turns were played before it.
    pub turn: usize,
    /// The board that the player faced.
    pub board: Board,
    /// The player's move.
    pub played: Direction,
    /// The coach's move.
    pub better: Direction,
    /// How bad it was.
    pub label: Label,
    /// What was wrong with it, in tiles and cells.
    pub flaw: Flaw,
    /// Why the coach's move is better, in numbers.
    pub reason: Reason,
    /// The value of the tile that the chances refer to.
    pub goal: u64,
    /// As [`Analysis::calibrated`].
    pub calibrated: bool,
    /// The chance after the better move.
    pub before: f32,
    /// The chance after the played move.
    pub after: f32,
}

impl Mistake {
    /// Its flaw, with the tiles of its board that this is about.
    pub fn why(&self) -> Why {
        Why::new(Cause::Flaw(self.flaw), &self.board, self.played, self.better)
    }

    /// `None` unless the move has a label, and the search or the exact risk bears that out.
    pub(super) fn of(turn: usize, analysis: &Analysis, played: Direction) -> Option<Self> {
        let Judgement { best: better, before, after, fault } = analysis.judge(played)?;
        let (label, flaw) = fault?;
        let reason = Reason::of(analysis, played, better);
        let is_riskier = matches!(reason, Reason::Risk { .. });
        let [bad, good] = [played, better].map(|way| analysis.advice.health(way));
        let &Analysis { board, goal, calibrated, .. } = analysis;
        let mistake = Self {
            turn,
            board,
            played,
            better,
            label,
            flaw,
            reason,
            goal,
            calibrated,
            before,
            after,
        };
        // A far-sighted hint would have made this move.
        let is_worth_it = analysis.sees_far && bad > good && label != Label::Blunder;
        (is_riskier && !is_worth_it || good - bad >= LEAST_HEALTH_GAP).then_some(mistake)
    }

    fn cost(&self) -> f32 {
        self.before - self.after
    }
}

/// The costliest few that lie apart. A blunder at `last_turn`, which ended the game, is among them.
pub(super) fn costliest(all: &[Mistake], last_turn: Option<usize>) -> Vec<Mistake> {
    let ends = |one: &Mistake| Some(one.turn) == last_turn && one.label == Label::Blunder;
    let mut shown: Vec<_> = all.last().copied().filter(ends).into_iter().collect();
    while shown.len() < SHOWN {
        let is_apart = |one: &&Mistake| shown.iter().all(|it| it.turn.abs_diff(one.turn) >= APART);
        let graver = |a: &&Mistake, b: &&Mistake| a.cost().total_cmp(&b.cost());
        let Some(&next) = all.iter().filter(is_apart).max_by(graver) else { break };
        shown.push(next);
    }
    // Where chances are rough, a certain loss outweighs any of them.
    let cost = |one: &Mistake| if ends(one) && !one.calibrated { f32::MAX } else { one.cost() };
    shown.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
    shown
}

/// The mistake that took the player off course for good or, failing that, the costliest that they
/// did not recover from. Both are of the last goal, if the board at the `end` is short of it.
pub(super) fn turning_point(review: &Review, end: &Board) -> Option<Mistake> {
    let stage = review.stages.last().filter(|stage| 1 << end.highest_rank() < stage.goal)?;
    let last_on_course =
        review.chance.iter().rposition(|&it| it >= ON_COURSE).filter(|_| stage.calibrated);
    if !end.is_over() && (!stage.calibrated || last_on_course == Some(review.chance.len() - 1)) {
        return None;
    }
    let weight = |one: &Mistake| {
        let stayed_down = review.chance[one.turn + 1..].iter().all(|&it| it < one.before);
        let is_fatal = !one.calibrated && one.label == Label::Blunder && stayed_down;
        (Some(one.turn) == last_on_course || is_fatal, stayed_down, one.cost())
    };
    let own = review.all_mistakes.iter().filter(|one| one.turn >= stage.turn);
    let weighed = own.map(|one| (weight(one), *one));
    weighed.reduce(|best, next| if next.0 >= best.0 { next } else { best }).map(|(_, one)| one)
}
