//! The review of a game, which lasts as long as its page is open.

use std::time::Duration;

use bevy::prelude::*;
use twenty48_board::Game;
use twenty48_coach::{Mistake, Review, Reviewer};

use super::work_for;
use crate::{
    host::{Pace, Stopwatch},
    logic::{Games, Replay},
    model::{Entry, GameId, GameSystems, Notice, Screen, Screens, Summary},
    persistence::Library,
};

/// Only the progress bar moves, so the review can have most of a frame at 60 Hz.
const SHARE_OF_A_FRAME: Duration = Duration::from_millis(12);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, work.run_if(resource_exists::<Reviewing>).in_set(GameSystems::Derive));
}

/// A review under way or done. It counts as changed only when the percentage does.
#[derive(Resource)]
pub struct Reviewing {
    game: GameId,
    record: Game,
    reviewer: Reviewer,
    percent: u8,
    review: Option<Review>,
}

impl Reviewing {
    /// The game under review.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// How far the work has come.
    pub fn percent(&self) -> u8 {
        self.percent
    }

    /// The review, once it is done.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Whether the game under review is over.
    pub(crate) fn is_over(&self) -> bool {
        self.record.is_over()
    }

    /// The mistake that was made in the position a replay shows, if any.
    pub fn mistake_in(&self, replay: &Replay) -> Option<&Mistake> {
        let review = self.review.as_ref().filter(|_| replay.source() == Some(self.game))?;
        review.mistakes.iter().find(|mistake| mistake.turn == replay.game().played())
    }
}

pub(in super::super) fn begin(
    In(id): In<GameId>,
    mut commands: Commands,
    mut library: Library,
    mut screens: ResMut<Screens>,
) {
    if library.profile.find(id).is_some_and(Entry::is_race) {
        library.notices.write(Notice::NoHelp);
    } else if let Some(game) = library.game(id) {
        let reviewer = Reviewer::new(&game);
        commands.insert_resource(Reviewing {
            game: id,
            record: game,
            reviewer,
            percent: 0,
            review: None,
        });
        screens.open(Screen::Review);
    }
}

fn work(
    mut commands: Commands,
    mut reviewing: ResMut<Reviewing>,
    mut games: Games,
    stopwatch: Res<Stopwatch>,
    mut pace: Pace,
) {
    if !games.screens.is_open(Screen::Review) {
        commands.remove_resource::<Reviewing>();
    } else if reviewing.review.is_none() {
        let reviewer = &mut reviewing.bypass_change_detection().reviewer;
        let review = work_for(SHARE_OF_A_FRAME, *stopwatch, || reviewer.work());
        let percent = (reviewer.progress() * 100.0) as u8;
        let reviewed = games.profile.find(reviewing.game).zip(review.as_ref());
        if let Some(summary) = reviewed.and_then(|(game, review)| Summary::of(game, review)) {
            games.profile.change(reviewing.game, |game| game.review = Some(summary));
        }
        if review.is_some() || percent != reviewing.percent {
            (reviewing.review, reviewing.percent) = (review, percent);
        }
        pace.stay_awake();
    }
}
