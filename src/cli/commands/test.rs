//! `test`: scenarios, held to what they expect.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::verdict::{contents, finish, shown};
use crate::cli::common::layers::{Layers, warn_of_replacements};
use crate::cli::common::progress::{Threads, has_terminal, start_workers, while_playing};
use crate::cli::common::recasting::Recasting;
use crate::cli::common::{BAD_INPUT, FAILED, Failure, note, signals};
use crate::encounter::{Expectation, Scenario, stoppable};
use crate::lab::{Findings, Workers};
use crate::load::{LoadError, is_yaml};
use crate::report::expectations::ExpectationReport;
use crate::report::left_out;
use crate::report::text::counted;
use crate::sort::Sort;

/// Play scenarios, and hold them to their `expect` lists
#[derive(Debug, Args)]
#[command(
    after_help = "Exits with 1 if an expectation fails, and 2 if a file cannot be tested.\n\nExample:\n  skirmish test ambush.yaml"
)]
pub struct Test {
    /// Scenarios with an `expect` list, or folders to search for them
    #[arg(value_name = "FILE_OR_FOLDER", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub recasting: Recasting,
    #[command(flatten)]
    pub layers: Layers,
}

pub fn test(test: &Test, out: &mut dyn Write) -> Result<(), Failure> {
    let workers = start_workers(test.threads)?;
    let mut tester = Tester { test, workers, out, passed: 0, failed: 0, errors: 0 };
    let tested = test.paths.iter().try_for_each(|path| tester.path(path));
    let rest = match tested {
        Ok(()) => "",
        Err(Failure::Interrupted) => "; interrupted before the rest",
        Err(failure) => return Err(failure),
    };
    let Tester { passed, failed, errors, .. } = tester;
    let untested = (errors > 0).then(|| format!(", {}", counted(errors, "error")));
    let rest = untested.unwrap_or_default() + rest;
    let printed = writeln!(out, "\n{passed} passed, {failed} failed{rest}");
    tested?;
    printed?;
    let status = if failed > 0 { FAILED } else { 0 };
    finish(if errors > 0 { BAD_INPUT } else { status })
}

impl Test {
    /// A file's scenario and what is expected of it, if anything is.
    fn load(&self, file: &Path) -> Result<Option<(Scenario, Vec<Expectation>)>, LoadError> {
        let library = self.layers.loader().library_to_play(file)?;
        warn_of_replacements([&library]);
        if !library.has_expectations() {
            return contents(&library).and(Ok(None));
        }
        let scenario = self.recasting.scenario(&library)?;
        let expectations = library.expectations(&scenario)?;
        Ok(Some((scenario, expectations)))
    }
}

struct Tester<'t> {
    test: &'t Test,
    workers: Workers,
    out: &'t mut dyn Write,
    passed: u64,
    failed: u64,
    errors: u64,
}

impl Tester<'_> {
    /// Tests a file, or each in a folder. It is an error if that tests nothing.
    fn path(&mut self, path: &Path) -> Result<(), Failure> {
        let before = (self.passed, self.failed, self.errors);
        match if path.is_dir() { yaml_files(path) } else { Ok(vec![path.to_owned()]) } {
            Ok(files) => files.iter().try_for_each(|file| self.file(file, file != path))?,
            Err(error) => self.error(&format!("error: cannot read `{}`: {error}", shown(path))),
        }
        if before == (self.passed, self.failed, self.errors) {
            self.error(&format!("error: `{}` has no scenario with an `expect` list", shown(path)));
        }
        Ok(())
    }

    fn file(&mut self, file: &Path, in_folder: bool) -> Result<(), Failure> {
        if self.workers.is_stopped() {
            return Err(Failure::Interrupted);
        }
        match self.test.load(file) {
            Ok(Some((scenario, expectations))) => {
                writeln!(self.out, "{}", shown(file))?;
                left_out::write(self.out, &scenario.left_out())?;
                let run = self.test.layers.command("run", &[file]) + &self.test.recasting.flags();
                expectations.iter().try_for_each(|one| self.expectation(&scenario, one, &run))?;
            }
            Ok(_) if in_folder => writeln!(self.out, "{}: skipped, with no `expect`", shown(file))?,
            Ok(_) => {}
            Err(error) => self.error(&error.to_string()),
        }
        Ok(self.out.flush()?)
    }

    /// Gives the verdict on one expectation, or none if it is interrupted.
    fn expectation(
        &mut self,
        scenario: &Scenario,
        expectation: &Expectation,
        run: &str,
    ) -> Result<(), Failure> {
        self.out.flush()?;
        let mut verdict = Vec::new();
        let findings = while_playing(&self.workers, has_terminal(), || {
            let findings = Findings::gather(scenario, expectation, &self.workers);
            // The report of a failure plays a fight again.
            let report = ExpectationReport { scenario, expectation, findings: &findings, run };
            stoppable(&signals::STOP, || report.text(&mut verdict)).and(Ok(findings))
        })?;
        if self.workers.is_stopped() {
            return Err(Failure::Interrupted);
        }
        *(if findings.satisfy(expectation) { &mut self.passed } else { &mut self.failed }) += 1;
        Ok(self.out.write_all(&verdict)?)
    }

    fn error(&mut self, message: &str) {
        self.errors += 1;
        note(message);
    }
}

/// The YAML files in a folder and below it, in order. Hidden names and links to folders are left out.
fn yaml_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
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
    files.order_by(Ord::cmp);
    Ok(files)
}
