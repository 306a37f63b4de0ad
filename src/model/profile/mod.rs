//! All that belongs to the player: settings, the game being played and every earlier one.

mod daily;
mod entry;
mod merge;
mod settings;
mod statistics;

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::Resource;
pub use daily::daily_game;
pub use entry::{Entry, GameId, Kind, Mode, Peaks};
pub use merge::Backup;
pub use settings::{Animation, Level, Settings, Theme, Volume};
pub use statistics::Statistics;
use twenty48_board::{Game, Rules};

use crate::game::model::Fault;

/// Holds the turns of games that are not in memory.
pub trait Archive {
    /// The game behind an entry, or `None` if its turns are no longer kept.
    fn game(&mut self, entry: &Entry) -> Result<Option<Game>, Fault>;
}

/// The player's whole state. Only logic changes it.
///
/// A clone shares nearly everything with the original, so one can be handed to the saving thread
/// after each move, however long the game or the history.
#[derive(Resource, Clone, Debug)]
pub struct Profile {
    /// The player's preferences.
    pub settings: Settings,
    entry: Entry,
    game: Game,
    /// Games that have been put away, oldest first. A resumed game keeps its outdated line here,
    /// so that the lines after it need not be stored again.
    shelf: Arc<Vec<Entry>>,
    /// The turns of games put away since launch, which the archive may not have yet.
    recent: Arc<HashMap<GameId, Game>>,
}

impl Profile {
    /// A profile with this game in play and these on the shelf.
    pub fn new(settings: Settings, mut entry: Entry, game: Game, shelf: Arc<Vec<Entry>>) -> Self {
        entry.follow(&game);
        Self { settings, entry, game, shelf, recent: Arc::default() }
    }

    /// A newcomer's profile, with an untouched classic game from this seed.
    pub fn first(seed: u64) -> Self {
        let game = Game::new(Rules::default(), seed);
        let entry = Entry::new(GameId(seed), Kind::Regular, &game, 0);
        Self::new(Settings::default(), entry, game, Arc::default())
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The entry of the game being played.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// Every game's entry, deleted ones included.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.others().chain([&self.entry])
    }

    /// One game's entry.
    pub fn find(&self, id: GameId) -> Option<&Entry> {
        self.entries().find(|entry| entry.id == id)
    }

    /// The games that the history lists, latest first.
    pub fn history(&self) -> Vec<&Entry> {
        let listed = self.entries().filter(|entry| !entry.deleted && entry.is_under_way());
        let mut history: Vec<_> = listed.collect();
        history.sort_by_key(|entry| std::cmp::Reverse(entry.played_at));
        history
    }

    /// The game that was last played in a mode, unless it has been deleted.
    pub fn in_progress(&self, mode: Mode) -> Option<&Entry> {
        self.last_played(|entry| entry.counts() && entry.mode() == mode)
    }

    /// The best score in the current mode, this game included.
    pub fn best(&self) -> u64 {
        self.earlier_best().max(if self.entry.counts() { self.entry.peaks.score } else { 0 })
    }

    /// The best score of all other games in the current mode.
    pub fn earlier_best(&self) -> u64 {
        let mode = self.entry.mode();
        let rivals = self.others().filter(|entry| entry.counts() && entry.mode() == mode);
        rivals.map(|entry| entry.peaks.score).max().unwrap_or(0)
    }

    /// The game behind an entry, or `None` if its turns are no longer kept.
    pub fn load(&self, entry: &Entry, archive: &mut dyn Archive) -> Result<Option<Game>, Fault> {
        if entry.id == self.entry.id {
            return Ok(Some(self.game.clone()));
        }
        match self.recent.get(&entry.id) {
            Some(game) => Ok(Some(game.clone())),
            None if entry.deleted => Ok(None),
            None => archive.game(entry),
        }
    }

    /// Changes the current game, and keeps its entry in step.
    pub fn play<T>(&mut self, now: i64, change: impl FnOnce(&mut Game, &mut Entry) -> T) -> T {
        let result = change(&mut self.game, &mut self.entry);
        self.entry.follow(&self.game);
        self.entry.played_at = self.entry.played_at.max(now);
        result
    }

    /// Takes up another game, and shelves the current one.
    pub fn switch_to(&mut self, mut entry: Entry, game: Game) {
        entry.follow(&game);
        // The order of games must not depend on the clock being right.
        let latest = self.entries().map(|entry| entry.played_at).max().unwrap_or(0);
        entry.played_at = entry.played_at.max(latest.saturating_add(1));
        let entry = std::mem::replace(&mut self.entry, entry);
        let game = std::mem::replace(&mut self.game, game);
        // An untouched game is worth keeping only to show that its forerunner was put away.
        let follows_another =
            self.others().any(|other| other.id != entry.id && other.mode() == entry.mode());
        let outlives_switch =
            entry.counts() && follows_another && entry.mode() != self.entry.mode();
        if entry.is_under_way() || outlives_switch {
            self.shelve(entry, Some(game));
        }
    }

    /// Drops a shelved game's turns and takes it off the history.
    pub fn delete(&mut self, id: GameId) {
        let found = self.others().find(|entry| entry.id == id).cloned();
        if let Some(entry) = found {
            self.shelve(Entry { deleted: true, ..entry }, None);
        }
    }

    pub(crate) fn shelf(&self) -> &Arc<Vec<Entry>> {
        &self.shelf
    }

    pub(crate) fn recent(&self) -> &HashMap<GameId, Game> {
        &self.recent
    }

    fn last_played(&self, is_wanted: impl Fn(&&Entry) -> bool) -> Option<&Entry> {
        self.entries()
            .filter(is_wanted)
            .max_by_key(|entry| entry.played_at)
            .filter(|entry| !entry.deleted)
    }

    fn others(&self) -> impl Iterator<Item = &Entry> {
        self.shelf.iter().filter(|entry| entry.id != self.entry.id)
    }

    fn shelve(&mut self, entry: Entry, game: Option<Game>) {
        let recent = Arc::make_mut(&mut self.recent);
        match game {
            Some(game) => recent.insert(entry.id, game),
            None => recent.remove(&entry.id),
        };
        let shelf = Arc::make_mut(&mut self.shelf);
        match shelf.iter_mut().find(|shelved| shelved.id == entry.id) {
            Some(shelved) => *shelved = entry,
            None => shelf.push(entry),
        }
    }
}
