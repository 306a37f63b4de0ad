//! The only writer of the [`Profile`]: it carries out intents and reports outcomes.

mod start;
mod switching;
mod turns;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::{DateTime, FixedOffset, NaiveDate};
use rand::{
    SeedableRng,
    rngs::{StdRng, SysRng},
};

use crate::{
    GameSystems,
    messages::{Change, Feats, Intent, Notice, Outcome},
    persistence::Saver,
    profile::{GameId, Kind, Profile},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Calendar>()
        .init_resource::<Luck>()
        .init_resource::<Session>()
        .add_systems(
            PreStartup,
            (start::first_game.run_if(not(resource_exists::<Profile>)), start::follow_options)
                .chain(),
        )
        .add_systems(Update, apply_intents.in_set(GameSystems::Logic));
}

/// The local date and time. Tests replace it.
#[derive(Resource, Clone, Copy)]
pub struct Calendar(pub fn() -> DateTime<FixedOffset>);

impl Default for Calendar {
    fn default() -> Self {
        Self(|| chrono::Local::now().fixed_offset())
    }
}

impl Calendar {
    /// The player's date.
    pub fn today(&self) -> NaiveDate {
        self.0().date_naive()
    }

    /// The player's date at a time from an entry.
    pub fn date_at(&self, millis: i64) -> NaiveDate {
        // The limit leaves room for any time zone's offset.
        let time = DateTime::from_timestamp_millis(millis.clamp(0, 1 << 47)).unwrap_or_default();
        time.with_timezone(self.0().offset()).date_naive()
    }

    fn millis(&self) -> i64 {
        self.0().timestamp_millis()
    }
}

/// Where seeds and the names of games come from. Tests replace it.
#[derive(Resource)]
pub struct Luck(pub StdRng);

impl Default for Luck {
    fn default() -> Self {
        let from_clock = |_| StdRng::seed_from_u64(Calendar::default().millis() as u64);
        Self(StdRng::try_from_rng(&mut SysRng).unwrap_or_else(from_clock))
    }
}

/// What logic knows that is not worth saving.
#[derive(Resource, Default)]
pub struct Session {
    celebrating: bool,
    autoplaying: bool,
    /// The game that the current one replaced.
    left_behind: Option<GameId>,
    /// When the last move was made, in real time since launch.
    moved_at: Option<Duration>,
}

impl Session {
    /// Whether the win panel is up. Tiles wait until it is closed.
    pub fn is_celebrating(&self) -> bool {
        self.celebrating
    }

    /// Whether the coach is playing.
    pub fn is_autoplaying(&self) -> bool {
        self.autoplaying
    }

    /// The game that the current one replaced, since launch.
    pub fn left_behind(&self) -> Option<GameId> {
        self.left_behind
    }

    /// The game that Undo would bring back. Once a move is made, Undo stays within the new game,
    /// so that holding it down cannot run on and unwind the old one.
    pub fn restart_to_undo(&self, profile: &Profile) -> Option<GameId> {
        self.left_behind.filter(|_| !profile.entry().is_under_way())
    }

    /// When the last move was made, in real time since launch.
    pub fn moved_at(&self) -> Option<Duration> {
        self.moved_at
    }
}

/// Everything that changing the game takes.
#[derive(SystemParam)]
struct Table<'w> {
    profile: ResMut<'w, Profile>,
    session: ResMut<'w, Session>,
    luck: ResMut<'w, Luck>,
    calendar: Res<'w, Calendar>,
    time: Res<'w, Time<Real>>,
    saver: Res<'w, Saver>,
    outcomes: MessageWriter<'w, Outcome>,
    notices: MessageWriter<'w, Notice>,
}

impl Table<'_> {
    fn report(&mut self, change: Change, feats: Feats) {
        self.outcomes.write(Outcome { feats, ..standing(&self.profile, change) });
    }
}

/// How the game stands after a change.
pub(crate) fn standing(profile: &Profile, change: Change) -> Outcome {
    let game = profile.game();
    let (position, won, over) = (game.position(), game.is_won(), game.is_over());
    Outcome { change, position, best: profile.best(), won, over, feats: Feats::default() }
}

fn apply_intents(mut intents: MessageReader<Intent>, mut table: Table) {
    for intent in intents.read() {
        match intent {
            Intent::Move(direction) => table.make_move(*direction),
            Intent::CoachMove(board, direction) => table.make_coach_move(*board, *direction),
            Intent::Undo => table.undo(),
            Intent::Redo => table.redo(),
            Intent::Hint => _ = table.take_help(),
            Intent::KeepGoing => table.session.celebrating = false,
            Intent::Autoplay => table.start_autoplay(),
            Intent::StopAutoplay => table.session.autoplaying = false,
            Intent::Restart => table.restart(),
            Intent::Play(mode) => table.play(*mode),
            Intent::Resume(id) => table.resume(*id),
            Intent::Delete(id) => table.delete(*id),
            Intent::Begin(game) => table.begin(Kind::Regular, game.clone()),
            Intent::Practise(game) => table.branch(Kind::Practice, game),
            Intent::Configure(settings) => table.profile.settings = *settings,
            Intent::Import(backup) => table.import(backup),
            Intent::CatchUp(backup) => table.catch_up(backup),
            _ => {}
        }
    }
}
