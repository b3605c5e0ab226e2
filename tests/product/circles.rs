//! No folder of the source has files or subfolders that import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The folders whose `mod.rs` uses its files and is used by them. Any other circle in them is still seen.
const SHARING_MOD_RS: &[&str] =
    &["cli", "flow/explore", "flow/review", "flow/tournament", "solver", "solver/table", "terminal/text/board"];

/// A module or an item, from the crate's root.
type Name = Vec<String>;

/// The code of every module but the tests.
fn read_modules(path: &Path, name: Name, modules: &mut BTreeMap<Name, String>) {
    let stem = path.file_stem().unwrap().to_string_lossy();
    if path.is_dir() && !stem.contains("tests") {
        for path in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().display().to_string();
            let own = (!["mod", "lib"].contains(&&*stem)).then_some(stem);
            read_modules(&path, name.iter().cloned().chain(own).collect(), modules);
        }
    } else if path.extension() == Some("rs".as_ref()) && !stem.contains("test") {
        let code = fs::read_to_string(path).unwrap();
        modules.insert(name, code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned());
    }
}

/// The paths in the tree that `code` begins with, such as `a::{b, c::d}`, and the code that follows it.
fn tree(code: &str) -> (Vec<Name>, &str) {
    if let Some(mut rest) = code.strip_prefix('{') {
        let mut paths = Vec::new();
        while !rest.starts_with('}') {
            let (more, after) = tree(rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace()));
            paths.extend(more);
            rest = &after[after.find([',', '}']).unwrap()..];
        }
        return (paths, &rest[1..]);
    }
    let (word, rest) = code.split_at(code.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(code.len()));
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![Vec::new()], rest), tree);
    (tails.into_iter().map(|tail| [word.to_owned()].into_iter().chain(tail).collect()).collect(), rest)
}

/// What a module's code names in the crate, each with whether it is only passed on by `pub use`.
fn mentions(module: &Name, modules: &BTreeMap<Name, String>) -> Vec<(Name, bool)> {
    let lines = modules[module].lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join("\n");
    let (mut found, mut rest) = (Vec::new(), &*code);
    while let Some(start) = rest.find(char::is_alphabetic) {
        let before = &code[..code.len() - rest.len() + start];
        let is_passed_on = before.ends_with("use ") && before.lines().next_back().unwrap().starts_with("pub");
        let (paths, after) = tree(&rest[start..]);
        for path in paths.into_iter().filter(|path| path.len() > 1) {
            let mut name = module.clone();
            for word in &path {
                match &**word {
                    "crate" => name.clear(),
                    "super" => drop(name.pop()),
                    "self" => {}
                    _ => name.push(word.clone()),
                }
            }
            if ["crate", "super", "self"].contains(&&*path[0]) || modules.contains_key(&name[..=module.len()]) {
                found.push((name, is_passed_on));
            }
        }
        rest = after;
    }
    found
}

/// The module in which an item is written, through any that import it.
fn home(item: &[String], mentioned: &BTreeMap<Name, Vec<(Name, bool)>>) -> Name {
    let depth = (0..=item.len()).rfind(|&depth| mentioned.contains_key(&item[..depth])).unwrap();
    let (module, inside) = item.split_at(depth);
    let is_import = |(name, _): &&(Name, bool)| name.last() == inside.first() && name[..name.len() - 1] != *module;
    let import = mentioned[module].iter().filter(|(name, _)| !name.is_empty()).find(is_import);
    import.map_or(module.to_vec(), |(name, _)| home(&[name, &inside[1..]].concat(), mentioned))
}

/// For each folder that has a circle, the imports that lie on one or between two. Its own file counts as `mod`.
fn circles(modules: &BTreeMap<Name, String>) -> BTreeMap<String, BTreeSet<String>> {
    let mentioned = modules.keys().map(|module| (module.clone(), mentions(module, modules))).collect();
    let mut imports: BTreeSet<(String, String, String)> = BTreeSet::new();
    for from in modules.keys() {
        let used = mentions(from, modules).into_iter().filter(|(_, is_passed_on)| !is_passed_on);
        for to in used.map(|(item, _)| home(&item, &mentioned)).filter(|to| to != from) {
            let depth = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
            let part = |name: &Name| name.get(depth).map_or("mod".to_owned(), String::clone);
            let folder = from[..depth].join("/");
            if to.len() > depth || !SHARING_MOD_RS.contains(&&*folder) {
                imports.insert((folder, part(from), part(&to)));
            }
        }
    }
    // An import is on no circle if nothing imports its source, or its target imports nothing.
    while let Some(loose) = imports.iter().find(|(folder, from, to)| {
        let mut others = imports.iter().filter(|other| other.0 == *folder);
        !others.clone().any(|other| other.2 == *from) || !others.any(|other| other.1 == *to)
    }) {
        imports.remove(&loose.clone());
    }
    let mut circles: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    imports
        .into_iter()
        .for_each(|(folder, from, to)| _ = circles.entry(folder).or_default().insert(format!("{from} -> {to}")));
    circles
}

#[test]
fn no_parts_of_a_folder_import_each_other_in_a_circle() {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new(), &mut modules);
    assert!(modules.contains_key(&["exercise", "goal"].map(String::from)[..]));
    let circles = circles(&modules);
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_seen_through_a_re_export_and_in_a_subfolder() {
    let circles_with = |last: &str| {
        let files = [
            ("", ""),
            ("a", ""),
            ("a/b", "pub use one::One;\npub(crate) use self::two::{Two, three};"),
            ("a/b/one", "use super::{\n    Two as Other,\n};"),
            ("a/b/two", last),
        ];
        let name = |path: &str| path.split_terminator('/').map(String::from).collect();
        circles(&files.into_iter().map(|(path, code)| (name(path), code.to_owned())).collect())
            .into_keys()
            .collect::<Vec<_>>()
    };
    assert_eq!(circles_with("fn three() { crate::a::b::One::new() }"), ["a/b"]);
    assert_eq!(circles_with("// Not crate::a::b::One.\nuse std::fmt;"), [""; 0]);
}
