//! The abilities that a scenario's combatants play without.

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use super::{Member, Scenario};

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
    /// One entry for each creature that lacks anything, reinforcements included.
    pub(crate) fn left_out(&self) -> Vec<LeftOut> {
        let mut creatures = IndexMap::<&str, (&Member, IndexSet<&str>)>::new();
        for member in &self.members {
            let creature = &member.creature;
            if creature.missing.is_empty() && creature.unmodelled.is_empty() {
                continue;
            }
            let short = unnumbered(&member.name);
            let mut namesakes = self.members.iter().filter(|one| unnumbered(&one.name) == short);
            let is_clear = namesakes.all(|one| one.creature.name == creature.name);
            let (_, who) = creatures.entry(&creature.name).or_insert((member, IndexSet::new()));
            who.insert(if is_clear { short } else { &member.name });
        }
        let entry = |(member, who): (&Member, IndexSet<&str>)| LeftOut {
            creature: member.creature.name.clone(),
            who: who.into_iter().map(str::to_owned).collect(),
            missing: member.creature.missing.clone(),
            unmodelled: member.creature.unmodelled.clone(),
        };
        creatures.into_values().map(entry).collect()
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
