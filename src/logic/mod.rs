//! Every owner of state. Each carries out its intents, and reports what came of them.

pub(crate) mod coaching;
mod contests;
mod games;
mod merging;
mod navigation;
mod owners;
pub(crate) mod reading;
pub(crate) mod replay;
mod start;
mod study;
mod switching;
mod transfer;
mod turns;

use bevy::prelude::*;
pub(crate) use coaching::{Hint, Ratings, Reviewing};
use games::Games;
pub use games::Session;
pub(crate) use reading::Reading;
pub(crate) use replay::Replay;
pub(crate) use start::first_swipe;
pub(crate) use study::{Exercise, StudyBoard, due_drills};

pub use crate::host::{Calendar, Luck};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Session>().add_plugins((
        start::plugin,
        owners::plugin,
        merging::plugin,
        transfer::plugin,
        replay::plugin,
        reading::plugin,
        contests::plugin,
        coaching::plugin,
        study::plugin,
    ));
}
