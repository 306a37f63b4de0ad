//! The keyboard, and Android's Back.

use bevy::{
    input::keyboard::{Key, KeyboardInput, NativeKeyCode},
    prelude::*,
};
use twenty48_board::Direction;

use super::{Context, command::Command, pad};

/// Tracks what is held from the events, since a whole chord can arrive within one frame.
#[derive(Default)]
pub(super) struct Keyboard {
    shift: bool,
    /// Ctrl or Cmd.
    pub(super) command: bool,
    alt: bool,
    /// The direction keys that are down, the one that has waited longest first.
    held: Vec<(KeyCode, Direction)>,
}

impl Keyboard {
    pub(super) fn handle(&mut self, key: &KeyboardInput, context: &mut Context) {
        let is_down = key.state.is_pressed();
        match key.logical_key {
            Key::Shift => self.shift = is_down,
            Key::Control | Key::Super => self.command = is_down,
            Key::Alt => self.alt = is_down,
            _ if !is_down => self.held.retain(|&(held, _)| held != key.key_code),
            _ if !self.alt && !context.interrupts_autoplay() => self.press(key, context),
            _ => {}
        }
    }

    fn press(&mut self, key: &KeyboardInput, context: &mut Context) {
        let Some(mut command) = self.meaning(key).filter(|it| !key.repeat || it.repeats()) else {
            return;
        };
        if let Command::Steer(direction) = &mut command {
            // The system repeats only the last key, so the ones that are held take turns here.
            if key.repeat
                && let Some(&(_, longest_waiting)) = self.held.first()
            {
                *direction = longest_waiting;
                self.held.rotate_left(1);
            } else {
                self.held.retain(|&(held, _)| held != key.key_code);
                self.held.push((key.key_code, *direction));
            }
        }
        context.obey(command);
    }

    /// A shortcut goes by its letter and a move by its place. Where a layout has both on one key,
    /// it is the shortcut alone.
    fn meaning(&self, key: &KeyboardInput) -> Option<Command> {
        let steering = || direction_of(key.key_code).filter(|_| !self.command).map(Command::Steer);
        Some(match (&key.logical_key, key.key_code) {
            (_, KeyCode::Unidentified(NativeKeyCode::Android(code)))
                if let Some(command) = pad::android_key(code) =>
            {
                command
            }
            (Key::Enter | Key::Space, _) => Command::Confirm,
            (Key::Escape, _) => Command::Escape,
            (Key::BrowserBack, _) => Command::Back,
            (Key::Tab, _) => Command::Tab(self.shift),
            (Key::PageDown, _) => Command::Scroll(0.8),
            (Key::PageUp, _) => Command::Scroll(-0.8),
            (Key::Character(letter), _) if letter.is_ascii() => {
                self.shortcut(&letter.to_lowercase()).or_else(steering)?
            }
            (Key::Character(_), place) => {
                latin_letter_at(place).and_then(|it| self.shortcut(it)).or_else(steering)?
            }
            _ => steering()?,
        })
    }

    fn shortcut(&self, letter: &str) -> Option<Command> {
        Some(match (self.command, letter) {
            (true, "v") => Command::Paste,
            (true, "z") | (false, "u") if self.shift => Command::Redo,
            (true, "z") | (false, "u") => Command::Undo,
            (true, "y") => Command::Redo,
            (false, "r") => Command::Restart,
            (false, "?") => Command::Hint,
            (false, "c") => Command::Read,
            _ => return None,
        })
    }
}

/// By position, so that WASD keeps its shape on every layout, and Num Lock does not matter.
fn direction_of(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::ArrowLeft | KeyCode::KeyA | KeyCode::KeyH | KeyCode::Numpad4 => {
            Some(Direction::Left)
        }
        KeyCode::ArrowUp | KeyCode::KeyW | KeyCode::KeyK | KeyCode::Numpad8 => Some(Direction::Up),
        KeyCode::ArrowRight | KeyCode::KeyD | KeyCode::KeyL | KeyCode::Numpad6 => {
            Some(Direction::Right)
        }
        KeyCode::ArrowDown | KeyCode::KeyS | KeyCode::KeyJ | KeyCode::Numpad2 => {
            Some(Direction::Down)
        }
        _ => None,
    }
}

/// For layouts such as Russian and Greek, which have no Latin letters to go by.
fn latin_letter_at(key: KeyCode) -> Option<&'static str> {
    use KeyCode::*;
    let letters = [(KeyC, "c"), (KeyR, "r"), (KeyU, "u"), (KeyV, "v"), (KeyY, "y"), (KeyZ, "z")];
    letters.into_iter().find_map(|(position, letter)| (position == key).then_some(letter))
}
