//! One line of a log, to and from JSON.

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};
use strum::{IntoEnumIterator, VariantNames};

use super::events::{Act, EventData};
use super::sheet::Sheet;
use crate::combat;

#[derive(Clone, Debug)]
pub struct Entry {
    pub round: i32,
    pub event: EventData,
    /// By combatant, what the command that this event ends has changed on its sheet.
    pub changes: IndexMap<String, Sheet>,
}

impl Entry {
    pub fn new(round: i32, event: EventData) -> Entry {
        Entry { round, event, changes: IndexMap::new() }
    }

    pub fn from_json(line: &Value) -> Result<Entry, serde_json::Error> {
        let event = match line["event"].as_str() {
            Some(kind) if combat::Act::VARIANTS.contains(&kind) => {
                EventData::Act(Act::deserialize(line)?)
            }
            _ => EventData::deserialize(line)?,
        };
        let changes = Option::deserialize(&line["changes"])?.unwrap_or_default();
        Ok(Entry { round: i32::deserialize(&line["round"])?, event, changes })
    }

    pub fn to_json(&self) -> Value {
        let mut line =
            if let EventData::Act(act) = &self.event { json!(act) } else { json!(self.event) };
        if let Value::Object(fields) = &mut line {
            fields.shift_insert(1, "round".into(), self.round.into());
            fields.extend(
                (!self.changes.is_empty()).then(|| ("changes".into(), json!(self.changes))),
            );
        }
        if let EventData::Decision(_) = self.event {
            drop_empty_fractions(&mut line);
        }
        line
    }
}

/// Writes a whole score as a whole number.
fn drop_empty_fractions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_empty_fractions),
        Value::Object(fields) => fields.values_mut().for_each(drop_empty_fractions),
        _ => match value.as_f64() {
            Some(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                *value = (number as i64).into()
            }
            _ => {}
        },
    }
}

/// An empty event of each kind as JSON, which shows the fields that the kind has.
pub fn example_events() -> Vec<Value> {
    let act = |&kind: &&str| EventData::Act(Act { event: kind.to_owned(), ..Act::default() });
    let events = EventData::iter().flat_map(|event| match event {
        EventData::Act(_) => combat::Act::VARIANTS.iter().map(act).collect(),
        other => vec![other],
    });
    events.map(|event| Entry::new(0, event).to_json()).collect()
}
