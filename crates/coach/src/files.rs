//! Where the larger data comes from: the program itself, or on the web a later download.

use std::sync::OnceLock;

macro_rules! data_file {
    ($name:literal) => {
        File {
            name: $name,
            #[cfg(not(target_family = "wasm"))]
            built_in: Some(include_bytes!(concat!("../data/", $name))),
            #[cfg(target_family = "wasm")]
            built_in: None,
            supplied: OnceLock::new(),
        }
    };
}

pub(crate) static FOUR: File = data_file!("4x4.bin");
pub(crate) static THREE: File = data_file!("3x3.bin");
pub(crate) static TWO_BY_FOUR: File = data_file!("2x4.bin");
pub(crate) static THREE_BY_FOUR: File = data_file!("3x4.bin");
pub(crate) static PUZZLES: File = data_file!("puzzles.bin");

pub(crate) struct File {
    pub(crate) name: &'static str,
    built_in: Option<&'static [u8]>,
    supplied: OnceLock<Vec<u8>>,
}

impl File {
    /// Once there are any, they never change.
    pub(crate) fn bytes(&self) -> Option<&[u8]> {
        self.built_in.or_else(|| self.supplied.get().map(Vec::as_slice))
    }

    pub(crate) fn keep(&self, bytes: &[u8]) {
        if self.built_in.is_none() {
            self.supplied.get_or_init(|| bytes.to_vec());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only a WebAssembly build gets here through [`supply`](crate::supply).
    #[test]
    fn a_file_that_comes_late_is_kept() {
        let late = File { built_in: None, supplied: OnceLock::new(), ..THREE };
        let whole = THREE.bytes().unwrap();
        assert!(late.bytes().is_none());
        late.keep(whole);
        assert!(late.bytes() == Some(whole));
    }
}
