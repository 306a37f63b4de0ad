//! The review of a game. The one that the player asks for lasts as long as its page is open.

use std::time::Duration;

use bevy::prelude::*;
use twenty48_board::Game;
use twenty48_coach::{Label, Mistake, Review, Reviewer};

use super::{Grading, work_for};
use crate::{
    host::{Pace, Stopwatch},
    logic::{Games, Replay},
    model::{Entry, GameId, GameSystems, Notice, Screen, Screens, Summary},
    persistence::Library,
};

/// While the player waits for a review, it has most of a frame at 60 Hz.
pub(super) const AWAITED_SHARE: Duration = Duration::from_millis(12);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, work.run_if(resource_exists::<Reviewing>).in_set(GameSystems::Derive));
}

/// A review under way or done. It counts as changed only when the percentage does.
#[derive(Resource)]
pub struct Reviewing {
    game: GameId,
    record: Game,
    /// `None` once it is done.
    reviewer: Option<Reviewer>,
    percent: u8,
    draft: Option<Review>,
}

impl Reviewing {
    pub(super) fn new(game: GameId, record: Game) -> Self {
        Self { game, reviewer: Some(Reviewer::new(&record)), record, percent: 0, draft: None }
    }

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
        self.draft().filter(|_| self.reviewer.is_none())
    }

    /// The mistake that was made in the position a replay shows, if any.
    pub fn mistake_in(&self, replay: &Replay) -> Option<&Mistake> {
        let review = self.review().filter(|_| replay.source() == Some(self.game))?;
        review.mistakes.iter().find(|mistake| mistake.turn == replay.game().played())
    }

    /// The review so far.
    pub(crate) fn draft(&self) -> Option<&Review> {
        self.draft.as_ref()
    }

    /// Whether the game under review is over.
    pub(crate) fn is_over(&self) -> bool {
        self.record.is_over()
    }

    /// Whether it ended short of the goal that its last move was played for.
    pub(crate) fn is_lost(&self) -> bool {
        let goal = self.draft().and_then(|it| it.stages.last()).map_or(0, |stage| stage.goal);
        self.is_over() && 1 << self.record.position().board.highest_rank() < goal
    }

    /// The costliest mistakes, every blunder and the turning point. The latest comes first, as they
    /// are found.
    pub(crate) fn notable(&self) -> Vec<Mistake> {
        let Some(review) = self.draft() else { return Vec::new() };
        let is_notable = |it: &Mistake| {
            it.label == Label::Blunder
                || review.turning_point == Some(*it)
                || self.reviewer.is_none() && review.mistakes.contains(it)
        };
        review.all_mistakes.iter().rev().copied().filter(is_notable).collect()
    }

    /// Whether it is of this game, as that stands now.
    pub(super) fn is_of(&self, entry: &Entry) -> bool {
        (self.game, self.record.position()) == (entry.id, entry.position)
    }

    /// Works for a share of this frame, and keeps the summary once it is done. Returns whether
    /// there is more to show.
    pub(super) fn work(&mut self, share: Duration, clock: Stopwatch, games: &mut Games) -> bool {
        let Some(reviewer) = &mut self.reviewer else { return false };
        let Some(review) = work_for(share, clock, || reviewer.work()) else {
            let percent = (reviewer.progress() * 100.0) as u8;
            let has_news = std::mem::replace(&mut self.percent, percent) != percent;
            if has_news || self.draft.is_none() {
                self.draft = reviewer.draft();
            }
            return has_news;
        };
        if let Some(game) = games.profile.find(self.game).filter(|it| self.is_of(it))
            && let summary = Summary::of(game, &review)
            && game.earns_grade()
            && game.review.as_ref() != Some(&summary)
        {
            games.profile.keep_summary(self.game, summary);
        }
        (self.reviewer, self.percent, self.draft) = (None, 100, Some(review));
        true
    }
}

pub(in super::super) fn begin(
    In(id): In<GameId>,
    mut commands: Commands,
    mut library: Library,
    grading: Res<Grading>,
    mut screens: ResMut<Screens>,
) {
    if library.profile.find(id).is_some_and(Entry::is_race) {
        library.notices.write(Notice::NoHelp);
    } else if let Some(record) = library.game(id) {
        let story = library.profile.find(id).and_then(|entry| grading.story_of(entry));
        commands.insert_resource(match story.and_then(Reviewing::review).cloned() {
            None => Reviewing::new(id, record),
            draft => Reviewing { game: id, record, reviewer: None, percent: 100, draft },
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
    } else if reviewing.review().is_none() {
        if reviewing.bypass_change_detection().work(AWAITED_SHARE, *stopwatch, &mut games) {
            reviewing.set_changed();
        }
        pace.stay_awake();
    }
}
