//! The store, the media that it writes to, and backups.

use std::{collections::HashMap, error::Error, fmt::Debug, path::PathBuf};

use bevy::prelude::Resource;
use twenty48::{
    persistence::{
        BackupError, FORMAT_VERSION, Fault, MAX_BACKUP_BYTES, Medium, SaveFault, Saver, Side, Vault,
    },
    platform::Disk,
    profile::{Archive, Backup, Profile},
};

use super::profile::after_one_move;

const _: (u32, usize) = (FORMAT_VERSION, MAX_BACKUP_BYTES);

implements!(Fault, BackupError: Copy + Eq + Error);
const _: [Fault; 5] = [Fault::Busy, Fault::Full, Fault::Unavailable, Fault::Newer, Fault::Damaged];
const _: [BackupError; 4] =
    [BackupError::TooLarge, BackupError::NotABackup, BackupError::Damaged, BackupError::Newer];
const _: fn(&Backup) -> String = Backup::to_json;
const _: fn(&str) -> Result<Backup, BackupError> = Backup::from_json;

implements!(Side: Copy + Debug + Eq);
const _: fn(Side) = |(Side::Main | Side::Spare)| ();
const _: fn(Side) -> Side = Side::other;

implements!(SaveFault: Resource + Copy + Debug + Default + Eq);
const _: fn(Option<Fault>) -> SaveFault = SaveFault;
implements!(Saver: Resource);
implements!(&'static Saver: Archive);
const _: fn(&Saver) = Saver::flush;

implements!(Disk: Medium);
const _: fn(PathBuf) -> Disk = Disk::new;

const _: fn(Vault) -> Box<dyn Archive + Send> = |vault| Box::new(vault);
const _: fn(Box<dyn Medium>) -> Vault = Vault::new;
const _: fn(&mut Vault) -> bool = Vault::take_damage;
const _: fn(&mut Vault) -> Result<Option<Profile>, Fault> = Vault::load;
const _: fn(&mut Vault) -> Result<bool, Fault> = Vault::is_behind;
const _: fn(&mut Vault, &Profile) -> Result<(), Fault> = Vault::save;
const _: fn(&mut Vault, &Profile) -> Result<bool, Fault> = Vault::evict_oldest;

/// A medium in memory, with the methods that are required and any that are given.
macro_rules! medium {
    ($name:ident { $($optional:item)* }) => {
        #[derive(Default)]
        struct $name([HashMap<String, String>; 2]);

        impl Medium for $name {
            fn open(&mut self) -> Result<bool, Fault> {
                Ok(false)
            }

            fn read(&mut self, side: Side, key: &str) -> Result<Option<String>, Fault> {
                Ok(self.0[side as usize].get(key).cloned())
            }

            fn write(&mut self, side: Side, key: &str, value: &str) -> Result<(), Fault> {
                self.0[side as usize].insert(key.to_owned(), value.to_owned());
                Ok(())
            }

            fn remove(&mut self, side: Side, key: &str) -> Result<(), Fault> {
                self.0[side as usize].remove(key);
                Ok(())
            }

            fn set_aside(&mut self, damaged: Side, key: &str) -> Result<(), Fault> {
                self.remove(damaged, key)
            }

            fn restore(&mut self, damaged: Side, key: &str) -> Result<(), Fault> {
                let sound = self.read(damaged.other(), key)?.ok_or(Fault::Damaged)?;
                self.write(damaged, key, &sound)
            }

            $($optional)*
        }
    };
}

medium!(BareMedium {});
medium!(FullMedium {
    fn start_over(&mut self) -> Result<(), Fault> {
        *self = Self::default();
        Ok(())
    }
});

#[test]
fn a_vault_loads_what_it_saved_on_any_medium() {
    let (folder, profile) = (tempfile::tempdir().unwrap(), after_one_move());
    let media: [Box<dyn Medium>; 3] = [
        Box::new(BareMedium::default()),
        Box::new(FullMedium::default()),
        Box::new(Disk::new(folder.path())),
    ];
    for medium in media {
        let mut vault = Vault::new(medium);
        assert!(vault.load().unwrap().is_none());
        vault.save(&profile).unwrap();
        let loaded = vault.load().unwrap().unwrap();
        assert_eq!((loaded.entry(), loaded.game()), (profile.entry(), profile.game()));
        assert_eq!((vault.is_behind(), vault.take_damage()), (Ok(false), false));
    }
}

#[test]
fn sides_and_defaults_keep_their_meaning() {
    assert_eq!(Side::BOTH.map(Side::other), [Side::Spare, Side::Main]);
    assert_eq!(BareMedium::default().start_over(), Err(Fault::Damaged));
    assert_eq!(Backup::from_json("{}"), Err(BackupError::NotABackup));
}
