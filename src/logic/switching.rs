//! Going from one of the player's games to another.

use bevy::prelude::*;
use rand::RngExt;
use twenty48_board::{Game, Rules};

use super::{Games, Opening, late_start};
use crate::model::{GameId, Kind, Mode, Screen};

/// On a side trip, a restart must not take the place of a game that waits for the player.
pub(super) fn restart(mut games: Games) {
    let (profile, entry) = (&games.profile, games.profile.entry());
    let mut waiting = profile.own_game().into_iter().chain(profile.in_progress(entry.mode()));
    if entry.is_set_task() {
        games.try_again();
    } else if let Some(start) = late_start().filter(|it| it.start() == profile.game().start()) {
        games.take_up(Opening::CopyOf(Kind::Practice, start));
    } else if !entry.counts() && waiting.any(|it| it.is_under_way() && !it.is_settled()) {
        let game = Game::new(entry.rules, games.luck.0.random());
        games.take_up(Opening::Given(Kind::Practice, game));
    } else {
        games.replace(Opening::Fresh(entry.mode()));
    }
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
    games.show(Opening::Stored(id));
}

pub(super) fn begin(In(game): In<Game>, mut games: Games) {
    games.replace(Opening::Given(Kind::Regular, game));
    games.show_board();
}

pub(super) fn practise(In(game): In<Game>, mut games: Games) {
    games.show(Opening::CopyOf(Kind::Practice, game));
}

pub(super) fn delete(In(id): In<GameId>, mut games: Games) {
    let (now, entry) = (games.calendar.millis(), games.profile.entry());
    if entry.id == id {
        games.take_up(match games.profile.own_game() {
            _ if entry.counts() => Opening::Fresh(entry.mode()),
            Some(own) => Opening::Stored(own.id),
            None => Opening::Fresh(Mode::Rules(Rules::default())),
        });
    }
    games.profile.change(id, |entry| entry.give_up(now));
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
        self.take_up(waiting.map_or(Opening::Fresh(mode), |entry| Opening::Stored(entry.id)));
        self.session.left_behind = None;
    }

    /// Takes up a game and, if that works, closes whatever is open over it.
    pub(super) fn show(&mut self, opening: Opening) -> bool {
        let is_taken_up = self.take_up(opening);
        if is_taken_up {
            self.show_board();
        }
        is_taken_up
    }
}
