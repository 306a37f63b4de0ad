//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::entry::is_default;
use crate::model::Language;

/// Everything on the Settings page. A field that a save lacks takes its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Light, dark or as the system.
    pub theme: Theme,
    /// Whether to use the palette that is safe for colour-blind players.
    pub high_contrast: bool,
    /// Whether tiles have the original game's colours, unless contrast is high.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) warm_tiles: bool,
    /// How fast tiles move.
    pub animation: Animation,
    /// The volume of sound effects.
    pub effects: Volume,
    /// The volume of the music.
    pub music: Volume,
    /// Whether the device vibrates.
    pub haptics: bool,
    /// How short a swipe can be.
    pub sensitivity: Level,
    /// Whether a drag previews its move, and makes it only as it ends.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) move_on_release: bool,
    /// Whether arrow buttons are on screen.
    pub arrows: bool,
    /// How fast the coach plays.
    pub autoplay: Level,
    /// The language, or `None` for the device's.
    #[serde(deserialize_with = "Language::read_choice", skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The size of text, from 100 to 200 percent, or `None` for the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text_size: Option<u16>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            high_contrast: false,
            warm_tiles: false,
            animation: Animation::System,
            effects: Volume::Medium,
            music: Volume::Off,
            haptics: true,
            sensitivity: Level::Medium,
            move_on_release: false,
            arrows: false,
            autoplay: Level::Medium,
            language: None,
            text_size: None,
        }
    }
}

impl Settings {
    /// These settings with one change.
    #[must_use]
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// These settings with just those changes that lead from `before` to `after`.
    pub(super) fn with_changes(self, before: Self, after: Self) -> Self {
        let [mut fields, before, after] = [self, before, after].map(|it| serde_json::json!(it));
        let names = [&before, &after].into_iter().filter_map(|it| it.as_object()).flatten();
        for (name, _) in names.filter(|&(name, _)| before[name] != after[name]) {
            fields[name] = after[name].clone();
        }
        serde_json::from_value(fields).unwrap_or(self)
    }
}

/// The colours around the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// As the system.
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// The speed of animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Animation {
    /// Normal, or off where the system asks for reduced motion.
    System,
    /// Twice as long as normal.
    Slow,
    /// The original game's timing.
    Normal,
    /// Half as long as normal.
    Fast,
    /// Tiles jump.
    Off,
}

/// A volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Volume {
    /// Silent.
    Off,
    /// Quiet.
    Low,
    /// In between.
    Medium,
    /// As loud as it gets.
    High,
}

/// One of three steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// The least.
    Low,
    /// In between.
    Medium,
    /// The most.
    High,
}
