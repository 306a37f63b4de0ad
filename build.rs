//! Makes a constant of each message in the English catalogue, so that the compiler finds a message
//! that is missing, or that nothing uses.

use std::{env, error::Error, fmt::Write, fs, path::Path};

const CATALOGUE: &str = "assets/text/en.ftl";
/// Only some platforms use the messages with these prefixes.
const PLATFORMS: [&str; 4] = ["terminal-", "phone-", "ios-", "web-"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let mut constants = String::new();
    for line in
        fs::read_to_string(CATALOGUE)?.lines().filter(|it| it.starts_with(char::is_alphabetic))
    {
        let (id, _) = line.split_once(" =").ok_or_else(|| format!("not a message: {line}"))?;
        if PLATFORMS.iter().any(|prefix| id.starts_with(prefix)) {
            constants.push_str("#[allow(dead_code)] ");
        }
        let name = id.to_uppercase().replace('-', "_");
        writeln!(constants, "pub(crate) const {name}: super::Key = super::Key({id:?});")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), constants)?)
}
