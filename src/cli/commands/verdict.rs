//! What `check` and `test` share.

use std::path::Path;

use crate::cli::common::Failure;
use crate::encounter::{Expectation, Scenario};
use crate::load::{Library, LoadError};
use crate::report::text::plain;

/// A file's scenario, if it has one, and what is expected of it.
pub fn contents(library: &Library) -> Result<Option<(Scenario, Vec<Expectation>)>, LoadError> {
    if !library.has_scenario() {
        return Ok(None);
    }
    let scenario = library.scenario_to_inspect()?;
    let expectations = library.expectations(&scenario)?;
    Ok(Some((scenario, expectations)))
}

pub fn shown(path: &Path) -> String {
    plain(&path.display().to_string())
}

pub fn finish(status: u8) -> Result<(), Failure> {
    if status == 0 { Ok(()) } else { Err(Failure::Reported(status)) }
}
