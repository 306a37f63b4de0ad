//! Which board is on screen. Everything that draws, rates or speaks of it asks here.

use bevy::{ecs::system::SystemParam, prelude::*};
use twenty48_board::Game;
use twenty48_coach::{Analysis, Effort};

use super::{
    Grading, Hint, Pointing, Ratings, Reading, Replay, Reviewing, Session, StudyBoard,
    coaching::analysis::Question,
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
    grading: Res<'w, Grading>,
    pub(crate) profile: Res<'w, Profile>,
    pub(crate) hint: Res<'w, Hint>,
    pub(crate) ratings: Res<'w, Ratings>,
    pub(crate) session: Res<'w, Session>,
    pub(crate) reading: Res<'w, Reading>,
    pub(crate) calendar: Res<'w, Calendar>,
    pub(crate) puzzles: Res<'w, Puzzles>,
}

impl Showing<'_> {
    /// Whether anything here has changed since the system last ran, other than the time of day.
    pub(crate) fn is_changed(&self) -> bool {
        let Self {
            replay,
            study,
            grading,
            profile,
            hint,
            ratings,
            session,
            reading,
            calendar,
            puzzles,
        } = self;
        replay.as_ref().is_some_and(Res::is_changed)
            || study.as_ref().is_some_and(Res::is_changed)
            || grading.is_changed()
            || profile.is_changed()
            || hint.is_changed()
            || ratings.is_changed()
            || session.is_changed()
            || reading.is_changed()
            || calendar.is_changed()
            || puzzles.is_changed()
    }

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

    /// What the coach is to analyse.
    pub(super) fn question(&self) -> Option<Question> {
        match self.shown() {
            Shown::Game => Some((self.game().rules(), self.hint.board()?, Effort::Hint)),
            Shown::Replay(_) => None,
            Shown::Study(study) => study.question(),
        }
    }

    /// The analysis that a hint, or a board being set up, shows.
    pub(crate) fn hinted(&self) -> Option<&Analysis> {
        let is_asked = self.is_in_play() || self.is_set_up();
        self.ratings.of(self.game().position().board).filter(|_| is_asked)
    }

    /// The same, for its figures. A hint has none where the choice of move makes no difference.
    pub(crate) fn rated(&self) -> Option<&Analysis> {
        self.hinted().filter(|_| self.is_set_up() || self.pointing().is_some())
    }

    /// What the coach points at.
    pub(crate) fn pointing(&self) -> Option<Pointing> {
        match (self.hinted(), self.shown()) {
            (Some(hint), _) => hint.best.and_then(|(way, _)| Pointing::of(way, &hint.why(way)?)),
            (None, Shown::Study(study)) => study.pointing(),
            (None, _) => None,
        }
    }

    /// The review of the game on screen, once that is over.
    pub(crate) fn story(&self) -> Option<&Reviewing> {
        self.grading.story_of(self.profile.entry()).filter(|_| self.ending() == Some(Ending::Over))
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

    /// Whether a swipe would slide the tiles, if they have room.
    pub(crate) fn takes_moves(&self, front: Screen) -> bool {
        match self.shown() {
            _ if self.reading.cell().is_some() || self.is_covered(front) => false,
            Shown::Game => !self.session.is_celebrating() && !self.profile.entry().is_settled(),
            Shown::Replay(_) => false,
            Shown::Study(study) => study.takes_moves(),
        }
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
