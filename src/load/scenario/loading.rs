//! From a loader to its library, and from there to the scenario.

use std::path::Path;

use super::expectation::read_expectation;
use super::sides::read_scenario;
use crate::encounter::{Expectation, Scenario};
use crate::load::layers::{Loader, Main, Matchup, Source, is_yaml};
use crate::load::library::Library;
use crate::load::yaml::{LoadError, all};

impl Loader {
    /// The library of a scenario's text, with only as much of a built-in ruleset as it needs.
    pub(crate) fn library_of_text(&self, yaml: &str) -> Result<Library, LoadError> {
        self.wanting([]).read(Some(Main::Text(yaml)))
    }

    /// Everything that the ruleset in a folder defines.
    pub(crate) fn library_of_folder(&self, folder: &Path) -> Result<Library, LoadError> {
        // As JSON, any path is one YAML word. The dot keeps it from being a built-in name.
        let folder = serde_json::Value::from(Path::new(".").join(folder).to_string_lossy());
        self.clone().set(format!("ruleset={folder}")).library(None)
    }

    /// Everything that the files define, with or without a scenario.
    pub(crate) fn library(&self, file: Option<&Path>) -> Result<Library, LoadError> {
        let line = file.filter(|path| !path.exists() && !is_yaml(path)).and_then(Path::to_str);
        let Some((line, matchup)) = line.and_then(|line| Some((line, Matchup::parse(line)?)))
        else {
            return self.read(file.map(Main::Path));
        };
        let matchup = matchup.map_err(|fault| LoadError::new(&[fault], &[]))?;
        let source = Source::gather(None, &self.wanting(matchup.names()).without_scenario())?;
        let scenario = matchup
            .scenario(line.trim(), &source)
            .map_err(|fault| LoadError::new(&[fault], &source.files))?;
        self.read(Some(Main::Text(&Library::to_yaml(&scenario))))
    }

    /// With all the built-in definitions if the input changes any, since that could break another.
    pub(crate) fn library_to_check(&self, file: &Path) -> Result<Library, LoadError> {
        let library = self.library_to_play(file)?;
        if library.source.changes_built_in { self.library(Some(file)) } else { Ok(library) }
    }

    /// A scenario's library, with only as much of a built-in ruleset as it needs.
    pub(crate) fn library_to_play(&self, scenario: &Path) -> Result<Library, LoadError> {
        self.wanting([]).library(Some(scenario))
    }

    pub(crate) fn read(&self, main: Option<Main<'_>>) -> Result<Library, LoadError> {
        Library::new(Source::gather(main, self)?, |library| read_scenario(library).err())
    }
}

impl Library {
    /// The scenario, if it is fit to be played.
    pub fn scenario(&self) -> Result<Scenario, LoadError> {
        let scenario = self.scenario_to_inspect()?;
        self.refuse_missing(&scenario).and(Ok(scenario))
    }

    /// The scenario, whatever its combatants have under `missing`.
    pub fn scenario_to_inspect(&self) -> Result<Scenario, LoadError> {
        read_scenario(self).map_err(|fault| self.report(fault))
    }

    pub fn has_expectations(&self) -> bool {
        self.has_scenario() && !self.source.scenario.items_at("expect").is_empty()
    }

    pub fn expectations(&self, scenario: &Scenario) -> Result<Vec<Expectation>, LoadError> {
        let read = |node| read_expectation(self, scenario, node);
        all(self.source.scenario.items_at("expect").iter().map(read))
            .map_err(|fault| self.report(fault))
    }
}
