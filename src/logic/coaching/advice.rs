//! Hints and autoplay.

use std::time::Duration;

use bevy::prelude::*;
use twenty48_board::{Board, Direction, Rules};
use twenty48_coach::{Coach, Effort, Thinker};

use super::work_for;
use crate::game::{
    host::Pace,
    logic::{Games, Session},
    model::{GameSystems, Intent, Kind, Level, Profile},
};

/// Tiles may be moving, and a frame at 120 Hz lasts 8 ms.
const SHARE_OF_A_FRAME: Duration = Duration::from_millis(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .init_resource::<Adviser>()
        .add_systems(Update, (work_on_hint, autoplay).chain().in_set(GameSystems::Derive));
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

/// The coach, made when first needed, and the question it is working on.
#[derive(Resource, Default)]
struct Adviser {
    coach: Option<(Rules, Coach)>,
    thinker: Option<(Effort, Thinker)>,
}

impl Adviser {
    /// Thinks a little about the current board. Work on any other is thrown away.
    fn best_move(&mut self, profile: &Profile, effort: Effort) -> Option<Direction> {
        let (rules, board) = (profile.game().rules(), profile.game().position().board);
        if self.coach.take_if(|(taught, _)| *taught != rules).is_some() {
            self.thinker = None;
        }
        self.thinker.take_if(|(begun, thinker)| (*begun, thinker.board()) != (effort, board));
        let (_, coach) = self.coach.get_or_insert_with(|| (rules, Coach::new(rules)));
        let (_, thinker) =
            self.thinker.get_or_insert_with(|| (effort, Thinker::new(rules, board, effort)));
        let advice = work_for(SHARE_OF_A_FRAME, || thinker.think(coach))?;
        self.thinker = None;
        advice.best()
    }
}

pub(in super::super) fn ask_for_hint(mut games: Games, mut hint: ResMut<Hint>) {
    if games.take_help() {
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
            games.branch(Kind::Autoplay, &games.profile.game().clone());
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

fn work_on_hint(
    profile: Res<Profile>,
    mut hint: ResMut<Hint>,
    mut adviser: ResMut<Adviser>,
    mut pace: Pace,
) {
    let board = profile.game().position().board;
    match *hint {
        Hint::Thinking(asked) | Hint::Ready(asked, _) if asked != board => *hint = Hint::None,
        Hint::Thinking(_) => match adviser.best_move(&profile, Effort::Hint) {
            Some(direction) => *hint = Hint::Ready(board, direction),
            None => pace.stay_awake(),
        },
        Hint::None | Hint::Ready(..) => {}
    }
}

fn autoplay(
    session: Res<Session>,
    profile: Res<Profile>,
    mut adviser: ResMut<Adviser>,
    mut intents: MessageWriter<Intent>,
    mut pace: Pace,
) {
    let pause = match profile.settings.autoplay {
        Level::Low => Duration::from_millis(600),
        Level::Medium => Duration::from_millis(180),
        Level::High => Duration::ZERO,
    };
    if session.is_autoplaying()
        && session.moved_at().is_none_or(|moved| pace.reached(moved + pause))
    {
        let board = profile.game().position().board;
        let best = adviser.best_move(&profile, Effort::Fast);
        intents.write_batch(best.map(|direction| Intent::CoachMove(board, direction)));
        pace.stay_awake();
    }
}
