//! The union of all copies of one game.
//!
//! It depends on nothing but the set of copies, so devices agree however they merge.

use twenty48_board::{Game, Position};

use super::{Entry, GameId};

/// One way that a game went, with its turns if they are still kept.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) entry: Entry,
    pub(super) game: Option<Game>,
}

/// The lines that no other holds, each with all that its copies know and a name of its own.
pub(super) fn union(family: GameId, mut copies: Vec<Line>) -> Vec<Line> {
    // Whatever holds another copy comes before it.
    copies.sort_by_key(|Line { entry, game }| {
        std::cmp::Reverse((
            game.as_ref().map(Game::recorded),
            entry.moves,
            entry.deleted,
            entry.played_at,
        ))
    });
    let mut lines: Vec<Line> = Vec::new();
    for copy in copies {
        let holders = lines.iter_mut().filter(|line| line.holds(&copy));
        if holders.map(|line| line.entry.absorb(&copy.entry)).count() == 0 {
            lines.push(copy);
        }
    }
    lines.sort_by_cached_key(|Line { entry, game }| {
        (
            game.is_none(),
            game.as_ref().map(Game::to_code),
            entry.position.score,
            entry.position.board.values(),
        )
    });
    // With undo, a second line may be no more than moves that were taken back.
    let may_be_apart = lines.len() > 1 && lines.iter().all(|line| line.entry.undos == 0);
    for place in 0..lines.len() {
        let mut others = lines[..place].iter().chain(&lines[place + 1..]);
        let apart = may_be_apart && others.all(|other| other.parts_from(&lines[place]));
        let entry = &mut lines[place].entry;
        // Steps of this size do not meet another game's name by accident.
        entry.id =
            GameId(family.0.wrapping_add(0x9E37_79B9_7F4A_7C15_u64.wrapping_mul(place as u64)));
        (entry.origin, entry.apart) = ((place > 0).then_some(family), apart);
    }
    lines
}

impl Line {
    /// Whether this is the other, or the other played on.
    pub(super) fn holds(&self, other: &Self) -> bool {
        let identity = |entry: &Entry| (entry.kind, entry.rules, entry.seed);
        identity(&self.entry) == identity(&other.entry)
            && match (&self.game, &other.game) {
                (Some(long), Some(short)) if long.start() == short.start() => {
                    long.turns().take(short.recorded()).eq(short.turns())
                }
                // The other was resumed after its turns were removed.
                (Some(_), Some(resumed)) if resumed.recorded() > 0 => false,
                (Some(game), _) => passes_through(game, other.entry.position),
                (None, None) => self.entry.position == other.entry.position,
                (None, Some(_)) => false,
            }
    }

    /// Of two lines that do not hold each other: whether it is sure that they went different ways.
    fn parts_from(&self, other: &Self) -> bool {
        let outruns = |game: &Game, entry: &Entry| game.recorded() >= entry.moves;
        match (&self.game, &other.game) {
            (Some(one), Some(other)) => one.start() == other.start(),
            (Some(game), None) if outruns(game, &other.entry) => true,
            (None, Some(game)) if outruns(game, &self.entry) => true,
            _ => [self, other].iter().all(|line| line.entry.position.board.is_over()),
        }
    }
}

fn passes_through(game: &Game, wanted: Position) -> bool {
    let mut turns = game.turns();
    std::iter::successors(Some(game.start()), |position| position.after(turns.next()?))
        .take_while(|position| position.score <= wanted.score)
        .any(|position| position == wanted)
}
