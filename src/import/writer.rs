//! Writes drafts as YAML, laid out as the ruleset's own files are.

use serde_json::Value;

use crate::import::drafting::Draft;
use crate::sort::Sort;

const WIDTH: usize = 100;
/// Any other key comes between the two lists.
const FIRST_KEYS: &[&str] = &[
    "description",
    "challenge_rating",
    "size",
    "type",
    "tags",
    "hit_dice",
    "hp",
    "speed",
    "fly",
    "climb",
    "burrow",
    "space",
    "reach",
    "abilities",
    "base_attack",
    "base_saves",
    "natural_armor",
    "skills",
    "armor",
    "weapons",
    "off_hand",
    "natural_weapons",
    "full_attacks",
    "feats",
    "items",
    "specials",
    "caster",
    "other_casters",
    "spells",
    "slots",
    "known",
    "spell_like",
];
const LAST_KEYS: &[&str] = &["bonuses", "archetype"];

/// A creature as an entry under `creatures`.
pub fn creature(name: &str, draft: &Draft) -> String {
    let mut keys: Vec<(String, Value)> = draft.definition().into_iter().collect();
    let place = |keys: &[&str], key: &str| keys.iter().position(|own| *own == key);
    let order = |key: &str| (place(LAST_KEYS, key), place(FIRST_KEYS, key).unwrap_or(usize::MAX));
    keys.order_by_key(|(key, _)| order(key));
    let mut out = format!("  {}:\n", scalar(name));
    for (key, value) in &keys {
        for comment in draft.comments.get(key.as_str()).into_iter().flatten() {
            out += &format!("    # {comment}\n");
        }
        match (key.as_str(), value.as_array().map(Vec::as_slice)) {
            ("bonuses" | "damage_reduction" | "spell_like", Some([only])) => {
                entry(&mut out, "    ", key, only)
            }
            ("full_attacks", _) => block(&mut out, "    ", key, value),
            _ => entry(&mut out, "    ", key, value),
        }
    }
    if !draft.missing.is_empty() {
        block(&mut out, "    ", "missing", &draft.missing.iter().cloned().collect());
    }
    out
}

/// `key: value` after `lead`, on one line if it fits.
pub fn entry(out: &mut String, lead: &str, key: &str, value: &Value) {
    let line = format!("{lead}{}: {}\n", scalar(key), flow(value));
    if line.len() <= WIDTH || !(value.is_array() || value.is_object()) {
        *out += &line;
    } else {
        block(out, lead, key, value);
    }
}

fn block(out: &mut String, lead: &str, key: &str, value: &Value) {
    *out += &format!("{lead}{}:\n", scalar(key));
    let indent = " ".repeat(lead.len() + 2);
    for (key, value) in value.as_object().into_iter().flatten() {
        entry(out, &indent, key, value);
    }
    for item in value.as_array().into_iter().flatten() {
        match pair(item) {
            Some((key, value)) => entry(out, &format!("{indent}- "), key, value),
            None => *out += &format!("{indent}- {}\n", flow(item)),
        }
    }
}

/// A map of one entry, which in a list needs no braces.
fn pair(value: &Value) -> Option<(&String, &Value)> {
    value.as_object().filter(|map| map.len() == 1)?.iter().next()
}

fn flow(value: &Value) -> String {
    let entry = |(key, value): (&String, &Value)| format!("{}: {}", scalar(key), flow(value));
    let item = |item: &Value| pair(item).map_or_else(|| flow(item), entry);
    match value {
        Value::String(text) => scalar(text),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(item)).join(", ")),
        Value::Object(map) => format!("{{{}}}", Vec::from_iter(map.iter().map(entry)).join(", ")),
        other => other.to_string(),
    }
}

/// Text as it is, or in quotes if YAML could take it for anything else.
fn scalar(text: &str) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || " _+-./()';".contains(c);
    let is_word = text.starts_with(char::is_alphabetic)
        && !matches!(text.to_lowercase().as_str(), "null" | "true" | "false");
    let is_dice = text.starts_with(|c: char| c.is_ascii_digit())
        && text.contains([' ', 'd'])
        && !text.contains('x');
    if (is_word || is_dice) && text.chars().all(is_safe) && !text.ends_with(' ') {
        text.to_owned()
    } else {
        Value::from(text).to_string()
    }
}
