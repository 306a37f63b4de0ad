//! What a screen reader says about the board.

use twenty48_board::{Board, Cell, Step};

use super::{direction, number, tile};
use crate::messages::{Change, Outcome};

pub(crate) const READING_ENDED: &str = "Back to playing.";

pub(crate) fn outcome(outcome: &Outcome, is_celebrating: bool) -> String {
    let score = format!("Score {}.", number(outcome.position.score));
    let mut sentences = match outcome.change {
        Change::Moved(step) => vec![turn(&step), score],
        Change::Redone(step) => vec!["Redone.".into(), turn(&step), score],
        Change::Undone(step) => {
            vec![format!("Took back {}.", direction(step.turn.direction)), score]
        }
        Change::Blocked(_) if is_celebrating => vec![],
        Change::Blocked(way) => vec![format!("{} is blocked.", direction(way))],
        Change::Replaced => vec![board(&outcome.position.board), score],
    };
    let news = [
        (outcome.feats.new_best, "New best."),
        (outcome.feats.win, "You win!"),
        (is_celebrating, "Choose Keep going, or press Enter."),
        (outcome.over, "Game over."),
    ];
    sentences.extend(news.into_iter().filter(|(is_so, _)| *is_so).map(|(_, line)| line.into()));
    sentences.join(" ")
}

pub(crate) fn cell(board: &Board, cell: Cell) -> String {
    format!("{}, {}.", content(board.rank(cell)), place(cell))
}

/// The whole board, row by row.
pub(crate) fn board(board: &Board) -> String {
    let cells: Vec<_> = board.size().cells().map(|cell| content(board.rank(cell))).collect();
    let rows = (1..).zip(cells.chunks(board.size().get()));
    rows.map(|(row, cells)| format!("Row {row}: {}.", cells.join(", ")))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A choice among several, with the question that it answers.
pub(crate) fn choice(question: &str, answer: &str) -> String {
    format!("{question}: {answer}")
}

pub(crate) fn focused(name: &str, is_chosen: bool, is_disabled: bool) -> String {
    format!(
        "{name}{}{}",
        if is_chosen { ", chosen" } else { "" },
        if is_disabled { ", unavailable" } else { "" }
    )
}

fn turn(step: &Step) -> String {
    let motions = step.before.board.motions(step.turn.direction);
    let made: Vec<_> = motions.iter().filter(|it| it.merges).map(|it| tile(it.rank + 1)).collect();
    let merges =
        if made.is_empty() { String::new() } else { format!(" Made {}.", made.join(", ")) };
    let new = step.turn.tile;
    format!(
        "{}.{merges} New {} at {}.",
        direction(step.turn.direction),
        tile(new.rank),
        place(new.cell)
    )
}

fn content(rank: u8) -> String {
    if rank == 0 { "Empty".into() } else { tile(rank) }
}

fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.y + 1, cell.x + 1)
}
