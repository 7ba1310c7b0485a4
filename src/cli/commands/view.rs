//! `view`: a saved log as a page.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::common::output::OutputFile;
use crate::cli::common::progress::while_busy;
use crate::cli::common::{Failure, note, usage_error};
use crate::load::decode;
use crate::report::html::{self, BadLog, Replay};
use crate::report::text::plain;

/// The most of a log that is read.
const LARGEST_LOG: u64 = 1 << 30;

/// Make a replay page from a saved log
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  skirmish run orc_raid --explain --format jsonl > raid.jsonl\n  skirmish view raid.jsonl"
)]
pub struct View {
    /// What `run --format jsonl` wrote, or - for standard input
    pub log: PathBuf,
    /// Where to write the page [default: LOG with the extension .html]
    #[arg(long, value_name = "FILE", required_if_eq("log", "-"))]
    pub html: Option<PathBuf>,
}

pub fn view(view: &View) -> Result<(), Failure> {
    let log = view.log.display();
    let bytes =
        read(&view.log).map_err(|why| usage_error(&format!("cannot read `{log}`: {why}")))?;
    let text = decode(&bytes).map_err(|damage| usage_error(&format!("`{log}` {damage}")))?;
    let replay = while_busy("Reading the log", || html::read(&text)).map_err(|bad| {
        let place = plain(&format!("{log}:{}:1", bad.line()));
        let help = match bad {
            BadLog::Format(_) | BadLog::GoesOn { .. } => "",
            _ => "\nhelp: `skirmish run SCENARIO --explain --format jsonl > FILE` saves a log",
        };
        Failure::Usage(format!("{place}: cannot replay this: {}{help}", plain(&bad.to_string())))
    })?;

    let path = view.html.clone().unwrap_or_else(|| view.log.with_extension("html"));
    if view.html.is_none() && fs::read(&path).is_ok_and(|old| !html::is_page(&old)) {
        let why = "is there already, and skirmish did not write it; name a file with `--html`";
        return Err(usage_error(&format!("`{}` {why}", path.display())));
    }
    let page = OutputFile::check(&path)?;
    page.check_not_file(&view.log)?;
    replay.summary.iter().for_each(|sentence| note(&plain(sentence)));
    save(&page, replay, None)
}

fn read(log: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if log == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(log)?) };
    let mut bytes = Vec::new();
    if source.take(LARGEST_LOG + 1).read_to_end(&mut bytes)? as u64 > LARGEST_LOG {
        return Err(io::Error::other("it is past the limit of 1 GiB for a log"));
    }
    Ok(bytes)
}

/// Writes a replay page, and says where it is.
pub fn save(page: &OutputFile, replay: Replay, command: Option<&str>) -> Result<(), Failure> {
    if let Some(round) = replay.full_in {
        let help = "`run` takes `--round` and `--actor` to choose some";
        note(&format!("warning: the page ran out of room for decisions in round {round}; {help}"));
    }
    page.write(|out| html::replay(out, replay, command))?;
    note(&plain(&format!("Wrote {}. Open it in a browser.", page.path.display())));
    Ok(())
}
