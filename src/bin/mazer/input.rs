//! The files that a command reads.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use mazer::{ReadError, escaped};
use same_file::Handle;

use crate::columns::steers_spreadsheet;
use crate::message::{Fatal, Message};

pub struct Input<'a> {
    path: Option<&'a Path>,
    /// The name in a form that is safe to print, and to open in a spreadsheet.
    pub name: String,
    /// Which of the file's mazes it is, counted from 1, if the file is read as cases.
    case: Option<usize>,
}

impl<'a> Input<'a> {
    /// With no path the input is stdin, unless that would wait for typing.
    pub fn one(path: Option<&'a PathBuf>) -> Result<Self> {
        if path.is_none() && io::stdin().is_terminal() {
            bail!("no input: name a file, or pipe one in (see --help)");
        }
        let path = path.map(PathBuf::as_path).filter(|path| path.as_os_str() != "-");
        Ok(Self::new(path, None))
    }

    pub fn file(path: &'a Path) -> Self {
        Self::new(Some(path), None)
    }

    fn new(path: Option<&'a Path>, case: Option<usize>) -> Self {
        let unnamed = Self { path, name: String::new(), case };
        let name = escaped(&unnamed.unescaped_name());
        let is_risky = path.is_some() && steers_spreadsheet(&name);
        Self { name: if is_risky { format!("./{name}") } else { name }, ..unnamed }
    }

    pub fn case(&self, number: usize) -> Self {
        Self::new(self.path, Some(number))
    }

    pub fn is_case(&self) -> bool {
        self.case.is_some()
    }

    pub fn all(paths: &'a [PathBuf]) -> Result<Vec<Self>> {
        if paths.is_empty() {
            Ok(vec![Self::one(None)?])
        } else {
            paths.iter().map(|path| Self::one(Some(path))).collect()
        }
    }

    /// It is `None` for stdin.
    pub fn path(&self) -> Option<&Path> {
        self.path
    }

    pub fn is_stdin(&self) -> bool {
        self.path.is_none()
    }

    /// The name as it is, for JSON, which has its own escapes.
    pub fn unescaped_name(&self) -> String {
        let file = self.path.map_or("-".into(), Path::to_string_lossy);
        self.case.map_or_else(|| file.to_string(), |number| format!("{file}#{number}"))
    }

    /// Begins a JSON object about this file.
    pub fn json<W: io::Write>(&self, out: W) -> mazer::Json<W> {
        mazer::Json::new(out).text("file", &self.unescaped_name())
    }

    /// Writes a fault in this file as a JSON object.
    pub fn write_json_error(&self, error: &Message, out: impl io::Write) -> io::Result<()> {
        self.json(out).error(&error.to_string(), &error.readings).end()
    }

    pub fn is_regular_file(&self) -> bool {
        self.path.is_some_and(Path::is_file)
    }

    /// Its path, if it can be read from there again.
    pub fn regular_path(&self) -> Option<PathBuf> {
        self.path.filter(|path| path.is_file()).map(Into::into)
    }

    /// Only a regular file is compared, since opening anything else might block or use it up.
    pub fn is_same_file(&self, other: &Handle) -> bool {
        let handle = match self.path {
            Some(path) if path.is_file() => Handle::from_path(path),
            Some(_) => return false,
            None => Handle::stdin(),
        };
        handle.is_ok_and(|handle| handle == *other)
    }

    pub fn open(&self) -> Result<Box<dyn Read>, ReadError> {
        Ok(match self.path {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin().lock()),
        })
    }

    /// Makes a fault in this file end the run.
    pub fn fatal(&self, message: impl Into<Message>) -> Fatal {
        Fatal { name: self.name.clone(), message: message.into() }
    }
}
