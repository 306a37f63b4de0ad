//! Moves, undo and redo.

use twenty48_board::{Board, Direction};

use super::Table;
use crate::{
    messages::{Change, Feats, Notice},
    profile::Kind,
};

/// Below 128, a new highest tile comes too often to cheer.
const FIRST_CHEERED_RANK: u8 = 7;

impl Table<'_> {
    pub(super) fn make_move(&mut self, direction: Direction) {
        let board = self.profile.game().position().board;
        if self.session.celebrating || board.slide(direction).is_none() {
            return self.report(Change::Blocked(direction), Feats::default());
        }
        let earlier = self.profile.entry();
        let (had_won, peak_score, peak_rank) =
            (earlier.has_won(), earlier.peaks.score, earlier.peaks.rank);
        let now = self.calendar.millis();
        let played =
            self.profile.play(now, |game, entry| game.play_after_undos(direction, entry.undos));
        let Some(step) = played else { return };

        let (entry, to_beat) = (self.profile.entry(), self.profile.earlier_best());
        let feats = Feats {
            win: entry.has_won() && !had_won,
            new_best: entry.counts()
                && to_beat > 0
                && (peak_score..entry.peaks.score).contains(&to_beat),
            new_tile: entry.peaks.rank > peak_rank.max(FIRST_CHEERED_RANK - 1),
        };
        let is_over = step.after.board.is_over();
        self.session.celebrating = feats.win && !is_over && !self.session.autoplaying;
        self.session.autoplaying &= !is_over;
        self.session.moved_at = Some(self.time.elapsed());
        self.report(Change::Moved(step), feats);
    }

    pub(super) fn make_coach_move(&mut self, board: Board, direction: Direction) {
        if self.session.autoplaying && board == self.profile.game().position().board {
            self.make_move(direction);
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(id) = self.session.restart_to_undo(&self.profile) {
            self.resume(id);
        } else if self.profile.game().played() > 0 && self.allows_help() {
            let undone = self.profile.play(self.calendar.millis(), |game, entry| {
                entry.undos = entry.undos.saturating_add(1);
                game.undo()
            });
            self.session.celebrating = false;
            if let Some(step) = undone {
                self.report(Change::Undone(step), Feats::default());
            }
        }
    }

    pub(super) fn redo(&mut self) {
        if self.profile.game().next_turn().is_some()
            && let Some(step) = self.profile.play(self.calendar.millis(), |game, _| game.redo())
        {
            self.report(Change::Redone(step), Feats::default());
        }
    }

    /// Notes that the coach is being asked, and returns whether it may be.
    pub(super) fn take_help(&mut self) -> bool {
        let may = self.allows_help() && !self.profile.game().is_over();
        if may {
            self.profile.play(self.calendar.millis(), |_, entry| {
                entry.hints = entry.hints.saturating_add(1)
            });
        }
        may
    }

    /// The coach plays a copy, so the player's own game stays as it is and still counts.
    pub(super) fn start_autoplay(&mut self) {
        if self.take_help() {
            if self.profile.entry().kind != Kind::Autoplay {
                self.branch(Kind::Autoplay, &self.profile.game().clone());
            }
            (self.session.autoplaying, self.session.celebrating) = (true, false);
        }
    }

    fn allows_help(&mut self) -> bool {
        let allows = self.profile.game().rules().difficulty.allows_help();
        if !allows {
            self.notices.write(Notice::NoHelp);
        }
        allows
    }
}
