//! The flags that every command takes to lay files and values over its input.

use std::path::{Path, PathBuf};

use clap::Args;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::note;
use crate::load::{Library, Loader};
use crate::report::shell::{path_word, shell_flag};

#[derive(Clone, Debug, Args, Serialize, Deserialize)]
pub struct Layers {
    /// The rules to play by: srd35, arena, or a folder
    #[arg(long, value_name = "NAME_OR_FOLDER")]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ruleset: Option<String>,
    /// Lay a file over the rest; may be repeated
    #[arg(long, value_name = "FILE")]
    with: Vec<PathBuf>,
    /// Change one value, as in sides.orcs.0.count=6; may be repeated
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,
    /// Let a creature play without the abilities that it has under `missing`
    #[arg(long)]
    #[serde(default)]
    ignore_missing: bool,
}

impl Layers {
    pub fn loader(&self) -> Loader {
        let loader =
            if self.ignore_missing { Loader::new().ignore_missing() } else { Loader::new() };
        let loader = self.ruleset.iter().fold(loader, |loader, name| loader.ruleset(name));
        self.set.iter().fold(self.with.iter().fold(loader, Loader::with), Loader::set)
    }

    /// The command line that gives `scenarios` to a command under these layers.
    pub fn command(&self, name: &str, scenarios: &[impl AsRef<Path>]) -> String {
        let paths: Vec<_> = scenarios.iter().map(|path| path_word(path.as_ref())).collect();
        let start = format!("skirmish {name} {}", paths.join(" "));
        let with = self.with.iter().map(|file| shell_flag("with", &file.to_string_lossy()));
        let set = self.set.iter().map(|setting| shell_flag("set", setting));
        let ignore = self.ignore_missing.then(|| "--ignore-missing".to_owned());
        let ruleset = self.ruleset.iter().map(|name| shell_flag("ruleset", name));
        [start]
            .into_iter()
            .chain(ruleset)
            .chain(with)
            .chain(set)
            .chain(ignore)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// Says which built-in definitions the user's files replace, once for all of `libraries`.
pub fn warn_of_replacements<'l>(libraries: impl IntoIterator<Item = &'l Library>) {
    let warnings: IndexSet<_> = libraries.into_iter().flat_map(Library::replacements).collect();
    warnings.iter().for_each(|warning| note(&format!("{warning}\n")));
}
