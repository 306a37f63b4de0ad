//! The results that have passed between the player and a friend.

use std::{cmp::Ordering, collections::BTreeSet};

use serde::{Deserialize, Serialize};
use twenty48_board::{Challenge, Mark, Start};

use super::{Entry, GameId, Profile, Unit, entry::is_default};

/// What links have said of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Exchange {
    /// The friend's result from the same start.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) friend: Option<Mark>,
    /// The figures that the player has sent. A plain link has nothing else to be known by.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) sent: BTreeSet<Option<u64>>,
}

impl Exchange {
    pub(super) fn absorb(&mut self, other: &Self) {
        let friends = self.friend.into_iter().chain(other.friend);
        self.friend = friends.max_by_key(|it| (it.figure, it.tag, it.is_retry));
        self.sent.extend(&other.sent);
    }
}

impl GameId {
    /// A result, tagged so that the player's own devices know it.
    pub(super) fn mark(self, figure: Option<u64>, is_retry: bool) -> Mark {
        let mut mark = Mark::default();
        (mark.figure, mark.is_retry, mark.tag) = (figure, is_retry, (self.0 as u32).max(1));
        mark
    }
}

impl Entry {
    /// Its result so far, as a link gives it.
    pub(crate) fn mark(&self) -> Mark {
        self.family().mark(self.figure(), self.is_retry())
    }

    pub(crate) fn friend(&self) -> Option<Mark> {
        self.exchange.friend
    }

    /// Whether it is better than the friend's result, if there is one.
    pub(crate) fn against_friend(&self) -> Option<Ordering> {
        Comparison::of(self)?.winner()
    }

    /// Its start and its result, and the friend's if it answers one. A race has none until it ends.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        let (start, sent, answers) = (self.start()?, self.mark(), self.friend());
        let (marked, figure) = (Challenge::Marked { start, sent, answers }, sent.figure);
        // Where a plain code says it all, release 1.1.0 can open it too.
        Some(match start {
            _ if self.is_race() && !self.is_settled() => return None,
            _ if sent.is_retry || answers.is_some() => marked,
            Start::Score { rules, seed } => Challenge::Score { rules, seed, score: figure? },
            Start::Sprint { seed, rank } => Challenge::Sprint { seed, rank, milliseconds: figure },
            Start::Puzzle { day } => {
                Challenge::Puzzle { day, moves: figure.and_then(|moves| moves.try_into().ok()) }
            }
            _ => marked,
        })
    }
}

/// A result of the player's, and perhaps a friend's from the same start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub(crate) start: Start,
    pub(crate) ours: Mark,
    pub(crate) theirs: Option<Mark>,
    /// The game or the run that the player's came from, if this device has it.
    pub(crate) game: Option<GameId>,
}

impl Comparison {
    pub(crate) fn of(entry: &Entry) -> Option<Self> {
        Some(Self {
            start: entry.start()?,
            ours: entry.mark(),
            theirs: entry.friend(),
            game: Some(entry.id),
        })
    }

    /// `Greater` if the player's result is the better.
    pub(crate) fn winner(&self) -> Option<Ordering> {
        Some(Unit::of(self.start).compare(self.ours.figure, self.theirs?.figure))
    }
}

impl Profile {
    /// What a link has to compare, or `None` if the player has yet to play for a result. A reply's
    /// figures come from the link alone, so both friends see the same two.
    pub(crate) fn comparison(&self, challenge: Challenge) -> Option<Comparison> {
        let (start, sent, answers) = challenge.parts();
        let runs = match start {
            Start::Train { seed } => Vec::from_iter(self.learning.runs_from(seed)),
            _ => Vec::new(),
        };
        let own = || {
            let games = self.attempts(start).map(|it| (it.id, it.mark(), &it.exchange));
            games.chain(runs.iter().map(|it| (it.id, it.mark(), &it.exchange)))
        };
        let sender_of = |mark: Mark| {
            let senders = own().filter(|(_, own, exchange)| match mark.tag {
                0 => !own.is_retry && exchange.sent.contains(&mark.figure),
                tag => own.tag == tag,
            });
            senders.max_by_key(|(_, own, _)| own.figure == mark.figure).map(|(id, ..)| id)
        };
        let (ours, theirs, game) = match (sender_of(sent), answers) {
            (Some(own), _) => (sent, answers, Some(own)),
            (None, Some(ours)) => {
                let alike = || Some(own().find(|(_, own, _)| own.figure == ours.figure)?.0);
                (ours, Some(sent), sender_of(ours).or_else(alike))
            }
            (None, None) => {
                let game = self.first_attempt(start);
                let game = game.filter(|it| it.is_settled() || it.attempt.is_none());
                let runs = runs.iter().filter(|it| it.is_over() && !it.is_retry);
                let run = runs.max_by_key(|it| it.right).map(|it| (it.id, it.mark()));
                let (id, ours) = game.map(|it| (it.id, it.mark())).or(run)?;
                (ours, Some(sent), Some(id))
            }
        };
        Some(Comparison { start, ours, theirs, game })
    }

    /// Notes whose result a game or a run is set against.
    pub(crate) fn set_friend(&mut self, id: GameId, friend: Option<Mark>) {
        match self.learning.runs.iter().position(|it| it.id == id) {
            Some(place) => self.learning_mut().runs[place].exchange.friend = friend,
            None => self.change(id, |entry| entry.exchange.friend = friend),
        }
    }
}
