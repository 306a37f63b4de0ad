//! A try at a lesson.

use std::time::Duration;

use bevy::prelude::*;
use twenty48_board::{Board, Game};
use twenty48_coach::{Lesson, Progress};

use super::{Exercise, SHOWN_TURN, StudyBoard, StudyContext};
use crate::{
    host::Pace,
    model::{Change, Study, TilesMoved},
    text::{Words, msg},
};

/// The full bottom row holds the corner, whichever way the first move goes along it.
const LATE_START: [[u64; 4]; 4] = [[0; 4], [0; 4], [0, 2, 0, 2], [1024, 16, 8, 4]];

/// The game of "Start from 1024".
pub(crate) fn late_start() -> Option<Game> {
    Some(Game::from_position(default(), 0, Board::from_values(&LATE_START).ok()?.into()))
}

pub(crate) struct LessonTry {
    pub(crate) lesson: Lesson,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Trying,
    /// The moves on the board are the solution's, and stay at least until this time.
    Watching(Duration),
    TryingAfterSolution,
}

impl LessonTry {
    pub(crate) fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.iter().copied().skip_while(|lesson| *lesson != self.lesson).nth(1)
    }

    fn is_watching(&self) -> bool {
        matches!(self.stage, Stage::Watching(_))
    }

    pub(super) fn is_open(&self, game: &Game) -> bool {
        !self.is_watching() && self.lesson.progress(game) == Progress::Open
    }

    pub(super) fn is_solved(&self, game: &Game) -> bool {
        !self.is_watching() && self.lesson.progress(game) == Progress::Reached
    }

    pub(super) fn remark(&self, game: &Game, words: &Words) -> String {
        let left = self.lesson.moves.saturating_sub(game.played());
        match self.stage {
            Stage::Watching(_) => words.task(&self.lesson, Progress::Open, self.lesson.moves),
            Stage::TryingAfterSolution if game.played() == 0 => words.get(msg::TASK_SHOWN),
            _ => words.task(&self.lesson, self.lesson.progress(game), left),
        }
    }

    pub(super) fn take(&self, step: Study, game: &mut Game, context: &mut StudyContext) {
        match (step, self.next_lesson()) {
            (Study::Slide(_), _) if self.is_watching() => {
                context.open_lesson_at(self.lesson, Stage::TryingAfterSolution)
            }
            (Study::Slide(way), _) => {
                let step = self.is_open(game).then(|| game.play(way)).flatten();
                let change = step.map_or(Change::Blocked(way), Change::Moved);
                context.games.moved.write(TilesMoved::By(change));
                if step.is_some() && self.is_solved(game) {
                    context.games.profile.learning_mut().learn(&self.lesson);
                }
            }
            (Study::Back, _) => context.open_lesson(self.lesson),
            (Study::ShowMe, _) => {
                let length = SHOWN_TURN * (self.lesson.solution.len() as u32 + 2);
                let until = context.games.time.elapsed() + length;
                context.open_lesson_at(self.lesson, Stage::Watching(until));
            }
            (Study::Next, Some(next)) => context.open_lesson(next),
            (Study::Next, None) => context.games.screens.close_front(),
            _ => {}
        }
    }
}

impl StudyContext<'_, '_> {
    pub(super) fn open_lesson(&mut self, lesson: Lesson) {
        self.open_lesson_at(lesson, Stage::Trying);
    }

    fn open_lesson_at(&mut self, lesson: Lesson, stage: Stage) {
        let (mut game, attempt) = (lesson.start(), LessonTry { lesson, stage });
        if attempt.is_watching() {
            lesson.solution.iter().for_each(|&direction| _ = game.play(direction));
            game.seek(0);
        }
        self.open(game, Exercise::Lesson(attempt));
    }
}

/// Once the solution has been seen, the board is set for the player's own try.
pub(super) fn end_solution(study: Res<StudyBoard>, mut context: StudyContext, mut pace: Pace) {
    if let Exercise::Lesson(LessonTry { lesson, stage: Stage::Watching(until) }) = study.exercise
        && study.recording.due.is_none()
        && pace.reached(until)
    {
        context.open_lesson_at(lesson, Stage::TryingAfterSolution);
    }
}
