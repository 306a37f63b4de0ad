//! Saves in the browser. A value goes to localStorage, which has it at once, so the tab may close
//! at any moment. After the frame, all but the root move on to the [`archive`].

use std::{cell::Cell, collections::HashMap};

use wasm_bindgen_futures::spawn_local;

use super::{archive, local, tab_lock::TabLock};
use crate::{
    host::{DeviceEvent, Inbox, Side, Storage},
    model::Fault,
    persistence::{envelope, values::ROOT},
};

/// More than this goes straight to the archive, and the save waits for it.
const LARGEST_BATCH: usize = 256 << 10;
/// An item that says that a root was written while the archive was out of reach.
const ARCHIVE_MISSED: &str = "twenty48.archive-missed";

thread_local! {
    static IS_MOVING: Cell<bool> = const { Cell::new(false) };
    /// Whether a save has been told to wait for the move.
    static IS_AWAITED: Cell<bool> = const { Cell::new(false) };
}

/// The store, which can be changed while the lock is held.
#[derive(Clone)]
pub(super) struct BrowserStorage {
    lock: TabLock,
    inbox: Inbox,
    could_read_archive: bool,
}

impl BrowserStorage {
    pub(super) fn new(lock: TabLock, inbox: Inbox) -> Self {
        let could_read_archive = archive::with(|it| it.is_usable());
        if !could_read_archive && local::storage().is_ok() {
            inbox.post(DeviceEvent::NoArchive);
        }
        let storage = Self { lock, inbox, could_read_archive };
        storage.move_soon();
        storage
    }

    fn may_change(&self) -> Result<(), Fault> {
        self.lock.is_held().then_some(()).ok_or(Fault::Busy)
    }

    fn move_soon(&self) {
        // The rest of the archive is being read, which a change would outdate. A retry follows it.
        if !archive::with(|it| it.is_partial) && !IS_MOVING.replace(true) {
            spawn_local(self.clone().move_to_archive());
        }
    }

    async fn move_to_archive(self) {
        while self.lock.is_held() && archive::with(|it| it.is_usable()) {
            for (key, value) in loose_values() {
                // Only once the archive has a value may localStorage let it go.
                match archive::with(|it| it.keep(&key)) {
                    true => [Side::Spare, Side::Main]
                        .into_iter()
                        .for_each(|side| _ = local::remove(side, &key)),
                    false => archive::with(|it| _ = it.incoming.insert(key, value)),
                }
            }
            if !archive::commit().await {
                break;
            }
        }
        IS_MOVING.set(false);
        if IS_AWAITED.take() {
            self.inbox.post(DeviceEvent::StoreRegained);
        }
    }

    /// The answer to a write that has no room yet, where the archive can make some.
    fn wait_for_archive(&self) -> Fault {
        IS_AWAITED.set(true);
        self.move_soon();
        Fault::Pending
    }
}

/// Whether the last root was written while the archive was out of reach.
pub(super) fn missed_archive() -> bool {
    local::storage().is_ok_and(|it| it.get_item(ARCHIVE_MISSED).is_ok_and(|it| it.is_some()))
}

/// Until then, a value that is not found may yet come.
fn has_whole_archive() -> Result<(), Fault> {
    match archive::with(|it| (it.is_partial, it.is_usable())) {
        (true, true) => Err(Fault::Pending),
        (true, false) => Err(Fault::Unavailable),
        (false, _) => Ok(()),
    }
}

/// The values in localStorage that belong in the archive, from whichever side has them intact.
fn loose_values() -> HashMap<String, String> {
    let of_side = |side| {
        let keys = local::keys(side).unwrap_or_default().into_iter().filter(|key| key != ROOT);
        keys.filter_map(move |key| Some((local::read(side, &key).ok()??, key)))
    };
    let intact = Side::BOTH
        .into_iter()
        .flat_map(of_side)
        .filter(|(value, key)| envelope::unwrap(key, value).is_ok());
    intact.map(|(value, key)| (key, value)).collect()
}

impl Storage for BrowserStorage {
    fn open(&mut self) -> Result<bool, Fault> {
        local::storage().map(|_| false)
    }

    fn read(&mut self, side: Side, key: &str) -> Result<Option<String>, Fault> {
        match local::read(side, key)?.or_else(|| archive::with(|it| it.get(key))) {
            // The tab that has the lock may have moved it to where this one has yet to look.
            None => self.may_change().and(has_whole_archive()).map(|()| None),
            found => Ok(found),
        }
    }

    fn write(&mut self, side: Side, key: &str, value: &str) -> Result<(), Fault> {
        self.write_all(side, &[(key.into(), value.into())])
    }

    fn write_all(&mut self, side: Side, values: &[(String, String)]) -> Result<(), Fault> {
        self.may_change()?;
        let new =
            Vec::from_iter(values.iter().filter(|(key, _)| !archive::with(|it| it.keep(key))));
        let (is_root, has_archive) =
            (new.iter().any(|(key, _)| key == ROOT), archive::with(|it| it.is_usable()));
        if is_root && !self.could_read_archive {
            local::storage()?.set_item(ARCHIVE_MISSED, "1").ok();
        }
        let is_large = new.iter().map(|(_, value)| value.len()).sum::<usize>() > LARGEST_BATCH;
        let result = match has_archive && is_large && !is_root {
            true => Err(Fault::Full),
            false => new.iter().try_for_each(|(key, value)| local::write(side, key, value)),
        };
        match result {
            Err(Fault::Full) if has_archive && !is_root => {
                archive::with(|it| it.incoming.extend(new.into_iter().cloned()));
                Err(self.wait_for_archive())
            }
            Err(Fault::Full) if has_archive && !loose_values().is_empty() => {
                Err(self.wait_for_archive())
            }
            Ok(()) if is_root && self.could_read_archive => {
                self.move_soon();
                local::storage()?.remove_item(ARCHIVE_MISSED).map_err(|_| Fault::Unavailable)
            }
            result => result,
        }
    }

    fn remove(&mut self, side: Side, key: &str) -> Result<(), Fault> {
        self.may_change()?;
        archive::with(|it| it.remove(key));
        self.move_soon();
        local::remove(side, key)
    }

    fn keys(&mut self, side: Side) -> Result<Vec<String>, Fault> {
        has_whole_archive()?;
        let mut keys = local::keys(side)?;
        archive::with(|it| keys.extend(it.keys().cloned()));
        Ok(keys)
    }

    fn has_strays(&self) -> bool {
        missed_archive() && archive::with(|it| it.keys().next().is_some())
    }

    fn set_aside(&mut self, damaged: Side, key: &str) -> Result<(), Fault> {
        local::set_aside(damaged, key)
    }

    fn restore(&mut self, damaged: Side, key: &str) -> Result<(), Fault> {
        self.may_change()?;
        match local::read(damaged.other(), key) {
            Ok(Some(value)) => local::write(damaged, key, &value),
            Ok(None) | Err(Fault::Damaged) => local::remove(damaged, key),
            Err(fault) => Err(fault),
        }
    }
}
