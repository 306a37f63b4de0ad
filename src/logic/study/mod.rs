//! Boards to learn from. Each is a game of its own, so the player's is never touched.

mod answer;
mod drills;
mod lesson;
mod set_up;
mod training;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
pub(super) use drills::run_from;
pub(crate) use drills::{Round, due_drills};
pub(crate) use lesson::late_start;
pub(super) use set_up::reopen;
use twenty48_board::Game;
use twenty48_coach::Effort;

use super::{
    Games, Grading, Pointing, Ratings, Reviewing,
    coaching::analysis::{Analysing, Question},
    playback::{Recording, advance},
    switching,
};
use crate::{
    model::{Change, GameSystems, Screen, Study, TilesMoved},
    text::Words,
};

/// Slow enough to follow a move that someone else makes.
const SHOWN_TURN: Duration = Duration::from_millis(750);

pub(super) fn plugin(app: &mut App) {
    let going_on = (drills::work, lesson::end_solution).after(Analysing).before(advance);
    let while_open = (close.before(Analysing), going_on);
    app.add_systems(
        Update,
        while_open.distributive_run_if(resource_exists::<StudyBoard>).in_set(GameSystems::Derive),
    );
}

/// The board that is being studied, while its screen is in front.
#[derive(Resource)]
pub(crate) struct StudyBoard {
    pub(super) recording: Recording,
    exercise: Exercise,
}

/// What the board is there for.
pub(crate) enum Exercise {
    Lesson(lesson::LessonTry),
    Drills(Box<drills::Round>),
    SetUp(set_up::Editor),
}

/// What to do, or how it went.
#[derive(Clone, PartialEq)]
pub(crate) struct Remark {
    /// Only a drill has one. It comes with whether it tells of a mistake.
    pub(crate) headline: Option<(String, bool)>,
    pub(crate) line: String,
}

impl StudyBoard {
    pub(crate) fn game(&self) -> &Game {
        &self.recording.game
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(crate) fn is_set_up(&self) -> bool {
        matches!(self.exercise, Exercise::SetUp(_))
    }

    /// Whether the player has done their part, so that going on is the obvious next step.
    pub(crate) fn is_done(&self) -> bool {
        match &self.exercise {
            Exercise::Lesson(attempt) => attempt.is_solved(self.game()),
            Exercise::Drills(round) => round.answer.is_some(),
            Exercise::SetUp(_) => false,
        }
    }

    pub(super) fn takes_moves(&self) -> bool {
        match &self.exercise {
            Exercise::Lesson(attempt) => attempt.is_open(self.game()),
            Exercise::Drills(round) => round.answer.is_none(),
            Exercise::SetUp(editor) => !editor.awaits_tile(),
        }
    }

    /// What the drill on the board was answered with.
    pub(crate) fn answer(&self) -> Option<&answer::Answer> {
        if let Exercise::Drills(round) = &self.exercise { round.answer.as_ref() } else { None }
    }

    pub(super) fn pointing(&self) -> Option<Pointing> {
        self.answer()?.pointing()
    }

    /// `None` while the coach is thinking.
    pub(crate) fn remark(&self, ratings: &Ratings, words: &Words) -> Option<Remark> {
        let line = match &self.exercise {
            Exercise::Lesson(attempt) => attempt.remark(self.game(), words),
            Exercise::Drills(round) => return Some(round.remark(words)),
            Exercise::SetUp(editor) => editor.remark(ratings, words)?,
        };
        Some(Remark { headline: None, line })
    }

    pub(super) fn question(&self) -> Option<Question> {
        let (game, effort) = match &self.exercise {
            // With the review's own effort, the two agree.
            Exercise::Drills(round) => (round.asked.as_ref()?, Effort::Fast),
            Exercise::SetUp(editor) if editor.wants_advice() => (self.game(), Effort::Hint),
            _ => return None,
        };
        Some((game.rules(), game.position().board, effort))
    }
}

/// What a step of an exercise needs at hand.
#[derive(SystemParam)]
pub(super) struct StudyContext<'w, 's> {
    commands: Commands<'w, 's>,
    games: Games<'w>,
}

impl StudyContext<'_, '_> {
    /// Opens an exercise. Any turns that it has ahead of it play by themselves.
    fn open(&mut self, game: Game, exercise: Exercise) {
        let due = game.next_turn().map(|_| self.games.time.elapsed() + SHOWN_TURN);
        self.commands.insert_resource(StudyBoard {
            recording: Recording { game, pause: SHOWN_TURN, due },
            exercise,
        });
        self.games.screens.open(Screen::Study);
        self.games.moved.write(TilesMoved::By(Change::Replaced));
    }

    fn play_on(&mut self, game: Game) {
        if game.position().board.legal_moves().next().is_some() {
            self.commands.run_system_cached_with(switching::practise, game);
        }
    }
}

pub(super) fn take(
    In(step): In<Study>,
    study: Option<ResMut<StudyBoard>>,
    reviewing: Option<Res<Reviewing>>,
    grading: Res<Grading>,
    mut context: StudyContext,
) {
    match step {
        Study::Lesson(lesson) => context.open_lesson(lesson),
        Study::FromReview(turn) => {
            let shown = reviewing.as_deref().or(grading.story_of(context.games.profile.entry()));
            shown.into_iter().for_each(|it| context.open_mistakes(it, turn));
        }
        Study::Drills => context.open_training(),
        Study::SetUp => context.open_set_up(),
        step => {
            let Some(StudyBoard { recording, exercise }) = study.map(ResMut::into_inner) else {
                return;
            };
            match exercise {
                Exercise::Lesson(it) => it.take(step, &mut recording.game, &mut context),
                Exercise::Drills(it) => it.take(step, &mut recording.game, &mut context),
                Exercise::SetUp(it) => it.take(step, &mut recording.game, &mut context),
            }
        }
    }
}

fn close(mut commands: Commands, study: Res<StudyBoard>, mut games: Games) {
    let is_open = games.screens.front() == Screen::Study;
    if !is_open {
        games.screens.close_where(|screen| screen == Screen::Study);
        commands.remove_resource::<StudyBoard>();
    }
    set_up::note_whether_open(is_open && study.is_set_up(), &mut games);
}
