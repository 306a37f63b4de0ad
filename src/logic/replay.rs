//! Watching a game. A replay has its own copy, so it never changes a record.

use std::time::Duration;

use bevy::prelude::*;
use twenty48_board::{Game, Position};

use super::{
    Games,
    coaching::{analysis::Analysing, review},
    navigation,
    playback::Recording,
    switching,
};
use crate::{
    host::Pace,
    model::{Change, GameId, GameSystems, Notice, Playback, Screen, Screens, TilesMoved},
    persistence::Library,
};

/// The speeds, as multiples of the slowest.
const SPEEDS: [u32; 4] = [1, 2, 4, 16];
const SLOWEST_TURN: Duration = Duration::from_millis(480);

pub(super) fn plugin(app: &mut App) {
    let while_open = close.before(Analysing).run_if(resource_exists::<Replay>);
    app.add_systems(Update, while_open.in_set(GameSystems::Derive));
}

/// The replay that is open.
#[derive(Resource)]
pub struct Replay {
    pub(super) recording: Recording,
    source: Option<GameId>,
    speed: usize,
}

impl Replay {
    fn open(game: Game, source: Option<GameId>, turn: usize, commands: &mut Commands) {
        let recording = Recording { game, pause: SLOWEST_TURN, due: None };
        let mut replay = Self { recording, source, speed: 0 };
        replay.seek(turn);
        commands.insert_resource(replay);
        commands.run_system_cached_with(navigation::open, Screen::Replay);
    }

    /// The game, wound to the turn on screen.
    pub fn game(&self) -> &Game {
        &self.recording.game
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
        self.recording.due.is_some()
    }

    /// Whether it has moves, and is none of the player's games.
    pub(super) fn is_from_elsewhere(&self) -> bool {
        self.source.is_none() && self.game().recorded() > 0
    }

    fn seek(&mut self, turn: usize) -> Option<Change> {
        self.recording.game.seek(turn.min(self.game().recorded()));
        None
    }
}

pub(super) fn watch(
    In((id, turn)): In<(GameId, usize)>,
    mut commands: Commands,
    mut library: Library,
) {
    if let Some(game) = library.game(id) {
        Replay::open(game, Some(id), turn, &mut commands);
    }
}

/// If undo, deletion or a full store has taken the move, its board is shown alone.
pub(super) fn revisit(
    In((id, rank)): In<(GameId, u8)>,
    mut commands: Commands,
    mut library: Library,
) {
    let Some(entry) = library.profile.find(id) else { return };
    let game = library.profile.load(entry, &mut &*library.saver).ok().flatten();
    let has_tile = |position: Position| position.board.highest_rank() >= rank;
    let making =
        |game: &Game| game.steps().position(|it| has_tile(it.after) && !has_tile(it.before));
    let board = entry.moments.tiles.get(&rank).and_then(|moment| moment.position);
    match (
        game.as_ref().and_then(making),
        board.or(Some(entry.position).filter(|&it| has_tile(it))),
    ) {
        (Some(turn), _) => commands.run_system_cached_with(watch, (id, turn + 1)),
        (None, Some(board)) => {
            Replay::open(Game::from_position(entry.rules, 0, board), None, 0, &mut commands)
        }
        (None, None) => _ = library.notices.write(Notice::NoReplay),
    }
}

pub(super) fn watch_shared(In(game): In<Game>, mut commands: Commands) {
    Replay::open(game, None, 0, &mut commands);
}

pub(super) fn control(
    In(control): In<Playback>,
    mut commands: Commands,
    replay: Option<ResMut<Replay>>,
    mut moved: MessageWriter<TilesMoved>,
    pace: Pace,
) {
    let Some(mut replay) = replay else { return };
    let (turn, turns) = (replay.recording.game.played(), replay.recording.game.recorded());
    // All but a change of speed pause it.
    let due = replay.recording.due.take();
    let change = match control {
        Playback::Back => replay.recording.game.undo().map(Change::Undone),
        Playback::Forward => replay.recording.game.redo().map(Change::Redone),
        Playback::Seek(share) => replay.seek((f64::from(share) * turns as f64).round() as usize),
        Playback::Skip(units) => {
            replay.seek(turn.saturating_add_signed(units * turns.div_ceil(20) as isize))
        }
        Playback::Toggle if due.is_some() => None,
        Playback::Toggle => {
            replay.recording.due = Some(pace.now());
            replay.seek(if turn == turns { 0 } else { turn })
        }
        Playback::Faster => {
            (replay.speed, replay.recording.due) = ((replay.speed + 1) % SPEEDS.len(), due);
            replay.recording.pause = SLOWEST_TURN / replay.speed();
            None
        }
        Playback::PlayOn => {
            commands.run_system_cached_with(switching::practise, replay.recording.game.clone());
            None
        }
        Playback::Review => {
            commands.run_system_cached_with(review_shared, replay.recording.game.clone());
            None
        }
    };
    moved.write_batch(change.map(TilesMoved::By));
}

/// Its page takes the replay's place, and leads to that again.
fn review_shared(In(mut game): In<Game>, mut games: Games, mut commands: Commands) {
    game.seek(game.recorded());
    if let Some(id) = games.keep(game) {
        games.screens.close_where(|screen| screen == Screen::Replay);
        games.screens.open(Screen::Entry(id));
        commands.run_system_cached_with(review::begin, id);
    }
}

fn close(mut commands: Commands, screens: Res<Screens>) {
    if screens.front() != Screen::Replay {
        commands.remove_resource::<Replay>();
    }
}
