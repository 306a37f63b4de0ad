//! Every owner of state. Each carries out its intents, and reports what came of them.

mod coaching;
mod contests;
mod games;
mod merging;
mod navigation;
mod owners;
mod reading;
mod replay;
mod start;
mod study;
mod switching;
mod transfer;
mod turns;

use bevy::prelude::*;
pub(crate) use coaching::Ratings;
pub use coaching::{Hint, Reviewing};
use games::Games;
pub use games::Session;
pub use reading::Reading;
pub use replay::Replay;
pub(crate) use start::first_swipe;
pub(crate) use study::{Desk, Exercise, due_puzzles};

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
