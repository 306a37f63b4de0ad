//! Values that never change once written: the turns of games, and pages of the history.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use twenty48_board::Chapter;

use super::mirror::{Mirror, to_json};
use crate::game::model::{Fault, GameId};

/// A key that ends in the checksum of its value, so that a new value never replaces an old one.
pub(super) type Key = String;

/// One chapter of a game, and the key of the chapter before it.
#[derive(Serialize, Deserialize)]
pub(super) struct Link {
    pub(super) previous: Option<Key>,
    pub(super) chapter: Arc<Chapter>,
}

/// Writes each value once, and removes it once nothing stored refers to it.
pub(super) struct Blobs {
    pub(super) mirror: Mirror,
    /// What is stored of each game that has been read or written since launch.
    chains: HashMap<GameId, Vec<(Key, Arc<Chapter>)>>,
    garbage: HashSet<Key>,
}

impl Blobs {
    pub(super) fn new(mirror: Mirror) -> Self {
        Self { mirror, chains: HashMap::new(), garbage: HashSet::new() }
    }

    /// Stores a value in place of `old`, unless they are the same.
    pub(super) fn put(
        &mut self,
        name: &str,
        value: &impl Serialize,
        old: Option<&Key>,
    ) -> Result<Key, Fault> {
        let json = to_json(value)?;
        let key = format!("{name}-{:08x}", crc32fast::hash(json.as_bytes()));
        if old != Some(&key) {
            self.mirror.put(&key, &json)?;
            self.garbage.extend(old.cloned());
        }
        self.garbage.remove(&key);
        Ok(key)
    }

    /// Stores the chapters that are new, and returns the key of the last.
    pub(super) fn put_chain(
        &mut self,
        id: GameId,
        chapters: &[Arc<Chapter>],
    ) -> Result<Option<Key>, Fault> {
        let chain = self.chains.entry(id).or_default();
        let same = chain.iter().zip(chapters).take_while(|((_, a), b)| Arc::ptr_eq(a, b)).count();
        self.garbage.extend(chain.drain(same..).map(|(key, _)| key));
        let mut previous = chain.last().map(|(key, _)| key.clone());
        for (index, chapter) in chapters.iter().enumerate().skip(same) {
            let link = Link { previous, chapter: chapter.clone() };
            let key = self.put(&format!("game-{:x}-{index}", id.0), &link, None)?;
            self.chains.entry(id).or_default().push((key.clone(), link.chapter));
            previous = Some(key);
        }
        Ok(previous)
    }

    /// The chapters up to `last`, or `None` if one is gone.
    pub(super) fn get_chain(
        &mut self,
        id: GameId,
        last: Option<Key>,
    ) -> Result<Option<Vec<Arc<Chapter>>>, Fault> {
        let (mut chain, mut next) = (Vec::new(), last);
        while let Some(key) = next {
            let Some(link) = self.mirror.get::<Link>(&key)? else { return Ok(None) };
            chain.push((key, link.chapter));
            next = link.previous;
        }
        chain.reverse();
        let chapters = chain.iter().map(|(_, chapter)| chapter.clone()).collect();
        self.chains.insert(id, chain);
        Ok(Some(chapters))
    }

    /// Gives up a game's chapters, and returns their keys.
    pub(super) fn release_chain(
        &mut self,
        id: GameId,
        last: Option<Key>,
    ) -> Result<Vec<Key>, Fault> {
        if last.is_some() && !self.chains.contains_key(&id) {
            self.get_chain(id, last)?;
        }
        let chain = self.chains.remove(&id).unwrap_or_default();
        let keys: Vec<_> = chain.into_iter().map(|(key, _)| key).collect();
        self.garbage.extend(keys.iter().cloned());
        Ok(keys)
    }

    /// Removes what has been replaced. Only safe once the root no longer leads to it.
    pub(super) fn sweep(&mut self) -> Result<(), Fault> {
        std::mem::take(&mut self.garbage).iter().try_for_each(|key| self.mirror.remove(key))
    }

    /// Forgets what is stored, because somebody else may have changed it.
    pub(super) fn forget(&mut self) {
        self.chains.clear();
        self.garbage.clear();
    }
}
