//! Large tiles as screens show them: `1,024`, `1.024` or `1k`.

use crate::MAX_RANK;

/// What may part the thousands.
const MARKS: [char; 4] = [',', '.', '\'', '\u{202F}'];

/// The text with each such tile in plain digits.
///
/// No tile's last three digits are a tile, so none of them could be a list of cells.
pub(super) fn in_digits(text: &str) -> String {
    let ends_word = |c: char| !c.is_alphanumeric() && !MARKS.contains(&c);
    let mut plain = String::new();
    for piece in text.split_inclusive(ends_word) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        match grouped(word).or_else(|| shortened(word)) {
            Some(value) => plain.extend([&value.to_string(), &piece[word.len()..]]),
            None => plain.push_str(piece),
        }
    }
    plain
}

fn grouped(word: &str) -> Option<u64> {
    let (_, thousands) = word.split_once(MARKS)?;
    let value = word.replace(MARKS, "").parse::<u64>().ok()?;
    let is_grouped = thousands.split(MARKS).all(|group| group.len() == 3);
    (is_grouped && value > 1000 && value.is_power_of_two()).then_some(value)
}

/// 65536 is `64k` to some and `65k` to others.
fn shortened(word: &str) -> Option<u64> {
    let (digits, power) = match word.strip_suffix(['k', 'K']) {
        Some(digits) => (digits, 1),
        None => (word.strip_suffix('M')?, 2),
    };
    let count = digits.parse::<u64>().ok().filter(|&count| count > 0)?;
    let is_it = |value: &u64| [1000_u64, 1024].iter().any(|unit| value / unit.pow(power) == count);
    (0..=MAX_RANK).map(|rank| 1 << rank).find(is_it)
}
