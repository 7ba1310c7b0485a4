//! The command line: arguments, progress and exit codes.

mod commands;
mod common;
mod lab;

use std::io::{BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Arg, CommandFactory, Parser};

use self::commands::{check, completions, import, list, new, run, schema, serve, show, test, view};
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
    #[command(mut_arg("fights", |flag| flag.help("How many fights to review, or at most with --precision [default: 50, or no limit]")))]
    Review(lab::review::Review),
    Tune(lab::tune::Tune),
    Merge(lab::merge::Merge),
    Serve(serve::Serve),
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

impl Command {
    fn run(&self, out: &mut dyn Write) -> Result<(), Failure> {
        match self {
            Command::Run(run) => run::run(run, out),
            Command::View(view) => view::view(view),
            Command::Batch(batch) => lab::batch::batch(batch, out),
            Command::Compare(compare) => lab::compare::compare(compare, out),
            Command::Tournament(tournament) => lab::tournament::tournament(tournament, out),
            Command::Sweep(sweep) => lab::sweep::sweep(sweep, out),
            Command::Ablate(ablate) => lab::ablate::ablate(ablate, out),
            Command::Review(review) => lab::review::review(review, out),
            Command::Tune(tune) => lab::tune::tune(tune, out),
            Command::Merge(merge) => lab::merge::merge(merge, out),
            Command::Serve(serve) => serve::serve(serve),
            Command::Check(check) => check::check(check, out),
            Command::Test(test) => test::test(test, out),
            Command::List(list) => list::list(list, out),
            Command::Show(show) => show::show(show, out),
            Command::New(new) => new::new(new, out),
            Command::Schema(schema) => schema::schema(schema, out),
            Command::Completions(args) => completions::print(args.shell, Command::command(), out),
            Command::Import(import) => import::import(import, out),
        }
    }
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
    let result = command.run(&mut out);
    // A verdict that was cut short must not pass for success.
    let is_verdict = matches!(command, Command::Check(_) | Command::Test(_));
    let closed_pipe_status = if is_verdict { BAD_INPUT } else { 0 };
    ExitCode::from(match result.and(out.flush().map_err(Failure::from)) {
        Ok(()) => 0,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => closed_pipe_status,
        Err(Failure::Reported(status)) => status,
        Err(failure) => {
            note(&failure.to_string());
            if matches!(failure, Failure::Interrupted) { signals::exit_code() } else { BAD_INPUT }
        }
    })
}
