//! Joining two histories without losing anything of either.

use std::{collections::HashMap, sync::Arc};

use twenty48_board::Game;

use super::{
    Archive, Entry, GameId, Learning, Profile, Settings,
    family::{Line, union},
};
use crate::model::Fault;

/// A profile with every game's turns at hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    /// The player's preferences.
    pub settings: Settings,
    /// Each game, with its turns if they are still kept. The last is the one being played.
    pub games: Vec<(Entry, Option<Game>)>,
}

impl Backup {
    /// Gives this learning, and any that the entries bring, to the last entry to carry.
    pub(crate) fn with_learning(mut self, mut learning: Learning) -> Self {
        learning.absorb(&self.learning());
        self.games.retain(|(entry, _)| !entry.is_only_learning());
        self.games.iter_mut().for_each(|(entry, _)| entry.learning = None);
        if let Some((last, _)) = self.games.last_mut().filter(|_| learning != Learning::default()) {
            last.learning = Some(Box::new(learning));
        }
        self
    }

    pub(crate) fn learning(&self) -> Learning {
        let mut all = Learning::default();
        self.games.iter().filter_map(|(it, _)| it.learning.as_ref()).for_each(|it| all.absorb(it));
        all
    }
}

/// What a backup brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub(crate) added: usize,
    pub(crate) lengthened: usize,
    /// Games that had been deleted.
    pub(crate) brought_back: usize,
    pub(crate) has_settings: bool,
    pub(crate) has_learning: bool,
}

impl Gains {
    /// How many more games the history lists.
    pub(crate) fn listed(&self) -> usize {
        self.added + self.brought_back
    }
}

/// What another window has put in the store.
pub(crate) struct Found {
    pub(crate) stored: Profile,
    /// The same, with every game's turns.
    pub(crate) games: Backup,
    /// This window's profile as the store last had it, if it ever did.
    pub(crate) last_saved: Option<Profile>,
}

impl Profile {
    /// Everything, gathered from memory and the archive.
    pub fn backup(&self, archive: &mut dyn Archive) -> Result<Backup, Fault> {
        let games = self.entries().map(|entry| Ok((entry.clone(), self.load(entry, archive)?)));
        let backup = Backup { settings: self.settings, games: games.collect::<Result<_, _>>()? };
        Ok(backup.with_learning(Learning::clone(&self.learning)))
    }

    /// This profile with a backup's games added. No game is dropped and no record lowered, and
    /// merging the same backup again changes nothing.
    ///
    /// Each setting that was never changed, and a game that was never begun, give way to the backup's.
    pub fn merged(&self, backup: &Backup, archive: &mut dyn Archive) -> Result<Self, Fault> {
        let settings = backup.settings.with_changes(Settings::default(), self.settings);
        let is_blank = self.entries().all(|entry| !entry.is_under_way());
        let mut merged = match backup.games.last().filter(|_| is_blank) {
            Some((entry, game)) => {
                let game = game.clone().unwrap_or_else(|| entry.without_turns());
                Self::new(settings, entry.clone(), game, Arc::default())
            }
            None => Self { settings, ..self.clone() },
        };
        let games = backup.games.iter().filter(|(entry, _)| !entry.is_only_learning());
        merged.add(games.filter(|(entry, _)| is_blank || entry.is_under_way()), archive)?;
        merged.learning = self.learning.clone();
        merged.learning_mut().absorb(&backup.learning());
        Ok(merged)
    }

    /// This profile with what another window has stored meanwhile.
    pub(crate) fn caught_up(&self, found: &Found) -> Self {
        /// Any turns that are not in memory are among those that were found.
        struct NothingMore;
        impl Archive for NothingMore {
            fn game(&mut self, _: &Entry) -> Result<Option<Game>, Fault> {
                Ok(None)
            }
        }
        let base = found.last_saved.as_ref();
        let is_unplayed_since = base.is_some_and(|base| {
            (&base.entry, &base.learning) == (&self.entry, &self.learning)
                && Arc::ptr_eq(&base.shelf, &self.shelf)
        });
        let games = match is_unplayed_since {
            true => found.stored.clone(),
            false => self.merged(&found.games, &mut NothingMore).unwrap_or_else(|_| self.clone()),
        };
        let before = base.map_or_else(Settings::default, |base| base.settings);
        Self { settings: found.stored.settings.with_changes(before, self.settings), ..games }
    }

