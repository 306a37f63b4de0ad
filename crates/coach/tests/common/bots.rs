//! Players of many strengths and styles. The measuring examples use them too.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use twenty48_board::{Board, Cell, Direction, Game, Rules, Tile};
use twenty48_coach::{Coach, Effort, Player, Rater};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Random,
    /// The first legal move of left, up, right and down.
    Habit,
    /// The steady player, with this percentage of random moves.
    Careless(u32),
    Steady,
    /// Winds its tiles out from a corner, looking this many moves ahead. It shares nothing with
    /// the coach.
    Snake(u8),
    /// Plays the move that a hint rates best.
    Hinted,
    Coach,
}

/// What the bots play with, by the classic tiles on any size.
pub struct Table {
    pub coach: Coach,
    pub random: Xoshiro256PlusPlus,
}

impl Table {
    pub fn new(seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { coach: Coach::new(Rules::default()), random }
    }

    /// Plays one move, or returns `None` if the game is over.
    pub fn step(&mut self, bot: Bot, game: &mut Game) -> Option<()> {
        let (board, coach) = (game.position().board, &mut self.coach);
        let way = match bot {
            Bot::Random => Player::Random.choose(game, coach),
            Bot::Habit => board.legal_moves().next(),
            Bot::Careless(percent) if self.random.random_ratio(percent, 100) => {
                board.legal_moves().choose(&mut self.random)
            }
            Bot::Careless(_) | Bot::Steady => Player::Steady.choose(game, coach),
            Bot::Snake(depth) => snake(&board, depth).map(|(way, _)| way),
            Bot::Hinted => {
                let hint = Rater::new(game.rules(), board, Effort::Fast).finish(coach);
                hint.best.map(|(way, _)| way)
            }
            Bot::Coach => coach.advise(&board, Effort::Fast).best(),
        };
        game.play(way?).map(drop)
    }

    /// Plays until the game is over or holds a tile of `rank`.
    pub fn play_to(&mut self, bot: Bot, mut game: Game, rank: u8) -> Game {
        while game.position().board.highest_rank() < rank && self.step(bot, &mut game).is_some() {}
        game
    }
}

fn snake(board: &Board, depth: u8) -> Option<(Direction, f32)> {
    let worth = |slid: Board| {
        if depth <= 1 {
            return winding(&slid);
        }
        let dealt = slid.empty_cells().filter_map(|cell| slid.with_tile(Tile { cell, rank: 1 }));
        let replies = dealt.map(|board| snake(&board, depth - 1).map_or(0.0, |(_, worth)| worth));
        replies.sum::<f32>() / slid.empty_cells().count() as f32
    };
    let rated = Direction::ALL.map(|way| Some((way, worth(board.slide(way)?.board))));
    rated.into_iter().flatten().max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Each tile counts half as much as it would one cell earlier on the winding path.
fn winding(board: &Board) -> f32 {
    let side = board.size().get() as u8;
    let place = |Cell { x, y }| y * side + if y % 2 == 0 { x } else { side - 1 - x };
    board.tiles().map(|tile| (1_u64 << tile.rank) as f32 / (1_u64 << place(tile.cell)) as f32).sum()
}
