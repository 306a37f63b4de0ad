//! How far the player has come: first tiles, and where a game stands among the others.

use super::{Entry, Mode, Profile};

impl Profile {
    /// Whether the player has yet to make five moves in any game.
    pub(crate) fn is_newcomer(&self) -> bool {
        (self.entry.counts() || self.entry.goal.is_some())
            && self.entries().all(|entry| entry.moves < 5)
    }

    /// The fastest sprint to a rank. One whose tiles the player had seen before does not count.
    pub(crate) fn best_sprint(&self, rank: u8) -> Option<&Entry> {
        fastest(self.entries(), rank)
    }

    /// As [`best_sprint`](Self::best_sprint), among the rivals of the sprint on the board.
    pub(crate) fn sprint_to_beat(&self) -> Option<&Entry> {
        fastest(self.others(), self.entry.goal_rank())
    }

    /// The game in which a tile was first made in a mode, and when.
    pub(crate) fn first_made(&self, mode: Mode, rank: u8) -> Option<(&Entry, i64)> {
        let makers = self.counted().filter(|entry| entry.mode() == mode);
        makers.filter_map(|entry| Some((entry, entry.made_at(rank)?))).min_by_key(|&(_, at)| at)
    }

    /// Whether no other game on a board of this size has had the current game's highest tile.
    pub(crate) fn is_at_new_height(&self) -> bool {
        let mut rivals =
            self.others().filter(|it| it.counts() && it.rules.size == self.entry.rules.size);
        self.entry.counts() && rivals.all(|rival| rival.peaks.rank < self.entry.peaks.rank)
    }

    /// The current game's place by score among the finished games of its mode, and their number.
    pub(crate) fn ranking(&self) -> Option<(usize, usize)> {
        let scores = self.statistics(self.entry.mode()).final_scores;
        let better = scores.iter().filter(|&&score| score > self.entry.position.score).count();
        (self.entry.counts() && self.game.is_over())
            .then_some((better + 1, scores.len().max(better + 1)))
    }
}

fn fastest<'a>(games: impl Iterator<Item = &'a Entry>, rank: u8) -> Option<&'a Entry> {
    let sprints = games.filter(|it| it.is_sprint() && it.goal_rank() == rank);
    sprints.filter(|it| it.has_won() && !it.retry).min_by_key(|it| it.play_time)
}
