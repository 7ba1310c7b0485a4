//! A creature's definition while it is being put together.

use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value, json};

use super::weapons::{DraftWeapon, Place};
use crate::import::printed::attacks::Attack;
use crate::rules::WeaponSlot;

/// The name of a bonus that keeps a printed total.
pub const AS_PRINTED: &str = "as printed";

#[derive(Debug, Default)]
pub struct Draft {
    /// Its keys, but for those that are made from the fields below.
    pub keys: Map<String, Value>,
    pub weapons: Vec<DraftWeapon>,
    /// The printed attacks that need no roll and are specials, as a swarm's is.
    pub automatic_attacks: Vec<Attack>,
    /// By weapon, the figures of an attack that an ability gives it, as rake does.
    pub added_attacks: IndexMap<String, Value>,
    /// Whether it starts with empty hands, though it has weapons to draw.
    pub starts_unarmed: bool,
    /// Each with its own changes.
    pub specials: IndexMap<String, Value>,
    /// For a special that lacks its own figures, what `missing` says of that.
    pub stand_ins: IndexMap<String, String>,
    /// By special, the ability that its printed DC is based on.
    pub save_abilities: IndexMap<String, String>,
    /// The specials whose printed damage has its Strength bonus in it.
    pub includes_strength: IndexSet<String>,
    /// As printed.
    pub trip_modifier: Option<i32>,
    /// Abilities that it has by implication, which are missing unless its table lists them.
    pub needs: IndexSet<String>,
    /// By ability, the keys that it gets unless its table lists that.
    pub unless: Map<String, Value>,
    /// What to say above a key.
    pub comments: IndexMap<&'static str, Vec<String>>,
    /// What bears on a fight, and is not modelled as printed.
    pub missing: IndexSet<String>,
    /// What is left out because it has no bearing on a fight.
    pub harmless: IndexSet<String>,
}

/// `NAME`, or `NAME: CHANGES` if there are any.
pub fn mention(name: &str, changes: &Value) -> Value {
    let has_changes = changes.as_object().is_some_and(|changes| !changes.is_empty());
    if has_changes { json!({name: changes}) } else { name.into() }
}

/// The items of a list. Anything else counts as a list of itself.
pub fn items(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        _ => std::slice::from_ref(value),
    }
}

/// Lays `new` over `old`: maps merge by key, and all else is replaced.
pub fn merge(old: &mut Value, new: &Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            new.iter().for_each(|(key, new)| merge(old.entry(key).or_insert(Value::Null), new));
        }
        (old, new) => old.clone_from(new),
    }
}

/// Lays some keys over a map. A list among them adds what its namesake lacks.
pub fn absorb(map: &mut Map<String, Value>, keys: &Value) {
    for (key, new) in keys.as_object().into_iter().flatten() {
        match (map.entry(key).or_insert(Value::Null), new) {
            (Value::Array(old), new) => {
                let added = items(new).iter().filter(|item| !old.contains(item));
                old.extend(Vec::from_iter(added.cloned()));
            }
            (old, new) => merge(old, new),
        }
    }
}

impl Draft {
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.keys.insert(key.to_owned(), value.into());
    }

    /// Adds to the list at `key`, even what it has already.
    pub fn push(&mut self, key: &str, item: Value) {
        let list = self.keys.entry(key).or_insert(Value::Null);
        match list {
            Value::Array(items) => items.push(item),
            _ => *list = items(list).iter().cloned().chain([item]).collect(),
        }
    }

    /// Adds to the list at `key`, unless it has that already.
    pub fn include(&mut self, key: &str, item: Value) {
        if self.keys.get(key).is_none_or(|list| !items(list).contains(&item)) {
            self.push(key, item);
        }
    }

    pub fn comment(&mut self, key: &'static str, text: String) {
        self.comments.entry(key).or_default().push(text);
    }

    pub fn lacks(&mut self, ability: impl Into<String>) {
        self.missing.insert(ability.into());
    }

    /// Where the loader puts the weapon with this number.
    pub fn slot(&self, weapon: usize) -> WeaponSlot {
        let mut order = [self.listed("weapons"), self.listed("natural_weapons")].concat();
        if let Some(&off_hand) = self.listed("off_hand").first() {
            order.insert(1, off_hand);
        }
        WeaponSlot(order.iter().position(|&other| other == weapon).unwrap_or(0) as u16)
    }

    /// The key that a weapon stands under.
    pub fn key_of(&self, weapon: usize) -> &'static str {
        match self.weapons[weapon].place {
            Place::OffHand => "off_hand",
            Place::Natural if !self.starts_unarmed => "natural_weapons",
            _ => "weapons",
        }
    }

    /// The numbers of the weapons that are `wanted`.
    pub fn find(&self, wanted: &dyn Fn(&DraftWeapon) -> bool) -> Vec<usize> {
        (0..self.weapons.len()).filter(|&index| wanted(&self.weapons[index])).collect()
    }

    fn listed(&self, key: &str) -> Vec<usize> {
        (0..self.weapons.len()).filter(|&weapon| self.key_of(weapon) == key).collect()
    }

    /// All its keys but `missing`.
    pub fn definition(&self) -> Map<String, Value> {
        let mut keys = self.keys.clone();
        for key in ["weapons", "off_hand", "natural_weapons"] {
            let mentions = self.listed(key).into_iter().map(|index| self.weapons[index].mention());
            keys.insert(key.into(), mentions.collect());
        }
        let specials = self.specials.iter().map(|(name, changes)| mention(name, changes));
        keys.insert("specials".into(), specials.collect());
        keys.retain(|_, value| *value != json!([]) && *value != json!({}));
        keys
    }
}
