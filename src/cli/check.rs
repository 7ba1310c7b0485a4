//! `check`: files, searched for errors and likely mistakes.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::layers::Layers;
use super::verdict::{contents, finish, shown};
use super::{BAD_INPUT, FAILED, Failure, note};
use crate::load::LoadError;
use crate::report::text::counted;

/// Validate files, and warn of likely mistakes
#[derive(Debug, Args)]
#[command(
    after_help = "Exits with 1 if a file is invalid, and 2 if one cannot be read.\n\nExample:\n  skirmish check orc_raid --strict"
)]
pub struct Check {
    /// Scenarios or files of definitions, the names of built-in ones, or the folder of a ruleset
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Exit with 1 if there is any warning
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub layers: Layers,
}

pub fn check(check: &Check, out: &mut dyn Write) -> Result<(), Failure> {
    let mut status = 0;
    for file in &check.files {
        let (verdict, code) = match check.warnings(file) {
            Ok(warnings) if warnings.is_empty() => ("ok".into(), 0),
            Ok(warnings) => {
                warnings.iter().for_each(|warning| note(&format!("{warning}\n")));
                (counted(warnings.len() as u64, "warning"), if check.strict { FAILED } else { 0 })
            }
            Err(error) => {
                note(&format!("{error}\n"));
                if error.is_unreadable() {
                    ("unreadable".into(), BAD_INPUT)
                } else {
                    ("invalid".into(), FAILED)
                }
            }
        };
        writeln!(out, "{}: {verdict}", shown(file))?;
        out.flush()?;
        status = status.max(code);
    }
    finish(status)
}

impl Check {
    fn warnings(&self, file: &Path) -> Result<Vec<String>, LoadError> {
        let loader = self.layers.loader();
        let library =
            if file.is_dir() { loader.ruleset(file) } else { loader.library(Some(file)) }?;
        library.check_all()?;
        let scenario = contents(&library)?.map(|(scenario, _)| scenario);
        Ok([library.missing_warnings(scenario.as_ref()), library.warnings(scenario.as_ref())]
            .concat())
    }
}
