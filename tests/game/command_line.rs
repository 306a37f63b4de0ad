//! What the game's program does without opening a window.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use tempfile::tempdir;
use twenty48::profile::Backup;

use crate::backups::BACKUP_V1;

fn run(folder: &Path, arguments: &[&str]) -> Output {
    let mut game = Command::new(env!("CARGO_BIN_EXE_twenty48"));
    game.current_dir(folder)
        .args(arguments)
        .args(["--data-dir", "saves"])
        .output()
        .expect("the game runs")
}

fn exported(folder: &Path) -> Backup {
    Backup::from_json(&String::from_utf8_lossy(&run(folder, &["export"]).stdout)).expect("a backup")
}

#[test]
fn what_is_imported_is_exported_again_even_from_a_powershell_file() {
    let utf16 =
        "\u{feff}".encode_utf16().chain(BACKUP_V1.encode_utf16()).flat_map(u16::to_le_bytes);
    for contents in [BACKUP_V1.into(), utf16.collect::<Vec<_>>()] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("backup"), contents).unwrap();
        for _ in 0..2 {
            assert!(run(folder.path(), &["import", "backup"]).status.success());
            assert_eq!(exported(folder.path()), Backup::from_json(BACKUP_V1).unwrap());
        }
    }
}

#[test]
fn bad_input_exits_with_2_names_its_cause_and_changes_nothing() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("short"), &BACKUP_V1[..900]).unwrap();
    fs::write(folder.path().join("empty"), "").unwrap();
    fs::write(folder.path().join("letter"), "Dear diary").unwrap();
    let replay = include_bytes!("../../crates/board/tests/data/made-up-4x4.vrs");
    fs::write(folder.path().join("cut.vrs"), &replay[..100]).unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len(2 << 30).unwrap();
    for (arguments, cause) in [
        (&["import", "short"][..], "cut short"),
        (&["import", "missing"], "missing"),
        (&["import", "empty"], "is empty"),
        (&["import", "letter"], "not a backup"),
        (&["import", "huge"], "over the limit"),
        (&["open", "good luck"], "not a game code"),
        (&["--board", "2 0 0 / 4 8 0 / 16 0"], "not square"),
        (&["--size", "9"], "from 3 to 8"),
        (&["--size", "2x3"], "at least 8 cells"),
        (&["--board", "2 0 0 0 / 4 8 0 0 / 0 0 0 0"], "not square"),
        (&["--size", "4x3", "--board", "2 0 0 0 / 4 8 0 0 / 0 0 0 0"], "not 4×3"),
        (&["open", "cut.vrs"], "cut short in move 30"),
        (&["--seed", "x"], "--seed"),
        (&["--window", "0x0"], "width and a height"),
        (&["--board", "[[3,0,0],[0,0,0],[0,0,0]]"], "not a tile"),
        (&["--board", "[[0,0,0],[0,0,0],[0,0,0]]"], "at least one tile"),
        (&["--size", "4", "--board", "[[2,0,0],[0,0,0],[0,0,0]]"], "does not match"),
    ] {
        let output = run(folder.path(), arguments);
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    }
    assert_eq!(exported(folder.path()), Backup::default());
}

#[test]
fn help_and_version_go_to_standard_output() {
    for (flag, expected) in [("--help", "--data-dir"), ("--version", env!("CARGO_PKG_VERSION"))] {
        let output = run(tempdir().unwrap().path(), &[flag]);
        assert!(
            output.status.success() && String::from_utf8_lossy(&output.stdout).contains(expected)
        );
    }
}
