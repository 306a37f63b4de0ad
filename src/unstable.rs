//! Hooks for this project's own tests. They are not promised: any release may change them.

use crate::game::{input::Control, model::Backup, persistence::Vault, text::Words};

/// A control's name in every language.
pub fn id_of(control: &Control) -> &str {
    &control.id
}

/// As [`Backup::to_json`], with a limit that a test can reach.
pub fn backup_within(backup: &Backup, limit: usize) -> String {
    backup.to_json_within(limit)
}

/// What the player is told about the damage that a vault has met.
pub fn damage_report(vault: &mut Vault) -> Option<String> {
    vault.take_notice().map(|notice| Words::default().notice(notice))
}
