//! Lists of moves of any length.

use twenty48_board::Direction;

use super::Source;
use crate::error::{Error, Problem};

/// The most moves that [`HeldMoves`] takes: 25 MB of them.
pub const MAX_HELD_MOVES: usize = 100_000_000;

/// Longer than any word, so text of this length can only be a run of letters.
const LONG_RUN: usize = 64;

/// Takes moves as they are read.
pub trait MoveSink {
    /// `source` is there to give an error its line.
    fn take(&mut self, source: &Source, direction: Direction) -> Result<(), Error>;
}

/// Reads a string or a list of strings, passing on each move without waiting for the rest.
pub fn read_moves(source: &mut Source, sink: &mut impl MoveSink) -> Result<(), Error> {
    const EXPECTED: &str = "moves in double quotes, such as \"left\" or \"LU\"";
    let mut word = Word::default();
    let mut read_string = |source: &mut Source| {
        source.string(EXPECTED, |source, byte| word.push(source, byte, sink))?;
        word.finish(source, sink)
    };
    match source.peek_token()? {
        Some(b'[') => source.list(EXPECTED, read_string),
        _ => read_string(source),
    }
}

/// Reads the value of a `--moves` option, which may also be written as in a file.
pub fn moves_from_text(text: &str) -> Result<HeldMoves, Error> {
    let is_json = text.trim_start().starts_with(['[', '"']);
    let json = if is_json { text.to_owned() } else { serde_json::json!(text).to_string() };
    let (mut source, mut held) = (Source::new(json.as_bytes()), HeldMoves::default());
    let read = read_moves(&mut source, &mut held);
    let read = read.and_then(|()| source.expect_end("the end of the moves"));
    read.map(|()| held).map_err(|error| error.in_option("--moves"))
}

/// The part of a word that has not been passed on yet.
#[derive(Default)]
struct Word(Vec<u8>);

impl Word {
    #[inline]
    fn push(&mut self, source: &Source, byte: u8, sink: &mut impl MoveSink) -> Result<(), Error> {
        if byte == b',' || byte.is_ascii_whitespace() {
            return self.finish(source, sink);
        }
        self.0.push(byte);
        if self.0.len() == 2 * LONG_RUN {
            // Half stays behind, so that the tail of a run is never mistaken for a word.
            self.pass_on(LONG_RUN, source, sink)?;
        }
        Ok(())
    }

    fn finish(&mut self, source: &Source, sink: &mut impl MoveSink) -> Result<(), Error> {
        self.pass_on(self.0.len(), source, sink)
    }

    fn pass_on(
        &mut self,
        len: usize,
        source: &Source,
        sink: &mut impl MoveSink,
    ) -> Result<(), Error> {
        for direction in Direction::parse_list(&String::from_utf8_lossy(&self.0[..len])) {
            sink.take(source, direction.map_err(|unknown| source.error(unknown))?)?;
        }
        self.0.drain(..len);
        Ok(())
    }
}

/// Moves kept for later, four to a byte.
#[derive(Default)]
pub struct HeldMoves {
    packed: Vec<u8>,
    len: usize,
}

impl HeldMoves {
    pub fn iter(&self) -> impl Iterator<Item = Direction> + Clone {
        let bits = |index: usize| self.packed[index / 4] >> (index % 4 * 2) & 3;
        (0..self.len).map(move |index| Direction::ALL[usize::from(bits(index))])
    }
}

impl MoveSink for HeldMoves {
    fn take(&mut self, source: &Source, direction: Direction) -> Result<(), Error> {
        if self.len == MAX_HELD_MOVES {
            return Err(source.error(Problem::TooManyMoves));
        }
        self.packed.resize(self.len / 4 + 1, 0);
        self.packed[self.len / 4] |= (direction as u8) << (self.len % 4 * 2);
        self.len += 1;
        Ok(())
    }
}
