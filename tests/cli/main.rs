//! The command, as its users run it.

mod check;
mod classroom;
mod convert;
mod costs;
#[cfg(unix)]
mod docs;
#[cfg(target_os = "linux")]
mod faults;
mod flags;
mod generate;
mod info;
#[cfg(target_os = "linux")]
mod judge;
mod learning;
mod limits;
mod maps;
mod outputs;
mod paths;
mod pictures;
mod programs;
mod read;
mod readings;
mod rooms;
mod route;
mod rules;
mod shapes;
mod solve;
mod streams;
mod sure;
mod svg;
mod tables;
#[cfg(target_os = "linux")]
mod terminal;

use std::fs;
use std::time::Duration;

use tempfile::TempDir;

const MAZER: &str = env!("CARGO_BIN_EXE_mazer");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A `PATH` on which a shell finds the command.
#[cfg(unix)]
fn search_path() -> String {
    let folder = std::path::Path::new(MAZER).parent().unwrap();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

/// A scratch folder with a copy of `mazes/`.
struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    bytes: Vec<u8>,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.0.path().join("mazes")).unwrap();
        for entry in fs::read_dir(format!("{ROOT}/mazes")).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), folder.0.path().join("mazes").join(entry.file_name())).unwrap();
        }
        folder
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.path().join(name)).unwrap()).into_owned()
    }

    /// `args` are split at spaces.
    fn run(&self, args: &str, stdin: impl AsRef<[u8]>) -> Run {
        let mut command = assert_cmd::Command::new(MAZER);
        command.current_dir(&self.0).args(args.split(' ')).write_stdin(stdin.as_ref());
        let output = command.timeout(Duration::from_mins(2)).output().unwrap();
        let [out, err] = [&output.stdout, &output.stderr]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        Run { status: output.status.code().expect("no signal"), bytes: output.stdout, out, err }
    }
}

#[cfg(unix)]
impl Folder {
    /// What a shell script prints, on both streams.
    fn shell(&self, script: &str) -> String {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {script}")]).env("PATH", search_path());
        String::from_utf8(shell.current_dir(&self.0).output().unwrap().stdout).unwrap()
    }
}

fn mazer(args: &str, stdin: impl AsRef<[u8]>) -> Run {
    Folder::new().run(args, stdin)
}

impl Run {
    #[track_caller]
    fn prints(&self, status: i32, out: &str) -> &Self {
        assert_eq!((self.status, &*self.out), (status, out), "{}", self.err);
        self
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.err.contains(words), "no {words:?} in {:?}", self.err);
        self
    }

    #[track_caller]
    fn refuses(&self, words: &str) -> &Self {
        assert_eq!(self.status, 2, "{}{}", self.out, self.err);
        self.says(words)
    }

    #[track_caller]
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
