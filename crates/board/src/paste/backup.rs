//! Tells a backup by its marks, without parsing it.

const FORMAT_NAME: &str = "\"twenty48-backup\"";

/// How a backup begins, without white space, if it was cut before its format's name. `?` stands
/// for a digit of the checksum.
const BEGINNINGS: [&str; 2] =
    [r#"{"checksum":"????????","data":{"#, r#"{"format":"twenty48-backup""#];

/// What comes early in a backup whose keys are in another order.
const CONTENTS: [&str; 2] = [r#""data":{"games""#, r#""data":{"settings""#];

/// Enough characters to pass every short key that may come before `data`.
const HEAD: usize = 128;

/// The text from the opening brace of a backup on.
pub(super) fn find(text: &str) -> Option<&str> {
    let mut from_braces = text.match_indices('{').map(|(at, _)| &text[at..]);
    let object = from_braces.find(|rest| after_brace(rest) == Some('"'))?;
    let head: String = object.chars().filter(|c| !c.is_whitespace()).take(HEAD).collect();
    let marked = BEGINNINGS.iter().any(|beginning| begins_as(&head, beginning))
        || CONTENTS.iter().any(|contents| head.contains(contents))
        || object.contains(FORMAT_NAME);
    marked.then_some(object)
}

/// Whether the text starts as a JSON object does.
pub(super) fn opens_object(text: &str) -> bool {
    matches!(after_brace(text), Some('"' | '}'))
}

fn after_brace(text: &str) -> Option<char> {
    text.strip_prefix('{')?.trim_start().chars().next()
}

/// Whether `head` has the whole first key of `beginning`, and agrees with it as far as both go.
fn begins_as(head: &str, beginning: &str) -> bool {
    let agree = |(found, wanted): (char, char)| match wanted {
        '?' => found.is_ascii_hexdigit(),
        _ => found == wanted,
    };
    head.contains(':') && head.chars().zip(beginning.chars()).all(agree)
}
