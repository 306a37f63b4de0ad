//! All that belongs to the player: settings, the game being played and every earlier one.

mod daily;
mod entry;
mod family;
mod goal;
mod identity;
mod learning;
mod merge;
mod peaks;
mod progress;
mod settings;
mod statistics;
mod waiting;

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::Resource;
pub use daily::daily_game;
pub use entry::Entry;
pub(crate) use entry::FIRST_MILESTONE;
pub(crate) use goal::{Goal, Mark, Purpose, SPRINTS, daily_puzzle, puzzles_have_come};
pub use identity::{GameId, Kind, Mode};
pub(crate) use learning::Puzzle;
pub use merge::Backup;
pub(crate) use merge::Found;
pub use peaks::Peaks;
pub use settings::{Animation, Level, Settings, Theme, Volume};
pub use statistics::Statistics;
use twenty48_board::{Game, Rules};
pub(crate) use waiting::Waiting;

use crate::model::Fault;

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
    pub(crate) place: Waiting,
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
        Self { settings, entry, game, shelf, place: Waiting::default(), recent: Arc::default() }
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
        let listed = self.entries().filter(|entry| entry.is_listed());
        let mut history: Vec<_> = listed.collect();
        history.sort_by_key(|entry| std::cmp::Reverse((entry.order(), entry.id)));
        history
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
        self.entry.play(now, &self.game);
        self.let_offer_lapse();
        result
    }

    /// Drops a shelved game's turns and takes it off the history.
    pub fn delete(&mut self, id: GameId) {
        let found = self.others().find(|entry| entry.id == id).cloned();
        if let Some(entry) = found {
            self.shelve(Entry { deleted: true, ..entry }, None);
        }
    }

    /// Stars a game or, given a number of turns played, that moment of it; or takes the star off.
    pub(crate) fn toggle_star(&mut self, id: GameId, turn: Option<usize>) {
        match (self.find_mut(id), turn) {
            (Some(entry), None) => entry.starred = !entry.starred,
            (Some(entry), Some(turn)) => {
                _ = entry.starred_moves.remove(&turn) || entry.starred_moves.insert(turn)
            }
            (None, _) => {}
        }
    }

    pub(crate) fn shelf(&self) -> &Arc<Vec<Entry>> {
        &self.shelf
    }

    pub(crate) fn recent(&self) -> &HashMap<GameId, Game> {
        &self.recent
    }

    /// Has these turns at hand, in place of any that the archive holds.
    pub(crate) fn remember(&mut self, games: impl IntoIterator<Item = (GameId, Game)>) {
        Arc::make_mut(&mut self.recent).extend(games);
    }

    fn find_mut(&mut self, id: GameId) -> Option<&mut Entry> {
        match self.entry.id == id {
            true => Some(&mut self.entry),
            false => Arc::make_mut(&mut self.shelf).iter_mut().find(|entry| entry.id == id),
        }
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
