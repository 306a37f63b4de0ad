//! Changes to the profile as a whole: its settings, and games that come from elsewhere.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Games, Session};
use crate::game::model::{Backup, Change, Feats, Notice, Profile, Settings};

pub(super) fn configure(In(settings): In<Settings>, mut games: Games) {
    games.profile.settings = settings;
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
    games.adopt(games.profile.caught_up(&stored));
    games.saver.save_merged(&games.profile);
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
