//! The flags with which `run` and `test` give a side another archetype.

use clap::Args;

use crate::encounter::Scenario;
use crate::load::{Library, LoadError, Recast};
use crate::report::shell::shell_flag;

#[derive(Debug, Args)]
pub struct Recasting {
    /// Give this archetype to a side, as `compare` does
    #[arg(long, value_name = "NAME", requires = "side")]
    archetype: Option<String>,
    /// The side that plays the archetype
    #[arg(long, requires = "archetype")]
    side: Option<String>,
    /// Give the archetype to this one combatant, and not to the whole side
    #[arg(long, value_name = "NAME", requires = "archetype")]
    who: Option<String>,
}

impl Recasting {
    /// As they are written at the end of a command line, each after a space.
    pub fn flags(&self) -> String {
        let flags = [("side", &self.side), ("archetype", &self.archetype), ("who", &self.who)];
        let given = flags.into_iter().filter_map(|(flag, value)| Some((flag, value.as_ref()?)));
        given.map(|(flag, value)| format!(" {}", shell_flag(flag, value))).collect()
    }

    pub fn scenario(&self, library: &Library) -> Result<Scenario, LoadError> {
        let Some((side, archetype)) = self.side.as_deref().zip(self.archetype.as_deref()) else {
            return library.scenario();
        };
        Ok(library.recast(Recast { side, who: self.who.as_deref(), archetype })?.scenario)
    }
}
