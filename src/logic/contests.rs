//! Puzzles, sprints and challenges.

use std::time::Duration;

use bevy::prelude::*;
use chrono::NaiveDate;
use rand::RngExt;
use twenty48_board::{Challenge, CodeError, Mark, Start};

use super::{Games, Opening, Session, study};
use crate::{
    host::{Pace, Puzzles},
    model::{
        Change, Contest, Entry, Feats, GameSystems, Intent, Notice, Profile, SPRINTS, Screen,
        Screens, Unit,
    },
};

pub(super) fn plugin(app: &mut App) {
    let awaited = accept_awaited.run_if(resource_exists::<Awaited>);
    app.add_systems(
        Update,
        (awaited.in_set(GameSystems::Request), show_result.in_set(GameSystems::Derive)),
    );
}

/// A link that came before the puzzles did.
#[derive(Resource)]
struct Awaited {
    challenge: Challenge,
    /// When the last move before it was made.
    moved_at: Option<Duration>,
}

/// A result that has been set against a friend's opens with that comparison.
pub(super) fn open_puzzle(In(date): In<NaiveDate>, mut games: Games) {
    let start = Start::Puzzle { day: date.to_epoch_days() };
    let first = games.profile.first_attempt(start);
    let compared = games.profile.attempts(start).filter(|it| it.friend().is_some());
    match compared.min_by_key(|it| (it.is_retry(), !it.is_settled())).or(first) {
        Some(it) if it.is_settled() => games.screens.open(Screen::PuzzleResult(it.id)),
        attempt => {
            _ = games.show(attempt.map_or(Opening::Attempt(start), |it| Opening::Stored(it.id)))
        }
    }
}

/// A puzzle that is over gives way to its result, once its last tile has landed.
fn show_result(
    profile: Res<Profile>,
    session: Res<Session>,
    mut screens: ResMut<Screens>,
    mut pace: Pace,
) {
    if profile.entry().is_settled_puzzle() && screens.depth() == 0 {
        if session.moved_at.is_none() || pace.now() >= session.result_is_live_from() {
            screens.open(Screen::PuzzleResult(profile.entry().id));
        }
        pace.stay_awake();
    }
}

pub(super) fn start_sprint(In(rank): In<u8>, mut games: Games) {
    if SPRINTS.contains(&rank) {
        let seed = games.luck.0.random();
        games.show(Opening::Attempt(Start::Sprint { seed, rank }));
    }
}

pub(super) fn retry(In(start): In<Start>, mut games: Games, mut commands: Commands) {
    if let Start::Train { seed } = start {
        return commands.run_system_cached_with(study::run_from, (seed, None));
    }
    let friend = games.profile.attempts(start).find_map(Entry::friend);
    games.play_against(Opening::Attempt(start), friend);
}

pub(super) fn give_up(mut games: Games) {
    if games.profile.entry().is_racing() {
        let (id, now) = (games.profile.entry().id, games.calendar.millis());
        games.profile.change(id, |entry| entry.give_up(now));
        games.session.moved_at = None;
        games.report(Change::Replaced, Feats::default());
    }
}

pub(super) fn accept(In(challenge): In<Challenge>, mut games: Games, mut commands: Commands) {
    let (start, sent, answers) = challenge.parts();
    let mut figures = [sent].into_iter().chain(answers).filter_map(|mark| mark.figure);
    if !figures.all(|figure| Unit::of(start).allows(figure)) {
        games.notices.write(Notice::BadCode(CodeError::Damaged));
    } else if let Some(comparison) = games.profile.comparison(challenge) {
        if let (Some(id), true) = (comparison.game, comparison.theirs == Some(sent)) {
            games.profile.set_friend(id, Some(sent));
        }
        games.show_board();
        games.screens.open(Screen::Comparison(comparison));
    } else if let Start::Train { seed } = start {
        commands.run_system_cached_with(study::run_from, (seed, Some(sent)));
    } else {
        let begun = games.profile.attempts(start).filter(|it| !it.deleted && !it.is_settled());
        let begun = begun.min_by_key(|it| (it.is_retry(), it.id)).map(|it| Opening::Stored(it.id));
        if !games.play_against(begun.unwrap_or(Opening::Attempt(start)), Some(sent))
            && *games.puzzles != Puzzles::Here
        {
            commands.insert_resource(Awaited { challenge, moved_at: games.session.moved_at });
        }
    }
}

/// The link opens when the puzzles come, unless the player has gone on with their game.
fn accept_awaited(
    awaited: Res<Awaited>,
    session: Res<Session>,
    puzzles: Res<Puzzles>,
    mut intents: MessageWriter<Intent>,
    mut commands: Commands,
) {
    if *puzzles == Puzzles::Here {
        commands.remove_resource::<Awaited>();
        if session.moved_at == awaited.moved_at {
            intents.write(Intent::Accept(awaited.challenge));
        }
    }
}

impl Games<'_> {
    /// Starts the contest on the board again. Only a sprint of one's own gets new luck.
    pub(super) fn try_again(&mut self) {
        let friend = self.profile.entry().friend();
        let start = match (self.profile.entry().contest(), friend) {
            (Some(Contest::Sprint { rank, .. }), None) => {
                Start::Sprint { seed: self.luck.0.random(), rank }
            }
            (Some(contest), _) => contest.start(),
            (None, _) => return,
        };
        self.play_against(Opening::Attempt(start), friend);
    }

    fn play_against(&mut self, opening: Opening, friend: Option<Mark>) -> bool {
        let is_taken_up = self.show(opening);
        if is_taken_up {
            let id = self.profile.entry().id;
            self.profile.set_friend(id, friend);
        }
        is_taken_up
    }
}
