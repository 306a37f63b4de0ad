//! Joining two histories without losing anything of either.

use twenty48_board::Game;

use super::{Archive, Entry, Profile, Settings};
use crate::game::model::Fault;

/// A profile with every game's turns at hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    /// The player's preferences.
    pub settings: Settings,
    /// Each game, with its turns if they are still kept. The last is the one being played.
    pub games: Vec<(Entry, Option<Game>)>,
}

impl Profile {
    /// Everything, gathered from memory and the archive.
    pub fn backup(&self, archive: &mut dyn Archive) -> Result<Backup, Fault> {
        let games = self.entries().map(|entry| Ok((entry.clone(), self.load(entry, archive)?)));
        Ok(Backup { settings: self.settings, games: games.collect::<Result<_, _>>()? })
    }

    /// This profile with a backup's games added. No game is dropped and no record lowered, and
    /// merging the same backup again changes nothing.
    ///
    /// Settings that were never changed, and a game that was never begun, give way to the backup's.
    pub fn merged(&self, backup: &Backup, archive: &mut dyn Archive) -> Result<Self, Fault> {
        let mut merged = self.clone();
        if merged.settings == Settings::default() {
            merged.settings = backup.settings;
        }
        let is_blank = self.entries().all(|entry| !entry.is_under_way());
        if let Some((entry, game)) = backup.games.last().filter(|_| is_blank) {
            merged.entry = entry.clone();
            merged.game = game.clone().unwrap_or_else(|| entry.without_turns());
            merged.entry.follow(&merged.game);
        }
        for (entry, game) in
            backup.games.iter().filter(|(entry, _)| is_blank || entry.is_under_way())
        {
            let mut entry = entry.clone();
            while !merged.merge_game(entry.clone(), game.clone(), archive)? {
                // The game went two ways. Theirs becomes a game of its own, under a repeatable name.
                let fork = crc32fast::hash(format!("{}", entry.position.board).as_bytes());
                entry.id.0 = entry.id.0.wrapping_add(u64::from(fork) + 1);
            }
        }
        Ok(merged)
    }

    /// This profile with the games of its own store added, after another window wrote them.
    pub(crate) fn caught_up(&self, stored: &Backup) -> Self {
        /// Any turns that are not in memory are in the backup itself.
        struct NothingMore;
        impl Archive for NothingMore {
            fn game(&mut self, _: &Entry) -> Result<Option<Game>, Fault> {
                Ok(None)
            }
        }
        self.merged(stored, &mut NothingMore).unwrap_or_else(|_| self.clone())
    }

    /// How many more games this profile's history lists than an earlier one's.
    pub(crate) fn games_beyond(&self, earlier: &Self) -> usize {
        self.history().len().saturating_sub(earlier.history().len())
    }

    /// Returns `false`, and changes nothing, if a different game goes by the same name here.
    fn merge_game(
        &mut self,
        theirs: Entry,
        their_game: Option<Game>,
        archive: &mut dyn Archive,
    ) -> Result<bool, Fault> {
        let Some(ours) = self.find(theirs.id).cloned() else {
            self.shelve(theirs, their_game);
            return Ok(true);
        };
        let our_game = self.load(&ours, archive)?;
        let (we_cover, they_cover) = match (&our_game, &their_game) {
            (Some(ours), Some(theirs)) => (covers(ours, theirs), covers(theirs, ours)),
            (None, Some(_)) if ours.deleted => (false, true),
            (None, Some(_)) => (ours.moves > theirs.moves, theirs.moves >= ours.moves),
            (_, None) => (theirs.deleted || ours.moves >= theirs.moves, false),
        };
        let ((mut kept, game), other) = match (we_cover, they_cover) {
            (true, _) => ((ours.clone(), our_game), theirs),
            (false, true) => ((theirs, their_game), ours.clone()),
            (false, false) => return Ok(false),
        };
        kept.peaks.absorb(&other.peaks);
        (kept.undos, kept.hints) = (kept.undos.max(other.undos), kept.hints.max(other.hints));
        match game {
            Some(game) if kept.id == self.entry.id => (self.entry, self.game) = (kept, game),
            _ if we_cover && kept == ours => {}
            game => self.shelve(kept, game),
        }
        Ok(true)
    }
}

/// Whether `longer` holds all the turns of `shorter`.
fn covers(longer: &Game, shorter: &Game) -> bool {
    longer.start() == shorter.start() && longer.turns().take(shorter.recorded()).eq(shorter.turns())
}
