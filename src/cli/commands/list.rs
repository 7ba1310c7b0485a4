//! `list`: all the things of one kind.

use crate::cli::common::usage_error;
use crate::load::{Kind, Library, canonical};
use std::io::Write;
use std::ops::RangeInclusive;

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
#[command(
    after_help = "Examples:\n  skirmish list creatures --cr 3..5 --type undead\n  skirmish list spells --class druid --level 2"
)]
pub struct List {
    /// What to list
    pub kind: Topic,
    #[command(flatten)]
    pub filter: Filter,
    #[command(flatten)]
    pub layers: Layers,
}

#[derive(Debug, Args)]
pub struct Filter {
    /// Only creatures of this challenge rating, or in a range such as 3..5
    #[arg(long, alias = "challenge-rating", value_name = "RATING", value_parser = range)]
    cr: Option<RangeInclusive<f64>>,
    /// Only creatures of this type, such as undead
    #[arg(long = "type", value_name = "TYPE")]
    creature_type: Option<String>,
    /// Only creatures with levels in this class, or the spells on its list
    #[arg(long)]
    class: Option<String>,
    /// Only spells of this level or creatures of this class level, or in a range such as 3..5
    #[arg(long, value_parser = range)]
    level: Option<RangeInclusive<f64>>,
    /// Only what has this tag, such as fire
    #[arg(long)]
    tag: Option<String>,
}

/// `7` or `1/2`.
fn rating(text: &str) -> Option<f64> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    Some(above.trim().parse::<f64>().ok()? / below.trim().parse::<f64>().ok()?)
}

fn range(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { rating(text) };
    end(least, 0.0)
        .zip(end(most, f64::MAX))
        .map(|(least, most)| least..=most)
        .ok_or("give a number such as 7 or 1/2, or a range such as 3..5")
}

impl Filter {
    fn admits(&self, definition: &Value, default_type: &Value) -> bool {
        let number = |value: &Value| value.as_f64().or_else(|| rating(value.as_str()?));
        let is = |value: &Value, word: &String| {
            value.as_str().is_some_and(|own| canonical(own) == canonical(word))
        };
        let by_class = definition.get("class_levels").unwrap_or(&definition["classes"]);
        let level = match &self.class {
            Some(class) => number(&by_class[canonical(class)]),
            None => number(&definition["level"])
                .or_else(|| by_class.as_object().map(|all| all.values().filter_map(number).sum())),
        };
        let within = |range: &Option<RangeInclusive<f64>>, value: Option<f64>| {
            range.as_ref().is_none_or(|range| value.is_some_and(|value| range.contains(&value)))
        };
        within(&self.cr, number(&definition["challenge_rating"]))
            && within(&self.level, level)
            && (self.class.is_none() || level.is_some())
            && self
                .creature_type
                .as_ref()
                .is_none_or(|kind| is(definition.get("type").unwrap_or(default_type), kind))
            && self.tag.as_ref().is_none_or(|tag| {
                definition["tags"]
                    .as_array()
                    .is_some_and(|tags| tags.iter().any(|own| is(own, tag)))
            })
    }

    /// Refuses a name that nothing could have, and a flag that `topic` has no use for.
    fn check(&self, library: &Library, topic: Topic) -> Result<(), Failure> {
        let (is_creatures, is_spells) = (topic == Topic::Creatures, topic == Topic::Spells);
        if ((self.cr.is_some() || self.creature_type.is_some()) && !is_creatures)
            || ((self.class.is_some() || self.level.is_some()) && !is_creatures && !is_spells)
        {
            return Err(usage_error(
                "`--cr` and `--type` are for creatures, and `--class` and `--level` for creatures and spells",
            ));
        }
        for (kind, name) in [(Kind::Types, &self.creature_type), (Kind::Classes, &self.class)] {
            name.iter().try_for_each(|name| library.definition(kind, name).map(drop))?;
        }
        Ok(())
    }
}

pub fn list(list: &List, out: &mut dyn Write) -> Result<(), Failure> {
    let library = list.layers.loader().library(None)?;
    list.filter.check(&library, list.kind)?;
    let mut table = Table::new();
    let mut add = |name: &str, definition: &Value| {
        table.row([name, catalog::summary(definition).lines().next().unwrap_or_default()]);
    };
    match (list.kind, list.kind.kind()) {
        (_, Some(kind)) => {
            let default_type = &library.constants()["default_type"];
            for name in library.names(kind) {
                let definition = library.definition(kind, name)?;
                if definition.get("left_out").is_none()
                    && list.filter.admits(&definition, default_type)
                {
                    add(name, &definition);
                }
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
