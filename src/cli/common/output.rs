//! Files that a command writes: tried before the work starts, and replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Failure, usage_error};
use crate::load::Library;

const AN_INPUT: &str = "it is one of the inputs";

/// A path that has been checked to be writable.
#[derive(Debug)]
pub struct OutputFile {
    /// As the user gave it.
    pub path: PathBuf,
    /// The file to replace, past any link. A device or a pipe has none, and is written in place.
    target: Option<PathBuf>,
}

impl OutputFile {
    /// Makes sure that `path` can be written, and leaves it as it is.
    pub fn check(path: &Path) -> Result<OutputFile, Failure> {
        let refuse = |why: &dyn ToString| cannot_write(path, why);
        let folder = folder_of(path);
        let target = match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Err(refuse(&"it is a folder")),
            Ok(found) if !found.is_file() => None,
            Ok(found) if found.permissions().readonly() => return Err(refuse(&"it is read-only")),
            Ok(_) => Some(fs::canonicalize(path).map_err(|error| refuse(&error))?),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(refuse(&error)),
            Err(_) if !has_file_name(path) => return Err(refuse(&"it does not name a file")),
            Err(_) if !folder.is_dir() => return Err(refuse(&"its folder does not exist")),
            Err(_) => {
                let folder = fs::canonicalize(folder).map_err(|error| refuse(&error))?;
                path.file_name().map(|name| folder.join(name))
            }
        };
        if let Some(target) = &target {
            temp_file_for(target).map_err(|error| refuse(&error.kind()))?;
        }
        Ok(OutputFile { path: path.to_owned(), target })
    }

    /// Makes sure that writing it would not destroy a file that the command has read.
    pub fn check_not_input(&self, libraries: &[Library]) -> Result<(), Failure> {
        let is_read = libraries.iter().any(|library| library.has_read(&self.path));
        if is_read { Err(cannot_write(&self.path, &AN_INPUT)) } else { Ok(()) }
    }

    /// The same, for one file.
    pub fn check_not_file(&self, input: &Path) -> Result<(), Failure> {
        let is_it = self.target.is_some() && self.target == fs::canonicalize(input).ok();
        if is_it { Err(cannot_write(&self.path, &AN_INPUT)) } else { Ok(()) }
    }

    /// Makes sure that it is not also where the command writes something else.
    pub fn check_not_output(&self, other: &OutputFile) -> Result<(), Failure> {
        let is_it = self.target.is_some() && self.target == other.target;
        if is_it { Err(cannot_write(&self.path, &"it is given for two outputs")) } else { Ok(()) }
    }

    /// Has `fill` write the file's new contents, which take its place only once they are complete.
    pub fn write(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let write_to = |file: &File| {
            let mut out = BufWriter::new(file);
            fill(&mut out).and_then(|()| out.flush())
        };
        let written = match &self.target {
            None => File::create(&self.path).and_then(|file| write_to(&file)),
            Some(target) => temp_file_for(target).and_then(|temp| {
                write_to(temp.as_file())?;
                if let Ok(old) = fs::metadata(target) {
                    temp.as_file().set_permissions(old.permissions())?;
                }
                temp.as_file().sync_all()?;
                Ok(temp.persist(target).map(drop)?)
            }),
        };
        written.map_err(|error| cannot_write(&self.path, &error))
    }
}

fn cannot_write(path: &Path, why: &dyn ToString) -> Failure {
    usage_error(&format!("cannot write `{}`: {}", path.display(), why.to_string()))
}

/// Whether the path ends in a name, and not in a separator or a dot.
fn has_file_name(path: &Path) -> bool {
    let written = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| written.ends_with(name.as_encoded_bytes()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file that vanishes unless it is kept, with the permissions of any new file.
fn temp_file_for(target: &Path) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    tempfile::Builder::new().prefix(".skirmish-").make_in(folder_of(target), create)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("report");
        let file = OutputFile::check(&path).unwrap();
        assert!(!path.exists());

        file.write(|out| out.write_all(b"first")).unwrap();
        let broken =
            file.write(|out| out.write_all(b"sec").and(Err::<(), _>(io::Error::other(""))));
        assert!(broken.is_err());
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

        let ordinary = File::create(folder.path().join("ordinary")).unwrap().metadata().unwrap();
        assert_eq!(fs::metadata(&path).unwrap().permissions(), ordinary.permissions());
    }

    #[test]
    fn a_path_that_cannot_be_a_file_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["", "missing/report", "missing/"] {
            assert!(OutputFile::check(&folder.path().join(name)).is_err(), "{name}");
        }
    }
}
