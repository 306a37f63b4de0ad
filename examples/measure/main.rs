//! Measures the game beside the baseline, on Linux. Run it with `scripts/measure`.

mod frames;
mod processes;
mod saves;

use std::{error::Error, time::Duration};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let wanted = |part: &str| std::env::args().len() == 1 || std::env::args().any(|it| it == part);
    println!("{:<58} {:>10} {:>10} {:>6}", "", "measured", "yardstick", "ratio");
    if wanted("frames") {
        frames::measure()?;
    }
    if wanted("saves") {
        saves::measure()?;
    }
    if wanted("processes") {
        processes::measure()?;
    }
    if wanted("growth") {
        frames::growth()?;
    }
    Ok(())
}

fn report(what: &str, measured: f64, yardstick: f64) {
    println!("{what:<58} {measured:>10.3} {yardstick:>10.3} {:>6.2}", measured / yardstick);
}

/// The sample at a share of the way from the quickest to the slowest, in milliseconds.
fn quantile(samples: &mut [Duration], share: f64) -> f64 {
    samples.sort();
    samples[((samples.len() - 1) as f64 * share) as usize].as_secs_f64() * 1_000.0
}
