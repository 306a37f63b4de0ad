//! What the player chooses to keep: settings and stars.

use bevy::prelude::*;

use super::Games;
use crate::model::{AskedLocale, GameId, Language, Moment, Settings};

pub(super) fn speak(
    In(language): In<Option<Language>>,
    mut games: Games,
    mut asked: ResMut<AskedLocale>,
) {
    (games.profile.settings.language, asked.0) = (language, None);
}

pub(super) fn configure(In(settings): In<Settings>, mut games: Games) {
    games.profile.settings = settings;
}

pub(super) fn star(In((id, turn)): In<(GameId, Option<usize>)>, mut games: Games) {
    let Some(turn) = turn else {
        return games.profile.change(id, |entry| entry.starred = !entry.starred);
    };
    let game =
        games.profile.find(id).and_then(|it| games.profile.load(it, &mut &*games.saver).ok()?);
    if let Some(position) = game.and_then(|mut game| game.seek(turn)) {
        let moment = Moment { turn, position: Some(position), at: games.calendar.millis() };
        games.profile.change(id, |entry| entry.toggle_star(moment));
    }
}
