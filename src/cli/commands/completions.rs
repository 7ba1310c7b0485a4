//! `completions`: a script that completes commands and flags in a shell.

use std::io::Write;

use clap::{Args, Command};
use clap_complete::Shell;

use crate::cli::common::Failure;

/// Print a script that completes commands and flags in a shell
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  source <(skirmish completions bash)\n  skirmish completions fish > ~/.config/fish/completions/skirmish.fish"
)]
pub struct Completions {
    /// The shell
    pub shell: Shell,
}

pub fn print(shell: Shell, mut cli: Command, out: &mut dyn Write) -> Result<(), Failure> {
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "skirmish", &mut script);
    Ok(out.write_all(&script)?)
}
