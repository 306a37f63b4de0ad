//! The one thing most worth saying above the board, and what is offered beside it.

use twenty48_board::{MAX_RANK, Rules};

use super::{Ending, Hint, Showing, Shown};
use crate::{
    model::{FIRST_MILESTONE, Fault, Intent, Mode, Notice, Profile, Screen},
    text::{Key, Words, msg, say, tile},
};

/// A first tile is praised for so many moves.
const PRAISE_MOVES: usize = 8;

#[derive(PartialEq)]
pub(crate) struct Status {
    pub(crate) line: Line,
    /// The label of each button, and what it does.
    pub(crate) offers: Vec<(Key, Intent)>,
}

#[derive(PartialEq)]
pub(crate) enum Line {
    News(String),
    Calm(String),
    Praise(String),
    /// A rank, and how near it is in fiftieths.
    NextTile(u8, u8),
    /// Those of the result with this score.
    Figures(u64),
    Nothing,
}

impl Showing<'_> {
    pub(crate) fn status(
        &self,
        notice: Option<Notice>,
        fault: Option<Fault>,
        words: &Words,
    ) -> Status {
        // A game that was put away is told of last, since that is untrue while saving fails.
        let notice =
            notice.filter(|it| !matches!(it, Notice::PutAway(_))).map(|it| words.notice(it));
        let line = match self.shown() {
            Shown::Game => return self.status_of_game(notice, fault, words),
            Shown::Study(study) => notice
                .or_else(|| study.remark(&self.ratings, words))
                .map_or(Line::Nothing, Line::News),
            Shown::Replay(_) => {
                let reason = self.mistake().map(|it| {
                    say!(words, NUMBERED_REASON, turn = it.turn + 1, reason = words.reason(it))
                });
                notice.or(reason).map_or(Line::Calm(words.get(msg::PLAY_ON_NOTE)), Line::News)
            }
        };
        Status { line, offers: Vec::new() }
    }

    fn status_of_game(
        &self,
        notice: Option<String>,
        fault: Option<Fault>,
        words: &Words,
    ) -> Status {
        let (game, profile, session) = (self.game(), &*self.profile, &self.session);
        let next = match self.reading.cell() {
            Some(_) => Some((msg::DONE, Intent::ToggleReading)),
            None if session.is_autoplaying() => Some((msg::STOP, Intent::StopAutoplay)),
            None if session.paused => Some((msg::GO_ON, Intent::KeepGoing)),
            None => game.next_turn().map(|_| (msg::REDO, Intent::Redo)),
        };
        let mut offers = Vec::from_iter(next.into_iter().chain(way_back(profile)));
        let line = match (*self.hint, self.ending().filter(|_| offers.is_empty())) {
            _ if let Some(notice) = notice => Line::News(notice),
            _ if let Some(cell) = self.reading.cell() => {
                Line::News(words.cell(&game.position().board, cell))
            }
            _ if session.is_autoplaying() => Line::News(words.get(msg::AUTOPLAYING)),
            (Hint::Thinking(_), _) => Line::Calm(words.get(msg::THINKING)),
            (Hint::Ready(..), _) => {
                // The reason needs most of the line, but a side trip keeps its way back.
                offers.retain(|(label, _)| *label == msg::MY_GAME);
                self.rated().map_or(Line::Nothing, |it| Line::News(words.merit(it)))
            }
            _ if let Some(fault) = fault => Line::News(words.save_fault(fault)),
            _ if session.paused => Line::Nothing,
            _ if let Some(today) = self.todays_instead() => {
                offers.insert(0, (msg::TODAYS, today));
                if offers.len() > 1 { Line::Nothing } else { Line::Calm(words.get(msg::NEW_DAY)) }
            }
            (_, Some(Ending::Over)) if profile.could_use_lessons() => {
                offers.push((msg::LESSONS, Intent::Open(Screen::Lessons)));
                Line::Calm(words.get(msg::LESSONS_OFFER))
            }
            (_, Some(Ending::Over)) => Line::Figures(game.position().score),
            (_, Some(Ending::Won)) => Line::Nothing,
            (_, None) => standing(profile, words),
        };
        Status { line, offers }
    }

    /// The way from an earlier day's game or finished puzzle to today's, while that is untouched.
    fn todays_instead(&self) -> Option<Intent> {
        let (profile, entry, today) = (&self.profile, self.profile.entry(), self.calendar.today());
        entry.day().filter(|&day| day < today)?;
        match entry.is_race() {
            true => (entry.is_settled() && profile.puzzle_result(today).is_none())
                .then_some(Intent::Puzzle(today)),
            false => profile
                .daily_in_progress(today)
                .is_none_or(|it| !it.is_under_way())
                .then_some(Intent::PlayNow(Mode::Daily)),
        }
    }
}

/// The one tap that leads to the player's own game, from a side trip or after a restart.
fn way_back(profile: &Profile) -> Option<(Key, Intent)> {
    if profile.entry().counts() {
        return profile.put_away().map(|left| (msg::BRING_BACK, Intent::Resume(left.id)));
    }
    let classic = Intent::PlayNow(Mode::Rules(Rules::default()));
    Some((msg::MY_GAME, profile.own_game().map_or(classic, |own| Intent::Resume(own.id))))
}

/// What there is to say when nothing has happened.
fn standing(profile: &Profile, words: &Words) -> Line {
    let entry = profile.entry();
    let (board, peak) = (entry.position.board, entry.peaks.rank);
    let is_fresh = |&made: &usize| (made..made + PRAISE_MOVES).contains(&entry.moves);
    if entry.is_set_task() || entry.friend().is_some() {
        match entry.is_settled() {
            true => Line::Calm(words.kind(entry)),
            false => Line::News(words.aim(profile)),
        }
    } else if !entry.counts() {
        Line::Calm(words.get(msg::NO_RECORD))
    } else if entry.peaks.milestones.get(&peak).is_some_and(is_fresh)
        && entry.moves > 0
        && profile.is_at_new_height()
    {
        Line::Praise(say!(words, FIRST_TILE, tile = tile(peak)))
    } else if profile.put_away().is_some() {
        Line::Calm(words.get(msg::PUT_AWAY))
    } else if profile.is_newcomer() {
        Line::News(say!(words, HOW_TO_MOVE, tile = tile(entry.rules.goal_rank())))
    } else {
        // The meter shows the sum of the tiles. It starts again from empty at each new top tile.
        let next = (board.highest_rank() + 1).clamp(FIRST_MILESTONE, MAX_RANK);
        let worth = |rank: u8| f32::from(rank).exp2();
        let from = if board.highest_rank() + 1 == next && next > FIRST_MILESTONE {
            worth(next - 1)
        } else {
            0.0
        };
        let total: f32 = board.tiles().map(|tile| worth(tile.rank)).sum();
        Line::NextTile(next, ((total - from) / (worth(next) - from) * 50.0).min(49.0) as u8)
    }
}
