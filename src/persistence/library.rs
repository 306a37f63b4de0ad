//! Old games, fetched when they are wanted.

use bevy::{ecs::system::SystemParam, prelude::*};
use twenty48_board::Game;

use super::Saver;
use crate::model::{GameId, Notice, Profile};

/// Fetches the played turns of any of the player's games, or tells them why it cannot.
#[derive(SystemParam)]
pub(crate) struct Library<'w> {
    pub(crate) profile: Res<'w, Profile>,
    pub(crate) saver: Res<'w, Saver>,
    pub(crate) notices: MessageWriter<'w, Notice>,
}

impl Library<'_> {
    pub(crate) fn game(&mut self, id: GameId) -> Option<Game> {
        let entry = self.profile.find(id)?;
        let notice = match self.profile.load(entry, &mut &*self.saver) {
            Ok(Some(mut game)) => {
                game.forget_undone();
                return Some(game);
            }
            Ok(None) if entry.deleted => Notice::Deleted,
            Ok(None) => Notice::NoReplay,
            Err(fault) => Notice::Unreadable(fault),
        };
        self.notices.write(notice);
        None
    }
}
