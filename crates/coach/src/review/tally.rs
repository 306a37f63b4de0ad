//! The running totals of a review.

use twenty48_board::Direction;

use super::Stage;
use crate::{Advice, Analysis, Label, advice::value, danger::health};

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub(super) health: Vec<f32>,
    pub(super) chance: Vec<f32>,
    pub(super) stages: Vec<Stage>,
    pub(super) blunders: usize,
    /// In value, against the worst legal moves.
    accuracy: Losses,
    /// In chance, against random moves.
    grade: Losses,
}

#[derive(Debug, Default)]
struct Losses {
    /// What the played moves gave away.
    played: f64,
    /// What the moves that they are measured against would have.
    at_stake: f64,
}

impl Losses {
    fn kept(&self) -> f32 {
        if self.at_stake > 0.0 { (1.0 - self.played / self.at_stake) as f32 } else { 1.0 }
    }
}

impl Tally {
    /// Counts the next turn. A forced move has nothing at stake, so it earns no credit or blame.
    pub(super) fn add(&mut self, analysis: &Analysis, played: Direction, label: Option<Label>) {
        let &Analysis { goal, calibrated, .. } = analysis;
        if self.stages.last().is_none_or(|stage| stage.goal != goal) {
            self.stages.push(Stage { turn: self.chance.len(), goal, calibrated });
        }
        self.chance.push(analysis.chance);
        self.blunders += usize::from(label == Some(Label::Blunder));
        self.add_to_accuracy(&analysis.advice, played);
        self.add_to_grade(analysis, played);
    }

    fn add_to_accuracy(&mut self, advice: &Advice, played: Direction) {
        let chosen = advice.dangers[played as usize].unwrap_or(1.0);
        let dangers = || advice.rated().map(|(_, danger)| danger);
        let (least, most) = (dangers().fold(chosen, f32::min), dangers().fold(chosen, f32::max));
        self.accuracy.played += f64::from(value(least) - value(chosen));
        self.accuracy.at_stake += f64::from(value(least) - value(most));
        self.health.push(health(least));
    }

    fn add_to_grade(&mut self, analysis: &Analysis, played: Direction) {
        let coach = analysis.prospect(analysis.advice.best().unwrap_or(played)).chance;
        let lost = |way| f64::from((coach - analysis.prospect(way).chance).max(0.0));
        let legal = || analysis.advice.rated().map(|(way, _)| way);
        self.grade.played += lost(played);
        self.grade.at_stake += legal().map(lost).sum::<f64>() / legal().count().max(1) as f64;
    }

    pub(super) fn accuracy(&self) -> f32 {
        self.accuracy.kept()
    }

    /// Anyone with a plan avoids most of what random moves lose. The cube spreads them out.
    pub(super) fn grade(&self) -> u8 {
        let kept = self.grade.kept().max(0.0);
        (100.0 * kept * kept * kept).round() as u8
    }
}
