//! What a phrase or a sentence gives a creature, and putting that in its draft.

use serde_json::{Map, Value, json};

use super::Drafter;
use super::draft::{Draft, absorb, items, merge};
use super::weapons::Place;

/// The keys of one of the phrasebook's patterns. docs/import.md explains them.
#[derive(Debug)]
pub struct Meaning {
    /// Those of a creature, but for the ones below.
    pub keys: Map<String, Value>,
    /// Each with its own changes.
    pub specials: Map<String, Value>,
    pub caveat: Option<String>,
    attacks: Map<String, Value>,
    missing: Vec<String>,
    needs: Vec<String>,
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
            // Only a person may leave something out knowingly.
            missing: [texts(take("missing")), texts(take("unmodelled"))].concat(),
            needs: texts(take("needs")),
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
        !self.keys.is_empty()
            || !self.specials.is_empty()
            || !self.attacks.is_empty() && !is_special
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

impl Drafter {
    /// Gives the creature all that is said of one ability. Returns the specials that it brings.
    pub(super) fn apply<'m>(
        &self,
        ability: &str,
        meanings: impl Iterator<Item = &'m Meaning> + Clone,
        draft: &mut Draft,
    ) -> Vec<String> {
        let (mut brought, mut disagrees) = (Vec::new(), false);
        for meaning in meanings.clone() {
            draft.missing.extend(meaning.missing.iter().cloned());
            draft.needs.extend(meaning.needs.iter().cloned());
            draft.trip_modifier = meaning.trip_modifier.or(draft.trip_modifier);
            absorb(&mut draft.keys, &meaning.keys);
            for (weapon, changes) in &meaning.attacks {
                for arm in self.weapons_meant(ability, weapon, draft) {
                    let charge = [&draft.arms[arm].changes.clone().into(), changes]
                        .map(|keys: &Value| keys["charge_damage"].clone());
                    disagrees |= !charge.contains(&Value::Null) && charge[0] != charge[1];
                    changes.as_object().into_iter().for_each(|own| draft.arms[arm].change(own));
                }
            }
            for (name, changes) in &meaning.specials {
                let own = draft.specials.entry(name.clone()).or_insert(json!({}));
                disagrees |= contradicts(own, changes);
                merge(own, changes);
                brought.push(name.clone());
            }
        }
        for (meaning, special) in meanings.flat_map(|own| brought.iter().map(move |one| (own, one)))
        {
            draft
                .save_abilities
                .extend(meaning.save_ability.clone().map(|own| (special.clone(), own)));
            draft.includes_strength.extend(meaning.includes_strength.then(|| special.clone()));
        }
        if disagrees {
            draft.lacks(format!("{ability} (it is printed with two sets of figures)"));
        }
        brought
    }

    /// The arms that a key of `attacks` stands for. It is missing if that is a guess, or if none is.
    fn weapons_meant(&self, ability: &str, weapon: &str, draft: &mut Draft) -> Vec<usize> {
        let all = 0..draft.arms.len();
        let mut arms: Vec<usize> = match weapon {
            "every" => return all.collect(),
            "first_natural" => all.filter(|&arm| draft.arms[arm].place == Place::Natural).collect(),
            _ => {
                let name = self.weapon_called(weapon, draft);
                all.filter(|&arm| Some(&draft.arms[arm].name) == name.as_ref()).collect()
            }
        };
        if arms.is_empty() {
            draft.lacks(format!("{ability} (its attack is not in the table)"));
        } else if weapon == "first_natural" && arms.len() > 1 {
            arms.truncate(1);
            draft
                .lacks(format!("{ability} (taken to go with its {})", draft.arms[arms[0]].words()));
        }
        arms
    }
}
