//! Fingers and the mouse: swipes, taps, scrubbing and scrolling.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};
use twenty48_board::Direction;

use super::{
    Context, ControlKind, Gesture, Pull,
    taps::{Identity, LastTap},
};
use crate::model::{Intent, Playback};

/// Browsers follow a touch with a made-up click, at most this much later.
const GHOST_CLICK_WINDOW: Duration = Duration::from_millis(500);
/// How far a tap may drift inside its button, in logical pixels.
const BUTTON_SLOP: f32 = 16.0;
/// Two fingers that swipe the same way within this time make one move.
const TOGETHER: Duration = Duration::from_millis(120);
/// A finger that stays down for longer than this, while another swipes, is resting.
const LONGEST_FLICK: Duration = Duration::from_millis(400);
/// A finger that stays down for longer than this is resting, even by itself.
const LONGEST_TAP: Duration = Duration::from_millis(1_800);
/// A flung page slows to 37% of its speed in this many seconds.
const COAST_SECONDS: f32 = 0.3;
/// A finger that has been still for this long does not fling the page as it lifts.
const STILL: Duration = Duration::from_millis(150);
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
    /// A control's place, and its intent if it was live. The entity may be rebuilt before the lift.
    Control(Rect, Option<(Identity, Box<Intent>)>),
    Slider(Rect),
}

struct Press {
    source: Source,
    target: Target,
    /// Whether it landed where a drag is a swipe, on a screen with a board.
    takes_swipes: bool,
    gesture: Gesture,
    at: Vec2,
    landed_at: Duration,
    /// The last swipe that another finger made while this one was down.
    witnessed: Option<Swipe>,
}

#[derive(Clone, Copy)]
struct Swipe {
    source: Source,
    direction: Direction,
    at: Duration,
}

impl Press {
    /// A finger rolls as it taps, which still presses a button that it stays inside.
    fn is_tap(&self) -> bool {
        let stays_on = |rect: Rect| self.gesture.furthest() < BUTTON_SLOP && rect.contains(self.at);
        self.gesture.is_tap() || matches!(self.target, Target::Control(rect, _) if stays_on(rect))
    }
}

/// Follows every finger and the mouse, each by itself.
#[derive(Default)]
pub(super) struct Pointers {
    presses: Vec<Press>,
    cursor: Vec2,
    touched_at: Option<Duration>,
    last_tap: LastTap,
    /// How far the page was dragged in this frame, and how fast it is going.
    dragged: f32,
    speed: f32,
    dragged_at: Duration,
    frame_began: Duration,
}

