//! The keyboard, and Android's Back.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use twenty48_board::Direction;

use super::Context;
use crate::game::model::{Intent, Playback, Screen, Transfer};

/// Tracks modifiers from the events, since a whole chord can arrive within one frame.
#[derive(Default)]
pub(super) struct Keyboard {
    shift: bool,
    /// Ctrl or Cmd.
    command: bool,
    alt: bool,
}

impl Keyboard {
    pub(super) fn handle(&mut self, key: &KeyboardInput, context: &mut Context) {
        let is_down = key.state.is_pressed();
        match key.logical_key {
            Key::Shift => self.shift = is_down,
            Key::Control | Key::Super => self.command = is_down,
            Key::Alt => self.alt = is_down,
            _ if is_down && !self.alt && !context.interrupts_autoplay() => self.press(key, context),
            _ => {}
        }
    }

    fn press(&self, key: &KeyboardInput, context: &mut Context) {
        let screen = context.screens.front();
        let page = context.controls.viewport().height() * 0.8;
        match (direction_of(key.key_code).filter(|_| !self.command), &key.logical_key) {
            (Some(direction), _) if screen.has_board() => context.steer(direction),
            (Some(direction), _) => context.controls.point(direction),
            (_, Key::Tab) => context.controls.tab(self.shift),
            (_, Key::PageDown) => context.controls.scroll_by(page),
            (_, Key::PageUp) => context.controls.scroll_by(-page),
            (_, Key::BrowserBack) if !key.repeat && closing(context).is_none() => {
                context.host.leave()
            }
            (_, logical) => {
                let intent = self.intent(logical, key.key_code, context);
                // Holding a key down may run through moves, but must not run through screens.
                if let Some(intent) =
                    intent.filter(|it| !key.repeat || matches!(it, Intent::Undo | Intent::Redo))
                {
                    context.send(intent);
                }
            }
        }
    }

    fn intent(&self, key: &Key, position: KeyCode, context: &Context) -> Option<Intent> {
        let letter = match key {
            Key::Enter | Key::Space => return confirming(context),
            Key::Escape | Key::BrowserBack => {
                return closing(context).or(Some(Intent::Open(Screen::Menu)));
            }
            Key::Character(letter) if letter.is_ascii() => letter.to_lowercase(),
            Key::Character(_) => latin_letter_at(position)?.into(),
            _ => return None,
        };
        let in_game = context.screens.front() == Screen::Game;
        Some(match (self.command, letter.as_str()) {
            (true, "v") if context.screens.front() != Screen::Replay => {
                Intent::Transfer(Transfer::Paste)
            }
            _ if !in_game => return None,
            (true, "z") | (false, "u") if self.shift => Intent::Redo,
            (true, "z") | (false, "u") => Intent::Undo,
            (true, "y") => Intent::Redo,
            (false, "r") => Intent::Restart,
            (false, "?") => Intent::Hint,
            (false, "c") => Intent::ToggleReading,
            _ => return None,
        })
    }
}

/// By position, so that WASD keeps its shape on every layout.
fn direction_of(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::ArrowLeft | KeyCode::KeyA | KeyCode::KeyH => Some(Direction::Left),
        KeyCode::ArrowUp | KeyCode::KeyW | KeyCode::KeyK => Some(Direction::Up),
        KeyCode::ArrowRight | KeyCode::KeyD | KeyCode::KeyL => Some(Direction::Right),
        KeyCode::ArrowDown | KeyCode::KeyS | KeyCode::KeyJ => Some(Direction::Down),
        _ => None,
    }
}

/// For layouts such as Russian and Greek, which have no Latin letters to go by.
fn latin_letter_at(key: KeyCode) -> Option<&'static str> {
    use KeyCode::*;
    let letters = [(KeyC, "c"), (KeyR, "r"), (KeyU, "u"), (KeyV, "v"), (KeyY, "y"), (KeyZ, "z")];
    letters.into_iter().find_map(|(position, letter)| (position == key).then_some(letter))
}

/// What closes the frontmost thing that is open.
fn closing(context: &Context) -> Option<Intent> {
    if context.screens.front() != Screen::Game {
        Some(Intent::Back)
    } else if context.reading.cell().is_some() {
        Some(Intent::ToggleReading)
    } else {
        context.session.is_celebrating().then_some(Intent::KeepGoing)
    }
}

/// The control in focus, or else the obvious next step.
fn confirming(context: &Context) -> Option<Intent> {
    let chosen = context.controls.focused().map(|(entity, _)| context.controls.intent_of(entity));
    match (chosen, context.screens.front()) {
        (Some(Some(Intent::Playback(Playback::Seek(_)))), _) | (None, Screen::Replay) => {
            Some(Intent::Playback(Playback::Toggle))
        }
        (Some(intent), _) => intent,
        (None, Screen::Game) if context.session.is_celebrating() => Some(Intent::KeepGoing),
        (None, Screen::Game) => context.profile.game().is_over().then_some(Intent::Restart),
        (None, _) => None,
    }
}
