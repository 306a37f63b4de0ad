//! The music: a slow walk through a few chords, composed by dice that always fall the same way.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// At six notes a bar, this is about five minutes.
const BARS: usize = 72;
/// Each way to break a chord, as steps of the scale above its root.
const FIGURES: [[u8; 6]; 5] = [
    [0, 5, 8, 10, 7, 8],
    [0, 7, 10, 12, 11, 8],
    [0, 3, 5, 8, 10, 13],
    [0, 10, 8, 7, 5, 7],
    [0, 5, 10, 8, 12, 10],
];

/// A step of the scale for each beat, or a rest.
pub(super) fn beats() -> Vec<Option<u8>> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2048);
    let mut beats = Vec::new();
    for bar in 0..BARS {
        // Every fourth bar comes home, which gives the walk its phrases.
        let root = if bar % 4 == 0 { 0 } else { *[1, 3, 4].choose(&mut dice).unwrap_or(&0) };
        let mut figure = FIGURES[dice.random_range(0..FIGURES.len())].map(|step| Some(root + step));
        let varied = dice.random_range(1..figure.len());
        figure[varied] = figure[varied].map(|step| step + dice.random_range(1..=2));
        // The music thins out and fills in again, in long waves.
        if bar / 8 % 3 == 2 || bar % 4 == 3 {
            figure[dice.random_range(2..figure.len())] = None;
        }
        beats.extend(figure);
    }
    beats
}
