//! The fixtures of each format version, and the step from one version to the next.

use std::collections::BTreeMap;

use twenty48::{
    persistence::Vault,
    platform::Disk,
    profile::{Backup, Theme},
};

use crate::{
    backups::BACKUP_V1,
    saving::{everything_in, vault},
    support::{
        fakes::{Memory, Shared},
        games::*,
    },
};

const BACKUP_V2: &str = include_str!("../fixtures/v2/backup.json");

fn browser(values: &str) -> Shared<Memory> {
    let values: BTreeMap<_, _> = serde_json::from_str(values).expect("a fixture");
    let memory = Shared::<Memory>::default();
    memory.get().sides = [values.clone(), values];
    memory
}

#[track_caller]
fn assert_opens_whole(version: &str, values: &str, expected: &Backup) {
    let folder = crate::faults::copy_of_fixture(&format!("{version}/store"));
    for mut vault in [Vault::new(Box::new(Disk::new(folder.path()))), vault(&browser(values))] {
        let profile = vault.load().expect("a store").expect("a profile");
        assert_eq!(profile.backup(&mut vault).as_ref(), Ok(expected));
        assert!(!vault.take_damage());
    }
}

#[test]
fn version_1_opens_whole_from_a_backup_a_folder_and_a_browser() {
    let expected = Backup::from_json(BACKUP_V1).unwrap();
    let summary: Vec<_> =
        expected.games.iter().map(|(entry, game)| (entry.moves, game.is_some())).collect();
    assert_eq!(
        summary,
        [(187, true), (12, false), (0, true), (121, true), (1, true), (1_198, true)]
    );
    assert_eq!(expected.settings.theme, Theme::Dark);

    assert_opens_whole("v1", include_str!("../fixtures/v1/values.json"), &expected);
}

#[test]
fn version_2_opens_whole_and_is_written_again_to_the_letter() {
    let expected = Backup::from_json(BACKUP_V2).unwrap();
    assert_eq!(expected.to_json(), BACKUP_V2.trim_end());
    assert_opens_whole("v2", include_str!("../fixtures/v2/values.json"), &expected);
}

#[test]
fn a_kill_anywhere_in_the_first_save_after_version_1_loses_nothing() {
    let old = browser(include_str!("../fixtures/v1/values.json"));
    let upgrade = |memory: &Shared<Memory>, changes_left| {
        memory.get().changes_left = changes_left;
        let mut vault = vault(memory);
        let mut profile = vault.load().unwrap().unwrap();
        play(&mut profile, 3);
        start_another(&mut profile, of_size(5), 77);
        vault.save(&profile).is_ok()
    };
    let new = old.snapshot();
    assert!(upgrade(&new, None));
    let (before, after) = (everything_in(&old), everything_in(&new));
    let acknowledged = (0..20).filter(|&changes| {
        let memory = old.snapshot();
        let is_acknowledged = upgrade(&memory, Some(changes));
        let found = everything_in(&memory.snapshot());
        assert!(found == after || found == before && !is_acknowledged, "after {changes} changes");
        is_acknowledged
    });
    assert!((1..20).contains(&acknowledged.count()));
}

#[test]
fn an_ordinary_games_code_stays_at_version_1() {
    let stored: serde_json::Value = serde_json::from_str(BACKUP_V1).unwrap();
    let game = Backup::from_json(BACKUP_V1).unwrap().games.remove(0).1.unwrap();
    assert_eq!(stored["data"]["games"][0]["code"], game.to_code());
}
