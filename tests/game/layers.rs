//! Each layer of `src` uses only those below it. `src/lib.rs` gives their order.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).expect("a folder").map(|it| it.expect("an entry").path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The first name of each path in `a::b` or `{a::b, c::{d, e}}`.
fn first_names(tree: &str) -> Vec<&str> {
    fn name(text: &str) -> &str {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
    }
    let Some(group) = tree.strip_prefix('{') else { return vec![name(tree)] };
    let (mut names, mut depth) = (vec![name(group)], 0);
    for (at, character) in group.char_indices() {
        match character {
            '{' => depth += 1,
            '}' if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 0 => names.push(name(&group[at + 1..])),
            _ => {}
        }
    }
    names.into_iter().filter(|name| !name.is_empty()).collect()
}

/// What a module uses outside the `allowed` layers. A layer's own `mod.rs` has a `depth` of 1.
fn trespasses(source: &str, depth: usize, allowed: &[&str]) -> Vec<String> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = code.flat_map(str::split_whitespace).collect();
    let outside = |tree: &str| {
        Vec::from_iter(
            first_names(tree).into_iter().filter(|it| !allowed.contains(it)).map(String::from),
        )
    };
    let climb = "super::".repeat(depth);
    code.split("crate::")
        .skip(1)
        .flat_map(outside)
        .chain(code.contains(&climb).then_some(climb))
        .collect()
}

#[test]
fn no_import_goes_up() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let layers: Vec<_> = lib
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    for file in sources(&root) {
        let path: Vec<_> =
            file.strip_prefix(&root).unwrap().iter().flat_map(|it| it.to_str()).collect();
        if let ["lib.rs" | "main.rs" | "released.rs" | "unstable.rs"] = path[..] {
            continue;
        }
        let height =
            layers.iter().position(|&layer| layer == path[0]).expect("each file is in a layer");
        let depth = path.len() - usize::from(file.ends_with("mod.rs"));
        let found = trespasses(&fs::read_to_string(&file).unwrap(), depth, &layers[..=height]);
        assert!(found.is_empty(), "{} uses {found:?}", file.display());
    }
}

#[test]
fn every_way_up_is_noticed() {
    for (source, expected) in [
        ("use crate::{\n    model::{ui, A},\n    ui::Kit,\n};", "ui"),
        ("let kit = crate::ui::Kit::new();", "ui"),
        ("use crate::messages::Intent;", "messages"),
        ("use super::super::ui::Kit;", "super::super::"),
    ] {
        assert_eq!(trespasses(source, 2, &["model"]), [expected]);
    }
}
