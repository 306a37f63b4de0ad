//! The rating of each move, for whichever board on screen calls for it.

use bevy::prelude::*;
use twenty48_board::{Board, Rules};
use twenty48_coach::{Effort, Rater};

use super::{Adviser, Hint, Reviewing};
use crate::{
    host::Pace,
    logic::{Replay, StudyBoard},
    model::{GameSystems, Profile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ratings>().add_systems(Update, rate.in_set(GameSystems::Derive));
}

/// A board, and how it is to be rated.
pub(in super::super) type Question = (Rules, Board, Effort);

/// The coach's answer to the question that is open, once it is ready.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Ratings(Option<twenty48_coach::Hint>);

impl Ratings {
    pub(crate) fn of(&self, board: Board) -> Option<&twenty48_coach::Hint> {
        self.0.as_ref().filter(|rated| rated.board == board)
    }
}

pub(in super::super) fn rate(
    profile: Res<Profile>,
    hint: Res<Hint>,
    study: Option<Res<StudyBoard>>,
    replay: Option<Res<Replay>>,
    reviewing: Option<Res<Reviewing>>,
    mut work: Local<Option<(Question, Rater)>>,
    mut ratings: ResMut<Ratings>,
    mut adviser: ResMut<Adviser>,
    mut pace: Pace,
) {
    let question = match (study, replay) {
        (Some(study), _) => study.question(),
        // With the review's own effort, the two agree.
        (None, Some(replay)) => reviewing.and_then(|reviewing| {
            Some((replay.game().rules(), reviewing.mistake_in(&replay)?.board, Effort::Fast))
        }),
        (None, None) => hint.board().map(|board| (profile.game().rules(), board, Effort::Hint)),
    };
    if work.as_ref().map(|(begun, _)| *begun) != question {
        *work = question.map(|it @ (rules, board, effort)| (it, Rater::new(rules, board, effort)));
        ratings.set_if_neq(Ratings(None));
    }
    if let (None, Some(((rules, ..), rater))) = (ratings.0, &mut *work) {
        ratings.set_if_neq(Ratings(adviser.work(*rules, |coach| rater.work(coach))));
        pace.stay_awake();
    }
}
