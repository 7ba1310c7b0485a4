//! `show`: one thing, in full.

use std::io::Write;
use std::path::Path;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::topic::Topic;
use crate::cli::common::layers::Layers;
use crate::cli::common::{Failure, usage_error};
use crate::encounter::word;
use crate::load::{Kind, Library, Loader};
use crate::report::sheet::Sheet;
use crate::report::text::write_json;
use crate::report::{catalog, curve};

/// Show one thing: a creature's numbers, an archetype's sources, a curve's plot, or any definition
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  skirmish show creature orc\n  skirmish show archetype berserker\n  skirmish show curve '{type: polynomial, exponent: 3}'"
)]
pub struct Show {
    /// What kind of thing to show, as in `creature`
    pub kind: Topic,
    /// Its name; a curve may also be written out, as in `{type: logistic}`
    pub name: String,
    /// The form to show it in; `yaml` can be loaded again
    #[arg(long, value_enum, default_value_t = ShowFormat::Text)]
    pub format: ShowFormat,
    #[command(flatten)]
    pub layers: Layers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ShowFormat {
    Text,
    Json,
    Yaml,
}

pub fn show(show: &Show, out: &mut dyn Write) -> Result<(), Failure> {
    let (name, loader) = (show.name.as_str(), show.layers.loader().wanting([show.name.clone()]));
    let library = loader.library((show.kind == Topic::Scenarios).then(|| Path::new(name)))?;
    match (show.kind, show.format) {
        (Topic::Archetypes, ShowFormat::Text) => {
            return Ok(catalog::provenance(out, name, &library.provenance(name)?)?);
        }
        (Topic::Curves, ShowFormat::Text) => {
            let title = match library.definition(Kind::Curves, name) {
                Ok(definition) => format!("{name}: {}", catalog::summary(&definition)),
                Err(_) => name.to_owned(),
            };
            return Ok(curve::plot(out, &title, &library.curve(name)?)?);
        }
        (Topic::Curves, _) if name.trim_start().starts_with('{') => {
            let message = "a curve that is written out can only be plotted; leave out `--format`";
            return Err(usage_error(message));
        }
        _ => {}
    }
    let (definition, file) = match (show.kind, show.kind.kind()) {
        (_, Some(kind)) => {
            let definition = library.definition(kind, name)?;
            let file = json!({word(kind): {name: definition}});
            (definition, file)
        }
        (Topic::Scenarios, _) => {
            let file =
                library.apart_from(&Loader::new().wanting(library.every_name()).library(None)?);
            (file.clone(), file)
        }
        (topic, _) => {
            return Err(usage_error(&format!("use `skirmish list {}` to see these", word(topic))));
        }
    };
    let is_json = show.format == ShowFormat::Json;
    if show.kind == Topic::Creatures && show.format != ShowFormat::Yaml {
        let creature = library.creature(name)?;
        let archetype = library.usual_archetype(creature);
        let sheet = Sheet::new(library.rules(), creature, &archetype, &definition);
        return Ok(if is_json { sheet.json(out) } else { sheet.text(out) }?);
    }
    match is_json {
        true => Ok(write_json(out, &definition)?),
        false => Ok(out.write_all(Library::to_yaml(&file).as_bytes())?),
    }
}
