//! A profile in a store. `docs/formats.md` describes the layout.
//!
//! One small root value leads to everything else and is written last. A kill at any moment
//! therefore leaves either the old profile or the new one, and a move rewrites the root alone.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use twenty48_board::{Chapter, Game};

use super::{
    blobs::{Blobs, Key, Link},
    mirror::{Mirror, to_json},
};
use crate::game::{
    host::Medium,
    model::{Archive, Entry, Fault, GameId, Profile, Settings},
};

const ROOT: &str = "root";
const ENTRIES_PER_PAGE: usize = 32;

#[derive(Serialize, Deserialize)]
struct Root {
    revision: u64,
    settings: Settings,
    entry: Entry,
    turns: Link,
    pages: Vec<Key>,
}

/// A page of the history: entries, each with the key of its game's last chapter.
type Page = Vec<(Entry, Option<Key>)>;

/// Loads and saves a [`Profile`], writing only what has changed.
pub struct Vault {
    blobs: Blobs,
    revision: u64,
    /// The history as it was last written. While the profile still shares it, no page has changed.
    shelf: Option<Arc<Vec<Entry>>>,
    pages: Vec<Key>,
    replays: HashMap<GameId, Key>,
    /// Games whose turns were removed to make room, and must not be written again.
    evicted: HashSet<GameId>,
}

impl Vault {
    /// A vault in a medium. Nothing is touched until it is used.
    pub fn new(medium: Box<dyn Medium>) -> Self {
        Self {
            blobs: Blobs::new(Mirror::new(medium)),
            revision: 0,
            shelf: None,
            pages: Vec::new(),
            replays: HashMap::new(),
            evicted: HashSet::new(),
        }
    }

    /// Whether damage was met, and set aside, since this was last asked.
    pub fn take_damage(&mut self) -> bool {
        std::mem::take(&mut self.blobs.mirror.met_damage)
    }

    /// The stored profile, or `None` if nothing has been saved yet.
    pub fn load(&mut self) -> Result<Option<Profile>, Fault> {
        let Some(Root { revision, settings, entry, turns, pages }) = self.root()? else {
            return Ok(None);
        };
        self.forget();
        let mut shelf = Vec::new();
        for key in pages {
            let page = self.blobs.mirror.get::<Page>(&key)?;
            self.blobs.mirror.met_damage |= page.is_none();
            for (entry, replay) in page.into_iter().flatten() {
                self.replays.extend(replay.map(|key| (entry.id, key)));
                shelf.push(entry);
            }
            self.pages.push(key);
        }
        let chapters = self.blobs.get_chain(entry.id, turns.previous)?;
        let game = chapters.and_then(|full| rebuild(&entry, [full, vec![turns.chapter]].concat()));
        self.blobs.mirror.met_damage |= game.is_none();
        let game = game.unwrap_or_else(|| entry.without_turns());
        let profile = Profile::new(settings, entry, game, Arc::new(shelf));
        (self.revision, self.shelf) = (revision, Some(profile.shelf().clone()));
        Ok(Some(profile))
    }

    /// Whether the store holds a profile that this vault has neither loaded nor saved.
    pub fn is_behind(&mut self) -> Result<bool, Fault> {
        Ok(self.root()?.is_some_and(|root| root.revision > self.revision))
    }

    /// Forgets that the store was loaded, so that the next save tries to merge its games again.
    pub(super) fn fall_behind(&mut self) {
        self.revision = 0;
    }

    /// Stores a profile, wholly or not at all.
    pub fn save(&mut self, profile: &Profile) -> Result<(), Fault> {
        match self.write(profile) {
            Err(Fault::Damaged) => self.start_over(profile).and_then(|()| self.write(profile)),
            result => result,
        }
    }

    /// Both copies refuse writes: reads every game that it still can, and puts them in new ones.
    fn start_over(&mut self, profile: &Profile) -> Result<(), Fault> {
        let readable = |entry: &Entry| Some((entry.id, self.game(entry).ok()??));
        let games: Vec<_> = profile.shelf().iter().filter_map(readable).collect();
        self.blobs.mirror.start_over()?;
        self.forget();
        games.iter().try_for_each(|(id, game)| self.write_replay(*id, game))
    }

    fn forget(&mut self) {
        self.blobs.forget();
        self.replays.clear();
        self.pages.clear();
        self.shelf = None;
    }

