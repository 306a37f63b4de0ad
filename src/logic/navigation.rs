//! Opening and closing screens.

use bevy::prelude::*;

use crate::model::{Screen, Screens};

pub(super) fn open(In(screen): In<Screen>, mut screens: ResMut<Screens>) {
    match screen {
        Screen::Game => _ = screens.set_if_neq(Screens::default()),
        page => screens.open(page),
    }
}

pub(super) fn back(mut screens: ResMut<Screens>) {
    screens.close_front();
}