impl Pointers {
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
                    TouchPhase::Canceled => {
                        _ = self.take(finger).map(|_| context.controls.press(None))
                    }
                }
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => self.cancel(context),
            WindowEvent::WindowResized(_) | WindowEvent::AppLifecycle(_) => self.cancel(context),
            _ => {}
        }
    }

    /// That of the latest press, unless it is only going along with another.
    pub(super) fn pull(&self) -> Pull {
        let press = self.presses.last().filter(|it| it.takes_swipes && it.witnessed.is_none());
        Pull(press.and_then(|press| press.gesture.pull(press.at)))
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
        } else if self.presses.is_empty() {
            context.controls.scroll_by(self.speed * seconds.min(0.05));
            context.pace.stay_awake();
        }
    }

    fn land(&mut self, source: Source, at: Vec2, context: &mut Context) {
        // The same pointer landing twice means that its lift was lost.
        self.take(source);
        let control = context.controls.at(at);
        let intent = control
            .and_then(|it| Some((context.identity_of(it), context.controls.intent_of(it)?.into())))
            .filter(|(identity, _)| {
                !self.last_tap.is_repeated_by(identity, at, context.pace.now())
            });
        let kind = control.and_then(|control| context.controls.kind_of(control));
        if kind != Some(ControlKind::Offer) && context.interrupts_autoplay() {
            return;
        }
        let target = match control.map(|control| context.controls.rect(control)) {
            None => Target::Nothing,
            Some(track) if kind == Some(ControlKind::Slider) => Target::Slider(track),
            Some(rect) => Target::Control(rect, intent),
        };
        let takes_swipes =
            matches!(kind, None | Some(ControlKind::Cell)) && context.takes_swipe_at(at);
        context.controls.set_focus(None);
        context.controls.press(control.filter(|_| matches!(target, Target::Control(_, Some(_)))));
        let settings = context.showing.profile.settings;
        let gesture = Gesture::begin(at, settings.sensitivity).waiting(settings.move_on_release);
        let landed_at = context.pace.now();
        self.presses.push(Press {
            source,
            target,
            takes_swipes,
            gesture,
            at,
            landed_at,
            witnessed: None,
        });
        self.speed = 0.0;
        self.drag(source, at, context);
    }

    fn drag(&mut self, source: Source, to: Vec2, context: &mut Context) {
        let is_latest = self.presses.last().is_some_and(|press| press.source == source);
        let Some(press) = self.presses.iter_mut().find(|press| press.source == source) else {
            return;
        };
        let swipe = press.gesture.drag(to);
        let from = std::mem::replace(&mut press.at, to);
        match (&press.target, swipe) {
            (Target::Slider(track), _) => {
                let share = ((to.x - track.min.x) / track.width()).clamp(0.0, 1.0);
                context.send(Intent::Playback(Playback::Seek(share)));
            }
            _ if press.is_tap() => {}
            (_, Some(direction)) if press.takes_swipes => {
                let witnessed = press.witnessed;
                context.controls.press(None);
                self.swipe(Swipe { source, direction, at: context.pace.now() }, witnessed, context);
            }
            _ if is_latest => {
                context.controls.press(None);
                if !context.screens.front().has_board() && !press.takes_swipes {
                    context.controls.scroll_by(from.y - to.y);
                    self.dragged += from.y - to.y;
                    self.dragged_at = context.pace.now();
                }
            }
            _ => {}
        }
    }

    fn lift(&mut self, source: Source, at: Vec2, context: &mut Context) {
        let Some(mut press) = self.take(source) else { return };
        context.controls.press(None);
        let (flick, now) = (press.gesture.lift(at), context.pace.now());
        press.at = at;
        if now > self.dragged_at + STILL {
            self.speed = 0.0;
        }
        let longest = if press.witnessed.is_some() { LONGEST_FLICK } else { LONGEST_TAP };
        let has_rested = source != Source::Mouse
            && now > press.landed_at + longest
            && !press.gesture.is_deliberate(at);
        match (&press.target, flick) {
            (_, Some(direction)) if press.takes_swipes && !has_rested => {
                self.swipe(Swipe { source, direction, at: now }, press.witnessed, context);
            }
            (Target::Control(rect, Some((identity, intent))), _)
                if press.is_tap() && !has_rested =>
            {
                self.last_tap.note(identity.clone(), *rect, now);
                context.send(Intent::clone(intent))
            }
            _ => {}
        }
    }

    /// Makes a move, unless this finger is only going along with another.
    fn swipe(&mut self, swipe: Swipe, witnessed: Option<Swipe>, context: &mut Context) {
        let is_shared = witnessed.is_some_and(|other| {
            let is_still_down =
                self.presses.iter().any(|it| it.source == other.source && it.landed_at <= other.at);
            match other.direction == swipe.direction {
                true => is_still_down || swipe.at < other.at + TOGETHER,
                false => swipe.at < other.at + TOGETHER / 3,
            }
        });
        if is_shared {
            return;
        }
        for other in self.presses.iter_mut().filter(|press| press.source != swipe.source) {
            other.witnessed = Some(swipe);
            // A resting thumb creeps, and that must not add up to a swipe.
            if swipe.at > other.landed_at + LONGEST_FLICK {
                other.gesture.start_again(other.at);
            }
        }
        context.steer(swipe.direction);
    }

    fn take(&mut self, source: Source) -> Option<Press> {
        let place = self.presses.iter().position(|press| press.source == source)?;
        Some(self.presses.remove(place))
    }

    fn cancel(&mut self, context: &mut Context) {
        self.presses.clear();
        context.controls.press(None);
    }
}
