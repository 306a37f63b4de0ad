//! Puzzles, sprints and challenges: games with a goal. All are side trips.

use std::time::Duration;

use bevy::prelude::*;
use chrono::NaiveDate;
use rand::RngExt;
use twenty48_board::{Challenge, Game};

use super::{Games, Session};
use crate::{
    host::{Pace, Presence},
    model::{
        Entry, GameSystems, Goal, Intent, Kind, Notice, Purpose, SPRINTS, Screen, puzzles_have_come,
    },
};

pub(super) fn plugin(app: &mut App) {
    let awaited = accept_awaited.run_if(resource_exists::<Awaited>);
    app.add_systems(
        Update,
        (
            (awaited, skip_hidden_time).in_set(GameSystems::Request),
            keep_time.in_set(GameSystems::Derive),
        ),
    );
}

/// A link that came before the puzzles did.
#[derive(Resource)]
struct Awaited {
    challenge: Challenge,
    /// When the last move before it was made.
    moved_at: Option<Duration>,
}

pub(super) fn open_puzzle(In(date): In<NaiveDate>, mut games: Games) {
    match Goal::puzzle(date) {
        Some(contest) => games.open(contest),
        None => _ = games.notices.write(Notice::NoPuzzles),
    }
}

pub(super) fn start_sprint(In(rank): In<u8>, mut games: Games) {
    if SPRINTS.contains(&rank) {
        let seed = games.luck.0.random();
        games.open(Goal::sprint(rank, seed));
    }
}

pub(super) fn accept(In(challenge): In<Challenge>, mut games: Games, mut commands: Commands) {
    match Goal::challenge(challenge) {
        Some(contest) => games.open(contest),
        None if !puzzles_have_come() => {
            games.notices.write(Notice::NoPuzzles);
            commands.insert_resource(Awaited { challenge, moved_at: games.session.moved_at });
        }
        None => {}
    }
}

/// The link opens when the puzzles come, unless the player has gone on with their game.
fn accept_awaited(
    awaited: Res<Awaited>,
    session: Res<Session>,
    mut intents: MessageWriter<Intent>,
    mut commands: Commands,
) {
    if puzzles_have_come() {
        commands.remove_resource::<Awaited>();
        if session.moved_at == awaited.moved_at {
            intents.write(Intent::Accept(awaited.challenge));
        }
    }
}

impl Games<'_> {
    /// Starts the game on the board again, if it has a goal. Only a sprint of one's own gets new luck.
    pub(super) fn try_again(&mut self) -> bool {
        let entry = self.profile.entry();
        let Some(goal) = &entry.goal else { return false };
        let (mut goal, game) = match (&goal.purpose, goal.to_beat) {
            (&Purpose::Puzzle(date), _) if let Some(contest) = Goal::puzzle(date) => contest,
            (Purpose::Puzzle(_), _) => {
                self.notices.write(Notice::NoPuzzles);
                return true;
            }
            (Purpose::Sprint, None) => Goal::sprint(entry.goal_rank(), self.luck.0.random()),
            _ => (goal.clone(), Game::new(entry.rules, entry.seed)),
        };
        goal.to_beat = entry.to_beat();
        self.attempt(goal, game);
        true
    }

    /// Goes to the attempt that there is at a goal, or starts one.
    fn open(&mut self, (goal, game): (Goal, Game)) {
        let (profile, today) = (&self.profile, self.calendar.today());
        let same_luck = || profile.entries().filter(|it| it.has_luck_of(&game) && it.is_listed());
        let first = match goal.purpose {
            Purpose::Puzzle(date) => match profile.puzzle_result(date) {
                // A friend to the east may be a day ahead.
                None if (date - today).num_days() > 1 => {
                    self.notices.write(Notice::PuzzleNotOut);
                    return;
                }
                first => first.filter(|it| !it.deleted),
            },
            _ => None,
        };
        let attempt =
            first.or(same_luck().filter(|it| it.is_for(&goal)).max_by_key(|it| it.order()));
        let own = same_luck()
            .find(|it| it.counts() && it.is_settled() && goal.purpose == Purpose::Challenge);
        match (attempt.map(|it| (it.id, it.is_settled())), own.cloned()) {
            (Some((id, is_settled)), _) => {
                self.resume(id);
                if self.profile.entry().id == id && (is_settled || goal.to_beat.is_some()) {
                    self.profile.set_rival(goal.to_beat);
                }
            }
            (None, Some(own)) => self.compare(&own, goal),
            (None, None) => self.attempt(goal, game),
        }
        self.show_board();
    }

    fn attempt(&mut self, goal: Goal, game: Game) {
        let mut entry = self.new_entry(Kind::Practice, &game);
        entry.goal = Some(goal);
        entry.retry = self.profile.entries().any(|it| it.is_under_way() && it.has_luck_of(&game));
        self.take_up(|profile| profile.switch_to(entry, game));
    }

    /// Sets a finished game against a rival. It is a copy, so the game in play is not displaced.
    fn compare(&mut self, own: &Entry, goal: Goal) {
        let kept = self.profile.load(own, &mut &*self.saver).ok().flatten();
        let game = kept.unwrap_or_else(|| own.without_turns());
        let mut entry = self.new_entry(Kind::Practice, &game);
        (entry.goal, entry.retry, entry.undos, entry.hints) =
            (Some(goal), own.retry, own.undos, own.hints);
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

/// A clock that got no frame to stop in takes up from the last frame that the player saw.
fn skip_hidden_time(mut session: ResMut<Session>, presence: Res<Presence>, time: Res<Time<Real>>) {
    if let Some(from) = session.clock_from.filter(|_| presence.has_just_returned) {
        session.clock_from = Some(from + time.delta());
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
