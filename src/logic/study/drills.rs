//! A round of the player's own mistakes: they answer, and the coach judges and plays on.

use bevy::prelude::*;
use twenty48_board::{Direction, Game};
use twenty48_coach::Sequel;

use super::{Exercise, SHOWN_TURN, StudyBoard, StudyContext};
use crate::{
    host::{Calendar, Pace},
    logic::{Games, Ratings, Reviewing, coaching::Adviser},
    model::{Drill, Profile, Study},
    text::{Words, direction, label, say},
};

/// So many of the coach's moves follow an answer.
const REPLIES: usize = 4;

pub(crate) struct Round {
    drills: Vec<Drill>,
    place: usize,
    pub(super) drill: Drill,
    pub(super) answer: Option<Direction>,
    /// Only the first answer counts, since it shows the right one.
    is_marked: bool,
    sequel: Option<Sequel>,
}

/// The drills that are not solved, but for those that were missed today.
pub(crate) fn due_drills(profile: &Profile, calendar: &Calendar) -> Vec<Drill> {
    let is_today = |time| calendar.date_at(time) == calendar.today();
    profile
        .learning
        .open_drills()
        .into_iter()
        .filter(|drill| !drill.missed_at.is_some_and(is_today))
        .collect()
}

impl Round {
    /// Which drill of how many this is, counted from 1.
    pub(crate) fn count(&self) -> (usize, usize) {
        (self.place + 1, self.drills.len())
    }

    pub(super) fn remark(&self, ratings: &Ratings, words: &Words) -> Option<String> {
        let Some(answer) = self.answer else {
            return Some(say!(words, PUZZLE_TASK, turn = self.drill.number));
        };
        let rated = ratings.of(self.drill.board)?;
        let judgement = rated.judge(answer)?;
        Some(match judgement.fault {
            Some((how_bad, flaw)) => {
                let reason = words.flaw(&rated.board, [answer, judgement.best], flaw);
                say!(words, PUZZLE_MISSED, label = label(how_bad), reason = reason)
            }
            None if answer == judgement.best => {
                say!(words, PUZZLE_BEST, reason = words.merit(rated))
            }
            None => say!(
                words,
                PUZZLE_GOOD,
                way = direction(answer),
                better = direction(judgement.best)
            ),
        })
    }

    pub(super) fn take(&mut self, step: Study, game: &mut Game, context: &mut StudyContext) {
        match step {
            Study::Slide(way) if context.play(game, way, self.answer.is_none()) => {
                self.answer = Some(way);
                self.sequel = Some(Sequel::new(&self.drill.start(), way, REPLIES));
            }
            Study::Back => context.open_round(self.drills.clone(), self.place, self.is_marked),
            Study::Next if self.place + 1 == self.drills.len() => {
                context.games.screens.close_front()
            }
            Study::Next => context.open_round(self.drills.clone(), self.place + 1, false),
            Study::PlayOn => context.play_on(self.drill.start()),
            _ => {}
        }
    }
}

impl StudyContext<'_, '_> {
    /// The review's mistakes or, given its turn, one of them.
    pub(super) fn open_mistakes(&mut self, reviewing: Option<&Reviewing>, turn: Option<usize>) {
        let now = self.games.calendar.millis();
        let reviewed = |it: &Reviewing| {
            let (game, mistakes) = (self.games.profile.find(it.game())?, &it.review()?.mistakes);
            let chosen = mistakes.iter().filter(|it| turn.is_none_or(|turn| it.turn == turn));
            Some(chosen.map(|mistake| Drill::of(game, mistake, now)).collect())
        };
        let drills: Vec<_> = reviewing.and_then(reviewed).unwrap_or_default();
        drills.iter().for_each(|&drill| self.games.profile.learning_mut().keep(drill));
        // The replay that leads to a single one has shown its answer, so that try does not count.
        self.games.screens.close_where(|screen| screen.has_board());
        self.open_round(drills, 0, turn.is_some());
    }

    pub(super) fn open_due_drills(&mut self) {
        self.open_round(due_drills(&self.games.profile, &self.games.calendar), 0, false);
    }

    fn open_round(&mut self, drills: Vec<Drill>, place: usize, is_marked: bool) {
        if let Some(&drill) = drills.get(place) {
            let round = Round { drills, place, drill, answer: None, is_marked, sequel: None };
            self.open(drill.start(), Exercise::Drills(Box::new(round)));
        }
    }
}

/// Marks an answer as soon as the moves are rated, and then works out what follows from it.
pub(super) fn judge(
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
    let judge = |answer| ratings.of(round.drill.board)?.judge(answer);
    let (Some(judgement), Some(sequel)) = (round.answer.and_then(judge), &mut round.sequel) else {
        return;
    };
    let is_due = |it: &Drill| it.id == round.drill.id;
    if !std::mem::replace(&mut round.is_marked, true)
        && due_drills(&games.profile, &games.calendar).iter().any(is_due)
    {
        let answered = round.drill.answered(judgement.fault.is_none(), games.calendar.millis());
        games.profile.learning_mut().keep(answered);
    }
    if let Some(mut played_on) = adviser.work(round.drill.rules, |coach| sequel.work(coach)) {
        played_on.seek(1);
        (recording.game, recording.due) = (played_on, Some(pace.now() + 2 * SHOWN_TURN));
        round.sequel = None;
    }
    pace.stay_awake();
}
