//! Everything that differs between desktops, phones and the web.
//!
//! Each platform has an entry point that fills in a [`Launch`], and a device of its
//! own.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(target_family = "wasm"))]
mod bundled;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod graphics;
#[cfg(not(target_family = "wasm"))]
mod guarded;
#[cfg(target_os = "ios")]
mod ios;
pub(crate) mod launch;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod phone_reader;
#[cfg(not(target_family = "wasm"))]
mod picked;
#[cfg(not(target_family = "wasm"))]
mod speaker;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
#[cfg(feature = "unstable")]
pub(crate) use graphics::on_error as on_graphics_error;
use launch::Launch;

pub use crate::host::{Device, DeviceEvent, Haptic, Host, Inbox, Insets, Surroundings};

// The modules are declared outside this macro because rustfmt does not look into it.
cfg_select! {
    target_os = "android" => { pub use android::main; }
    target_os = "ios" => { pub use ios::main; }
    target_family = "wasm" => { pub use web::main; }
    _ => { pub use desktop::main; }
}
