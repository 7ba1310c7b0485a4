//! The flags shared by the commands that play many fights.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::delivery::{Delivery, ReportOutput};
use crate::cli::common::Failure;
use crate::cli::common::layers::{Layers, warn_of_replacements};
use crate::cli::common::progress::Threads;
use crate::encounter::Scenario;
use crate::lab::{MOST_FIGHTS, Measure, Schedule, Stop};
use crate::load::{Library, Lineup, LoadError, Loader, Recast};
use crate::report::lab::{Heading, LabReport, ScenarioInfo, SideSelection};

const USUAL_FIGHTS: u64 = 1000;

/// The scenarios, and what is laid over them.
#[derive(Clone, Debug, Args, Serialize, Deserialize)]
pub struct Sources {
    /// YAML files, or the names of built-in scenarios
    #[arg(value_name = "SCENARIO", required = true)]
    pub scenarios: Vec<PathBuf>,
    #[command(flatten)]
    pub layers: Layers,
}

impl Sources {
    /// What `loader` makes of each scenario.
    pub fn libraries(&self, loader: &Loader) -> Result<Vec<Library>, LoadError> {
        self.scenarios.iter().map(|path| loader.library_to_play(path)).collect()
    }
}

/// What every one of the commands takes.
#[derive(Debug, Args)]
pub struct Common {
    /// The seed of the dice
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub delivery: Delivery,
    #[command(flatten)]
    pub sources: Sources,
}

impl Common {
    /// Checks where the report is to go, and loads the scenarios.
    pub fn open<R: LabReport>(&self) -> Result<(ReportOutput<'static>, Vec<Library>), Failure> {
        let output = self.delivery.prepare::<R>()?;
        let libraries = self.sources.libraries(&self.sources.layers.loader())?;
        warn_of_replacements(&libraries);
        output.check_not_input(&libraries)?;
        Ok((output, libraries))
    }

    /// The heading of a report on the scenarios `played`, which were loaded from the sources in order.
    pub fn heading<'s>(&self, played: impl Iterator<Item = &'s Scenario>, stop: Stop) -> Heading {
        let scenario_info = |(scenario, path): (&Scenario, &PathBuf)| ScenarioInfo {
            name: scenario.name.clone(),
            hash: scenario.hash,
            run: self.sources.layers.command("run", &[path]),
            left_out: scenario.left_out(),
        };
        let scenarios = played.zip(&self.sources.scenarios).map(scenario_info);
        Heading { scenarios: scenarios.collect(), seed: self.seed, stop }
    }
}

/// How many fights to play.
#[derive(Debug, Args)]
pub struct FightCountFlags {
    /// How many fights to play, or at most if it can stop by itself [default: 1000, or no limit]
    #[arg(short = 'n', long, value_name = "FIGHTS", value_parser = clap::value_parser!(u64).range(1..=MOST_FIGHTS))]
    fights: Option<u64>,
    /// Play until the intervals reach no farther than this each way, as in 0.5%
    #[arg(long, value_name = "SHARE", value_parser = precision)]
    precision: Option<f64>,
}

impl FightCountFlags {
    /// `stops` is whether something other than the precision will end it.
    pub fn schedule(&self, seed: u64, stops: bool) -> Schedule {
        self.schedule_or(USUAL_FIGHTS, seed, stops)
    }

    /// The same, for a command that has its own `usual` number of fights.
    pub fn schedule_or(&self, usual: u64, seed: u64, stops: bool) -> Schedule {
        let usual = if stops || self.precision.is_some() { MOST_FIGHTS } else { usual };
        Schedule { seed, fights: 0..self.fights.unwrap_or(usual), precision: self.precision }
    }
}

/// Who plays the archetypes under study, and what they are judged on.
#[derive(Debug, Args)]
pub struct SideFlags {
    /// The side that plays the archetype, and whose results count
    #[arg(long)]
    pub side: String,
    /// Give the archetype to this one combatant, and not to the whole side
    #[arg(long, value_name = "NAME")]
    pub who: Option<String>,
    /// What the side is judged on
    #[arg(long, default_value = "wins", value_parser = PossibleValuesParser::new(Measure::VARIANTS).try_map(|name| name.parse::<Measure>()))]
    pub measure: Measure,
}

impl SideFlags {
    pub fn recast<'c>(&'c self, archetype: &'c str) -> Recast<'c> {
        Recast { side: &self.side, who: self.who.as_deref(), archetype }
    }

    /// Each library's scenario, with the archetype in it.
    pub fn variant(&self, libraries: &[Library], archetype: &str) -> Result<Vec<Lineup>, Failure> {
        libraries.iter().map(|library| Ok(library.recast(self.recast(archetype))?)).collect()
    }

    pub fn part(&self) -> SideSelection {
        SideSelection { side: self.side.clone(), who: self.who.clone() }
    }
}

/// A share of a whole, written as `70%` or `0.7`.
pub fn share(text: &str) -> Result<f64, String> {
    let (digits, whole) =
        text.trim().strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    let share = digits.trim().parse::<f64>().ok().map(|number| number / whole);
    let share = share.filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| "give a share from 0% to 100%, with its percent sign".into())
}

fn precision(text: &str) -> Result<f64, String> {
    let precision = share(text).ok().filter(|share| (1e-6..0.25).contains(share));
    precision.ok_or_else(|| "give a share from 0.0001% to under 25%, as in `0.5%`".into())
}
