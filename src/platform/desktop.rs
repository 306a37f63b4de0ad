//! Linux, macOS and Windows.

/// Runs the game.
pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
