//! What is said of puzzles, sprints and challenges, and the message that passes one on.

use std::cmp::Ordering;

use twenty48_board::{Board, Cell};

use super::{Key, Words, msg, say, tile};
use crate::model::{Entry, Kind, Mark, Profile, daily_puzzle};

impl Words {
    /// A result as a bare figure.
    pub(crate) fn figure(&self, mark: Option<Mark>) -> String {
        match mark {
            Some(Mark::Score(score)) => self.number(score),
            Some(Mark::Moves(moves)) => self.number(moves as u64),
            Some(Mark::Milliseconds(time)) => self.time(time),
            None => self.get(msg::NOTHING_YET),
        }
    }

    /// A result, with its unit where that is not plain.
    pub(crate) fn mark(&self, mark: Mark) -> String {
        match mark {
            Mark::Moves(moves) => self.moves(moves),
            mark => self.figure(Some(mark)),
        }
    }

    /// What there is to do in a game with a goal.
    pub(crate) fn aim(&self, profile: &Profile) -> String {
        let entry = profile.entry();
        let goal = tile(entry.goal_rank());
        match (entry.to_beat(), entry.splits.last_key_value()) {
            (_, Some((&rank, &time))) => self.split(rank, time, profile.sprint_to_beat()),
            (Some(mark @ Mark::Score(_)), _)
                if entry.against_rival() == Some(Ordering::Greater) =>
            {
                say!(self, AHEAD_OF, mark = self.mark(mark))
            }
            (Some(mark @ Mark::Score(_)), _) => say!(self, BEAT, mark = self.mark(mark)),
            (Some(mark), _) => say!(self, BEAT_TO_TILE, mark = self.mark(mark), tile = goal),
            (None, _) if entry.is_sprint() && entry.moves > 0 => say!(self, MAKE_TILE, tile = goal),
            (None, _) if entry.is_sprint() => say!(self, SPRINT_AIM, tile = goal),
            (None, _) => say!(self, PUZZLE_AIM, tile = goal),
        }
    }

    /// When a tile was made, against the same tile in the best sprint.
    fn split(&self, rank: u8, time: u64, best: Option<&Entry>) -> String {
        let (key, gap) = match best.and_then(|best| best.splits.get(&rank)) {
            Some(&best) if time <= best => (msg::SPLIT_AHEAD, best - time),
            Some(&best) => (msg::SPLIT_BEHIND, time - best),
            None => (msg::SPLIT, 0),
        };
        self.fill(
            key,
            [
                ("tile", tile(rank).into()),
                ("time", self.time(time).into()),
                ("gap", self.time(gap).into()),
            ],
        )
    }

    /// How a settled game with a goal compares: with its rival, with par, or with the best sprint.
    /// The second is whether that is cause for joy.
    pub(crate) fn standing(&self, profile: &Profile) -> Option<(String, bool)> {
        let entry = profile.entry();
        let plain = |key: Key, is_joyful| (self.get(key), is_joyful);
        Some(match (entry.against_rival(), entry.puzzle_date(), profile.sprint_to_beat()) {
            (Some(Ordering::Greater), ..) => plain(msg::YOU_WIN, true),
            (Some(Ordering::Equal), ..) => plain(msg::A_TIE, true),
            (Some(Ordering::Less), ..) => plain(msg::THEY_WIN, false),
            _ if !entry.has_won() => return None,
            (None, Some(date), _) => {
                let (moves, par) = (entry.moves_to_goal()?, daily_puzzle(date)?.par);
                match moves.cmp(&par) {
                    Ordering::Equal => plain(msg::ON_PAR, true),
                    Ordering::Greater => (say!(self, OVER_PAR, moves = moves - par), false),
                    Ordering::Less => (say!(self, UNDER_PAR, moves = par - moves), true),
                }
            }
            (None, None, Some(best)) if entry.retry || best.play_time <= entry.play_time => {
                (say!(self, BEST_TIME_IS, time = self.time(best.play_time)), false)
            }
            (None, None, _) => return (!entry.retry).then(|| plain(msg::NEW_BEST, true)),
        })
    }

