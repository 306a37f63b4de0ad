//! Games that come from a backup, or from another window.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Games, Session};
use crate::{
    host::DeviceEvent,
    model::{Backup, Change, Fault, Feats, GameSystems, Notice, Profile},
    persistence::FoundInStore,
};

pub(super) fn plugin(app: &mut App) {
    // It comes before any intent, so that a move is made on the game that the other window left.
    let joining = join_other_window.run_if(on_message::<FoundInStore>);
    let joining = joining.after(GameSystems::Request).before(GameSystems::Logic);
    app.add_systems(Update, (joining, import_again.in_set(GameSystems::Request)));
}

/// A backup that the store is making room for.
#[derive(Resource)]
struct Importing(Arc<Backup>);

fn import_again(
    mut events: MessageReader<DeviceEvent>,
    importing: Option<Res<Importing>>,
    mut commands: Commands,
) {
    let is_ready = events.read().filter(|&event| *event == DeviceEvent::StoreRegained).count() > 0;
    if let Some(importing) = importing.filter(|_| is_ready) {
        commands.remove_resource::<Importing>();
        commands.run_system_cached_with(import, importing.0.clone());
    }
}

/// The player hears that a backup is merged only once the store has it.
pub(super) fn import(In(backup): In<Arc<Backup>>, mut games: Games, mut commands: Commands) {
    games.read_clock();
    let merged = games.profile.merged(&backup, &mut &*games.saver);
    match merged.map(|merged| (games.saver.try_save(&merged), merged)) {
        Err(fault) => _ = games.notices.write(Notice::Unreadable(fault)),
        Ok((Err(Fault::Full), _)) => _ = games.notices.write(Notice::NoRoom),
        Ok((Err(Fault::Pending), _)) => commands.insert_resource(Importing(backup)),
        // The games can be played meanwhile, under the warning that nothing is being saved.
        Ok((Err(_), merged)) => games.adopt(merged),
        Ok((Ok(()), merged)) => {
            let gains = merged.gains_over(&games.profile);
            games.notices.write_batch([Notice::Imported(gains.listed()), Notice::Merged(gains)]);
            games.adopt(merged);
        }
    }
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
