//! A backup as JSON text.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use twenty48_board::Game;

use super::FORMAT_VERSION;
use crate::game::model::{Backup, BackupError, Entry, Settings};

/// The longest backup that is read.
pub const MAX_BACKUP_BYTES: usize = 64 << 20;

const FORMAT: &str = "twenty48-backup";

#[derive(Serialize, Deserialize)]
struct Contents {
    settings: Settings,
    games: Vec<Line>,
}

#[derive(Serialize, Deserialize)]
struct Line {
    entry: Entry,
    code: Option<String>,
}

impl Backup {
    /// The backup as one line of JSON.
    pub fn to_json(&self) -> String {
        let line = |(entry, game): &(Entry, Option<Game>)| Line {
            entry: entry.clone(),
            code: game.as_ref().map(Game::to_code),
        };
        let mut data = json!(Contents {
            settings: self.settings,
            games: self.games.iter().map(line).collect()
        });
        let checksum = checksum(&mut data);
        json!({ "format": FORMAT, "version": FORMAT_VERSION, "checksum": checksum, "data": data })
            .to_string()
    }

    /// Reads a backup, and replays every game in it to check it.
    pub fn from_json(text: &str) -> Result<Self, BackupError> {
        if text.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let mut file: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
                let was_one =
                    text.contains(FORMAT) || error.is_eof() && text.contains("\"checksum\"");
                if was_one { BackupError::Damaged } else { BackupError::NotABackup }
            })?;
        if file["format"] != FORMAT {
            return Err(BackupError::NotABackup);
        }
        if file["version"].as_u64().ok_or(BackupError::Damaged)? > FORMAT_VERSION.into() {
            return Err(BackupError::Newer);
        }
        let mut data = file["data"].take();
        if file["checksum"] != checksum(&mut data) {
            return Err(BackupError::Damaged);
        }
        let Contents { settings, games } =
            serde_json::from_value(data).map_err(|_| BackupError::Damaged)?;
        let mut ids = HashSet::new();
        let games: Option<_> = games
            .into_iter()
            .map(|line| line.checked().filter(|(entry, _)| ids.insert(entry.id)))
            .collect();
        Ok(Self { settings, games: games.ok_or(BackupError::Damaged)? })
    }
}

impl Line {
    fn checked(self) -> Option<(Entry, Option<Game>)> {
        let Self { entry, code } = self;
        let ranks = entry.peaks.milestones.keys().chain([&entry.peaks.rank]);
        if ranks.max() > Some(&twenty48_board::MAX_RANK)
            || entry.position.board.size() != entry.rules.size
            || entry.peaks.score < entry.position.score
        {
            return None;
        }
        let Some(code) = code else { return Some((entry, None)) };
        let mut game = Game::from_code(&code).ok()?;
        let found = (game.seek(entry.moves)?, game.rules(), game.seed());
        (found == (entry.position, entry.rules, entry.seed)).then_some((entry, Some(game)))
    }
}

/// Taken over compact JSON with sorted keys, so that reformatting a backup does not spoil it.
fn checksum(data: &mut Value) -> String {
    data.sort_all_objects();
    format!("{:08x}", crc32fast::hash(data.to_string().as_bytes()))
}
