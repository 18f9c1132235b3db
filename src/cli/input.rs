//! The files that a command reads.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use same_file::Handle;

use super::console::{FileError, escaped};
use crate::parse::Diagnostic;

pub struct Input<'a> {
    /// `None` is stdin.
    path: Option<&'a Path>,
    /// Safe to print.
    pub name: String,
}

impl<'a> Input<'a> {
    /// With no path it is stdin, unless that would wait for typing.
    pub fn one(path: Option<&'a PathBuf>) -> Result<Self> {
        if path.is_none() && io::stdin().is_terminal() {
            bail!("no input: name a file, or pipe one in (see --help)");
        }
        let path = path.map(PathBuf::as_path).filter(|path| path.as_os_str() != "-");
        Ok(Self { path, name: path.map_or("-".into(), |path| escaped(&path.to_string_lossy())) })
    }

    pub fn all(paths: &'a [PathBuf]) -> Result<Vec<Self>> {
        if paths.is_empty() {
            Ok(vec![Self::one(None)?])
        } else {
            paths.iter().map(|path| Self::one(Some(path))).collect()
        }
    }

    pub fn is_stdin(&self) -> bool {
        self.path.is_none()
    }

    /// For JSON, which has its own escapes.
    pub fn unescaped_name(&self) -> String {
        self.path.map_or("-".into(), |path| path.to_string_lossy().into_owned())
    }

    pub fn is_regular_file(&self) -> bool {
        self.path.is_some_and(Path::is_file)
    }

    /// Opening anything but a regular file might block, or use up its content.
    pub fn is_same_file(&self, other: &Handle) -> bool {
        let handle = match self.path {
            Some(path) if path.is_file() => Handle::from_path(path),
            Some(_) => return false,
            None => Handle::stdin(),
        };
        handle.is_ok_and(|handle| handle == *other)
    }

    /// `None` for stdin.
    pub fn file(&self) -> io::Result<Option<File>> {
        self.path.map(File::open).transpose()
    }

    pub fn open(&self) -> Result<Box<dyn Read>, Diagnostic> {
        Ok(match self.file()? {
            Some(file) => Box::new(file),
            None => Box::new(io::stdin().lock()),
        })
    }

    /// Makes a fault in this file end the run.
    pub fn fatal(&self, diagnostic: Diagnostic) -> FileError {
        FileError { name: self.name.clone(), diagnostic }
    }
}
