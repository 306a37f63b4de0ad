//! The coach's opinions, in words.

use twenty48_board::{Board, Cell, Direction};
use twenty48_coach::{Flaw, Hint, Label, Merit, Mistake, Rating, Verdict};

use super::{Key, Value, Words, direction, msg, say, short_tile};

/// Players meet one scale: best move, good, mistake and blunder.
pub(crate) fn label(label: Label) -> Key {
    if label == Label::Blunder { msg::BLUNDER } else { msg::MISTAKE }
}

pub(crate) fn rating(hint: &Hint, way: Direction) -> Key {
    match (hint.prospect(way).rating, hint.judge(way).and_then(|it| it.fault)) {
        (Rating::Blocked, _) => msg::RATED_BLOCKED,
        (Rating::Best, _) => msg::RATED_BEST,
        (_, Some((how_bad, _))) => label(how_bad),
        (_, None) => msg::RATED_GOOD,
    }
}

/// The value that names the edge that a direction leads to.
pub(super) fn edge(edge: Direction) -> (&'static str, Value) {
    ("edge", ["left", "top", "right", "bottom"][edge as usize].into())
}

/// The values that name a corner by its name, and any other cell by its row and column.
pub(super) fn place(board: &Board, Cell { x, y }: Cell) -> [(&'static str, Value); 3] {
    let corner = match (x, y, x + 1 == board.size().columns(), y + 1 == board.size().rows()) {
        (0, 0, ..) => "top-left",
        (0, .., true) => "bottom-left",
        (_, 0, true, _) => "top-right",
        (.., true, true) => "bottom-right",
        _ => "none",
    };
    [("corner", corner.into()), ("row", (y + 1).into()), ("column", (x + 1).into())]
}

/// A tile's value, as short as it is on a small tile once it is too long to read.
fn tile(rank: u8) -> String {
    if rank < 20 { super::tile(rank) } else { short_tile(rank) }
}

impl Words {
    /// Why the best move is best.
    pub(crate) fn merit(&self, hint: &Hint) -> String {
        let Some((best, merit)) = hint.best else { return self.get(msg::NO_MOVES_LEFT) };
        let (key, named, full, corner) = match merit {
            Merit::OnlyMove => (msg::ONLY_MOVE, None, None, None),
            Merit::OnlySafeMove => (msg::ONLY_SAFE_MOVE, None, None, None),
            Merit::TakesCorner { tile, corner, .. } => {
                (msg::TAKES_CORNER, Some(tile), None, Some(corner))
            }
            Merit::Joins { pair: [tile, _], keeps_full: Some(full), .. } => {
                (msg::JOINS_AND_KEEPS_FULL, Some(tile), Some(full), None)
            }
            Merit::Joins { pair: [tile, _], .. } => (msg::JOINS, Some(tile), None, None),
            Merit::LinesUp { pair: [tile, _], .. } => (msg::LINES_UP, Some(tile), None, None),
            Merit::KeepsFull { edge, .. } => (msg::KEEPS_FULL, None, Some(edge), None),
            Merit::KeepsCorner { tile, .. } => (msg::KEEPS_CORNER, Some(tile), None, None),
            _ => (msg::BEST_OUTLOOK, None, None, None),
        };
        let values = [("way", direction(best).into())]
            .into_iter()
            .chain(named.map(|it| ("tile", tile(it.rank).into())))
            .chain(full.map(edge))
            .chain(corner.into_iter().flat_map(|corner| place(&hint.board, corner)));
        self.fill(key, values)
    }

    /// What is wrong with the first of two moves, and not with the second.
    pub(crate) fn flaw(
        &self,
        board: &Board,
        [played, better]: [Direction; 2],
        flaw: Flaw,
    ) -> String {
        let other = |text: String| Some(("other", Value::from(text)));
        // Each names one tile and one cell, and perhaps one thing more.
        let (key, named, cell, more) = match flaw {
            Flaw::DeadEnd { risk: 1.0.., gap, beside, .. } => (msg::NO_WAY_OUT, beside, gap, None),
            Flaw::DeadEnd { risk, gap, beside, .. } => {
                (msg::DEAD_END, beside, gap, other(self.percent(risk)))
            }
            Flaw::CornerGivenUp { tile, .. } => (msg::CORNER_GIVEN_UP, tile, tile.cell, None),
            Flaw::CornerAtRisk { tile, gap, .. } => (msg::CORNER_AT_RISK, tile, gap, None),
            Flaw::CornerMissed { tile, corner, .. } => (msg::CORNER_MISSED, tile, corner, None),
            Flaw::BrokenRow { edge: row, tile, .. } => {
                (msg::BROKEN_ROW, tile, tile.cell, Some(edge(row)))
            }
            Flaw::Trapped { small, big, .. } => {
                (msg::TRAPPED, small, small.cell, other(tile(big.rank)))
            }
            Flaw::MissedMerge { pair: [tile, _], .. } => (msg::MISSED_MERGE, tile, tile.cell, None),
            Flaw::MissedPair { pair: [tile, _], .. } => (msg::MISSED_PAIR, tile, tile.cell, None),
            Flaw::MissedLink { small, big, .. } => {
                (msg::MISSED_LINK, small, big.cell, other(tile(big.rank)))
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
        let values = [
            ("way", direction(played).into()),
            ("better", direction(better).into()),
            ("tile", tile(named.rank).into()),
        ];
        self.fill(key, values.into_iter().chain(place(board, cell)).chain(more))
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
                ("rating", rating(hint, way).into()),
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
