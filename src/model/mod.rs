//! What the parts of the game agree on. It has no systems.

mod errors;
mod intent;
mod language;
mod notice;
mod options;
mod outcome;
mod profile;
mod schedule;
mod screen;
mod sizes;
mod study;

use bevy::prelude::*;
pub use errors::{BackupError, Fault, Salvage, SaveFault};
pub use intent::{Intent, Playback, Transfer};
pub(crate) use language::AskedLocale;
pub use language::Language;
pub use notice::Notice;
pub use options::Options;
#[allow(unused_imports, reason = "phones have no options")]
pub(crate) use options::read_locale;
pub(crate) use options::{OptionError, read_board, read_size};
pub use outcome::{Change, Feats, Outcome, Replayed};
pub(crate) use outcome::{Motions, TilesMoved};
pub use profile::*;
pub use schedule::GameSystems;
pub use screen::{Listing, Screen, Screens};
pub(crate) use sizes::offered_sizes;
pub use study::Study;

pub(crate) fn plugin(app: &mut App) {
    use GameSystems::*;
    let order = (Input, Request, Logic, Derive, Ui, Tween, Persistence, Feedback);
    app.configure_sets(Update, order.chain())
        .add_message::<Intent>()
        .add_message::<Outcome>()
        .add_message::<Replayed>()
        .add_message::<TilesMoved>()
        .add_message::<Notice>()
        .init_resource::<Screens>();
}
