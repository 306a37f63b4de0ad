//! The running totals of a review.

use twenty48_board::{Board, Direction};

use crate::{Advice, advice::value};

const MISTAKES_SHOWN: usize = 3;

/// A smaller loss of health than this is within the coach's own error.
const LEAST_COST: f32 = 0.02;

/// A mistake that is not explained yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slip {
    pub(super) turn: usize,
    pub(super) board: Board,
    pub(super) played: Direction,
    pub(super) better: Direction,
    pub(super) played_health: f32,
    pub(super) better_health: f32,
}

impl Slip {
    fn cost(&self) -> f32 {
        self.better_health - self.played_health
    }
}

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub(super) health: Vec<f32>,
    /// The value that the played moves gave away.
    lost: f64,
    /// The value that the worst legal moves would have given away.
    at_stake: f64,
    costliest: Vec<Slip>,
}

impl Tally {
    /// Counts the next turn. A forced move has nothing at stake, so it earns no credit or blame.
    pub(super) fn add(&mut self, board: Board, played: Direction, advice: &Advice) {
        let better = advice.best().unwrap_or(played);
        let danger_of = |direction: Direction| advice.dangers[direction as usize].unwrap_or(1.0);
        let (least, chosen) = (danger_of(better), danger_of(played));
        let most = advice.rated().map(|(_, danger)| danger).fold(chosen, f32::max);
        self.lost += f64::from(value(least) - value(chosen));
        self.at_stake += f64::from(value(least) - value(most));

        let (turn, played_health, better_health) =
            (self.health.len(), health(chosen), health(least));
        self.health.push(better_health);
        let slip = Slip { turn, board, played, better, played_health, better_health };
        if slip.cost() >= LEAST_COST {
            let place = self.costliest.partition_point(|other| other.cost() >= slip.cost());
            self.costliest.insert(place, slip);
            self.costliest.truncate(MISTAKES_SHOWN);
        }
    }

    pub(super) fn accuracy(&self) -> f32 {
        if self.at_stake > 0.0 { (1.0 - self.lost / self.at_stake) as f32 } else { 1.0 }
    }

    pub(super) fn costliest(&self) -> &[Slip] {
        &self.costliest
    }
}

/// The square root doubles the horizon, so that a chart shows trouble while it is still building.
fn health(danger: f32) -> f32 {
    1.0 - danger.min(1.0).sqrt()
}
