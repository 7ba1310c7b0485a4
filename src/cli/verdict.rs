//! What `check` and `test` share.

use std::io;
use std::path::{Path, PathBuf};

use super::Failure;
use crate::encounter::{Expectation, Scenario};
use crate::load::{Library, LoadError, is_yaml};
use crate::report::text::plain;

/// A file's scenario, if it has one, and what is expected of it.
pub fn contents(library: &Library) -> Result<Option<(Scenario, Vec<Expectation>)>, LoadError> {
    if !library.has_scenario() {
        return Ok(None);
    }
    let scenario = library.scenario()?;
    let expectations = library.expectations(&scenario)?;
    Ok(Some((scenario, expectations)))
}

pub fn shown(path: &Path) -> String {
    plain(&path.display().to_string())
}

pub fn finish(status: u8) -> Result<(), Failure> {
    if status == 0 { Ok(()) } else { Err(Failure::Reported(status)) }
}

/// The YAML files in a folder and below it, in order. Hidden names and links to folders are left out.
pub fn yaml_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if entry.file_type()?.is_dir() {
            files.extend(yaml_files(&path)?);
        } else if is_yaml(&path) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
