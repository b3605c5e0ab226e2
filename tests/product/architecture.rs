//! Imports point one way: down the code map in docs/contributors/architecture.md.

use std::collections::{BTreeMap, BTreeSet};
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
    let forbidden: [(&str, &[&str]); 8] = [
        ("terminal", &["crate::flow", "crate::lesson", "crate::puzzle", "crate::game"]),
        ("flow", &["crossterm", "dialoguer", "rustyline", "console::Term", "std::env", "std::io::std", "println!"]),
        ("game", SCREENS_AND_STORAGE),
        ("lesson", SCREENS_AND_STORAGE),
        ("puzzle", SCREENS_AND_STORAGE),
        ("ui", &["crossterm", "dialoguer", "rustyline", "std::io::std", "println!"]),
        ("explain/fact", &["english", "perfect::", "crate::solver", "format!"]),
        ("explain/reason", &["english", "format!"]),
    ];
    for (module, names) in forbidden {
        for (file, code) in code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
            assert_eq!(names.iter().find(|name| code.contains(*name)), None, "{}", file.display());
        }
    }
}

/// For each part of a module, the other parts that its code names.
fn imports_within(module: &str) -> BTreeMap<String, BTreeSet<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let parts = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let parts: BTreeMap<String, PathBuf> =
        parts.map(|path| (path.file_stem().unwrap().display().to_string(), path)).collect();
    let named_in = |(file, code): (PathBuf, String)| {
        let depth = file.strip_prefix(&folder).unwrap().components().count() - usize::from(file.ends_with("mod.rs"));
        let mut prefixes = vec![format!("crate::{module}::"), format!(" {module}::")];
        prefixes.extend((depth == 1).then(|| "super::".to_owned()));
        let paths = prefixes.iter().flat_map(|prefix| code.split(prefix.as_str()).skip(1));
        let heads = paths.flat_map(|path| {
            path.strip_prefix('{').map_or(vec![path], |list| list.split('}').next().unwrap().split(',').collect())
        });
        heads
            .map(|head| head.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let imports = |(part, path): (&String, &PathBuf)| {
        let named = code_under(path).into_iter().flat_map(named_in);
        (part.clone(), named.filter(|name| name != part && parts.contains_key(name)).collect())
    };
    parts.iter().map(imports).collect()
}

#[test]
fn no_parts_of_a_module_import_each_other_in_a_circle() {
    for module in ["flow", "cli", "explain"] {
        let mut imports = imports_within(module);
        assert!(imports.values().any(|used| !used.is_empty()), "no import was found in {module}");
        // Whatever is left once the parts that use nothing are peeled away, one after another, leads to a circle.
        while let Some(leaf) = imports.iter().find(|(_, used)| used.is_empty()).map(|(part, _)| part.clone()) {
            imports.remove(&leaf);
            imports.values_mut().for_each(|used| _ = used.remove(&leaf));
        }
        assert_eq!(imports, BTreeMap::new(), "in {module}");
    }
}
