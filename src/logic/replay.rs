//! Watching a game. A replay has its own copy, so it never changes a record.

use std::time::Duration;

use bevy::prelude::*;
use twenty48_board::Game;

use super::switching;
use crate::{
    host::Pace,
    model::{Change, GameId, GameSystems, Playback, Replayed, Screen, Screens},
    persistence::Library,
};

/// The speeds, as multiples of the slowest.
const SPEEDS: [u32; 4] = [1, 2, 4, 16];
const SLOWEST_TURN: Duration = Duration::from_millis(480);

pub(super) fn plugin(app: &mut App) {
    let while_open = (advance, close).chain().run_if(resource_exists::<Replay>);
    app.add_systems(Update, while_open.in_set(GameSystems::Derive));
}

/// The replay that is open.
#[derive(Resource)]
pub struct Replay {
    game: Game,
    source: Option<GameId>,
    speed: usize,
    /// When the next turn is due, while playing.
    due: Option<Duration>,
}

impl Replay {
    fn at(game: Game, source: Option<GameId>, turn: usize) -> Self {
        let mut replay = Self { game, source, speed: 0, due: None };
        replay.seek(turn);
        replay
    }

    /// The game, wound to the turn on screen.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Which of the player's games this is, if any.
    pub fn source(&self) -> Option<GameId> {
        self.source
    }

    /// The speed, as a multiple of the slowest.
    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    /// Whether turns follow by themselves.
    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    fn seek(&mut self, turn: usize) -> Option<Change> {
        self.game.seek(turn.min(self.game.recorded()));
        None
    }
}

pub(super) fn watch(
    In((id, turn)): In<(GameId, usize)>,
    mut commands: Commands,
    mut library: Library,
    mut screens: ResMut<Screens>,
) {
    if let Some(game) = library.game(id) {
        commands.insert_resource(Replay::at(game, Some(id), turn));
        screens.open(Screen::Replay);
    }
}

pub(super) fn watch_shared(
    In(game): In<Game>,
    mut commands: Commands,
    mut screens: ResMut<Screens>,
) {
    commands.insert_resource(Replay::at(game, None, 0));
    screens.open(Screen::Replay);
}

pub(super) fn control(
    In(control): In<Playback>,
    mut commands: Commands,
    replay: Option<ResMut<Replay>>,
    mut replayed: MessageWriter<Replayed>,
    pace: Pace,
) {
    let Some(mut replay) = replay else { return };
    let (turn, turns) = (replay.game.played(), replay.game.recorded());
    // All but a change of speed pause it.
    let due = replay.due.take();
    let change = match control {
        Playback::Back => replay.game.undo().map(Change::Undone),
        Playback::Forward => replay.game.redo().map(Change::Redone),
        Playback::Seek(share) => replay.seek((f64::from(share) * turns as f64).round() as usize),
        Playback::Skip(units) => {
            replay.seek(turn.saturating_add_signed(units * turns.div_ceil(20) as isize))
        }
        Playback::Toggle if due.is_some() => None,
        Playback::Toggle => {
            replay.due = Some(pace.now());
            replay.seek(if turn == turns { 0 } else { turn })
        }
        Playback::Faster => {
            (replay.speed, replay.due) = ((replay.speed + 1) % SPEEDS.len(), due);
            None
        }
        Playback::PlayOn => {
            commands.run_system_cached_with(switching::practise, replay.game.clone());
            None
        }
    };
    replayed.write_batch(change.map(Replayed));
}

fn advance(mut replay: ResMut<Replay>, mut replayed: MessageWriter<Replayed>, mut pace: Pace) {
    if replay.due.is_some_and(|due| pace.reached(due)) {
        replayed.write_batch(replay.game.redo().map(Change::Redone).map(Replayed));
        replay.due = replay.game.next_turn().map(|_| pace.now() + SLOWEST_TURN / replay.speed());
        pace.stay_awake();
    }
}

fn close(mut commands: Commands, screens: Res<Screens>) {
    if screens.front() != Screen::Replay {
        commands.remove_resource::<Replay>();
    }
}
