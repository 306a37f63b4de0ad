//! Where saves are kept: two copies of one key-value store.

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

/// Why the store cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Another copy of the game holds the store.
    #[error("the game is open in another window; close it and try again")]
    Busy,
    /// There is no room to write.
    #[error("there is no space left for saves")]
    Full,
    /// The store cannot be reached or written.
    #[error("the folder for saves cannot be read or written")]
    Unavailable,
    /// A later version of the game wrote the store.
    #[error("the saves come from a newer version of the game")]
    Newer,
    /// What was read is not what was written.
    #[error("the saves are damaged")]
    Damaged,
}

/// A place for two copies of a key-value store. No method panics.
pub trait Medium: Send {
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

    /// Sets both sides aside and begins with empty ones. It is asked only of a medium whose
    /// writes can fail with [`Fault::Damaged`].
    fn start_over(&mut self) -> Result<(), Fault> {
        Err(Fault::Damaged)
    }
}
