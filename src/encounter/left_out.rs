//! The abilities that a scenario's combatants play without.

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use super::Scenario;
use crate::rules::{Creature, Power};

/// What the combatants of one creature play without.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub creature: String,
    /// Who they are, for a reader: `Orc` stands for `Orc 1` to `Orc 6` if there is no other.
    pub who: Vec<String>,
    /// What bears on a fight. They are played only with `--ignore-missing`.
    pub missing: Vec<String>,
    pub unmodelled: Vec<String>,
}

/// `Orc` for `Orc 2`.
fn unnumbered(name: &str) -> &str {
    let numbered = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
    numbered.map_or(name, |(name, _)| name)
}

impl Scenario {
    /// One entry for each creature that lacks anything, reinforcements and those who may be summoned included.
    pub(crate) fn left_out(&self) -> Vec<LeftOut> {
        let entry = |creature: &Creature, spells: &[Power], name: &str| {
            let clauses = creature.powers.iter().chain(spells).flat_map(|power| &power.unmodelled);
            let unmodelled: Vec<_> = creature.unmodelled.iter().chain(clauses).cloned().collect();
            if creature.missing.is_empty() && unmodelled.is_empty() {
                return None;
            }
            let short = unnumbered(name);
            let mut namesakes = self.members.iter().filter(|one| unnumbered(&one.name) == short);
            let is_clear = namesakes.all(|one| one.creature.name == creature.name);
            Some(LeftOut {
                creature: creature.name.clone(),
                who: vec![if is_clear { short } else { name }.to_owned()],
                missing: creature.missing.clone(),
                unmodelled,
            })
        };
        let members = self.members.iter().map(|one| entry(&one.creature, &one.spells, &one.name));
        let newcomers =
            self.reserves.newcomers.iter().map(|one| entry(&one.creature, &[], &one.names[0]));
        LeftOut::union(members.chain(newcomers).flatten())
    }
}

impl LeftOut {
    /// The entries of several scenarios, or of variants of one, with one for each creature.
    pub fn union(entries: impl IntoIterator<Item = LeftOut>) -> Vec<LeftOut> {
        let mut creatures = IndexMap::<String, [IndexSet<String>; 3]>::new();
        for LeftOut { creature, who, missing, unmodelled } in entries {
            let lists = creatures.entry(creature).or_default();
            lists
                .iter_mut()
                .zip([who, missing, unmodelled])
                .for_each(|(all, more)| all.extend(more));
        }
        let entry = |(creature, lists): (String, [IndexSet<String>; 3])| {
            let [who, missing, unmodelled] = lists.map(Vec::from_iter);
            LeftOut { creature, who, missing, unmodelled }
        };
        creatures.into_iter().map(entry).collect()
    }
}
