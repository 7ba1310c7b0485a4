//! What the commands share: flags, output files, progress, signals and ways to fail.

pub mod layers;
pub mod output;
pub mod progress;
pub mod recasting;
pub mod reproduce;
pub mod signals;

use std::io::{self, Write};

use crate::load::{LoadError, plain, plain_lines};

pub const FAILED: u8 = 1;
pub const BAD_INPUT: u8 = 2;

/// Why a command did not finish.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("error: {0}")]
    Usage(String),
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
    /// The command has said what is wrong, and only this exit code is left to give.
    #[error("failed")]
    Reported(u8),
}

/// A [`Failure::Usage`] of one line, with any unprintable characters replaced.
pub fn usage_error(message: &str) -> Failure {
    Failure::Usage(plain(message))
}

/// Writes a line to standard error, and ignores a closed pipe.
pub fn note(line: &str) {
    _ = writeln!(io::stderr(), "{}", plain_lines(line));
}
