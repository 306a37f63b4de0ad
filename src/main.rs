//! The executable for desktops, iOS and the web. Android loads the library instead.

// Windows would otherwise open a console beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    twenty48::run()
}
