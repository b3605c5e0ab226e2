//! Runs the commands that the README and docs/ show in `console` blocks, and holds them to the output shown.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::Home;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let parts =
        ["learners", "teachers", "contributors"].map(|part| fs::read_dir(root.join("docs").join(part)).unwrap());
    let docs = parts.into_iter().flatten().map(|entry| entry.unwrap().path());
    docs.chain([root.join("README.md")]).collect()
}

/// Each command of a page, with the lines shown under it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1)).map(str::lines);
    examples.filter_map(|mut lines| Some((lines.next()?, lines.collect()))).collect()
}

/// Whether the output is the lines shown, in which `...` stands for any lines.
fn matches(shown: &[&str], output: &[&str]) -> bool {
    match (shown, output) {
        (["...", rest @ ..], _) => (0..=output.len()).any(|skipped| matches(rest, &output[skipped..])),
        ([line, shown @ ..], [printed, output @ ..]) => line.trim_end() == printed.trim_end() && matches(shown, output),
        _ => shown.iter().chain(output).all(|line| line.is_empty()),
    }
}

#[test]
fn the_commands_in_the_docs_print_what_is_shown() {
    let mut run = 0;
    for path in pages() {
        let (home, page) = (Home::new(), fs::read_to_string(&path).unwrap());
        for (command, shown) in examples(&page) {
            let words = shell_words::split(command).unwrap();
            assert_eq!(words[0], "kalah", "{}: {command}", path.display());
            let done = home
                .kalah(&words[1..].iter().map(String::as_str).collect::<Vec<_>>())
                .write_stdin("")
                .output()
                .unwrap();
            let output = String::from_utf8([done.stdout, done.stderr].concat()).unwrap();
            assert_eq!(done.status.success(), !output.contains("error:"), "{}: {command}", path.display());
            assert!(matches(&shown, &output.lines().collect::<Vec<_>>()), "{}: {command}\n{output}", path.display());
            run += 1;
        }
    }
    assert!(run >= 10, "only {run} commands were found");
}

#[test]
fn the_readme_lists_every_page() {
    let readme = include_str!("../../README.md");
    for page in pages().iter().filter(|page| !page.ends_with("README.md")) {
        let link = page.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().to_string_lossy().replace('\\', "/");
        assert!(readme.contains(&format!("({link})")), "{link}");
    }
}

#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        for link in page.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|it| !it.contains("://"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = fs::read(path.with_file_name(file)).unwrap_or_else(|_| panic!("{path:?}: {link}"));
            let target = String::from_utf8_lossy(&target);
            let mut headings = target.lines().filter(|line| line.starts_with('#'));
            assert!(heading.is_empty() || headings.any(|it| anchor(it) == heading), "{path:?}: {link}");
        }
    }
}
