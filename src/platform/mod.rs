//! Everything that differs between desktops, phones and the web.
//!
//! Each platform has an entry point that fills in a [`Launch`](crate::launch::Launch), and a
//! [`Device`]. No other module asks what it is running on.

mod device;

pub use device::{Device, DeviceEvent, Haptic, Host, Inbox, Insets, Surroundings};

#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod guarded;
#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;

cfg_select! {
    target_os = "android" => {
        mod android;
        mod picked;
        pub use android::main;
    }
    target_os = "ios" => {
        mod ios;
        mod picked;
        pub use ios::main;
    }
    target_family = "wasm" => {
        mod web;
        pub use web::main;
    }
    _ => {
        mod desktop;
        pub use desktop::main;
    }
}
