//! Where stretches of training play begin.
//!
//! Games are lost when the board is full of big tiles, which is seldom. So boards are kept from
//! every part of the game, and the crowded parts are played most.

use rand::RngExt;

use crate::{layout::half_sum, packed::Grid};

/// How many boards are kept for each part.
const KEPT: usize = 1000;

/// Boards from self-play, by the sum of their tiles.
pub struct Starts {
    /// By how much the sum grows in one part.
    span: usize,
    boards: Vec<Vec<Grid>>,
    /// Each part's number, as often as it is to be drawn.
    tickets: Vec<usize>,
}

impl Starts {
    pub fn new(parts: usize, span: usize) -> Self {
        // Each bit of a part's number is a big tile on its boards.
        let tickets = (0..parts).flat_map(|part| vec![part; 1 << part.count_ones()]).collect();
        let mut boards = vec![Vec::new(); parts];
        boards[0].push(Grid(0));
        Self { span, boards, tickets }
    }

    /// A board, and about how many moves take it a quarter of the way into the next part.
    pub fn draw(&self, random: &mut impl RngExt) -> (Grid, usize) {
        let wanted = self.tickets[random.random_range(0..self.tickets.len())];
        let part = (0..=wanted).rfind(|&part| !self.boards[part].is_empty()).unwrap_or(0);
        let grid = self.boards[part][random.random_range(0..self.boards[part].len())];
        let end = (part + 1) * self.span + self.span / 4;
        // A new tile is worth 2.2 on average.
        (grid, (end - sum(grid)) * 10 / 22)
    }

    pub fn keep(&mut self, grid: Grid, random: &mut impl RngExt) {
        match self.boards.get_mut(sum(grid) / self.span) {
            Some(boards) if boards.len() < KEPT => boards.push(grid),
            Some(boards) => boards[random.random_range(0..KEPT)] = grid,
            None => {}
        }
    }
}

fn sum(grid: Grid) -> usize {
    2 * half_sum(grid)
}
