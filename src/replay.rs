//! Watching a game. A replay has its own copy, so it never changes a record.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use twenty48_board::Game;

use crate::{
    GameSystems,
    messages::{Change, Intent, Notice},
    navigation::{Screen, Screens, navigate},
    pacing::Pace,
    persistence::Saver,
    profile::{GameId, Profile},
};

/// The speeds, as multiples of the slowest.
const SPEEDS: [u32; 4] = [1, 2, 4, 16];
const SLOWEST_TURN: Duration = Duration::from_millis(480);

pub(crate) fn plugin(app: &mut App) {
    let playing = (control, advance).chain().run_if(resource_exists::<Replay>);
    app.add_message::<Replayed>()
        .add_systems(
            Update,
            (open, playing).chain().in_set(GameSystems::Request).after(crate::transfer::receive),
        )
        .add_systems(
            Update,
            close.in_set(GameSystems::Derive).after(navigate).run_if(resource_exists::<Replay>),
        );
}

/// A control of the replay.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Playback {
    /// One turn back.
    Back,
    /// One turn on.
    Forward,
    /// Play or pause.
    Toggle,
    /// The next speed.
    Faster,
    /// Go to this share of the game, from 0 to 1.
    Seek(f32),
    /// Go on or back by a twentieth of the game for each unit.
    Skip(isize),
    /// Play on from here, as a practice game.
    PlayOn,
}

/// What happened on the replay's board.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct Replayed(pub Change);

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

/// Fetches the played turns of any of the player's games, or tells them why it cannot.
#[derive(SystemParam)]
pub(crate) struct Library<'w> {
    pub(crate) profile: Res<'w, Profile>,
    pub(crate) saver: Res<'w, Saver>,
    pub(crate) notices: MessageWriter<'w, Notice>,
}

impl Library<'_> {
    pub(crate) fn game(&mut self, id: GameId) -> Option<Game> {
        let notice = match self.profile.load(self.profile.find(id)?, &mut &*self.saver) {
            Ok(Some(mut game)) => {
                game.forget_undone();
                return Some(game);
            }
            Ok(None) => Notice::NoReplay,
            Err(fault) => Notice::Unreadable(fault),
        };
        self.notices.write(notice);
        None
    }
}

fn open(mut commands: Commands, mut intents: MessageReader<Intent>, mut library: Library) {
    for intent in intents.read() {
        let (game, source, turn) = match intent {
            Intent::Watch(id, turn) => (library.game(*id), Some(*id), *turn),
            Intent::WatchShared(game) => (Some(game.clone()), None, 0),
            _ => continue,
        };
        if let Some(game) = game {
            let mut replay = Replay { game, source, speed: 0, due: None };
            replay.seek(turn);
            commands.insert_resource(replay);
        }
    }
}

fn control(
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    mut replay: ResMut<Replay>,
    mut replayed: MessageWriter<Replayed>,
    pace: Pace,
) {
    let as_playback =
        |intent: &Intent| if let Intent::Playback(it) = intent { Some(*it) } else { None };
    let controls: Vec<_> = intents.p0().read().filter_map(as_playback).collect();
    for control in controls {
        let (turn, turns) = (replay.game.played(), replay.game.recorded());
        // All but a change of speed pause it.
        let due = replay.due.take();
        let change = match control {
            Playback::Back => replay.game.undo().map(Change::Undone),
            Playback::Forward => replay.game.redo().map(Change::Redone),
            Playback::Seek(share) => {
                replay.seek((f64::from(share) * turns as f64).round() as usize)
            }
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
                intents.p1().write(Intent::Practise(replay.game.clone()));
                None
            }
        };
        replayed.write_batch(change.map(Replayed));
    }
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
