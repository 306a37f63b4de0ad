//! What can be asked of the game, and what it reports.

use std::{fmt::Debug, ops::Deref, sync::Arc};

use bevy::prelude::Message;
use twenty48::{
    messages::{Change, Feats, Intent, Notice, Outcome, Transfer},
    navigation::Screen,
    persistence::{BackupError, Fault},
    profile::{Backup, GameId, Mode, Settings},
    replay::{Playback, Replayed},
};
use twenty48_board::{Board, CodeError, Direction, Game, Position, Step};

implements!(Intent: Message + Clone + Debug + PartialEq);
const _: [Intent; 9] = {
    use Intent::*;
    [Undo, Redo, Restart, KeepGoing, Hint, Autoplay, StopAutoplay, Back, ToggleReading]
};
const _: [fn(Direction) -> Intent; 2] = [Intent::Move, Intent::Read];
const _: fn(Mode) -> Intent = Intent::Play;
const _: [fn(GameId) -> Intent; 3] = [Intent::Resume, Intent::Delete, Intent::Review];
const _: [fn(Game) -> Intent; 3] = [Intent::Begin, Intent::Practise, Intent::WatchShared];
const _: fn(Settings) -> Intent = Intent::Configure;
const _: [fn(Arc<Backup>) -> Intent; 2] = [Intent::Import, Intent::CatchUp];
const _: fn(Board, Direction) -> Intent = Intent::CoachMove;
const _: fn(GameId, usize) -> Intent = Intent::Watch;
const _: fn(Playback) -> Intent = Intent::Playback;
const _: fn(Screen) -> Intent = Intent::Open;
const _: fn(Transfer) -> Intent = Intent::Transfer;

implements!(Transfer, Change, Outcome, Feats, Notice, Screen: Copy + Debug + Eq);
const _: [Transfer; 3] = [Transfer::Paste, Transfer::SaveBackup, Transfer::OpenBackup];
const _: [fn(GameId) -> Transfer; 3] =
    [Transfer::ShareGame, Transfer::ShareSeed, Transfer::ShareResult];

const _: [fn(Step) -> Change; 3] = [Change::Moved, Change::Undone, Change::Redone];
const _: fn(Direction) -> Change = Change::Blocked;
const _: Change = Change::Replaced;

implements!(Outcome, Notice: Message);
fields!(Outcome { change: Change, position: Position, best: u64, won: bool, over: bool });
fields!(Outcome { feats: Feats });
const _: fn(&Outcome) -> bool = Outcome::ends_game;
implements!(Feats: Default);
fields!(Feats { win: bool, new_best: bool, new_tile: bool });

const _: [Notice; 7] = {
    use Notice::*;
    [NoHelp, Mended, ReplaysEvicted, NoReplay, Copied, BackupSaved, TransferFailed]
};
const _: fn(GameId) -> Notice = Notice::PutAway;
const _: fn(Fault) -> Notice = Notice::Unreadable;
const _: fn(usize) -> Notice = Notice::Imported;
const _: fn(CodeError) -> Notice = Notice::BadCode;
const _: fn(BackupError) -> Notice = Notice::BadBackup;

const _: [Screen; 10] = {
    use Screen::*;
    [Game, Replay, Menu, Modes, Settings, Coach, Review, Transfer, Help, About]
};
const _: [fn(usize) -> Screen; 2] = [Screen::History, Screen::Licence];
const _: [fn(GameId) -> Screen; 2] = [Screen::Entry, Screen::Delete];
const _: fn(Mode) -> Screen = Screen::Statistics;
const _: fn(Screen) -> bool = Screen::has_board;

implements!(Playback: Copy + Debug + PartialEq);
const _: [Playback; 5] = {
    use Playback::*;
    [Back, Forward, Toggle, Faster, PlayOn]
};
const _: fn(f32) -> Playback = Playback::Seek;
const _: fn(isize) -> Playback = Playback::Skip;
implements!(Replayed: Message + Copy + Debug + Deref<Target = Change>);
const _: fn(Change) -> Replayed = Replayed;

#[test]
fn the_game_and_a_replay_have_a_board_and_pages_do_not() {
    let screens = [Screen::Game, Screen::Replay, Screen::Menu, Screen::History(0)];
    assert_eq!(screens.map(Screen::has_board), [true, true, false, false]);
}
