//! Hooks for this project's own tests. They are not promised: any release may change them.

use bevy::{
    prelude::World,
    render::error_handler::{ErrorType, RenderError, RenderErrorPolicy},
};

pub use crate::{
    host::speaker::{Output, Speaker, Stream},
    model::{Listing, Study},
};
use crate::{
    input::Control,
    logic::StudyBoard,
    model::{AskedLocale, Backup},
    persistence::Vault,
    platform::on_graphics_error,
    text::Words,
};

/// A control's name in every language.
pub fn id_of(control: &Control) -> &str {
    &control.id
}

/// Does what `--lang` does.
pub fn ask_for_locale(world: &mut World, locale: &str) {
    world.insert_resource(AskedLocale(Some(locale.into())));
}

/// As [`Backup::to_json`], with a limit that a test can reach.
pub fn backup_within(backup: &Backup, limit: usize) -> String {
    backup.to_json_within(limit)
}

/// What the player is told about the damage that a vault has met.
pub fn damage_report(vault: &mut Vault) -> Option<String> {
    vault.take_notice().map(|notice| Words::default().notice(notice))
}

/// The game's answer to an error of the graphics device.
pub fn graphics_error(world: &mut World, ty: ErrorType) -> RenderErrorPolicy {
    let error = RenderError { ty, description: "on purpose".into(), source: None };
    on_graphics_error(&error, world, &mut World::new())
}

/// The game of the lesson, the puzzle or the board being set up, if one is open.
pub fn studied(world: &World) -> Option<&twenty48_board::Game> {
    world.get_resource().map(StudyBoard::game)
}
