//! Going from one game to another. The one that is left always goes to the history.

use bevy::prelude::*;
use rand::RngExt;
use twenty48_board::{Game, Rules};

use super::{Games, Session};
use crate::game::model::{Change, Entry, Feats, GameId, Kind, Mode, Notice, Screen, daily_game};

pub(super) fn restart(mut games: Games) {
    games.start(games.profile.entry().mode());
    let offer = games.session.left_behind.map(Notice::PutAway);
    games.notices.write_batch(offer);
}

/// Rules are chosen on a page that stays open for the next choice.
pub(super) fn play(In(mode): In<Mode>, mut games: Games) {
    games.play(mode);
    if mode == Mode::Daily {
        games.show_board();
    }
}

pub(super) fn resume(In(id): In<GameId>, mut games: Games) {
    games.resume(id);
    games.show_board();
}

pub(super) fn begin(In(game): In<Game>, mut games: Games) {
    games.begin(Kind::Regular, game);
    games.show_board();
}

pub(super) fn practise(In(game): In<Game>, mut games: Games) {
    games.branch(Kind::Practice, &game);
    games.show_board();
}

pub(super) fn delete(In(id): In<GameId>, mut games: Games) {
    if id == games.profile.entry().id {
        games.start(games.profile.entry().mode());
    }
    games.profile.delete(id);
    games.session.left_behind.take_if(|left| *left == id);
    games.screens.close_where(|screen| matches!(screen, Screen::Entry(_) | Screen::Delete(_)));
}

impl Games<'_> {
    pub(super) fn play(&mut self, mode: Mode) {
        let waiting = match mode {
            Mode::Daily => self.profile.daily_in_progress(self.calendar.today()),
            Mode::Rules(_) => self.profile.in_progress(mode),
        };
        match waiting.map(|entry| entry.id) {
            Some(id) => self.resume(id),
            None => self.start(mode),
        }
        self.session.left_behind = None;
    }

    pub(super) fn resume(&mut self, id: GameId) {
        let shelved =
            self.profile.find(id).filter(|entry| !entry.deleted && id != self.profile.entry().id);
        let Some(entry) = shelved.cloned() else { return };
        match self.profile.load(&entry, &mut &*self.saver) {
            Ok(game) => {
                self.notices.write_batch(game.is_none().then_some(Notice::NoReplay));
                let game = game.unwrap_or_else(|| entry.without_turns());
                self.take_up(entry, game);
                self.session.left_behind = None;
            }
            Err(fault) => _ = self.notices.write(Notice::Unreadable(fault)),
        }
    }

    pub(super) fn begin(&mut self, kind: Kind, game: Game) {
        let id = GameId(self.luck.0.random());
        self.take_up(Entry::new(id, kind, &game, self.calendar.millis()), game);
    }

    /// Plays on in a copy of a game. Its seed is new, so it gives away nothing about the original.
    pub(super) fn branch(&mut self, kind: Kind, game: &Game) {
        let (seed, chapters) = (self.luck.0.random(), game.chapters().to_vec());
        if let Ok(mut copy) = Game::from_chapters(game.rules(), seed, chapters, game.played()) {
            copy.forget_undone();
            self.begin(kind, copy);
        }
    }

    fn new_game(&mut self, rules: Rules) -> Game {
        Game::new(rules, self.luck.0.random())
    }

    fn start(&mut self, mode: Mode) {
        let today = self.calendar.today();
        let (kind, game) = match mode {
            Mode::Rules(rules) => (Kind::Regular, self.new_game(rules)),
            Mode::Daily => (Kind::Daily(today), daily_game(today)),
        };
        self.begin(kind, game);
    }

    fn take_up(&mut self, entry: Entry, game: Game) {
        // A second tap on Restart must still lead back to the game that mattered.
        let left = Some(self.profile.entry()).filter(|left| left.is_under_way());
        let left_behind = left.map(|left| left.id).or(self.session.left_behind);
        *self.session = Session { left_behind, ..Session::default() };
        self.profile.switch_to(entry, game);
        self.report(Change::Replaced, Feats::default());
    }
}
