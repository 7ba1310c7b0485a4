//! The JSON Schema of a file, which gives editors completion and help.

#[cfg(test)]
pub(crate) mod tests;

use serde_json::{Map, Value, json};
use strum::VariantNames;

use crate::encounter::log::example_events;
use crate::grid::Diagonals;
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::scenario::BARE_ORDERS;
use crate::load::yaml::parse;
use crate::rules::Stat;
use crate::rules::{
    Ability, ArmorKind, BonusType, Effort, Ending, Grip, Maneuver, SaveResult, Size, Switch,
    Trigger, When,
};
use crate::tactics::{StyleName, Verb};
use crate::utility::{Combine, CurveKind};

const KEYS: &str = include_str!("keys.yaml");

/// The engine's lists of words, by the names that `keys.yaml` has for them.
const WORDS: &[(&str, &[&str])] = &[
    ("ability", Ability::VARIANTS),
    ("armor_kind", ArmorKind::VARIANTS),
    ("bare_order", BARE_ORDERS),
    ("bonus_type", BonusType::VARIANTS),
    ("combine", Combine::VARIANTS),
    ("curve_type", CurveKind::VARIANTS),
    ("diagonals", Diagonals::VARIANTS),
    ("effort", Effort::VARIANTS),
    ("ending", Ending::VARIANTS),
    ("grip", Grip::VARIANTS),
    ("maneuver", Maneuver::VARIANTS),
    ("occasion", Trigger::VARIANTS),
    ("save_result", SaveResult::VARIANTS),
    ("size", Size::VARIANTS),
    ("style", StyleName::VARIANTS),
    ("switch", Switch::VARIANTS),
    ("verb", Verb::VARIANTS),
    ("when", When::VARIANTS),
];

impl Library {
    /// The schema, in draft 7 since that is what editors know best. It offers this library's names,
    /// but takes any, and requires no key, since another file or `extends` may bring it.
    pub fn schema(&self) -> Value {
        let table = table();
        let mut definitions = Map::new();
        let mut define = |name: &str, schema| drop(definitions.insert(name.to_owned(), schema));
        entries(&table["maps"]).for_each(|(name, keys)| define(name, object(keys)));
        entries(&table["forms"]).for_each(|(name, form)| define(name, shape(form)));
        WORDS.iter().for_each(|(name, all)| define(name, words(json!(all))));
        define(
            "event_kind",
            words(example_events().iter().map(|one| one["event"].clone()).collect()),
        );
        define("tag", names(self.rules.vocabulary.words().collect()));
        for (kind, _) in &self.source.definitions {
            define(Kind::into(kind), names(self.names(kind)));
        }

        let mut schema = json!({"$schema": "http://json-schema.org/draft-07/schema#", "title": "A skirmish file"});
        for (key, value) in entries(&definitions.shift_remove("file").unwrap_or_default()) {
            schema[key] = value.clone();
        }
        schema["definitions"] = definitions.into();
        schema
    }
}

/// `keys.yaml`, with the keys that the engine lists itself.
fn table() -> Value {
    let mut table = parse(KEYS, 0).expect("the table of keys is valid YAML").to_json();
    let mut add = |map: &str, key: &str, row: Value| {
        let slot = &mut table["maps"][map][key];
        if slot.is_null() {
            *slot = row;
        }
    };
    let stats = Stat::VARIANTS.iter().map(|&stat| (stat, vec![stat]));
    let groups =
        Stat::GROUPS.iter().map(|(group, all)| (*group, all.iter().map(Into::into).collect()));
    for (key, stats) in groups.chain(stats) {
        add("bonus", key, json!(["formula", format!("Added to `{}`.", stats.join("`, `"))]));
    }
    for (field, _) in example_events().iter().flat_map(entries) {
        add("event", field, json!(["anything", format!("What the event's `{field}` must be.")]));
    }
    table
}

fn entries(map: &Value) -> impl Iterator<Item = (&String, &Value)> {
    map.as_object().into_iter().flatten()
}

/// Any value may be null, which removes what is inherited.
fn object(keys: &Value) -> Value {
    let property = |(key, row): (&String, &Value)| {
        (key.clone(), json!({"description": row[1], "allOf": [shape(&row[0])]}))
    };
    let properties: Map<_, _> = entries(keys).map(property).collect();
    json!({"type": ["object", "null"], "properties": properties, "additionalProperties": false})
}

fn shape(written: &Value) -> Value {
    let one_or_more = |one: Value| json!({"anyOf": [one, {"type": "array", "items": one}]});
    let by_name = |one: Value| json!({"type": ["object", "null"], "additionalProperties": one});
    let reference = |name: &str| json!({"$ref": format!("#/definitions/{name}")});
    if let Some(name) = written.as_str() {
        return name.strip_suffix('*').map_or(reference(name), |name| one_or_more(reference(name)));
    }
    let schema = match entries(written).next().map(|(form, parts)| (form.as_str(), parts)) {
        Some(("either", Value::Array(all))) => {
            json!({"anyOf": Value::from_iter(all.iter().map(shape))})
        }
        Some(("map", each)) => by_name(shape(each)),
        Some(("words", all)) => words(all.clone()),
        Some(("mentions", parts)) => {
            one_or_more(json!({"anyOf": [shape(&parts[0]), by_name(shape(&parts[1]))]}))
        }
        Some(("schema", schema)) => schema.clone(),
        _ => unreachable!("{written} is not a shape"),
    };
    if written["each"] == true { one_or_more(schema) } else { schema }
}

/// One of these words. Another spelling, such as `Full Round`, is left for the loader to judge.
fn words(all: Value) -> Value {
    json!({"anyOf": [{"enum": all}, {"type": ["string", "null"], "pattern": "[A-Z -]"}]})
}

fn names(known: Vec<&str>) -> Value {
    json!({"type": ["string", "number", "null"], "examples": known})
}
