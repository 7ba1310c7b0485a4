//! The `import` command.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::common::layers::Layers;
use crate::cli::common::{BAD_INPUT, Failure, note};
use crate::import::Importer;
use crate::report::text::plain;

const MISSING_HELP: &str = "\
help: a creature with anything under `missing` is refused by every command that plays. You can:
  - paste each ability's text below the table, and import it again
  - write the ability under `specials`, and take it off `missing`
  - play without it: move its line to `unmodelled`, or pass `--ignore-missing`";

/// Turn pasted 3.5 stat blocks into creatures, as YAML on standard output
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  skirmish import owlbear.txt > owlbear.yaml\n  skirmish show creature owlbear --with owlbear.yaml"
)]
pub struct Import {
    /// Text files with one or more stat blocks each, or - for standard input
    #[arg(required = true, value_name = "STATBLOCK")]
    files: Vec<PathBuf>,
    /// The name for the creature, if there is only one
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    layers: Layers,
}

pub fn import(import: &Import, out: &mut dyn Write) -> Result<(), Failure> {
    let name = import.name.as_deref();
    if name.is_some() && import.files.len() > 1 {
        return Err(Failure::Usage("`--name` is for one creature, so give one file".into()));
    } else if name.is_some_and(|name| !name.contains(char::is_alphanumeric)) {
        return Err(Failure::Usage("`--name` needs a letter or a digit".into()));
    }
    let mut importer = Importer::new(import.layers.loader().library(None)?)?;
    let read = |path: &PathBuf| match path == Path::new("-") {
        true => importer.read(path, Ok(io::stdin()), name),
        false => importer.read(path, File::open(path), name),
    };
    let errors: Vec<_> = import.files.iter().map(read).filter_map(Result::err).collect();

    let yaml = importer.yaml();
    out.write_all(yaml.as_bytes())?;
    out.flush()?;
    for creature in importer.imported() {
        let name = plain(&creature.name);
        if creature.replaces {
            let warning =
                "it replaces the built-in creature of that name; give it another to keep both";
            note(&format!("warning: {name}: {warning}"));
        }
        for ability in &creature.missing {
            note(&format!("warning: {name}: missing: {}", plain(ability)));
        }
        if !creature.harmless.is_empty() {
            let abilities = plain(&creature.harmless.join(", "));
            note(&format!("note: {name}: left out, with no bearing on a fight: {abilities}"));
        }
    }
    if importer.imported().iter().any(|creature| !creature.missing.is_empty()) {
        note(MISSING_HELP);
    }
    if Importer::is_too_long(&yaml) {
        note("warning: the YAML is past the limit of 4 MiB for a file; import fewer at a time");
    }
    errors.iter().for_each(|error| note(&format!("{error}\n")));
    if errors.is_empty() {
        return Ok(());
    } else if !yaml.is_empty() {
        let count = importer.imported().len();
        note(&format!("error: only {count} of the creatures could be imported"));
    }
    Err(Failure::Reported(BAD_INPUT))
}
