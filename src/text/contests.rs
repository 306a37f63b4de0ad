//! What is said of puzzles, sprints and challenges, and the message that passes one on.

use std::cmp::Ordering;

use chrono::NaiveDate;
use twenty48_board::{Board, Cell, Start};

use super::{Key, Words, msg, say, tile};
use crate::model::{Entry, Kind, Profile, Unit};

/// Who won, given how the player's result compares with the friend's.
pub(crate) fn verdict(winner: Ordering) -> Key {
    match winner {
        Ordering::Greater => msg::YOU_WIN,
        Ordering::Equal => msg::A_TIE,
        Ordering::Less => msg::THEY_WIN,
    }
}

impl Words {
    /// What is played from a start.
    pub(crate) fn start(&self, start: Start) -> String {
        match start {
            Start::Puzzle { day } if let Some(date) = NaiveDate::from_epoch_days(day) => {
                say!(self, KIND_PUZZLE, date = self.date(date))
            }
            Start::Sprint { rank, .. } => say!(self, SPRINT_TO, tile = tile(rank)),
            Start::Score { rules, .. } => say!(self, KIND_CHALLENGE, rules = self.rules(rules)),
            _ => self.get(msg::CHALLENGE),
        }
    }

    /// A result as a bare figure.
    pub(crate) fn figure(&self, unit: Unit, figure: Option<u64>) -> String {
        match (figure, unit) {
            (Some(time), Unit::Milliseconds) => self.time(time),
            (Some(count), _) => self.number(count),
            (None, _) => self.get(msg::NOTHING_YET),
        }
    }

    /// A result, with its unit where that is not plain.
    pub(crate) fn mark(&self, unit: Unit, figure: u64) -> String {
        if unit == Unit::Moves {
            self.moves(figure as usize)
        } else {
            self.figure(unit, Some(figure))
        }
    }

    /// What there is to do in a contest.
    pub(crate) fn aim(&self, profile: &Profile) -> String {
        let entry = profile.entry();
        let goal = tile(entry.goal_rank());
        let to_beat = entry.friend().and_then(|it| it.figure).map(|it| self.mark(entry.unit(), it));
        match (to_beat, entry.attempt.as_ref().and_then(|it| it.splits.last_key_value())) {
            (_, Some((&rank, &time))) => self.split(rank, time, profile.sprint_to_beat()),
            (Some(mark), _) if entry.is_race() => {
                say!(self, BEAT_TO_TILE, mark = mark, tile = goal)
            }
            (Some(mark), _) if entry.against_friend() == Some(Ordering::Greater) => {
                say!(self, AHEAD_OF, mark = mark)
            }
            (Some(mark), _) => say!(self, BEAT, mark = mark),
            (None, _) if entry.puzzle_date().is_some() => say!(self, PUZZLE_AIM, tile = goal),
            (None, _) if entry.is_sprint() && entry.moves == 0 => {
                say!(self, SPRINT_AIM, tile = goal)
            }
            (None, _) => say!(self, MAKE_TILE, tile = goal),
        }
    }

    /// When a tile was made, against the same tile in the best sprint.
    fn split(&self, rank: u8, time: u64, best: Option<&Entry>) -> String {
        let (key, gap) = match best.and_then(|best| best.attempt.as_ref()?.splits.get(&rank)) {
            Some(&best) if time <= best => (msg::SPLIT_AHEAD, best - time),
            Some(&best) => (msg::SPLIT_BEHIND, time - best),
            None => (msg::SPLIT, 0),
        };
        let [time, gap] = [time, gap].map(|it| self.time(it).into());
        self.fill(key, [("tile", tile(rank).into()), ("time", time), ("gap", gap)])
    }

