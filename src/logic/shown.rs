//! Which board is on screen. Everything that draws, rates or speaks of it asks here.

use bevy::{ecs::system::SystemParam, prelude::*};
use twenty48_board::{Board, Game};
use twenty48_coach::{Analysis, Effort, Mistake};

use super::{
    Hint, Ratings, Reading, Replay, Reviewing, Session, StudyBoard, coaching::analysis::Question,
};
use crate::{
    host::{Calendar, Puzzles},
    model::{Intent, Mode, Profile, Screen},
};

/// The board on screen.
#[derive(Clone, Copy)]
pub(crate) enum Shown<'a> {
    /// That of the game being played.
    Game,
    Replay(&'a Replay),
    Study(&'a StudyBoard),
}

/// How the game on screen has come to a stop.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Won,
    Over,
}

/// The board on screen, and all that is known about it.
#[derive(SystemParam)]
pub(crate) struct Showing<'w> {
    replay: Option<Res<'w, Replay>>,
    study: Option<Res<'w, StudyBoard>>,
    reviewing: Option<Res<'w, Reviewing>>,
    pub(crate) profile: Res<'w, Profile>,
    pub(crate) hint: Res<'w, Hint>,
    pub(crate) ratings: Res<'w, Ratings>,
    pub(crate) session: Res<'w, Session>,
    pub(crate) reading: Res<'w, Reading>,
    pub(crate) calendar: Res<'w, Calendar>,
    pub(crate) puzzles: Res<'w, Puzzles>,
}

impl Showing<'_> {
    pub(crate) fn shown(&self) -> Shown<'_> {
        let study = self.study.as_deref().map(Shown::Study);
        study.or(self.replay.as_deref().map(Shown::Replay)).unwrap_or(Shown::Game)
    }

    pub(crate) fn game(&self) -> &Game {
        match self.shown() {
            Shown::Game => self.profile.game(),
            Shown::Replay(replay) => replay.game(),
            Shown::Study(study) => study.game(),
        }
    }

    pub(crate) fn is_in_play(&self) -> bool {
        matches!(self.shown(), Shown::Game)
    }

    pub(crate) fn is_set_up(&self) -> bool {
        matches!(self.shown(), Shown::Study(study) if study.is_set_up())
    }

    /// What the coach is to analyse. A mistake gets the review's own effort, so that the two agree.
    pub(super) fn question(&self) -> Option<Question> {
        let rules = self.game().rules();
        match self.shown() {
            Shown::Game => Some((rules, self.hint.board()?, Effort::Hint)),
            Shown::Replay(_) => Some((rules, self.mistake()?.board, Effort::Fast)),
            Shown::Study(study) => study.question(),
        }
    }

    /// The board whose four moves are rated on screen, or soon will be.
    pub(crate) fn rated_board(&self) -> Option<Board> {
        let is_secret = match self.shown() {
            Shown::Game => !matches!(*self.hint, Hint::Ready(..)),
            Shown::Replay(_) => false,
            Shown::Study(study) => study.awaits_answer(),
        };
        self.question().filter(|_| !is_secret).map(|(_, board, _)| board)
    }

    pub(crate) fn rated(&self) -> Option<&Analysis> {
        self.ratings.of(self.rated_board()?)
    }

    /// The mistake that was made on a replay's board.
    pub(crate) fn mistake(&self) -> Option<&Mistake> {
        let Shown::Replay(replay) = self.shown() else { return None };
        self.reviewing.as_ref()?.mistake_in(replay)
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        match self.session.is_celebrating() {
            _ if !self.is_in_play() || self.reading.cell().is_some() => None,
            true => Some(Ending::Won),
            // A puzzle's result has a page.
            false if self.profile.entry().puzzle_date().is_some() => None,
            false => self.profile.entry().is_settled().then_some(Ending::Over),
        }
    }

    /// Whether a sprint's clock has stopped, so that its board must give no time to think.
    pub(crate) fn is_covered(&self, front: Screen) -> bool {
        let entry = self.profile.entry();
        self.is_in_play()
            && (self.session.paused
                || front != Screen::Game && entry.is_sprint() && entry.is_racing())
    }

    /// On a side trip, the one tap that leads to the player's own game.
    pub(crate) fn way_home(&self) -> Option<Intent> {
        let own = self.profile.own_game().map(|own| Intent::Resume(own.id));
        (!self.profile.entry().counts())
            .then(|| own.unwrap_or(Intent::PlayNow(Mode::Rules(default()))))
    }

    /// The par of the puzzle in play.
    pub(crate) fn par(&self) -> Option<u64> {
        self.puzzles.par(self.profile.entry().puzzle_date())
    }
}
