//! Where saves are kept: two copies of one key-value store.

use crate::model::Fault;

/// One of the two copies that every value is written to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Written and read first.
    Main,
    /// The last good copy.
    Spare,
}

impl Side {
    /// Both, in the order they are written.
    pub const BOTH: [Self; 2] = [Self::Main, Self::Spare];

    /// The other copy.
    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A place for two copies of a key-value store. No method panics.
pub trait Storage: Send {
    /// Claims the store for this game alone and makes both copies ready. It is called before any
    /// other method and again after each fault, and returns whether it had to mend damage.
    fn open(&mut self) -> Result<bool, Fault>;

    /// The value under a key, if there is one.
    fn read(&mut self, side: Side, key: &str) -> Result<Option<String>, Fault>;

    /// Stores a value for good, or not at all.
    fn write(&mut self, side: Side, key: &str, value: &str) -> Result<(), Fault>;

    /// Removes a value, if it is there.
    fn remove(&mut self, side: Side, key: &str) -> Result<(), Fault>;

    /// Keeps a copy of one side, found damaged at `key`, where nothing will overwrite it.
    fn set_aside(&mut self, damaged: Side, key: &str) -> Result<(), Fault>;

    /// Makes one side, found damaged at `key`, hold what the other does.
    fn restore(&mut self, damaged: Side, key: &str) -> Result<(), Fault>;

    /// Stores several values, in order. After a fault, any number of them may be stored.
    fn write_all(&mut self, side: Side, values: &[(String, String)]) -> Result<(), Fault> {
        values.iter().try_for_each(|(key, value)| self.write(side, key, value))
    }

    /// Every key of a side. Without them, nothing can be found once the root value is lost.
    fn keys(&mut self, _side: Side) -> Result<Vec<String>, Fault> {
        Ok(Vec::new())
    }

    /// Whether the last game to use the store was killed, and so may have left unused values.
    fn was_interrupted(&self) -> bool {
        false
    }

    /// Whether values that were out of reach at the last save are back, and must be searched for games.
    fn has_strays(&self) -> bool {
        false
    }

    /// Removes many values from a side, and gives their space back.
    fn tidy(&mut self, side: Side, unused: &[String]) -> Result<(), Fault> {
        unused.iter().try_for_each(|key| self.remove(side, key))
    }

    /// Makes ready to be killed. [`open`](Self::open) is called before any further use.
    fn rest(&mut self) {}

    /// Sets both sides aside and begins with empty ones. It is asked only of storage whose
    /// writes can fail with [`Fault::Damaged`].
    fn start_over(&mut self) -> Result<(), Fault> {
        Err(Fault::Damaged)
    }
}
