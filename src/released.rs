//! The public paths of release 1.0.0. They are promised for good, and the game itself uses none.

#![allow(missing_docs, reason = "these paths are left out of the docs")]

#[doc(hidden)]
pub mod audio {
    pub use crate::game::feedback::{MAX_EFFECTS, PEAK, SAMPLE_RATE, Samples, Sound};
}

#[doc(hidden)]
pub mod coaching {
    pub use crate::game::logic::{Hint, Reviewing};
}

#[doc(hidden)]
pub mod input {
    pub use crate::game::input::{Control, Controls, Focus, Gesture, Pressed, Scroller};
}

#[doc(hidden)]
pub mod launch {
    pub use crate::game::platform::{Launch, headless_plugins, windowed_plugins};
}

#[doc(hidden)]
pub mod logic {
    pub use crate::game::{
        host::{Calendar, Luck},
        logic::Session,
    };
}

#[doc(hidden)]
pub mod messages {
    pub use crate::game::model::{Change, Feats, Intent, Notice, Outcome, Transfer};
}

#[doc(hidden)]
pub mod navigation {
    pub use crate::game::{
        logic::Reading,
        model::{Screen, Screens},
    };
}

#[doc(hidden)]
pub mod options {
    use twenty48_board::{Board, Size};

    pub use crate::game::model::Options;
    use crate::game::{
        model::{read_board, read_size},
        text::Words,
    };

    pub fn parse_size(text: &str) -> Result<Size, String> {
        read_size(text).map_err(|error| Words::default().option_error(error))
    }

    pub fn parse_board(text: &str) -> Result<Board, String> {
        read_board(text).map_err(|error| Words::default().option_error(error))
    }
}

#[doc(hidden)]
pub mod pacing {
    pub use crate::game::host::Pace;
}

#[doc(hidden)]
pub mod persistence {
    pub use crate::game::{
        host::{Medium, Side},
        model::{BackupError, Fault, SaveFault},
        persistence::{FORMAT_VERSION, MAX_BACKUP_BYTES, Saver, Vault},
    };
}

#[doc(hidden)]
pub mod platform {
    #[cfg(not(target_family = "wasm"))]
    pub use crate::game::platform::Disk;
    pub use crate::game::{
        host::{Device, DeviceEvent, Haptic, Host, Inbox, Insets, Surroundings},
        platform::main,
    };
}

#[doc(hidden)]
pub mod profile {
    pub use crate::game::model::{
        Animation, Archive, Backup, Entry, GameId, Kind, Level, Mode, Peaks, Profile, Settings,
        Statistics, Theme, Volume, daily_game,
    };
}

#[doc(hidden)]
pub mod replay {
    pub use crate::game::{
        logic::Replay,
        model::{Playback, Replayed},
    };
}

#[doc(hidden)]
pub mod tween {
    pub use crate::game::tween::TileView;
}

#[doc(hidden)]
pub mod ui {
    pub use crate::game::ui::{MAX_FONT_ATLASES, Palette, TileColours, contrast};
}
