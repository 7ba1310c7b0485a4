//! The JSON Schema of a file, which gives editors completion and help.

use serde_json::{Map, Value, json};
use strum::VariantNames;

use crate::encounter::log::example_events;
use crate::load::keys::{self, Keys, Shape};
use crate::load::library::Library;
use crate::rules::{BonusType, Save, ScoreKind, Skill, Switch};

impl Library {
    /// The schema, in draft 7 since that is what editors know best. It offers this library's names,
    /// but takes any, and requires no key, since another file or `extends` may bring it.
    pub fn schema(&self) -> Value {
        let names = |known: Value| json!({"type": ["string", "number", "null"], "examples": known});
        let scores = self.rules.own_scores.iter();
        let own_scores = scores
            .map(|score| (self.rules.vocabulary.word(score.name).into(), score.kind))
            .collect();
        let bonus_types = self
            .source
            .rules
            .items_at("bonus_types")
            .iter()
            .filter_map(|node| node.name().ok())
            .collect();
        let switches =
            self.source.rules.entries_at("switches").map(|(name, _)| name.to_owned()).collect();
        let mut schema = Schema { definitions: Map::new(), own_scores, bonus_types, switches };
        for (kind, _) in &self.source.definitions {
            schema.definitions.insert(<&str>::from(kind).into(), names(json!(self.names(kind))));
        }
        let kinds = example_events().into_iter().map(|mut event| event["event"].take());
        schema.definitions.insert("events".into(), words(kinds.collect()));
        schema.definitions.insert("tags".into(), names(self.rules.vocabulary.words().collect()));

        let mut file = schema.object(&[&keys::FILE]);
        file["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        file["title"] = "A skirmish file".into();
        file["definitions"] = schema.definitions.into();
        file
    }
}

struct Schema {
    /// These three are what the ruleset names.
    own_scores: Vec<(String, ScoreKind)>,
    bonus_types: Vec<String>,
    switches: Vec<String>,
    definitions: Map<String, Value>,
}

impl Schema {
    /// Any value may be null, which removes what is inherited.
    fn of(&mut self, shape: &Shape) -> Value {
        let typed = |kind, pattern| json!({"type": [kind, "string", "null"], "pattern": pattern});
        let whole = || typed("integer", r"^\s*[-+−–—]?\s*[0-9]|class_level|hit_dice");
        let one_or_more = |one: Value| json!({"anyOf": [one, {"type": "array", "items": one}]});
        let by_name = |one: Value| json!({"type": ["object", "null"], "additionalProperties": one});
        static EFFECT: [&Keys; 1] = [&crate::load::content::EFFECT];
        match *shape {
            Shape::Text => json!({"type": ["string", "number", "boolean", "null"]}),
            Shape::Number => typed("number", r"^\s*[-+−–—]?\s*\.?[0-9]"),
            Shape::Flag => typed("boolean", "^(true|false|yes|no)$|[A-Z]"),
            Shape::Whole(ref range) => {
                let mut schema = whole();
                (schema["minimum"], schema["maximum"]) = (json!(range.start()), json!(range.end()));
                schema
            }
            Shape::Quantity => whole(),
            Shape::Formula(_) | Shape::DiceOrFormula => {
                json!({"type": ["integer", "string", "null"]})
            }
            Shape::Dice => typed("integer", r"^\s*\+?\s*[dD]?\s*[0-9]"),
            Shape::Pair => {
                let item = json!({"type": ["number", "string"]});
                json!({"type": ["array", "null"], "minItems": 2, "maxItems": 2, "items": item})
            }
            Shape::Anything => json!({}),
            Shape::Choice(_, all) if all == BonusType::VARIANTS => words(
                all.iter().copied().chain(self.bonus_types.iter().map(String::as_str)).collect(),
            ),
            Shape::Choice(_, all) if all == Switch::VARIANTS => {
                words(all.iter().copied().chain(self.switches.iter().map(String::as_str)).collect())
            }
            Shape::Choice(_, all) | Shape::Words(all) => words(json!(all)),
            Shape::Name(kind) => reference(kind),
            Shape::Tag => reference("tags"),
            Shape::Effect => self.of(&Shape::Map(&EFFECT)),
            Shape::Map(groups) => {
                let name = Vec::from_iter(groups.iter().map(|group| group.name)).join("_AND_");
                if !self.definitions.contains_key(&name) {
                    // A map may hold others of its kind.
                    self.definitions.insert(name.clone(), Value::Null);
                    self.definitions[&name] = self.object(groups);
                }
                reference(&name)
            }
            Shape::Keyed(names, each) => {
                let is_own = |kind: ScoreKind| {
                    names == [Save::VARIANTS, Skill::VARIANTS, &[]][kind as usize]
                };
                let own = self
                    .own_scores
                    .iter()
                    .filter(|(_, kind)| is_own(*kind))
                    .map(|(name, _)| name.clone());
                let names: Vec<_> = names.iter().map(|&name| name.to_owned()).chain(own).collect();
                closed(names.into_iter().map(|name| (name, self.of(each))).collect())
            }
            Shape::ByName(each) => by_name(self.of(each)),
            Shape::List(each) => one_or_more(self.of(each)),
            Shape::Mentions(kind, details) => {
                one_or_more(json!({"anyOf": [reference(kind), by_name(self.of(details))]}))
            }
            Shape::Either(all) => {
                json!({"anyOf": Value::from_iter(all.iter().map(|one| self.of(one)))})
            }
        }
    }

    fn object(&mut self, groups: &[&Keys]) -> Value {
        let mut properties = Map::new();
        for key in groups.iter().flat_map(|group| group.rows()) {
            let shape = self.of(&key.shape);
            for &name in key.names {
                // A key may mean one thing on an item with effects, and another on one that is worn.
                let new = || json!({"description": key.help, "anyOf": []});
                if let Value::Array(shapes) =
                    &mut properties.entry(name).or_insert_with(new)["anyOf"]
                {
                    shapes.extend((!shapes.contains(&shape)).then(|| shape.clone()));
                }
            }
        }
        if [&keys::BONUS, &keys::SAVING_THROW].iter().any(|keys| keys.name == groups[0].name) {
            for (name, _) in &self.own_scores {
                properties.insert(name.clone(), properties[Save::VARIANTS[0]].clone());
            }
        }
        if groups[0].name == keys::EVENT_CLAIM.name {
            for field in example_events().iter().filter_map(Value::as_object).flat_map(Map::keys) {
                let help = format!("What the event's `{field}` must be.");
                properties.entry(field).or_insert(json!({"description": help}));
            }
        }
        closed(properties)
    }
}

fn closed(properties: Map<String, Value>) -> Value {
    json!({"type": ["object", "null"], "properties": properties, "additionalProperties": false})
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/definitions/{name}")})
}

/// One of these words. Another spelling, such as `Full Round`, is left for the loader to judge.
fn words(all: Value) -> Value {
    json!({"anyOf": [{"enum": all}, {"type": ["string", "null"], "pattern": "[A-Z -]"}]})
}
