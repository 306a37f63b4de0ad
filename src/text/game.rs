//! The screens that show a board.

use twenty48_board::{Difficulty, Direction, Rules, Size, TileSet};
use twenty48_coach::{Mistake, Reason};

use super::{count, date, number, percent, tile};
use crate::profile::{Entry, Kind, Mode};

pub(crate) const TITLE: &str = "2048";
pub(crate) const SCORE: &str = "SCORE";
pub(crate) const BEST: &str = "BEST";
pub(crate) const MOVE: &str = "MOVE";
pub(crate) const UNDO: &str = "Undo";
pub(crate) const REDO: &str = "Redo";
pub(crate) const HINT: &str = "Hint";
pub(crate) const RESTART: &str = "Restart";
pub(crate) const MENU: &str = "Menu";
pub(crate) const BACK: &str = "Back";
pub(crate) const DONE: &str = "Done";
pub(crate) const STOP: &str = "Stop";
pub(crate) const BRING_BACK: &str = "Bring back";
pub(crate) const MY_GAME: &str = "My game";

pub(crate) const HOW_TO_PLAY: &str = "Swipe to slide. Equal tiles merge.";
pub(crate) const THINKING: &str = "Thinking…";
pub(crate) const AUTOPLAYING: &str = "The coach is playing.";
pub(crate) const NO_RECORD: &str = "This game sets no record.";

pub(crate) const YOU_WIN: &str = "You win!";
pub(crate) const GAME_OVER: &str = "Game over";
pub(crate) const KEEP_GOING: &str = "Keep going";
pub(crate) const NEW_GAME: &str = "New game";
pub(crate) const REVIEW: &str = "Review";
pub(crate) const SHARE_RESULT: &str = "Share result";

pub(crate) const REPLAY: &str = "Replay";
pub(crate) const PREVIOUS: &str = "Earlier";
pub(crate) const NEXT: &str = "Later";
pub(crate) const PLAY: &str = "Play";
pub(crate) const PAUSE: &str = "Pause";
pub(crate) const PLAY_ON: &str = "Play on";
pub(crate) const TRY_AGAIN: &str = "Try again";
pub(crate) const POSITION: &str = "Position in the game";
pub(crate) const PLAY_ON_NOTE: &str = "Play on from any move as a practice game.";
pub(crate) const PLAYED: &str = "You";
pub(crate) const BETTER: &str = "Better";

pub(crate) fn direction(direction: Direction) -> &'static str {
    ["Left", "Up", "Right", "Down"][direction as usize]
}

pub(crate) fn size(size: Size) -> String {
    format!("{0}×{0}", size.get())
}

pub(crate) fn tile_set(tiles: TileSet) -> &'static str {
    ["Only 2", "2 and 4", "2, 4 and 8"][tiles as usize]
}

pub(crate) fn difficulty(difficulty: Difficulty) -> &'static str {
    ["Easy", "Normal", "Hard", "Brutal"][difficulty as usize]
}

/// `4×4 · Normal`, with the tiles if they are not the usual ones.
pub(crate) fn rules(rules: Rules) -> String {
    let tiles = [" · 2s", "", " · 8s"][rules.tiles as usize];
    format!("{} · {}{tiles}", size(rules.size), difficulty(rules.difficulty))
}

pub(crate) fn mode(mode: Mode) -> String {
    match mode {
        Mode::Rules(it) => rules(it),
        Mode::Daily => "Daily".into(),
    }
}

/// What sort of game this is, in the space of a chip.
pub(crate) fn kind(entry: &Entry) -> String {
    match entry.kind {
        Kind::Regular => rules(entry.rules),
        Kind::Daily(day) => format!("Daily · {}", date(day)),
        Kind::Practice => format!("{} · Practice", size(entry.rules.size)),
        Kind::Autoplay => format!("{} · Coach", size(entry.rules.size)),
    }
}

pub(crate) fn next_goal(rank: u8) -> String {
    format!("Next goal: {}", tile(rank))
}

pub(crate) fn hint(best: Direction) -> String {
    format!("Hint: {}", direction(best))
}

pub(crate) fn made(rank: u8) -> String {
    format!("You made {}.", tile(rank))
}

pub(crate) fn won_and_over(rank: u8) -> String {
    format!("You win, with {}!", tile(rank))
}

pub(crate) fn final_score(score: u64, is_new_best: bool) -> String {
    format!("{}: {}", if is_new_best { "New best" } else { "Score" }, number(score))
}

pub(crate) fn speed(multiple: u32) -> String {
    format!("{multiple}×")
}

pub(crate) fn move_of(turn: usize, turns: usize) -> String {
    format!("{} / {}", number(turn as u64), number(turns as u64))
}

pub(crate) fn reason(mistake: &Mistake) -> String {
    let (yours, theirs) = (direction(mistake.played), direction(mistake.better));
    match mistake.reason {
        Reason::Risk { played, better } => format!(
            "The chance of losing within four moves is {} after {yours}, and {} after {theirs}.",
            percent(played),
            percent(better),
        ),
        Reason::Corner { tile } => {
            format!("{yours} takes your {tile} out of its corner. {theirs} does not.")
        }
        Reason::Room { played, better } => {
            format!(
                "{yours} leaves {}. {theirs} leaves {better}.",
                count(played.into(), "free cell", "free cells")
            )
        }
        Reason::Health { played, better } => format!(
            "The coach rates the board's health at {} after {yours}, and {} after {theirs}.",
            percent(played),
            percent(better),
        ),
    }
}

/// A daily game's result, to paste into a chat.
pub(crate) fn daily_result(entry: &Entry, streak: usize) -> String {
    format!(
        "{TITLE} {}\n{} points, {} tile, {}{}\nStreak: {}",
        kind(entry),
        number(entry.position.score),
        tile(entry.position.board.highest_rank()),
        count(entry.moves, "move", "moves"),
        if entry.was_helped() { "" } else { ", no undo or hints" },
        count(streak, "day", "days"),
    )
}