    /// What this profile has that it lacked before a merge.
    pub(crate) fn gains_over(&self, earlier: &Self) -> Gains {
        let known = by_family(earlier.entries().filter(|it| it.is_under_way()), |entry| entry);
        let mut gains = Gains::default();
        for (family, lines) in by_family(self.history().into_iter(), |entry| entry) {
            let before = known.get(&family).map_or(&[][..], Vec::as_slice);
            let listed = Vec::from_iter(before.iter().filter(|it| !it.deleted));
            let more = lines.len().saturating_sub(listed.len());
            let brought_back = more.min(before.len() - listed.len());
            let is_changed = |old: &&&&Entry| lines.iter().all(|it| it.position != old.position);
            gains.added += more - brought_back;
            gains.brought_back += brought_back;
            gains.lengthened += listed.iter().filter(is_changed).count();
        }
        Gains {
            has_settings: self.settings != earlier.settings,
            has_learning: self.learning != earlier.learning,
            ..gains
        }
    }

    fn add<'a>(
        &mut self,
        theirs: impl Iterator<Item = &'a (Entry, Option<Game>)> + Clone,
        archive: &mut dyn Archive,
    ) -> Result<(), Fault> {
        self.note_waiting();
        let before = self.clone();
        let mut their_families = by_family(theirs.clone(), |(entry, _)| entry);
        let our_families = by_family(before.entries(), |entry| entry);
        let mut shelf = Vec::new();
        let mut renamed = HashMap::new();
        let mut add_family = |family: GameId, theirs: Vec<&(Entry, Option<Game>)>| {
            let load = |&entry: &&Entry| {
                Ok(Line { entry: entry.clone(), game: before.load(entry, archive)? })
            };
            let ours: Vec<_> = our_families
                .get(&family)
                .into_iter()
                .flatten()
                .map(load)
                .collect::<Result<_, Fault>>()?;
            // Of equal copies the first is kept. Theirs is, as the store may have had to drop ours.
            let line = |(entry, game)| Line { entry: Entry { learning: None, ..entry }, game };
            let theirs = theirs.into_iter().cloned().map(line);
            let lines = union(family, theirs.chain(ours.clone()).collect());
            for line in &ours {
                let heir = lines.iter().find(|heir| heir.holds(line));
                renamed.insert(line.entry.id, heir.map_or(line.entry.id, |heir| heir.entry.id));
                Arc::make_mut(&mut self.recent).remove(&line.entry.id);
            }
            let in_play = renamed.get(&before.entry.id);
            for Line { entry, game } in lines {
                match game {
                    Some(game) if in_play == Some(&entry.id) => {
                        (self.entry, self.game) = (entry, game);
                        self.entry.follow(&self.game);
                    }
                    game => {
                        self.remember(game.map(|game| (entry.id, game)));
                        shelf.push(entry);
                    }
                }
            }
            Ok::<_, Fault>(())
        };
        for (entry, _) in theirs {
            if let Some(theirs) = their_families.remove(&entry.family()) {
                add_family(entry.family(), theirs)?;
            }
        }
        self.shelf =
            Arc::new(with_replacements(&before.shelf, shelf, |id| renamed.contains_key(&id)));
        self.waiting.rename(|id| renamed.get(&id).copied().unwrap_or(id));
        Ok(())
    }
}

fn by_family<'a, T>(
    items: impl Iterator<Item = &'a T>,
    entry: impl Fn(&T) -> &Entry,
) -> HashMap<GameId, Vec<&'a T>> {
    let mut families = HashMap::<_, Vec<_>>::new();
    items.for_each(|item| families.entry(entry(item).family()).or_default().push(item));
    families
}

/// The old shelf with each new entry in the place of its namesake, or else at the end.
fn with_replacements(
    old: &[Entry],
    mut new: Vec<Entry>,
    is_replaced: impl Fn(GameId) -> bool,
) -> Vec<Entry> {
    let places: HashMap<_, _> = old.iter().map(|entry| entry.id).zip(0..).collect();
    new.extend(old.iter().filter(|entry| !is_replaced(entry.id)).cloned());
    new.sort_by_cached_key(|entry| places.get(&entry.id).copied().unwrap_or(usize::MAX));
    new
}
