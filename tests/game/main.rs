//! The game as a player meets it, without a window. It is one program, so Bevy is linked once.

mod access;
mod animation;
mod backups;
mod catalogues;
mod coach;
mod colours;
mod command_line;
mod contests;
mod damage;
mod description;
mod faults;
mod fingers;
mod following;
mod formats;
mod gestures;
mod hands;
mod history;
mod languages;
mod layers;
mod looks;
mod merging;
mod modes;
mod moments;
mod monkey;
mod other_apps;
mod pasting;
mod phone;
mod playing;
mod progress;
mod records;
#[path = "../released/v1_0/mod.rs"]
mod released_1_0;
#[path = "../released/v1_1/mod.rs"]
mod released_1_1;
mod reviews;
mod saving;
mod settings;
mod shapes;
mod simulation;
mod sound;
mod study;
mod support;
mod train;
mod way_back;
mod windows;
