//! Loads the profile at launch and stores it after every change.
//!
//! From the bottom up: a [`Medium`] is two copies of a bevy_pkv store; the mirror checksums values
//! and mends one copy from the other; the [`Vault`] lays a profile out in values; the [`Saver`]
//! runs the vault on its own thread.

mod backup;
mod blobs;
mod library;
mod mirror;
mod saver;
mod vault;

pub use backup::MAX_BACKUP_BYTES;
use bevy::{prelude::*, window::AppLifecycle};
pub(crate) use library::Library;
use saver::Report;
pub use saver::Saver;
pub use vault::Vault;

use crate::game::{
    host::{Inbox, Medium},
    model::{GameSystems, Intent, Notice, Outcome, Profile, SaveFault},
};

/// The version of the stored data and of backups that this game writes.
pub const FORMAT_VERSION: u32 = 1;

/// Inserts the stored [`Profile`], if there is one, and keeps the store up to date from then on.
pub(crate) fn attach(app: &mut App, medium: Box<dyn Medium>) {
    let mut vault = Vault::new(medium);
    let loaded = vault.load();
    let fault = loaded.as_ref().err().copied();
    if let Ok(Some(profile)) = loaded {
        app.insert_resource(profile);
    }
    if vault.take_damage() {
        app.world_mut().write_message(Notice::Mended);
    }
    let inbox = app.world().resource::<Inbox>().clone();
    app.insert_resource(SaveFault(fault))
        .insert_resource(Saver::start(vault, fault, inbox))
        .add_systems(Update, read_reports.in_set(GameSystems::Request))
        .add_systems(
            Update,
            (save.run_if(resource_changed::<Profile>), flush)
                .chain()
                .in_set(GameSystems::Persistence),
        );
}

fn read_reports(
    saver: Res<Saver>,
    mut fault: ResMut<SaveFault>,
    mut notices: MessageWriter<Notice>,
    mut intents: MessageWriter<Intent>,
) {
    for report in saver.reports() {
        match report {
            Report::Status(status) => fault.0 = status,
            Report::Mended => _ = notices.write(Notice::Mended),
            Report::Evicted => _ = notices.write(Notice::ReplaysEvicted),
            Report::Found(backup) => _ = intents.write(Intent::CatchUp(backup)),
        }
    }
}

fn save(saver: Res<Saver>, profile: Res<Profile>) {
    saver.save(&profile);
}

/// Exit needs no flush: dropping the [`Saver`] waits for it.
fn flush(
    saver: Res<Saver>,
    mut outcomes: MessageReader<Outcome>,
    mut life: MessageReader<AppLifecycle>,
) {
    let is_over = outcomes.read().last().is_some_and(Outcome::ends_game);
    let is_suspended = life.read().filter(|&&life| life == AppLifecycle::Suspended).count() > 0;
    if is_over || is_suspended {
        saver.flush();
    }
}
