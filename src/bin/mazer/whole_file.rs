//! A file that is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// The temporary name is a little longer, and a name may have 255 bytes.
const LONGEST_NAME: usize = 200;

pub enum WholeFile {
    /// It will take the old file's name in one step.
    Replacement(AtomicWriteFile),
    /// It has no name, and will be copied over a file for which no other can stand in.
    Draft { draft: File, path: PathBuf },
}

impl WholeFile {
    /// `path` must not be a symbolic link.
    pub fn open(path: &Path) -> io::Result<Self> {
        let can_rename = path.file_name().is_none_or(|name| name.len() <= LONGEST_NAME);
        let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        let as_draft = |draft| Self::Draft { draft, path: path.into() };
        match fs::metadata(path) {
            Err(_) if can_rename => return AtomicWriteFile::open(path).map(Self::Replacement),
            Err(_) => return tempfile::tempfile_in(folder).map(as_draft),
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::new(
                    io::ErrorKind::PermissionDenied,
                    "the file is read-only",
                ));
            }
            Ok(_) => {}
        }
        // A rename would need no right to the file itself.
        let old = File::options().write(true).open(path)?;
        match AtomicWriteFile::open(path) {
            Ok(new) if can_rename && stands_in(&new, &old).unwrap_or(false) => {
                Ok(Self::Replacement(new))
            }
            _ => tempfile::tempfile_in(folder).or_else(|_| tempfile::tempfile()).map(as_draft),
        }
    }

    pub fn file(&mut self) -> &mut File {
        match self {
            Self::Replacement(new) => new.as_file_mut(),
            Self::Draft { draft, .. } => draft,
        }
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Replacement(new) => new.commit(),
            Self::Draft { draft, path } => {
                let is_new = !path.exists();
                let old = File::options().write(true).create(true).truncate(false).open(&path)?;
                overwrite(old, draft).inspect_err(|_| _ = is_new && fs::remove_file(&path).is_ok())
            }
        }
    }
}

/// Copies over a file in place. What lengthens it goes first, so a full disk leaves it as it was.
fn overwrite(mut old: File, mut new: File) -> io::Result<()> {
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

/// Gives `new` the extended attributes of `old`, and says whether it then differs in nothing but its
/// content. It has been given the owner and the group, if that is allowed.
#[cfg(unix)]
fn stands_in(new: &File, old: &File) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    use xattr::FileExt;

    // A file system without attributes refuses to list them.
    for name in old.list_xattr().into_iter().flatten() {
        new.set_xattr(&name, &old.get_xattr(&name)?.unwrap_or_default())?;
    }
    let standing = |it: fs::Metadata| (it.uid(), it.gid(), it.mode(), it.dev());
    Ok(old.metadata()?.nlink() == 1 && standing(new.metadata()?) == standing(old.metadata()?))
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "its twin can fail")]
fn stands_in(_: &File, _: &File) -> io::Result<bool> {
    Ok(true)
}