    /// How a settled contest compares: with the friend, with par, or with the best sprint. The
    /// second is whether that is cause for joy.
    pub(crate) fn standing(&self, profile: &Profile, par: Option<u64>) -> Option<(String, bool)> {
        let entry = profile.entry();
        if let Some(winner) = entry.against_friend() {
            return Some((self.get(verdict(winner)), winner.is_ge() && entry.figure().is_some()));
        }
        let (figure, best) = (entry.figure()?, profile.sprint_to_beat().and_then(Entry::figure));
        Some(match (entry.unit(), best) {
            (Unit::Points, _) => return None,
            (Unit::Moves, _) => match figure.cmp(&par?) {
                Ordering::Equal => (self.get(msg::ON_PAR), true),
                Ordering::Greater => (say!(self, OVER_PAR, moves = figure - par?), false),
                Ordering::Less => (say!(self, UNDER_PAR, moves = par? - figure), true),
            },
            (_, Some(best)) if entry.is_retry() || best <= figure => {
                (say!(self, BEST_TIME_IS, time = self.time(best)), false)
            }
            _ => return (!entry.is_retry()).then(|| (self.get(msg::NEW_BEST), true)),
        })
    }

    /// What a screen reader adds when a contest is settled.
    pub(crate) fn spoken_result(
        &self,
        profile: &Profile,
        par: Option<u64>,
    ) -> impl Iterator<Item = String> {
        let entry = profile.entry();
        let race = (entry.is_race() && entry.has_won()).then(|| self.result(entry, None));
        race.into_iter().chain(self.standing(profile, par).map(|(line, _)| line))
    }

    /// A result and the link to beat it, for a chat. A puzzle's shows neither board nor moves.
    pub(crate) fn challenge(
        &self,
        entry: &Entry,
        profile: &Profile,
        par: Option<u64>,
        link: String,
    ) -> String {
        let title = match entry.kind {
            Kind::Daily(day) => say!(self, DAILY_RESULT_TITLE, date = self.date(day)),
            _ => say!(self, RESULT_TITLE, kind = self.kind(entry)),
        };
        let picture = match entry.puzzle_date() {
            Some(_) => par.map(|par| against_par(entry, par)),
            None => Some(squares(&entry.position.board)),
        };
        let streak = entry.day().map(|day| profile.days().run_to(day)).filter(|&days| days > 0);
        let theirs = entry.friend().and_then(|it| it.figure).map(|it| self.mark(entry.unit(), it));
        let dare = if entry.figure().is_some() { msg::CAN_YOU_BEAT_IT } else { msg::CAN_YOU_DO_IT };
        let lines = [
            Some(title),
            Some(self.result(entry, par)),
            entry.is_retry().then(|| self.get(msg::RESULT_IS_A_RETRY)),
            theirs.map(|mark| say!(self, RESULT_AGAINST, mark = mark)),
            picture,
            streak.map(|days| say!(self, STREAK, days = days)),
            Some(self.get(dare)),
            Some(link),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }

    fn result(&self, entry: &Entry, par: Option<u64>) -> String {
        let goal = tile(entry.goal_rank());
        match (entry.figure().map(|it| self.mark(entry.unit(), it)), par) {
            (None, _) => say!(self, RESULT_MISSED, tile = goal),
            _ if !entry.is_race() => self.fill(
                if entry.was_helped() || entry.is_retry() {
                    msg::RESULT
                } else {
                    msg::RESULT_UNAIDED
                },
                [
                    ("points", self.points(entry.position.score).into()),
                    ("tile", tile(entry.position.board.highest_rank()).into()),
                    ("moves", self.moves(entry.moves).into()),
                ],
            ),
            (Some(mark), Some(par)) => {
                say!(self, RESULT_WITH_PAR, tile = goal, mark = mark, par = par)
            }
            (Some(mark), None) => say!(self, RESULT_MADE, tile = goal, mark = mark),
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
fn against_par(entry: &Entry, par: u64) -> String {
    let moves = entry.figure().unwrap_or(entry.moves as u64);
    let fifths = moves.saturating_mul(5).div_ceil(par.max(1)).clamp(1, 10);
    let square = |place| match place {
        _ if !entry.has_won() => '🟥',
        ..5 => '🟩',
        _ => '🟨',
    };
    (0..fifths).map(square).collect()
}
