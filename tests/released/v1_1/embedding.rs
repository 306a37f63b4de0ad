//! What the game asks of a device, and what a device can tell it.

use std::{cell::RefCell, process::ExitCode, rc::Rc};

use accesskit::TreeUpdate;
use bevy::{audio::Decodable, prelude::*};
use twenty48::{
    audio::{PEAK, Sound},
    messages::{Intent, Transfer},
    navigation::Screen,
    platform::{Device, DeviceEvent, Haptic},
};
use twenty48_board::{Challenge, Direction, Game, Pasted, Rules};
use twenty48_coach::DailyPuzzle;

use super::host::{BareDevice, Embedded, march};

const _: fn() -> ExitCode = twenty48::run;

const _: Haptic = Haptic::Win;
const _: [DeviceEvent; 4] = {
    use DeviceEvent::*;
    [StoreRegained, SavesAtRisk, Back, SoundLost]
};
const _: fn(u8) -> DeviceEvent = DeviceEvent::PadButton;
const _: fn(i8, i8) -> DeviceEvent = DeviceEvent::PadStick;

const _: Sound = Sound::FirstTile;
const _: fn(u8, u8) -> Sound = Sound::Chord;

const SITE: &str = "https://games.example/twenty48/";

#[derive(Default)]
struct Asked {
    tree: Option<TreeUpdate>,
    depth: usize,
    shared: String,
}

/// It has every new method, and cannot leave its thread.
#[derive(Clone, Default)]
struct FullDevice(Rc<RefCell<Asked>>);

impl Device for FullDevice {
    fn locales(&self) -> Vec<String> {
        vec!["de-CH".into(), "en".into()]
    }

    fn text_scale(&self) -> f32 {
        1.5
    }

    fn is_touch_screen(&self) -> bool {
        true
    }

    fn has_reader(&self) -> bool {
        true
    }

    fn describe(&self, tree: TreeUpdate) {
        self.0.borrow_mut().tree = Some(tree);
    }

    fn site(&self) -> Option<String> {
        Some(SITE.into())
    }

    fn share(&self, text: &str) {
        self.0.borrow_mut().shared = text.into();
    }

    fn expect_back(&self, depth: usize) {
        self.0.borrow_mut().depth = depth;
    }

    fn window_size(&self) -> Option<UVec2> {
        Some(uvec2(780, 1_688))
    }

    fn keep_screen_on(&self, _is_kept_on: bool) {}
    fn claim_swipes(&self, _area: Option<IRect>) {}
    fn protect_saves(&self, _may_advise: bool) {}
    fn give_up(&self) {}
    fn log(&self, _line: &str) {}
}

#[test]
fn a_device_may_leave_out_every_new_method() {
    let device: &dyn Device = &BareDevice;
    assert_eq!((device.locales(), device.text_scale(), device.window_size()), (vec![], 1.0, None));
    assert!(!device.is_touch_screen() && !device.has_reader());
}

#[test]
fn a_device_with_a_reader_is_given_a_whole_tree() {
    let device = FullDevice::default();
    let _host = Embedded::on(device.clone());
    let update = device.0.borrow_mut().tree.take().unwrap();
    let root = update.tree.unwrap().root;
    for wanted in [root, update.focus] {
        assert!(update.nodes.iter().any(|(id, _)| *id == wanted));
    }
}

#[test]
fn a_device_is_told_to_expect_back_and_its_back_closes_a_screen() {
    let device = FullDevice::default();
    let mut host = Embedded::on(device.clone());
    host.send([Intent::Open(Screen::Help)]);
    assert_eq!(device.0.borrow().depth, 1);
    host.post(DeviceEvent::Back);
    assert_eq!((host.screen(), device.0.borrow().depth), (Screen::Game, 0));
}

#[test]
fn a_gamepad_makes_moves() {
    // The standard layout's number for Left on the cross.
    for event in [DeviceEvent::PadButton(14), DeviceEvent::PadStick(-100, 0)] {
        let mut host = Embedded::on(BareDevice);
        host.post(event);
        let mut game = Game::new(Rules::default(), 7);
        game.play(Direction::Left).unwrap();
        assert_eq!(host.profile().game(), &game);
    }
}

#[test]
fn a_puzzles_result_is_shared_as_a_challenge_on_the_devices_site() {
    let (device, day) = (FullDevice::default(), march(14).to_epoch_days());
    let (mut host, puzzle) = (Embedded::on(device.clone()), DailyPuzzle::on(day));
    host.send([Intent::Puzzle(march(14))]);
    host.send(puzzle.solution().turns().map(|turn| Intent::Move(turn.direction)));
    host.send([Intent::Transfer(Transfer::ShareResult(host.profile().entry().id))]);

    let shared = device.0.borrow().shared.clone();
    let challenge = Challenge::Puzzle { day, moves: puzzle.par.try_into().ok() };
    assert!(shared.contains(SITE), "{shared}");
    assert_eq!(Pasted::read(&shared), Ok(Pasted::Challenge(challenge)));
}

#[test]
fn the_new_sounds_are_heard_and_stay_under_the_peak() {
    for sound in [Sound::FirstTile, Sound::Chord(5, 3)] {
        let loudest = sound.decoder().map(f32::abs).fold(0.0, f32::max);
        assert!(loudest > 0.0 && loudest <= PEAK && !sound.duration().is_zero());
    }
}
