//! A virtual X server, and the real game in a window on it.

use std::{
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use serde_json::Value;

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// A process that ends with its handle, and whose output can be waited for line by line.
pub struct Process(Child, Receiver<String>);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().expect("the program starts");
        let output = BufReader::new(child.stdout.take().expect("output is piped"));
        let (sender, lines) = channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self(child, lines)
    }

    fn line(&self) -> String {
        self.1.recv_timeout(PATIENCE).expect("the program prints another line")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Desktop {
    _server: Process,
    pub display: String,
    /// What games are started with, besides the display.
    pub environment: Vec<(&'static str, PathBuf)>,
}

impl Desktop {
    pub fn start() -> Self {
        let server = Process::start(
            Command::new("Xvfb").args("-displayfd 1 -noreset -screen 0 1024x900x24".split(' ')),
        );
        Self { display: format!(":{}", server.line()), _server: server, environment: Vec::new() }
    }

    pub fn xdotool(&self, commands: &str) {
        let status = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(commands.split(' '))
            .status();
        assert!(status.expect("xdotool runs").success(), "{commands}");
    }

    /// Starts the game. With no window manager, its window is at the top left of the screen.
    pub fn launch(&self, saves: &Path, arguments: &[&str]) -> Window<'_> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48"));
        command
            .env("DISPLAY", &self.display)
            .envs(self.environment.clone())
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        // Run from elsewhere, it cannot lean on files beside its sources.
        command
            .current_dir(saves)
            .arg("--data-dir")
            .arg(saves)
            .args(["--trace", "--controls"])
            .args(arguments);
        let mut window = Window {
            desktop: self,
            game: Process::start(&mut command),
            controls: Vec::new(),
            start: Value::Null,
        };
        window.start = window.event();
        assert_eq!(window.start["event"], "start");
        window
    }
}

/// The running game. Dropping it kills the game without warning.
pub struct Window<'a> {
    desktop: &'a Desktop,
    game: Process,
    controls: Vec<Value>,
    pub start: Value,
}

impl Window<'_> {
    /// The next event of the game.
    pub fn event(&mut self) -> Value {
        std::iter::repeat_with(|| self.read())
            .find(|line| line["event"] != "controls")
            .expect("an event")
    }

    /// Drags the mouse across the board, and returns what happened.
    pub fn drag(&mut self, (x, y): (i32, i32)) -> Value {
        let (x, y) = (210 + 80 * x, 420 + 80 * y);
        self.desktop.xdotool(&format!("mousemove 210 420 mousedown 1 mousemove {x} {y} mouseup 1"));
        self.event()
    }

    /// Waits for a control with this label, or an id that starts so, and clicks it.
    pub fn click(&mut self, name: &str) {
        let control = loop {
            match self.controls.iter().find(|it| {
                it["name"] == name || it["id"].as_str().is_some_and(|id| id.starts_with(name))
            }) {
                Some(control) => break control,
                None => _ = self.read(),
            }
        };
        let [x, y] = ["x", "y"].map(|axis| control[axis].as_f64().expect("a coordinate"));
        self.desktop.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    fn read(&mut self) -> Value {
        let line: Value = serde_json::from_str(&self.game.line()).expect("the trace is JSON");
        if let Some(controls) = line["controls"].as_array() {
            self.controls.clone_from(controls);
        }
        line
    }
}
