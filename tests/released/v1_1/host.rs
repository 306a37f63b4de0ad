//! The game in a host that has no window, on 14 March 2026.

use bevy::prelude::*;
use chrono::{DateTime, NaiveDate};
use tempfile::TempDir;
use twenty48::{
    add_game,
    launch::{Launch, headless_plugins},
    logic::Calendar,
    messages::{Intent, Notice},
    navigation::{Screen, Screens},
    options::Options,
    platform::{Device, DeviceEvent, Disk, Inbox},
    profile::Profile,
};

pub(super) struct BareDevice;

impl Device for BareDevice {}

pub(super) fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).expect("a date")
}

pub(super) struct Embedded {
    app: App,
    inbox: Inbox,
    /// Every notice since the launch.
    pub(super) notices: Vec<Notice>,
    _folder: TempDir,
}

#[derive(Resource, Default)]
struct Heard(Vec<Notice>);

fn listen(mut notices: MessageReader<Notice>, mut heard: ResMut<Heard>) {
    heard.0.extend(notices.read());
}

impl Embedded {
    /// A first launch, with a classic game from seed 7.
    pub(super) fn on(device: impl Device + 'static) -> Self {
        let (folder, inbox) = (tempfile::tempdir().expect("a folder"), Inbox::default());
        let noon = || DateTime::parse_from_rfc3339("2026-03-14T12:00:00+01:00").expect("a time");
        let mut app = App::new();
        app.add_plugins(headless_plugins(Window::default())).insert_resource(Calendar(noon));
        let launch = Launch {
            options: Options { seed: Some(7), ..default() },
            device: Box::new(device),
            inbox: inbox.clone(),
            medium: Box::new(Disk::new(folder.path())),
        };
        add_game(&mut app, launch);
        app.init_resource::<Heard>().add_systems(Last, listen).finish();
        let mut host = Self { app, inbox, notices: Vec::new(), _folder: folder };
        host.run();
        host
    }

    pub(super) fn send(&mut self, intents: impl IntoIterator<Item = Intent>) {
        self.app.world_mut().write_message_batch(intents);
        self.run();
    }

    pub(super) fn post(&mut self, event: DeviceEvent) {
        self.inbox.post(event);
        self.run();
    }

    pub(super) fn profile(&self) -> &Profile {
        self.app.world().resource()
    }

    pub(super) fn screen(&self) -> Screen {
        self.app.world().resource::<Screens>().front()
    }

    fn run(&mut self) {
        (0..5).for_each(|_| self.app.update());
        self.notices.append(&mut self.app.world_mut().resource_mut::<Heard>().0);
    }
}
