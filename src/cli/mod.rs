//! The command line: arguments, progress and exit codes.

mod arguments;
mod browse;
mod fights;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Arguments, Command};
use crate::load::LoadError;

const BAD_INPUT: u8 = 2;
const INTERRUPTED: u8 = 130;

/// Why a command did not finish.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("error: {0}")]
    Usage(String),
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
}

/// Runs the `skirmish` program. It is public only for the binary's sake.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut out = BufWriter::new(anstream::stdout().lock());
    let result = match &arguments.command {
        Command::Run(run) => fights::run(run, &mut out),
        Command::Batch(batch) => fights::batch(batch, &mut out),
        Command::Compare(compare) => fights::compare(compare, &mut out),
        Command::List(list) => browse::list(list, &mut out),
        Command::Show(show) => browse::show(show, &mut out),
    };
    match result.and(out.flush().map_err(Failure::from)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            note(&failure.to_string());
            ExitCode::from(if matches!(failure, Failure::Interrupted) {
                INTERRUPTED
            } else {
                BAD_INPUT
            })
        }
    }
}

/// Writes a line to standard error, where a closed pipe is nothing to complain of.
fn note(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}
