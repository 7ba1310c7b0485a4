//! `new`: a commented file to start from.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::verdict::shown;
use crate::cli::common::{Failure, usage_error};
use crate::load::{Library, Loader, canonical, is_yaml};
use crate::report::shell::{path_word, shell_flag};
use crate::report::text::plain;

/// Write a commented scenario or archetype to edit
#[derive(Debug, Args)]
#[command(
    after_help = "It never overwrites a file.\n\nExamples:\n  skirmish new scenario ford\n  skirmish new archetype minds/bully.yaml"
)]
pub struct New {
    /// What to write
    pub kind: Template,
    /// The file, whose name is also that of what it holds; `.yaml` is added if it is missing
    /// [default: my_scenario or my_archetype]
    pub file: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Template {
    Scenario,
    Archetype,
}

pub fn new(new: &New, out: &mut dyn Write) -> Result<(), Failure> {
    let (usual, template) = match new.kind {
        Template::Scenario => ("my_scenario", include_str!("scenario.yaml")),
        Template::Archetype => ("my_archetype", include_str!("archetype.yaml")),
    };
    let given = new.file.as_deref().unwrap_or(Path::new(usual));
    let path = if is_yaml(given) { given.to_owned() } else { given.with_added_extension("yaml") };
    let shown = shown(&path);
    let stem = plain(&path.file_stem().unwrap_or_default().to_string_lossy());
    let is_folder = given.to_string_lossy().ends_with(std::path::is_separator);
    if is_folder || !stem.contains(char::is_alphanumeric) {
        let given = given.display();
        return Err(usage_error(&format!("`{given}` does not name a file; try `{usual}.yaml`")));
    }

    let (name, next) = match new.kind {
        Template::Scenario => (stem, format!("skirmish run {}", path_word(&path))),
        Template::Archetype => {
            // A comma would split it in two in `--archetypes`.
            let name = canonical(&stem.replace(',', " "));
            let with = shell_flag("with", &path.to_string_lossy());
            let usual = Loader::new().library(None)?.default_archetype();
            let rivals = shell_flag("archetypes", &format!("{usual},{name}"));
            (name, format!("skirmish compare mirror --side west {with} {rivals}"))
        }
    };
    let text = template.replacen(usual, Library::to_yaml(&name.into()).trim_end(), 1);
    create(&path, &text).map_err(|error| {
        Failure::Usage(match error.kind() {
            ErrorKind::AlreadyExists => format!("`{shown}` exists already; choose another name"),
            ErrorKind::NotFound => format!("cannot write `{shown}`: its folder does not exist"),
            _ => format!("cannot write `{shown}`: {error}"),
        })
    })?;
    Ok(writeln!(out, "Wrote {shown}. Edit it, and try it with:\n  {next}")?)
}

/// Writes a file that is not there yet, whole or not at all.
fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| _ = fs::remove_file(path))
}
