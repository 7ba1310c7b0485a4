//! Refuses to play a creature that has abilities under `missing`.

use crate::encounter::Scenario;
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::yaml::{Fault, LoadError, Node};

impl Library {
    /// An error if a combatant has anything under `missing`, unless the loader ignores that.
    pub fn refuse_missing(&self, scenario: &Scenario) -> Result<(), LoadError> {
        let faults = self.missing(Some(scenario));
        if faults.is_empty() { Ok(()) } else { Err(LoadError::new(&faults, &self.source.files)) }
    }

    /// The same as warnings. With no scenario, they are of every creature.
    pub fn missing_warnings(&self, scenario: Option<&Scenario>) -> Vec<String> {
        self.missing(scenario).iter().map(|fault| fault.warning(&self.source.files)).collect()
    }

    fn missing(&self, scenario: Option<&Scenario>) -> Vec<Fault> {
        if self.source.ignores_missing {
            return Vec::new();
        }
        let is_played = |name: &str, sheet: &Node| match scenario {
            Some(all) => all.creatures().any(|one| one.name == name),
            None => !self.source.is_built_in(sheet),
        };
        let fault = |(name, sheet): (&String, &Node)| {
            let list = sheet.get("missing").filter(|_| is_played(name, sheet))?;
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
