//! Two windows, or two tabs, on one store.

use bevy::prelude::*;
use twenty48::{
    messages::Intent,
    platform::{DeviceEvent, Disk},
    profile::{Theme, Volume},
};

use crate::{saving::catch_up, support::Player};

#[test]
fn a_second_copy_of_the_game_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let launch = |luck| Player::launch_on(Box::new(Disk::new(folder.path())), default(), luck);
    let mut first = launch(1);
    first.play(20);
    let mut second = launch(2);
    second.play(5);
    second.assert_shows("another window");
    first.play(20);
    drop(first);

    drop(second);
    let moves: Vec<_> = launch(3).profile().entries().map(|entry| entry.moves).collect();
    assert_eq!(moves, [40, 5]);
}

#[test]
fn a_setting_changed_in_a_second_window_changes_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let launch = |luck| Player::launch_on(Box::new(Disk::new(folder.path())), default(), luck);
    let (mut first, mut second) = (launch(1), launch(2));
    first.intend(Intent::Configure(first.profile().settings.with(|it| it.theme = Theme::Dark)));
    second.intend(Intent::Configure(second.profile().settings.with(|it| it.music = Volume::Low)));
    drop((first, second));
    let settings = launch(3).profile().settings;
    assert_eq!((settings.theme, settings.music), (Theme::Dark, Volume::Low));
}

#[test]
fn a_tab_that_the_player_returns_to_takes_up_what_the_other_left() {
    let mut first = Player::seeded(1);
    first.play(20);
    catch_up(&mut first);
    let old = first.profile().entry().id;
    let mut second = Player::launch(default(), first.memory.clone(), 2);
    second.key("r");
    second.play(15);
    second.key("u");
    second.intend(Intent::Delete(old));
    catch_up(&mut second);

    first.phone.get().inbox.post(DeviceEvent::StoreRegained);
    first.frames(1);
    catch_up(&mut first);
    assert_eq!(first.profile().game(), second.profile().game());
    assert!(first.profile().entries().eq(second.profile().entries()));
    first.settle();
    first.assert_tiles_rest();
}
