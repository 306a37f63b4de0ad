//! Puts the game in a real window.

use bevy::prelude::*;

use crate::{
    options::Options,
    persistence::Medium,
    platform::{Device, Host, Inbox},
};

/// What a platform brings to the game.
pub struct Launch {
    /// How to start.
    pub options: Options,
    /// The machine's services.
    pub device: Box<dyn Device>,
    /// The inbox that the device posts to.
    pub inbox: Inbox,
    /// Where saves go.
    pub medium: Box<dyn Medium>,
}

impl Launch {
    /// The whole game in this window, ready for the platform's own plugins and `run`.
    pub fn windowed(self, window: Window) -> App {
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }),
        )
        .insert_non_send(Host(self.device));
        app
    }
}
