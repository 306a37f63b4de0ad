//! Takes the data that a WebAssembly build downloads, once it has checked it.

use std::{error::Error, fmt};

use crate::{
    daily_puzzle::is_the_table,
    files::{FOUR, File, PUZZLES, THREE, THREE_BY_FOUR, TWO_BY_FOUR},
    large::{Four, Three, ThreeByFour, TwoByFour, is_for},
};

/// The files in this crate's `data` folder that a WebAssembly build leaves out, for [`supply`].
pub const DATA_FILES: &[&str] = &["4x4.bin", "3x3.bin", "puzzles.bin", "2x4.bin", "3x4.bin"];

/// Hands over the contents of one of the [`DATA_FILES`], for the whole program.
///
/// Until then, a WebAssembly build has no daily puzzles, and plays small boards, or 4×4 from 2048
/// on, less well. Searches that have begun are not affected. Other builds hold the files, and only
/// check the bytes.
///
/// ```
/// use twenty48_coach::{DATA_FILES, SupplyError, supply};
///
/// assert_eq!(supply(DATA_FILES[0], b"404 Not Found"), Err(SupplyError::Damaged));
/// ```
pub fn supply(name: &str, bytes: &[u8]) -> Result<(), SupplyError> {
    let checks: [(&File, fn(&[u8]) -> bool); 5] = [
        (&FOUR, is_for::<Four>),
        (&THREE, is_for::<Three>),
        (&PUZZLES, is_the_table),
        (&TWO_BY_FOUR, is_for::<TwoByFour>),
        (&THREE_BY_FOUR, is_for::<ThreeByFour>),
    ];
    let (file, is_intact) =
        checks.into_iter().find(|(file, _)| file.name == name).ok_or(SupplyError::UnknownName)?;
    is_intact(bytes).then(|| file.keep(bytes)).ok_or(SupplyError::Damaged)
}

/// Why [`supply`] took nothing. The coach goes on as before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SupplyError {
    /// The name is not one of the [`DATA_FILES`].
    UnknownName,
    /// The bytes are cut short, changed, or those of another file.
    Damaged,
}

impl fmt::Display for SupplyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownName => "the coach has no data file of that name",
            Self::Damaged => "the coach's data file is damaged",
        })
    }
}

impl Error for SupplyError {}
