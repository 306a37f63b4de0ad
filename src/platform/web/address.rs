//! Reads the query string, which takes the same names as the command line.

use web_sys::UrlSearchParams;

use crate::options::{Options, parse_board, parse_size};

/// The options in a query such as `?seed=7&size=5&trace`, or what is wrong with one of them.
/// Other names are ignored, because sites add their own to links.
pub fn options(query: &str) -> Result<Options, String> {
    let Ok(query) = UrlSearchParams::new_with_str(query) else { return Ok(Options::default()) };
    Ok(Options {
        size: value(&query, "size", parse_size)?,
        seed: value(&query, "seed", parse_seed)?,
        board: value(&query, "board", parse_board)?,
        trace: query.has("trace"),
        controls: query.has("controls"),
    })
}

fn value<T>(
    query: &UrlSearchParams,
    name: &str,
    parse: fn(&str) -> Result<T, String>,
) -> Result<Option<T>, String> {
    let parsed = query.get(name).map(|text| parse(&text)).transpose();
    parsed.map_err(|reason| format!("{name}: {reason}"))
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("it must be a whole number from 0 to {}", u64::MAX))
}
