//! Going from one game to another. The one that is left always goes to the history.

use bevy::prelude::*;
use rand::RngExt;
use twenty48_board::{Game, Rules};

use super::{Games, Session};
use crate::model::{Change, Entry, Feats, GameId, Kind, Mode, Notice, Profile, Screen, daily_game};

/// On a side trip, a restart must not take the place of a game that waits for the player.
pub(super) fn restart(mut games: Games) {
    if games.try_again() {
        return;
    }
    let (profile, entry) = (&games.profile, games.profile.entry());
    let mut waiting = profile.own_game().into_iter().chain(profile.in_progress(entry.mode()));
    if !entry.counts() && waiting.any(|it| it.is_under_way() && !it.position.board.is_over()) {
        let game = Game::new(entry.rules, games.luck.0.random());
        return games.begin(Kind::Practice, game);
    }
    let mode = entry.mode();
    let (kind, game) = games.new_game(mode);
    games.replace(kind, game);
}

/// Rules are chosen on a page that stays open for the next choice.
pub(super) fn play(In(mode): In<Mode>, mut games: Games) {
    games.play(mode);
    if mode == Mode::Daily {
        games.show_board();
    }
}

pub(super) fn play_now(In(mode): In<Mode>, mut games: Games) {
    games.play(mode);
    games.show_board();
}

pub(super) fn resume(In(id): In<GameId>, mut games: Games) {
    games.resume(id);
    games.show_board();
}

pub(super) fn begin(In(game): In<Game>, mut games: Games) {
    games.replace(Kind::Regular, game);
    games.show_board();
}

pub(super) fn practise(In(game): In<Game>, mut games: Games) {
    games.branch(Kind::Practice, &game);
    games.show_board();
}

pub(super) fn delete(In(id): In<GameId>, mut games: Games) {
    match games.profile.entry() {
        entry if entry.id != id => {}
        entry if entry.counts() => games.start(entry.mode()),
        _ => games.go_home(),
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
                self.take_up(|profile| profile.switch_to(entry, game));
                self.session.left_behind = None;
            }
            Err(fault) => _ = self.notices.write(Notice::Unreadable(fault)),
        }
    }

    pub(super) fn begin(&mut self, kind: Kind, game: Game) {
        let entry = self.new_entry(kind, &game);
        self.take_up(|profile| profile.switch_to(entry, game));
    }

    /// Plays on in a copy of a game. Its seed is new, so it gives away nothing about the original.
    pub(super) fn branch(&mut self, kind: Kind, game: &Game) {
        let (seed, chapters) = (self.luck.0.random(), game.chapters().to_vec());
        if let Ok(mut copy) = Game::from_chapters(game.rules(), seed, chapters, game.played()) {
            copy.forget_undone();
            self.begin(kind, copy);
        }
    }

    /// Goes back to the player's own game, or starts a classic one if they have none.
    fn go_home(&mut self) {
        match self.profile.own_game().map(|own| own.id) {
            Some(id) => self.resume(id),
            None => self.play(Mode::Rules(Rules::default())),
        }
    }

    /// Starts a game in the place of the player's own, which can be brought back for a while.
    pub(super) fn replace(&mut self, kind: Kind, game: Game) {
        let entry = self.new_entry(kind, &game);
        self.take_up(|profile| profile.replace_with(entry, game));
        self.notices.write_batch(self.profile.put_away().map(|left| Notice::PutAway(left.id)));
    }

    fn start(&mut self, mode: Mode) {
        let (kind, game) = self.new_game(mode);
        self.begin(kind, game);
    }

    fn new_game(&mut self, mode: Mode) -> (Kind, Game) {
        let today = self.calendar.today();
        match mode {
            Mode::Rules(rules) => (Kind::Regular, Game::new(rules, self.luck.0.random())),
            Mode::Daily => (Kind::Daily(today), daily_game(today)),
        }
    }

    pub(super) fn new_entry(&mut self, kind: Kind, game: &Game) -> Entry {
        let mut entry =
            Entry::new(GameId(self.luck.0.random()), kind, game, self.calendar.millis());
        entry.retry = matches!(kind, Kind::Daily(_))
            && self.profile.entries().any(|it| it.has_luck_of(game) && it.is_under_way());
        entry
    }

    pub(super) fn take_up(&mut self, switch: impl FnOnce(&mut Profile)) {
        self.read_clock();
        let left = Some(self.profile.entry()).filter(|left| left.is_under_way());
        let left_behind = left.map(|left| left.id).or(self.session.left_behind);
        *self.session = Session { left_behind, ..Session::default() };
        switch(&mut self.profile);
        self.report(Change::Replaced, Feats::default());
    }
}
