//! The touches that land on `ReaderPanel.java`, and so never reach winit.
//!
//! TalkBack passes on a swipe of two fingers as one finger's.

use std::sync::{Mutex, PoisonError};

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::INBOX;

// From `MotionEvent`.
const ACTION_DOWN: i32 = 0;
const ACTION_UP: i32 = 1;
const ACTION_MOVE: i32 = 2;

static WAITING: Mutex<Vec<(TouchPhase, Vec2)>> = Mutex::new(Vec::new());

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, deliver);
}

/// Keeps a touch, in physical pixels, for the next frame. A second finger cancels the first.
pub fn record(action: i32, at: Vec2) {
    let phase = match action {
        ACTION_DOWN => TouchPhase::Started,
        ACTION_MOVE => TouchPhase::Moved,
        ACTION_UP => TouchPhase::Ended,
        _ => TouchPhase::Canceled,
    };
    WAITING.lock().unwrap_or_else(PoisonError::into_inner).push((phase, at));
    INBOX.wake();
}

fn deliver(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut events: MessageWriter<WindowEvent>,
) {
    for (phase, at) in WAITING.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        let position = at / window.1.scale_factor();
        events.write(TouchInput { phase, position, window: window.0, force: None, id: 0 }.into());
    }
}
