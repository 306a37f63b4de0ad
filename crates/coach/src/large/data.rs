//! The large networks' weights, unpacked in slices when they are first needed.

use std::{
    iter::Peekable,
    mem,
    sync::{Mutex, OnceLock},
};

use super::{Layout, format};
use crate::{files::File, packed::KEYS};

/// One network, which all coaches share.
pub(super) struct Data {
    file: &'static File,
    length: usize,
    unpacking: Mutex<Option<Unpacking>>,
    weights: OnceLock<Weights>,
}

#[derive(Default)]
pub(super) struct Weights {
    pub(super) of_tuples: Vec<i16>,
    /// What is added to the safety of single boards, in the order of their [numbers](Layout::number).
    corrections: Vec<(u32, i16)>,
}

impl Weights {
    pub(super) fn correction(&self, number: u32) -> i16 {
        let place = self.corrections.binary_search_by_key(&number, |&(number, _)| number);
        place.map_or(0, |place| self.corrections[place].1)
    }
}

struct Unpacking {
    done: Weights,
    rest: Peekable<Box<dyn Iterator<Item = (usize, i16)> + Send>>,
}

/// Whether `file` is an undamaged network of this layout.
pub(crate) fn is_for<L: Layout>(file: &[u8]) -> bool {
    format::is_intact(file, L::WEIGHTS)
}

impl Data {
    pub(super) const fn new<L: Layout>(file: &'static File) -> Self {
        Self { file, length: L::WEIGHTS, unpacking: Mutex::new(None), weights: OnceLock::new() }
    }

    pub(super) fn is_at_hand(&self) -> bool {
        self.file.bytes().is_some()
    }

    /// The weights if they are ready. If not, unpacks one more table's worth of them.
    ///
    /// The file holds what is added to the `first` tables, and to 0 after those.
    pub(super) fn weights(&self, first: &[&[i16; KEYS]]) -> Option<&Weights> {
        if self.weights.get().is_none() {
            self.unpack_slice(first);
        }
        self.weights.get()
    }

    fn unpack_slice(&self, first: &[&[i16; KEYS]]) -> Option<()> {
        // Another thread may have finished while this one waited.
        let mut unpacking = self.unpacking.lock().ok().filter(|_| self.weights.get().is_none())?;
        let file = self.file.bytes()?;
        let Unpacking { done, rest } = unpacking.get_or_insert_with(|| {
            let stored: Box<dyn Iterator<Item = _> + Send> = Box::new(format::stored(file));
            let done = Weights { of_tuples: Vec::with_capacity(self.length), ..Weights::default() };
            Unpacking { done, rest: stored.peekable() }
        });
        let tuples = &mut done.of_tuples;
        if tuples.len() < self.length {
            match first.get(tuples.len() / KEYS) {
                Some(table) => tuples.extend_from_slice(*table),
                None => tuples.resize(self.length.min(tuples.len() + KEYS), 0),
            }
            while let Some((index, weight)) = rest.next_if(|&(index, _)| index < tuples.len()) {
                tuples[index] = tuples[index].saturating_add(weight);
            }
        } else if rest.peek().is_some() {
            let numbered = rest.map(|(index, weight)| ((index - self.length) as u32, weight));
            done.corrections.extend(numbered.take(KEYS / 2));
        } else {
            self.weights.get_or_init(|| mem::take(done));
        }
        Some(())
    }
}
