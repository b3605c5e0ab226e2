//! Imports point one way: down the code map in docs/contributors/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn no_module_uses_one_above_it() {
    let rows = include_str!("../../docs/contributors/architecture.md")
        .split("## Code map")
        .nth(1)
        .unwrap()
        .split("\n## ")
        .next()
        .unwrap();
    let layers: Vec<&str> = rows.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = fs::read_dir(&source).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), layers.len(), "the map must name every module");
    for (depth, layer) in layers.iter().enumerate() {
        for file in files_under(&source.join(layer)).iter().filter(|file| file.extension() == Some("rs".as_ref())) {
            let code = fs::read_to_string(file).unwrap();
            for above in &layers[..depth] {
                let uses = [":", ";"].iter().any(|next| code.contains(&format!("crate::{above}{next}")));
                assert!(!uses, "{} uses {above}", file.display());
            }
        }
    }
}

fn code_under(path: &Path) -> Vec<(PathBuf, String)> {
    let files = if path.is_dir() { files_under(path) } else { vec![path.to_owned()] };
    let is_product =
        |file: &PathBuf| file.extension() == Some("rs".as_ref()) && !file.to_string_lossy().contains("tests");
    let without_tests = |code: String| code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
    files
        .into_iter()
        .filter(is_product)
        .map(|file| (file.clone(), without_tests(fs::read_to_string(file).unwrap())))
        .collect()
}

#[test]
fn each_module_never_knows_what_the_map_says() {
    const SCREENS_AND_STORAGE: &[&str] = &["crate::ui", "crate::progress", "std::io::std", "println!"];
    let forbidden: [(&str, &[&str]); 10] = [
        ("terminal", &["crate::flow", "crate::lesson", "crate::puzzle", "crate::game"]),
        ("flow", &["crossterm", "dialoguer", "rustyline", "console::", "std::env", "std::io::std", "println!"]),
        ("opening", SCREENS_AND_STORAGE),
        ("game", SCREENS_AND_STORAGE),
        ("lesson", SCREENS_AND_STORAGE),
        ("puzzle", SCREENS_AND_STORAGE),
        ("exercise", SCREENS_AND_STORAGE),
        (
            "ui",
            &[
                "crossterm",
                "console::",
                "textwrap",
                "comfy_table",
                "dialoguer",
                "rustyline",
                "std::io::std",
                "println!",
            ],
        ),
        ("explain/fact", &["english", "perfect::", "crate::solver", "format!"]),
        ("explain/reason", &["english", "format!"]),
    ];
    for (module, names) in forbidden {
        for (file, code) in code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
            assert_eq!(names.iter().find(|name| code.contains(*name)), None, "{}", file.display());
        }
    }
}
