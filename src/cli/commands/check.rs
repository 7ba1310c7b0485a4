//! `check`: files, searched for errors and likely mistakes.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::verdict::{contents, finish, shown};
use crate::cli::common::layers::Layers;
use crate::cli::common::{BAD_INPUT, FAILED, Failure, note};
use crate::encounter::{LeftOut, Scenario};
use crate::load::LoadError;
use crate::report::left_out;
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
        let found = check.inspect(file);
        let (verdict, code) = match &found {
            Ok(Findings { warnings, .. }) if warnings.is_empty() => ("ok".into(), 0),
            Ok(Findings { warnings, .. }) => {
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
        found.iter().try_for_each(|found| left_out::write(out, &found.left_out))?;
        out.flush()?;
        status = status.max(code);
    }
    finish(status)
}

/// What there is to say of a valid file.
struct Findings {
    warnings: Vec<String>,
    left_out: Vec<LeftOut>,
}

impl Check {
    fn inspect(&self, file: &Path) -> Result<Findings, LoadError> {
        let loader = self.layers.loader();
        let library =
            if file.is_dir() { loader.ruleset(file) } else { loader.library(Some(file)) }?;
        library.check_all()?;
        let scenario = contents(&library)?.map(|(scenario, _)| scenario);
        let scenario = scenario.as_ref();
        Ok(Findings {
            warnings: [library.missing_warnings(scenario), library.warnings(scenario)].concat(),
            left_out: scenario.map(Scenario::left_out).unwrap_or_default(),
        })
    }
}
