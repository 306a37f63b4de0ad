//! The game as a player meets it, without a window. It is one program, so Bevy is linked once.

mod access;
mod animation;
mod backups;
mod coach;
mod command_line;
mod faults;
mod gestures;
mod history;
mod layers;
mod looks;
mod modes;
mod monkey;
mod phone;
mod playing;
mod saving;
mod settings;
mod sound;
mod support;
