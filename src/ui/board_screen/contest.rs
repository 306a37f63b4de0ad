//! What each kind of contest adds to the board's screen.

use std::time::Duration;

use crate::{
    logic::Showing,
    model::{Contest, Entry, Intent, Transfer, Unit},
    text::{Key, Words, msg},
    ui::icon::Icon,
};

/// The captions and the figures of the two cards, for the game in play.
pub(super) fn cards(showing: &Showing, words: &Words, now: Duration) -> [(Key, String); 2] {
    let (profile, entry) = (&showing.profile, showing.profile.entry());
    let (own, (caption, usual)) = match entry.unit() {
        Unit::Points => {
            ((msg::SCORE, words.number(entry.position.score)), (msg::BEST, Some(profile.best())))
        }
        Unit::Moves => {
            ((msg::MOVES_MADE, words.number(entry.moves as u64)), (msg::PAR, showing.par()))
        }
        Unit::Milliseconds => (
            (msg::TIME, words.clock(showing.session.sprint_time(entry, now))),
            (msg::BEST, profile.sprint_to_beat().and_then(Entry::figure)),
        ),
    };
    let (caption, other) = entry
        .friend()
        .and_then(|it| it.figure)
        .map_or((caption, usual), |it| (msg::TO_BEAT, Some(it)));
    [own, (caption, words.figure(entry.unit(), other))]
}

/// The buttons of a result, the main one first.
pub(super) fn buttons(showing: &Showing) -> Vec<(Icon, Key, Intent)> {
    let entry = showing.profile.entry();
    let label = if entry.friend().is_some() { msg::SEND_BACK } else { msg::CHALLENGE };
    let send = (Icon::CHALLENGE, label, Intent::Transfer(Transfer::ShareResult(entry.id)));
    let review = match entry.is_race() {
        true => (Icon::HISTORY, msg::REPLAY, Intent::Watch(entry.id, 0)),
        false => (Icon::COACH, msg::REVIEW, Intent::Review(entry.id)),
    };
    let again = |label| (Icon::RESTART, label, Intent::Restart);
    match entry.contest() {
        Some(Contest::Puzzle { date, .. }) if let Ok(puzzle) = showing.puzzles.on(date) => {
            let solution = Intent::WatchShared(puzzle.solution());
            vec![send, again(msg::RETRY), (Icon::PLAY, msg::SOLUTION, solution), review]
        }
        Some(Contest::Sprint { .. }) if entry.friend().is_none() => {
            vec![again(msg::AGAIN), send, review]
        }
        _ => vec![send, again(msg::RETRY), review],
    }
}
