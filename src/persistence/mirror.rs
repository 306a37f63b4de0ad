//! Typed values with a version and a checksum, each kept twice.

use serde::{Serialize, de::DeserializeOwned};

use super::FORMAT_VERSION;
use crate::game::{
    host::{Medium, Side},
    model::Fault,
};

/// Writes to both copies of a [`Medium`], and mends one from the other when they disagree.
pub(super) struct Mirror {
    medium: Box<dyn Medium>,
    is_open: bool,
    /// Whether damage was met since this was last cleared.
    pub(super) met_damage: bool,
}

impl Mirror {
    pub(super) fn new(medium: Box<dyn Medium>) -> Self {
        Self { medium, is_open: false, met_damage: false }
    }

    /// Reads a value that never changes, so that either copy will do.
    pub(super) fn get<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Fault> {
        match self.read(Side::Main, key)? {
            Found::Good(value) => Ok(Some(value)),
            main => {
                let spare = self.read(Side::Spare, key)?;
                Ok(self.reconcile(key, [main, spare])?.pop())
            }
        }
    }

    /// Reads every good copy of a value. A kill between the two writes leaves them different.
    pub(super) fn get_both<T: DeserializeOwned>(&mut self, key: &str) -> Result<Vec<T>, Fault> {
        let found = [self.read(Side::Main, key)?, self.read(Side::Spare, key)?];
        self.reconcile(key, found)
    }

    pub(super) fn put(&mut self, key: &str, json: &str) -> Result<(), Fault> {
        let value = format!("{FORMAT_VERSION} {} {json}", checksum(FORMAT_VERSION, key, json));
        self.change_both(key, |medium, side| medium.write(side, key, &value))
    }

    pub(super) fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.change_both(key, |medium, side| medium.remove(side, key))
    }

    pub(super) fn start_over(&mut self) -> Result<(), Fault> {
        self.attempt(|medium| medium.start_over())
    }

    fn change_both(
        &mut self,
        key: &str,
        change: impl Fn(&mut dyn Medium, Side) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        for side in Side::BOTH {
            match self.attempt(|medium| change(medium, side)) {
                Err(Fault::Damaged) => {
                    self.mend(side, key)?;
                    self.attempt(|medium| change(medium, side))?;
                }
                result => result?,
            }
        }
        Ok(())
    }

    fn reconcile<T>(&mut self, key: &str, found: [Found<T>; 2]) -> Result<Vec<T>, Fault> {
        Ok(match found {
            [Found::Good(main), Found::Good(spare)] => vec![main, spare],
            [Found::Good(main), _] => self.mend(Side::Spare, key).map(|()| vec![main])?,
            [_, Found::Good(spare)] => self.mend(Side::Main, key).map(|()| vec![spare])?,
            [Found::Missing, Found::Missing] => Vec::new(),
            _ => {
                self.met_damage = true;
                for side in Side::BOTH {
                    self.attempt(|medium| medium.set_aside(side, key))?;
                }
                Vec::new()
            }
        })
    }

    fn mend(&mut self, side: Side, key: &str) -> Result<(), Fault> {
        self.met_damage = true;
        self.attempt(|medium| medium.set_aside(side, key).and_then(|()| medium.restore(side, key)))
    }

    fn read<T: DeserializeOwned>(&mut self, side: Side, key: &str) -> Result<Found<T>, Fault> {
        let stored = self.attempt(|medium| medium.read(side, key));
        match stored.and_then(|text| text.map(|text| decode(key, &text)).transpose()) {
            Ok(Some(value)) => Ok(Found::Good(value)),
            Ok(None) => Ok(Found::Missing),
            Err(Fault::Damaged) => Ok(Found::Damaged),
            Err(fault) => Err(fault),
        }
    }

    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Medium) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if !self.is_open {
            // A store that cannot be mended is out of reach, which is not the same as empty.
            let unmendable =
                |fault| if fault == Fault::Damaged { Fault::Unavailable } else { fault };
            self.met_damage |= self.medium.open().map_err(unmendable)?;
            self.is_open = true;
        }
        work(&mut *self.medium).inspect_err(|&fault| self.is_open = fault == Fault::Damaged)
    }
}

enum Found<T> {
    Good(T),
    Missing,
    Damaged,
}

pub(super) fn to_json(value: &impl Serialize) -> Result<String, Fault> {
    serde_json::to_string(value).map_err(|_| Fault::Unavailable)
}

/// The key is part of the checksum, so that a value found under the wrong key is damage too.
fn checksum(version: u32, key: &str, json: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{version} {key} ").as_bytes());
    hasher.update(json.as_bytes());
    format!("{:08x}", hasher.finalize())
}

fn decode<T: DeserializeOwned>(key: &str, text: &str) -> Result<T, Fault> {
    let (version, rest) = text.split_once(' ').ok_or(Fault::Damaged)?;
    let (sum, json) = rest.split_once(' ').ok_or(Fault::Damaged)?;
    let version = version.parse().map_err(|_| Fault::Damaged)?;
    if sum != checksum(version, key, json) {
        return Err(Fault::Damaged);
    }
    if version > FORMAT_VERSION {
        return Err(Fault::Newer);
    }
    serde_json::from_str(json).map_err(|_| Fault::Damaged)
}
