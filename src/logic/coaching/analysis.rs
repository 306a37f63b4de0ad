//! The rating of each move, for whichever board on screen calls for it.

use bevy::prelude::*;
use twenty48_board::{Board, Rules};
use twenty48_coach::{Analysis, Effort, Rater};

use super::Adviser;
use crate::{host::Pace, logic::Showing, model::GameSystems};

pub(super) fn plugin(app: &mut App) {
    let analyse = (|showing: Showing| showing.question()).pipe(rate).in_set(Analysing);
    app.init_resource::<Ratings>().add_systems(Update, analyse.in_set(GameSystems::Derive));
}

/// After this, the [`Ratings`] are those of the board on screen, or none.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in super::super) struct Analysing;

/// A board, and how it is to be rated.
pub(in super::super) type Question = (Rules, Board, Effort);

/// The coach's answer to the question that is open, once it is ready.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Ratings(Option<Analysis>);

impl Ratings {
    pub(crate) fn of(&self, board: Board) -> Option<&Analysis> {
        self.0.as_ref().filter(|rated| rated.board == board)
    }
}

fn rate(
    In(question): In<Option<Question>>,
    mut work: Local<Option<(Question, Rater)>>,
    mut ratings: ResMut<Ratings>,
    mut adviser: ResMut<Adviser>,
    mut pace: Pace,
) {
    if work.as_ref().map(|(begun, _)| *begun) != question {
        *work = question.map(|question| (question, rater(question)));
        ratings.set_if_neq(Ratings(None));
    }
    if let (None, Some(((rules, ..), rater))) = (ratings.0, &mut *work) {
        ratings.set_if_neq(Ratings(adviser.work(*rules, |coach| rater.work(coach))));
        pace.stay_awake();
    }
}

/// A hint plays as well as the watched coach does. Other ratings must agree with a review's.
fn rater((rules, board, effort): Question) -> Rater {
    let rater = Rater::new(rules, board, effort);
    if effort == Effort::Hint { rater.far_sighted() } else { rater }
}
