//! Every reason is true of its board, by checks that share no code with the coach's.

mod common;

use std::{collections::HashSet, mem, sync::LazyLock};

use twenty48_board::{Board, Cell, Direction, Game, Tile};
use twenty48_coach::{Effort, Flaw, Hint, Merit, Rater};

use common::{
    board,
    bots::{Bot, Table},
    rules,
};

/// Boards from all through tidy and untidy games.
static HINTS: LazyLock<Vec<Hint>> = LazyLock::new(|| {
    let (mut table, mut hints) = (Table::new(4), Vec::new());
    let players =
        [(4, Bot::Careless(10)), (4, Bot::Snake(2)), (4, Bot::Habit), (3, Bot::Careless(5))];
    for ((size, bot), seed) in players.repeat(3).into_iter().chain([(5, Bot::Random)]).zip(0..) {
        let game = table.play_to(bot, Game::new(rules(size), seed), 11);
        let boards = game.steps().step_by(3).map(|step| step.before.board);
        let raters = boards.map(|board| Rater::new(rules(size), board, Effort::Fast));
        hints.extend(raters.map(|rater| rater.finish(&mut table.coach)));
    }
    // Few games have a move whose flaw is that it puts the corner at risk.
    let rare = board([[1024, 512, 256, 16], [16, 4, 32, 64], [4, 8, 2, 2], [0; 4]]);
    hints.push(Rater::new(rules(4), rare, Effort::Fast).finish(&mut table.coach));
    hints
});

fn slid(board: &Board, way: Direction) -> Board {
    board.slide(way).expect("a legal move").board
}

fn holds(board: &Board, tile: Tile) -> bool {
    tile.rank != 0 && board.rank(tile.cell) == tile.rank
}

fn touch(a: Cell, b: Cell) -> bool {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1
}

fn is_pair(board: &Board, [a, b]: [Tile; 2]) -> bool {
    holds(board, a) && holds(board, b) && a.rank == b.rank && touch(a.cell, b.cell)
}

fn is_corner(board: &Board, cell: Cell) -> bool {
    [cell.x, cell.y].iter().all(|&place| place % (board.size().get() as u8 - 1) == 0)
}

fn is_highest(board: &Board, tile: Tile) -> bool {
    holds(board, tile) && tile.rank == board.highest_rank()
}

fn has_corner(board: &Board) -> bool {
    board.tiles().any(|tile| is_highest(board, tile) && is_corner(board, tile.cell))
}

fn edge_cells(board: &Board, edge: Direction) -> Vec<Cell> {
    let ((x, y), side) = (edge.offset(), 0..board.size().get() as i8);
    let is_last =
        |cell: &Cell| !side.contains(&(cell.x as i8 + x)) || !side.contains(&(cell.y as i8 + y));
    board.size().cells().filter(is_last).collect()
}

fn is_full(board: &Board, edge: Direction) -> bool {
    edge_cells(board, edge).iter().all(|&cell| board.rank(cell) != 0)
}

fn is_home(board: &Board, edge: Direction) -> bool {
    is_full(board, edge)
        && edge_cells(board, edge).iter().any(|&cell| board.rank(cell) == board.highest_rank())
}

fn goes(board: &Board, way: Direction, tile: Tile) -> Option<Cell> {
    let is_it = |from, rank| Tile { cell: from, rank } == tile;
    board.motions(way).iter().find(|one| is_it(one.from, one.rank)).map(|one| one.to)
}

fn joins(board: &Board, way: Direction, [a, b]: [Tile; 2]) -> bool {
    a != b && goes(board, way, a).is_some_and(|to| goes(board, way, b) == Some(to))
}

fn joins_any(board: &Board, way: Direction, rank: u8) -> bool {
    board.motions(way).iter().any(|motion| motion.merges && motion.rank == rank)
}

