//! One device: the game's logic and store, with no interface.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use chrono::{DateTime, FixedOffset, NaiveDate, Utc};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use twenty48::{
    launch::Launch,
    logic::{Calendar, Luck},
    messages::{Intent, Notice},
    persistence::{Fault, SaveFault, Saver},
    profile::Profile,
    unstable::{Stopwatch, add_logic},
};

use crate::support::{
    clock::NOW,
    fakes::{Memory, Phone, Shared, stopwatch},
    games::CORNERWARDS,
};

pub struct Device {
    pub app: App,
    pub phone: Shared<Phone>,
    pub memory: Shared<Memory>,
    pub zone: FixedOffset,
    /// Those of the last frame.
    pub notices: Vec<Notice>,
}

/// Moves the time that all devices share.
pub fn pass(time: Duration) {
    NOW.set(NOW.get() + time);
}

pub fn now() -> DateTime<Utc> {
    NOW.get().to_utc()
}

impl Device {
    pub fn launch(memory: Shared<Memory>, zone: FixedOffset, luck: u64) -> Self {
        let (mut app, phone) = (App::new(), Shared::<Phone>::default());
        let (inbox, medium) = (phone.get().inbox.clone(), Box::new(memory.clone()));
        app.add_plugins((TimePlugin, WindowPlugin::default()))
            .insert_resource(Luck(StdRng::seed_from_u64(luck)))
            .insert_resource(Calendar(|| NOW.get()))
            .insert_resource(Stopwatch(stopwatch));
        add_logic(
            &mut app,
            Launch { options: default(), device: Box::new(phone.clone()), inbox, medium },
        );
        let mut device = Self { app, phone, memory, zone, notices: Vec::new() };
        device.frame(Duration::ZERO);
        device
    }

    /// Runs a frame after some time, and lets the saver catch up, so that a seed always goes one way.
    pub fn frame(&mut self, after: Duration) {
        NOW.set((NOW.get() + after).with_timezone(&self.zone));
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(after)).update();
        self.notices = self.app.world_mut().resource_mut::<Messages<Notice>>().drain().collect();
        self.app.world().resource::<Saver>().flush();
    }

    pub fn intend(&mut self, intents: impl IntoIterator<Item = Intent>) {
        self.app.world_mut().write_message_batch(intents);
        self.frame(Duration::from_millis(10));
    }

    /// Plays towards a corner, and on past a win.
    pub fn play(&mut self, moves: usize) {
        let (mut game, undos) = (self.profile().game().clone(), self.profile().entry().undos);
        let steps = std::iter::from_fn(|| {
            CORNERWARDS.iter().find_map(|&way| game.play_after_undos(way, undos))
        });
        let moves = Vec::from_iter(steps.take(moves).map(|step| Intent::Move(step.turn.direction)));
        self.intend(moves.into_iter().chain([Intent::KeepGoing]));
    }

    pub fn profile(&self) -> &Profile {
        self.app.world().resource()
    }

    /// The entry of the game in play, as it is stored.
    pub fn entry(&self) -> Value {
        json!(self.profile().entry())
    }

    pub fn today(&self) -> NaiveDate {
        now().with_timezone(&self.zone).date_naive()
    }

    /// What the player is told about saving.
    pub fn fault(&mut self) -> Option<Fault> {
        self.frame(Duration::ZERO);
        self.app.world().resource::<SaveFault>().0
    }
}
