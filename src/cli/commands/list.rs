//! `list`: all the things of one kind.

use std::io::Write;

use clap::Args;

use super::topic::Topic;
use crate::cli::common::Failure;
use crate::cli::common::layers::Layers;
use crate::load::built_in_scenarios;
use crate::report::catalog;

/// List the scenarios, creatures, spells or other things that there are
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  skirmish list creatures")]
pub struct List {
    /// What to list
    pub kind: Topic,
    #[command(flatten)]
    pub layers: Layers,
}

pub fn list(list: &List, out: &mut dyn Write) -> Result<(), Failure> {
    let library = list.layers.loader().library(None)?;
    let entries: Vec<(String, String)> = match (list.kind, list.kind.kind()) {
        (_, Some(kind)) => {
            let entry = |name: &str| {
                Ok((name.to_owned(), catalog::summary(&library.definition(kind, name)?)))
            };
            library.names(kind).into_iter().map(entry).collect::<Result<_, Failure>>()?
        }
        (Topic::Scenarios, _) => built_in_scenarios()?
            .into_iter()
            .map(|(name, outline)| (name, catalog::summary(&outline)))
            .collect(),
        (Topic::Rules, _) => {
            let constants = library.constants();
            constants
                .as_object()
                .into_iter()
                .flatten()
                .map(|(name, value)| (name.clone(), catalog::summary(value)))
                .collect()
        }
        (Topic::Tags, _) => library.tags().map(|tag| (tag.to_owned(), String::new())).collect(),
        _ => return Ok(catalog::inputs(out)?),
    };
    Ok(catalog::list(out, entries.into_iter())?)
}
