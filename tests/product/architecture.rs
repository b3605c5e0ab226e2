//! Imports point one way: down the code map in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn no_module_uses_one_above_it() {
    let rows =
        include_str!("../../docs/architecture.md").split("## Code map").nth(1).unwrap().split("\n## ").next().unwrap();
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
