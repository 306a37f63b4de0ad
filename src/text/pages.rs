//! The menu and its pages.

use chrono::NaiveDate;
use twenty48_board::Difficulty;
use twenty48_coach::Mistake;

use super::{count, date, direction, number, tile};
use crate::profile::{Animation, Entry, Level, Theme, Volume};

pub(crate) const MODES: &str = "Ways to play";
pub(crate) const HISTORY: &str = "History";
pub(crate) const STATISTICS: &str = "Statistics";
pub(crate) const COACH: &str = "Coach";
pub(crate) const TRANSFER: &str = "Share and back up";
pub(crate) const SETTINGS: &str = "Settings";
pub(crate) const READ_BOARD: &str = "Read the board aloud";
pub(crate) const HELP: &str = "How to play";
pub(crate) const ABOUT: &str = "About";

pub(crate) const SIZE: &str = "Size";
pub(crate) const NEW_TILES: &str = "New tiles";
pub(crate) const DIFFICULTY: &str = "Difficulty";
pub(crate) const DAILY: &str = "Daily game";
pub(crate) const MODES_NOTE: &str = "Each way to play keeps its own game and its own best.";

pub(crate) const THEME: &str = "Theme";
pub(crate) const COLOURS: &str = "Colours";
pub(crate) const ANIMATION: &str = "Animation";
pub(crate) const EFFECTS: &str = "Sound effects";
pub(crate) const MUSIC: &str = "Music";
pub(crate) const HAPTICS: &str = "Vibration";
pub(crate) const SENSITIVITY: &str = "Swipe sensitivity";
pub(crate) const ARROWS: &str = "Arrow buttons";
pub(crate) const AUTOPLAY_SPEED: &str = "Autoplay speed";
pub(crate) const THEMES: &[(Theme, &str)] =
    &[(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
pub(crate) const PALETTES: &[(bool, &str)] = &[(false, "Standard"), (true, "High contrast")];
pub(crate) const SWITCH: &[(bool, &str)] = &[(false, "Off"), (true, "On")];
pub(crate) const ANIMATIONS: &[(Animation, &str)] = &[
    (Animation::System, "System"),
    (Animation::Slow, "Slow"),
    (Animation::Normal, "Normal"),
    (Animation::Fast, "Fast"),
    (Animation::Off, "Off"),
];
pub(crate) const VOLUMES: &[(Volume, &str)] = &[
    (Volume::Off, "Off"),
    (Volume::Low, "Low"),
    (Volume::Medium, "Medium"),
    (Volume::High, "High"),
];
pub(crate) const LEVELS: &[(Level, &str)] =
    &[(Level::Low, "Low"), (Level::Medium, "Medium"), (Level::High, "High")];
pub(crate) const SPEEDS: &[(Level, &str)] =
    &[(Level::Low, "Slow"), (Level::Medium, "Steady"), (Level::High, "Fast")];

pub(crate) const NO_GAMES: &str = "Your games will be here once you have made a move.";
pub(crate) const NEWER: &str = "Newer";
pub(crate) const OLDER: &str = "Older";
pub(crate) const GAME: &str = "Game";
pub(crate) const RESUME: &str = "Resume";
pub(crate) const SHARE_GAME: &str = "Share the game";
pub(crate) const SHARE_SEED: &str = "Share the seed";
pub(crate) const DELETE: &str = "Delete";
pub(crate) const CANCEL: &str = "Cancel";
pub(crate) const DELETE_QUESTION: &str = "Delete this game?";
pub(crate) const DELETE_NOTE: &str =
    "Its moves will be gone for good. Any record that it set will stand.";

pub(crate) const GAMES: &str = "GAMES";
pub(crate) const FINISHED: &str = "FINISHED";
pub(crate) const WINS: &str = "WINS";
pub(crate) const UNAIDED_BEST: &str = "BEST UNAIDED";
pub(crate) const MEAN_SCORE: &str = "MEAN SCORE";
pub(crate) const HIGHEST_TILE: &str = "HIGHEST TILE";
pub(crate) const STREAK: &str = "DAILY STREAK";
pub(crate) const RECENT_SCORES: &str = "Recent scores";
pub(crate) const FEWEST_MOVES: &str = "Fewest moves";
pub(crate) const OTHER_MODES: &str = "Other ways to play";
pub(crate) const NOTHING_YET: &str = "–";

pub(crate) const AUTOPLAY: &str = "Autoplay";
pub(crate) const AUTOPLAY_NOTE: &str =
    "The coach plays a copy of this game until you touch anything.";
pub(crate) const REVIEW_THIS: &str = "Review this game";
pub(crate) const REVIEW_NOTE: &str = "See how well you played, and where it went wrong.";
pub(crate) const REVIEWING: &str = "The coach is going through your moves.";
pub(crate) const ACCURACY: &str = "ACCURACY";
pub(crate) const MOVES: &str = "MOVES";
pub(crate) const HEALTH: &str = "Health of the board, move by move";
pub(crate) const MISTAKES: &str = "Costliest mistakes";
pub(crate) const NO_MISTAKES: &str = "The coach found no clear mistake.";

pub(crate) const CODES: &str = "Codes";
pub(crate) const SHARE_GAME_NOTE: &str = "A code with every move, to watch.";
pub(crate) const SHARE_SEED_NOTE: &str = "A short code with the same luck.";
pub(crate) const PASTE: &str = "Paste a code";
pub(crate) const PASTE_NOTE: &str = "Opens the code on your clipboard.";
pub(crate) const BACKUP: &str = "Backup";
pub(crate) const SAVE_BACKUP: &str = "Save a backup";
pub(crate) const SAVE_BACKUP_NOTE: &str = "All games, records and settings.";
pub(crate) const OPEN_BACKUP: &str = "Restore a backup";
pub(crate) const OPEN_BACKUP_NOTE: &str = "Adds its games. Nothing here is lost.";

pub(crate) const HELP_SECTIONS: &[(&str, &str)] = &[
    (
        "Slide and merge",
        "Swipe or drag anywhere, and every tile slides that way. Two equal tiles that meet become their double, and a new tile appears.",
    ),
    (
        "Win",
        "Make a 2048 tile, or 256 on 3×3, then keep going. The game is over when nothing can move.",
    ),
    (
        "Play better",
        "Keep your highest tile in a corner, with the next highest in a full row beside it. After a game, Review shows where it turned.",
    ),
    (
        "Keys",
        "Arrows, WASD or HJKL move. U undoes and Shift+U redoes. R restarts. ? gives a hint. Esc opens the menu. Tab and Enter reach every button.",
    ),
    (
        "With a screen reader",
        "Each move is announced. Press C, or choose Read the board aloud, and directions walk the cells instead.",
    ),
];

pub(crate) const ABOUT_NOTE: &str =
    "No ads, no accounts, no network. Your games stay on this device.";
pub(crate) const CREDITS: &str =
    "After Gabriele Cirulli's 2048. Made with Bevy and other open-source Rust libraries.";
pub(crate) const VERSION: &str = concat!("twenty48 ", env!("CARGO_PKG_VERSION"));
pub(crate) const LICENCES: &str = "Licences";
/// What is licensed, under which licence, and its text.
pub(crate) const LICENCE_TEXTS: &[(&str, &str, &str)] = &[
    ("This game and Bevy", "MIT or Apache 2.0", include_str!("../../LICENSE-MIT")),
    (
        "Inter typeface",
        "SIL Open Font License 1.1",
        include_str!("../../assets/fonts/Inter-LICENSE.txt"),
    ),
    ("Lucide icons", "ISC", include_str!("../../assets/fonts/Lucide-LICENSE.txt")),
];

pub(crate) fn difficulty_note(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Undo and hints. Undo may bring a different tile.",
        Difficulty::Normal => "Undo and hints. A repeated move brings the same tile.",
        Difficulty::Hard => "No undo or hints.",
        Difficulty::Brutal => "No undo or hints, and each new tile lands where it hurts most.",
    }
}

pub(crate) fn daily_note(streak: usize) -> String {
    match streak {
        0 => "The same for everybody today.".into(),
        _ => format!("Streak: {}", count(streak, "day", "days")),
    }
}

pub(crate) fn points(score: u64) -> String {
    format!("{} points", number(score))
}

pub(crate) fn moves(moves: usize) -> String {
    count(moves, "move", "moves")
}

pub(crate) fn entry_note(entry: &Entry, played_on: NaiveDate) -> String {
    let state = if entry.position.board.is_over() { "Finished" } else { "Unfinished" };
    format!("{}\n{state} · {}", super::kind(entry), date(played_on))
}

pub(crate) fn milestone(rank: u8) -> String {
    format!("To {}", tile(rank))
}

pub(crate) fn score_chart(scores: &[u64]) -> String {
    let top = scores.iter().copied().max().unwrap_or(0);
    match scores.len() {
        1 => format!("Your one finished game scored {}.", number(top)),
        games => format!("Your last {games} games. The tallest bar is {}.", number(top)),
    }
}

pub(crate) fn mistake(mistake: &Mistake) -> String {
    format!("Move {}: {} was better", number(mistake.turn as u64 + 1), direction(mistake.better))
}
