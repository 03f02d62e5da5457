//! The command, run as a user runs it.

mod accounts;
mod content;
#[cfg(all(unix, feature = "server"))]
mod hosting;
mod kept_content;
mod odds;
mod play;
mod review;
mod saved_games;
mod sim;
mod usage;

use std::path::PathBuf;

use serde_json::Value;

const WORKED_TURN: &str = include_str!("worked-turn.txt");
const AT_THE_TABLE: &str = "play example-turn --seats human,human --dice table";

/// An empty folder to run the command in.
struct Folder(tempfile::TempDir);

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn run(&self, line: &str) -> Ran {
        self.pipe(line, "")
    }

    fn pipe(&self, line: &str, input: impl Into<Vec<u8>>) -> Ran {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_michaelmas"));
        let output = command.current_dir(&self.0).args(line.split_whitespace()).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let ran = Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) };
        assert!(!ran.err.contains("panicked"), "{line}: {}", ran.err);
        ran
    }
}

impl Ran {
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out
    }

    /// What it said on refusing its input.
    #[track_caller]
    fn refused(self) -> String {
        assert_eq!((self.code, self.out.as_str()), (1, ""), "{}", self.err);
        self.err
    }

    #[track_caller]
    fn replies(self) -> Vec<Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }
}

#[track_caller]
fn assert_says(text: impl AsRef<str>, words: &str) {
    assert!(text.as_ref().contains(words), "expected {words:?} in:\n{}", text.as_ref());
}
