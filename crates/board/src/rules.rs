//! The choices that make one game differ from another.

use serde::{Deserialize, Serialize};

use crate::Size;

/// Which tiles appear after a move.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum TileSet {
    /// Always a 2.
    Twos,
    /// A 2 (90%) or a 4 (10%).
    #[default]
    Fours,
    /// A 2 (80%), a 4 (15%) or an 8 (5%).
    Eights,
}

impl TileSet {
    /// Every set, in the order that `set as usize` indexes.
    pub const ALL: [Self; 3] = [Self::Twos, Self::Fours, Self::Eights];

    /// Each rank that may appear, with its chance in percent.
    #[inline]
    pub const fn odds(self) -> &'static [(u8, u8)] {
        match self {
            Self::Twos => &[(1, 100)],
            Self::Fours => &[(1, 90), (2, 10)],
            Self::Eights => &[(1, 80), (2, 15), (3, 5)],
        }
    }
}

/// How much help a player gets.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// Undo may bring a different tile.
    Easy,
    /// Undo and hints; a repeated move brings the same tile.
    #[default]
    Normal,
    /// No undo or hints.
    Hard,
    /// As `Hard`, and each new tile lands where it hurts most.
    Brutal,
}

impl Difficulty {
    /// Every difficulty, in the order that `difficulty as usize` indexes.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Brutal];

    /// Whether the player may use undo and hints.
    pub fn allows_help(self) -> bool {
        self <= Self::Normal
    }
}

/// A set of rules. The default is the classic game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Rules {
    /// The rows and columns of the board.
    pub size: Size,
    /// Which tiles appear.
    pub tiles: TileSet,
    /// How much help there is, and where tiles land.
    pub difficulty: Difficulty,
}

impl Rules {
    /// The rank of the tile that wins: 2048, or less on fewer than 16 cells, such as 256 on 3×3.
    pub fn goal_rank(self) -> u8 {
        match self.size.area() {
            ..=8 => 7,
            9..=11 => 8,
            12..=15 => 10,
            _ => 11,
        }
    }
}