    /// What a screen reader adds when a game with a goal is settled.
    pub(crate) fn spoken_result(&self, profile: &Profile) -> impl Iterator<Item = String> {
        let entry = profile.entry();
        let race = (entry.is_race() && entry.has_won()).then(|| self.result(entry, None));
        race.into_iter().chain(self.standing(profile).map(|(line, _)| line))
    }

    /// A result and the link to beat it, for a chat. A puzzle's shows neither board nor moves.
    pub(crate) fn challenge(&self, entry: &Entry, profile: &Profile, link: String) -> String {
        let title = match entry.kind {
            Kind::Daily(day) => say!(self, DAILY_RESULT_TITLE, date = self.date(day)),
            _ => say!(self, RESULT_TITLE, kind = self.kind(entry)),
        };
        let par = entry.puzzle_date().and_then(daily_puzzle).map(|puzzle| puzzle.par);
        let picture = match entry.puzzle_date() {
            Some(_) => par.map(|par| against_par(entry, par)),
            None => Some(squares(&entry.position.board)),
        };
        let day = entry.day().filter(|day| profile.streak_days().contains(day));
        let lines = [
            Some(title),
            Some(self.result(entry, par)),
            profile.is_retry(entry).then(|| self.get(msg::RESULT_IS_A_RETRY)),
            entry.to_beat().map(|mark| say!(self, RESULT_AGAINST, mark = self.mark(mark))),
            picture,
            day.map(|day| say!(self, STREAK, days = profile.streak(day))),
            Some(self.get(if entry.mark().is_some() {
                msg::CAN_YOU_BEAT_IT
            } else {
                msg::CAN_YOU_DO_IT
            })),
            Some(link),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }

    fn result(&self, entry: &Entry, par: Option<usize>) -> String {
        let goal = tile(entry.goal_rank());
        match (entry.mark(), par) {
            (None, _) => say!(self, RESULT_MISSED, tile = goal),
            (Some(Mark::Score(score)), _) => self.fill(
                if entry.was_helped() || entry.retry { msg::RESULT } else { msg::RESULT_UNAIDED },
                [
                    ("points", self.points(score).into()),
                    ("tile", tile(entry.position.board.highest_rank()).into()),
                    ("moves", self.moves(entry.moves).into()),
                ],
            ),
            (Some(mark), Some(par)) => {
                say!(self, RESULT_WITH_PAR, tile = goal, mark = self.mark(mark), par = par)
            }
            (Some(mark), None) => say!(self, RESULT_MADE, tile = goal, mark = self.mark(mark)),
        }
    }
}

/// A board in the squares that chats can show, coloured roughly as its tiles are.
fn squares(board: &Board) -> String {
    let square = |rank| match rank {
        0 => '⬛',
        1..=2 => '⬜',
        3..=4 => '🟧',
        5..=6 => '🟥',
        7..=8 => '🟪',
        9..=10 => '🟦',
        11 => '🟨',
        _ => '🟩',
    };
    let row = |y| {
        (0..board.size().columns()).map(|x| square(board.rank(Cell { x, y }))).collect::<String>()
    };
    Vec::from_iter((0..board.size().rows()).map(row)).join("\n")
}

/// Five squares make par, and each fifth over it adds one, up to ten.
fn against_par(entry: &Entry, par: usize) -> String {
    let fifths = entry
        .moves_to_goal()
        .unwrap_or(entry.moves)
        .saturating_mul(5)
        .div_ceil(par.max(1))
        .clamp(1, 10);
    let square = |place| match place {
        _ if !entry.has_won() => '🟥',
        ..5 => '🟩',
        _ => '🟨',
    };
    (0..fifths).map(square).collect()
}
