//! A file that is written whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// The temporary name is a little longer, and a name may have 255 bytes.
const LONGEST_NAME: usize = 200;

pub struct WholeFile {
    pub file: AtomicWriteFile,
    /// The temporary name and the final one, where the crate's own rename would not do.
    handover: Option<(PathBuf, PathBuf)>,
}

impl WholeFile {
    /// `path` must not be a symbolic link.
    pub fn open(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if let Some(old) = &old {
            if old.permissions().readonly() {
                return Err(io::Error::new(
                    io::ErrorKind::PermissionDenied,
                    "the file is read-only",
                ));
            }
            // A rename would need no right to the file itself.
            File::options().write(true).open(path)?;
        }
        let is_long = path.file_name().is_some_and(|name| name.len() > LONGEST_NAME);
        if !is_long && !old.is_some_and(|old| has_other_names(&old)) {
            return Ok(Self { file: AtomicWriteFile::open(path)?, handover: None });
        }
        let staged = path.with_file_name(format!(".mazer-{}", std::process::id()));
        Ok(Self { file: AtomicWriteFile::open(&staged)?, handover: Some((staged, path.into())) })
    }

    pub fn commit(self) -> io::Result<()> {
        self.file.commit()?;
        let Some((staged, path)) = self.handover else { return Ok(()) };
        let result = match fs::metadata(&path) {
            Ok(old) if has_other_names(&old) => overwrite(&path, &staged),
            Ok(old) => fs::set_permissions(&staged, old.permissions())
                .and_then(|()| fs::rename(&staged, &path)),
            Err(_) => fs::rename(&staged, &path),
        };
        _ = fs::remove_file(&staged);
        result
    }
}

/// Copies over a file in place. What lengthens it goes first, so a full disk leaves it as it was.
fn overwrite(path: &Path, with: &Path) -> io::Result<()> {
    let (mut old, mut new) = (File::options().write(true).open(path)?, File::open(with)?);
    let old_len = old.seek(SeekFrom::End(0))?;
    new.seek(SeekFrom::Start(old_len))?;
    if let Err(error) = io::copy(&mut new, &mut old).and_then(|_| old.sync_data()) {
        return old.set_len(old_len).and(Err(error));
    }
    let new_len = new.metadata()?.len();
    old.rewind().and(new.rewind())?;
    io::copy(&mut new.take(old_len), &mut old)?;
    old.set_len(new_len)?;
    old.sync_all()
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}
