//! Saves in a folder: two bevy_pkv files, a lock, and a seal on each file while it is closed.

mod database;
mod files;
mod salvage;

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    io,
    path::PathBuf,
};

use bevy_pkv::{GetError, PkvStore, RemoveError, SetError};
use database::fault_of;
use files::{Seal, StoreFile};

use super::guarded::quietly;
use crate::{
    host::{Side, Storage},
    model::Fault,
    persistence::{FORMAT_VERSION, envelope, values::ROOT},
};

/// bevy_pkv waits for the disk after each value, so more than this many are written without it.
const MOST_SINGLE_WRITES: usize = 16;
/// bevy_pkv caches up to a gigabyte of what it reads, so it is closed after this much.
const MOST_CACHED_BYTES: usize = 8 << 20;

/// The store in a folder of its own.
pub struct Disk {
    folder: PathBuf,
    /// Each is connected when it is first needed.
    stores: [Option<PkvStore>; 2],
    /// Whether all has gone well since the files were checked, so that they may be sealed.
    is_sound: bool,
    was_interrupted: bool,
    bytes_cached: usize,
    lock: Option<File>,
}

impl Disk {
    /// A store in `folder`. Nothing is touched until it is opened.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            stores: [None, None],
            is_sound: false,
            was_interrupted: false,
            bytes_cached: 0,
            lock: None,
        }
    }

    fn file(&self, side: Side) -> StoreFile {
        StoreFile(self.folder.join(file_name(side)))
    }

    fn claim(&self) -> Result<File, Fault> {
        fs::create_dir_all(&self.folder).map_err(fault_of)?;
        let lock = File::create(self.folder.join("lock")).map_err(fault_of)?;
        // Some file systems have no locks at all. The game still saves there.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Fault::Busy);
        }
        // A newer game's files may look damaged to this one, so ask before opening them.
        let marker = self.folder.join("format");
        match fs::read_to_string(&marker).ok().and_then(|text| text.trim().parse::<u32>().ok()) {
            Some(version) if version > FORMAT_VERSION => return Err(Fault::Newer),
            Some(FORMAT_VERSION) => {}
            _ => fs::write(marker, FORMAT_VERSION.to_string()).map_err(fault_of)?,
        }
        Ok(lock)
    }

    /// Makes sure of one file: by its seal or, where a kill left none, page by page.
    fn check(&mut self, side: Side) -> Result<(), Fault> {
        let file = self.file(side);
        file.remove_partial().map_err(fault_of)?;
        match file.check_seal().map_err(fault_of)? {
            Seal::Whole => Ok(()),
            Seal::Broken => Err(Fault::Damaged),
            Seal::Absent if file.0.try_exists().map_err(fault_of)? => {
                self.was_interrupted = true;
                database::verify(&file.0)
            }
            // Its twin was made just before a kill, or this one was taken away.
            Seal::Absent if self.file(side.other()).0.exists() => {
                self.check(side.other()).and_then(|()| self.rebuild())
            }
            Seal::Absent => self.fill_both(&BTreeMap::new()),
        }
    }

    /// Replaces both files with new ones that hold every value that is intact in either.
    fn rebuild(&mut self) -> Result<(), Fault> {
        self.disconnect();
        let files = Side::BOTH.map(|side| self.file(side));
        let bytes =
            files.iter().map(StoreFile::bytes).collect::<Result<Vec<_>, _>>().map_err(fault_of)?;
        let mut roots = files.iter().filter_map(|file| database::peek(&file.0, ROOT));
        let is_root_known = roots.any(|root| envelope::unwrap(ROOT, &root).is_ok());
        self.fill_both(&salvage::intact_values(&bytes, is_root_known))
    }

    fn fill_both(&mut self, values: &BTreeMap<String, String>) -> Result<(), Fault> {
        for file in Side::BOTH.map(|side| self.file(side)) {
            let fill = |path: &_| match database::attempt(path, |it| database::write(it, values)) {
                Ok(()) => file.unseal(),
                Err(Fault::Full) => Err(io::ErrorKind::StorageFull.into()),
                Err(fault) => Err(io::Error::other(fault)),
            };
            file.make(&file.0, fill).map_err(fault_of)?;
        }
        self.is_sound = true;
        Ok(())
    }

    fn disconnect(&mut self) {
        let stores = std::mem::take(&mut self.stores);
        self.is_sound &= quietly(|| drop(stores)).is_ok();
        self.bytes_cached = 0;
    }

    /// Everyday work, through bevy_pkv, which panics where it cannot open a file.
    fn with_store<T>(
        &mut self,
        side: Side,
        work: impl FnOnce(&mut PkvStore) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if self.bytes_cached > MOST_CACHED_BYTES {
            self.disconnect();
        }
        let connect = || PkvStore::new_in_dir_with_filename(&self.folder, file_name(side));
        let store = &mut self.stores[side as usize];
        quietly(|| work(store.get_or_insert_with(connect)))
            .unwrap_or(Err(Fault::Unavailable))
            .map_err(|fault| {
                // After one failed write, a store fails until it is connected again.
                self.disconnect();
                self.is_sound = false;
                database::explain(&self.file(side).0, fault)
            })
    }

    /// Work on a whole file.
    fn with_database<T>(
        &mut self,
        side: Side,
        work: impl FnOnce(&mut redb::Database) -> Result<T, redb::Error>,
    ) -> Result<T, Fault> {
        self.disconnect();
        database::attempt(&self.file(side).0, work).inspect_err(|_| self.is_sound = false)
    }
}

