//! What a host needs to start the game, and the state that it can read.

use std::{
    cell::RefCell, fmt::Debug, hash::Hash, ops::Deref, process::ExitCode, rc::Rc, time::Duration,
};

use bevy::{app::PluginGroupBuilder, prelude::*};
use chrono::{DateTime, FixedOffset, NaiveDate};
use rand::rngs::StdRng;
use twenty48::{
    GameSystems, add_game,
    coaching::{Hint, Reviewing},
    launch::{Launch, headless_plugins, windowed_plugins},
    logic::{Calendar, Luck, Session},
    messages::{Change, Intent, Outcome},
    navigation::{Reading, Screen, Screens},
    options::{Options, parse_board, parse_size},
    persistence::{Medium, SaveFault, Saver},
    platform::{self, Device, DeviceEvent, Disk, Haptic, Host, Inbox, Insets, Surroundings},
    profile::{GameId, Profile},
    replay::Replay,
};
use twenty48_board::{Board, Cell, Direction, Game, Rules, Size};
use twenty48_coach::{Mistake, Review};

const _: fn(&mut App, Launch) = add_game;
const _: fn() -> ExitCode = platform::main;
const _: fn(Launch, Window) -> App = Launch::windowed;
const _: [fn(Window) -> PluginGroupBuilder; 2] = [headless_plugins, windowed_plugins];
literal!(Launch { options: Options, device: Box<dyn Device>, inbox: Inbox, medium: Box<dyn Medium> });

implements!(GameSystems: SystemSet + Copy + Debug + Eq + Hash);
const _: [GameSystems; 8] = {
    use GameSystems::*;
    [Input, Request, Logic, Derive, Ui, Tween, Persistence, Feedback]
};

implements!(Options: Resource + Clone + Debug + Default);
literal!(Options { size: Option<Size>, seed: Option<u64>, board: Option<Board>, trace: bool, controls: bool });
const _: fn(&str) -> Result<Size, String> = parse_size;
const _: fn(&str) -> Result<Board, String> = parse_board;

const _: fn(Box<dyn Device>) -> Host = Host;
const _: fn(&Host) -> &Box<dyn Device> = Deref::deref;
implements!(Surroundings, Insets: Copy + Debug + Default + PartialEq);
implements!(Surroundings: Resource);
literal!(Surroundings { insets: Insets, dark: Option<bool>, reduced_motion: bool });
literal!(Insets { left: f32, top: f32, right: f32, bottom: f32 });
implements!(Haptic: Copy + Debug + Eq);
const _: [Haptic; 3] = [Haptic::Merge, Haptic::Refusal, Haptic::Success];
implements!(DeviceEvent: Message + Clone + Debug + Eq);
const _: fn(String) -> DeviceEvent = DeviceEvent::Text;
const _: [DeviceEvent; 5] = {
    use DeviceEvent::*;
    [Changed, Copied, FileSaved, TooLarge, Failed]
};
implements!(Inbox: Resource + Clone + Default);
const _: fn(&Inbox, DeviceEvent) = Inbox::post;
const _: fn(&Inbox) = Inbox::wake;
const _: fn(&Inbox, Box<dyn Fn() + Send + Sync>) = Inbox::set_waker;
const _: fn(&Inbox) -> Vec<DeviceEvent> = Inbox::take;

implements!(Calendar: Resource + Copy + Default);
const _: fn(fn() -> DateTime<FixedOffset>) -> Calendar = Calendar;
const _: fn(&Calendar) -> NaiveDate = Calendar::today;
const _: fn(&Calendar, i64) -> NaiveDate = Calendar::date_at;
implements!(Luck, Session: Resource + Default);
const _: fn(StdRng) -> Luck = Luck;
const _: [fn(&Session) -> bool; 2] = [Session::is_celebrating, Session::is_autoplaying];
const _: fn(&Session) -> Option<GameId> = Session::left_behind;
const _: fn(&Session, &Profile) -> Option<GameId> = Session::restart_to_undo;
const _: fn(&Session) -> Option<Duration> = Session::moved_at;

implements!(Screens: Resource + Clone + Debug + Default + PartialEq);
const _: fn(&Screens) -> Screen = Screens::front;
const _: fn(&Screens) -> usize = Screens::depth;
const _: fn(&Screens, Screen) -> bool = Screens::is_open;
implements!(Reading: Resource + Copy + Debug + Default);
const _: fn(&Reading) -> Option<Cell> = Reading::cell;

