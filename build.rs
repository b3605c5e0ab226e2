//! `include_dir` does not notice a newly added file, so the content folders are watched here.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=puzzles");
    println!("cargo::rerun-if-changed=src/web/assets");
}