fn is_true_flaw(flaw: Flaw, hint: &Hint, played: Direction, better: Direction) -> bool {
    let board = &hint.board;
    let (bad, good) = (&slid(board, played), &slid(board, better));
    match flaw {
        Flaw::DeadEnd { risk, free, gap, beside, .. } => {
            risk == hint.prospect(played).risk
                && risk > hint.prospect(better).risk
                && usize::from(free) == bad.empty_cells().count()
                && (bad.rank(gap) == 0 && holds(bad, beside) && touch(gap, beside.cell))
        }
        Flaw::CornerGivenUp { tile, to, .. } => {
            (is_highest(board, tile) && is_corner(board, tile.cell))
                && (goes(board, played, tile) == Some(to) && !is_corner(board, to))
                && (has_corner(good) && !has_corner(bad))
        }
        Flaw::CornerAtRisk { tile, gap, .. } => {
            let dealt = bad.with_tile(Tile { cell: gap, rank: 1 }).expect("a free cell");
            (is_highest(bad, tile) && is_corner(bad, tile.cell) && !dealt.is_over())
                && dealt.legal_moves().all(|way| !has_corner(&slid(&dealt, way)))
        }
        Flaw::CornerMissed { tile, corner, .. } => {
            (is_highest(board, tile) && is_corner(board, corner))
                && goes(board, better, tile) == Some(corner)
                && (!has_corner(board) && !has_corner(bad))
        }
        Flaw::BrokenRow { edge, tile, .. } => {
            let cells = edge_cells(board, edge);
            (is_home(board, edge) && is_full(good, edge) && !is_full(bad, edge))
                && cells.contains(&tile.cell)
                && goes(board, played, tile).is_some_and(|to| !cells.contains(&to))
        }
        Flaw::Trapped { small, big, .. } => {
            let mut around = bad.size().cells().filter(|&cell| touch(cell, small.cell));
            (holds(bad, small) && holds(bad, big) && touch(small.cell, big.cell))
                && around.all(|cell| (small.rank + 2..=big.rank).contains(&bad.rank(cell)))
        }
        Flaw::MissedMerge { pair, .. } => {
            joins(board, better, pair) && !joins_any(board, played, pair[0].rank)
        }
        Flaw::MissedPair { pair, .. } => {
            let twins = || bad.tiles().filter(|tile| tile.rank == pair[0].rank);
            (is_pair(good, pair) && !joins_any(board, played, pair[0].rank))
                && twins().all(|a| twins().all(|b| !touch(a.cell, b.cell)))
        }
        Flaw::MissedLink { small, big, .. } => {
            let like = |model: Tile| bad.tiles().filter(move |tile| tile.rank == model.rank);
            (holds(good, small) && holds(good, big) && touch(small.cell, big.cell))
                && (big.rank == small.rank + 1 && !joins_any(board, played, small.rank))
                && like(small).all(|a| like(big).all(|b| !touch(a.cell, b.cell)))
        }
        Flaw::EarlyMerge { pair, .. } => {
            let twins = || good.tiles().filter(|tile| tile.rank == pair[0].rank);
            (joins(board, played, pair) && !joins_any(board, better, pair[0].rank))
                && twins().any(|a| twins().any(|b| touch(a.cell, b.cell)))
        }
        Flaw::Dragged { tile, to, .. } => {
            (goes(board, played, tile) == Some(to) && to != tile.cell && tile.rank >= 5)
                && goes(board, better, tile) == Some(tile.cell)
        }
        _ => flaw == Flaw::WorseOutlook,
    }
}

fn is_true_merit(merit: Merit, hint: &Hint, best: Direction) -> bool {
    let (board, after) = (&hint.board, &slid(&hint.board, best));
    let others = || board.legal_moves().filter(|&way| way != best);
    let keeps_full = |edge| {
        (is_home(board, edge) && is_full(after, edge))
            && others().any(|way| !is_full(&slid(board, way), edge))
    };
    match merit {
        Merit::OnlyMove => others().count() == 0,
        Merit::OnlySafeMove => {
            hint.prospect(best).risk < 0.1 && others().all(|way| hint.prospect(way).risk >= 0.3)
        }
        Merit::TakesCorner { tile, corner, .. } => {
            (is_highest(board, tile) && is_corner(board, corner) && !has_corner(board))
                && goes(board, best, tile) == Some(corner)
        }
        Merit::Joins { pair, keeps_full: edge, .. } => {
            joins(board, best, pair) && edge.is_none_or(keeps_full)
        }
        Merit::LinesUp { pair, .. } => is_pair(after, pair) && !is_pair(board, pair),
        Merit::KeepsFull { edge, .. } => keeps_full(edge),
        Merit::KeepsCorner { tile, .. } => {
            (is_highest(board, tile) && is_corner(board, tile.cell))
                && goes(board, best, tile) == Some(tile.cell)
        }
        _ => merit == Merit::BestOutlook,
    }
}

#[test]
fn every_flaw_is_true_and_nine_in_ten_name_tiles_and_cells() {
    let mut flaws = Vec::new();
    for (hint, way) in HINTS.iter().flat_map(|hint| Direction::ALL.map(|way| (hint, way))) {
        let Some(judgement) = hint.judge(way) else { continue };
        let Some((_, flaw)) = judgement.fault else { continue };
        assert!(is_true_flaw(flaw, hint, way, judgement.best), "{way}: {flaw:?} in {hint:?}");
        flaws.push(flaw);
    }
    let vague = flaws.iter().filter(|&&flaw| flaw == Flaw::WorseOutlook).count();
    assert!(10 * vague <= flaws.len(), "{vague} of {}", flaws.len());
    assert_eq!(flaws.iter().map(mem::discriminant).collect::<HashSet<_>>().len(), 12);
}

#[test]
fn every_merit_is_true_and_nine_in_ten_say_what_the_move_does() {
    let mut merits = Vec::new();
    for (hint, (best, merit)) in HINTS.iter().filter_map(|hint| Some((hint, hint.best?))) {
        assert!(is_true_merit(merit, hint, best), "{hint:?}");
        merits.push(merit);
    }
    let vague = merits.iter().filter(|&&merit| merit == Merit::BestOutlook).count();
    assert!(10 * vague <= merits.len(), "{vague} of {}", merits.len());
    assert_eq!(merits.iter().map(mem::discriminant).collect::<HashSet<_>>().len(), 8);
}
