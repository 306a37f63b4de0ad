//! The large networks' weights, unpacked when they are first needed.

use std::sync::OnceLock;

use super::{Four, Layout, Three, format};
use crate::files::{self, File};

pub(super) static FOUR: Data = Data::new(Four::WEIGHTS, &files::FOUR);
pub(super) static THREE: Data = Data::new(Three::WEIGHTS, &files::THREE);

/// Whether `file` is an undamaged network of this layout.
pub(crate) fn is_for<L: Layout>(file: &[u8]) -> bool {
    format::is_intact(file, L::WEIGHTS)
}

/// One network, which all coaches share.
pub(super) struct Data {
    length: usize,
    file: &'static File,
    weights: OnceLock<Vec<i16>>,
}

impl Data {
    const fn new(length: usize, file: &'static File) -> Self {
        Self { length, file, weights: OnceLock::new() }
    }

    pub(super) fn is_at_hand(&self) -> bool {
        self.file.bytes().is_some()
    }

    /// The weights, to which the first call adds `first`. Without a file there are none.
    pub(super) fn weights(&self, first: impl Iterator<Item = i16>) -> Option<&[i16]> {
        let file = self.file.bytes()?;
        Some(self.weights.get_or_init(|| {
            let mut weights = vec![0_i16; self.length];
            format::read_into(&mut weights, file);
            for (weight, first) in weights.iter_mut().zip(first) {
                *weight = weight.saturating_add(first);
            }
            weights
        }))
    }
}
