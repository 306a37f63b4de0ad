//! Where the larger data comes from: the program itself, or on the web a later download.

use std::{error::Error, fmt, sync::OnceLock};

use crate::{daily_puzzle, large};

/// The files in this crate's `data` folder that a WebAssembly build leaves out, for [`supply`].
pub const DATA_FILES: &[&str] = &["4x4.bin", "3x3.bin", "puzzles.bin"];

macro_rules! data_file {
    ($name:literal, $is_intact:path) => {
        File {
            name: $name,
            is_intact: $is_intact,
            #[cfg(not(target_family = "wasm"))]
            built_in: Some(include_bytes!(concat!("../data/", $name))),
            #[cfg(target_family = "wasm")]
            built_in: None,
            supplied: OnceLock::new(),
        }
    };
}

pub(crate) static FOUR: File = data_file!("4x4.bin", large::is_for::<large::Four>);
pub(crate) static THREE: File = data_file!("3x3.bin", large::is_for::<large::Three>);
pub(crate) static PUZZLES: File = data_file!("puzzles.bin", daily_puzzle::is_the_table);

/// Hands over the contents of one of the [`DATA_FILES`], for the whole program.
///
/// Until then, a WebAssembly build has no daily puzzles, and plays 3×3, or 4×4 from 2048 on, less
/// well. Searches that have begun are not affected. Other builds hold the files, and only check
/// the bytes.
///
/// ```
/// use twenty48_coach::{DATA_FILES, SupplyError, supply};
///
/// assert_eq!(supply(DATA_FILES[0], b"404 Not Found"), Err(SupplyError::Damaged));
/// ```
pub fn supply(name: &str, bytes: &[u8]) -> Result<(), SupplyError> {
    let file = [&FOUR, &THREE, &PUZZLES].into_iter().find(|file| file.name == name);
    file.ok_or(SupplyError::UnknownName)?.supply(bytes)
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

pub(crate) struct File {
    name: &'static str,
    is_intact: fn(&[u8]) -> bool,
    built_in: Option<&'static [u8]>,
    supplied: OnceLock<Vec<u8>>,
}

impl File {
    /// Once there are any, they never change.
    pub(crate) fn bytes(&self) -> Option<&[u8]> {
        self.built_in.or_else(|| self.supplied.get().map(Vec::as_slice))
    }

    fn supply(&self, bytes: &[u8]) -> Result<(), SupplyError> {
        if !(self.is_intact)(bytes) {
            return Err(SupplyError::Damaged);
        }
        if self.built_in.is_none() {
            self.supplied.get_or_init(|| bytes.to_vec());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only a WebAssembly build gets here through [`supply`].
    #[test]
    fn a_file_that_comes_late_is_kept_if_it_is_whole() {
        let late = File { built_in: None, supplied: OnceLock::new(), ..THREE };
        let whole = THREE.bytes().unwrap();
        assert_eq!(late.supply(&whole[1..]), Err(SupplyError::Damaged));
        assert!(late.bytes().is_none());
        assert_eq!(late.supply(whole), Ok(()));
        assert!(late.bytes() == Some(whole));
    }
}