impl Storage for Disk {
    fn open(&mut self) -> Result<bool, Fault> {
        if self.lock.is_none() {
            self.lock = Some(self.claim()?);
        }
        self.disconnect();
        self.is_sound = false;
        let mut is_damaged = false;
        for side in Side::BOTH {
            match self.check(side) {
                Err(Fault::Damaged) => is_damaged = self.set_aside(side, "").map(|()| true)?,
                checked => checked?,
            }
        }
        if is_damaged {
            self.rebuild()?;
        }
        Side::BOTH.into_iter().try_for_each(|side| self.file(side).unseal()).map_err(fault_of)?;
        self.is_sound = true;
        Ok(is_damaged)
    }

    fn read(&mut self, side: Side, key: &str) -> Result<Option<String>, Fault> {
        let value = self.with_store(side, |store| match store.get::<String>(key) {
            Ok(value) => Ok(Some(value)),
            Err(GetError::NotFound) => Ok(None),
            Err(GetError::MessagePack(_)) => Err(Fault::Damaged),
            Err(GetError::ReDbStorageError(error)) => Err(fault_of(error)),
            Err(_) => Err(Fault::Unavailable),
        })?;
        self.bytes_cached += value.as_ref().map_or(0, String::len);
        Ok(value)
    }

    fn write(&mut self, side: Side, key: &str, value: &str) -> Result<(), Fault> {
        self.with_store(side, |store| {
            store.set_string(key, value).map_err(|error| match error {
                SetError::ReDbCommitError(error) => fault_of(error),
                SetError::ReDbStorageError(error) => fault_of(error),
                _ => Fault::Unavailable,
            })
        })
    }

    fn remove(&mut self, side: Side, key: &str) -> Result<(), Fault> {
        self.with_store(side, |store| {
            store.remove(key).map_err(|error| match error {
                RemoveError::ReDbCommitError(error) => fault_of(error),
                RemoveError::ReDbStorageError(error) => fault_of(error),
                _ => Fault::Unavailable,
            })
        })
    }

    fn set_aside(&mut self, damaged: Side, _key: &str) -> Result<(), Fault> {
        self.disconnect();
        self.file(damaged).set_aside().map_err(fault_of)
    }

    /// A file that is damaged in one place cannot be trusted in any, so both are made anew.
    fn restore(&mut self, _damaged: Side, _key: &str) -> Result<(), Fault> {
        self.rebuild()
    }

    fn write_all(&mut self, side: Side, values: &[(String, String)]) -> Result<(), Fault> {
        if values.len() <= MOST_SINGLE_WRITES {
            return values.iter().try_for_each(|(key, value)| self.write(side, key, value));
        }
        self.with_database(side, |it| {
            database::write(it, values.iter().map(|(key, value)| (key, value)))
        })
    }

    fn keys(&mut self, side: Side) -> Result<Vec<String>, Fault> {
        self.with_database(side, |it| database::keys(it))
    }

    fn was_interrupted(&self) -> bool {
        self.was_interrupted
    }

    fn tidy(&mut self, side: Side, unused: &[String]) -> Result<(), Fault> {
        let file = self.file(side);
        self.with_database(side, |it| database::tidy(it, unused, &file.0))
    }

    fn rest(&mut self) {
        self.disconnect();
        if std::mem::take(&mut self.is_sound) {
            // Without a seal, the next launch only takes longer to check the file.
            Side::BOTH.into_iter().for_each(|side| _ = self.file(side).seal());
        }
    }

    fn start_over(&mut self) -> Result<(), Fault> {
        Side::BOTH.into_iter().try_for_each(|side| self.set_aside(side, ""))?;
        self.fill_both(&BTreeMap::new())
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.rest();
    }
}

fn file_name(side: Side) -> &'static str {
    match side {
        Side::Main => "save.redb",
        Side::Spare => "spare.redb",
    }
}
