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
        let (verdict, code, left_out) = match check.inspect(file) {
            Ok((warnings, left_out)) if warnings.is_empty() => ("ok".into(), 0, left_out),
            Ok((warnings, left_out)) => {
                warnings.iter().for_each(|warning| note(&format!("{warning}\n")));
                let code = if check.strict { FAILED } else { 0 };
                (counted(warnings.len() as u64, "warning"), code, left_out)
            }
            Err(error) => {
                note(&format!("{error}\n"));
                match error.is_unreadable() {
                    true => ("unreadable".into(), BAD_INPUT, Vec::new()),
                    false => ("invalid".into(), FAILED, Vec::new()),
                }
            }
        };
        writeln!(out, "{}: {verdict}", shown(file))?;
        left_out::write(out, &left_out)?;
        out.flush()?;
        status = status.max(code);
    }
    finish(status)
}

impl Check {
    /// A valid file's warnings, and the abilities that its combatants play without.
    fn inspect(&self, file: &Path) -> Result<(Vec<String>, Vec<LeftOut>), LoadError> {
        let loader = self.layers.loader();
        let library = if file.is_dir() {
            loader.library_of_folder(file)
        } else {
            loader.library_to_check(file)
        }?;
        library.check_all()?;
        let scenario = contents(&library)?.map(|(scenario, _)| scenario);
        let scenario = scenario.as_ref();
        let warnings = [library.missing_warnings(scenario), library.warnings(scenario)].concat();
        Ok((warnings, scenario.map(Scenario::left_out).unwrap_or_default()))
    }
}
