//! Hints and autoplay.

use std::time::Duration;

use bevy::prelude::*;
use twenty48_board::{Board, Direction, Rules};
use twenty48_coach::{Effort, Thinker};

use super::{Adviser, Ratings, analysis::Analysing};
use crate::{
    host::Pace,
    logic::{Games, Opening, Session},
    model::{GameSystems, Intent, Kind, Level, Profile},
};

pub(super) fn plugin(app: &mut App) {
    let hinting = (drop_old_hint.before(Analysing), finish_hint.after(Analysing));
    app.init_resource::<Hint>()
        .add_systems(Update, (hinting, autoplay).in_set(GameSystems::Derive));
}

/// The hint for the board on screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    /// None was asked for.
    #[default]
    None,
    /// The coach is working on this board.
    Thinking(Board),
    /// The best move on this board.
    Ready(Board, Direction),
}

impl Hint {
    pub(in super::super) fn board(self) -> Option<Board> {
        match self {
            Self::None => None,
            Self::Thinking(board) | Self::Ready(board, _) => Some(board),
        }
    }
}

pub(in super::super) fn ask_for_hint(mut games: Games, mut hint: ResMut<Hint>) {
    // Tiles wait while the win is shown, so a hint could not be followed.
    if matches!(*hint, Hint::Ready(board, _) if board == games.profile.game().position().board) {
        *hint = Hint::None;
    } else if !games.session.celebrating && games.take_help() {
        *hint = Hint::Thinking(games.profile.game().position().board);
    }
}

/// The coach plays a copy, so the player's own game stays as it is and still counts.
pub(in super::super) fn start_autoplay(mut games: Games) {
    // There is nothing to learn about one's own game before its first move.
    let may = if games.profile.entry().is_under_way() {
        games.take_help()
    } else {
        games.may_ask_coach()
    };
    if may {
        if games.profile.entry().kind != Kind::Autoplay {
            games.take_up(Opening::CopyOf(Kind::Autoplay, games.profile.game().clone()));
        }
        (games.session.autoplaying, games.session.celebrating) = (true, false);
    }
    games.show_board();
}

pub(in super::super) fn stop_autoplay(mut session: ResMut<Session>) {
    session.autoplaying = false;
}

pub(in super::super) fn make_move(
    In((board, direction)): In<(Board, Direction)>,
    mut games: Games,
) {
    if games.session.autoplaying && board == games.profile.game().position().board {
        games.make_move(direction);
    }
}

fn drop_old_hint(profile: Res<Profile>, mut hint: ResMut<Hint>) {
    if hint.board().is_some_and(|asked| asked != profile.game().position().board) {
        *hint = Hint::None;
    }
}

fn finish_hint(ratings: Res<Ratings>, mut hint: ResMut<Hint>) {
    if let Hint::Thinking(board) = *hint
        && let Some((best, _)) = ratings.of(board).and_then(|rated| rated.best)
    {
        *hint = Hint::Ready(board, best);
    }
}

fn autoplay(
    session: Res<Session>,
    profile: Res<Profile>,
    mut adviser: ResMut<Adviser>,
    mut thinking: Local<Option<(Rules, Thinker)>>,
    mut intents: MessageWriter<Intent>,
    mut pace: Pace,
) {
    // At the highest speed, a move has to come in every frame.
    let (pause, effort) = match profile.settings.autoplay {
        Level::Low => (Duration::from_millis(600), Effort::Hint),
        Level::Medium => (Duration::from_millis(180), Effort::Hint),
        Level::High => (Duration::ZERO, Effort::Fast),
    };
    if session.is_autoplaying()
        && session.moved_at().is_none_or(|moved| pace.reached(moved + pause))
    {
        let (rules, board) = (profile.game().rules(), profile.game().position().board);
        thinking.take_if(|(begun, thinker)| (*begun, thinker.board()) != (rules, board));
        let (_, thinker) =
            thinking.get_or_insert_with(|| (rules, Thinker::new(rules, board, effort)));
        let best = adviser.work(rules, |coach| thinker.think(coach)).and_then(|it| it.best());
        intents.write_batch(best.map(|direction| Intent::CoachMove(board, direction)));
        pace.stay_awake();
    }
}
