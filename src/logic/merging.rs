//! Changes to the profile as a whole: its settings, its stars, and games that come from elsewhere.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Games, Session};
use crate::{
    model::{
        AskedLocale, Backup, Change, Feats, GameId, GameSystems, Language, Notice, Profile,
        Settings,
    },
    persistence::FoundInStore,
};

pub(super) fn plugin(app: &mut App) {
    // It comes before any intent, so that a move is made on the game that the other window left.
    let joining = join_other_window.run_if(on_message::<FoundInStore>);
    app.add_systems(Update, joining.after(GameSystems::Request).before(GameSystems::Logic));
}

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
    games.profile.toggle_star(id, turn);
}

pub(super) fn import(In(backup): In<Arc<Backup>>, mut games: Games) {
    let notice = match games.profile.merged(&backup, &mut &*games.saver) {
        Ok(merged) => {
            let notice = Notice::Imported(merged.games_beyond(&games.profile));
            games.adopt(merged);
            notice
        }
        Err(fault) => Notice::Unreadable(fault),
    };
    games.notices.write(notice);
}

pub(super) fn catch_up(In(stored): In<Arc<Backup>>, mut games: Games) {
    if let Ok(merged) = games.profile.merged(&stored, &mut &*games.saver) {
        games.adopt(merged);
    }
}

fn join_other_window(mut finds: MessageReader<FoundInStore>, mut games: Games) {
    for FoundInStore(found) in finds.read() {
        games.adopt(games.profile.caught_up(found));
        games.saver.save_merged(&games.profile);
    }
}

impl Games<'_> {
    fn adopt(&mut self, merged: Profile) {
        let is_another_game = merged.game() != self.profile.game();
        *self.profile = merged;
        if is_another_game {
            *self.session = Session::default();
            self.report(Change::Replaced, Feats::default());
        }
    }
}
