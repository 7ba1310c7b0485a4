//! Turns YAML into checked values, or into errors that say where and why.
//!
//! Files become [`node::Node`]s that remember where they came from. Layers, `extends` and `--set`
//! work on those, and only then is each definition read, so an error lands in the right file however
//! the value got there.

mod anatomy;
mod archetype;
mod budget;
mod collection;
mod creature;
mod effect;
mod encoding;
mod error;
mod expectation;
mod extends;
mod feats;
mod fields;
mod files;
mod formula;
mod full_attack;
mod gear;
#[cfg(feature = "cli")]
mod import;
mod layers;
mod left_out;
mod library;
mod lineup;
mod lint;
mod map;
mod node;
mod null_names;
mod params;
mod placement;
mod power;
mod provenance;
mod recovery;
mod registered;
mod replaced;
mod ruleset;
mod schema;
mod script;
mod search;
mod setting;
mod shaping;
mod sides;
mod slips;
mod snippet;
mod standalone;
mod suggestion;
mod text;
mod traits;
mod trigger;
mod weapon;
mod yaml;
mod yaml_events;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use anatomy::{Anatomy, Edit, KeyPath, Number, Piece, PieceKind};
pub use encoding::decode;
pub use error::LoadError;
pub use files::{built_in_scenarios, is_yaml};
#[cfg(feature = "cli")]
pub use import::Importer;
pub use layers::Kind;
pub use library::Library;
pub use lineup::{Lineup, Recast, side_of};
pub use node::canonical;
pub use shaping::Functions;
pub use standalone::{GameInput, standalone};
pub use suggestion::suggest;
pub use text::{escaped, is_unprintable, plain, plain_lines, plainest};

use crate::encounter::{Consideration, Scenario};
use crate::tactics::OwnInput;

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
    own_inputs: Vec<OwnInput>,
    functions: Functions,
    ignores_missing: bool,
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

    /// Loads a scenario even if a combatant has abilities under `missing`, as `--ignore-missing`
    /// does. It then plays without them.
    #[must_use]
    pub fn ignore_missing(mut self) -> Loader {
        self.ignores_missing = true;
        self
    }

    /// Adds an input that archetypes can read by this name. It must depend on nothing but what it is
    /// given, or fights will not replay.
    ///
    /// The name must be one word of an expression, or loading fails. It takes the place of a built-in
    /// input or an earlier one of that name. NaN reads as 0. The same goes for normalizers and curves.
    #[must_use]
    pub fn input(
        mut self,
        name: impl Into<String>,
        read: impl Fn(&Consideration<'_>) -> f64 + Send + Sync + 'static,
    ) -> Loader {
        self.own_inputs.push(OwnInput {
            name: name.into(),
            read: Arc::new(move |fight, actor, target, from| {
                read(&Consideration { fight, actor, target, from })
            }),
        });
        self
    }

    /// Adds a normalizer, for `normalize: NAME`.
    #[must_use]
    pub fn normalizer(
        mut self,
        name: &str,
        function: impl Fn(f64) -> f64 + Send + Sync + 'static,
    ) -> Loader {
        self.functions.add_normalizer(name, function);
        self
    }

    /// Adds a curve, for `curve: NAME`.
    #[must_use]
    pub fn curve(
        mut self,
        name: &str,
        function: impl Fn(f64) -> f64 + Send + Sync + 'static,
    ) -> Loader {
        self.functions.add_curve(name, function);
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

    /// Everything that the ruleset in a folder defines.
    pub(crate) fn ruleset(&self, folder: &Path) -> Result<Library, LoadError> {
        // As JSON, any path is one YAML word. The dot keeps it from being a built-in name.
        let folder = serde_json::Value::from(Path::new(".").join(folder).to_string_lossy());
        self.clone().set(format!("ruleset={folder}")).library(None)
    }

    /// Everything that the files define, with or without a scenario.
    pub(crate) fn library(&self, file: Option<&Path>) -> Result<Library, LoadError> {
        Library::new(layers::Source::gather(file.map(files::Main::Path), self)?)
    }
}
