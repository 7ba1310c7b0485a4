//! What a phrase or a sentence gives a creature, and putting that in its draft.

use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::Drafter;
use super::draft::{Draft, absorb, items, merge};
use super::weapons::Place;
use crate::rules::Size;

/// The keys of one of the phrasebook's patterns. docs/import.md explains them.
#[derive(Debug)]
pub struct Meaning {
    /// Those of a creature, but for the ones below.
    pub keys: Map<String, Value>,
    /// Each with its own changes.
    pub specials: Map<String, Value>,
    pub caveat: Option<String>,
    attacks: Map<String, Value>,
    added_attacks: Map<String, Value>,
    missing: Vec<String>,
    needs: Vec<String>,
    unless: Map<String, Value>,
    only_smaller: bool,
    save_ability: Option<String>,
    includes_strength: bool,
    trip_modifier: Option<i32>,
}

impl Meaning {
    pub fn new(keys: Value) -> Meaning {
        let map = |value: &Value| value.as_object().cloned().unwrap_or_default();
        let texts = |value: Value| -> Vec<String> {
            items(&value).iter().filter_map(Value::as_str).map(str::to_owned).collect()
        };
        let mention = |one: &Value| one.as_str().map_or(map(one), |name| map(&json!({name: {}})));
        let mut keys = map(&keys);
        let mut take = |key| keys.shift_remove(key).unwrap_or_default();
        Meaning {
            specials: items(&take("specials")).iter().flat_map(mention).collect(),
            caveat: texts(take("caveat")).pop(),
            attacks: map(&take("attacks")),
            added_attacks: map(&take("added_attacks")),
            // Only a person may leave something out knowingly.
            missing: [texts(take("missing")), texts(take("unmodelled"))].concat(),
            needs: texts(take("needs")),
            unless: map(&take("unless")),
            only_smaller: take("only_smaller") == true,
            save_ability: texts(take("save_ability")).pop(),
            includes_strength: take("includes_strength") == true,
            trip_modifier: take("trip_modifier").as_i64().and_then(|total| total.try_into().ok()),
            keys,
        }
    }

    /// Whether a sentence supplies what the `listed` entry lacks. To name a special's weapon is not
    /// to give its figures.
    pub fn gives_figures(&self, listed: Option<&Meaning>) -> bool {
        let is_special = listed.is_some_and(|listed| !listed.specials.is_empty());
        let gives_attack =
            !self.attacks.is_empty() && !is_special || !self.added_attacks.is_empty();
        !self.keys.is_empty() || !self.specials.is_empty() || gives_attack
    }
}

/// Whether laying `new` over `old` would change a value that is there.
fn contradicts(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            new.iter().any(|(key, new)| old.get(key).is_some_and(|old| contradicts(old, new)))
        }
        _ => old != new,
    }
}

/// The largest size that is smaller than the creature, or else the smallest of all.
fn size_below(draft: &Draft) -> Size {
    let own = draft.keys.get("size").and_then(|size| size.as_str()?.parse().ok());
    let smaller = Size::VARIANTS.iter().rfind(|&&size| size < own.unwrap_or(Size::Medium));
    smaller.copied().unwrap_or(Size::Fine)
}

impl Drafter {
    /// Gives the creature all that is said of one ability. Returns the specials that it brings.
    pub(super) fn apply(&self, ability: &str, all: &[Meaning], draft: &mut Draft) -> Vec<String> {
        let (mut brought, mut disagrees) = (Vec::new(), false);
        for meaning in all {
            draft.missing.extend(meaning.missing.iter().cloned());
            draft.needs.extend(meaning.needs.iter().cloned());
            draft.unless.extend(meaning.unless.clone());
            draft.trip_modifier = meaning.trip_modifier.or(draft.trip_modifier);
            absorb(&mut draft.keys, &meaning.keys.clone().into());
            for (words, changes) in &meaning.attacks {
                for index in self.weapons_meant(ability, words, draft) {
                    let own = &mut draft.weapons[index].changes;
                    let old = own.get("charge_damage").unwrap_or(&Value::Null);
                    let new = &changes["charge_damage"];
                    disagrees |= !old.is_null() && !new.is_null() && old != new;
                    absorb(own, changes);
                }
            }
            for (name, figures) in &meaning.added_attacks {
                let own = draft.added_attacks.entry(name.clone()).or_insert(json!({}));
                disagrees |= contradicts(own, figures);
                merge(own, figures);
            }
            for (name, changes) in &meaning.specials {
                let own = draft.specials.entry(name.clone()).or_insert(json!({}));
                disagrees |= contradicts(own, changes);
                merge(own, changes);
                brought.push(name.clone());
            }
        }
        for meaning in all {
            if let Some(score) = &meaning.save_ability {
                draft.save_abilities.extend(brought.iter().map(|own| (own.clone(), score.clone())));
            }
            if meaning.includes_strength {
                draft.includes_strength.extend(brought.clone());
            }
            for special in brought.iter().filter(|_| meaning.only_smaller) {
                draft.specials[special]["max_size"] = <&str>::from(size_below(draft)).into();
            }
        }
        if disagrees {
            draft.lacks(format!("{ability} (it is printed with two sets of figures)"));
        }
        brought
    }

    /// The weapons that a key of `attacks` stands for. It is missing if that is a guess, or if none is.
    fn weapons_meant(&self, ability: &str, words: &str, draft: &mut Draft) -> Vec<usize> {
        if let Some(attack) = draft.automatic_attacks.first().filter(|_| words == "every") {
            draft.lacks(format!("{ability} (it does not go with its {} attack)", attack.name));
        }
        let mut meant = match words {
            "every" => return draft.find(&|_| true),
            "first_natural" => draft.find(&|weapon| weapon.place == Place::Natural),
            _ => self.weapons_called(words, draft),
        };
        if meant.is_empty() {
            draft.lacks(format!("{ability} (its attack is not in the table)"));
        } else if words == "first_natural" && meant.len() > 1 {
            meant.truncate(1);
            let name = draft.weapons[meant[0]].words();
            draft.lacks(format!("{ability} (taken to go with its {name})"));
        }
        meant
    }
}
