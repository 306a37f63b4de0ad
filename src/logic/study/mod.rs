//! Boards to learn from. Each is a game of its own, so the player's is never touched.

mod drills;
mod lesson;
mod set_up;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
pub(crate) use drills::due_drills;
use twenty48_board::{Board, Direction, Game};
use twenty48_coach::Effort;

use super::{
    Games, Ratings, Reviewing,
    coaching::analysis::{Question, rate},
    switching,
};
use crate::{
    host::Pace,
    model::{Change, GameSystems, Replayed, Screen, Screens, Slid, Study},
    text::Words,
};

/// Slow enough to follow a move that someone else makes.
const SHOWN_TURN: Duration = Duration::from_millis(750);

pub(super) fn plugin(app: &mut App) {
    let while_open = (close.before(rate), (drills::judge, show_next_turn).chain().after(rate));
    app.init_resource::<set_up::LastBoard>().add_systems(
        Update,
        while_open.distributive_run_if(resource_exists::<StudyBoard>).in_set(GameSystems::Derive),
    );
}

/// The board that is being studied, while its screen is in front.
#[derive(Resource)]
pub(crate) struct StudyBoard {
    game: Game,
    exercise: Exercise,
    /// When the next of the moves that are being shown is due.
    due: Option<Duration>,
}

/// What the board is there for.
pub(crate) enum Exercise {
    Lesson(lesson::Attempt),
    Puzzles(Box<drills::Round>),
    SetUp(set_up::Editor),
}

impl StudyBoard {
    pub(crate) fn game(&self) -> &Game {
        &self.game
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
            Exercise::Lesson(attempt) => attempt.is_solved(&self.game),
            Exercise::Puzzles(round) => round.answer.is_some(),
            Exercise::SetUp(_) => false,
        }
    }

    /// The board whose ratings may be shown. A puzzle's would give away the answer.
    pub(crate) fn rated_board(&self) -> Option<Board> {
        let is_secret = matches!(self.exercise, Exercise::Puzzles(_)) && !self.is_done();
        self.question().filter(|_| !is_secret).map(|(_, board, _)| board)
    }

    /// What to do, or how it went, in a line. `None` while the coach is thinking.
    pub(crate) fn remark(&self, ratings: &Ratings, words: &Words) -> Option<String> {
        match &self.exercise {
            Exercise::Lesson(attempt) => Some(attempt.remark(&self.game, words)),
            Exercise::Puzzles(round) => round.remark(ratings, words),
            Exercise::SetUp(editor) => editor.remark(self.game.position().board, ratings, words),
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        let (rules, board) = (self.game.rules(), self.game.position().board);
        match &self.exercise {
            Exercise::Lesson(_) => None,
            // With the review's own effort, the two agree.
            Exercise::Puzzles(round) => Some((rules, round.puzzle.board, Effort::Fast)),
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
    replayed: MessageWriter<'w, Replayed>,
    slid: MessageWriter<'w, Slid>,
    last_board: ResMut<'w, set_up::LastBoard>,
}

impl StudyContext<'_, '_> {
    /// Opens an exercise. Any turns that it has ahead of it play by themselves.
    fn open(&mut self, game: Game, exercise: Exercise) {
        let due = game.next_turn().map(|_| self.games.time.elapsed() + SHOWN_TURN);
        self.commands.insert_resource(StudyBoard { game, exercise, due });
        self.games.screens.open(Screen::Study);
        self.replayed.write(Replayed(Change::Replaced));
    }

    /// Makes a move if `may`, and returns whether it was made.
    fn play(&mut self, game: &mut Game, direction: Direction, may: bool) -> bool {
        let step = may.then(|| game.play(direction)).flatten();
        self.replayed.write(Replayed(step.map_or(Change::Blocked(direction), Change::Moved)));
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
        Study::Puzzles => context.open_due_puzzles(),
        Study::SetUp => context.open_set_up(),
        step => match study.map(ResMut::into_inner) {
            Some(StudyBoard { game, exercise: Exercise::Lesson(it), .. }) => {
                it.take(step, game, &mut context)
            }
            Some(StudyBoard { game, exercise: Exercise::Puzzles(it), .. }) => {
                it.take(step, game, &mut context)
            }
            Some(StudyBoard { game, exercise: Exercise::SetUp(it), .. }) => {
                it.take(step, game, &mut context)
            }
            None => {}
        },
    }
}

fn show_next_turn(
    mut study: ResMut<StudyBoard>,
    mut replayed: MessageWriter<Replayed>,
    mut pace: Pace,
) {
    if study.due.is_some_and(|due| pace.reached(due)) {
        replayed.write_batch(study.game.redo().map(Change::Redone).map(Replayed));
        study.due = study.game.next_turn().map(|_| pace.now() + SHOWN_TURN);
        pace.stay_awake();
    }
}

fn close(mut commands: Commands, mut screens: ResMut<Screens>) {
    if screens.front() != Screen::Study {
        screens.close_where(|screen| screen == Screen::Study);
        commands.remove_resource::<StudyBoard>();
    }
}
