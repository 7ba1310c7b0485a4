//! The command line: arguments, progress and exit codes.

mod commands;
mod common;
mod lab;

use std::io::{BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Arg, CommandFactory, Parser};

use self::commands::{check, completions, import, list, new, run, schema, show, test, view};
use self::common::{BAD_INPUT, Failure, note, signals};

/// Plays d20-style fights on a grid, with utility AI that you write in YAML.
#[derive(Debug, Parser)]
#[command(version, after_help = "Start with:\n  skirmish run orc_raid\n  skirmish list scenarios")]
enum Command {
    Run(run::Run),
    View(view::View),
    Batch(lab::batch::Batch),
    Compare(lab::compare::Compare),
    Tournament(lab::tournament::Tournament),
    Sweep(lab::sweep::Sweep),
    Ablate(lab::ablate::Ablate),
    Tune(lab::tune::Tune),
    Merge(lab::merge::Merge),
    Check(check::Check),
    Test(test::Test),
    #[command(mut_arg("ignore_missing", hidden))]
    List(list::List),
    #[command(mut_arg("ignore_missing", hidden))]
    Show(show::Show),
    New(new::New),
    #[command(mut_arg("ignore_missing", hidden))]
    Schema(schema::Schema),
    Completions(completions::Completions),
    #[command(mut_arg("ignore_missing", hidden))]
    Import(import::Import),
}

/// Keeps out of a command's help a shared flag that makes no difference to it.
fn hidden(flag: Arg) -> Arg {
    flag.hide(true)
}

/// Runs the `skirmish` program. It is public only for the binary's sake.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let command = Command::parse();
    let mut out = BufWriter::new(anstream::stdout().lock());
    let result = match &command {
        Command::Run(run) => run::run(run, &mut out),
        Command::View(view) => view::view(view),
        Command::Batch(batch) => lab::batch::batch(batch, &mut out),
        Command::Compare(compare) => lab::compare::compare(compare, &mut out),
        Command::Tournament(tournament) => lab::tournament::tournament(tournament, &mut out),
        Command::Sweep(sweep) => lab::sweep::sweep(sweep, &mut out),
        Command::Ablate(ablate) => lab::ablate::ablate(ablate, &mut out),
        Command::Tune(tune) => lab::tune::tune(tune, &mut out),
        Command::Merge(merge) => lab::merge::merge(merge, &mut out),
        Command::Check(check) => check::check(check, &mut out),
        Command::Test(test) => test::test(test, &mut out),
        Command::List(list) => list::list(list, &mut out),
        Command::Show(show) => show::show(show, &mut out),
        Command::New(new) => new::new(new, &mut out),
        Command::Schema(schema) => schema::schema(schema, &mut out),
        Command::Completions(shell) => {
            completions::completions(shell, Command::command(), &mut out)
        }
        Command::Import(import) => import::import(import, &mut out),
    };
    // A verdict that was cut short must not pass for success.
    let is_verdict = matches!(command, Command::Check(_) | Command::Test(_));
    match result.and(out.flush().map_err(Failure::from)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            if is_verdict {
                ExitCode::from(BAD_INPUT)
            } else {
                ExitCode::SUCCESS
            }
        }
        Err(Failure::Reported(status)) => ExitCode::from(status),
        Err(failure) => {
            note(&failure.to_string());
            ExitCode::from(if matches!(failure, Failure::Interrupted) {
                signals::exit_code()
            } else {
                BAD_INPUT
            })
        }
    }
}
