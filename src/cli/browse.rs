//! The commands that look things up: `list` and `show`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::Failure;
use super::arguments::{List, Show, ShowFormat, Topic};
use crate::load::{Kind, built_in_scenarios};
use crate::report::catalog;
use crate::report::sheet::Sheet;

impl Topic {
    fn kind(self) -> Option<Kind> {
        <&str>::from(self).parse().ok()
    }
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
        _ => return Ok(catalog::inputs(out)?),
    };
    Ok(catalog::list(out, entries.into_iter())?)
}

pub fn show(show: &Show, out: &mut dyn Write) -> Result<(), Failure> {
    let (name, loader) = (show.name.as_str(), show.layers.loader());
    let library = loader.library((show.kind == Topic::Scenarios).then(|| Path::new(name)))?;
    let (definition, file) = match (show.kind, show.kind.kind()) {
        (_, Some(kind)) => {
            let definition = library.definition(kind, name)?;
            let file = json!({<&str>::from(kind): {name: definition}});
            (definition, file)
        }
        (Topic::Scenarios, _) => (library.outline(), library.outline()),
        _ => {
            return Err(Failure::Usage(format!(
                "use `skirmish list {}` to see these",
                <&str>::from(show.kind)
            )));
        }
    };
    if show.kind == Topic::Creatures && show.format != ShowFormat::Yaml {
        let creature = library.creature(name)?;
        let archetype = library.usual_archetype(creature);
        let sheet =
            Sheet::new(library.rules(), creature, &archetype, definition["description"].as_str());
        return Ok(if show.format == ShowFormat::Json {
            sheet.json(out)
        } else {
            sheet.text(out)
        }?);
    }
    Ok(if show.format == ShowFormat::Json {
        catalog::json(out, &definition)
    } else {
        catalog::yaml(out, &file)
    }?)
}
