//! Buffered standard output that reports failure instead of panicking.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use serde::Serialize;

use crate::Error;

/// How to print a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// One JSON object a line
    #[default]
    Json,
    /// A grid for people to read
    Grid,
}

pub struct Output(BufWriter<StdoutLock<'static>>);

impl Output {
    pub fn new() -> Self {
        Self(BufWriter::new(io::stdout().lock()))
    }

    /// Prints a value as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Error> {
        serde_json::to_writer(&mut self.0, value).map_err(|cause| Error::Output(cause.into()))?;
        self.line("")
    }

    /// Prints a value in either of its forms.
    pub fn show(
        &mut self,
        value: &(impl Serialize + Display),
        format: Format,
    ) -> Result<(), Error> {
        match format {
            Format::Json => self.json(value),
            Format::Grid => self.line(value),
        }
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.0.flush().map_err(Error::Output)
    }

    fn line(&mut self, text: impl Display) -> Result<(), Error> {
        writeln!(self.0, "{text}").map_err(Error::Output)
    }
}
