//! The commands that look things up: `list` and `show`.

use std::io::Write;
use std::path::Path;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::Failure;
use super::layers::Layers;
use crate::load::{Kind, Loader, built_in_scenarios};
use crate::report::sheet::Sheet;
use crate::report::{catalog, curve};

/// List the scenarios, creatures, spells or other things that there are
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  skirmish list creatures")]
pub struct List {
    /// What to list
    pub kind: Topic,
    #[command(flatten)]
    pub layers: Layers,
}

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

/// What can be listed or shown. Each goes by its singular too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    #[value(alias = "scenario")]
    Scenarios,
    #[value(alias = "creature")]
    Creatures,
    #[value(alias = "archetype")]
    Archetypes,
    #[value(alias = "curve")]
    Curves,
    #[value(alias = "spell")]
    Spells,
    #[value(alias = "special")]
    Specials,
    #[value(alias = "item")]
    Items,
    #[value(alias = "weapon")]
    Weapons,
    #[value(alias = "armors")]
    Armor,
    #[value(alias = "feat")]
    Feats,
    #[value(alias = "condition")]
    Conditions,
    #[value(alias = "type")]
    Types,
    #[value(alias = "rule")]
    Rules,
    #[value(alias = "input")]
    Inputs,
}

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
            return Err(Failure::Usage(
                "a curve that is written out can only be plotted; leave out `--format`".into(),
            ));
        }
        _ => {}
    }
    let (definition, file) = match (show.kind, show.kind.kind()) {
        (_, Some(kind)) => {
            let definition = library.definition(kind, name)?;
            let file = json!({<&str>::from(kind): {name: definition}});
            (definition, file)
        }
        (Topic::Scenarios, _) => {
            let file = library.apart_from(&Loader::new().library(None)?);
            (file.clone(), file)
        }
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
