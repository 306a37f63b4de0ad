//! Reading the board cell by cell, for a player who cannot see it.

use bevy::prelude::*;
use twenty48_board::{Cell, Cursor, Direction};

use crate::model::{Change, GameSystems, Outcome, Profile, Screen, Screens};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_systems(Update, end_with_the_game.in_set(GameSystems::Derive));
}

/// The cursor, while directions read the board instead of moving it.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Reading(Option<Cursor>);

impl Reading {
    /// The cell under the cursor.
    pub fn cell(&self) -> Option<Cell> {
        self.0.map(|cursor| Cell { x: cursor.x() as u8, y: cursor.y() as u8 })
    }
}

pub(super) fn toggle(
    mut reading: ResMut<Reading>,
    mut screens: ResMut<Screens>,
    profile: Res<Profile>,
) {
    let size = profile.game().rules().size;
    reading.0 =
        Cursor::new(size.columns().into(), size.rows().into()).ok().filter(|_| reading.0.is_none());
    screens.set_if_neq(Screens::default());
}

pub(super) fn step(In(direction): In<Direction>, mut reading: ResMut<Reading>) {
    if let Some(cursor) = reading.0 {
        reading.0 = Some(cursor.step(direction));
    }
}

fn end_with_the_game(
    mut outcomes: MessageReader<Outcome>,
    screens: Res<Screens>,
    mut reading: ResMut<Reading>,
) {
    let replaced = outcomes.read().filter(|outcome| outcome.change == Change::Replaced);
    if (replaced.count() > 0 || screens.front() == Screen::Study) && reading.0.is_some() {
        reading.0 = None;
    }
}