    fn write_replay(&mut self, id: GameId, game: &Game) -> Result<(), Fault> {
        let last = self.blobs.put_chain(id, game.chapters())?;
        self.replays.extend(last.map(|key| (id, key)));
        Ok(())
    }

    fn write(&mut self, profile: &Profile) -> Result<(), Fault> {
        if !self.shelf.as_ref().is_some_and(|shelf| Arc::ptr_eq(shelf, profile.shelf())) {
            self.write_shelf(profile)?;
        }
        let entry = profile.entry().clone();
        let (open, full) = profile.game().chapters().split_last().ok_or(Fault::Damaged)?;
        let turns = Link { previous: self.blobs.put_chain(entry.id, full)?, chapter: open.clone() };
        self.evicted.remove(&entry.id);
        self.revision += 1;
        let (revision, pages) = (self.revision, self.pages.clone());
        let root = Root { revision, settings: profile.settings, entry, turns, pages };
        self.blobs.mirror.put(ROOT, &to_json(&root)?)?;
        // The save is complete. At worst, a failure from here on leaves an unused value behind.
        self.blobs.sweep().ok();
        Ok(())
    }

    /// Removes the turns of the oldest game, finished ones first, and returns whether there was
    /// one. Entries, and so records, stay; so does each mode's game in progress.
    pub fn evict_oldest(&mut self, profile: &Profile) -> Result<bool, Fault> {
        let is_in_play = |entry: &Entry| {
            let waiting = profile.in_progress(entry.mode()).filter(|e| !e.position.board.is_over());
            entry.id == profile.entry().id || waiting.is_some_and(|waiting| waiting.id == entry.id)
        };
        let mut stored: Vec<_> =
            profile.entries().filter(|e| self.replays.contains_key(&e.id)).collect();
        stored.sort_by_cached_key(|entry| (!entry.position.board.is_over(), entry.played_at));
        for entry in stored.into_iter().filter(|entry| !is_in_play(entry)) {
            let keys = self.blobs.release_chain(entry.id, self.replays.get(&entry.id).cloned())?;
            // There may be no room to rewrite its page, so that keeps the key of the removed turns.
            keys.iter().rev().try_for_each(|key| self.blobs.mirror.remove(key))?;
            self.replays.remove(&entry.id);
            self.evicted.insert(entry.id);
            if !keys.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn write_shelf(&mut self, profile: &Profile) -> Result<(), Fault> {
        for entry in profile.shelf().iter().filter(|entry| entry.id != profile.entry().id) {
            let game =
                profile.recent().get(&entry.id).filter(|_| !self.evicted.contains(&entry.id));
            if let Some(game) = game {
                self.write_replay(entry.id, game)?;
            } else if entry.deleted {
                self.blobs.release_chain(entry.id, self.replays.remove(&entry.id))?;
            }
        }
        for (index, entries) in profile.shelf().chunks(ENTRIES_PER_PAGE).enumerate() {
            let page: Vec<_> = entries.iter().map(|e| (e, self.replays.get(&e.id))).collect();
            let key = self.blobs.put(&format!("page-{index}"), &page, self.pages.get(index))?;
            match self.pages.get_mut(index) {
                Some(stored) => *stored = key,
                None => self.pages.push(key),
            }
        }
        self.pages.truncate(profile.shelf().len().div_ceil(ENTRIES_PER_PAGE));
        self.shelf = Some(profile.shelf().clone());
        Ok(())
    }

    fn root(&mut self) -> Result<Option<Root>, Fault> {
        Ok(self.blobs.mirror.get_both::<Root>(ROOT)?.into_iter().max_by_key(|root| root.revision))
    }
}

impl Archive for Vault {
    fn game(&mut self, entry: &Entry) -> Result<Option<Game>, Fault> {
        let Some(last) = self.replays.get(&entry.id).cloned() else { return Ok(None) };
        Ok(self
            .blobs
            .get_chain(entry.id, Some(last))?
            .and_then(|chapters| rebuild(entry, chapters)))
    }
}

fn rebuild(entry: &Entry, chapters: Vec<Arc<Chapter>>) -> Option<Game> {
    let game = Game::from_chapters(entry.rules, entry.seed, chapters, entry.moves).ok()?;
    (game.position() == entry.position).then_some(game)
}
