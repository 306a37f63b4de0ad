//! Saves in a folder: two bevy_pkv files, a lock, and a seal on each file while it is closed.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
};

use bevy_pkv::{GetError, PkvStore};

use super::guarded::{fault_of, guarded};
use crate::game::{
    host::{Medium, Side},
    model::Fault,
    persistence::FORMAT_VERSION,
};

/// The store in a folder of its own.
pub struct Disk {
    folder: PathBuf,
    stores: [Option<PkvStore>; 2],
    /// Whether each file has worked since it was opened, and so may be sealed.
    sound: [bool; 2],
    /// Whether each file has been copied aside, so that further damage in it needs no other copy.
    is_aside: [bool; 2],
    lock: Option<File>,
}

impl Disk {
    /// A store in `folder`. Nothing is touched until it is opened.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            stores: [None, None],
            sound: [false; 2],
            is_aside: [false; 2],
            lock: None,
        }
    }

    fn file(&self, side: Side) -> PathBuf {
        self.folder.join(file_name(side))
    }

    fn seal(&self, side: Side) -> PathBuf {
        self.file(side).with_extension("seal")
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

    /// Whether a file has changed since it was closed. After a kill there is no seal, and the
    /// database checks itself instead.
    fn seal_is_broken(&self, side: Side) -> bool {
        let seal = fs::read_to_string(self.seal(side)).ok().filter(|seal| !seal.is_empty());
        seal.is_some_and(|seal| match fingerprint(&self.file(side)) {
            Ok(found) => found != seal,
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        })
    }

    fn connect(&mut self, side: Side) -> Result<(), Fault> {
        remove_if_present(&self.seal(side))?;
        let store =
            guarded(|| Ok(PkvStore::new_in_dir_with_filename(&self.folder, file_name(side))))?;
        self.stores[side as usize] = Some(store);
        self.sound[side as usize] = true;
        Ok(())
    }

    /// Closes one file, and returns whether it is known to be whole.
    fn close(&mut self, side: Side) -> bool {
        let store = self.stores[side as usize].take();
        let closed = guarded(|| Ok(store.map(drop)));
        closed == Ok(Some(())) && self.sound[side as usize]
    }

    fn with_store<T>(
        &mut self,
        side: Side,
        work: impl FnOnce(&mut PkvStore) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let store = self.stores[side as usize].as_mut().ok_or(Fault::Unavailable)?;
        guarded(|| work(store)).inspect_err(|_| self.sound[side as usize] = false)
    }

    /// With no sound copy to restore from, keeps whatever can still be read of each.
    fn salvage(&mut self) -> Result<(), Fault> {
        for side in Side::BOTH {
            self.set_aside(side, "")?;
        }
        match Side::BOTH.map(|side| self.connect(side)) {
            [Ok(()), Err(Fault::Damaged)] => self.restore(Side::Spare, ""),
            [Err(Fault::Damaged), Ok(())] => self.restore(Side::Main, ""),
            [Err(Fault::Damaged), Err(Fault::Damaged)] => self.start_over(),
            [main, spare] => main.and(spare),
        }
    }
}

impl Medium for Disk {
    fn open(&mut self) -> Result<bool, Fault> {
        if self.lock.is_none() {
            self.lock = Some(self.claim()?);
        }
        let mut damaged = Vec::new();
        for side in Side::BOTH {
            // After one failed write, a store fails until it is opened again.
            self.close(side);
            let opened =
                if self.seal_is_broken(side) { Err(Fault::Damaged) } else { self.connect(side) };
            match opened {
                Err(Fault::Damaged) => damaged.push(side),
                opened => opened?,
            }
        }
        match damaged[..] {
            [] => return Ok(false),
            [side] => self.set_aside(side, "").and_then(|()| self.restore(side, ""))?,
            _ => self.salvage()?,
        }
        Ok(true)
    }

    fn read(&mut self, side: Side, key: &str) -> Result<Option<String>, Fault> {
        self.with_store(side, |store| match store.get(key) {
            Err(GetError::NotFound) => Ok(None),
            found => found.map(Some).map_err(fault_of),
        })
    }

    fn write(&mut self, side: Side, key: &str, value: &str) -> Result<(), Fault> {
        self.with_store(side, |store| store.set_string(key, value).map_err(fault_of))
    }

    fn remove(&mut self, side: Side, key: &str) -> Result<(), Fault> {
        self.with_store(side, |store| store.remove(key).map_err(fault_of))
    }

    fn set_aside(&mut self, damaged: Side, _key: &str) -> Result<(), Fault> {
        if self.is_aside[damaged as usize] {
            return Ok(());
        }
        let was_open = self.stores[damaged as usize].is_some();
        self.close(damaged);
        let file = self.file(damaged);
        let mut names = (1..u32::MAX).map(|n| file.with_extension(format!("damaged-{n}")));
        let aside = names.find(|name| !name.exists()).ok_or(Fault::Full)?;
        if file.exists() {
            copy_whole(&file, &aside).map_err(fault_of)?;
        }
        self.is_aside[damaged as usize] = true;
        match was_open.then(|| self.connect(damaged)) {
            // One that no longer opens waits to be restored.
            None | Some(Err(Fault::Damaged)) => Ok(()),
            Some(reopened) => reopened,
        }
    }

    fn restore(&mut self, damaged: Side, key: &str) -> Result<(), Fault> {
        let good = damaged.other();
        // If both files are damaged, each may hold the last good copy of something.
        if self.is_aside[good as usize]
            && let Ok(Some(value)) = self.read(good, key)
            && self.write(damaged, key, &value).is_ok()
        {
            return Ok(());
        }
        self.close(damaged);
        self.close(good);
        copy_whole(&self.file(good), &self.file(damaged)).map_err(fault_of)?;
        self.is_aside[damaged as usize] = false;
        self.connect(good)?;
        self.connect(damaged)
    }

    fn start_over(&mut self) -> Result<(), Fault> {
        for side in Side::BOTH {
            self.set_aside(side, "")?;
            self.close(side);
            remove_if_present(&self.file(side))?;
        }
        self.is_aside = [false; 2];
        Side::BOTH.into_iter().try_for_each(|side| self.connect(side))
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        for side in Side::BOTH {
            if self.close(side)
                && let Ok(seal) = fingerprint(&self.file(side))
            {
                // Without a seal the next launch only loses one of its checks.
                fs::write(self.seal(side), seal).ok();
            }
        }
    }
}

fn file_name(side: Side) -> &'static str {
    match side {
        Side::Main => "save.redb",
        Side::Spare => "spare.redb",
    }
}

fn fingerprint(path: &Path) -> io::Result<String> {
    let mut file = File::open(path)?;
    let mut hasher = crc32fast::Hasher::new();
    let mut buffer = vec![0; 1 << 16];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(format!("{:08x}", hasher.finalize())),
            read => hasher.update(&buffer[..read]),
        }
    }
}

/// Copies a file so that a kill leaves either all of it or none.
fn copy_whole(from: &Path, to: &Path) -> io::Result<()> {
    let partial = from.with_extension("partial");
    fs::copy(from, &partial)
        .and_then(|_| File::options().write(true).open(&partial)?.sync_all())
        .and_then(|()| fs::rename(&partial, to))
        .inspect_err(|_| _ = fs::remove_file(&partial))
}

fn remove_if_present(path: &Path) -> Result<(), Fault> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(fault_of(error)),
        _ => Ok(()),
    }
}
