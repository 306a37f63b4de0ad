//! A training run, with its next drill made ahead of time.

use rand::RngExt;
use twenty48_board::{Game, Mark, Rules};
use twenty48_coach::{Coach, Drill, DrillMaker};

use crate::{
    logic::Games,
    model::{GameId, Run},
};

pub(crate) struct Training {
    pub(crate) run: Run,
    /// That of the drill on the board.
    pub(super) level: u8,
    maker: DrillMaker,
    ready: Option<Drill>,
}

impl Training {
    /// Goes on with the run that was left or, failing that, begins one.
    pub(super) fn own(games: &mut Games) -> Self {
        let left = games.profile.learning.latest_run(false).cloned();
        let seed = games.luck.0.random();
        Self::of(left.unwrap_or_else(|| new_run(games, seed)))
    }

    /// As [`own`](Self::own), from a given seed. It is kept at once, and with it the friend's result.
    pub(super) fn from_seed(games: &mut Games, seed: u64, friend: Option<Mark>) -> Self {
        let learning = games.profile.learning.clone();
        let left = learning.runs_from(seed).find(|it| !it.is_over()).cloned();
        let friend = friend.or(learning.runs_from(seed).find_map(|it| it.exchange.friend));
        let mut run = left.unwrap_or_else(|| new_run(games, seed));
        (run.at, run.exchange.friend) = (learning.after_all_runs(games.calendar.millis()), friend);
        games.profile.learning_mut().keep_run(&run);
        games.profile.set_friend(run.id, friend);
        Self::of(run)
    }

    fn of(run: Run) -> Self {
        Self { maker: DrillMaker::new(run.seed, run.place()), run, level: 1, ready: None }
    }

    pub(super) fn is_making(&self) -> bool {
        self.ready.is_none() && !self.run.is_over()
    }

    /// Does a slice of the work on the next drill, and returns it once it is ready.
    pub(super) fn work(&mut self, coach: &mut Coach) -> Option<Drill> {
        self.ready = self.ready.or_else(|| self.maker.work(coach));
        self.ready
    }

    /// Hands over the next drill if it is ready, and begins on the one after.
    pub(super) fn next_drill(&mut self) -> Option<Game> {
        let (drill, after) = (self.ready.take()?, self.run.place().saturating_add(1));
        (self.level, self.maker) = (drill.level, DrillMaker::new(self.run.seed, after));
        Some(Game::from_position(
            Rules::default(),
            self.run.seed ^ after as u64,
            drill.board.into(),
        ))
    }

    pub(super) fn mark(&mut self, is_right: bool, games: &mut Games) {
        self.run.answer(is_right, games.profile.learning.after_all_runs(games.calendar.millis()));
        games.profile.learning_mut().keep_run(&self.run);
    }
}

fn new_run(games: &mut Games, seed: u64) -> Run {
    games.profile.learning.new_run(GameId(games.luck.0.random()), seed, games.calendar.millis())
}
