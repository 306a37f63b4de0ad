//! A try at a lesson.

use twenty48_board::Game;
use twenty48_coach::{Lesson, Progress};

use super::{Exercise, StudyContext};
use crate::{
    model::Study,
    text::{Words, msg},
};

pub(crate) struct LessonTry {
    pub(crate) lesson: Lesson,
    /// Whether the moves on the board are the coach's.
    is_shown: bool,
}

impl LessonTry {
    pub(crate) fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.iter().copied().skip_while(|lesson| *lesson != self.lesson).nth(1)
    }

    pub(super) fn is_solved(&self, game: &Game) -> bool {
        !self.is_shown && self.lesson.progress(game) == Progress::Reached
    }

    pub(super) fn remark(&self, game: &Game, words: &Words) -> String {
        match self.lesson.progress(game) {
            Progress::Reached if self.is_shown => words.get(msg::TASK_SHOWN),
            progress => {
                words.task(&self.lesson, progress, self.lesson.moves.saturating_sub(game.played()))
            }
        }
    }

    pub(super) fn take(&self, step: Study, game: &mut Game, context: &mut StudyContext) {
        match (step, self.next_lesson()) {
            (Study::Slide(direction), _) => {
                let is_open = !self.is_shown && self.lesson.progress(game) == Progress::Open;
                if context.play(game, direction, is_open) && self.is_solved(game) {
                    context.games.profile.learning_mut().learn(&self.lesson);
                }
            }
            (Study::Back, _) => context.open_lesson(self.lesson, false),
            (Study::ShowMe, _) => context.open_lesson(self.lesson, true),
            (Study::Next, Some(next)) => context.open_lesson(next, false),
            (Study::Next, None) => context.games.screens.close_front(),
            _ => {}
        }
    }
}

impl StudyContext<'_, '_> {
    pub(super) fn open_lesson(&mut self, lesson: Lesson, is_shown: bool) {
        let mut game = lesson.start();
        if is_shown {
            lesson.solution.iter().for_each(|&direction| _ = game.play(direction));
            game.seek(0);
        }
        self.open(game, Exercise::Lesson(LessonTry { lesson, is_shown }));
    }
}
