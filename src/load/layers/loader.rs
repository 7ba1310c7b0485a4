//! What a program says about how its files are to be loaded.

use crate::load::keys;
use std::path::PathBuf;
use std::sync::Arc;

use super::functions::Functions;
use crate::encounter::Consideration;
use crate::tactics::CustomInput;

/// Loads a scenario, with any files and settings laid over it.
///
/// ```
/// let scenario = skirmish::Loader::new().set("max_rounds=1").load("orc_raid")?;
/// assert_eq!(scenario.play(0, 0).rounds(), 1);
/// # Ok::<(), skirmish::LoadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Loader {
    pub(super) ruleset: Option<String>,
    pub(super) overlays: Vec<PathBuf>,
    /// With some, only the built-in definitions that the input or these names lead to are read.
    pub(super) wanted: Option<Vec<String>>,
    pub(crate) settings: Vec<String>,
    pub(crate) custom_inputs: Vec<CustomInput>,
    pub(crate) functions: Functions,
    pub(in crate::load) ignores_missing: bool,
}

impl Loader {
    /// A loader that changes nothing.
    pub fn new() -> Loader {
        Loader::default()
    }

    /// Chooses a built-in ruleset or a folder where no file does, as `--ruleset` does.
    #[must_use]
    pub fn ruleset(mut self, name_or_folder: impl Into<String>) -> Loader {
        self.ruleset = Some(name_or_folder.into());
        self
    }

    /// The same loader, reading only what its input or these `names` need of a built-in ruleset.
    pub(crate) fn wanting(&self, names: impl IntoIterator<Item = String>) -> Loader {
        Loader { wanted: Some(names.into_iter().collect()), ..self.clone() }
    }

    /// The same loader for the definitions alone, whose settings need no scenario.
    pub(crate) fn without_scenario(mut self) -> Loader {
        let is_of_scenario = |setting: &String| {
            keys::SCENARIO
                .find(setting.split(['.', '=']).next().unwrap_or_default().trim())
                .is_some()
        };
        self.settings.retain(|setting| !is_of_scenario(setting));
        self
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
        self.custom_inputs.push(CustomInput {
            name: name.into(),
            read: Arc::new(move |fight, query| read(&Consideration { fight, query })),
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
}
