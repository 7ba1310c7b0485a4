//! A scenario as a game holds it.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::log::{Log, write_lines};
use crate::dice::FightSeed;
use crate::encounter::{self, Outcome};
use crate::load::{LoadError, Loader};

/// A fight that is ready to be played any number of times. A [`Loader`] makes one.
///
/// Its clones and its [`Fight`](crate::Fight)s share one copy, which is freed with the last of them.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(super) shared: Arc<encounter::Scenario>,
}

impl Loader {
    /// Loads the scenario at a path, or the built-in one of that name, or a matchup such as `fighter_5 vs 2 ogre`.
    pub fn load(&self, scenario: impl AsRef<Path>) -> Result<Scenario, LoadError> {
        Ok(Scenario { shared: Arc::new(self.library_to_play(scenario.as_ref())?.scenario()?) })
    }

    /// Loads a scenario from its text. Files that it includes are found from the working directory.
    pub fn parse(&self, yaml: &str) -> Result<Scenario, LoadError> {
        Ok(Scenario { shared: Arc::new(self.library_of_text(yaml)?.scenario()?) })
    }
}

impl Scenario {
    /// The scenario's title.
    pub fn name(&self) -> &str {
        &self.shared.name
    }

    /// The names of its sides, in order.
    pub fn sides(&self) -> impl Iterator<Item = &str> {
        self.shared.sides()
    }

    /// The map's rows from the top, with a character for each square: `.` floor, `#` wall, `~` difficult
    /// ground, `_` pit and `>` exit. Kinds of ground may be added.
    pub fn map(&self) -> impl Iterator<Item = String> {
        self.shared.map.rows()
    }

    /// Plays one fight. The same `seed` and `fight` number always give the same fight.
    pub fn play(&self, seed: u64, fight: u64) -> Outcome {
        self.shared.play(seed, fight)
    }

    /// Plays one fight and writes it as JSON Lines, as `run --format jsonl` does.
    pub fn write_log(
        &self,
        seed: u64,
        fight: u64,
        log: Log,
        out: &mut impl Write,
    ) -> io::Result<Outcome> {
        write_lines(&self.shared, FightSeed { seed, fight }, &|_, _| log == Log::Explained, out)
    }
}
