//! `list`: all the things of one kind.

use std::io::Write;

use clap::Args;
use serde_json::Value;

use super::topic::Topic;
use crate::cli::common::Failure;
use crate::cli::common::layers::Layers;
use crate::load::built_in_scenarios;
use crate::report::catalog;
use crate::report::text::Table;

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
    let mut table = Table::new();
    let mut add = |name: &str, definition: &Value| {
        table.row([name, catalog::summary(definition).lines().next().unwrap_or_default()]);
    };
    match (list.kind, list.kind.kind()) {
        (_, Some(kind)) => {
            for name in library.names(kind) {
                add(name, &library.definition(kind, name)?);
            }
        }
        (Topic::Scenarios, _) => {
            for (name, scenario) in built_in_scenarios()? {
                add(&name, &scenario);
            }
        }
        (Topic::Rules, _) => {
            for (name, value) in library.constants().as_object().into_iter().flatten() {
                add(name, value);
            }
        }
        (Topic::Tags, _) => library.tags().for_each(|tag| table.row([tag, ""])),
        _ => return Ok(catalog::inputs(out)?),
    }
    Ok(table.write(out, 0, &[])?)
}
