//! Where the large networks come from: the program itself, or on the web a later download.

use std::{error::Error, fmt, sync::OnceLock};

use super::{Four, Layout, Three, format};

/// The files in this crate's `data` folder that a WebAssembly build leaves out, for [`supply`].
pub const DATA_FILES: &[&str] = &[FOUR_NAME, THREE_NAME];

const FOUR_NAME: &str = "4x4.bin";
const THREE_NAME: &str = "3x3.bin";

#[cfg(not(target_family = "wasm"))]
const BUILT_IN: [Option<&[u8]>; 2] =
    [Some(include_bytes!("../../data/4x4.bin")), Some(include_bytes!("../../data/3x3.bin"))];
#[cfg(target_family = "wasm")]
const BUILT_IN: [Option<&[u8]>; 2] = [None; 2];

pub(super) static FOUR: Data = Data::new(Four::WEIGHTS, BUILT_IN[0]);
pub(super) static THREE: Data = Data::new(Three::WEIGHTS, BUILT_IN[1]);

/// Hands over the contents of one of the [`DATA_FILES`], for every coach in the program.
///
/// Until then, a WebAssembly build plays 3×3, or 4×4 from 2048 on, less well. Searches that
/// have begun are not affected. Other builds hold the files, and only check the bytes.
///
/// ```
/// use twenty48_coach::{DATA_FILES, SupplyError, supply};
///
/// assert_eq!(supply(DATA_FILES[0], b"404 Not Found"), Err(SupplyError::Damaged));
/// ```
pub fn supply(name: &str, bytes: &[u8]) -> Result<(), SupplyError> {
    match name {
        FOUR_NAME => FOUR.supply(bytes),
        THREE_NAME => THREE.supply(bytes),
        _ => Err(SupplyError::UnknownName),
    }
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

/// One network, which all coaches share.
pub(super) struct Data {
    length: usize,
    built_in: Option<&'static [u8]>,
    supplied: OnceLock<Vec<u8>>,
    weights: OnceLock<Vec<i16>>,
}

impl Data {
    const fn new(length: usize, built_in: Option<&'static [u8]>) -> Self {
        Self { length, built_in, supplied: OnceLock::new(), weights: OnceLock::new() }
    }

    /// Once there is a file, it never changes.
    pub(super) fn file(&self) -> Option<&[u8]> {
        self.built_in.or_else(|| self.supplied.get().map(Vec::as_slice))
    }

    /// The weights, to which the first call adds `first`. Without a file there are none.
    pub(super) fn weights(&self, first: impl Iterator<Item = i16>) -> Option<&[i16]> {
        let file = self.file()?;
        Some(self.weights.get_or_init(|| {
            let mut weights = vec![0_i16; self.length];
            format::read_into(&mut weights, file);
            for (weight, first) in weights.iter_mut().zip(first) {
                *weight = weight.saturating_add(first);
            }
            weights
        }))
    }

    fn supply(&self, bytes: &[u8]) -> Result<(), SupplyError> {
        if !format::is_intact(bytes, self.length) {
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
    use std::iter;

    use super::*;

    /// Only a WebAssembly build gets here through [`supply`].
    #[test]
    fn a_file_that_comes_late_gives_the_same_weights() {
        let (late, file) = (Data::new(Three::WEIGHTS, None), THREE.file().unwrap());
        assert_eq!(late.supply(&file[1..]), Err(SupplyError::Damaged));
        assert!(late.weights(iter::empty()).is_none());
        assert_eq!(late.supply(file), Ok(()));
        assert!(late.weights(iter::empty()) == THREE.weights(iter::empty()));
    }
}