implements!(Replay, Reviewing: Resource);
const _: fn(&Replay) -> &Game = Replay::game;
const _: fn(&Replay) -> Option<GameId> = Replay::source;
const _: fn(&Replay) -> u32 = Replay::speed;
const _: fn(&Replay) -> bool = Replay::is_playing;
const _: fn(&Reviewing) -> GameId = Reviewing::game;
const _: fn(&Reviewing) -> u8 = Reviewing::percent;
const _: fn(&Reviewing) -> Option<&Review> = Reviewing::review;
const _: for<'a> fn(&'a Reviewing, &Replay) -> Option<&'a Mistake> = Reviewing::mistake_in;
implements!(Hint: Resource + Copy + Debug + Default + Eq);
const _: fn(Board) -> Hint = Hint::Thinking;
const _: fn(Board, Direction) -> Hint = Hint::Ready;
const _: fn(Hint) = |(Hint::None | Hint::Thinking(_) | Hint::Ready(..))| ();

struct BareDevice;

impl Device for BareDevice {}

/// It has every method, and cannot leave its thread.
struct FullDevice {
    traced: Rc<RefCell<Vec<String>>>,
}

impl Device for FullDevice {
    fn surroundings(&self) -> Surroundings {
        Surroundings { dark: Some(true), ..default() }
    }

    fn has_haptics(&self) -> bool {
        true
    }

    fn trace(&self, line: &str) {
        self.traced.borrow_mut().push(line.to_owned());
    }

    fn vibrate(&self, _haptic: Haptic) {}
    fn announce(&self, _text: &str) {}
    fn match_background(&self, _background: Srgba, _dark: bool) {}
    fn share(&self, _text: &str) {}
    fn paste(&self) {}
    fn save_file(&self, _name: &str, _contents: String) {}
    fn open_file(&self, _max_bytes: usize) {}
    fn leave(&self) {}
    fn ready(&self) {}
}

#[test]
fn a_host_plays_a_move_without_a_window() {
    let traced = Rc::default();
    let devices: [Box<dyn Device>; 2] =
        [Box::new(BareDevice), Box::new(FullDevice { traced: Rc::clone(&traced) })];
    for device in devices {
        let folder = tempfile::tempdir().unwrap();
        let surroundings = device.surroundings();
        let options = Options { seed: Some(7), trace: true, ..default() };
        let medium = Box::new(Disk::new(folder.path()));
        let mut app = App::new();
        app.add_plugins(headless_plugins(Window::default()));
        add_game(&mut app, Launch { options, device, inbox: Inbox::default(), medium });
        app.finish();
        (0..5).for_each(|_| app.update());
        app.world_mut().write_message(Intent::Move(Direction::Left));
        app.update();

        let mut game = Game::new(Rules::default(), 7);
        let step = game.play(Direction::Left).unwrap();
        let world = app.world();
        let outcomes = world.resource::<Messages<Outcome>>();
        let last = outcomes.get_cursor().read(outcomes).last().copied().unwrap();
        assert_eq!((last.change, last.position), (Change::Moved(step), step.after));
        assert_eq!(world.resource::<Profile>().game(), &game);
        assert_eq!(world.resource::<Screens>().front(), Screen::Game);
        assert_eq!(world.resource::<Surroundings>(), &surroundings);
        world.resource::<Saver>().flush();
        assert_eq!(world.resource::<SaveFault>(), &SaveFault(None));
    }
    assert!(traced.borrow().iter().any(|line| line.contains(r#""event":"move""#)));
}

#[test]
fn options_are_parsed() {
    assert_eq!(parse_size("5").map(Size::get), Ok(5));
    assert_eq!(parse_board("[[2,0,0],[0,0,0],[0,0,8]]").map(|board| board.highest_rank()), Ok(3));
    assert!(parse_size("9").is_err() && parse_board("[[2]]").is_err());
}

#[test]
fn an_inbox_gives_each_event_once() {
    let inbox = Inbox::default();
    inbox.clone().post(DeviceEvent::Copied);
    assert_eq!([inbox.take(), inbox.take()], [vec![DeviceEvent::Copied], vec![]]);
}
