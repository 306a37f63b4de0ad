//! Puzzles, sprints and challenges: games with a goal. All are side trips.

use std::time::Duration;

use bevy::prelude::*;
use chrono::NaiveDate;
use rand::RngExt;
use twenty48_board::{Challenge, Game};

use super::Games;
use crate::game::{
    host::{Pace, Presence},
    model::{Entry, GameSystems, Goal, Kind, Notice, Purpose, SPRINTS, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_time.in_set(GameSystems::Derive));
}

pub(super) fn open_puzzle(In(date): In<NaiveDate>, mut games: Games) {
    games.open(Goal::puzzle(date));
}

pub(super) fn start_sprint(In(rank): In<u8>, mut games: Games) {
    if SPRINTS.contains(&rank) {
        let seed = games.luck.0.random();
        games.open(Goal::sprint(rank, seed));
    }
}

pub(super) fn accept(In(challenge): In<Challenge>, mut games: Games) {
    if let Some(contest) = Goal::challenge(challenge) {
        games.open(contest);
    }
}

impl Games<'_> {
    /// Starts the game on the board again, if it has a goal. Only a sprint of one's own gets new luck.
    pub(super) fn try_again(&mut self) -> bool {
        let entry = self.profile.entry();
        let Some(goal) = entry.goal.clone() else { return false };
        let game = match (&goal.purpose, goal.to_beat) {
            (&Purpose::Puzzle(date), _) => Goal::puzzle(date).1,
            (Purpose::Sprint, None) => Game::new(entry.rules, self.luck.0.random()),
            _ => Game::new(entry.rules, entry.seed),
        };
        self.attempt(goal, game);
        true
    }

    /// Goes to the attempt that there is at a goal, or starts one.
    fn open(&mut self, (goal, game): (Goal, Game)) {
        let is_same = |it: &&Entry| {
            (it.goal.as_ref(), it.seed, it.rules) == (Some(&goal), game.seed(), game.rules())
        };
        let earlier = match goal.purpose {
            // A friend to the east may be a day ahead.
            Purpose::Puzzle(date) if (date - self.calendar.today()).num_days() > 1 => {
                self.notices.write(Notice::PuzzleNotOut);
                return;
            }
            Purpose::Puzzle(date) => self.profile.puzzle_result(date),
            _ => self.profile.entries().filter(is_same).max_by_key(|it| it.order()),
        };
        match earlier.filter(|it| !it.deleted).map(|it| it.id) {
            Some(id) => {
                self.resume(id);
                if goal.to_beat.is_some() && self.profile.entry().id == id {
                    self.profile.play(self.calendar.millis(), |_, entry| entry.goal = Some(goal));
                }
            }
            None => self.attempt(goal, game),
        }
        self.show_board();
    }

    fn attempt(&mut self, goal: Goal, game: Game) {
        let mut entry = self.new_entry(Kind::Practice, &game);
        entry.goal = Some(goal);
        let luck = |it: &Entry| (it.seed, it.rules, it.puzzle_date());
        entry.retry =
            self.profile.entries().any(|it| it.is_under_way() && luck(it) == luck(&entry));
        self.take_up(|profile| profile.switch_to(entry, game));
    }

    /// Brings a running sprint's time up to now.
    pub(super) fn read_clock(&mut self) {
        if let Some(from) = self.session.clock_from {
            let time = self.session.sprint_time(self.profile.entry(), self.time.elapsed());
            let counted = time - self.profile.entry().play_time;
            self.session.clock_from = Some(from + Duration::from_millis(counted));
            self.profile.play(self.calendar.millis(), |_, entry| entry.play_time = time);
        }
    }
}

/// A sprint's clock runs from its first move to its last, while the player can see the board.
fn keep_time(mut games: Games, presence: Res<Presence>, mut pace: Pace) {
    let entry = games.profile.entry();
    let is_racing = entry.is_sprint() && entry.is_under_way() && !entry.is_settled();
    let is_running = is_racing && games.screens.front() == Screen::Game && !presence.is_away();
    if is_running {
        let from = *games.session.clock_from.get_or_insert(pace.now());
        let entry = games.profile.entry();
        let next_second = (games.session.sprint_time(entry, pace.now()) / 1_000)
            .saturating_add(1)
            .saturating_mul(1_000);
        pace.reached(from + Duration::from_millis(next_second - entry.play_time));
    } else if games.session.clock_from.is_some() {
        if is_racing {
            games.read_clock();
        }
        games.session.clock_from = None;
    }
}
