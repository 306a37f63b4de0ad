//! A round of drills: the player's own mistakes and then, in Train, a run.

use bevy::prelude::*;
use twenty48_board::{Board, Direction, Game, Mark, Size};

use super::{Exercise, Remark, StudyBoard, StudyContext, answer::Answer, training::Training};
use crate::{
    host::{Calendar, Pace},
    logic::{Games, Ratings, Reviewing, coaching::Adviser},
    model::{Change, Drill, MOST_MISSES, Profile, Screen, Study, TilesMoved},
    text::{Words, msg, say},
};

pub(crate) struct Round {
    mistakes: Vec<Drill>,
    /// How many drills came before the one on the board.
    place: usize,
    training: Option<Training>,
    /// `None` while the drill is being made.
    pub(super) asked: Option<Game>,
    /// A move that waits for the board's analysis.
    swiped: Option<Direction>,
    pub(crate) answer: Option<Answer>,
}

/// The mistakes that are not solved, but for those that were missed today.
pub(crate) fn due_drills(profile: &Profile, calendar: &Calendar) -> Vec<Drill> {
    let open = profile.learning.open_drills().into_iter().filter(|it| !waits(it, calendar));
    open.chain(profile.untried_turning_points(calendar.millis())).collect()
}

fn waits(drill: &Drill, calendar: &Calendar) -> bool {
    drill.missed_at.is_some_and(|time| calendar.date_at(time) == calendar.today())
}

impl Round {
    /// The mistake on the board.
    pub(crate) fn mistake(&self) -> Option<&Drill> {
        self.mistakes.get(self.place)
    }

    /// The run that the drill on the board is from.
    fn run(&self) -> Option<&Training> {
        self.training.as_ref().filter(|_| self.mistake().is_none())
    }

    /// Whether no drill follows this one.
    pub(crate) fn is_last(&self) -> bool {
        let has_run = self.training.as_ref().is_some_and(|it| !it.run.is_over());
        self.place + 1 >= self.mistakes.len() && !has_run
    }

    /// How far the round has come.
    pub(crate) fn count(&self, words: &Words) -> Option<String> {
        let (place, all) = (self.place + 1, self.mistakes.len());
        let run = self.run().map(|it| say!(words, RUN_OF, count = it.run.right));
        run.or_else(|| (all > 1).then(|| say!(words, PUZZLE_OF, place = place, all = all)))
    }

    pub(super) fn remark(&self, words: &Words) -> Remark {
        let line = match (&self.answer, self.mistake(), self.run()) {
            (Some(answer), ..) => return answer.remark(words),
            (_, Some(mistake), _) => say!(words, PUZZLE_TASK, turn = mistake.number),
            (.., Some(Training { run, level, .. })) if self.asked.is_some() => {
                say!(words, RUN_TASK, level = *level, misses = run.misses, most = MOST_MISSES)
            }
            _ => words.get(msg::THINKING),
        };
        Remark { headline: Some((words.get(msg::FIND_THE_BEST), false)), line }
    }

    pub(super) fn take(&mut self, step: Study, game: &mut Game, context: &mut StudyContext) {
        let (is_open, may_skip) = (self.swiped.is_none(), self.mistake().is_some());
        match (step, &mut self.answer) {
            (Study::Slide(way), _) if is_open && game.position().board.slide(way).is_some() => {
                self.swiped = Some(way)
            }
            (Study::Slide(way), _) => {
                context.games.moved.write(TilesMoved::By(Change::Blocked(way)));
            }
            (Study::Next, Some(_)) => self.go_on(game, &mut context.games),
            (Study::Next, None) if may_skip => self.go_on(game, &mut context.games),
            (Study::PlayOn, Some(answer)) => context.play_on(answer.start()),
            (step, Some(answer)) => _ = context.games.moved.write_batch(answer.take(step, game)),
            _ => {}
        }
    }

