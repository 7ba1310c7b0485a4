//! A creature's `missing` and `unmodelled`: moving an ability between them, and refusing to play.

use super::error::{Fault, LoadError};
use super::layers::Kind;
use super::library::Library;
use super::node::{Node, Value, canonical};
use crate::encounter::Scenario;

const LISTS: [&str; 2] = ["missing", "unmodelled"];

/// An entry such as `poison (no figures were given)` without its remark.
fn ability_name(entry: &str) -> String {
    canonical(entry.split(['(', ':']).next().unwrap_or(entry))
}

/// Where a layer has written just one of a creature's two lists, takes the abilities in it off the
/// other, which came from an earlier layer.
pub(super) fn move_between_lists(creature: &mut Node, is_written: impl Fn(&str) -> bool) {
    let (written, earlier) = match LISTS.map(is_written) {
        [true, false] => (LISTS[0], LISTS[1]),
        [false, true] => (LISTS[1], LISTS[0]),
        _ => return,
    };
    let Some((moved, list)) = creature.get(written).zip(creature.get(earlier)) else { return };
    let moved: std::collections::HashSet<_> =
        moved.items().iter().filter_map(Node::as_text).map(canonical).collect();
    let is_moved =
        |entry: &str| moved.contains(&canonical(entry)) || moved.contains(&ability_name(entry));
    let kept = list.items().iter().filter(|entry| !entry.as_text().is_some_and(is_moved));
    let list = Node { value: Value::List(kept.cloned().collect()), ..*list };
    creature.put(earlier, list);
}

impl Library {
    /// An error if a combatant has anything under `missing`, unless the loader ignores that.
    pub fn refuse_missing(&self, scenario: &Scenario) -> Result<(), LoadError> {
        match &self.missing(Some(scenario))[..] {
            [] => Ok(()),
            faults => Err(LoadError::new(faults, &self.source.files)),
        }
    }

    /// The same as warnings. With no scenario, they are of every creature.
    pub fn missing_warnings(&self, scenario: Option<&Scenario>) -> Vec<String> {
        self.missing(scenario).iter().map(|fault| fault.warning(&self.source.files)).collect()
    }

    fn missing(&self, scenario: Option<&Scenario>) -> Vec<Fault> {
        if self.source.ignores_missing {
            return Vec::new();
        }
        let is_played = |name: &str| {
            scenario.is_none_or(|all| all.members.iter().any(|one| one.creature.name == name))
        };
        let fault = |(name, sheet): (&String, &Node)| {
            let list = sheet.get("missing").filter(|_| is_played(name))?;
            let abilities = &self.creature_called(name).ok()?.missing;
            let (count, them) = match abilities.len() {
                0 => return None,
                1 => ("an ability that bears".to_owned(), "it"),
                count => (format!("{count} abilities that bear"), "them"),
            };
            let message =
                format!("`{name}` is missing {count} on a fight: {}", abilities.join("; "));
            Some(list.key_fault(message).help(format!(
                "to play without {them}, pass `--ignore-missing` or move {them} to `unmodelled`; \
                 or write {them} under `specials`, and take {them} off `missing`"
            )))
        };
        self.source.definitions[Kind::Creatures].iter().filter_map(fault).collect()
    }
}
