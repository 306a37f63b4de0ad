//! Turns touches, clicks, keys and assistive technology's requests into [`Intent`]s.

mod controls;
mod focus;
mod keys;
mod pointer;
mod swipe;

use std::collections::VecDeque;

use bevy::{
    a11y::ActionRequest, ecs::system::SystemParam, input::mouse::MouseScrollUnit, prelude::*,
    window::WindowEvent,
};
pub use controls::{Control, Controls, Pressed, Scroller};
pub use focus::Focus;
pub(crate) use focus::FocusRestored;
pub use swipe::Gesture;
use twenty48_board::Direction;

use crate::game::{
    host::{DeviceEvent, Host, Inbox, Pace, Surroundings},
    logic::{Reading, Session},
    model::{GameSystems, Intent, Playback, Profile, Screen, Screens},
};

const WHEEL_LINE: f32 = 48.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .init_resource::<Pressed>()
        .add_plugins(focus::plugin)
        .add_systems(
            Update,
            (read_device, read_window, read_assistive).chain().in_set(GameSystems::Input),
        );
}

/// What an input can see and do.
#[derive(SystemParam)]
struct Context<'w, 's> {
    profile: Res<'w, Profile>,
    session: Res<'w, Session>,
    screens: Res<'w, Screens>,
    reading: Res<'w, Reading>,
    host: NonSend<'w, Host>,
    controls: Controls<'w, 's>,
    pace: Pace<'w>,
    intents: MessageWriter<'w, Intent>,
    /// Whether an intent of this frame may change what is on screen.
    is_stale: Local<'s, bool>,
}

impl Context<'_, '_> {
    fn send(&mut self, intent: Intent) {
        *self.is_stale |=
            !matches!(intent, Intent::Move(_) | Intent::Undo | Intent::Redo | Intent::Playback(_));
        self.intents.write(self.reinterpret(intent));
    }

    /// Arrow buttons, swipes and keys all walk the cursor while the board is being read.
    fn reinterpret(&self, intent: Intent) -> Intent {
        match intent {
            Intent::Move(direction) if self.reading.cell().is_some() => Intent::Read(direction),
            intent => intent,
        }
    }

    /// A swipe or an arrow key on a screen with a board.
    fn steer(&mut self, direction: Direction) {
        self.controls.set_focus(None);
        self.send(match (self.screens.front(), direction) {
            (Screen::Game, _) => Intent::Move(direction),
            (_, Direction::Left) => Intent::Playback(Playback::Back),
            (_, Direction::Right) => Intent::Playback(Playback::Forward),
            (_, Direction::Up) => Intent::Playback(Playback::Skip(-1)),
            (_, Direction::Down) => Intent::Playback(Playback::Skip(1)),
        });
    }

    /// Any input stops the coach playing, and does nothing else.
    fn interrupts_autoplay(&mut self) -> bool {
        let is_autoplaying = self.session.is_autoplaying();
        if is_autoplaying {
            self.send(Intent::StopAutoplay);
        }
        is_autoplaying
    }
}

fn read_device(
    host: NonSend<Host>,
    inbox: Res<Inbox>,
    mut surroundings: ResMut<Surroundings>,
    mut events: MessageWriter<DeviceEvent>,
) {
    surroundings.set_if_neq(host.surroundings());
    events.write_batch(inbox.take());
}

/// Reads the window's events in order, because a whole drag can arrive within one frame.
fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut waiting: Local<VecDeque<WindowEvent>>,
    mut pointer: Local<pointer::Pointer>,
    mut keyboard: Local<keys::Keyboard>,
    mut context: Context,
) {
    waiting.extend(events.read().cloned());
    *context.is_stale = false;
    // What follows a change of screen is meant for the new screen, so it waits one frame for it.
    while !*context.is_stale
        && let Some(event) = waiting.pop_front()
    {
        match event {
            WindowEvent::KeyboardInput(key) => keyboard.handle(&key, &mut context),
            WindowEvent::KeyboardFocusLost(_) => *keyboard = default(),
            WindowEvent::MouseWheel(wheel) if !context.interrupts_autoplay() => {
                let unit = if wheel.unit == MouseScrollUnit::Line { WHEEL_LINE } else { 1.0 };
                context.controls.scroll_by(-wheel.y * unit);
            }
            event => pointer.handle(&event, &mut context),
        }
    }
    pointer.coast(&mut context);
    if *context.is_stale {
        context.pace.stay_awake();
    }
}

fn read_assistive(mut requests: MessageReader<ActionRequest>, mut context: Context) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        match request.action {
            accesskit::Action::Focus => context.controls.focus_on(entity),
            accesskit::Action::Click if !context.interrupts_autoplay() => {
                if let Some(intent) = context.controls.intent_of(entity) {
                    context.send(intent);
                }
            }
            _ => {}
        }
    }
}
