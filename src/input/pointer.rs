//! One finger or the mouse: swipes, taps, scrubbing and scrolling.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{Context, Gesture};
use crate::game::model::{Intent, Playback};

/// Browsers follow a touch with a made-up click, at most this much later.
const GHOST_CLICK_WINDOW: Duration = Duration::from_millis(500);
/// A flung page slows to 37% of its speed in this many seconds.
const COAST_SECONDS: f32 = 0.3;
/// In logical pixels a second.
const SLOWEST_COAST: f32 = 40.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Mouse,
    Finger(u64),
}

/// What a press landed on.
enum Target {
    Nothing,
    /// A control, and its intent if it was live. The entity may be rebuilt before the lift.
    Control(Option<Intent>),
    Slider(Rect),
}

struct Press {
    source: Source,
    target: Target,
    gesture: Gesture,
    at: Vec2,
}

/// Follows the first pointer down and ignores any other until it lifts.
#[derive(Default)]
pub(super) struct Pointer {
    press: Option<Press>,
    cursor: Vec2,
    touched_at: Option<Duration>,
    /// How far the page was dragged in this frame, and how fast it is going.
    dragged: f32,
    speed: f32,
    frame_began: Duration,
}

impl Pointer {
    pub(super) fn handle(&mut self, event: &WindowEvent, context: &mut Context) {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.cursor = moved.position;
                self.drag(Source::Mouse, self.cursor, context);
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let is_ghost =
                    self.touched_at.is_some_and(|at| context.pace.now() < at + GHOST_CLICK_WINDOW);
                if !click.state.is_pressed() {
                    self.lift(Source::Mouse, self.cursor, context);
                } else if !is_ghost {
                    self.land(Source::Mouse, self.cursor, context);
                }
            }
            WindowEvent::TouchInput(touch) => {
                self.touched_at = Some(context.pace.now());
                let finger = Source::Finger(touch.id);
                match touch.phase {
                    TouchPhase::Started => self.land(finger, touch.position, context),
                    TouchPhase::Moved => self.drag(finger, touch.position, context),
                    TouchPhase::Ended => self.lift(finger, touch.position, context),
                    TouchPhase::Canceled if self.follows(finger) => self.cancel(context),
                    TouchPhase::Canceled => {}
                }
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => self.cancel(context),
            WindowEvent::WindowResized(_) | WindowEvent::AppLifecycle(_) => self.cancel(context),
            _ => {}
        }
    }

    /// Keeps a flung page moving. Call it once a frame, after the events.
    pub(super) fn coast(&mut self, context: &mut Context) {
        let began = std::mem::replace(&mut self.frame_began, context.pace.now());
        let seconds = (self.frame_began - began).as_secs_f32().max(0.001);
        let dragged = std::mem::take(&mut self.dragged);
        if dragged != 0.0 {
            self.speed = self.speed.midpoint(dragged / seconds.max(0.008));
        }
        self.speed *= (-seconds / COAST_SECONDS).exp();
        if self.speed.abs() < SLOWEST_COAST || *context.is_stale {
            self.speed = 0.0;
        } else if self.press.is_none() {
            context.controls.scroll_by(self.speed * seconds.min(0.05));
            context.pace.stay_awake();
        }
    }

    fn follows(&self, source: Source) -> bool {
        self.press.as_ref().is_some_and(|press| press.source == source)
    }

    fn land(&mut self, source: Source, at: Vec2, context: &mut Context) {
        // The same pointer landing twice means that its lift was lost.
        if self.press.is_some() && !self.follows(source) {
            return;
        }
        let control = context.controls.at(at);
        let intent = control.and_then(|control| context.controls.intent_of(control));
        // The way back to the player's own game takes one tap, even while the coach plays.
        if !matches!(intent, Some(Intent::Resume(_) | Intent::PlayNow(_)))
            && context.interrupts_autoplay()
        {
            return;
        }
        let target = match control.map(|control| (control, intent)) {
            None => Target::Nothing,
            Some((slider, Some(Intent::Playback(Playback::Seek(_))))) => {
                Target::Slider(context.controls.rect(slider))
            }
            Some((_, intent)) => Target::Control(intent),
        };
        context.controls.set_focus(None);
        context.controls.press(control.filter(|_| matches!(target, Target::Control(Some(_)))));
        let gesture = Gesture::begin(at, context.profile.settings.sensitivity);
        (self.press, self.speed) = (Some(Press { source, target, gesture, at }), 0.0);
        self.drag(source, at, context);
    }

    fn drag(&mut self, source: Source, to: Vec2, context: &mut Context) {
        let Some(press) = self.press.as_mut().filter(|press| press.source == source) else {
            return;
        };
        let swipe = press.gesture.drag(to);
        let from = std::mem::replace(&mut press.at, to);
        match (&press.target, swipe) {
            (Target::Slider(track), _) => {
                let share = ((to.x - track.min.x) / track.width()).clamp(0.0, 1.0);
                context.send(Intent::Playback(Playback::Seek(share)));
            }
            _ if press.gesture.is_tap() => {}
            (Target::Nothing, Some(direction)) if context.screens.front().has_board() => {
                context.steer(direction)
            }
            _ => {
                context.controls.press(None);
                if !context.screens.front().has_board() {
                    context.controls.scroll_by(from.y - to.y);
                    self.dragged += from.y - to.y;
                }
            }
        }
    }

    fn lift(&mut self, source: Source, at: Vec2, context: &mut Context) {
        let Some(mut press) = self.press.take_if(|press| press.source == source) else { return };
        context.controls.press(None);
        match (press.target, press.gesture.lift(at)) {
            (Target::Nothing, Some(direction)) if context.screens.front().has_board() => {
                context.steer(direction)
            }
            (Target::Control(Some(intent)), _) if press.gesture.is_tap() => context.send(intent),
            _ => {}
        }
    }

    fn cancel(&mut self, context: &mut Context) {
        self.press = None;
        context.controls.press(None);
    }
}
