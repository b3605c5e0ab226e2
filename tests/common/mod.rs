//! The real binary, in folders of its own.

use assert_cmd::Command;
use tempfile::TempDir;

/// A scratch working folder that holds `data` and `cache`.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    pub fn kalah(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kalah"));
        command.args(args).current_dir(self.0.path()).env("KALAH_SEED", "1");
        command.env("KALAH_DATA_DIR", self.0.path().join("data")).env("KALAH_CACHE_DIR", self.0.path().join("cache"));
        command
    }

    /// What a command that must succeed prints, given this input.
    pub fn output(&self, args: &[&str], input: &str) -> String {
        let done = self.kalah(args).write_stdin(input).assert().success();
        String::from_utf8(done.get_output().stdout.clone()).unwrap()
    }

    /// The objects that a command prints with `--json`.
    pub fn json(&self, args: &[&str]) -> Vec<serde_json::Value> {
        let output = self.output(&[args, &["--json"]].concat(), "");
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
