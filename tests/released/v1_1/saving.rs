//! What a medium may do besides reading and writing single values.

use std::collections::BTreeMap;

use twenty48::{
    persistence::{Fault, Medium, Side, Vault},
    platform::Disk,
    profile::Profile,
};
use twenty48_board::Direction;

/// A medium in memory, with the methods that are required and any that are given.
macro_rules! medium {
    ($name:ident { $($optional:item)* }) => {
        #[derive(Default)]
        struct $name([BTreeMap<String, String>; 2]);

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
    fn write_all(&mut self, side: Side, values: &[(String, String)]) -> Result<(), Fault> {
        self.0[side as usize].extend(values.iter().cloned());
        Ok(())
    }

    fn keys(&mut self, side: Side) -> Result<Vec<String>, Fault> {
        Ok(self.0[side as usize].keys().cloned().collect())
    }

    fn was_interrupted(&self) -> bool {
        true
    }

    fn tidy(&mut self, side: Side, unused: &[String]) -> Result<(), Fault> {
        self.0[side as usize].retain(|key, _| !unused.contains(key));
        Ok(())
    }

    fn rest(&mut self) {}
});

#[test]
fn a_vault_loads_what_it_saved_on_a_medium_with_every_new_method() {
    let mut profile = Profile::first(7);
    profile.play(1_000, |game, _| game.play(Direction::Left)).unwrap();
    let mut vault = Vault::new(Box::new(FullMedium::default()));
    assert!(vault.load().unwrap().is_none());
    vault.save(&profile).unwrap();
    let loaded = vault.load().unwrap().unwrap();
    assert_eq!((loaded.entry(), loaded.game()), (profile.entry(), profile.game()));
}

#[test]
fn values_are_written_and_removed_in_bulk_by_default_and_on_disk() {
    assert!(!BareMedium::default().was_interrupted());
    let folder = tempfile::tempdir().unwrap();
    let values = ["a", "b"].map(|key| (key.to_owned(), key.to_uppercase()));
    let media: [(Box<dyn Medium>, &[&str]); 2] =
        [(Box::new(BareMedium::default()), &[]), (Box::new(Disk::new(folder.path())), &["b"])];
    for (mut medium, listed) in media {
        assert_eq!(medium.open(), Ok(false));
        medium.write_all(Side::Main, &values).unwrap();
        medium.tidy(Side::Main, &["a".into()]).unwrap();
        medium.rest();
        assert_eq!(medium.open(), Ok(false));
        let read = ["a", "b"].map(|key| medium.read(Side::Main, key).unwrap());
        assert_eq!(read, [None, Some("B".into())]);
        assert_eq!(medium.keys(Side::Main).unwrap(), listed);
    }
}
