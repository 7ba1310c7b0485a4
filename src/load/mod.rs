//! Turns YAML into checked values, or into errors that say where and why.
//!
//! Files become [`node::Node`]s that remember where they came from. Layers, `extends` and `--set`
//! work on those, and only then is each definition read, so an error lands in the right file however
//! the value got there.

mod archetype;
mod creature;
mod effect;
mod error;
mod fields;
mod files;
mod layers;
mod library;
mod map;
mod node;
mod power;
mod ruleset;
mod script;
mod setting;
mod sides;
mod traits;
mod weapon;
mod yaml;

use std::path::{Path, PathBuf};

pub use error::LoadError;
pub use files::built_in_scenarios;
pub use layers::Kind;
pub use library::Library;
pub use sides::Recast;

use crate::encounter::Scenario;

/// Loads a scenario, with any files and settings laid over it.
///
/// ```
/// let scenario = skirmish::Loader::new().set("max_rounds=1").load("orc_raid")?;
/// assert_eq!(scenario.play(0, 0).rounds(), 1);
/// # Ok::<(), skirmish::LoadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Loader {
    overlays: Vec<PathBuf>,
    settings: Vec<String>,
}

impl Loader {
    /// A loader that changes nothing.
    pub fn new() -> Loader {
        Loader::default()
    }

    /// Lays a file over the scenario, as `--with` does.
    #[must_use]
    pub fn with(mut self, file: impl Into<PathBuf>) -> Loader {
        self.overlays.push(file.into());
        self
    }

    /// Changes one value, given as `PATH=VALUE`, as `--set` does.
    #[must_use]
    pub fn set(mut self, setting: impl Into<String>) -> Loader {
        self.settings.push(setting.into());
        self
    }

    /// Loads the scenario at a path, or the built-in one of that name.
    pub fn load(&self, scenario: impl AsRef<Path>) -> Result<Scenario, LoadError> {
        self.library(Some(scenario.as_ref()))?.scenario()
    }

    /// Loads a scenario from its text. Files that it includes are found from the working directory.
    pub fn parse(&self, yaml: &str) -> Result<Scenario, LoadError> {
        Library::new(layers::Source::gather(Some(files::Main::Text(yaml)), self)?)?.scenario()
    }

    /// Everything that the files define, with or without a scenario.
    pub(crate) fn library(&self, file: Option<&Path>) -> Result<Library, LoadError> {
        Library::new(layers::Source::gather(file.map(files::Main::Path), self)?)
    }
}
