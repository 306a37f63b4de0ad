//! A device and a store that live in memory, and can be looked into and made to fail.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

use twenty48::{
    persistence::{Fault, Medium, Side},
    platform::{Device, DeviceEvent, Haptic, Inbox, Surroundings},
};

/// State that a test shares with the game.
#[derive(Default)]
pub struct Shared<T>(Arc<Mutex<T>>);

impl<T> Shared<T> {
    pub fn get(&self) -> MutexGuard<'_, T> {
        self.0.lock().expect("no holder panicked")
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

#[derive(Default)]
pub struct Phone {
    pub inbox: Inbox,
    pub surroundings: Surroundings,
    pub clipboard: String,
    pub file: String,
    pub haptics: Vec<Haptic>,
    pub spoken: Vec<String>,
    pub trace: Vec<String>,
    pub has_left: bool,
}

impl Device for Shared<Phone> {
    fn surroundings(&self) -> Surroundings {
        self.get().surroundings
    }

    fn has_haptics(&self) -> bool {
        true
    }

    fn vibrate(&self, haptic: Haptic) {
        self.get().haptics.push(haptic);
    }

    fn announce(&self, text: &str) {
        self.get().spoken.push(text.into());
    }

    fn share(&self, text: &str) {
        self.get().clipboard = text.into();
        self.get().inbox.post(DeviceEvent::Copied);
    }

    fn paste(&self) {
        let phone = self.get();
        phone.inbox.post(DeviceEvent::Text(phone.clipboard.clone()));
    }

    fn save_file(&self, _name: &str, contents: String) {
        self.get().file = contents;
        self.get().inbox.post(DeviceEvent::FileSaved);
    }

    fn open_file(&self, _max_bytes: usize) {
        let phone = self.get();
        phone.inbox.post(DeviceEvent::Text(phone.file.clone()));
    }

    fn leave(&self) {
        self.get().has_left = true;
    }

    fn trace(&self, line: &str) {
        self.get().trace.push(line.into());
    }
}

#[derive(Clone, Default)]
pub struct Memory {
    pub sides: [BTreeMap<String, String>; 2],
    pub set_aside: Vec<String>,
    /// Makes every operation fail.
    pub fault: Option<Fault>,
    /// The most bytes that a side holds.
    pub capacity: Option<usize>,
    /// How many more changes go through before the power is cut.
    pub changes_left: Option<usize>,
    pub bytes_written: usize,
}

impl Memory {
    pub fn used(&self, side: Side) -> usize {
        self.sides[side as usize].values().map(String::len).sum()
    }

    fn change(&mut self) -> Result<(), Fault> {
        if let Some(left) = &mut self.changes_left {
            *left = left.checked_sub(1).ok_or(Fault::Unavailable)?;
        }
        self.fault.map_or(Ok(()), Err)
    }
}

impl Shared<Memory> {
    /// What a kill at this moment would leave behind.
    pub fn snapshot(&self) -> Self {
        Self(Arc::new(Mutex::new(Memory { sides: self.get().sides.clone(), ..Memory::default() })))
    }
}

impl Medium for Shared<Memory> {
    fn open(&mut self) -> Result<bool, Fault> {
        self.get().fault.map_or(Ok(false), Err)
    }

    fn read(&mut self, side: Side, key: &str) -> Result<Option<String>, Fault> {
        self.open()?;
        Ok(self.get().sides[side as usize].get(key).cloned())
    }

    fn write(&mut self, side: Side, key: &str, value: &str) -> Result<(), Fault> {
        let mut memory = self.get();
        memory.change()?;
        let freed = memory.sides[side as usize].get(key).map_or(0, String::len);
        if memory
            .capacity
            .is_some_and(|capacity| memory.used(side) - freed + value.len() > capacity)
        {
            return Err(Fault::Full);
        }
        memory.bytes_written += value.len();
        memory.sides[side as usize].insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, side: Side, key: &str) -> Result<(), Fault> {
        self.get().change()?;
        self.get().sides[side as usize].remove(key);
        Ok(())
    }

    fn keys(&mut self, side: Side) -> Result<Vec<String>, Fault> {
        self.open()?;
        Ok(self.get().sides[side as usize].keys().cloned().collect())
    }

    fn set_aside(&mut self, damaged: Side, key: &str) -> Result<(), Fault> {
        let value = self.read(damaged, key)?;
        self.get().set_aside.extend(value);
        Ok(())
    }

    fn restore(&mut self, damaged: Side, key: &str) -> Result<(), Fault> {
        self.read(damaged.other(), key)?.map_or(Ok(()), |value| self.write(damaged, key, &value))
    }
}
