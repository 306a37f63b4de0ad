//! The coach's opinions, in words.

use twenty48_board::{Board, Cell, Direction, Tile};
use twenty48_coach::{Flaw, Hint, Label, Merit, Mistake, Rating, Verdict};

use super::{Key, Words, direction, msg, say, short_tile};

pub(crate) fn label(label: Label) -> Key {
    match label {
        Label::Blunder => msg::BLUNDER,
        Label::Mistake => msg::MISTAKE,
        _ => msg::INACCURACY,
    }
}

pub(crate) fn rating(rating: Rating) -> Key {
    match rating {
        Rating::Best => msg::RATED_BEST,
        Rating::Good => msg::RATED_GOOD,
        Rating::Fatal => msg::RATED_FATAL,
        Rating::Blocked => msg::RATED_BLOCKED,
        _ => msg::RATED_RISKY,
    }
}

/// The edge that a direction leads to.
pub(super) fn edge(edge: Direction) -> Key {
    [msg::LEFT_COLUMN, msg::TOP_ROW, msg::RIGHT_COLUMN, msg::BOTTOM_ROW][edge as usize]
}

/// A tile's value, as short as it is on a small tile once it is too long to read.
fn tile(rank: u8) -> String {
    if rank < 20 { super::tile(rank) } else { short_tile(rank) }
}

impl Words {
    /// A corner by its name, and any other cell by its row and column.
    pub(super) fn place(&self, board: &Board, Cell { x, y }: Cell) -> String {
        let last = board.size().get() as u8 - 1;
        match (x, y) {
            (0, 0) => self.get(msg::TOP_LEFT),
            (0, _) if y == last => self.get(msg::BOTTOM_LEFT),
            (_, 0) if x == last => self.get(msg::TOP_RIGHT),
            _ if (x, y) == (last, last) => self.get(msg::BOTTOM_RIGHT),
            _ => say!(self, ROW_AND_COLUMN, row = y + 1, column = x + 1),
        }
    }

    /// Why the best move is best.
    pub(crate) fn merit(&self, hint: &Hint) -> String {
        let Some((best, merit)) = hint.best else { return self.get(msg::NO_MOVES_LEFT) };
        let (way, value) = (direction(best), |it: Tile| tile(it.rank));
        match merit {
            Merit::OnlyMove => say!(self, ONLY_MOVE, way = way),
            Merit::OnlySafeMove => say!(self, ONLY_SAFE_MOVE, way = way),
            Merit::TakesCorner { tile, corner, .. } => {
                let corner = self.place(&hint.board, corner);
                say!(self, TAKES_CORNER, way = way, tile = value(tile), place = corner)
            }
            Merit::Joins { pair: [tile, _], keeps_full: Some(full), .. } => {
                say!(self, JOINS_AND_KEEPS_FULL, way = way, tile = value(tile), edge = edge(full))
            }
            Merit::Joins { pair: [tile, _], .. } => {
                say!(self, JOINS, way = way, tile = value(tile))
            }
            Merit::LinesUp { pair: [tile, _], .. } => {
                say!(self, LINES_UP, way = way, tile = value(tile))
            }
            Merit::KeepsFull { edge: full, .. } => {
                say!(self, KEEPS_FULL, way = way, edge = edge(full))
            }
            Merit::KeepsCorner { tile, .. } => {
                say!(self, KEEPS_CORNER, way = way, tile = value(tile))
            }
            _ => say!(self, BEST_OUTLOOK, way = way),
        }
    }

