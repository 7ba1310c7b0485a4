//! `schema`: the JSON Schema of a file.

use std::io::Write;

use clap::Args;

use crate::cli::common::Failure;
use crate::cli::common::layers::Layers;
use crate::report::text::write_json;

/// Print a JSON Schema of the files, which gives an editor completion and help
#[derive(Debug, Args)]
#[command(
    after_help = "It offers the names that the ruleset and any --with file define.\n\nExample:\n  skirmish schema > skirmish.schema.json\n\nThen start a file with this line:\n  # yaml-language-server: $schema=skirmish.schema.json"
)]
pub struct Schema {
    #[command(flatten)]
    pub layers: Layers,
}

pub fn schema(schema: &Schema, out: &mut dyn Write) -> Result<(), Failure> {
    Ok(write_json(out, &schema.layers.loader().library(None)?.schema())?)
}