    fn go_on(&mut self, game: &mut Game, games: &mut Games) {
        if self.is_last() {
            games.screens.close_front();
            self.training.iter().for_each(|_| games.screens.open(Screen::Mistakes));
        } else {
            (self.place, self.swiped, self.answer) = (self.place + 1, None, None);
            *game = self.ask();
            games.moved.write(TilesMoved::By(Change::Replaced));
        }
    }

    /// The drill that is next or, while it is being made, an empty board.
    fn ask(&mut self) -> Game {
        self.asked =
            self.mistake().map(Drill::start).or_else(|| self.training.as_mut()?.next_drill());
        let empty = || Game::from_position(default(), 0, Board::empty(Size::default()).into());
        self.asked.clone().unwrap_or_else(empty)
    }

    /// A mistake that was missed today has shown its answer, so another try does not count.
    fn mark(&mut self, is_right: bool, games: &mut Games) {
        let Some(&drill) = self.mistake() else {
            return self.training.iter_mut().for_each(|it| it.mark(is_right, games));
        };
        if !games.profile.learning.drill(drill.id).is_some_and(|it| waits(it, &games.calendar)) {
            let answered = drill.answered(is_right, games.calendar.millis());
            games.profile.learning_mut().keep(answered);
        }
    }
}

impl StudyContext<'_, '_> {
    /// The review's mistakes or, given its turn, one of them.
    pub(super) fn open_mistakes(&mut self, reviewing: &Reviewing, turn: Option<usize>) {
        let Some(game) = self.games.profile.find(reviewing.game()) else { return };
        let chosen =
            reviewing.notable().into_iter().filter(|it| turn.is_none_or(|at| it.turn == at));
        let now = self.games.calendar.millis();
        let drills = Vec::from_iter(chosen.map(|it| Drill::of(game, it.turn, it.board, now)));
        if !drills.is_empty() {
            self.open_round(drills, None);
        }
    }

    pub(super) fn open_training(&mut self) {
        let training = Training::own(&mut self.games);
        self.open_round(due_drills(&self.games.profile, &self.games.calendar), Some(training));
    }

    fn open_round(&mut self, mistakes: Vec<Drill>, training: Option<Training>) {
        let mut round =
            Round { mistakes, place: 0, training, asked: None, swiped: None, answer: None };
        self.open(round.ask(), Exercise::Drills(Box::new(round)));
    }
}

/// Takes up the run of a seed, perhaps against a friend's result.
pub(in super::super) fn run_from(
    In((seed, friend)): In<(u64, Option<Mark>)>,
    mut context: StudyContext,
) {
    let training = Training::from_seed(&mut context.games, seed, friend);
    context.games.show_board();
    context.open_round(Vec::new(), Some(training));
}

/// Marks an answer as soon as the moves are rated. Then works out what follows, and the next drill.
pub(super) fn work(
    mut study: ResMut<StudyBoard>,
    ratings: Res<Ratings>,
    mut adviser: ResMut<Adviser>,
    mut games: Games,
    mut pace: Pace,
) {
    let StudyBoard { recording, exercise: Exercise::Drills(round) } =
        study.bypass_change_detection()
    else {
        return;
    };
    if let (Some(asked), Some(way), None) = (&round.asked, round.swiped, &round.answer)
        && let Some(&analysis) = ratings.of(asked.position().board)
        && let Some(mut answer) = Answer::new(asked, analysis, way)
    {
        games.moved.write_batch(answer.take(Study::Compare(false), &mut recording.game));
        round.mark(answer.is_right(), &mut games);
        round.answer = Some(answer);
    }
    let rules = recording.game.rules();
    if let Some(answer) = round.answer.as_mut().filter(|it| !it.is_worked_out()) {
        adviser.work(rules, |coach| answer.work(coach));
        pace.stay_awake();
    } else if let Some(training) = round.training.as_mut().filter(|it| it.is_making()) {
        if adviser.work(rules, |coach| training.work(coach)).is_some() && round.asked.is_none() {
            recording.game = round.ask();
            games.moved.write(TilesMoved::By(Change::Replaced));
        }
        pace.stay_awake();
    }
}