    /// What is wrong with the first of two moves, and not with the second.
    pub(crate) fn flaw(
        &self,
        board: &Board,
        [played, better]: [Direction; 2],
        flaw: Flaw,
    ) -> String {
        // Each names one tile and one cell, and perhaps one thing more.
        let (key, named, cell, other) = match flaw {
            Flaw::DeadEnd { risk: 1.0.., gap, beside, .. } => (msg::NO_WAY_OUT, beside, gap, None),
            Flaw::DeadEnd { risk, gap, beside, .. } => {
                (msg::DEAD_END, beside, gap, Some(self.percent(risk)))
            }
            Flaw::CornerGivenUp { tile, .. } => (msg::CORNER_GIVEN_UP, tile, tile.cell, None),
            Flaw::CornerAtRisk { tile, gap, .. } => (msg::CORNER_AT_RISK, tile, gap, None),
            Flaw::CornerMissed { tile, corner, .. } => (msg::CORNER_MISSED, tile, corner, None),
            Flaw::BrokenRow { edge: row, tile, .. } => {
                (msg::BROKEN_ROW, tile, tile.cell, Some(self.get(edge(row))))
            }
            Flaw::Trapped { small, big, .. } => {
                (msg::TRAPPED, small, small.cell, Some(tile(big.rank)))
            }
            Flaw::MissedMerge { pair: [tile, _], .. } => (msg::MISSED_MERGE, tile, tile.cell, None),
            Flaw::MissedPair { pair: [tile, _], .. } => (msg::MISSED_PAIR, tile, tile.cell, None),
            Flaw::MissedLink { small, big, .. } => {
                (msg::MISSED_LINK, small, big.cell, Some(tile(big.rank)))
            }
            Flaw::Dragged { tile, to, .. } => (msg::DRAGGED, tile, to, None),
            Flaw::EarlyMerge { pair: [tile, _], .. } => (msg::EARLY_MERGE, tile, tile.cell, None),
            _ => {
                return say!(
                    self,
                    WORSE_OUTLOOK,
                    way = direction(played),
                    better = direction(better)
                );
            }
        };
        self.fill(
            key,
            [
                ("way", direction(played).into()),
                ("better", direction(better).into()),
                ("tile", tile(named.rank).into()),
                ("place", self.place(board, cell).into()),
                ("other", other.unwrap_or_default().into()),
            ],
        )
    }

    pub(crate) fn reason(&self, mistake: &Mistake) -> String {
        self.flaw(&mistake.board, [mistake.played, mistake.better], mistake.flaw)
    }

    /// Which move a mistake was and, where that can be told, what it cost.
    pub(crate) fn cost(&self, mistake: &Mistake) -> String {
        let (turn, [before, after]) =
            (mistake.turn + 1, [mistake.before, mistake.after].map(|it| self.short_percent(it)));
        match mistake.calibrated && before != after {
            true => say!(self, MOVE_AND_COST, turn = turn, before = before, after = after),
            false => say!(self, MOVE_NUMBER, turn = turn),
        }
    }

    /// The figure under a move's rating: its chance or, where that is not known, its risk.
    pub(crate) fn figure_of(&self, hint: &Hint, way: Direction) -> Option<String> {
        let prospect = hint.prospect(way);
        (prospect.rating != Rating::Blocked).then(|| match hint.calibrated {
            true => self.short_percent(prospect.chance),
            false => say!(self, RISK, percent = self.short_percent(prospect.risk)),
        })
    }

    /// One move's rating in full, for a screen reader.
    pub(crate) fn prospect(&self, hint: &Hint, way: Direction) -> String {
        let prospect = hint.prospect(way);
        let (key, share) = match hint.calibrated {
            _ if prospect.rating == Rating::Blocked => (msg::SPOKEN_BLOCKED, 0.0),
            true => (msg::SPOKEN_CHANCE, prospect.chance),
            false => (msg::SPOKEN_RISK, prospect.risk),
        };
        self.fill(
            key,
            [
                ("direction", direction(way).into()),
                ("rating", rating(prospect.rating).into()),
                ("percent", self.percent(share).into()),
                ("tile", hint.goal.to_string().into()),
            ],
        )
    }

    pub(crate) fn verdict(&self, verdict: Verdict) -> String {
        let (key, goal, turn) = match verdict {
            Verdict::Won { goal, turn, .. } => (msg::VERDICT_WON, goal, turn),
            Verdict::Comeback { goal, turn, .. } => (msg::VERDICT_COMEBACK, goal, turn),
            Verdict::OnCourse { goal, .. } => (msg::VERDICT_ON_COURSE, goal, 0),
            Verdict::OnCourseUntil { goal, turn, .. } => (msg::VERDICT_UNTIL, goal, turn),
            Verdict::NeverOnCourse { goal, .. } => (msg::VERDICT_NEVER, goal, 0),
            Verdict::TurnedAt { turn, .. } => (msg::VERDICT_TURNED, 0, turn),
            Verdict::RanOutOfRoom => (msg::VERDICT_NO_ROOM, 0, 0),
            _ => (msg::VERDICT_TOO_EARLY, 0, 0),
        };
        self.fill(key, [("tile", goal.to_string().into()), ("turn", (turn + 1).into())])
    }
}
