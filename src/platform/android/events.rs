//! What winit does not report: that the activity has stopped, and the touches that land on
//! `ReaderPanel.java`. TalkBack passes on a swipe of two fingers as one finger's.

use std::sync::{Mutex, PoisonError};

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    window::{PrimaryWindow, WindowEvent, WindowOccluded},
};

use super::INBOX;

// From `MotionEvent`.
const ACTION_DOWN: i32 = 0;
const ACTION_UP: i32 = 1;
const ACTION_MOVE: i32 = 2;

enum Event {
    /// In physical pixels.
    Touch(TouchPhase, Vec2),
    Hidden(bool),
}

static WAITING: Mutex<Vec<Event>> = Mutex::new(Vec::new());

pub fn plugin(app: &mut App) {
    app.add_systems(First, deliver);
}

/// A second finger cancels the first.
pub fn touch(action: i32, at: Vec2) {
    let phase = match action {
        ACTION_DOWN => TouchPhase::Started,
        ACTION_MOVE => TouchPhase::Moved,
        ACTION_UP => TouchPhase::Ended,
        _ => TouchPhase::Canceled,
    };
    keep(Event::Touch(phase, at));
}

pub fn hide(is_hidden: bool) {
    keep(Event::Hidden(is_hidden));
}

fn keep(event: Event) {
    WAITING.lock().unwrap_or_else(PoisonError::into_inner).push(event);
    INBOX.wake();
}

fn deliver(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut input: MessageWriter<WindowEvent>,
    mut occlusion: MessageWriter<WindowOccluded>,
) {
    let (window, scale) = (window.0, window.1.scale_factor());
    for event in WAITING.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        match event {
            Event::Touch(phase, at) => {
                input.write(
                    TouchInput { phase, position: at / scale, window, force: None, id: 0 }.into(),
                );
            }
            Event::Hidden(occluded) => _ = occlusion.write(WindowOccluded { window, occluded }),
        }
    }
}
