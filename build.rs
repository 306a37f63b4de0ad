//! Makes a constant of each message in the English catalogue, so that the compiler finds a message
//! that is missing, or that nothing uses. It also lists the translations and their fonts, and
//! gives the linker what Windows and macOS need.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

/// Only some platforms use the messages with these prefixes.
const PLATFORMS: [&str; 3] = ["terminal-", "phone-", "web-"];
/// Messages with these prefixes are read by other messages, and by the web page.
const NOT_FOR_RUST: [&str; 2] = ["part-", "page-"];

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=assets/text\ncargo::rerun-if-changed=assets/fonts");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), constants()?)?;
    fs::write(out.join("translations.rs"), translations()?)?;
    match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => winresource::WindowsResource::new().set_icon("assets/icon.ico").compile()?,
        // cpal links a call that came with macOS 14.2, and that the game never makes.
        "macos" => println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio"),
        _ => {}
    }
    Ok(())
}

fn constants() -> Outcome<String> {
    let (english, mut constants) = (fs::read_to_string("assets/text/en.ftl")?, String::new());
    for line in english.lines().filter(|it| it.starts_with(char::is_alphabetic)) {
        let (id, _) = line.split_once(" =").ok_or_else(|| format!("not a message: {line}"))?;
        if NOT_FOR_RUST.iter().any(|prefix| id.starts_with(prefix)) {
            continue;
        }
        if PLATFORMS.iter().any(|prefix| id.starts_with(prefix)) {
            constants.push_str("#[allow(dead_code)] ");
        }
        let name = id.to_uppercase().replace('-', "_");
        writeln!(constants, "pub(crate) const {name}: super::Key = super::Key({id:?});")?;
    }
    Ok(constants)
}

fn translations() -> Outcome<String> {
    let include = |how: &str, file: &str| {
        format!("{how}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{file}\"))")
    };
    let mut rows = Vec::new();
    for file in fs::read_dir("assets/text")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        let Some(tag) = name.strip_suffix(".ftl").filter(|&tag| tag != "en") else { continue };
        let fonts = ["Text", "Bold"].map(|weight| format!("assets/fonts/{tag}-{weight}.otf"));
        let fonts = match Path::new(&fonts[0]).exists() {
            true => format!("Some([{}])", fonts.map(|it| include("include_bytes", &it)).join(", ")),
            false => "None".into(),
        };
        let catalogue = include("include_str", &format!("assets/text/{name}"));
        rows.push(format!("({tag:?}, {catalogue}, {fonts})"));
    }
    rows.sort();
    Ok(format!("&[{}]", rows.join(",\n")))
}
