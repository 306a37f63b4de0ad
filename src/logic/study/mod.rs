//! Boards to learn from. Each is a game of its own, so the player's is never touched.

mod drills;
mod lesson;
mod set_up;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
pub(crate) use drills::due_drills;
use twenty48_board::{Direction, Game};
use twenty48_coach::Effort;

use super::{
    Games, Ratings, Reviewing,
    coaching::analysis::{Analysing, Question},
    playback::{Recording, advance},
    switching,
};
use crate::{
    model::{Change, GameSystems, Screen, Screens, Study, TilesMoved},
    text::Words,
};

/// Slow enough to follow a move that someone else makes.
const SHOWN_TURN: Duration = Duration::from_millis(750);

pub(super) fn plugin(app: &mut App) {
    let while_open = (close.before(Analysing), drills::judge.after(Analysing).before(advance));
    app.init_resource::<set_up::LastBoard>().add_systems(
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

    /// Whether ratings would give away a drill's answer.
    pub(super) fn awaits_answer(&self) -> bool {
        matches!(self.exercise, Exercise::Drills(_)) && !self.is_done()
    }

    /// What to do, or how it went, in a line. `None` while the coach is thinking.
    pub(crate) fn remark(&self, ratings: &Ratings, words: &Words) -> Option<String> {
        match &self.exercise {
            Exercise::Lesson(attempt) => Some(attempt.remark(self.game(), words)),
            Exercise::Drills(round) => round.remark(ratings, words),
            Exercise::SetUp(editor) => editor.remark(self.game().position().board, ratings, words),
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        let (rules, board) = (self.game().rules(), self.game().position().board);
        match &self.exercise {
            Exercise::Lesson(_) => None,
            // With the review's own effort, the two agree.
            Exercise::Drills(round) => Some((rules, round.drill.board, Effort::Fast)),
            Exercise::SetUp(editor) => {
                editor.wants_advice(board).then_some((rules, board, Effort::Hint))
            }
        }
    }
}

/// What a step of an exercise needs at hand.
#[derive(SystemParam)]
pub(super) struct StudyContext<'w, 's> {
    commands: Commands<'w, 's>,
    games: Games<'w>,
    last_board: ResMut<'w, set_up::LastBoard>,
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

    /// Makes a move if `may`, and returns whether it was made.
    fn play(&mut self, game: &mut Game, direction: Direction, may: bool) -> bool {
        let step = may.then(|| game.play(direction)).flatten();
        self.games
            .moved
            .write(TilesMoved::By(step.map_or(Change::Blocked(direction), Change::Moved)));
        step.is_some()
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
    mut context: StudyContext,
) {
    match step {
        Study::Lesson(lesson) => context.open_lesson(lesson, false),
        Study::FromReview(turn) => context.open_mistakes(reviewing.as_deref(), turn),
        Study::Drills => context.open_due_drills(),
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

fn close(mut commands: Commands, mut screens: ResMut<Screens>) {
    if screens.front() != Screen::Study {
        screens.close_where(|screen| screen == Screen::Study);
        commands.remove_resource::<StudyBoard>();
    }
}
