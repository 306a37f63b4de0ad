//! A game whose turns play by themselves, in a replay or an exercise.

use std::time::Duration;

use bevy::prelude::*;
use twenty48_board::Game;

use super::{Replay, Showing, Shown, StudyBoard, coaching::analysis::Analysing};
use crate::{
    host::Pace,
    model::{Change, GameSystems, Replayed, TilesMoved},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (advance, report).chain().after(Analysing).in_set(GameSystems::Derive));
}

/// A game on screen that is not the player's own.
pub(super) struct Recording {
    pub(super) game: Game,
    /// The time between two turns.
    pub(super) pause: Duration,
    /// When the next turn is due, while it plays.
    pub(super) due: Option<Duration>,
}

pub(super) fn advance(
    replay: Option<ResMut<Replay>>,
    study: Option<ResMut<StudyBoard>>,
    mut moved: MessageWriter<TilesMoved>,
    mut pace: Pace,
) {
    let study = study.map(|it| it.map_unchanged(|it| &mut it.recording));
    if let Some(mut it) = study.or(replay.map(|it| it.map_unchanged(|it| &mut it.recording)))
        && it.due.is_some_and(|due| pace.reached(due))
    {
        moved.write_batch(it.game.redo().map(Change::Redone).map(TilesMoved::By));
        it.due = it.game.next_turn().map(|_| pace.now() + it.pause);
        pace.stay_awake();
    }
}

/// Only outside programs read this.
fn report(
    mut moved: MessageReader<TilesMoved>,
    showing: Showing,
    mut replayed: MessageWriter<Replayed>,
) {
    let changes = moved.read().filter(|_| !matches!(showing.shown(), Shown::Game));
    replayed.write_batch(changes.filter_map(TilesMoved::change).map(Replayed));
}
