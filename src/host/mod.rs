//! What a device offers, as interfaces. `platform` implements them, and tests stand in for them.

mod calendar;
mod device;
mod locales;
mod medium;
mod pacing;
mod presence;
pub(crate) mod speaker;

use bevy::prelude::*;
pub use calendar::{Calendar, Luck};
#[cfg(target_os = "linux")]
pub(crate) use device::describe_in_window;
pub use device::{Device, DeviceEvent, Haptic, Host, Inbox, Insets, Surroundings};
pub(crate) use locales::{DateStyle, Linguist, Locales, Pack, Supply};
pub use medium::{Medium, Side};
pub use pacing::Pace;
pub(crate) use presence::Presence;
pub use speaker::Speaker;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<DeviceEvent>()
        .init_resource::<Surroundings>()
        .init_resource::<Calendar>()
        .init_resource::<Luck>()
        .add_plugins((presence::plugin, pacing::plugin));
}
