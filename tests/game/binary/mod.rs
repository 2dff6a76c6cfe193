//! The built binary, run from an empty folder with no display.

mod check;
mod drive;
mod record;
mod sim;
mod usage;

use std::fs::{self, File};
use std::process::Command;

use tempfile::TempDir;

use crate::player::write;

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Outcome {
    /// Standard output, from a command that has to have succeeded in silence.
    #[track_caller]
    fn success(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""), "{self:?}");
        self.out
    }

    #[track_caller]
    fn assert_fails(&self, status: i32, words: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), ""), "{self:?}");
        assert!(words.iter().all(|word| self.err.contains(word)), "{self:?} should say {words:?}");
    }
}

/// Runs `wickward` in a folder that holds only `files`.
fn run_with(files: &[(&str, &str)], arguments: &[&str], input: &[u8]) -> Outcome {
    let root = TempDir::new().unwrap();
    let (folder, input_file) = (root.path().join("folder"), root.path().join("input"));
    fs::create_dir(&folder).unwrap();
    files.iter().for_each(|(path, text)| write(&folder.join(path), text));
    write(&input_file, input);
    let output = Command::new(env!("CARGO_BIN_EXE_wickward"))
        .args(arguments)
        .current_dir(&folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .stdin(File::open(input_file).unwrap())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &[&str]) -> Outcome {
    run_with(&[], arguments, b"")
}
