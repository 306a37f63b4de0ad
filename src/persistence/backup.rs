//! A backup as JSON text.

use std::{borrow::Cow, collections::HashSet};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json, value::RawValue};
use twenty48_board::{Game, MAX_CODE_BYTES, Pasted};

use super::FORMAT_VERSION;
use crate::model::{Backup, BackupError, Entry, Learning};

/// The longest backup that is written or read.
pub const MAX_BACKUP_BYTES: usize = 512 << 20;

const FORMAT: &str = "twenty48-backup";
/// No entry is longer than this, however it is laid out.
const MAX_PART_BYTES: usize = 1 << 20;
/// Enough for some 100,000 drills.
const MAX_LEARNING_BYTES: usize = 32 << 20;

// These only point into the text, so that a wrong file is refused in little time and memory.

#[derive(Deserialize)]
struct File<'a> {
    format: Option<Cow<'a, str>>,
    version: Option<u64>,
    checksum: Option<Cow<'a, str>>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Data<'a> {
    #[serde(borrow)]
    settings: &'a RawValue,
    games: Vec<Line<'a>>,
    #[serde(borrow)]
    learning: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Line<'a> {
    #[serde(borrow)]
    entry: &'a RawValue,
    #[serde(borrow)]
    code: &'a RawValue,
}

impl Backup {
    /// The backup as one line of JSON.
    ///
    /// It can always be read again: if it would be too long, the oldest games without a star go
    /// without their turns.
    pub fn to_json(&self) -> String {
        self.to_json_within(MAX_BACKUP_BYTES)
    }

    pub(crate) fn to_json_within(&self, limit: usize) -> String {
        /// The text around an entry and its code, and around the whole.
        const FRAMING: [usize; 2] = [r#"{"code":null,"entry":},"#.len(), 1_024];
        let bare = |(entry, _): &(Entry, _)| {
            let mut entry = entry.clone();
            entry.learning.take_if(|_| !entry.deleted);
            compact(json!(entry))
        };
        let entries: Vec<_> = self.games.iter().map(bare).collect();
        let learning = Some(self.learning()).filter(|it| *it != Learning::default());
        let learning = learning.map(|it| compact(json!(it)));
        let mut room =
            entries.iter().chain(&learning).fold(limit.saturating_sub(FRAMING[1]), |room, it| {
                room.saturating_sub(it.len() + FRAMING[0])
            });
        let mut fitting_code = |(_, game): &(Entry, Option<Game>)| {
            let code = game.as_ref()?.to_code();
            room = room.checked_sub(code.len()).filter(|_| code.len() <= MAX_CODE_BYTES)?;
            Some(code)
        };
        let mut dearest_first: Vec<_> = self.games.iter().enumerate().rev().collect();
        dearest_first.sort_by_key(|(_, (entry, _))| !entry.has_star());
        let mut codes = vec![None; self.games.len()];
        dearest_first.into_iter().for_each(|(place, game)| codes[place] = fitting_code(game));
        let codes = codes.into_iter().map(|code| json!(code).to_string());

        let mut text = format!(
            r#"{{"format":"{FORMAT}","version":{FORMAT_VERSION},"checksum":"00000000","data":"#
        );
        let data_starts = text.len();
        let settings = compact(json!(self.settings));
        lay_out(codes.zip(entries), learning.as_deref(), &settings, |piece| text.push_str(piece));
        let checksum = format!("{:08x}", crc32fast::hash(&text.as_bytes()[data_starts..]));
        let blank = text.find("00000000").unwrap_or_default();
        text.replace_range(blank..blank + checksum.len(), &checksum);
        text + "}"
    }

    /// Reads a backup, and replays every game in it to check it. What follows it is ignored.
    pub fn from_json(text: &str) -> Result<Self, BackupError> {
        let (data, checksum) = open(text)?;
        let Data { settings, games, learning } =
            serde_json::from_str(data.get()).map_err(|_| BackupError::Damaged)?;
        let code = |line: &Line| serde_json::from_str::<Option<String>>(line.code.get()).ok();
        let canonical = |part: &RawValue| read(part, MAX_PART_BYTES).map(compact);
        let lines = games
            .iter()
            .map_while(|line| Some((json!(code(line)?).to_string(), canonical(line.entry)?)));
        let mut hasher = crc32fast::Hasher::new();
        let learning = learning.and_then(|it| read(it, MAX_LEARNING_BYTES)).map(compact);
        let preferences = canonical(settings).ok_or(BackupError::Damaged)?;
        lay_out(lines, learning.as_deref(), &preferences, |it| hasher.update(it.as_bytes()));
        if checksum != format!("{:08x}", hasher.finalize()) {
            return Err(BackupError::Damaged);
        }
        let mut ids = HashSet::new();
        let game = |line: &Line| {
            checked(read(line.entry, MAX_PART_BYTES)?, code(line)?)
                .filter(|(entry, _)| ids.insert(entry.id))
        };
        let games = games.iter().map(game).collect::<Option<_>>();
        match (
            read(settings, MAX_PART_BYTES),
            games,
            serde_json::from_str(learning.as_deref().unwrap_or("{}")),
        ) {
            (Some(settings), Some(games), Ok(learning)) => {
                Ok(Self { settings, games }.with_learning(learning))
            }
            _ => Err(BackupError::Damaged),
        }
    }
}

/// A backup's data and its stated checksum.
fn open(text: &str) -> Result<(&RawValue, Cow<'_, str>), BackupError> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    let Ok(Pasted::Backup(text)) = Pasted::read(text) else { return Err(BackupError::NotABackup) };
    let file = File::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|_| BackupError::Damaged)?;
    match file {
        _ if file.format.as_deref() != Some(FORMAT) => Err(BackupError::NotABackup),
        _ if file.version > Some(FORMAT_VERSION.into()) => Err(BackupError::Newer),
        File { version: Some(_), data: Some(data), checksum: Some(sum), .. } => Ok((data, sum)),
        _ => Err(BackupError::Damaged),
    }
}

fn read<T: DeserializeOwned>(part: &RawValue, limit: usize) -> Option<T> {
    serde_json::from_str(Some(part.get()).filter(|text| text.len() <= limit)?).ok()
}

/// JSON with sorted keys and no spaces, which the checksum is taken over so that reformatting a
/// backup does not spoil it.
fn compact(mut value: Value) -> String {
    value.sort_all_objects();
    value.to_string()
}

/// Hands on a backup's data piece by piece, given each game's code and entry as JSON.
fn lay_out(
    games: impl Iterator<Item = (String, String)>,
    learning: Option<&str>,
    settings: &str,
    mut take: impl FnMut(&str),
) {
    take(r#"{"games":["#);
    for (place, (code, entry)) in games.enumerate() {
        let comma = if place == 0 { "" } else { "," };
        [comma, r#"{"code":"#, &code, r#","entry":"#, &entry, "}"].into_iter().for_each(&mut take);
    }
    take("]");
    learning.into_iter().flat_map(|it| [r#","learning":"#, it]).for_each(&mut take);
    [r#","settings":"#, settings, "}"].into_iter().for_each(take);
}

/// An entry and its game, if they agree with each other and with the rules.
fn checked(entry: Entry, code: Option<String>) -> Option<(Entry, Option<Game>)> {
    let ranks = entry.peaks.milestones.keys().copied().chain([entry.peaks.rank, entry.goal_rank()]);
    if ranks.max() > Some(twenty48_board::MAX_RANK)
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
