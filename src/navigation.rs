//! Which screen is in front.

use bevy::prelude::*;
use twenty48_board::{Cell, Cursor};

use crate::{
    GameSystems,
    coaching::Reviewing,
    messages::{Change, Intent, Outcome},
    profile::{GameId, Mode, Profile},
    replay::Replay,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .init_resource::<Reading>()
        .add_systems(Update, (navigate, walk_cells).in_set(GameSystems::Derive));
}

/// What can fill the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The game being played.
    Game,
    /// A game being watched.
    Replay,
    /// The way to all other pages.
    Menu,
    /// Sizes, tiles, difficulty and the daily game.
    Modes,
    /// Look, sound and feel.
    Settings,
    /// One page of past games, counted from 0.
    History(usize),
    /// What can be done with one game.
    Entry(GameId),
    /// The question before a game is deleted.
    Delete(GameId),
    /// The records of one mode.
    Statistics(Mode),
    /// Autoplay and review.
    Coach,
    /// The coach's review of a game.
    Review,
    /// Codes and backups.
    Transfer,
    /// How to play.
    Help,
    /// The version and the credits.
    About,
    /// One licence in full, by its place in the About page.
    Licence(usize),
}

impl Screen {
    /// Whether the screen shows a board, and not a page of text and controls.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Game | Self::Replay)
    }
}

/// The screens that are open over the game, the last in front.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Screens(Vec<Screen>);

impl Screens {
    /// The screen in front.
    pub fn front(&self) -> Screen {
        self.0.last().copied().unwrap_or(Screen::Game)
    }

    /// How many screens are open over the game.
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Whether a screen is in front or behind the one that is.
    pub fn is_open(&self, screen: Screen) -> bool {
        self.0.contains(&screen)
    }

    /// Another page of the same kind takes the place of the one in front.
    fn open(&mut self, screen: Screen) {
        if std::mem::discriminant(&screen) == std::mem::discriminant(&self.front()) {
            self.0.pop();
        }
        self.0.push(screen);
    }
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

pub(crate) fn navigate(
    mut intents: MessageReader<Intent>,
    mut screens: ResMut<Screens>,
    replay: Option<Res<Replay>>,
    reviewing: Option<Res<Reviewing>>,
) {
    for intent in intents.read() {
        match intent {
            Intent::Open(Screen::Game)
            | Intent::Resume(_)
            | Intent::Begin(_)
            | Intent::Practise(_)
            | Intent::Play(Mode::Daily)
            | Intent::Autoplay
            | Intent::ToggleReading => _ = screens.set_if_neq(Screens::default()),
            Intent::Open(screen) => screens.open(*screen),
            Intent::Back => _ = screens.0.pop(),
            Intent::Delete(_) => {
                screens.0.retain(|open| !matches!(open, Screen::Entry(_) | Screen::Delete(_)))
            }
            _ => {}
        }
    }
    // These two open only if their game could be loaded.
    if replay.is_some_and(|replay| replay.is_added()) {
        screens.open(Screen::Replay);
    }
    if reviewing.is_some_and(|reviewing| reviewing.is_added()) {
        screens.open(Screen::Review);
    }
}

fn walk_cells(
    mut intents: MessageReader<Intent>,
    mut outcomes: MessageReader<Outcome>,
    profile: Res<Profile>,
    mut reading: ResMut<Reading>,
) {
    if outcomes.read().filter(|outcome| outcome.change == Change::Replaced).count() > 0
        && reading.0.is_some()
    {
        reading.0 = None;
    }
    let side = profile.game().rules().size.get();
    for intent in intents.read() {
        match (intent, reading.0) {
            (Intent::ToggleReading, None) => reading.0 = Cursor::new(side, side).ok(),
            (Intent::ToggleReading, Some(_)) => reading.0 = None,
            (Intent::Read(direction), Some(cursor)) => reading.0 = Some(cursor.step(*direction)),
            _ => {}
        }
    }
}
